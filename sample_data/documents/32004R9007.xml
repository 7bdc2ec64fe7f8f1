<?xml version="1.0" encoding="UTF-8"?>
<!-- Fictional and model-written: a lexmap sample, not law. -->
<akomaNtoso xmlns="http://docs.oasis-open.org/legaldocml/ns/akn/3.0">
 <act name="regulation">
  <meta>
   <identification source="#sample">
    <FRBRWork>
     <FRBRthis value="/akn/eu/act/2004-05-18/32004R9007/!main"/>
     <FRBRuri value="/akn/eu/act/2004-05-18/32004R9007"/>
     <FRBRalias name="CELEX" value="32004R9007"/>
     <FRBRdate date="2004-05-18" name="document"/>
     <FRBRauthor href="#sample"/>
     <FRBRcountry value="eu"/>
    </FRBRWork>
    <FRBRExpression>
     <FRBRthis value="/akn/eu/act/2004-05-18/32004R9007/eng@/!main"/>
     <FRBRuri value="/akn/eu/act/2004-05-18/32004R9007/eng@"/>
     <FRBRdate date="2004-05-18" name="document"/>
     <FRBRauthor href="#sample"/>
     <FRBRlanguage language="eng"/>
    </FRBRExpression>
    <FRBRManifestation>
     <FRBRthis value="/akn/eu/act/2004-05-18/32004R9007/eng@.akn/!main"/>
     <FRBRuri value="/akn/eu/act/2004-05-18/32004R9007/eng@.akn"/>
     <FRBRdate date="2004-05-18" name="document"/>
     <FRBRauthor href="#sample"/>
    </FRBRManifestation>
   </identification>
  </meta>
  <preface>
   <longTitle>
    <p>Regulation (EC) No 9007/2004 of the European Parliament and of the Council of 18 May 2004 on the coordination of social security for persons who move between Member States</p>
   </longTitle>
  </preface>
  <preamble>
   <formula name="actingEntity">
    <p>THE EUROPEAN PARLIAMENT AND THE COUNCIL OF THE EUROPEAN UNION,</p>
   </formula>
   <citations>
    <citation eId="cit_1">
     <p>Having regard to the Treaty establishing the European Community,</p>
    </citation>
    <citation eId="cit_2">
     <p>Having regard to the proposal from the Commission,</p>
    </citation>
   </citations>
   <recitals>
    <intro>
     <p>Whereas:</p>
    </intro>
    <recital eId="rec_1">
     <num>(1)</num>
     <p>Each Member State organises its own social security scheme. Without coordination, a migrant worker might pay contributions in two States and acquire benefits in neither.</p>
    </recital>
    <recital eId="rec_2">
     <num>(2)</num>
     <p>An insured person should be subject to the legislation of a single Member State, and should keep the rights built up under the legislation of the others.</p>
    </recital>
    <recital eId="rec_3">
     <num>(3)</num>
     <p>Frontier workers, posted workers and pensioners who settle abroad need particular rules.</p>
    </recital>
   </recitals>
   <formula name="enactingFormula">
    <p>HAVE ADOPTED THIS REGULATION:</p>
   </formula>
  </preamble>
  <body>
   <article eId="art_1">
    <num>Article 1</num>
    <heading>Matters covered</heading>
    <content>
     <p>This Regulation applies to legislation on sickness, invalidity, old-age, survivors’, unemployment and family benefits. It does not apply to social assistance.</p>
    </content>
   </article>
   <article eId="art_2">
    <num>Article 2</num>
    <heading>Legislation applicable</heading>
    <paragraph eId="art_2__para_1">
     <num>1.</num>
     <content>
      <p>A worker shall be subject to the legislation of the Member State of employment alone, even if residing in another.</p>
     </content>
    </paragraph>
    <paragraph eId="art_2__para_2">
     <num>2.</num>
     <content>
      <p>A worker posted for no more than 24 months shall remain affiliated in the sending State. The competent institution shall issue a certificate to that effect.</p>
     </content>
    </paragraph>
   </article>
   <article eId="art_3">
    <num>Article 3</num>
    <heading>Aggregation of periods</heading>
    <paragraph eId="art_3__para_1">
     <num>1.</num>
     <content>
      <p>The competent institution shall take into account periods of insurance completed under the legislation of any other Member State as though completed under its own.</p>
     </content>
    </paragraph>
    <paragraph eId="art_3__para_2">
     <num>2.</num>
     <content>
      <p>For a pension, it shall calculate the theoretical amount for all those periods and pay the pro rata share corresponding to its own.</p>
     </content>
    </paragraph>
   </article>
   <article eId="art_4">
    <num>Article 4</num>
    <heading>Overlapping of benefits</heading>
    <content>
     <p>National rules against overlapping shall not apply between pro rata pensions of the same kind. Where benefits of a different kind are reduced in several Member States, each reduction shall be divided by the number of benefits.</p>
    </content>
   </article>
   <article eId="art_5">
    <num>Article 5</num>
    <heading>Waiver of residence clauses</heading>
    <content>
     <p>Cash benefits shall not be reduced or withdrawn because the recipient resides in another Member State. Special non-contributory benefits shall be paid only in the State of residence.</p>
    </content>
   </article>
   <article eId="art_6">
    <num>Article 6</num>
    <heading>Family benefits and unemployment benefits</heading>
    <paragraph eId="art_6__para_1">
     <num>1.</num>
     <content>
      <p>An insured person shall receive family benefits for members of the family residing in another Member State as if they resided in the competent State.</p>
     </content>
    </paragraph>
    <paragraph eId="art_6__para_2">
     <num>2.</num>
     <content>
      <p>A frontier worker who is partially unemployed shall receive benefits from the competent State, and one who is wholly unemployed from the State of residence.</p>
     </content>
    </paragraph>
   </article>
   <article eId="art_7">
    <num>Article 7</num>
    <heading>Sickness benefits</heading>
    <paragraph eId="art_7__para_1">
     <num>1.</num>
     <content>
      <p>An insured person staying in another Member State shall receive the benefits in kind which become medically necessary, at the expense of the competent institution.</p>
     </content>
    </paragraph>
    <paragraph eId="art_7__para_2">
     <num>2.</num>
     <content>
      <p>Scheduled treatment requires prior authorisation, which shall be granted where it cannot be given at home without undue delay.</p>
     </content>
    </paragraph>
   </article>
   <article eId="art_8">
    <num>Article 8</num>
    <heading>Entry into force</heading>
    <content>
     <p>This Regulation shall enter into force on the twentieth day after its publication.</p>
    </content>
   </article>
  </body>
  <conclusions>
   <p>Done at Brussels, 18 May 2004.</p>
  </conclusions>
 </act>
</akomaNtoso>
