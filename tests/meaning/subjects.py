"""Model-written sentences on three subjects, from which different documents in English and German are drawn."""

import random

SENTENCES = {
    ("tax", "en"): """The trader deducted the value added tax that was shown on the invoice.
The tax office refused the refund because the invoice named no supplier.
The turnover from the delivery of goods is subject to tax at the normal rate.
A taxpayer must declare the turnover and pay the tax within one month.
The exemption from tax covers the services of banks but not the sale of goods.
The tax office assessed the trader after an audit of the accounts.""",
    ("tax", "de"): """Das Finanzamt hat die Erstattung der Mehrwertsteuer abgelehnt, weil die Rechnung fehlt.
Der Händler darf die Steuer abziehen, die ihm der Lieferant in der Rechnung berechnet.
Für den Umsatz aus der Lieferung von Waren gilt ein ermäßigter Satz der Steuer.
Die Befreiung von der Steuer gilt für den Umsatz der Banken.
Der Steuerzahler hat seinen Umsatz bei dem Finanzamt zu spät erklärt.
Nach einer Prüfung der Konten fordert das Finanzamt die Steuer von dem Händler.""",
    ("asylum", "en"): """The refugee applied for asylum at the border after he had fled from the war.
He fears persecution and torture in his homeland because of his religion.
The police detained the refugee and ordered his deportation to his homeland.
Asylum is granted to a foreigner who is threatened with persecution.
The family of the refugee was housed in a camp near the border.
A deportation is forbidden if the foreigner faces torture there.""",
    ("asylum", "de"): """Die Abschiebung des Flüchtlings in seine Heimat ist wegen der drohenden Folter verboten.
Der Ausländer hat an der Grenze um Asyl gebeten und wurde von der Polizei festgenommen.
Wer vor dem Krieg flieht und eine Verfolgung fürchtet, erhält als Flüchtling Schutz.
Die Familie lebt in einem Lager, bis über das Asyl entschieden ist.
Eine Verfolgung wegen der Religion droht dem Flüchtling in der Heimat nicht mehr.
Die Polizei brachte den Ausländer zur Abschiebung an die Grenze.""",
    ("flights", "en"): """The airline cancelled the flight and the passenger waited at the airport.
A passenger has a right to compensation if the flight arrives with a long delay.
The airline blamed the delay on the weather and on a strike of the pilots.
The luggage of the passenger was lost during the flight.
The aircraft had a technical defect before its departure from the airport.
The airline must pay for a hotel and for the ticket of the passenger.""",
    ("flights", "de"): """Der Passagier verlangt von der Fluggesellschaft eine Entschädigung für die Verspätung.
Der Flug fiel aus, weil die Piloten am Flughafen in den Streik getreten waren.
Das Flugzeug konnte wegen eines Defekts und wegen des Wetters nicht starten.
Die Fluggesellschaft haftet für das Gepäck, das auf dem Flug verloren geht.
Der Passagier übernachtete in einem Hotel am Flughafen und kaufte ein neues Ticket.
Die Verspätung des Abflugs hat die Fluggesellschaft dem Passagier nicht mitgeteilt.""",
}
ITALIAN = "Il passeggero chiede alla compagnia aerea un risarcimento per il ritardo del volo e per il bagaglio perso. "


def documents(numbers=range(10), languages=("en", "de")):
    """File names, such as `tax-de-3.txt`, with their texts."""
    texts = {}
    for (subject, language), sentences in SENTENCES.items():
        for number in numbers if language in languages else ():
            name = f"{subject}-{language}-{number}.txt"
            draw = random.Random(name)
            texts[name] = "\n\n".join(" ".join(draw.sample(sentences.splitlines(), 3)) for _ in range(3))
    return texts
