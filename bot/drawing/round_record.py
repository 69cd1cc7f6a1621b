"""A round's record, for anyone to read and check, and the card that puts it before moderators."""

from functools import partial
from itertools import groupby

from discord import Embed

from bot.drawing import ids
from bot.drawing.controls import Style, button, paging, panel
from bot.drawing.language import ENGLISH
from bot.drawing.message import Message
from bot.drawing.notices import ANSWERS, brief, quoted_reason, summary
from bot.drawing.text import GREY, PURPLE, Names, count, lines
from bot.game.dice import seal_of
from bot.game.judge import Outcome
from bot.game.table import Round, Throw
from bot.game.throwing import parties
from bot.moderation.disputes import Story
from bot.store.logbook import Entry

THROWS_PER_PAGE = 20
_ENTRIES_SHOWN = 3
OUTCOMES = {
    Outcome.NICK: "nicked it",
    Outcome.CHANCE: "made the chance",
    Outcome.OUT: "threw out",
    Outcome.MAIN: "threw the main",
}

_HOW_TO_CHECK = (
    "The seal is the SHA-256 of the secret's bytes. Throw `n` is HMAC-SHA256 of the text `n:salt`, "
    "keyed by those bytes: skip bytes of 252 and above, and the first two left, each "
    "`byte % 6 + 1`, are the dice. `hazard verify` checks a whole export."
)


def record_message(story: Story, page: int) -> Message:
    record, names = story.record, Names(story.people, ENGLISH)
    number, pages = record.round.number, _pages(story)
    page = min(page, pages - 1)
    embed = _record_embed(story, page)
    for entry in story.entries[-_ENTRIES_SHOWN:]:
        embed.add_field(name=entry.act.capitalize(), value=brief(entry, names, 750), inline=False)
    if len(story.entries) > _ENTRIES_SHOWN:
        embed.set_footer(text="Earlier disputes and voids are in /hazard-mod log.")
    embed.add_field(name="How to check it", value=_HOW_TO_CHECK, inline=False)
    row = paging(
        ("◀ Earlier throws", "Later throws ▶"), page, pages, partial(ids.RoundPage, number)
    )
    return Message(_place(story), [embed], panel(row))


def dispute_card(dispute: Entry, story: Story) -> Message:
    """With Void and Dismiss while the dispute is open."""
    text = lines(summary(dispute, Names(story.people, ENGLISH)), quoted_reason(dispute))
    title = f"⚖️ Dispute #{dispute.id}: {ANSWERS[dispute.answer]}"
    # The complaint comes last, since a phone shows the foot of a message.
    embeds = [_record_embed(story, 0), Embed(title=title, description=text, colour=PURPLE)]
    if dispute.answer:
        return Message(_place(story), embeds)
    void = button("Void", ids.Uphold(dispute.id), Style.danger)
    return Message(_place(story), embeds, panel([void, button("Dismiss", ids.Dismiss(dispute.id))]))


def _place(story: Story) -> str:
    record = story.record
    return f"Played in <#{record.channel}>" + (f", <t:{record.at:.0f}:f>" if record.at else "")


def _pages(story: Story) -> int:
    return max(1, -(-len(story.record.round.throws) // THROWS_PER_PAGE))


def _record_embed(story: Story, page: int) -> Embed:
    record, round_, names = story.record, story.record.round, Names(story.people, ENGLISH)
    caster = names.bold(round_.caster)
    if record.outcome is None:
        how = f"{caster} has the box, and the round is in play."
    elif record.outcome is Outcome.OFF:
        how = f"{caster} had the box. It was called off, and nothing was paid."
    else:
        how = f"{caster} {OUTCOMES[record.outcome]}.{'' if record.paid else ' **Void.**'}"
    main = f"Main **{round_.main}**, {record.nicks} nicks" if round_.main else "No main"
    text = f"{main}. {how}"
    embed = Embed(title=f"Round {round_.number}", description=text, colour=GREY)
    if round_.throws:
        heading = count(len(round_.throws), "throw")
        heading += f" (page {page + 1} of {_pages(story)})" if _pages(story) > 1 else ""
        embed.description = lines(text, "", f"**{heading}**", *_throws(round_.throws, page))
    if round_.bets:
        bets = lines(*payments(round_, record.outcome, names))
        embed.description = lines(embed.description, "", "**Bets**", bets)
    secret = f"`{record.secret}`" if record.secret else "Shown when the round is over."
    embed.add_field(name="Seal", value=f"`{seal_of(round_.secret)}`", inline=False)
    return embed.add_field(name="Secret", value=secret, inline=False)


def _throws(throws: tuple[Throw, ...], page: int) -> list[str]:
    first = page * THROWS_PER_PAGE
    numbered = enumerate(throws[first : first + THROWS_PER_PAGE], first + 1)
    rows = []
    for salt, run in groupby(numbered, key=lambda pair: pair[1].salt):
        rows.append(f"Salt `{salt}`")
        rows += [
            f"`{n:>2}` {t.dice[0]} + {t.dice[1]} = **{t.total}**{' for the main' * t.for_main}"
            for n, t in run
        ]
    return rows


def payments(round_: Round, outcome: Outcome | None, names: Names) -> list[str]:
    rows = []
    for bet in round_.bets:
        if outcome in (None, Outcome.OFF) or bet.void:
            rows.append(f"{names(bet.player)} bet {bet.amount:,}{' (void)' if bet.void else ''}")
        elif outcome:
            loser, winner = parties(round_, outcome, bet.player)
            rows.append(f"{names(loser)} pays {names(winner)} **{bet.amount:,}**")
    return rows
