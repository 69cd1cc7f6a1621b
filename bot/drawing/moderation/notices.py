"""Moderation in words: a void's preview, the public notice, and the log.

Who disputed a round, what they said and what they were answered are confidential: only what is
drawn for moderators, or for the author, may show them.
"""

from collections.abc import Callable, Sequence
from functools import partial

from discord import Embed

from bot.drawing import ids
from bot.drawing.controls import Control, Style, button, paging, panel
from bot.drawing.message import Message
from bot.drawing.moderation.consequences import consequence_lines
from bot.drawing.moderation.settings import setting_text
from bot.drawing.text import PURPLE, Names, escape, lines, timestamp
from bot.i18n.catalogues import language
from bot.i18n.language import Language, phrase
from bot.manager.moderation.disputes import AnswerContext
from bot.store.moderation.modlog import PAGE_SIZE, Act, Change, Entry, NewTime, Verdict

_MOST_AMOUNTS = 9  # a full table and the bank; a rail can be of any size

_TITLES = {
    Act.DISPUTE: phrase("Dispute of round {round}"),
    Act.DISMISS: phrase("Dispute of round {round} dismissed"),
    Act.UPHOLD: phrase("Dispute of round {round} upheld"),
    Act.CLOSE: phrase("Dispute of round {round} closed"),
    Act.VOID: phrase("Void in round {round}"),
    Act.END: phrase("Table ended"),
    Act.KICK: phrase("Player removed"),
    Act.BAN: phrase("Player banned"),
    Act.LIFT_BAN: phrase("Ban lifted"),
    Act.ADJUST: phrase("Purse adjusted"),
    Act.SETTINGS: phrase("Settings changed"),
    Act.NEW_SEASON: phrase("New season"),
    Act.BEGIN_NIGHT: phrase("Night begun"),
    Act.MOVE_NIGHT: phrase("Night moved"),
    Act.CANCEL_NIGHT: phrase("Night cancelled"),
}
_VERDICTS = {
    Verdict.OPEN: phrase("Dispute #{id} of round {round} is open."),
    Verdict.UPHELD: phrase("Dispute #{id} of round {round} was upheld."),
    Verdict.DISMISSED: phrase("Dispute #{id} of round {round} was dismissed."),
    Verdict.MOOT: phrase(
        "Dispute #{id} of round {round} was closed, as that round is already void."
    ),
}
_TO_AUTHOR = {
    Verdict.UPHELD: phrase("Your Hazard dispute of round {round} was upheld."),
    Verdict.DISMISSED: phrase("Your Hazard dispute of round {round} was dismissed."),
    Verdict.MOOT: phrase(
        "Your Hazard dispute of round {round} is closed: that round is void, and nobody won or "
        "lost by it."
    ),
}


def ruling_embed(entry: Entry, names: Names) -> Embed:
    text = lines(summary(entry, names), _reason(entry, names.lang), *_effects(entry, names))
    return Embed(title=f"⚖️ {title(entry, names.lang)}", description=text, colour=PURPLE)


def corrected_line(link: str | None, lang: Language) -> str:
    """Say this in place of a result that no longer holds."""
    see = lang.say("[See the new result]({link})", link=link) if link else None
    return lines(lang.say("⚖️ A void has corrected this result."), see)


def preview_embed(entry: Entry, about: str, names: Names) -> Embed:
    """Draw what a void would do, under a few lines `about` its round."""
    say = partial(names.lang.say, round=str(entry.round))
    if entry.subject:
        heading = say("Void one bet in round {round}?")
        what = say(
            "If you confirm, {player}'s bet in round {round} is void, and the table is told this:",
            player=names.bold(entry.subject),
        )
    else:
        heading = say("Void round {round}?")
        what = say("If you confirm, round {round} is void, and the table is told this:")
    warning = say("⚠️ You played in this round, and the log will say so.")
    text = lines(
        about,
        "",
        what,
        _reason(entry, names.lang),
        *_effects(entry, names),
        _upholds(entry, names.lang),
        warning if entry.details.actor_played else None,
    )
    embed = Embed(title=heading, description=text, colour=PURPLE)
    return embed.set_footer(text=say("Nothing has changed yet. To cancel, dismiss this message."))


