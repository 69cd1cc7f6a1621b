"""Reading a `.po` file that its owner may have edited. What is damaged is left in English."""

import logging
import re
import sys
from collections.abc import Callable, Mapping, Sequence
from gettext import NullTranslations, c2py
from pathlib import Path
from string import Formatter

from babel.messages import Message, pofile

log = logging.getLogger(__name__)

_LONGEST_LABEL = 45  # a form's title, which is the shortest of Discord's limits
_NOT_A_LABEL = re.compile(r".{31}|[.!:*,\n]|\{(?!id|round|limit|n)")
_NOTED_LIMIT = re.compile(r"(\d+) characters at most")
_PLACEHOLDER = re.compile(r"\{\w+\}")


class _Translations(NullTranslations):
    """As gettext's own, which would first need the catalogue sorted, compiled and parsed again."""

    def __init__(
        self, entries: Mapping[str, str | Sequence[str]], form_for: Callable[[int], int]
    ) -> None:
        super().__init__()
        self._entries, self._form_for = entries, form_for

    def gettext(self, message: str) -> str:
        found = self._entries.get(message, "")
        return (found or message) if isinstance(found, str) else self.ngettext(message, message, 1)

    def ngettext(self, msgid1: str, msgid2: str, n: int) -> str:
        found, form = forms(self._entries.get(msgid1)), self._form_for(n)
        return (form < len(found) and found[form]) or super().ngettext(msgid1, msgid2, n)


def read_translations(path: Path) -> NullTranslations:
    """Return what is sound in a catalogue, and log what is not."""
    try:
        return _read(path)
    except UnicodeDecodeError as error:
        line = error.object.count(b"\n", 0, error.start) + 1
        fault = f"line {line} is not UTF-8. Save the file as UTF-8"
    except pofile.PoFileError as error:
        fault = f"line {error.lineno + 1} is not a part of any entry: {error.line!r}"
    except (OSError, ValueError, LookupError) as error:
        fault = f"it cannot be read ({error})"
    log.warning("English is used in place of %s: %s.", path, fault)
    return NullTranslations()


def forms(text: str | Sequence[str] | None) -> list[str]:
    """Return the singular and the plurals of an entry's English or its translation."""
    return [text or ""] if text is None or isinstance(text, str) else list(text)


def _read(path: Path) -> _Translations:
    catalogue = pofile.read_po(path.read_text("utf-8-sig").split("\n"), abort_invalid=True)
    sound = {}
    for entry in catalogue:
        if not entry.id or entry.fuzzy or entry.context:
            continue
        english = forms(entry.id)[0]
        if fault := _fault(entry):
            log.warning("English is used for %r, at %s:%s: %s.", english, path, entry.lineno, fault)
        else:
            sound[sys.intern(english)] = entry.string or ""  # the languages share their keys
    return _Translations(sound, c2py(catalogue.plural_expr))


def _fault(entry: Message) -> str | None:
    wanted = {name for english in forms(entry.id) for name in _placeholders(english)}
    optional = {"{n}"} if entry.pluralizable else set()  # "one round" needs no figure
    for text in filter(None, forms(entry.string)):
        try:
            found = _placeholders(text)
        except ValueError:
            return "a { or } has no partner"
        if found | optional != wanted | optional:
            listed = " ".join(sorted(wanted)) or "none"
            return f"its placeholders must be those of the English: {listed}"
        if not text.strip():
            return "it is blank"
        if (most := _limit(entry)) and len(_PLACEHOLDER.sub("1,000,000", text)) > most:
            return f"Discord allows it only {most} characters"
    return None


def _placeholders(text: str) -> set[str]:
    return {
        f"{{{name}{conversion or ''}{spec}}}"
        for _, name, spec, conversion in Formatter().parse(text)
        if name is not None
    }


def _limit(entry: Message) -> int | None:
    """Return the limit that the entry's comment gives, or a label's if it looks like one."""
    if noted := _NOTED_LIMIT.search(" ".join(entry.auto_comments)):
        return int(noted[1])
    return None if _NOT_A_LABEL.search(forms(entry.id)[0]) else _LONGEST_LABEL
