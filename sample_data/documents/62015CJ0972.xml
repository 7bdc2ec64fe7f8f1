<?xml version="1.0" encoding="UTF-8"?>
<!-- Fictional and model-written: a lexmap sample, not law. -->
<akomaNtoso xmlns="http://docs.oasis-open.org/legaldocml/ns/akn/3.0">
 <judgment name="judgment">
  <meta>
   <identification source="#sample">
    <FRBRWork>
     <FRBRthis value="/akn/eu/judgment/2016-10-20/62015CJ0972/!main"/>
     <FRBRuri value="/akn/eu/judgment/2016-10-20/62015CJ0972"/>
     <FRBRalias name="CELEX" value="62015CJ0972"/>
     <FRBRdate date="2016-10-20" name="document"/>
     <FRBRauthor href="#sample"/>
     <FRBRcountry value="eu"/>
    </FRBRWork>
    <FRBRExpression>
     <FRBRthis value="/akn/eu/judgment/2016-10-20/62015CJ0972/eng@/!main"/>
     <FRBRuri value="/akn/eu/judgment/2016-10-20/62015CJ0972/eng@"/>
     <FRBRdate date="2016-10-20" name="document"/>
     <FRBRauthor href="#sample"/>
     <FRBRlanguage language="eng"/>
    </FRBRExpression>
    <FRBRManifestation>
     <FRBRthis value="/akn/eu/judgment/2016-10-20/62015CJ0972/eng@.akn/!main"/>
     <FRBRuri value="/akn/eu/judgment/2016-10-20/62015CJ0972/eng@.akn"/>
     <FRBRdate date="2016-10-20" name="document"/>
     <FRBRauthor href="#sample"/>
    </FRBRManifestation>
   </identification>
  </meta>
  <header>
   <p><docTitle>Judgment of the Court (Grand Chamber) of 20 October 2016. - Aune Rautaniemi v Sairausvakuutuslaitos. - Case C-972/15.</docTitle></p>
   <p>In Case C-972/15,</p>
   <p>REQUEST for a preliminary ruling under Article 267 TFEU from the Korkein hallinto-oikeus (Finland), in the proceedings</p>
   <p><party refersTo="#applicant">Aune Rautaniemi</party> v <party refersTo="#defendant">Sairausvakuutuslaitos,</party></p>
   <p>THE COURT (Grand Chamber),</p>
  </header>
  <judgmentBody>
   <introduction>
    <blockContainer class="keywords">
     <heading>Keywords</heading>
     <p>Social security — Cross-border healthcare — Reimbursement of medical costs — Dental treatment — Prior authorisation — Member State of affiliation — Proportionality — Direct effect</p>
    </blockContainer>
   </introduction>
   <background>
    <section eId="sec_1">
     <heading>The dispute in the main proceedings</heading>
     <paragraph eId="para_1">
      <num>1</num>
      <content>
       <p>Ms Rautaniemi, a pensioner insured in Finland, had two crowns fitted by a dentist in Tallinn. Her sickness insurance institution refused reimbursement because she had not sought prior authorisation and because the dentist had no agreement with it. It would have paid part of the cost of the same treatment at home.</p>
      </content>
     </paragraph>
    </section>
   </background>
   <motivation>
    <section eId="sec_2">
     <heading>The questions referred</heading>
     <paragraph eId="para_2">
      <num>2</num>
      <content>
       <p>The referring court asks whether those conditions are compatible with Directive 2010/908/EU. Under Article 2 of that directive, the Member State of affiliation reimburses the cost of cross-border healthcare if the treatment is among the benefits to which the insured person is entitled.</p>
      </content>
     </paragraph>
     <paragraph eId="para_3">
      <num>3</num>
      <content>
       <p>Prior authorisation may be required for hospital treatment, for the reasons of planning given in Case C-972/05 Oudewaal, and for care using costly equipment. Outpatient dental treatment is neither. Nothing suggests that patients would travel in such numbers as to upset the financial balance of the social security scheme.</p>
      </content>
     </paragraph>
     <paragraph eId="para_4">
      <num>4</num>
      <content>
       <p>A healthcare provider in another Member State will hardly ever have an agreement with the competent institution, so that the second condition would empty the patient’s right of its content. The Member State of affiliation remains free to define the benefits in kind covered by its sickness insurance, to require a referral where it does so at home and to cap reimbursement at its own tariff. It need not pay for travel.</p>
      </content>
     </paragraph>
     <section eId="sec_3">
      <heading>Proportionality</heading>
      <paragraph eId="para_5">
       <num>5</num>
       <content>
        <p>The measure must also be examined under the principle of proportionality. Proportionality requires that the means chosen be suitable for the aim, that they be the least onerous of those which would work, and that the burden not be excessive (see, by analogy, Case C-986/15 Fotobureau Lichtval, paragraph 7). A rule which takes no account of the individual case is more readily found disproportionate.</p>
       </content>
      </paragraph>
      <paragraph eId="para_6">
       <num>6</num>
       <content>
        <p>The institution says that its conditions allow it to check the quality of the work. They may be suitable for that aim, but asking for the dentist’s qualifications and an itemised bill would be a less onerous means. To refuse all payment for want of a form imposes an excessive burden and is disproportionate.</p>
       </content>
      </paragraph>
     </section>
     <section eId="sec_4">
      <heading>Direct effect</heading>
      <paragraph eId="para_7">
       <num>7</num>
       <content>
        <p>The national court also wishes to know whether the directive has direct effect. A provision which is precise and subject to no condition has direct effect against the State and its emanations, though not against a private party (see, by analogy, Case C-975/09 Varesca, paragraph 8). Against a private party the court must instead give the transposing law a conforming interpretation, even if that means departing from its own precedents.</p>
       </content>
      </paragraph>
      <paragraph eId="para_8">
       <num>8</num>
       <content>
        <p>The period for transposition had expired when Ms Rautaniemi was treated. The institution administers a statutory scheme and is an emanation of the State, and Article 2 is precise and unconditional once the national tariff is known. She may therefore rely on its direct effect.</p>
       </content>
      </paragraph>
     </section>
    </section>
    <section eId="sec_costs">
     <heading>Costs</heading>
     <paragraph eId="para_9">
      <num>9</num>
      <content>
       <p>As these proceedings are a step in the action pending before the national court, costs are a matter for that court.</p>
      </content>
     </paragraph>
    </section>
   </motivation>
   <decision>
    <p>On those grounds, the Court (Grand Chamber) hereby rules:</p>
    <p>Directive 2010/908/EU precludes making the reimbursement of outpatient treatment received in another Member State conditional on prior authorisation or on an agreement between the healthcare provider and the sickness insurance institution.</p>
   </decision>
  </judgmentBody>
 </judgment>
</akomaNtoso>