def log_message(entries: Sequence[Entry], names: Names, user: int | None, page: int) -> Message:
    say, shown = names.lang.say, entries[:PAGE_SIZE]
    embed = Embed(title=say("Moderation log"), colour=PURPLE)
    embed.set_footer(text=say("Page {page}", page=page + 1))
    if not shown:
        embed.description = say("Nothing here: no disputes, and no acts of moderators.")
    for entry in shown:
        heading = f"#{entry.id} · {title(entry, names.lang)}"
        embed.add_field(name=heading, value=brief(entry, names, confide=True), inline=False)
    # A dispute's card can be deleted or never arrive, so the log can answer it too.
    waiting = [entry.id for entry in shown if entry.verdict is Verdict.OPEN]
    view = panel(
        [button(say("Void #{id}", id=str(n)), ids.Uphold(n), Style.danger) for n in waiting],
        [button(say("Dismiss #{id}", id=str(n)), ids.Dismiss(n)) for n in waiting],
        [button(say("Dismiss #{id} with a reason", id=str(n)), ids.AskWhy(n)) for n in waiting],
        paging(
            (say("◀ Newer"), say("Older ▶")),
            page,
            page + 1 + (len(entries) > PAGE_SIZE),
            partial(ids.LogPage, user or 0),
        ),
    )
    return Message(embeds=[embed], view=view)


def close_as_upheld(dispute: Entry, lang: Language) -> Control:
    label = lang.say("Close #{id} as upheld", id=str(dispute.id))
    return button(label, ids.CloseAsUpheld(dispute.id), Style.success)


def word_to_author(answer: AnswerContext, *, again: bool) -> Message:
    """Tell a dispute's author its answer; `again` if a void overtakes an earlier one."""
    dispute, names = answer.dispute, Names(answer.people, language(answer.language))
    assert dispute.verdict is not None
    lead = (
        phrase("There is news of round {round} of Hazard, which you disputed.")
        if again
        else _TO_AUTHOR[dispute.verdict]
    )
    lead = names.lang.say(lead, round=str(dispute.round))
    return Message(lines(lead, answer_to(dispute, answer.ruling, names)))


def answer_to(dispute: Entry, ruling: Entry, names: Names) -> str:
    """Say what a moderator did about a dispute and why, in words for its author."""
    reason = _reason(ruling, names.lang, confide=ruling.confidant == dispute.actor)
    return lines(summary(ruling, names), reason)


def title(entry: Entry, lang: Language) -> str:
    return lang.say(_TITLES[entry.act], round=str(entry.round))


def brief(entry: Entry, names: Names, *, confide: bool, room: int = 1024) -> str:
    text = lines(
        timestamp(entry.at, "f") + (f" · <#{entry.channel}>" if entry.channel else ""),
        summary(entry, names),
        _author(entry, names) if confide else None,
        *_amounts(entry, names),
        _reason(entry, names.lang, confide=confide),
        *consequence_lines(entry.details, names),
    )
    return text if len(text) <= room else f"{text[: room - 1].rstrip(chr(92))}…"


def summary(entry: Entry, names: Names) -> str:
    """Sum up a log entry, in words that anyone may read."""
    changes = entry.details.changes
    say = partial(
        names.lang.say,
        actor=names.bold(entry.actor),
        player=names.bold(entry.subject or 0),
        round=str(entry.round),
        id=str(entry.id),
        night=entry.details.night,
        until=timestamp(entry.details.until or 0, "f"),
        amount=names.lang.signed(changes[0].purse if changes else 0),
    )
    if new_time := entry.details.new_time:
        return _move(new_time, say)
    played = say("{actor} played in that round.") if entry.details.actor_played else None
    return lines(say(_deed(entry)), played if entry.round else None)


def _move(new: NewTime, say: Callable[..., str]) -> str:
    time = timestamp(new.when, "f")
    later = phrase("Later weeks moved too.") if new.series else phrase("Later weeks did not move.")
    return lines(
        say(
            "{actor} moved night {night} from {was} to {time}.",
            was=timestamp(new.was, "f"),
            time=time,
        )
        if new.was and new.was != new.when
        else say("{actor} set night {night} for {time}.", time=time),
        None if new.series is None else say(later),
    )


