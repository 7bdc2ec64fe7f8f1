"""Model-written decisions on six subjects, two of them in German."""

_OPENING = "The court has heard the parties and has read the file. The appeal was lodged in time and is admissible. "
_CLOSING = " The unsuccessful party is ordered to bear the costs of the proceedings."
_EINGANG = "Das Gericht hat die Beteiligten angehört und die Akten gelesen. Die Klage ist fristgerecht und zulässig. "
_SCHLUSS = " Die unterlegene Partei trägt die Kosten des Verfahrens."

ANSWERS = {
    "letters.txt": "The prison authorities routinely intercepted and censored the correspondence of the detainee.",
    "dismissal.txt": "The employer terminated the contract of the employee on account of her pregnancy.",
    "flight.txt": "The air carrier owes the passengers compensation for the cancellation of their flight.",
    "customs.txt": "The importer declared the goods under the wrong tariff heading and owes further customs duties.",
    "miete.txt": "Der Vermieter hat die Kaution nach dem Auszug des Mieters aus der Wohnung nicht zurückgezahlt.",
    "hund.txt": "Der Hund des Nachbarn hat das Kind gebissen, und der Tierhalter haftet für die Verletzung.",
}
"""Each document's one sentence of substance."""
_GERMAN = ("miete.txt", "hund.txt")
TEXTS = {
    name: _EINGANG + answer + _SCHLUSS if name in _GERMAN else _OPENING + answer + _CLOSING
    for name, answer in ANSWERS.items()
}
