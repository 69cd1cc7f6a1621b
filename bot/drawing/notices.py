"""Moderation in words: a void's preview, the public notice, and the log."""

from collections.abc import Sequence
from functools import partial

from discord import Embed

from bot.drawing import ids
from bot.drawing.controls import Style, button, paging, panel
from bot.drawing.message import Message
from bot.drawing.text import PURPLE, Names, escape, lines, listing, signed
from bot.store.logbook import PAGE_SIZE, Act, Change, Entry

_TITLES = {
    Act.VOID: "Void in round {round}",
    Act.DISMISS: "Dispute of round {round} dismissed",
    Act.END: "Table ended",
    Act.KICK: "Player removed",
}
ANSWERS = {None: "open", Act.VOID: "upheld", Act.DISMISS: "dismissed"}


def ruling_embed(entry: Entry, names: Names) -> Embed:
    title = f"⚖️ {_TITLES[entry.act].format(round=entry.round)}"
    text = lines(summary(entry, names), quoted_reason(entry), *_effects(entry, names))
    return Embed(title=title, description=text, colour=PURPLE)


def preview_embed(entry: Entry, names: Names) -> Embed:
    text = lines(
        f"If you confirm, {_target(entry, names)} is void, and the table is told this:",
        quoted_reason(entry),
        *_effects(entry, names),
        "⚠️ You played in this round, and the log will say so."
        if entry.details.actor_played
        else None,
    )
    embed = Embed(title=f"Void round {entry.round}?", description=text, colour=PURPLE)
    return embed.set_footer(text="Nothing has changed yet. To cancel, dismiss this message.")


def log_message(entries: Sequence[Entry], names: Names, user: int | None, page: int) -> Message:
    shown = entries[:PAGE_SIZE]
    embed = Embed(title="Moderation log", colour=PURPLE).set_footer(text=f"Page {page + 1}")
    if not shown:
        embed.description = "Nothing here: no disputes, and no acts of moderators."
    for entry in shown:
        embed.add_field(name=f"#{entry.id} · {entry.act}", value=brief(entry, names), inline=False)
    # A dispute's card can be deleted or never arrive, so the log can answer it too.
    waiting = [entry.id for entry in shown if entry.act is Act.DISPUTE and not entry.answer]
    view = panel(
        [button(f"Void #{n}", ids.Uphold(n), Style.danger) for n in waiting],
        [button(f"Dismiss #{n}", ids.Dismiss(n)) for n in waiting],
        paging(
            ("◀ Newer", "Older ▶"),
            page,
            page + 1 + (len(entries) > PAGE_SIZE),
            partial(ids.LogPage, user or 0),
        ),
    )
    return Message(embeds=[embed], view=view)


def brief(entry: Entry, names: Names, room: int = 1024) -> str:
    text = lines(f"<t:{entry.at:.0f}:f> {summary(entry, names)}", quoted_reason(entry))
    return text if len(text) <= room else f"{text[: room - 1].rstrip(chr(92))}…"


def summary(entry: Entry, names: Names) -> str:
    actor = names.bold(entry.actor) + (" (who played in it)" if entry.details.actor_played else "")
    subject = names.bold(entry.subject or 0)
    match entry.act:
        case Act.DISPUTE:
            return f"{actor} disputed round {entry.round} ({ANSWERS[entry.answer]})."
        case Act.DISMISS:
            return f"{actor} dismissed {subject}'s dispute: round {entry.round} stands."
        case Act.VOID:
            return f"{actor} voided {_target(entry, names)}."
        case Act.END:
            return f"{actor} ended the game, and any bets in play went back."
        case Act.KICK:
            return f"{actor} removed {subject} from the game."
        case Act.ADJUST:
            return (
                f"{actor} adjusted {subject}'s purse by {signed(entry.details.changes[0].purse)}."
            )
        case Act.NEW_SEASON:
            return f"{actor} began a new season."


def _target(entry: Entry, names: Names) -> str:
    whose = f"{names.bold(entry.subject)}'s bet in " if entry.subject else ""
    return f"{whose}round {entry.round}"


def quoted_reason(entry: Entry) -> str | None:
    return f"“{escape(entry.reason)}”" if entry.reason else None


def _effects(entry: Entry, names: Names) -> list[str]:
    if entry.act is not Act.VOID:
        return []
    details = entry.details
    effects = [_change(change, names) for change in details.changes]
    if details.calls_off:
        effects.append("No other bet stands, so the round is called off and the box passes.")
    elif details.in_play and entry.subject:
        effects.append("The bet goes back, and the round goes on without it.")
    elif details.in_play:
        effects.append("Bets go back, and the same caster starts a new round.")
    if details.also_voided:
        effects.append(
            f"The stacks no longer cover round {details.also_voided}, which is in play, so that "
            "is voided too and its bets go back."
        )
    if details.ends_game:
        effects.append("**This ends the game.**")
    if details.new_winners:
        effects.append(f"That game is now won by {names.bold(*details.new_winners)}.")
    if details.disputers:
        effects.append(f"This upholds the dispute of {names.bold(*details.disputers)}.")
    return effects


def _change(change: Change, names: Names) -> str:
    moved = {"stack": change.stack, "purse": change.purse}
    parts = listing([f"{where} **{signed(amount)}**" for where, amount in moved.items() if amount])
    debt = f", leaving a debt of {change.debt:,}" if change.debt else ""
    return f"{names(change.player)}: {parts or 'no change'}{debt}"