def _deed(entry: Entry) -> str:
    details = entry.details
    match entry.act:
        case Act.DISPUTE:
            return _VERDICTS[entry.verdict or Verdict.OPEN]
        case Act.DISMISS if details.in_play:
            return phrase("{actor} dismissed a dispute, and round {round} goes on.")
        case Act.DISMISS if details.partly_void:
            return phrase("{actor} dismissed a dispute: what is not void of round {round} stands.")
        case Act.DISMISS:
            return phrase("{actor} dismissed a dispute: round {round} stands.")
        case Act.UPHOLD:
            return phrase("{actor} upheld a dispute. Part of round {round} is void, and no more.")
        case Act.CLOSE:
            return phrase("{actor} closed a dispute, as round {round} is already void.")
        case Act.VOID if entry.subject:
            return phrase("{actor} voided {player}'s bet in round {round}.")
        case Act.VOID:
            return phrase("{actor} voided round {round}.")
        case Act.END:
            return phrase("{actor} ended the game, and any bets in play went back.")
        case Act.KICK if details.in_play:
            return phrase("{actor} removed {player}, who leaves after this round.")
        case Act.KICK if details.night:
            return phrase("{actor} removed {player} from night {night}.")
        case Act.KICK:
            return phrase("{actor} removed {player} from the game.")
        case Act.BAN if entry.subject:
            return phrase("{actor} banned {player} until {until}.")
        case Act.BAN:
            return phrase("{actor} banned someone who has no record here, until {until}.")
        case Act.LIFT_BAN if entry.subject:
            return phrase("{actor} lifted the ban on {player}.")
        case Act.LIFT_BAN:
            return phrase("{actor} lifted the ban on someone who has no record here.")
        case Act.ADJUST:
            return phrase("{actor} adjusted {player}'s purse by {amount}.")
        case Act.SETTINGS:
            return phrase("{actor} changed the settings.")
        case Act.NEW_SEASON if not entry.actor:
            return phrase("The season ended with the month.")
        case Act.NEW_SEASON:
            return phrase("{actor} began a new season.")
        case Act.BEGIN_NIGHT:
            return phrase("{actor} began night {night}.")
        case Act.MOVE_NIGHT:
            return phrase("{actor} moved night {night}.")
        case Act.CANCEL_NIGHT:
            return phrase("{actor} cancelled night {night}.")


def _author(entry: Entry, names: Names) -> str | None:
    if entry.confidant is None:
        return None
    return names.lang.say("Raised by {player}.", player=names.bold(entry.confidant))


def _reason(entry: Entry, lang: Language, *, confide: bool = False) -> str | None:
    if not entry.reason or (entry.is_confidential and not confide):
        return None
    return lang.say("“{words}”", words=escape(entry.reason))


def _amounts(entry: Entry, names: Names) -> list[str]:
    lang, details = names.lang, entry.details
    rows = [_change(change, names) for change in details.changes if entry.act is Act.VOID]
    rows += (
        lang.say("{player}: a bet of **{n}** goes back", player=names(bet.player), n=bet.amount)
        for bet in details.returned
    )
    rows += (
        lang.say("{player}: a side bet of **{n}** goes back", player=names(b.player), n=b.amount)
        for b in sorted(details.returned_aside, key=lambda bet: bet.rail)
    )
    if (more := len(rows) - _MOST_AMOUNTS) > 1:
        rows[_MOST_AMOUNTS:] = [
            lang.plural(
                "…and {n} more; see `/hazard round {round}`.",
                "…and {n} more; see `/hazard round {round}`.",
                more,
                round=str(entry.round),
            )
        ]
    for name, values in details.settings.items():
        old, new = (setting_text(name, value, lang) for value in values)
        rows.append(f"`{name}` {old} → {new}")
    return rows


def _effects(entry: Entry, names: Names) -> list[str]:
    if entry.act is not Act.VOID:
        return []
    lang, details = names.lang, entry.details
    effects = _amounts(entry, names)
    if details.both_bets:
        effects.append(lang.say("Their side bet is void too."))
    if details.calls_off:
        effects.append(
            lang.say("No other bet stands, so the round is called off and the dice pass.")
        )
    elif details.in_play and entry.subject:
        effects.append(lang.say("The round goes on without that bet."))
    elif details.in_play:
        effects.append(lang.say("The same player starts a new round."))
    if details.also_voided:
        effects.append(
            lang.say(
                "The stacks no longer cover round {round}, which is in play, so that is voided "
                "too and its bets go back.",
                round=str(details.also_voided),
            )
        )
    if details.ends_game:
        effects.append(lang.say("**This ends the game.**"))
    return [*effects, *consequence_lines(details, names)]


def _upholds(entry: Entry, lang: Language) -> str | None:
    """For the moderator alone: beside one player's bet, it would say who had complained."""
    if disputes := len(entry.details.disputers):
        return lang.plural("This upholds {n} dispute.", "This upholds {n} disputes.", disputes)
    return None


def _change(change: Change, names: Names) -> str:
    lang = names.lang
    say = partial(
        lang.say,
        player=names(change.player),
        stack=lang.signed(change.stack),
        purse=lang.signed(change.purse),
        debt=change.debt,
    )
    if change.stack and change.purse:
        moved = phrase("{player}: stack **{stack}** and purse **{purse}**")
    elif change.stack:
        moved = phrase("{player}: stack **{stack}**")
    elif change.purse:
        moved = phrase("{player}: purse **{purse}**")
    else:
        moved = phrase("{player}: no change")
    return lines(
        say(moved), say("{player} is left with a debt of {debt}.") if change.debt else None
    )
