<?xml version="1.0" encoding="UTF-8"?>
<!-- Fictional and model-written: a lexmap sample, not law. -->
<JUDGMENT>
 <BIB.JUDGMENT>
  <REF.CASE>
   <NO.CASE>C-980/15</NO.CASE>
  </REF.CASE>
  <NO.CELEX>62015CJ0980</NO.CELEX>
  <AUTHOR>CJ</AUTHOR>
 </BIB.JUDGMENT>
 <TITLE>
  <TI>
   <P>Judgment of the Court (First Chamber)</P>
   <P><DATE ISO="20160721">21 July 2016</DATE></P>
  </TI>
 </TITLE>
 <INTERMEDIATE>
  <INDEX SEPARATOR=" — ">
   <KEYWORD>Competition</KEYWORD>
   <KEYWORD>Abuse of a dominant position</KEYWORD>
   <KEYWORD>Margin squeeze</KEYWORD>
   <KEYWORD>Refusal to supply</KEYWORD>
   <KEYWORD>Essential facility</KEYWORD>
   <KEYWORD>Downstream market</KEYWORD>
  </INDEX>
 </INTERMEDIATE>
 <JUDGMENT.INIT>
  <P>In Case C-980/15,</P>
  <P>REQUEST for a preliminary ruling under Article 267 TFEU from the Městský soud v Praze (Czech Republic), in the proceedings</P>
 </JUDGMENT.INIT>
 <PARTIES>
  <PLAINTIFS>
   <P>Vltavín Terminály a.s.</P>
  </PLAINTIFS>
  <AGAINST>v</AGAINST>
  <DEFENDANTS>
   <P>Úřad pro hospodářskou soutěž,</P>
  </DEFENDANTS>
 </PARTIES>
 <PREAMBLE>
  <PREAMBLE.INIT>THE COURT (First Chamber),</PREAMBLE.INIT>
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
    <TITLE><TI><P>The dispute in the main proceedings</P></TI></TITLE>
    <NP.ECR IDENTIFIER="NP0001">
     <NO.P>1</NO.P>
     <TXT>Vltavín owns the only container terminal on a rail corridor and also runs freight trains. It raised the handling charge for rival operators to a level just below its own price for handling and carriage together, and refused one of them access altogether. The national competition authority, applying Article 102 TFEU under Regulation (EC) No 9013/2003, fined it for abuse of a dominant position.</TXT>
    </NP.ECR>
   </GR.SEQ>
   <GR.SEQ LEVEL="2">
    <TITLE><TI><P>Observations submitted to the Court</P></TI></TITLE>
    <NP.ECR IDENTIFIER="NP0002">
     <NO.P>2</NO.P>
     <TXT>Vltavín submits that each of its prices covers its costs and that it need not share a terminal which it built. The Commission contends that no rival, however efficient, could run trains on the margin left to it.</TXT>
    </NP.ECR>
   </GR.SEQ>
   <GR.SEQ LEVEL="2">
    <TITLE><TI><P>Consideration of the questions referred</P></TI></TITLE>
    <NP.ECR IDENTIFIER="NP0003">
     <NO.P>3</NO.P>
     <TXT>There is a margin squeeze where the spread between the wholesale price and the retail price of a vertically integrated undertaking is too small for an equally efficient competitor to trade profitably on the downstream market. As with the rebates in Case C-980/08 Glasspack Nordhavn, the test uses the dominant undertaking’s own costs.</TXT>
    </NP.ECR>
    <NP.ECR IDENTIFIER="NP0004">
     <NO.P>4</NO.P>
     <TXT>The abuse lies in the spread. It need not be shown that the one price is excessive or the other predatory, nor that the undertaking is dominant on the downstream market too. A potential foreclosure effect is enough.</TXT>
    </NP.ECR>
    <NP.ECR IDENTIFIER="NP0005">
     <NO.P>5</NO.P>
     <TXT>An outright refusal to supply is judged more strictly, for an undertaking is in principle free to keep what it has built. The refusal is abusive only if the facility is indispensable, if all competition on the relevant market is likely to be eliminated and if there is no objective justification. Lack of capacity may be a justification; the wish to protect its own market share is not.</TXT>
    </NP.ECR>
    <GR.SEQ LEVEL="3">
     <TITLE><TI><P>Burden of proof</P></TI></TITLE>
     <NP.ECR IDENTIFIER="NP0006">
      <NO.P>6</NO.P>
      <TXT>Something must be added on the burden of proof. A party must prove the facts which it alleges, and one who relies on an exception must prove that it applies (see Case C-979/06 P Wellpappe Drostmann, paragraph 6). But nobody is required to prove a negative, and prima facie evidence must be rebutted by the party which has the documents in its hands.</TXT>
     </NP.ECR>
     <NP.ECR IDENTIFIER="NP0007">
      <NO.P>7</NO.P>
      <TXT>The authority has adduced timetables showing that the terminal stood idle on two days a week. Vltavín alleges that it was full, and it alone holds the booking records. In the face of that prima facie evidence it bears the burden of proof of its defence, which a statement by its own director does not discharge.</TXT>
     </NP.ECR>
    </GR.SEQ>
   </GR.SEQ>
   <GR.SEQ LEVEL="2">
    <TITLE>
     <TI>
      <P>Costs</P>
     </TI>
    </TITLE>
    <NP.ECR IDENTIFIER="NP0008">
     <NO.P>8</NO.P>
     <TXT>As these proceedings are a step in the action pending before the national court, costs are a matter for that court.</TXT>
    </NP.ECR>
   </GR.SEQ>
  </GR.SEQ>
  <JURISDICTION>
   <INTRO>On those grounds, the Court (First Chamber) hereby rules:</INTRO>
   <P>A margin squeeze is an abuse of a dominant position even where the input is not indispensable. A refusal of access is abusive only where competitors have no realistic alternative.</P>
  </JURISDICTION>
 </CONTENTS.JUDGMENT>
</JUDGMENT>
