<?xml version="1.0" encoding="UTF-8"?>
<!-- Fictional and model-written: a lexmap sample, not law. -->
<ACT>
 <BIB.INSTANCE>
  <DATE ISO="20171010">20171010</DATE>
  <LG.DOC>EN</LG.DOC>
  <NO.CELEX>32017R9002</NO.CELEX>
 </BIB.INSTANCE>
 <TITLE>
  <TI>
   <P>Council Regulation (EU) 2017/9002</P>
   <P>of 10 October 2017</P>
   <P>on cooperation between tax authorities against value added tax fraud</P>
  </TI>
 </TITLE>
 <PREAMBLE>
  <PREAMBLE.INIT>THE COUNCIL OF THE EUROPEAN UNION,</PREAMBLE.INIT>
  <GR.VISA>
   <VISA>Having regard to the Treaty on the Functioning of the European Union,</VISA>
   <VISA>Having regard to the proposal from the Commission,</VISA>
  </GR.VISA>
  <GR.CONSID>
   <GR.CONSID.INIT>Whereas:</GR.CONSID.INIT>
   <CONSID>
    <NP>
     <NO.P>(1)</NO.P>
     <TXT>In carousel fraud, a missing trader acquires goods free of value added tax (VAT) from another Member State, invoices the tax on resale and disappears, while its customer deducts the input tax. The loss of tax revenue is heavy and honest taxable persons are undercut.</TXT>
    </NP>
   </CONSID>
   <CONSID>
    <NP>
     <NO.P>(2)</NO.P>
     <TXT>No tax authority sees the whole chain of supply. The exemption of intra-Community supplies under Directive 2004/901/EC can be checked only if information passes quickly between Member States.</TXT>
    </NP>
   </CONSID>
   <CONSID>
    <NP>
     <NO.P>(3)</NO.P>
     <TXT>As the Court held in Case C-963/08 Dorvalux and Case C-963/14 Tiszavölgy, a taxable person acting in good faith should not bear the consequences of tax evasion committed by others.</TXT>
    </NP>
   </CONSID>
  </GR.CONSID>
  <PREAMBLE.FINAL>HAS ADOPTED THIS REGULATION:</PREAMBLE.FINAL>
 </PREAMBLE>
 <ENACTING.TERMS>
  <ARTICLE IDENTIFIER="001">
   <TI.ART>Article 1</TI.ART>
   <STI.ART>Recapitulative statements</STI.ART>
   <PARAG>
    <NO.PARAG>1.</NO.PARAG>
    <ALINEA>Each taxable person shall declare monthly the VAT identification numbers of the purchasers to whom it has made exempt intra-Community supplies, and the taxable amount for each.</ALINEA>
   </PARAG>
   <PARAG>
    <NO.PARAG>2.</NO.PARAG>
    <ALINEA>The tax authority shall compare those statements with the intra-Community acquisitions entered in VAT returns.</ALINEA>
   </PARAG>
  </ARTICLE>
  <ARTICLE IDENTIFIER="002">
   <TI.ART>Article 2</TI.ART>
   <STI.ART>Exchange of information</STI.ART>
   <PARAG>
    <NO.PARAG>1.</NO.PARAG>
    <ALINEA>A tax authority shall, on request and within two months, supply any information which may help another to assess VAT correctly, including copies of invoices and proof of transport.</ALINEA>
   </PARAG>
   <PARAG>
    <NO.PARAG>2.</NO.PARAG>
    <ALINEA>It shall give notice, without being asked, when it finds that a taxable person is a missing trader or has issued fictitious invoices.</ALINEA>
   </PARAG>
  </ARTICLE>
  <ARTICLE IDENTIFIER="003">
   <TI.ART>Article 3</TI.ART>
   <STI.ART>Confirmation of identification numbers</STI.ART>
   <ALINEA>A supplier may obtain electronic confirmation that the VAT identification number of its customer is valid. The confirmation shall be evidence of good faith but shall not be conclusive.</ALINEA>
  </ARTICLE>
  <ARTICLE IDENTIFIER="004">
   <TI.ART>Article 4</TI.ART>
   <STI.ART>Cancellation of identification numbers</STI.ART>
   <PARAG>
    <NO.PARAG>1.</NO.PARAG>
    <ALINEA>A VAT identification number may be cancelled only where the taxable person has ceased its economic activity or there are serious indications that the number will be used for evasion.</ALINEA>
   </PARAG>
   <PARAG>
    <NO.PARAG>2.</NO.PARAG>
    <ALINEA>The taxable person shall first be heard. Its right to deduct input tax on earlier transactions shall not be affected by the cancellation alone.</ALINEA>
   </PARAG>
  </ARTICLE>
  <ARTICLE IDENTIFIER="005">
   <TI.ART>Article 5</TI.ART>
   <STI.ART>Reverse charge</STI.ART>
   <ALINEA>A Member State faced with sudden and massive VAT fraud may provide, for no more than two years, that the person liable for the tax on the supplies listed in the Annex is the taxable person to whom they are made.</ALINEA>
  </ARTICLE>
  <ARTICLE IDENTIFIER="006">
   <TI.ART>Article 6</TI.ART>
   <STI.ART>Entry into force</STI.ART>
   <ALINEA>This Regulation shall enter into force on the twentieth day after its publication.</ALINEA>
  </ARTICLE>
 </ENACTING.TERMS>
 <FINAL>
  <P>Done at Brussels, 10 October 2017.</P>
 </FINAL>
 <ANNEX>
  <TITLE>
   <TI>
    <P>ANNEX</P>
   </TI>
   <STI>
    <P>Supplies to which the reverse charge may be applied</P>
   </STI>
  </TITLE>
  <CONTENTS>
   <NP>
    <NO.P>1.</NO.P>
    <TXT>Supplies of mobile telephones and integrated circuits, where the taxable amount on the invoice exceeds EUR 5 000.</TXT>
   </NP>
   <NP>
    <NO.P>2.</NO.P>
    <TXT>Supplies of unwrought metals, cereals and oilseeds to a taxable dealer.</TXT>
   </NP>
  </CONTENTS>
 </ANNEX>
</ACT>
