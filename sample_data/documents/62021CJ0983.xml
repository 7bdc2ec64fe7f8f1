<?xml version="1.0" encoding="UTF-8"?>
<!-- Fictional and model-written: a lexmap sample, not law. -->
<akomaNtoso xmlns="http://docs.oasis-open.org/legaldocml/ns/akn/3.0">
 <judgment name="judgment">
  <meta>
   <identification source="#sample">
    <FRBRWork>
     <FRBRthis value="/akn/eu/judgment/2022-03-17/62021CJ0983/!main"/>
     <FRBRuri value="/akn/eu/judgment/2022-03-17/62021CJ0983"/>
     <FRBRalias name="CELEX" value="62021CJ0983"/>
     <FRBRdate date="2022-03-17" name="document"/>
     <FRBRauthor href="#sample"/>
     <FRBRcountry value="eu"/>
    </FRBRWork>
    <FRBRExpression>
     <FRBRthis value="/akn/eu/judgment/2022-03-17/62021CJ0983/eng@/!main"/>
     <FRBRuri value="/akn/eu/judgment/2022-03-17/62021CJ0983/eng@"/>
     <FRBRdate date="2022-03-17" name="document"/>
     <FRBRauthor href="#sample"/>
     <FRBRlanguage language="eng"/>
    </FRBRExpression>
    <FRBRManifestation>
     <FRBRthis value="/akn/eu/judgment/2022-03-17/62021CJ0983/eng@.akn/!main"/>
     <FRBRuri value="/akn/eu/judgment/2022-03-17/62021CJ0983/eng@.akn"/>
     <FRBRdate date="2022-03-17" name="document"/>
     <FRBRauthor href="#sample"/>
    </FRBRManifestation>
   </identification>
  </meta>
  <header>
   <p><docTitle>Judgment of the Court (Grand Chamber) of 17 March 2022. - Pannon Kavics Kft. v Építésügyi miniszter. - Case C-983/21.</docTitle></p>
   <p>In Case C-983/21,</p>
   <p>REQUEST for a preliminary ruling under Article 267 TFEU from the Fővárosi Törvényszék (Hungary), in the proceedings</p>
   <p><party refersTo="#applicant">Pannon Kavics Kft.</party> v <party refersTo="#defendant">Építésügyi miniszter,</party></p>
   <p>THE COURT (Grand Chamber),</p>
  </header>
  <judgmentBody>
   <introduction>
    <blockContainer class="keywords">
     <heading>Keywords</heading>
     <p>Free movement of goods — Quantitative restrictions on exports — Export licence for building materials — Public security — Economic grounds — Effective judicial protection</p>
    </blockContainer>
   </introduction>
   <background>
    <section eId="sec_1">
     <heading>Legal context</heading>
     <paragraph eId="para_1">
      <num>1</num>
      <content>
       <p>Article 5(1) of Regulation (EC) No 9015/2004 is worded as follows:</p>
       <p>‘The authorities of the Member State of origin shall, on request, supply the information which they hold on a product, including one that is the subject of parallel imports.’</p>
      </content>
     </paragraph>
    </section>
    <section eId="sec_2">
     <heading>The dispute in the main proceedings</heading>
     <paragraph eId="para_2">
      <num>2</num>
      <content>
       <p>A decree requires anyone who wishes to export gravel or timber to notify the minister and wait thirty days, during which the State may buy the goods at a price that it fixes. Pannon Kavics lost a contract with an Austrian customer when its consignment was held back. Sales within Hungary are subject to no such formality.</p>
      </content>
     </paragraph>
    </section>
    <section eId="sec_3">
     <heading>Observations submitted to the Court</heading>
     <paragraph eId="para_3">
      <num>3</num>
      <content>
       <p>The Hungarian Government submits that a secure supply of building materials is a matter of public security. Pannon Kavics and the Commission contend that the decree simply keeps goods at home in order to make them cheaper.</p>
      </content>
     </paragraph>
    </section>
   </background>
   <motivation>
    <section eId="sec_4">
     <heading>The questions referred</heading>
     <paragraph eId="para_4">
      <num>4</num>
      <content>
       <p>Article 35 TFEU prohibits quantitative restrictions on exports and all measures having equivalent effect. A measure which treats exports less favourably than domestic trade falls under that prohibition. Even a licence granted as a matter of course is an obstacle to trade between Member States, because of the delay and uncertainty that it causes.</p>
      </content>
     </paragraph>
     <paragraph eId="para_5">
      <num>5</num>
      <content>
       <p>The Government pleads public security under Article 36 TFEU. That derogation from the free movement of goods requires a genuine and sufficiently serious threat to a fundamental interest of society. The burden of proof is on the Member State, as it is for restrictions on imports (see Case C-983/07 Fortified oat drinks and Case C-982/18 Gintaro Ratai).</p>
      </content>
     </paragraph>
     <paragraph eId="para_6">
      <num>6</num>
      <content>
       <p>The preamble to the decree speaks only of holding down the price of housing. Purely economic grounds cannot justify a restriction. No shortage affecting essential infrastructure has been shown, and a public stockpile would meet one without closing the frontier to goods. The decree was moreover not notified in draft as Article 5 of Regulation (EC) No 9015/2004 requires.</p>
      </content>
     </paragraph>
     <section eId="sec_5">
      <heading>The right to an effective remedy</heading>
      <paragraph eId="para_7">
       <num>7</num>
       <content>
        <p>The principle of effective judicial protection, which Article 47 of the Charter guarantees, must also be observed. Judicial protection is effective only if an independent tribunal can be reached, can look into the whole matter and can order a remedy (see Case C-974/20 Sinya Chapla, paragraph 8). Conditions may be placed on access to the tribunal, but not such as to empty the right to an effective remedy.</p>
       </content>
      </paragraph>
      <paragraph eId="para_8">
       <num>8</num>
       <content>
        <p>The decree excludes any action against the minister’s decision to buy, and against the price. Pannon Kavics is thus left with no tribunal and no remedy. An emergency may justify short procedures, but not the removal of all judicial protection, and the national court must hear the action despite that exclusion.</p>
       </content>
      </paragraph>
     </section>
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
    <p>On those grounds, the Court (Grand Chamber) hereby rules:</p>
    <p>Article 35 TFEU precludes a system of prior notification and State pre-emption which applies only to exports of building materials and is intended to keep domestic prices low.</p>
   </decision>
  </judgmentBody>
 </judgment>
</akomaNtoso>
