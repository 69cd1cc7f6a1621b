"""A round's record, for anyone to read and check, and the card that puts it before moderators."""

from functools import partial
from itertools import groupby
from math import ceil

from discord import Embed

from bot.drawing import ids
from bot.drawing.controls import Style, button, paging, panel
from bot.drawing.message import Message
from bot.drawing.moderation.notices import answer_to, brief, close_as_upheld, summary, title
from bot.drawing.table.news import sum_of
from bot.drawing.table.side_bets import number_backed
from bot.drawing.text import GREY, PURPLE, Names, lines, timestamp
from bot.game.dice import seal_of
from bot.game.judge import Outcome
from bot.game.round.side_betting import side_gain
from bot.game.round.throwing import parties
from bot.game.table.state import NOBODY, Bet, PlayerId, SideBet, Throw
from bot.i18n.language import Language, phrase
from bot.manager.moderation.disputes import RoundHistory
from bot.store.moderation.modlog import Entry
from bot.store.table.rounds import RoundRecord

THROWS_PER_PAGE = 20
SIDE_BETS_PER_PAGE = 8
_ENTRIES_SHOWN = 3

_OUTCOMES = {
    None: phrase("{caster} has the dice, and the round is in play."),
    Outcome.OFF: phrase("{caster} had the dice. The round was called off, and nothing was paid."),
    Outcome.NICK: phrase("{caster} won at once with {first} (a nick)."),
    Outcome.OUT: phrase("{caster} lost at once with {first} (threw out)."),
    Outcome.CHANCE: phrase("{caster} won: {first} came again before {main} (made the chance)."),
    Outcome.MAIN: phrase("{caster} lost: {main} came before another {first} (threw the main)."),
}
_NICKS = {
    "classic": phrase("The main was **{main}**, with classic nicks."),
    "eleven": phrase("The main was **{main}**, with eleven nicks."),
}
_WHY_IT_IS_FAIR = phrase(
    "The throws follow from a secret that was sealed before anyone bet, so I could not change it. "
    "With a little code, anyone can check that:"
)
_HOW_TO_CHECK = phrase(
    "The seal is the SHA-256 of the secret's bytes. Throw `n` is HMAC-SHA256 of the text `n:salt`, "
    "keyed by those bytes: skip bytes of 252 and above, and the first two left, each "
    "`byte % 6 + 1`, are the dice. `hazard verify` checks a whole export."
)


def record_message(
    history: RoundHistory, page: int, lang: Language, reader: PlayerId, *, moderates: bool
) -> Message:
    say, names, pages = lang.say, Names(history.people, lang), _pages(history)
    page = min(page, pages - 1)
    embed = _record_embed(history, page, names, reader)
    for entry in history.entries[-_ENTRIES_SHOWN:]:
        text = brief(entry, names, confide=moderates or entry.confidant == reader, room=750)
        embed.add_field(name=title(entry, lang), value=text, inline=False)
    if len(history.entries) > _ENTRIES_SHOWN:
        embed.set_footer(text=say("Moderators have earlier disputes and voids in their log."))
    how = lines(say(_WHY_IT_IS_FAIR), say(_HOW_TO_CHECK))
    embed.add_field(name=say("How to check it"), value=how, inline=False)
    labels = say("◀ Earlier throws"), say("Later throws ▶")
    if len(history.record.round.side_bets) > SIDE_BETS_PER_PAGE:
        labels = say("◀ Previous"), say("Next ▶")
    row = paging(labels, page, pages, partial(ids.RoundPage, history.record.round.number))
    return Message(_place(history.record, lang), [embed], panel(row))


def dispute_card(
    dispute: Entry, history: RoundHistory, lang: Language, *, confide: bool
) -> Message:
    """Draw a dispute's card. Only a private copy may `confide` its author, words and answer."""
    say, names = lang.say, Names(history.people, lang)
    text = brief(dispute, names, confide=True, room=2000) if confide else summary(dispute, names)
    if confide:
        rulings = (entry for entry in history.entries if entry.id == dispute.answered_by)
        text = "\n\n".join((text, *(answer_to(dispute, ruling, names) for ruling in rulings)))
    complaint = Embed(title=f"⚖️ {title(dispute, lang)}", description=text, colour=PURPLE)
    row = [] if confide else [button(say("Read it"), ids.ReadDispute(dispute.id))]
    if not dispute.answer:
        row += [
            button(say("Void"), ids.Uphold(dispute.id), Style.danger),
            button(say("Dismiss"), ids.Dismiss(dispute.id)),
            button(say("Dismiss with a reason"), ids.AskWhy(dispute.id)),
        ]
        if history.record.has_void_bet:
            row.append(close_as_upheld(dispute, lang))
    # The complaint comes last, since a phone shows the foot of a message.
    embeds = [_record_embed(history, 0, names, dispute.actor if confide else NOBODY), complaint]
    return Message(_place(history.record, lang), embeds, panel(row))


