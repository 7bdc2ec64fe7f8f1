<?xml version="1.0" encoding="UTF-8"?>
<!-- Fictional and model-written: a lexmap sample, not law. -->
<akomaNtoso xmlns="http://docs.oasis-open.org/legaldocml/ns/akn/3.0">
 <act name="directive">
  <meta>
   <identification source="#sample">
    <FRBRWork>
     <FRBRthis value="/akn/eu/act/2003-09-23/32003L0909/!main"/>
     <FRBRuri value="/akn/eu/act/2003-09-23/32003L0909"/>
     <FRBRalias name="CELEX" value="32003L0909"/>
     <FRBRdate date="2003-09-23" name="document"/>
     <FRBRauthor href="#sample"/>
     <FRBRcountry value="eu"/>
    </FRBRWork>
    <FRBRExpression>
     <FRBRthis value="/akn/eu/act/2003-09-23/32003L0909/eng@/!main"/>
     <FRBRuri value="/akn/eu/act/2003-09-23/32003L0909/eng@"/>
     <FRBRdate date="2003-09-23" name="document"/>
     <FRBRauthor href="#sample"/>
     <FRBRlanguage language="eng"/>
    </FRBRExpression>
    <FRBRManifestation>
     <FRBRthis value="/akn/eu/act/2003-09-23/32003L0909/eng@.akn/!main"/>
     <FRBRuri value="/akn/eu/act/2003-09-23/32003L0909/eng@.akn"/>
     <FRBRdate date="2003-09-23" name="document"/>
     <FRBRauthor href="#sample"/>
    </FRBRManifestation>
   </identification>
  </meta>
  <preface>
   <longTitle>
    <p>Directive 2003/909/EC of the European Parliament and of the Council of 23 September 2003 on waste and the prevention of pollution from its treatment</p>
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
     <p>Waste policy should protect the environment and human health and reduce the use of natural resources. It rests on the precautionary principle and on the principle that the polluter pays.</p>
    </recital>
    <recital eId="rec_2">
     <num>(2)</num>
     <p>Landfills and incineration plants which are badly run pollute soil, groundwater and air for generations. They should operate only under a permit.</p>
    </recital>
    <recital eId="rec_3">
     <num>(3)</num>
     <p>Shipments of hazardous waste should be supervised, so that it does not flow to the place where disposal is cheapest and least controlled.</p>
    </recital>
   </recitals>
   <formula name="enactingFormula">
    <p>HAVE ADOPTED THIS DIRECTIVE:</p>
   </formula>
  </preamble>
  <body>
   <article eId="art_1">
    <num>Article 1</num>
    <heading>Definitions</heading>
    <paragraph eId="art_1__para_1">
     <num>1.</num>
     <content>
      <p>Waste means any substance or object which the holder discards or intends or is required to discard.</p>
     </content>
    </paragraph>
    <paragraph eId="art_1__para_2">
     <num>2.</num>
     <content>
      <p>Recovery means an operation whose principal result is that waste replaces other materials. Any other waste treatment is disposal.</p>
     </content>
    </paragraph>
   </article>
   <article eId="art_2">
    <num>Article 2</num>
    <heading>Waste hierarchy</heading>
    <paragraph eId="art_2__para_1">
     <num>1.</num>
     <content>
      <p>Member States shall favour, in this order, prevention, reuse, recycling, energy recovery and disposal.</p>
     </content>
    </paragraph>
    <paragraph eId="art_2__para_2">
     <num>2.</num>
     <content>
      <p>They may make producers responsible for the collection and recovery of the waste from their products, including packaging.</p>
     </content>
    </paragraph>
   </article>
   <article eId="art_3">
    <num>Article 3</num>
    <heading>Protection of the environment</heading>
    <content>
     <p>Waste shall be recovered or disposed of without endangering human health or harming the environment. Its abandonment and uncontrolled dumping shall be prohibited.</p>
    </content>
   </article>
   <article eId="art_4">
    <num>Article 4</num>
    <heading>Landfills</heading>
    <paragraph eId="art_4__para_1">
     <num>1.</num>
     <content>
      <p>No landfill shall operate without a permit. Waste shall be treated before it is landfilled, and hazardous waste shall be kept apart.</p>
     </content>
    </paragraph>
    <paragraph eId="art_4__para_2">
     <num>2.</num>
     <content>
      <p>The operator shall collect leachate and landfill gas, and shall monitor the groundwater for thirty years after closure of the site.</p>
     </content>
    </paragraph>
   </article>
   <article eId="art_5">
    <num>Article 5</num>
    <heading>Shipments of waste</heading>
    <paragraph eId="art_5__para_1">
     <num>1.</num>
     <content>
      <p>A shipment of hazardous waste requires prior notification and the consent of the competent authorities of dispatch and destination.</p>
     </content>
    </paragraph>
    <paragraph eId="art_5__para_2">
     <num>2.</num>
     <content>
      <p>Waste which is the subject of an illegal shipment shall be taken back at the cost of the person who should have notified it.</p>
     </content>
    </paragraph>
   </article>
   <article eId="art_6">
    <num>Article 6</num>
    <heading>Polluter pays principle</heading>
    <content>
     <p>The cost of waste management, and of remedying environmental damage caused by waste, shall be borne by the waste producer or by the present or previous holders.</p>
    </content>
   </article>
   <article eId="art_7">
    <num>Article 7</num>
    <heading>Incineration</heading>
    <content>
     <p>The permit of an incineration plant shall set emission limit values based on the best available techniques. No derogation shall be granted where air quality standards are exceeded.</p>
    </content>
   </article>
   <article eId="art_8">
    <num>Article 8</num>
    <heading>Entry into force</heading>
    <content>
     <p>This Directive shall enter into force on the twentieth day after its publication. Member States shall transpose it within one year of that day.</p>
    </content>
   </article>
  </body>
  <conclusions>
   <p>Done at Brussels, 23 September 2003.</p>
  </conclusions>
  <attachments>
   <attachment>
    <doc name="annex">
     <preface>
      <p>ANNEX</p>
      <p>Properties which make waste hazardous</p>
     </preface>
     <mainBody>
      <p>1. Being explosive, highly flammable or corrosive.</p>
      <p>2. Being toxic, infectious or carcinogenic, or releasing toxic gases on contact with water.</p>
      <p>3. Presenting an immediate or delayed risk to the environment, in particular to aquatic life.</p>
     </mainBody>
    </doc>
   </attachment>
  </attachments>
 </act>
</akomaNtoso>
