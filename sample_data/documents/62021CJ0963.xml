<?xml version="1.0" encoding="UTF-8"?>
<!-- Fictional and model-written: a lexmap sample, not law. -->
<akomaNtoso xmlns="http://docs.oasis-open.org/legaldocml/ns/akn/3.0">
 <judgment name="judgment">
  <meta>
   <identification source="#sample">
    <FRBRWork>
     <FRBRthis value="/akn/eu/judgment/2022-04-14/62021CJ0963/!main"/>
     <FRBRuri value="/akn/eu/judgment/2022-04-14/62021CJ0963"/>
     <FRBRalias name="CELEX" value="62021CJ0963"/>
     <FRBRdate date="2022-04-14" name="document"/>
     <FRBRauthor href="#sample"/>
     <FRBRcountry value="eu"/>
    </FRBRWork>
    <FRBRExpression>
     <FRBRthis value="/akn/eu/judgment/2022-04-14/62021CJ0963/eng@/!main"/>
     <FRBRuri value="/akn/eu/judgment/2022-04-14/62021CJ0963/eng@"/>
     <FRBRdate date="2022-04-14" name="document"/>
     <FRBRauthor href="#sample"/>
     <FRBRlanguage language="eng"/>
    </FRBRExpression>
    <FRBRManifestation>
     <FRBRthis value="/akn/eu/judgment/2022-04-14/62021CJ0963/eng@.akn/!main"/>
     <FRBRuri value="/akn/eu/judgment/2022-04-14/62021CJ0963/eng@.akn"/>
     <FRBRdate date="2022-04-14" name="document"/>
     <FRBRauthor href="#sample"/>
    </FRBRManifestation>
   </identification>
  </meta>
  <header>
   <p><docTitle>Judgment of the Court (Fourth Chamber) of 14 April 2022. - Someșana Metale SRL v Direcția Regională a Finanțelor Publice. - Case C-963/21.</docTitle></p>
   <p>In Case C-963/21,</p>
   <p>REQUEST for a preliminary ruling under Article 267 TFEU from the Curtea de Apel Cluj (Romania), in the proceedings</p>
   <p><party refersTo="#applicant">Someșana Metale SRL</party> v <party refersTo="#defendant">Direcția Regională a Finanțelor Publice,</party></p>
   <p>THE COURT (Fourth Chamber),</p>
  </header>
  <judgmentBody>
   <introduction>
    <blockContainer class="keywords">
     <heading>Keywords</heading>
     <p>Value added tax — Fictitious invoices — VAT fraud — Cancellation of the VAT identification number — Exchange of information between tax authorities — Duty to state reasons</p>
    </blockContainer>
   </introduction>
   <background>
    <section eId="sec_1">
     <heading>The dispute in the main proceedings</heading>
     <paragraph eId="para_1">
      <num>1</num>
      <content>
       <p>The Bulgarian tax authority reported that two customers of Someșana, a copper dealer, were missing traders with neither premises nor staff. On that report alone the Romanian authority cancelled Someșana’s VAT identification number, treated its invoices as fictitious and assessed it to tax on a year of intra-Community supplies.</p>
      </content>
     </paragraph>
     <paragraph eId="para_2">
      <num>2</num>
      <content>
       <p>The referring court asks what weight a tax authority may give to such a report, and whether the trader should have been heard first.</p>
      </content>
     </paragraph>
    </section>
   </background>
   <motivation>
    <section eId="sec_2">
     <heading>The questions referred</heading>
     <paragraph eId="para_3">
      <num>3</num>
      <content>
       <p>Regulation (EU) 2017/9002 enables tax authorities to exchange information in order to detect cross-border VAT fraud. Information so received may be used as evidence. It does not itself establish that a given taxable person took part in the evasion.</p>
      </content>
     </paragraph>
     <paragraph eId="para_4">
      <num>4</num>
      <content>
       <p>According to Case C-963/08 Dorvalux and Case C-963/14 Tiszavölgy, an exemption or deduction may be refused only on objective evidence that the trader knew or should have known of the fraud in the chain of supply. The taxable person must be shown the substance of the report and allowed to answer it before the tax assessment is made.</p>
      </content>
     </paragraph>
     <paragraph eId="para_5">
      <num>5</num>
      <content>
       <p>Without a VAT identification number a trader is in practice shut out of intra-Community trade. Under Article 4 of that regulation, cancellation requires serious indications that the number will be used for evasion. The default of two customers out of sixty, with no examination of the transport documents or the payments, does not meet that standard.</p>
      </content>
     </paragraph>
     <section eId="sec_3">
      <heading>The duty to state reasons</heading>
      <paragraph eId="para_6">
       <num>6</num>
       <content>
        <p>The duty to state reasons applies to every decision which adversely affects a person. A statement of reasons is adequate if the addressee can learn from it why he has lost, and a reviewing court can follow the reasoning (see Case C-969/14 P Radio Waddenkust, paragraph 6). Brief reasons may be adequate; a stock phrase which would fit any decision is not a statement of reasons.</p>
       </content>
      </paragraph>
      <paragraph eId="para_7">
       <num>7</num>
       <content>
        <p>The decision served on Someșana refers to ‘information received’ and explains nothing more. The authority might properly withhold the names of informants, but it had to give the gist of its reasoning. An addressee who does not know what is held against it cannot contest it, and the duty to state reasons was not met.</p>
       </content>
      </paragraph>
     </section>
    </section>
    <section eId="sec_costs">
     <heading>Costs</heading>
     <paragraph eId="para_8">
      <num>8</num>
      <content>
       <p>It is for the referring court, before which the main proceedings are pending, to decide on costs.</p>
      </content>
     </paragraph>
    </section>
   </motivation>
   <decision>
    <p>On those grounds, the Court (Fourth Chamber) hereby rules:</p>
    <p>A tax authority may not cancel a VAT identification number or tax intra-Community supplies solely because another Member State has identified the purchasers as missing traders.</p>
   </decision>
  </judgmentBody>
 </judgment>
</akomaNtoso>
