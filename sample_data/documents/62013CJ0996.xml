<?xml version="1.0" encoding="UTF-8"?>
<!-- Fictional and model-written: a lexmap sample, not law. -->
<JUDGMENT>
 <BIB.JUDGMENT>
  <REF.CASE>
   <NO.CASE>C-996/13</NO.CASE>
  </REF.CASE>
  <NO.CELEX>62013CJ0996</NO.CELEX>
  <AUTHOR>CJ</AUTHOR>
 </BIB.JUDGMENT>
 <TITLE>
  <TI>
   <P>Judgment of the Court (Grand Chamber)</P>
   <P><DATE ISO="20140904">4 September 2014</DATE></P>
  </TI>
 </TITLE>
 <INTERMEDIATE>
  <INDEX SEPARATOR=" — ">
   <KEYWORD>Trade marks</KEYWORD>
   <KEYWORD>Exhaustion</KEYWORD>
   <KEYWORD>Repackaging</KEYWORD>
   <KEYWORD>Free movement of goods</KEYWORD>
   <KEYWORD>Parallel imports of medicinal products</KEYWORD>
   <KEYWORD>Partitioning of markets</KEYWORD>
  </INDEX>
 </INTERMEDIATE>
 <JUDGMENT.INIT>
  <P>In Case C-996/13,</P>
  <P>REQUEST for a preliminary ruling under Article 267 TFEU from the Sø- og Handelsretten (Denmark), in the proceedings</P>
 </JUDGMENT.INIT>
 <PARTIES>
  <PLAINTIFS>
   <P>Helvara Pharma AG</P>
  </PLAINTIFS>
  <AGAINST>v</AGAINST>
  <DEFENDANTS>
   <P>Nordimport Medicin ApS,</P>
  </DEFENDANTS>
 </PARTIES>
 <PREAMBLE>
  <PREAMBLE.INIT>THE COURT (Grand Chamber),</PREAMBLE.INIT>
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
     <TXT>Article 5 of Regulation (EC) No 9016/2004 is worded as follows:</TXT>
     <P>‘The proprietor may not prohibit the use of the mark for goods put on the market in the Community with its consent, unless it has legitimate reasons, as where their condition has been impaired by repackaging.’</P>
    </NP.ECR>
   </GR.SEQ>
   <GR.SEQ LEVEL="2">
    <TITLE><TI><P>The dispute in the main proceedings</P></TI></TITLE>
    <NP.ECR IDENTIFIER="NP0002">
     <NO.P>2</NO.P>
     <TXT>Nordimport buys inhalers bearing the trade mark VENTARA in Portugal, packs them in new boxes with Danish text and reapplies the mark. The proprietor sues for infringement. The Danish authority, for its part, refuses to allow the boxes on the market unless they are of the size customary in Denmark.</TXT>
    </NP.ECR>
   </GR.SEQ>
   <GR.SEQ LEVEL="2">
    <TITLE><TI><P>The questions referred</P></TI></TITLE>
    <NP.ECR IDENTIFIER="NP0003">
     <NO.P>3</NO.P>
     <TXT>Under Article 5 of Regulation (EC) No 9016/2004, the rights conferred by a trade mark are exhausted once the goods have been put on the market in the Union with the proprietor’s consent. The proprietor may still oppose repackaging which endangers the essential function of the mark, that of guaranteeing origin.</TXT>
    </NP.ECR>
    <NP.ECR IDENTIFIER="NP0004">
     <NO.P>4</NO.P>
     <TXT>It may not do so where new packaging is necessary, the condition of the product is unaffected, the repackager is named and the proprietor has had notice. The presentation must not harm the reputation of the trade mark. Placing the importer’s own figurative sign so as to suggest a link with the proprietor could create a likelihood of confusion (see Case C-985/06 Bodegas Solmirán).</TXT>
    </NP.ECR>
    <NP.ECR IDENTIFIER="NP0005">
     <NO.P>5</NO.P>
     <TXT>The rule on box sizes is a product requirement which hinders imports of goods lawfully marketed in another Member State. It is a measure having equivalent effect to a quantitative restriction under Article 34 TFEU, and is contrary to the principle of mutual recognition in Regulation (EC) No 9015/2004.</TXT>
    </NP.ECR>
    <NP.ECR IDENTIFIER="NP0006">
     <NO.P>6</NO.P>
     <TXT>A derogation from the free movement of goods for the protection of public health requires proof of a real risk (see Case C-983/07 Fortified oat drinks). Habit is not one. The authority has not explained why a Danish leaflet would not suffice, and the obstacle to parallel imports is disproportionate.</TXT>
    </NP.ECR>
    <GR.SEQ LEVEL="3">
     <TITLE><TI><P>Abuse of rights</P></TI></TITLE>
     <NP.ECR IDENTIFIER="NP0007">
      <NO.P>7</NO.P>
      <TXT>The national court asks in addition about abuse of rights. A finding of abuse of rights needs an objective element, namely formal compliance which defeats the aim of the rule, and a subjective element, namely an artificial arrangement made chiefly for the advantage (see Case C-971/07 Budomex, paragraph 6). Both elements must be found in the individual case, and an abuse of rights is never presumed.</TXT>
     </NP.ECR>
     <NP.ECR IDENTIFIER="NP0008">
      <NO.P>8</NO.P>
      <TXT>The proprietor calls it an abuse of rights to buy in Portugal for the sole purpose of reselling in Denmark. The purchases and sales are genuine, and profiting from a difference in price fulfils the aim of the rules instead of defeating it. There is nothing artificial in the arrangement, and the objective element is lacking.</TXT>
     </NP.ECR>
    </GR.SEQ>
   </GR.SEQ>
   <GR.SEQ LEVEL="2">
    <TITLE>
     <TI>
      <P>Costs</P>
     </TI>
    </TITLE>
    <NP.ECR IDENTIFIER="NP0009">
     <NO.P>9</NO.P>
     <TXT>It is for the referring court, before which the main proceedings are pending, to decide on costs.</TXT>
    </NP.ECR>
   </GR.SEQ>
  </GR.SEQ>
  <JURISDICTION>
   <INTRO>On those grounds, the Court (Grand Chamber) hereby rules:</INTRO>
   <P>1. The proprietor of a trade mark may not oppose necessary repackaging which respects the reputation of the mark.</P>
   <P>2. Article 34 TFEU precludes a ban on imported medicinal products based solely on the size of the box.</P>
  </JURISDICTION>
 </CONTENTS.JUDGMENT>
</JUDGMENT>
