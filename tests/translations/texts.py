"""Model-written leases on one template and a loan, in English and German."""

LEASE = {
    "en": """Lease of business premises
This lease is made between {landlord} as the landlord and {tenant} as the tenant of the premises in {town}.
1. The tenant shall pay a monthly rent of {rent} euros, which falls due on the first working day of each month.
2. The tenant shall leave a deposit of {deposit} euros with the landlord, who holds it in a separate bank account.
3. The premises may only be used as a bakery, and any other use needs the written consent of the landlord.
4. The landlord shall keep the roof and the outer walls in good repair, and the tenant shall repair the windows.
5. The tenant shall insure the premises against fire, flood and theft for at least {cover} euros.
6. Either party may end this lease by giving notice in writing at least {days} days before the end of a quarter.
7. The tenant shall not sublet the premises or hand them over to a third party, whether in whole or in part.
8. The courts of {town} shall decide all disputes that arise from this lease or from its termination.""",
    "de": """Mietvertrag über Geschäftsräume
Dieser Vertrag wird zwischen {landlord} als Vermieter und {tenant} als Mieter der Räume in {town} geschlossen.
1. Der Mieter zahlt eine monatliche Miete von {rent} Euro, die am ersten Werktag eines jeden Monats fällig ist.
2. Der Mieter hinterlegt beim Vermieter eine Kaution von {deposit} Euro, die auf einem eigenen Bankkonto verwahrt wird.
3. Die Räume dürfen nur als Bäckerei genutzt werden, und jede andere Nutzung bedarf der Zustimmung des Vermieters.
4. Der Vermieter hält das Dach und die Außenwände instand, und der Mieter repariert die Fenster.
5. Der Mieter versichert die Räume gegen Feuer, Hochwasser und Diebstahl mit mindestens {cover} Euro.
6. Jede Partei kann diesen Vertrag mit einer Frist von {days} Tagen zum Ende eines Quartals schriftlich kündigen.
7. Der Mieter darf die Räume weder ganz noch teilweise untervermieten oder einem Dritten überlassen.
8. Die Gerichte in {town} entscheiden über alle Streitigkeiten aus diesem Vertrag oder seiner Beendigung.""",
}
LOAN = """Darlehensvertrag
Die Bank {landlord} gewährt dem Kunden {tenant} aus {town} ein Darlehen für den Kauf eines gebrauchten Segelbootes.
1. Die Zinsen werden nach dem Leitzins der Zentralbank berechnet und betragen im ersten Jahr {rent} Euro.
2. Für die Prüfung der Kreditwürdigkeit durch eine Auskunftei wird eine Gebühr von {deposit} Euro erhoben.
3. Die personenbezogenen Daten werden gespeichert und auf Verlangen des Betroffenen gelöscht.
4. Die Ehefrau des Kunden übernimmt eine selbstschuldnerische Bürgschaft bis zu {cover} Euro.
5. Der Kunde wurde darüber belehrt, dass der Kurs fremder Währungen stark schwanken kann.
6. Werbung per Telefon ist der Bank für die Dauer von {days} Tagen nach der Auszahlung erlaubt.
7. Die Mitarbeiter der Filiale erhalten für die Vermittlung keine Provision von dem Hersteller.
8. Der Kapitän führt ein Logbuch, in das er das Wetter und die Häfen einträgt."""
_NAMES = ("landlord", "tenant", "town", "rent", "deposit", "cover", "days")
DEALS = [
    dict(zip(_NAMES, values, strict=True))
    for values in (
        ("Ottokar Brennwald", "Ysolde Quarnby", "Lindau", 1850, 5550, 420000, 90),
        ("Fenella Marchbank", "Tiberius Holzapfel", "Passau", 2375, 7125, 615000, 120),
        ("Gudrun Vexley", "Casimir Underhay", "Kassel", 990, 2970, 233000, 45),
    )
]


def lease(language, deal):
    return LEASE[language].format(**DEALS[deal])


FILES = {"a.txt": lease("en", 0), "b.txt": lease("de", 0), "c.txt": lease("en", 1), "d.txt": lease("de", 2)}
"""Only the first two are translations."""
