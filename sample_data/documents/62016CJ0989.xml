<?xml version="1.0" encoding="UTF-8"?>
<!-- Fictional and model-written: a lexmap sample, not law. -->
<akomaNtoso xmlns="http://docs.oasis-open.org/legaldocml/ns/akn/3.0">
 <judgment name="judgment">
  <meta>
   <identification source="#sample">
    <FRBRWork>
     <FRBRthis value="/akn/eu/judgment/2017-07-13/62016CJ0989/!main"/>
     <FRBRuri value="/akn/eu/judgment/2017-07-13/62016CJ0989"/>
     <FRBRalias name="CELEX" value="62016CJ0989"/>
     <FRBRdate date="2017-07-13" name="document"/>
     <FRBRauthor href="#sample"/>
     <FRBRcountry value="eu"/>
    </FRBRWork>
    <FRBRExpression>
     <FRBRthis value="/akn/eu/judgment/2017-07-13/62016CJ0989/eng@/!main"/>
     <FRBRuri value="/akn/eu/judgment/2017-07-13/62016CJ0989/eng@"/>
     <FRBRdate date="2017-07-13" name="document"/>
     <FRBRauthor href="#sample"/>
     <FRBRlanguage language="eng"/>
    </FRBRExpression>
    <FRBRManifestation>
     <FRBRthis value="/akn/eu/judgment/2017-07-13/62016CJ0989/eng@.akn/!main"/>
     <FRBRuri value="/akn/eu/judgment/2017-07-13/62016CJ0989/eng@.akn"/>
     <FRBRdate date="2017-07-13" name="document"/>
     <FRBRauthor href="#sample"/>
    </FRBRManifestation>
   </identification>
  </meta>
  <header>
   <p><docTitle>Judgment of the Court (Fourth Chamber) of 13 July 2017. - Tadeusz Wielgomas v Bank Odrzański SA. - Case C-989/16.</docTitle></p>
   <p>In Case C-989/16,</p>
   <p>REQUEST for a preliminary ruling under Article 267 TFEU from the Sąd Apelacyjny we Wrocławiu (Poland), in the proceedings</p>
   <p><party refersTo="#applicant">Tadeusz Wielgomas</party> v <party refersTo="#defendant">Bank Odrzański SA,</party></p>
   <p>THE COURT (Fourth Chamber),</p>
  </header>
  <judgmentBody>
   <introduction>
    <blockContainer class="keywords">
     <heading>Keywords</heading>
     <p>Consumer protection — Unfair terms — Mortgage loan indexed to a foreign currency — Plain and intelligible language — Restitution — Principles of equivalence and effectiveness — Temporal effects of the judgment</p>
    </blockContainer>
   </introduction>
   <background>
    <section eId="sec_1">
     <heading>The dispute in the main proceedings</heading>
     <paragraph eId="para_1">
      <num>1</num>
      <content>
       <p>Mr Wielgomas took out a thirty-year mortgage loan, paid in zlotys but indexed to the Swiss franc at rates set by the bank in its own table. After ten years of instalments he owes more than he borrowed. He contends that the indexation clause is an unfair term. The lender replies that it defines the main subject matter of the contract.</p>
      </content>
     </paragraph>
    </section>
   </background>
   <motivation>
    <section eId="sec_2">
     <heading>The questions referred</heading>
     <paragraph eId="para_2">
      <num>2</num>
      <content>
       <p>Under Article 3 of Directive 2003/919/EC, such a term escapes review only if it is drafted in plain and intelligible language. Grammatical clarity is not enough. The average consumer must be able to understand its economic consequences, and the bank must have explained what a severe fall in the currency would do to the instalments.</p>
      </content>
     </paragraph>
     <paragraph eId="para_3">
      <num>3</num>
      <content>
       <p>A contractual term which lets the seller or supplier fix the exchange rate as it pleases, and places an unlimited risk on the borrower, creates a significant imbalance contrary to good faith. The lender could not fairly suppose that the consumer would have accepted it in individual negotiation.</p>
      </content>
     </paragraph>
     <paragraph eId="para_4">
      <num>4</num>
      <content>
       <p>As was held in Case C-989/09 Rýchla Pôžička, the court may not rewrite an unfair term. If the credit agreement cannot survive without it, the contract is void, unless the consumer, having been told the consequences, prefers to keep it. Sums paid under the term must be returned, and time cannot run against the borrower before he could know that it was unfair.</p>
      </content>
     </paragraph>
     <section eId="sec_3">
      <heading>Equivalence and effectiveness</heading>
      <paragraph eId="para_5">
       <num>5</num>
       <content>
        <p>The national procedural rule at issue must be measured against the principles of equivalence and effectiveness. A procedural rule offends equivalence if similar domestic claims are spared it, and effectiveness if it leaves a diligent claimant no real chance of asserting the right (see, by analogy, Case C-964/12 Krogsdal, paragraph 7). A reasonable time limit, known in advance, is consistent with both.</p>
       </content>
      </paragraph>
      <paragraph eId="para_6">
       <num>6</num>
       <content>
        <p>The bank relies on a time limit of three years from each instalment. The same period governs similar domestic claims, so that equivalence is observed. In a loan of thirty years, however, it would expire for most payments before a diligent claimant had cause to suspect the term. So applied, it offends the principle of effectiveness.</p>
       </content>
      </paragraph>
     </section>
     <section eId="sec_4">
      <heading>Limitation of the temporal effects of the judgment</heading>
      <paragraph eId="para_7">
       <num>7</num>
       <content>
        <p>The Court has been asked to limit the temporal effects of its judgment. A ruling declares what the rule has meant from the start, and so applies to the past as well as the future (see Case C-971/16 Szendrődi, paragraph 8). The Court confines the temporal effects to the future only on two conditions: good faith induced by real uncertainty about the law, and a proven risk of grave economic disruption.</p>
       </content>
      </paragraph>
      <paragraph eId="para_8">
       <num>8</num>
       <content>
        <p>Poland fears for the stability of its banks if past instalments must be returned. The supervisor’s figures show that losses would be heavy but bearable. In any event, lenders which wrote such terms for their own advantage have not shown good faith induced by uncertainty. The temporal effects of the judgment will not be limited.</p>
       </content>
      </paragraph>
     </section>
    </section>
    <section eId="sec_costs">
     <heading>Costs</heading>
     <paragraph eId="para_9">
      <num>9</num>
      <content>
       <p>It is for the referring court, before which the main proceedings are pending, to decide on costs.</p>
      </content>
     </paragraph>
    </section>
   </motivation>
   <decision>
    <p>On those grounds, the Court (Fourth Chamber) hereby rules:</p>
    <p>An indexation clause whose risks were not explained to the consumer may be reviewed for unfairness. If it is unfair, the lender must repay what it received under it.</p>
   </decision>
  </judgmentBody>
 </judgment>
</akomaNtoso>
