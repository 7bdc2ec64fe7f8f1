<?xml version="1.0" encoding="UTF-8"?>
<!-- Fictional and model-written: a lexmap sample, not law. -->
<akomaNtoso xmlns="http://docs.oasis-open.org/legaldocml/ns/akn/3.0">
 <act name="directive">
  <meta>
   <identification source="#sample">
    <FRBRWork>
     <FRBRthis value="/akn/eu/act/2011-10-26/32011L0920/!main"/>
     <FRBRuri value="/akn/eu/act/2011-10-26/32011L0920"/>
     <FRBRalias name="CELEX" value="32011L0920"/>
     <FRBRdate date="2011-10-26" name="document"/>
     <FRBRauthor href="#sample"/>
     <FRBRcountry value="eu"/>
    </FRBRWork>
    <FRBRExpression>
     <FRBRthis value="/akn/eu/act/2011-10-26/32011L0920/eng@/!main"/>
     <FRBRuri value="/akn/eu/act/2011-10-26/32011L0920/eng@"/>
     <FRBRdate date="2011-10-26" name="document"/>
     <FRBRauthor href="#sample"/>
     <FRBRlanguage language="eng"/>
    </FRBRExpression>
    <FRBRManifestation>
     <FRBRthis value="/akn/eu/act/2011-10-26/32011L0920/eng@.akn/!main"/>
     <FRBRuri value="/akn/eu/act/2011-10-26/32011L0920/eng@.akn"/>
     <FRBRdate date="2011-10-26" name="document"/>
     <FRBRauthor href="#sample"/>
    </FRBRManifestation>
   </identification>
  </meta>
  <preface>
   <longTitle>
    <p>Directive 2011/920/EU of the European Parliament and of the Council of 26 October 2011 on language assistance for suspects and accused persons in criminal proceedings</p>
   </longTitle>
  </preface>
  <preamble>
   <formula name="actingEntity">
    <p>THE EUROPEAN PARLIAMENT AND THE COUNCIL OF THE EUROPEAN UNION,</p>
   </formula>
   <citations>
    <citation eId="cit_1">
     <p>Having regard to the Treaty on the Functioning of the European Union,</p>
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
     <p>A growing number of people are questioned or tried in a Member State whose language they do not speak. There can be no fair trial for an accused person who cannot follow the proceedings.</p>
    </recital>
    <recital eId="rec_2">
     <num>(2)</num>
     <p>Common rules on interpretation and translation strengthen the trust which the courts of each Member State must place in the criminal proceedings of the others.</p>
    </recital>
    <recital eId="rec_3">
     <num>(3)</num>
     <p>As the Court held in Case C-990/08 Marchandise, language rights which a Member State grants to its own linguistic minorities must be extended to other citizens of the Union without discrimination on grounds of nationality.</p>
    </recital>
   </recitals>
   <formula name="enactingFormula">
    <p>HAVE ADOPTED THIS DIRECTIVE:</p>
   </formula>
  </preamble>
  <body>
   <article eId="art_1">
    <num>Article 1</num>
    <heading>Scope</heading>
    <content>
     <p>This Directive applies from the moment when a person is told that he or she is suspected of an offence until the criminal proceedings are finally concluded, including any appeal.</p>
    </content>
   </article>
   <article eId="art_2">
    <num>Article 2</num>
    <heading>Right to interpretation</heading>
    <paragraph eId="art_2__para_1">
     <num>1.</num>
     <content>
      <p>A suspect or accused person who does not speak or understand the language of the proceedings shall have an interpreter during police questioning, at every hearing and for consultations with a lawyer.</p>
     </content>
    </paragraph>
    <paragraph eId="art_2__para_2">
     <num>2.</num>
     <content>
      <p>The authorities shall ascertain of their own motion whether linguistic assistance is needed. It shall be given in the person’s mother tongue or in another language which he or she commands.</p>
     </content>
    </paragraph>
   </article>
   <article eId="art_3">
    <num>Article 3</num>
    <heading>Right to translation</heading>
    <paragraph eId="art_3__para_1">
     <num>1.</num>
     <content>
      <p>The accused person shall receive, in time to prepare a defence, a written translation of all essential documents. They include any decision ordering detention, the charge and the judgment.</p>
     </content>
    </paragraph>
    <paragraph eId="art_3__para_2">
     <num>2.</num>
     <content>
      <p>An oral translation may be given instead only where that does not prejudice the fairness of the trial and the person, having had legal advice, agrees.</p>
     </content>
    </paragraph>
   </article>
   <article eId="art_4">
    <num>Article 4</num>
    <heading>Quality</heading>
    <paragraph eId="art_4__para_1">
     <num>1.</num>
     <content>
      <p>Interpretation and translation shall be good enough to enable the accused to understand the case and to exercise the rights of the defence. The accused may ask for an interpreter to be replaced.</p>
     </content>
    </paragraph>
    <paragraph eId="art_4__para_2">
     <num>2.</num>
     <content>
      <p>Each Member State shall keep a register of qualified and independent interpreters and translators, who shall be bound by confidentiality.</p>
     </content>
    </paragraph>
   </article>
   <article eId="art_5">
    <num>Article 5</num>
    <heading>Costs</heading>
    <content>
     <p>The Member State shall bear the costs of interpretation and translation, whatever the outcome of the criminal proceedings.</p>
    </content>
   </article>
   <article eId="art_6">
    <num>Article 6</num>
    <heading>Minority languages</heading>
    <content>
     <p>Where the nationals of a Member State may choose to be tried in a regional or minority language, nationals of other Member States who speak that language shall have the same choice before the same courts, wherever they reside.</p>
    </content>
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
   <p>Done at Brussels, 26 October 2011.</p>
  </conclusions>
 </act>
</akomaNtoso>
