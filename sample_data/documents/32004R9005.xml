<?xml version="1.0" encoding="UTF-8"?>
<!-- Fictional and model-written: a lexmap sample, not law. -->
<ACT>
 <BIB.INSTANCE>
  <DATE ISO="20040426">20040426</DATE>
  <LG.DOC>EN</LG.DOC>
  <NO.CELEX>32004R9005</NO.CELEX>
 </BIB.INSTANCE>
 <TITLE>
  <TI>
   <P>Council Regulation (EC) No 9005/2004</P>
   <P>of 26 April 2004</P>
   <P>on the notification, examination and recovery of State aid</P>
  </TI>
 </TITLE>
 <PREAMBLE>
  <PREAMBLE.INIT>THE COUNCIL OF THE EUROPEAN UNION,</PREAMBLE.INIT>
  <GR.VISA>
   <VISA>Having regard to the Treaty establishing the European Community,</VISA>
   <VISA>Having regard to the proposal from the Commission,</VISA>
  </GR.VISA>
  <GR.CONSID>
   <GR.CONSID.INIT>Whereas:</GR.CONSID.INIT>
   <CONSID>
    <NP>
     <NO.P>(1)</NO.P>
     <TXT>State aid which favours certain undertakings distorts competition and may start a race of subsidies between Member States. It is for the Commission to decide whether such aid is compatible with the common market.</TXT>
    </NP>
   </CONSID>
   <CONSID>
    <NP>
     <NO.P>(2)</NO.P>
     <TXT>That control is effective only if new aid is notified in advance and is not paid while it is being examined.</TXT>
    </NP>
   </CONSID>
   <CONSID>
    <NP>
     <NO.P>(3)</NO.P>
     <TXT>Unlawful aid which is incompatible should be recovered without delay, with interest, so that the beneficiary keeps no advantage over its competitors.</TXT>
    </NP>
   </CONSID>
  </GR.CONSID>
  <PREAMBLE.FINAL>HAS ADOPTED THIS REGULATION:</PREAMBLE.FINAL>
 </PREAMBLE>
 <ENACTING.TERMS>
  <ARTICLE IDENTIFIER="001">
   <TI.ART>Article 1</TI.ART>
   <STI.ART>Definitions</STI.ART>
   <PARAG>
    <NO.PARAG>1.</NO.PARAG>
    <ALINEA>Existing aid means an aid scheme or individual aid which has been approved, or which was in force before the Treaty applied in the Member State. New aid means any other aid, including an alteration to existing aid.</ALINEA>
   </PARAG>
   <PARAG>
    <NO.PARAG>2.</NO.PARAG>
    <ALINEA>Unlawful aid means new aid put into effect in breach of Article 2.</ALINEA>
   </PARAG>
  </ARTICLE>
  <ARTICLE IDENTIFIER="002">
   <TI.ART>Article 2</TI.ART>
   <STI.ART>Notification and standstill obligation</STI.ART>
   <PARAG>
    <NO.PARAG>1.</NO.PARAG>
    <ALINEA>A Member State shall notify the Commission of any plan to grant new aid, stating the beneficiaries, the amount and the State resources to be used.</ALINEA>
   </PARAG>
   <PARAG>
    <NO.PARAG>2.</NO.PARAG>
    <ALINEA>The aid shall not be put into effect until the Commission has approved it.</ALINEA>
   </PARAG>
  </ARTICLE>
  <ARTICLE IDENTIFIER="003">
   <TI.ART>Article 3</TI.ART>
   <STI.ART>Preliminary examination</STI.ART>
   <PARAG>
    <NO.PARAG>1.</NO.PARAG>
    <ALINEA>Within two months of a complete notification, the Commission shall decide that the measure is not State aid, that it raises no objections, or that it has doubts as to compatibility with the common market.</ALINEA>
   </PARAG>
   <PARAG>
    <NO.PARAG>2.</NO.PARAG>
    <ALINEA>Any competitor of the beneficiary may lodge a complaint about alleged unlawful aid.</ALINEA>
   </PARAG>
  </ARTICLE>
  <ARTICLE IDENTIFIER="004">
   <TI.ART>Article 4</TI.ART>
   <STI.ART>Formal investigation procedure</STI.ART>
   <PARAG>
    <NO.PARAG>1.</NO.PARAG>
    <ALINEA>Where it has doubts, the Commission shall open the formal investigation procedure and invite the Member State and interested parties to submit comments.</ALINEA>
   </PARAG>
   <PARAG>
    <NO.PARAG>2.</NO.PARAG>
    <ALINEA>It shall close the procedure by a positive decision, to which it may attach conditions, or by a negative decision.</ALINEA>
   </PARAG>
  </ARTICLE>
  <ARTICLE IDENTIFIER="005">
   <TI.ART>Article 5</TI.ART>
   <STI.ART>Recovery</STI.ART>
   <PARAG>
    <NO.PARAG>1.</NO.PARAG>
    <ALINEA>In a negative decision concerning unlawful aid, the Commission shall order recovery from the beneficiary, unless that would be contrary to the protection of legitimate expectations. Compound interest shall run from the day on which the aid was made available.</ALINEA>
   </PARAG>
   <PARAG>
    <NO.PARAG>2.</NO.PARAG>
    <ALINEA>Recovery shall follow national procedures, provided that they allow the immediate and effective execution of the recovery decision. If the recipient is insolvent, the claim shall be registered in the insolvency proceedings.</ALINEA>
   </PARAG>
  </ARTICLE>
  <ARTICLE IDENTIFIER="006">
   <TI.ART>Article 6</TI.ART>
   <STI.ART>Limitation period</STI.ART>
   <ALINEA>The power to order the recovery of aid shall lapse ten years after it was granted. Any request by the Commission for information about the aid shall cause that period to start afresh.</ALINEA>
  </ARTICLE>
  <ARTICLE IDENTIFIER="007">
   <TI.ART>Article 7</TI.ART>
   <STI.ART>Entry into force</STI.ART>
   <ALINEA>This Regulation shall enter into force on the twentieth day after its publication.</ALINEA>
  </ARTICLE>
 </ENACTING.TERMS>
 <FINAL>
  <P>Done at Brussels, 26 April 2004.</P>
 </FINAL>
</ACT>
