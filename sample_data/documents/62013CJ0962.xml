<?xml version="1.0" encoding="UTF-8"?>
<!-- Fictional and model-written: a lexmap sample, not law. -->
<JUDGMENT>
 <BIB.JUDGMENT>
  <REF.CASE>
   <NO.CASE>C-962/13</NO.CASE>
  </REF.CASE>
  <NO.CELEX>62013CJ0962</NO.CELEX>
  <AUTHOR>CJ</AUTHOR>
 </BIB.JUDGMENT>
 <TITLE>
  <TI>
   <P>Judgment of the Court (Fifth Chamber)</P>
   <P><DATE ISO="20140619">19 June 2014</DATE></P>
  </TI>
 </TITLE>
 <INTERMEDIATE>
  <INDEX SEPARATOR=" — ">
   <KEYWORD>Value added tax</KEYWORD>
   <KEYWORD>Exempt transactions</KEYWORD>
   <KEYWORD>Insurance and financial services</KEYWORD>
   <KEYWORD>Outsourced claims handling</KEYWORD>
  </INDEX>
 </INTERMEDIATE>
 <JUDGMENT.INIT>
  <P>In Case C-962/13,</P>
  <P>REQUEST for a preliminary ruling under Article 267 TFEU from the Högsta förvaltningsdomstolen (Sweden), in the proceedings</P>
 </JUDGMENT.INIT>
 <PARTIES>
  <PLAINTIFS>
   <P>Skatteverket</P>
  </PLAINTIFS>
  <AGAINST>v</AGAINST>
  <DEFENDANTS>
   <P>Norrkvist Skadeservice AB,</P>
  </DEFENDANTS>
 </PARTIES>
 <PREAMBLE>
  <PREAMBLE.INIT>THE COURT (Fifth Chamber),</PREAMBLE.INIT>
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
     <TXT>Article 3(1) of Directive 2004/901/EC is worded as follows:</TXT>
     <P>‘Member States shall exempt medical care, school and university education, insurance transactions and the related services of brokers and agents, financial services, and the letting of immovable property.’</P>
    </NP.ECR>
   </GR.SEQ>
   <GR.SEQ LEVEL="2">
    <TITLE><TI><P>The dispute in the main proceedings</P></TI></TITLE>
    <NP.ECR IDENTIFIER="NP0002">
     <NO.P>2</NO.P>
     <TXT>Norrkvist values storm damage and settles claims in the name of three insurers, for a fee per file. It obtained an advance ruling that its supplies were exempt from VAT as insurance transactions. The tax authority appealed.</TXT>
    </NP.ECR>
    <NP.ECR IDENTIFIER="NP0003">
     <NO.P>3</NO.P>
     <TXT>The referring court asks whether a supply of services which would be exempt from VAT if the insurer performed it itself remains exempt when it is bought from a separate taxable person.</TXT>
    </NP.ECR>
   </GR.SEQ>
   <GR.SEQ LEVEL="2">
    <TITLE><TI><P>The questions referred</P></TI></TITLE>
    <GR.SEQ LEVEL="3">
     <TITLE><TI><P>Admissibility of the reference</P></TI></TITLE>
     <NP.ECR IDENTIFIER="NP0004">
      <NO.P>4</NO.P>
      <TXT>A reference for a preliminary ruling is a form of cooperation, in which the national court decides what it needs to ask. A presumption of relevance accordingly attaches to the questions, and whoever contests the admissibility of the reference must displace it (see Case C-972/05 Oudewaal, paragraph 2). The presumption yields, and the reference is inadmissible, where no answer could affect the dispute, where the problem is hypothetical, or where the order for reference leaves the Court to guess at the facts.</TXT>
     </NP.ECR>
     <NP.ECR IDENTIFIER="NP0005">
      <NO.P>5</NO.P>
      <TXT>The dispute arises from an advance ruling, and the Commission wonders whether the question is for that reason hypothetical. The order for reference shows that the contracts are already being performed and that the ruling will bind both parties. There is a real dispute to which the answer is relevant, and the reference is admissible.</TXT>
     </NP.ECR>
    </GR.SEQ>
    <GR.SEQ LEVEL="3">
     <TITLE><TI><P>Substance</P></TI></TITLE>
     <NP.ECR IDENTIFIER="NP0006">
      <NO.P>6</NO.P>
      <TXT>Article 3 of Directive 2004/901/EC exempts insurance transactions and the related services of brokers and agents. Like every exemption from value added tax, it is to be interpreted strictly (see Case C-962/07 Pölzleitner).</TXT>
     </NP.ECR>
     <NP.ECR IDENTIFIER="NP0007">
      <NO.P>7</NO.P>
      <TXT>The essence of an insurance transaction is that the insurer, in return for a premium, undertakes to bear a risk. Norrkvist bears none and has no contract with the insured. Nor does it act as an agent, since it neither seeks out customers nor brings them together with an insurer.</TXT>
     </NP.ECR>
     <NP.ECR IDENTIFIER="NP0008">
      <NO.P>8</NO.P>
      <TXT>Norrkvist draws a comparison with the exemption for financial services, which can extend to an outsourced supply forming a distinct whole. That exemption is defined by the nature of the transaction and is differently worded. Fiscal neutrality is an aid to interpretation and cannot widen the scope of an exemption.</TXT>
     </NP.ECR>
     <NP.ECR IDENTIFIER="NP0009">
      <NO.P>9</NO.P>
      <TXT>It is true that insurers, whose output is exempt, cannot recover the VAT invoiced to them and may prefer to do the work in house. That consequence is inherent in any exemption without a right to deduct.</TXT>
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
     <TXT>The decision on the costs of the parties is left to the national court. Costs incurred by others in submitting observations are not recoverable.</TXT>
    </NP.ECR>
   </GR.SEQ>
  </GR.SEQ>
  <JURISDICTION>
   <INTRO>On those grounds, the Court (Fifth Chamber) hereby rules:</INTRO>
   <P>Claims handling supplied by a taxable person which neither covers the risk nor finds customers is not exempt from VAT under Article 3 of Directive 2004/901/EC.</P>
  </JURISDICTION>
 </CONTENTS.JUDGMENT>
</JUDGMENT>
