<?xml version="1.0" encoding="UTF-8"?>
<!-- Fictional and model-written: a lexmap sample, not law. -->
<ACT>
 <BIB.INSTANCE>
  <DATE ISO="20030923">20030923</DATE>
  <LG.DOC>EN</LG.DOC>
  <NO.CELEX>32003L0909</NO.CELEX>
 </BIB.INSTANCE>
 <TITLE>
  <TI>
   <P>Directive 2003/909/EC of the European Parliament and of the Council</P>
   <P>of 23 September 2003</P>
   <P>on waste and the prevention of pollution from its treatment</P>
  </TI>
 </TITLE>
 <PREAMBLE>
  <PREAMBLE.INIT>THE EUROPEAN PARLIAMENT AND THE COUNCIL OF THE EUROPEAN UNION,</PREAMBLE.INIT>
  <GR.VISA>
   <VISA>Having regard to the Treaty establishing the European Community,</VISA>
   <VISA>Having regard to the proposal from the Commission,</VISA>
  </GR.VISA>
  <GR.CONSID>
   <GR.CONSID.INIT>Whereas:</GR.CONSID.INIT>
   <CONSID>
    <NP>
     <NO.P>(1)</NO.P>
     <TXT>Waste policy should protect the environment and human health and reduce the use of natural resources. It rests on the precautionary principle and on the principle that the polluter pays.</TXT>
    </NP>
   </CONSID>
   <CONSID>
    <NP>
     <NO.P>(2)</NO.P>
     <TXT>Landfills and incineration plants which are badly run pollute soil, groundwater and air for generations. They should operate only under a permit.</TXT>
    </NP>
   </CONSID>
   <CONSID>
    <NP>
     <NO.P>(3)</NO.P>
     <TXT>Shipments of hazardous waste should be supervised, so that it does not flow to the place where disposal is cheapest and least controlled.</TXT>
    </NP>
   </CONSID>
  </GR.CONSID>
  <PREAMBLE.FINAL>HAVE ADOPTED THIS DIRECTIVE:</PREAMBLE.FINAL>
 </PREAMBLE>
 <ENACTING.TERMS>
  <ARTICLE IDENTIFIER="001">
   <TI.ART>Article 1</TI.ART>
   <STI.ART>Definitions</STI.ART>
   <PARAG>
    <NO.PARAG>1.</NO.PARAG>
    <ALINEA>Waste means any substance or object which the holder discards or intends or is required to discard.</ALINEA>
   </PARAG>
   <PARAG>
    <NO.PARAG>2.</NO.PARAG>
    <ALINEA>Recovery means an operation whose principal result is that waste replaces other materials. Any other waste treatment is disposal.</ALINEA>
   </PARAG>
  </ARTICLE>
  <ARTICLE IDENTIFIER="002">
   <TI.ART>Article 2</TI.ART>
   <STI.ART>Waste hierarchy</STI.ART>
   <PARAG>
    <NO.PARAG>1.</NO.PARAG>
    <ALINEA>Member States shall favour, in this order, prevention, reuse, recycling, energy recovery and disposal.</ALINEA>
   </PARAG>
   <PARAG>
    <NO.PARAG>2.</NO.PARAG>
    <ALINEA>They may make producers responsible for the collection and recovery of the waste from their products, including packaging.</ALINEA>
   </PARAG>
  </ARTICLE>
  <ARTICLE IDENTIFIER="003">
   <TI.ART>Article 3</TI.ART>
   <STI.ART>Protection of the environment</STI.ART>
   <ALINEA>Waste shall be recovered or disposed of without endangering human health or harming the environment. Its abandonment and uncontrolled dumping shall be prohibited.</ALINEA>
  </ARTICLE>
  <ARTICLE IDENTIFIER="004">
   <TI.ART>Article 4</TI.ART>
   <STI.ART>Landfills</STI.ART>
   <PARAG>
    <NO.PARAG>1.</NO.PARAG>
    <ALINEA>No landfill shall operate without a permit. Waste shall be treated before it is landfilled, and hazardous waste shall be kept apart.</ALINEA>
   </PARAG>
   <PARAG>
    <NO.PARAG>2.</NO.PARAG>
    <ALINEA>The operator shall collect leachate and landfill gas, and shall monitor the groundwater for thirty years after closure of the site.</ALINEA>
   </PARAG>
  </ARTICLE>
  <ARTICLE IDENTIFIER="005">
   <TI.ART>Article 5</TI.ART>
   <STI.ART>Shipments of waste</STI.ART>
   <PARAG>
    <NO.PARAG>1.</NO.PARAG>
    <ALINEA>A shipment of hazardous waste requires prior notification and the consent of the competent authorities of dispatch and destination.</ALINEA>
   </PARAG>
   <PARAG>
    <NO.PARAG>2.</NO.PARAG>
    <ALINEA>Waste which is the subject of an illegal shipment shall be taken back at the cost of the person who should have notified it.</ALINEA>
   </PARAG>
  </ARTICLE>
  <ARTICLE IDENTIFIER="006">
   <TI.ART>Article 6</TI.ART>
   <STI.ART>Polluter pays principle</STI.ART>
   <ALINEA>The cost of waste management, and of remedying environmental damage caused by waste, shall be borne by the waste producer or by the present or previous holders.</ALINEA>
  </ARTICLE>
  <ARTICLE IDENTIFIER="007">
   <TI.ART>Article 7</TI.ART>
   <STI.ART>Incineration</STI.ART>
   <ALINEA>The permit of an incineration plant shall set emission limit values based on the best available techniques. No derogation shall be granted where air quality standards are exceeded.</ALINEA>
  </ARTICLE>
  <ARTICLE IDENTIFIER="008">
   <TI.ART>Article 8</TI.ART>
   <STI.ART>Entry into force</STI.ART>
   <ALINEA>This Directive shall enter into force on the twentieth day after its publication. Member States shall transpose it within one year of that day.</ALINEA>
  </ARTICLE>
 </ENACTING.TERMS>
 <FINAL>
  <P>Done at Brussels, 23 September 2003.</P>
 </FINAL>
 <ANNEX>
  <TITLE>
   <TI>
    <P>ANNEX</P>
   </TI>
   <STI>
    <P>Properties which make waste hazardous</P>
   </STI>
  </TITLE>
  <CONTENTS>
   <NP>
    <NO.P>1.</NO.P>
    <TXT>Being explosive, highly flammable or corrosive.</TXT>
   </NP>
   <NP>
    <NO.P>2.</NO.P>
    <TXT>Being toxic, infectious or carcinogenic, or releasing toxic gases on contact with water.</TXT>
   </NP>
   <NP>
    <NO.P>3.</NO.P>
    <TXT>Presenting an immediate or delayed risk to the environment, in particular to aquatic life.</TXT>
   </NP>
  </CONTENTS>
 </ANNEX>
</ACT>
