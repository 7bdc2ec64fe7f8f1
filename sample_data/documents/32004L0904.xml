<?xml version="1.0" encoding="UTF-8"?>
<!-- Fictional and model-written: a lexmap sample, not law. -->
<akomaNtoso xmlns="http://docs.oasis-open.org/legaldocml/ns/akn/3.0">
 <act name="directive">
  <meta>
   <identification source="#sample">
    <FRBRWork>
     <FRBRthis value="/akn/eu/act/2004-07-06/32004L0904/!main"/>
     <FRBRuri value="/akn/eu/act/2004-07-06/32004L0904"/>
     <FRBRalias name="CELEX" value="32004L0904"/>
     <FRBRdate date="2004-07-06" name="document"/>
     <FRBRauthor href="#sample"/>
     <FRBRcountry value="eu"/>
    </FRBRWork>
    <FRBRExpression>
     <FRBRthis value="/akn/eu/act/2004-07-06/32004L0904/eng@/!main"/>
     <FRBRuri value="/akn/eu/act/2004-07-06/32004L0904/eng@"/>
     <FRBRdate date="2004-07-06" name="document"/>
     <FRBRauthor href="#sample"/>
     <FRBRlanguage language="eng"/>
    </FRBRExpression>
    <FRBRManifestation>
     <FRBRthis value="/akn/eu/act/2004-07-06/32004L0904/eng@.akn/!main"/>
     <FRBRuri value="/akn/eu/act/2004-07-06/32004L0904/eng@.akn"/>
     <FRBRdate date="2004-07-06" name="document"/>
     <FRBRauthor href="#sample"/>
    </FRBRManifestation>
   </identification>
  </meta>
  <preface>
   <longTitle>
    <p>Directive 2004/904/EC of the European Parliament and of the Council of 6 July 2004 on equal pay for men and women and the protection of maternity at work</p>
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
     <p>Women continue to earn less than men, in part because the work which they mostly do is undervalued and because part-time workers are excluded from benefits.</p>
    </recital>
    <recital eId="rec_2">
     <num>(2)</num>
     <p>Unfavourable treatment of a woman on account of pregnancy or maternity is direct discrimination on grounds of sex. The risk of dismissal may harm the health of a pregnant worker and should be excluded.</p>
    </recital>
    <recital eId="rec_3">
     <num>(3)</num>
     <p>The protection of maternity should not become a reason to keep female workers out of employment or to hold back their careers.</p>
    </recital>
    <recital eId="rec_4">
     <num>(4)</num>
     <p>This Directive complements Directive 2003/903/EC, which concerns other grounds of discrimination.</p>
    </recital>
   </recitals>
   <formula name="enactingFormula">
    <p>HAVE ADOPTED THIS DIRECTIVE:</p>
   </formula>
  </preamble>
  <body>
   <article eId="art_1">
    <num>Article 1</num>
    <heading>Equal treatment</heading>
    <content>
     <p>There shall be no direct or indirect discrimination on grounds of sex in access to employment, promotion, working conditions or dismissal.</p>
    </content>
   </article>
   <article eId="art_2">
    <num>Article 2</num>
    <heading>Equal pay</heading>
    <paragraph eId="art_2__para_1">
     <num>1.</num>
     <content>
      <p>Men and women shall receive equal pay for the same work or for work of equal value. Pay includes salary, bonuses, occupational pensions and any other consideration received from the employer in respect of employment.</p>
     </content>
    </paragraph>
    <paragraph eId="art_2__para_2">
     <num>2.</num>
     <content>
      <p>Job classification systems shall use the same criteria for male and female workers. A part-time worker shall be paid in proportion to her or his working hours.</p>
     </content>
    </paragraph>
   </article>
   <article eId="art_3">
    <num>Article 3</num>
    <heading>Assessment of risks</heading>
    <paragraph eId="art_3__para_1">
     <num>1.</num>
     <content>
      <p>The employer shall assess the risks to each worker who is pregnant, has recently given birth or is breastfeeding. Such a worker shall not be obliged to do night work against medical advice.</p>
     </content>
    </paragraph>
    <paragraph eId="art_3__para_2">
     <num>2.</num>
     <content>
      <p>Where a risk is found, the employer shall adjust her working conditions, move her to another job or, failing that, grant her paid leave.</p>
     </content>
    </paragraph>
   </article>
   <article eId="art_4">
    <num>Article 4</num>
    <heading>Prohibition of dismissal</heading>
    <content>
     <p>A worker shall not be dismissed between the beginning of her pregnancy and the end of her maternity leave, save in exceptional cases unconnected with her condition, for which the employer shall give reasons in writing.</p>
    </content>
   </article>
   <article eId="art_5">
    <num>Article 5</num>
    <heading>Maternity leave and parental leave</heading>
    <paragraph eId="art_5__para_1">
     <num>1.</num>
     <content>
      <p>Maternity leave shall last at least sixteen weeks. Each parent shall in addition have a right to four months of parental leave.</p>
     </content>
    </paragraph>
    <paragraph eId="art_5__para_2">
     <num>2.</num>
     <content>
      <p>At the end of the leave the worker shall return to the same job or an equivalent post and shall benefit from any improvement in pay and working conditions made in the meantime.</p>
     </content>
    </paragraph>
   </article>
   <article eId="art_6">
    <num>Article 6</num>
    <heading>Harassment and victimisation</heading>
    <paragraph eId="art_6__para_1">
     <num>1.</num>
     <content>
      <p>Harassment related to sex and sexual harassment are discrimination. Employees shall be protected against adverse treatment in reaction to a complaint.</p>
     </content>
    </paragraph>
    <paragraph eId="art_6__para_2">
     <num>2.</num>
     <content>
      <p>Where facts suggest sex discrimination, the burden of proof shall lie on the employer.</p>
     </content>
    </paragraph>
   </article>
   <article eId="art_7">
    <num>Article 7</num>
    <heading>Entry into force</heading>
    <content>
     <p>This Directive shall enter into force on the twentieth day after its publication. Member States shall transpose it within one year of that day.</p>
    </content>
   </article>
  </body>
  <conclusions>
   <p>Done at Brussels, 6 July 2004.</p>
  </conclusions>
 </act>
</akomaNtoso>
