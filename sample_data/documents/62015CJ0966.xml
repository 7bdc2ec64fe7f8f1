<?xml version="1.0" encoding="UTF-8"?>
<!-- Fictional and model-written: a lexmap sample, not law. -->
<JUDGMENT>
 <BIB.JUDGMENT>
  <REF.CASE>
   <NO.CASE>C-966/15</NO.CASE>
  </REF.CASE>
  <NO.CELEX>62015CJ0966</NO.CELEX>
  <AUTHOR>CJ</AUTHOR>
 </BIB.JUDGMENT>
 <TITLE>
  <TI>
   <P>Judgment of the Court (Grand Chamber)</P>
   <P><DATE ISO="20160407">7 April 2016</DATE></P>
  </TI>
 </TITLE>
 <INTERMEDIATE>
  <INDEX SEPARATOR=" — ">
   <KEYWORD>Equal treatment in employment and occupation</KEYWORD>
   <KEYWORD>Discrimination on grounds of disability</KEYWORD>
   <KEYWORD>Reasonable accommodation</KEYWORD>
   <KEYWORD>Dismissal for absence</KEYWORD>
  </INDEX>
 </INTERMEDIATE>
 <JUDGMENT.INIT>
  <P>In Case C-966/15,</P>
  <P>REQUEST for a preliminary ruling under Article 267 TFEU from the Labour Court (Ireland), in the proceedings</P>
 </JUDGMENT.INIT>
 <PARTIES>
  <PLAINTIFS>
   <P>Declan Fennessy</P>
  </PLAINTIFS>
  <AGAINST>v</AGAINST>
  <DEFENDANTS>
   <P>Corrabeg Distribution Ltd,</P>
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
    <TITLE><TI><P>The dispute in the main proceedings</P></TI></TITLE>
    <NP.ECR IDENTIFIER="NP0001">
     <NO.P>1</NO.P>
     <TXT>Mr Fennessy, a warehouse worker, lost most of the sight of one eye and may no longer drive a forklift. He asked to be moved to a vacant job at the dispatch desk, for which he would need a larger screen. His employer instead dismissed him under a rule allowing dismissal after ninety days of absence.</TXT>
    </NP.ECR>
    <NP.ECR IDENTIFIER="NP0002">
     <NO.P>2</NO.P>
     <TXT>The referring court asks whether a partial loss of sight is a disability and, if so, whether equal treatment obliged the employer to offer the worker a different job before resorting to dismissal.</TXT>
    </NP.ECR>
   </GR.SEQ>
   <GR.SEQ LEVEL="2">
    <TITLE><TI><P>The questions referred</P></TI></TITLE>
    <NP.ECR IDENTIFIER="NP0003">
     <NO.P>3</NO.P>
     <TXT>Disability, in Directive 2003/903/EC, means a long-term impairment which, together with various barriers, hinders a person from taking part in working life on an equal basis with other workers. Its origin is immaterial, and the worker need not be wholly unable to work.</TXT>
    </NP.ECR>
    <NP.ECR IDENTIFIER="NP0004">
     <NO.P>4</NO.P>
     <TXT>Article 3 requires the employer to provide reasonable accommodation. That may include adapting equipment, changing working hours or assigning the disabled worker to a vacant post for which he is competent. The limit is a disproportionate burden, judged by the cost and by the employer’s size and resources.</TXT>
    </NP.ECR>
    <NP.ECR IDENTIFIER="NP0005">
     <NO.P>5</NO.P>
     <TXT>A rule on absence applies to all employees, but is liable to place persons with disabilities at a particular disadvantage and so to be indirect discrimination. It must be appropriate and necessary to a legitimate aim (see, as regards age, Case C-966/09 Tammeling). Days of absence caused by the employer’s own failure to accommodate the worker cannot be counted against him.</TXT>
    </NP.ECR>
    <GR.SEQ LEVEL="3">
     <TITLE><TI><P>Methods of interpretation</P></TI></TITLE>
     <NP.ECR IDENTIFIER="NP0006">
      <NO.P>6</NO.P>
      <TXT>That reading should be tested by the ordinary methods of interpretation. Interpretation begins with the everyday meaning of the wording, but does not end until the context and the purpose of the provision have been consulted (see Case C-973/05 Kivijalka, paragraph 7). The legislative history may throw light on wording that is ambiguous, and all language versions carry the same weight.</TXT>
     </NP.ECR>
     <NP.ECR IDENTIFIER="NP0007">
      <NO.P>7</NO.P>
      <TXT>The employer reads ‘employment’ as meaning the post already held. The wording is not so confined in any language version, and its context, which mentions obtaining and advancing in employment, looks beyond one post. The purpose of keeping people in work supports the same interpretation.</TXT>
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
     <TXT>It is for the referring court, before which the main proceedings are pending, to decide on costs.</TXT>
    </NP.ECR>
   </GR.SEQ>
  </GR.SEQ>
  <JURISDICTION>
   <INTRO>On those grounds, the Court (Grand Chamber) hereby rules:</INTRO>
   <P>Directive 2003/903/EC precludes the dismissal of a worker with a disability for absence which reasonable accommodation, including assignment to a vacant post, would have avoided.</P>
  </JURISDICTION>
 </CONTENTS.JUDGMENT>
</JUDGMENT>
