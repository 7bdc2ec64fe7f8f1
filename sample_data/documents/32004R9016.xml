<?xml version="1.0" encoding="UTF-8"?>
<!-- Fictional and model-written: a lexmap sample, not law. -->
<ACT>
 <BIB.INSTANCE>
  <DATE ISO="20041019">20041019</DATE>
  <LG.DOC>EN</LG.DOC>
  <NO.CELEX>32004R9016</NO.CELEX>
 </BIB.INSTANCE>
 <TITLE>
  <TI>
   <P>Regulation (EC) No 9016/2004 of the European Parliament and of the Council</P>
   <P>of 19 October 2004</P>
   <P>on the registration and protection of the Community trade mark</P>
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
     <TXT>A trade mark guarantees to the public the commercial origin of goods and services. Undertakings should be able to obtain, by one registration, a mark which has the same effect in all Member States.</TXT>
    </NP>
   </CONSID>
   <CONSID>
    <NP>
     <NO.P>(2)</NO.P>
     <TXT>Signs which describe the goods, and shapes dictated by their function, should remain free for all to use.</TXT>
    </NP>
   </CONSID>
   <CONSID>
    <NP>
     <NO.P>(3)</NO.P>
     <TXT>Protection is warranted only so far as the mark is actually used, and should not enable its proprietor to control the resale of genuine goods.</TXT>
    </NP>
   </CONSID>
  </GR.CONSID>
  <PREAMBLE.FINAL>HAVE ADOPTED THIS REGULATION:</PREAMBLE.FINAL>
 </PREAMBLE>
 <ENACTING.TERMS>
  <ARTICLE IDENTIFIER="001">
   <TI.ART>Article 1</TI.ART>
   <STI.ART>Signs which may be registered</STI.ART>
   <ALINEA>A trade mark may consist of any sign capable of distinguishing goods or services, including a word mark, a figurative mark or a shape. Registration lasts ten years and may be renewed.</ALINEA>
  </ARTICLE>
  <ARTICLE IDENTIFIER="002">
   <TI.ART>Article 2</TI.ART>
   <STI.ART>Absolute grounds for refusal</STI.ART>
   <PARAG>
    <NO.PARAG>1.</NO.PARAG>
    <ALINEA>A sign shall not be registered if it is devoid of distinctive character or is descriptive, unless it has acquired distinctive character through use.</ALINEA>
   </PARAG>
   <PARAG>
    <NO.PARAG>2.</NO.PARAG>
    <ALINEA>A shape which is necessary to obtain a technical result shall not be registered.</ALINEA>
   </PARAG>
  </ARTICLE>
  <ARTICLE IDENTIFIER="003">
   <TI.ART>Article 3</TI.ART>
   <STI.ART>Relative grounds for refusal</STI.ART>
   <PARAG>
    <NO.PARAG>1.</NO.PARAG>
    <ALINEA>On opposition by the proprietor of an earlier trade mark, registration shall be refused where the similarity of the signs and of the goods or services gives rise to a likelihood of confusion on the part of the relevant public.</ALINEA>
   </PARAG>
   <PARAG>
    <NO.PARAG>2.</NO.PARAG>
    <ALINEA>The decision on the opposition may be challenged before a Board of Appeal.</ALINEA>
   </PARAG>
  </ARTICLE>
  <ARTICLE IDENTIFIER="004">
   <TI.ART>Article 4</TI.ART>
   <STI.ART>Rights conferred</STI.ART>
   <PARAG>
    <NO.PARAG>1.</NO.PARAG>
    <ALINEA>The proprietor may prevent the use in the course of trade of an identical sign for identical goods, and of any sign which creates a likelihood of confusion with the mark.</ALINEA>
   </PARAG>
   <PARAG>
    <NO.PARAG>2.</NO.PARAG>
    <ALINEA>The proprietor of a trade mark with a reputation may also prevent use which, without due cause, takes unfair advantage of its distinctive character or repute or is detrimental to them.</ALINEA>
   </PARAG>
  </ARTICLE>
  <ARTICLE IDENTIFIER="005">
   <TI.ART>Article 5</TI.ART>
   <STI.ART>Exhaustion</STI.ART>
   <ALINEA>The proprietor may not prohibit the use of the mark for goods put on the market in the Community with its consent, unless it has legitimate reasons, as where their condition has been impaired by repackaging.</ALINEA>
  </ARTICLE>
  <ARTICLE IDENTIFIER="006">
   <TI.ART>Article 6</TI.ART>
   <STI.ART>Revocation and invalidity</STI.ART>
   <PARAG>
    <NO.PARAG>1.</NO.PARAG>
    <ALINEA>A trade mark shall be revoked if it has not been put to genuine use for five years, or has become the common name of the product.</ALINEA>
   </PARAG>
   <PARAG>
    <NO.PARAG>2.</NO.PARAG>
    <ALINEA>It shall be declared invalid if it was registered contrary to Article 2 or 3, or if the applicant acted in bad faith.</ALINEA>
   </PARAG>
  </ARTICLE>
  <ARTICLE IDENTIFIER="007">
   <TI.ART>Article 7</TI.ART>
   <STI.ART>Entry into force</STI.ART>
   <ALINEA>This Regulation shall enter into force on the twentieth day after its publication.</ALINEA>
  </ARTICLE>
 </ENACTING.TERMS>
 <FINAL>
  <P>Done at Brussels, 19 October 2004.</P>
 </FINAL>
</ACT>
