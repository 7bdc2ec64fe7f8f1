<?xml version="1.0" encoding="UTF-8"?>
<!-- Fictional and model-written: a lexmap sample, not law. -->
<JUDGMENT>
 <BIB.JUDGMENT>
  <REF.CASE>
   <NO.CASE>C-974/13</NO.CASE>
  </REF.CASE>
  <NO.CELEX>62013CJ0974</NO.CELEX>
  <AUTHOR>CJ</AUTHOR>
 </BIB.JUDGMENT>
 <TITLE>
  <TI>
   <P>Judgment of the Court (Third Chamber)</P>
   <P><DATE ISO="20141120">20 November 2014</DATE></P>
  </TI>
 </TITLE>
 <INTERMEDIATE>
  <INDEX SEPARATOR=" — ">
   <KEYWORD>Environment</KEYWORD>
   <KEYWORD>Conservation of natural habitats</KEYWORD>
   <KEYWORD>Special area of conservation</KEYWORD>
   <KEYWORD>Appropriate assessment</KEYWORD>
   <KEYWORD>Integrity of the site</KEYWORD>
   <KEYWORD>Compensatory measures</KEYWORD>
  </INDEX>
 </INTERMEDIATE>
 <JUDGMENT.INIT>
  <P>In Case C-974/13,</P>
  <P>REQUEST for a preliminary ruling under Article 267 TFEU from the Bundesverwaltungsgericht (Germany), in the proceedings</P>
 </JUDGMENT.INIT>
 <PARTIES>
  <PLAINTIFS>
   <P>Naturbund Auenwacht eV</P>
  </PLAINTIFS>
  <AGAINST>v</AGAINST>
  <DEFENDANTS>
   <P>Landesbetrieb Straßenbau,</P>
  </DEFENDANTS>
 </PARTIES>
 <PREAMBLE>
  <PREAMBLE.INIT>THE COURT (Third Chamber),</PREAMBLE.INIT>
  <PREAMBLE.FINAL>gives the following</PREAMBLE.FINAL>
 </PREAMBLE>
 <CONTENTS.JUDGMENT>
  <GR.SEQ LEVEL="1">
   <TITLE>
    <TI>
     <P>Judgment</P>
    </TI>
   </TITLE>
   <GR.SEQ LEVEL="2">
    <TITLE><TI><P>Legal context</P></TI></TITLE>
    <NP.ECR IDENTIFIER="NP0001">
     <NO.P>1</NO.P>
     <TXT>Article 4(1) of Directive 2004/910/EC states:</TXT>
     <P>‘A plan or project likely to have a significant effect on a protected site shall undergo an appropriate assessment. It may be approved only if it will not adversely affect the integrity of the site.’</P>
    </NP.ECR>
   </GR.SEQ>
   <GR.SEQ LEVEL="2">
    <TITLE><TI><P>The dispute in the main proceedings</P></TI></TITLE>
    <NP.ECR IDENTIFIER="NP0002">
     <NO.P>2</NO.P>
     <TXT>A planned bypass would destroy four hectares of alluvial forest, a priority natural habitat, within a special area of conservation. The authority found no adverse effect on the protected site, because six hectares of new forest are to be planted downstream. An environmental association challenges the development consent.</TXT>
    </NP.ECR>
    <NP.ECR IDENTIFIER="NP0003">
     <NO.P>3</NO.P>
     <TXT>The referring court asks whether a habitat to be created later may be set against one destroyed now.</TXT>
    </NP.ECR>
   </GR.SEQ>
   <GR.SEQ LEVEL="2">
    <TITLE><TI><P>Observations submitted to the Court</P></TI></TITLE>
    <NP.ECR IDENTIFIER="NP0004">
     <NO.P>4</NO.P>
     <TXT>The authority submits that the site will in the end have more alluvial forest than it has now. The association contends that saplings cannot stand in for a habitat which took two centuries to form.</TXT>
    </NP.ECR>
   </GR.SEQ>
   <GR.SEQ LEVEL="2">
    <TITLE><TI><P>Consideration of the questions referred</P></TI></TITLE>
    <NP.ECR IDENTIFIER="NP0005">
     <NO.P>5</NO.P>
     <TXT>Under Article 4 of Directive 2004/910/EC, a plan or project likely to affect such a site significantly must undergo an appropriate assessment in the light of the site’s conservation objectives. Like the environmental impact assessment considered in Case C-974/07 Glenarrow, it must cover cumulative effects. Unlike it, its result binds the authority.</TXT>
    </NP.ECR>
    <NP.ECR IDENTIFIER="NP0006">
     <NO.P>6</NO.P>
     <TXT>In accordance with the precautionary principle, consent may be given only where no reasonable scientific doubt remains that the integrity of the site will be preserved. The lasting loss of part of the habitat for which the site was designated is an adverse effect.</TXT>
    </NP.ECR>
    <NP.ECR IDENTIFIER="NP0007">
     <NO.P>7</NO.P>
     <TXT>Planting elsewhere neither avoids nor reduces that loss. It is a compensatory measure, whose success will not be known for decades, and cannot be counted at the stage of assessment. The road may therefore be built only under the derogation, which requires imperative reasons of overriding public interest and the absence of alternative solutions. A tunnel is not ruled out as an alternative merely because it costs more.</TXT>
    </NP.ECR>
    <GR.SEQ LEVEL="3">
     <TITLE><TI><P>Direct effect of the directive</P></TI></TITLE>
     <NP.ECR IDENTIFIER="NP0008">
      <NO.P>8</NO.P>
      <TXT>The consequences of faulty transposition depend on the rules on direct effect. A provision which is precise and subject to no condition has direct effect against the State and its emanations, though not against a private party (see Case C-965/06 Valcázar, paragraph 6). Where direct effect is lacking, the court must seek a conforming interpretation of national law, short of contradicting its text.</TXT>
     </NP.ECR>
     <NP.ECR IDENTIFIER="NP0009">
      <NO.P>9</NO.P>
      <TXT>The transposing statute allows new planting to be counted, and its text leaves no room for a conforming interpretation. Article 4 is, however, precise and unconditional, and is invoked against a State authority. It has direct effect. That the road builder will suffer from the annulment does not turn the case into one against a private party.</TXT>
     </NP.ECR>
    </GR.SEQ>
   </GR.SEQ>
   <GR.SEQ LEVEL="2">
    <TITLE>
     <TI>
      <P>Costs</P>
     </TI>
    </TITLE>
    <NP.ECR IDENTIFIER="NP0010">
     <NO.P>10</NO.P>
     <TXT>As these proceedings are a step in the action pending before the national court, costs are a matter for that court.</TXT>
    </NP.ECR>
   </GR.SEQ>
  </GR.SEQ>
  <JURISDICTION>
   <INTRO>On those grounds, the Court (Third Chamber) hereby rules:</INTRO>
   <P>The future creation of a natural habitat may not be taken into account in deciding whether a project adversely affects the integrity of a special area of conservation.</P>
  </JURISDICTION>
 </CONTENTS.JUDGMENT>
</JUDGMENT>
