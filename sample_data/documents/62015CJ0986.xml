<?xml version="1.0" encoding="UTF-8"?>
<!-- Fictional and model-written: a lexmap sample, not law. -->
<JUDGMENT>
 <BIB.JUDGMENT>
  <REF.CASE>
   <NO.CASE>C-986/15</NO.CASE>
  </REF.CASE>
  <NO.CELEX>62015CJ0986</NO.CELEX>
  <AUTHOR>CJ</AUTHOR>
 </BIB.JUDGMENT>
 <TITLE>
  <TI>
   <P>Judgment of the Court (Grand Chamber)</P>
   <P><DATE ISO="20160324">24 March 2016</DATE></P>
  </TI>
 </TITLE>
 <INTERMEDIATE>
  <INDEX SEPARATOR=" — ">
   <KEYWORD>Copyright</KEYWORD>
   <KEYWORD>Communication to the public</KEYWORD>
   <KEYWORD>Hyperlinks</KEYWORD>
   <KEYWORD>Works published without the rightholder’s consent</KEYWORD>
   <KEYWORD>Photographs</KEYWORD>
   <KEYWORD>Injunction against an intermediary</KEYWORD>
   <KEYWORD>Proportionality</KEYWORD>
  </INDEX>
 </INTERMEDIATE>
 <JUDGMENT.INIT>
  <P>In Case C-986/15,</P>
  <P>REQUEST for a preliminary ruling under Article 267 TFEU from the Rechtbank Den Haag (Netherlands), in the proceedings</P>
 </JUDGMENT.INIT>
 <PARTIES>
  <PLAINTIFS>
   <P>Fotobureau Lichtval BV</P>
  </PLAINTIFS>
  <AGAINST>v</AGAINST>
  <DEFENDANTS>
   <P>Kijkgratis Media BV,</P>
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
     <TXT>Article 3(1) of Directive 2003/917/EC is worded as follows:</TXT>
     <P>‘Authors have the exclusive right to authorise any communication to the public of their works, including making them available so that each person may choose the place and time of access.’</P>
    </NP.ECR>
   </GR.SEQ>
   <GR.SEQ LEVEL="2">
    <TITLE><TI><P>The dispute in the main proceedings</P></TI></TITLE>
    <NP.ECR IDENTIFIER="NP0002">
     <NO.P>2</NO.P>
     <TXT>Lichtval holds the copyright in a series of wildlife photographs, which it licenses to subscribers only. An unknown person copied them to a file-hosting service. Kijkgratis, whose website is financed by advertising, posted hyperlinks to the copies and replaced the links each time the rightholder had the files removed.</TXT>
    </NP.ECR>
    <NP.ECR IDENTIFIER="NP0003">
     <NO.P>3</NO.P>
     <TXT>The referring court asks whether a person who only points to a work can infringe the copyright in it.</TXT>
    </NP.ECR>
   </GR.SEQ>
   <GR.SEQ LEVEL="2">
    <TITLE><TI><P>Consideration of the questions referred</P></TI></TITLE>
    <NP.ECR IDENTIFIER="NP0004">
     <NO.P>4</NO.P>
     <TXT>A photograph is a protected work if it is the author’s own intellectual creation, as shown by free choices of framing, light and moment. Article 3 of Directive 2003/917/EC reserves to the author its communication to the public, including making it available online.</TXT>
    </NP.ECR>
    <NP.ECR IDENTIFIER="NP0005">
     <NO.P>5</NO.P>
     <TXT>A link to a work which is freely accessible with the rightholder’s consent reaches no new public in the sense of Case C-986/08 Orfeas and needs no authorisation. It is otherwise where the work was published unlawfully or the link circumvents a paywall.</TXT>
    </NP.ECR>
    <NP.ECR IDENTIFIER="NP0006">
     <NO.P>6</NO.P>
     <TXT>An individual often cannot know whether a work is online with the author’s consent, and freedom of expression would suffer if every link carried a risk of copyright infringement. A person who posts links for profit may be expected to check, and is presumed to know. Kijkgratis had in fact been told three times. Under Article 6, the rightholder may also obtain an injunction against the hosting intermediary, provided that it is not required to monitor everything that its users upload.</TXT>
    </NP.ECR>
    <GR.SEQ LEVEL="3">
     <TITLE><TI><P>The principle of proportionality</P></TI></TITLE>
     <NP.ECR IDENTIFIER="NP0007">
      <NO.P>7</NO.P>
      <TXT>A legitimate aim does not dispense with the principle of proportionality. The test of proportionality has three steps: the measure must be suitable, it must be necessary in that no less onerous means exists, and its burden must not outweigh its benefit (see, by analogy, Case C-979/12 P Groupe Sarrazac, paragraph 6). The heavier the burden, the closer the review of proportionality.</TXT>
     </NP.ECR>
     <NP.ECR IDENTIFIER="NP0008">
      <NO.P>8</NO.P>
      <TXT>Lichtval also asks that the whole hosting service be blocked. That would be suitable to stop the links from working, but it would cut off thousands of lawful users, and an order to keep the identified files off the service is a less onerous means. Only the narrower order is consistent with the principle of proportionality.</TXT>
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
     <TXT>The decision on the costs of the parties is left to the national court. Costs incurred by others in submitting observations are not recoverable.</TXT>
    </NP.ECR>
   </GR.SEQ>
  </GR.SEQ>
  <JURISDICTION>
   <INTRO>On those grounds, the Court (Grand Chamber) hereby rules:</INTRO>
   <P>Posting hyperlinks to protected works, in the knowledge that they were made available without the consent of the copyright holder, is a communication to the public.</P>
  </JURISDICTION>
 </CONTENTS.JUDGMENT>
</JUDGMENT>
