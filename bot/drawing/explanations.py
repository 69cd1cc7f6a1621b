"""Why not, and what to do next. These are always shown in private."""

from bot.drawing.text import escape
from bot.game.refusals import Refused
from bot.i18n.amounts import LONGEST, Flaw
from bot.i18n.language import Language

_LABELS = ("round", "channel", "due")  # facts that are not amounts, and so are never grouped


def explain(refused: Refused, lang: Language) -> str:
    facts = {name: str(n) if name in _LABELS else n for name, n in refused.facts.items()}
    return lang.say(refused.why.value, digits=str(facts.get("limit")), **facts)


def explain_amount(typed: str, flaw: Flaw, limit: int, lang: Language) -> str:
    wrong = lang.say(flaw.value, typed=escape(typed[:LONGEST]), longest=LONGEST)
    advice = lang.say(
        "You can bet up to **{limit}**: try `{digits}`, `min` or `max`.",
        limit=limit,
        digits=str(limit),
    )
    return f"{wrong} {advice}"
