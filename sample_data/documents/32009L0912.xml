<?xml version="1.0" encoding="UTF-8"?>
<!-- Fictional and model-written: a lexmap sample, not law. -->
<ACT>
 <BIB.INSTANCE>
  <DATE ISO="20091124">20091124</DATE>
  <LG.DOC>EN</LG.DOC>
  <NO.CELEX>32009L0912</NO.CELEX>
 </BIB.INSTANCE>
 <TITLE>
  <TI>
   <P>Directive 2009/912/EC of the European Parliament and of the Council</P>
   <P>of 24 November 2009</P>
   <P>on privacy in electronic communications and the retention of traffic data</P>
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
     <TXT>Providers of electronic communications services hold personal data which show with whom each subscriber communicates and where he or she goes. Such data can reveal as much about private life as the content of the communications.</TXT>
    </NP>
   </CONSID>
   <CONSID>
    <NP>
     <NO.P>(2)</NO.P>
     <TXT>Traffic and location data may be valuable in the fight against serious crime. Their retention, and access to them by public authorities, should nevertheless be limited to what is strictly necessary.</TXT>
    </NP>
   </CONSID>
   <CONSID>
    <NP>
     <NO.P>(3)</NO.P>
     <TXT>A user’s telephone or computer is part of the private sphere. Cookies and similar identifiers should not be placed on it without consent.</TXT>
    </NP>
   </CONSID>
  </GR.CONSID>
  <PREAMBLE.FINAL>HAVE ADOPTED THIS DIRECTIVE:</PREAMBLE.FINAL>
 </PREAMBLE>
 <ENACTING.TERMS>
  <ARTICLE IDENTIFIER="001">
   <TI.ART>Article 1</TI.ART>
   <STI.ART>Definitions</STI.ART>
   <ALINEA>Traffic data are data processed in order to convey or bill a communication, including the numbers and IP addresses used, the time and the duration. Location data are data which indicate the position of a user’s terminal equipment.</ALINEA>
  </ARTICLE>
  <ARTICLE IDENTIFIER="002">
   <TI.ART>Article 2</TI.ART>
   <STI.ART>Confidentiality of communications</STI.ART>
   <PARAG>
    <NO.PARAG>1.</NO.PARAG>
    <ALINEA>Member States shall prohibit the interception, storage or surveillance of communications and the related traffic data without the consent of the users.</ALINEA>
   </PARAG>
   <PARAG>
    <NO.PARAG>2.</NO.PARAG>
    <ALINEA>The provider shall erase traffic data, or make them anonymous, once they are no longer needed for transmission or billing.</ALINEA>
   </PARAG>
  </ARTICLE>
  <ARTICLE IDENTIFIER="003">
   <TI.ART>Article 3</TI.ART>
   <STI.ART>Cookies and direct marketing</STI.ART>
   <PARAG>
    <NO.PARAG>1.</NO.PARAG>
    <ALINEA>Information may be stored on terminal equipment, or read from it, only with the informed consent of the user, unless that is indispensable to a service which the user has requested.</ALINEA>
   </PARAG>
   <PARAG>
    <NO.PARAG>2.</NO.PARAG>
    <ALINEA>Electronic mail for direct marketing may be sent only to subscribers who have given prior consent.</ALINEA>
   </PARAG>
  </ARTICLE>
  <ARTICLE IDENTIFIER="004">
   <TI.ART>Article 4</TI.ART>
   <STI.ART>Retention of data</STI.ART>
   <PARAG>
    <NO.PARAG>1.</NO.PARAG>
    <ALINEA>A Member State may require the retention of traffic and location data only where that is necessary and proportionate to safeguard national security or to combat serious crime.</ALINEA>
   </PARAG>
   <PARAG>
    <NO.PARAG>2.</NO.PARAG>
    <ALINEA>The law shall define the categories of data, the data subjects concerned and the retention period, which shall not exceed six months.</ALINEA>
   </PARAG>
  </ARTICLE>
  <ARTICLE IDENTIFIER="005">
   <TI.ART>Article 5</TI.ART>
   <STI.ART>Access by public authorities</STI.ART>
   <PARAG>
    <NO.PARAG>1.</NO.PARAG>
    <ALINEA>Access to retained data shall be proportionate to the seriousness of the offence and, except in an emergency, subject to prior review by a court or an independent authority.</ALINEA>
   </PARAG>
   <PARAG>
    <NO.PARAG>2.</NO.PARAG>
    <ALINEA>The data subject shall be informed as soon as that can no longer endanger the investigation.</ALINEA>
   </PARAG>
  </ARTICLE>
  <ARTICLE IDENTIFIER="006">
   <TI.ART>Article 6</TI.ART>
   <STI.ART>Security and supervision</STI.ART>
   <ALINEA>Retained personal data shall be stored within the Union, protected against unlawful access and destroyed at the end of the retention period. The supervisory authority for data protection shall inspect each provider at least every two years.</ALINEA>
  </ARTICLE>
  <ARTICLE IDENTIFIER="007">
   <TI.ART>Article 7</TI.ART>
   <STI.ART>Entry into force</STI.ART>
   <ALINEA>This Directive shall enter into force on the twentieth day after its publication. Member States shall transpose it within one year of that day.</ALINEA>
  </ARTICLE>
 </ENACTING.TERMS>
 <FINAL>
  <P>Done at Brussels, 24 November 2009.</P>
 </FINAL>
</ACT>
