"""Taking out of typed text the differences that people do not mean."""

import unicodedata


def folded(typed: str) -> str:
    """Return the text in lower case and ASCII digits, with no accents and single spaces."""
    letters = unicodedata.normalize("NFKD", typed).casefold()
    # Mn is an accent. Cf cannot be seen, and keyboards for right-to-left scripts add it.
    seen = (char for char in letters if unicodedata.category(char) not in ("Mn", "Cf"))
    return " ".join("".join(str(unicodedata.decimal(char, char)) for char in seen).split())
