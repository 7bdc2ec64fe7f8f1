<?xml version="1.0" encoding="UTF-8"?>
<!-- Fictional and model-written: a lexmap sample, not law. -->
<ACT>
 <BIB.INSTANCE>
  <DATE ISO="20190701">20190701</DATE>
  <LG.DOC>EN</LG.DOC>
  <NO.CELEX>32004R9018</NO.CELEX>
 </BIB.INSTANCE>
 <TITLE>
  <TI>
   <P>Regulation (EC) No 9018/2004 of the European Parliament and of the Council</P>
   <P>of 14 December 2004</P>
   <P>on the rights of air passengers in the event of denied boarding, cancellation or delay (consolidated text of 1 July 2019)</P>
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
     <TXT>Denied boarding, the cancellation of flights and long delays cause serious inconvenience to passengers, who as consumers have no influence on the air carrier’s conditions.</TXT>
    </NP>
   </CONSID>
   <CONSID>
    <NP>
     <NO.P>(2)</NO.P>
     <TXT>Compensation in fixed amounts spares the passenger the need to prove a loss, and discourages airlines from overbooking.</TXT>
    </NP>
   </CONSID>
   <CONSID>
    <NP>
     <NO.P>(3)</NO.P>
     <TXT>An air carrier should not have to pay compensation for extraordinary circumstances, but should look after stranded passengers whatever the cause.</TXT>
    </NP>
   </CONSID>
  </GR.CONSID>
  <PREAMBLE.FINAL>HAVE ADOPTED THIS REGULATION:</PREAMBLE.FINAL>
 </PREAMBLE>
 <ENACTING.TERMS>
  <ARTICLE IDENTIFIER="001">
   <TI.ART>Article 1</TI.ART>
   <STI.ART>Scope</STI.ART>
   <PARAG>
    <NO.PARAG>1.</NO.PARAG>
    <ALINEA>This Regulation applies to passengers departing from an airport in a Member State who have a confirmed reservation and have checked in on time.</ALINEA>
   </PARAG>
   <PARAG>
    <NO.PARAG>2.</NO.PARAG>
    <ALINEA>Its obligations fall on the operating air carrier and may not be limited by the contract of carriage.</ALINEA>
   </PARAG>
  </ARTICLE>
  <ARTICLE IDENTIFIER="002">
   <TI.ART>Article 2</TI.ART>
   <STI.ART>Denied boarding</STI.ART>
   <PARAG>
    <NO.PARAG>1.</NO.PARAG>
    <ALINEA>An air carrier which expects to deny boarding shall first call for volunteers to give up their reservations in return for agreed benefits.</ALINEA>
   </PARAG>
   <PARAG>
    <NO.PARAG>2.</NO.PARAG>
    <ALINEA>Passengers denied boarding against their will shall receive compensation at once, together with care and the choice of reimbursement or re-routing.</ALINEA>
   </PARAG>
  </ARTICLE>
  <ARTICLE IDENTIFIER="003">
   <TI.ART>Article 3</TI.ART>
   <STI.ART>Cancellation</STI.ART>
   <PARAG>
    <NO.PARAG>1.</NO.PARAG>
    <ALINEA>Where a flight is cancelled, passengers shall be offered reimbursement of the ticket within seven days or re-routing to their final destination at the earliest opportunity.</ALINEA>
   </PARAG>
   <PARAG>
    <NO.PARAG>2.</NO.PARAG>
    <ALINEA>They shall also receive compensation, unless they were told of the cancellation at least two weeks before the scheduled time of departure.</ALINEA>
   </PARAG>
  </ARTICLE>
  <ARTICLE IDENTIFIER="004">
   <TI.ART>Article 4</TI.ART>
   <STI.ART>Delay</STI.ART>
   <PARAG>
    <NO.PARAG>1.</NO.PARAG>
    <ALINEA>Passengers who reach their final destination three hours or more after the scheduled time of arrival shall receive compensation.</ALINEA>
   </PARAG>
   <PARAG>
    <NO.PARAG>2.</NO.PARAG>
    <ALINEA>Where departure is delayed by five hours or more, they may give up the journey and obtain reimbursement of the ticket.</ALINEA>
   </PARAG>
  </ARTICLE>
  <ARTICLE IDENTIFIER="004A">
   <TI.ART>Article 4a</TI.ART>
   <STI.ART>Missed connecting flights</STI.ART>
   <PARAG>
    <NO.PARAG>1.</NO.PARAG>
    <ALINEA>A passenger who misses a connecting flight in the same reservation because an earlier flight was late shall be offered a seat on the next available service, if need be with another airline.</ALINEA>
   </PARAG>
   <PARAG>
    <NO.PARAG>2.</NO.PARAG>
    <ALINEA>The carrier which operated the late flight shall provide care at the airport of transfer and shall forward the passenger’s baggage free of charge.</ALINEA>
   </PARAG>
  </ARTICLE>
  <ARTICLE IDENTIFIER="005">
   <TI.ART>Article 5</TI.ART>
   <STI.ART>Right to compensation</STI.ART>
   <PARAG>
    <NO.PARAG>1.</NO.PARAG>
    <ALINEA>Compensation shall be EUR 300 for flights of up to 1 500 kilometres, EUR 450 for flights of up to 3 500 kilometres and EUR 700 for longer flights.</ALINEA>
   </PARAG>
   <PARAG>
    <NO.PARAG>2.</NO.PARAG>
    <ALINEA>No compensation is due for a cancellation or delay which the air carrier proves to have been caused by extraordinary circumstances that all reasonable measures could not have avoided.</ALINEA>
   </PARAG>
   <PARAG>
    <NO.PARAG>3.</NO.PARAG>
    <ALINEA>A technical fault arising in the normal operation of the aircraft, or a strike by the carrier’s own staff, is not an extraordinary circumstance.</ALINEA>
   </PARAG>
  </ARTICLE>
  <ARTICLE IDENTIFIER="006">
   <TI.ART>Article 6</TI.ART>
   <STI.ART>Right to care</STI.ART>
   <PARAG>
    <NO.PARAG>1.</NO.PARAG>
    <ALINEA>Passengers who are kept waiting for two hours or more shall be offered meals and refreshments and, where an overnight stay is needed, hotel accommodation and transport from the airport.</ALINEA>
   </PARAG>
   <PARAG>
    <NO.PARAG>2.</NO.PARAG>
    <ALINEA>Priority shall be given to passengers with reduced mobility and to unaccompanied children.</ALINEA>
   </PARAG>
  </ARTICLE>
  <ARTICLE IDENTIFIER="007">
   <TI.ART>Article 7</TI.ART>
   <STI.ART>Information and complaints</STI.ART>
   <PARAG>
    <NO.PARAG>1.</NO.PARAG>
    <ALINEA>The air carrier shall give each passenger affected a written notice of these rights and shall answer a claim within two months.</ALINEA>
   </PARAG>
   <PARAG>
    <NO.PARAG>2.</NO.PARAG>
    <ALINEA>Each Member State shall designate a body to which passengers may complain and which may impose penalties on airlines.</ALINEA>
   </PARAG>
  </ARTICLE>
  <ARTICLE IDENTIFIER="008">
   <TI.ART>Article 8</TI.ART>
   <STI.ART>Entry into force</STI.ART>
   <ALINEA>This Regulation shall enter into force on the twentieth day after its publication.</ALINEA>
  </ARTICLE>
 </ENACTING.TERMS>
 <FINAL>
  <P>Done at Brussels, 14 December 2004.</P>
 </FINAL>
</ACT>
