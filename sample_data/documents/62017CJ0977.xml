<?xml version="1.0" encoding="UTF-8"?>
<!-- Fictional and model-written: a lexmap sample, not law. -->
<akomaNtoso xmlns="http://docs.oasis-open.org/legaldocml/ns/akn/3.0">
 <judgment name="judgment">
  <meta>
   <identification source="#sample">
    <FRBRWork>
     <FRBRthis value="/akn/eu/judgment/2018-03-08/62017CJ0977/!main"/>
     <FRBRuri value="/akn/eu/judgment/2018-03-08/62017CJ0977"/>
     <FRBRalias name="CELEX" value="62017CJ0977"/>
     <FRBRdate date="2018-03-08" name="document"/>
     <FRBRauthor href="#sample"/>
     <FRBRcountry value="eu"/>
    </FRBRWork>
    <FRBRExpression>
     <FRBRthis value="/akn/eu/judgment/2018-03-08/62017CJ0977/eng@/!main"/>
     <FRBRuri value="/akn/eu/judgment/2018-03-08/62017CJ0977/eng@"/>
     <FRBRdate date="2018-03-08" name="document"/>
     <FRBRauthor href="#sample"/>
     <FRBRlanguage language="eng"/>
    </FRBRExpression>
    <FRBRManifestation>
     <FRBRthis value="/akn/eu/judgment/2018-03-08/62017CJ0977/eng@.akn/!main"/>
     <FRBRuri value="/akn/eu/judgment/2018-03-08/62017CJ0977/eng@.akn"/>
     <FRBRdate date="2018-03-08" name="document"/>
     <FRBRauthor href="#sample"/>
    </FRBRManifestation>
   </identification>
  </meta>
  <header>
   <p><docTitle>Judgment of the Court (First Chamber) of 8 March 2018. - Orla Brannigan v Cloudhaven Europe Ltd. - Case C-977/17.</docTitle></p>
   <p>In Case C-977/17,</p>
   <p>REQUEST for a preliminary ruling under Article 267 TFEU from the High Court (Ireland), in the proceedings</p>
   <p><party refersTo="#applicant">Orla Brannigan</party> v <party refersTo="#defendant">Cloudhaven Europe Ltd,</party></p>
   <p>THE COURT (First Chamber),</p>
  </header>
  <judgmentBody>
   <introduction>
    <blockContainer class="keywords">
     <heading>Keywords</heading>
     <p>Protection of personal data — Transfer to a third country — Adequate level of protection — Standard contractual clauses — Powers of the supervisory authority</p>
    </blockContainer>
   </introduction>
   <background>
    <section eId="sec_1">
     <heading>Legal context</heading>
     <paragraph eId="para_1">
      <num>1</num>
      <content>
       <p>Article 7 of Regulation (EU) No 9011/2012 is worded as follows:</p>
       <p>‘Personal data may be transferred to a third country only under an adequacy decision or with appropriate safeguards, such as standard contractual clauses. The supervisory authority may suspend any transfer.’</p>
      </content>
     </paragraph>
    </section>
    <section eId="sec_2">
     <heading>The dispute in the main proceedings</heading>
     <paragraph eId="para_2">
      <num>2</num>
      <content>
       <p>Cloudhaven stores its users’ messages and photographs with its parent company in a third country, under standard contractual clauses. The law of that country lets the intelligence services copy data in bulk, with no remedy for foreigners. Ms Brannigan complained to the supervisory authority, which declined to investigate.</p>
      </content>
     </paragraph>
    </section>
    <section eId="sec_3">
     <heading>Observations submitted to the Court</heading>
     <paragraph eId="para_3">
      <num>3</num>
      <content>
       <p>Cloudhaven submits that the standard clauses are a sufficient safeguard wherever the data go. Ms Brannigan contends that a contract cannot protect her messages from a government which is not a party to it.</p>
      </content>
     </paragraph>
    </section>
   </background>
   <motivation>
    <section eId="sec_4">
     <heading>Consideration of the questions referred</heading>
     <paragraph eId="para_4">
      <num>4</num>
      <content>
       <p>Article 7 of Regulation (EU) No 9011/2012 permits a transfer of personal data to a third country on the basis of an adequacy decision or of appropriate safeguards. On either basis the data subject must enjoy a level of protection essentially equivalent to that guaranteed within the Union.</p>
      </content>
     </paragraph>
     <paragraph eId="para_5">
      <num>5</num>
      <content>
       <p>Contractual clauses bind the controller and the recipient but not public authorities. The controller must therefore examine the law of the country of destination and, where needed, add further measures, such as encryption with keys which the recipient does not hold. Generalised access to the content of communications impairs the essence of the right to private life.</p>
      </content>
     </paragraph>
     <paragraph eId="para_6">
      <num>6</num>
      <content>
       <p>Cloudhaven cannot fall back on the user’s acceptance of its terms, which is not consent as defined in Case C-977/14 Prijzenpret. As for the supervisory authority, it must examine a complaint diligently and in complete independence. If the protection of the personal data cannot be ensured, it has no choice but to suspend the transfer, whatever the cost to the controller.</p>
      </content>
     </paragraph>
     <paragraph eId="para_7">
      <num>7</num>
      <content>
       <p>A right is worth little without a remedy, and the Member States must therefore ensure effective judicial protection. There must be access to an independent tribunal which can examine both fact and law and grant an effective remedy (see, by analogy, Case C-965/06 Valcázar, paragraph 8). Conditions may be placed on access to the tribunal, but not such as to empty the right to an effective remedy.</p>
      </content>
     </paragraph>
     <paragraph eId="para_8">
      <num>8</num>
      <content>
       <p>The referring court states that it may quash a refusal to investigate only if the refusal is irrational. A tribunal so confined cannot examine fact and law, and does not afford an effective remedy. Effective judicial protection requires that it be able to decide whether the authority was right and to order it to act.</p>
      </content>
     </paragraph>
    </section>
    <section eId="sec_costs">
     <heading>Costs</heading>
     <paragraph eId="para_9">
      <num>9</num>
      <content>
       <p>It is for the referring court, before which the main proceedings are pending, to decide on costs.</p>
      </content>
     </paragraph>
    </section>
   </motivation>
   <decision>
    <p>On those grounds, the Court (First Chamber) hereby rules:</p>
    <p>The supervisory authority must suspend a transfer of personal data made under standard contractual clauses where the law of the third country prevents the recipient from honouring them.</p>
   </decision>
  </judgmentBody>
 </judgment>
</akomaNtoso>
