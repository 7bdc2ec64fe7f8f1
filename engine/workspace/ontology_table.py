"""The stored versions of the ontology. The version None stands for the empty ontology."""

import hashlib

from engine.errors import LexmapError
from engine.ontology.concepts import Ontology
from engine.workspace.database import Database


class OntologyTable:
    def __init__(self, database: Database) -> None:
        self._database = database

    def load(self, version: int | None) -> Ontology:
        if version is None:
            return Ontology()
        if (content := self._database.value("SELECT content FROM ontologies WHERE version = ?", version)) is None:
            raise LexmapError(f"There is no version {version} of the ontology. Choose one that a run has used.")
        return Ontology.from_json(content)

    def store(self, ontology: Ontology) -> int | None:
        """Returns the ontology's version, which is a new one unless an equal ontology is stored already."""
        if not ontology.concepts and not ontology.part_weights:
            return None
        content = ontology.to_json()
        name = hashlib.sha256(content.encode()).hexdigest()
        with self._database.transaction():
            known = self._database.value("SELECT version FROM ontologies WHERE digest = ?", name)
            return known or self._database.write(
                "INSERT INTO ontologies (digest, content) VALUES (?, ?)", name, content
            )
