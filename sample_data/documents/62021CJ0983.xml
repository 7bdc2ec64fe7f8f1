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
     <p>Free movement of goods — Quantitative restrictions on exports — Export licence for building materials — Public security — Economic grounds</p>
    </blockContainer>
   </introduction>
   <background>
    <paragraph eId="para_1">
     <num>1</num>
     <content>
      <p>A decree requires anyone who wishes to export gravel or timber to notify the minister and wait thirty days, during which the State may buy the goods at a price that it fixes. Pannon Kavics lost a contract with an Austrian customer when its consignment was held back. Sales within Hungary are subject to no such formality.</p>
     </content>
    </paragraph>
   </background>
   <motivation>
    <paragraph eId="para_2">
     <num>2</num>
     <content>
      <p>Article 35 TFEU prohibits quantitative restrictions on exports and all measures having equivalent effect. A measure which treats exports less favourably than domestic trade falls under that prohibition. Even a licence granted as a matter of course is an obstacle to trade between Member States, because of the delay and uncertainty that it causes.</p>
     </content>
    </paragraph>
    <paragraph eId="para_3">
     <num>3</num>
     <content>
      <p>The Government pleads public security under Article 36 TFEU. That derogation from the free movement of goods requires a genuine and sufficiently serious threat to a fundamental interest of society. The burden of proof is on the Member State, as it is for restrictions on imports (see Case C-983/07 Fortified oat drinks and Case C-982/18 Gintaro Ratai).</p>
     </content>
    </paragraph>
    <paragraph eId="para_4">
     <num>4</num>
     <content>
      <p>The preamble to the decree speaks only of holding down the price of housing. Purely economic grounds cannot justify a restriction. No shortage affecting essential infrastructure has been shown, and a public stockpile would meet one without closing the frontier to goods. The decree was moreover not notified in draft as Article 5 of Regulation (EC) No 9015/2004 requires.</p>
     </content>
    </paragraph>
    <section eId="sec_costs">
     <heading>Costs</heading>
     <paragraph eId="para_5">
      <num>5</num>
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
