<?xml version="1.0" encoding="UTF-8"?>
<!-- Fictional and model-written: a lexmap sample, not law. -->
<akomaNtoso xmlns="http://docs.oasis-open.org/legaldocml/ns/akn/3.0">
 <act name="regulation">
  <meta>
   <identification source="#sample">
    <FRBRWork>
     <FRBRthis value="/akn/eu/act/2004-01-27/32004R9014/!main"/>
     <FRBRuri value="/akn/eu/act/2004-01-27/32004R9014"/>
     <FRBRalias name="CELEX" value="32004R9014"/>
     <FRBRdate date="2004-01-27" name="document"/>
     <FRBRauthor href="#sample"/>
     <FRBRcountry value="eu"/>
    </FRBRWork>
    <FRBRExpression>
     <FRBRthis value="/akn/eu/act/2004-01-27/32004R9014/eng@/!main"/>
     <FRBRuri value="/akn/eu/act/2004-01-27/32004R9014/eng@"/>
     <FRBRdate date="2004-01-27" name="document"/>
     <FRBRauthor href="#sample"/>
     <FRBRlanguage language="eng"/>
    </FRBRExpression>
    <FRBRManifestation>
     <FRBRthis value="/akn/eu/act/2004-01-27/32004R9014/eng@.akn/!main"/>
     <FRBRuri value="/akn/eu/act/2004-01-27/32004R9014/eng@.akn"/>
     <FRBRdate date="2004-01-27" name="document"/>
     <FRBRauthor href="#sample"/>
    </FRBRManifestation>
   </identification>
  </meta>
  <preface>
   <longTitle>
    <p>Council Regulation (EC) No 9014/2004 of 27 January 2004 on the control of mergers between undertakings</p>
   </longTitle>
  </preface>
  <preamble>
   <formula name="actingEntity">
    <p>THE COUNCIL OF THE EUROPEAN UNION,</p>
   </formula>
   <citations>
    <citation eId="cit_1">
     <p>Having regard to the Treaty establishing the European Community,</p>
    </citation>
    <citation eId="cit_2">
     <p>Having regard to the proposal from the Commission,</p>
    </citation>
   </citations>
   <recitals>
    <intro>
     <p>Whereas:</p>
    </intro>
    <recital eId="rec_1">
     <num>(1)</num>
     <p>Mergers may make undertakings more efficient. Some, however, remove a close competitor or create a dominant position, and do lasting harm to competition.</p>
    </recital>
    <recital eId="rec_2">
     <num>(2)</num>
     <p>A concentration is hard to undo. Those between large undertakings should be examined before they are implemented, by one authority and within short periods.</p>
    </recital>
    <recital eId="rec_3">
     <num>(3)</num>
     <p>Regulation (EC) No 9013/2003 governs the conduct of undertakings on the market and is not suited to the control of changes in its structure.</p>
    </recital>
   </recitals>
   <formula name="enactingFormula">
    <p>HAS ADOPTED THIS REGULATION:</p>
   </formula>
  </preamble>
  <body>
   <article eId="art_1">
    <num>Article 1</num>
    <heading>Scope</heading>
    <paragraph eId="art_1__para_1">
     <num>1.</num>
     <content>
      <p>A concentration arises where independent undertakings merge, or where one acquires control of another. Control is the possibility of exercising decisive influence, whether through shares, assets or contracts.</p>
     </content>
    </paragraph>
    <paragraph eId="art_1__para_2">
     <num>2.</num>
     <content>
      <p>This Regulation applies where the combined worldwide turnover of the undertakings exceeds EUR 4 000 million. Other mergers are left to the national competition authorities.</p>
     </content>
    </paragraph>
   </article>
   <article eId="art_2">
    <num>Article 2</num>
    <heading>Notification and suspension</heading>
    <content>
     <p>A concentration shall be notified to the Commission and shall not be implemented before clearance.</p>
    </content>
   </article>
   <article eId="art_3">
    <num>Article 3</num>
    <heading>Appraisal</heading>
    <paragraph eId="art_3__para_1">
     <num>1.</num>
     <content>
      <p>The Commission shall prohibit a concentration which would significantly impede effective competition, in particular by creating or strengthening a dominant position.</p>
     </content>
    </paragraph>
    <paragraph eId="art_3__para_2">
     <num>2.</num>
     <content>
      <p>It shall define the relevant market and consider market shares, the closeness of competition between the undertakings, barriers to entry and countervailing buyer power. It shall take account of efficiencies which are verifiable and cannot be achieved without the merger.</p>
     </content>
    </paragraph>
   </article>
   <article eId="art_4">
    <num>Article 4</num>
    <heading>Commitments</heading>
    <content>
     <p>The undertakings may offer commitments, such as the divestiture of a business to a suitable purchaser. The Commission shall consult competitors and customers, and shall accept commitments only if they remove the competition problem entirely.</p>
    </content>
   </article>
   <article eId="art_5">
    <num>Article 5</num>
    <heading>Procedure</heading>
    <content>
     <p>The Commission shall decide within 25 working days whether to clear the concentration or to investigate it in depth. It shall not prohibit a merger without first sending the undertakings a statement of objections.</p>
    </content>
   </article>
   <article eId="art_6">
    <num>Article 6</num>
    <heading>Fines</heading>
    <content>
     <p>The Commission may impose a fine of up to 10% of turnover on an undertaking which implements a concentration before clearance or breaks a commitment. In fixing the fine it shall have regard to the gravity and duration of the infringement.</p>
    </content>
   </article>
   <article eId="art_7">
    <num>Article 7</num>
    <heading>Entry into force</heading>
    <content>
     <p>This Regulation shall enter into force on the twentieth day after its publication.</p>
    </content>
   </article>
  </body>
  <conclusions>
   <p>Done at Brussels, 27 January 2004.</p>
  </conclusions>
  <attachments>
   <attachment>
    <doc name="annex">
     <preface>
      <p>ANNEX</p>
      <p>Information to be given in a notification</p>
     </preface>
     <mainBody>
      <p>1. The turnover of each undertaking, of its parent company and of its subsidiaries.</p>
      <p>2. The relevant product and geographic markets, with the market shares of the parties and of their five largest competitors.</p>
      <p>3. Every entry to those markets, and every exit from them, in the last five years.</p>
     </mainBody>
    </doc>
   </attachment>
  </attachments>
 </act>
</akomaNtoso>
