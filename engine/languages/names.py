"""What languages are called."""


def language_name(code: str) -> str:
    """Such as "German" for "de"."""
    from babel import Locale

    return str(Locale("en").languages.get(code, code)) or "Unknown language"