def round_in_brief(record: RoundRecord, names: Names) -> str:
    """Say enough of a round to tell it from any other: where, when, the caster and the throw."""
    round_ = record.round
    where = f"`#{round_.number}` · {_place(record, names.lang)}"
    return lines(where, _result(record, names)[0], *(f"🎲 {sum_of(t)}" for t in round_.throws[-1:]))


def _place(record: RoundRecord, lang: Language) -> str:
    channel = f"<#{record.channel}>"
    if record.at is None:
        return lang.say("In play in {channel}", channel=channel)
    return lang.say("Played in {channel}, {when}", channel=channel, when=timestamp(record.at, "f"))


def _pages(history: RoundHistory) -> int:
    round_ = history.record.round
    return max(
        1,
        ceil(len(round_.throws) / THROWS_PER_PAGE),
        ceil(len(round_.side_bets) / SIDE_BETS_PER_PAGE),
    )


def _record_embed(history: RoundHistory, page: int, names: Names, first: PlayerId) -> Embed:
    record, round_, lang = history.record, history.record.round, names.lang
    rows = _result(record, names)
    if round_.throws:
        heading = lang.plural("**{n} throw**", "**{n} throws**", len(round_.throws))
        rows += ["", heading]
        if (pages := _pages(history)) > 1:
            rows.append(lang.say("Page {page} of {pages}", page=page + 1, pages=pages))
        rows += _throws(round_.throws, page, lang)
    if round_.bets:
        rows += ["", lang.say("**Bets**"), *(_payment(bet, record, names) for bet in round_.bets)]
    # A rail can run to pages, so the bet that the reader has come about is at the top.
    side_bets = sorted(round_.side_bets, key=lambda bet: (bet.player != first, bet.rail))
    if shown := side_bets[page * SIDE_BETS_PER_PAGE :][:SIDE_BETS_PER_PAGE]:
        rows += ["", lang.plural("**{n} side bet**", "**{n} side bets**", len(side_bets))]
        rows += (_side_bet(bet, record, names) for bet in shown)
    heading = lang.say("Round {round}", round=str(round_.number))
    embed = Embed(title=heading, description=lines(*rows), colour=GREY)
    secret = f"`{record.secret}`" if record.secret else lang.say("Shown when the round is over.")
    embed.add_field(name=lang.say("Seal"), value=f"`{seal_of(round_.secret)}`", inline=False)
    return embed.add_field(name=lang.say("Secret"), value=secret, inline=False)


def _result(record: RoundRecord, names: Names) -> list[str]:
    round_, say = record.round, names.lang.say
    caster = names.bold(round_.caster)
    rows = [
        say(_OUTCOMES[record.outcome], caster=caster, first=round_.first_total, main=round_.main)
    ]
    if record.is_void and record.outcome is not Outcome.OFF:
        rows.append(say("**Void.** Nobody won or lost by it."))
    if round_.main:
        rows.append(say(_NICKS[record.nicks], main=round_.main))
    return rows


def _throws(throws: tuple[Throw, ...], page: int, lang: Language) -> list[str]:
    first = page * THROWS_PER_PAGE
    numbered = enumerate(throws[first : first + THROWS_PER_PAGE], first + 1)
    rows = []
    for salt, run in groupby(numbered, key=lambda pair: pair[1].salt):
        rows.append(lang.say("Salt `{salt}`", salt=str(salt)))
        for n, throw in run:
            dice = f"`{n:>2}` {throw.dice[0]} + {throw.dice[1]} = **{throw.total}**"
            rows.append(lang.say("{dice} for the main", dice=dice) if throw.for_main else dice)
    return rows


def _payment(bet: Bet, record: RoundRecord, names: Names) -> str:
    say = partial(names.lang.say, amount=bet.amount)
    if bet.void:
        return say("{player} bet {amount} (void)", player=names(bet.player))
    if record.outcome is None or record.outcome is Outcome.OFF:
        return say("{player} bet {amount}", player=names(bet.player))
    loser, winner = map(names, parties(record.round, record.outcome, bet.player))
    return say("{loser} pays {winner} **{amount}**", loser=loser, winner=winner)


def _side_bet(bet: SideBet, record: RoundRecord, names: Names) -> str:
    if bet.void:
        words = phrase("{player} put {n} on {number} (void)")
    elif record.outcome is None or record.outcome is Outcome.OFF:
        words = phrase("{player} put {n} on {number}, to win {wins}")
    elif side_gain(bet, record.outcome) > 0:
        words = phrase("{player} put {n} on {number}, and won **{wins}**")
    else:
        words = phrase("{player} put **{n}** on {number}, and lost it")
    say, player = names.lang.say, names(bet.player)
    return say(
        words,
        player=say("{player} (rail)", player=player) if bet.rail else player,
        n=bet.amount,
        number=number_backed(record.round, bet.on),
        wins=bet.wins,
    )
