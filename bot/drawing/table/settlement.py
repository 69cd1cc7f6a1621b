"""What a round's message says once the round is over: who won and lost what, and why."""

from collections.abc import Iterable, Iterator, Sequence

from discord import Embed

from bot.drawing.dice import Faces, throws_text
from bot.drawing.table.news import aftermath, round_title, seal_text
from bot.drawing.table.side_bets import RAIL_NAMED, of_rail
from bot.drawing.text import GREY, Names, lines
from bot.game.events import Cause, RoundClosed, Thrown
from bot.game.judge import Outcome
from bot.game.round.throwing import all_gains, who_played
from bot.game.table.state import MAX_SEATS, PlayerId, Round, Table
from bot.i18n.language import phrase
from bot.models.news import News

_CASTER = "🎲\xa0"

_ONE_TO_A_LINE = 4  # more seats would push the verdict off a phone's screen

_VERDICTS = {
    Outcome.NICK: phrase("**{caster} wins** on the first throw."),
    Outcome.OUT: phrase("**{caster} loses** on the first throw."),
    Outcome.CHANCE: phrase("**{caster} wins**: {first} came again before {main}."),
    Outcome.MAIN: phrase("**{caster} loses**: {main} came before another {first}."),
}


def settlement_embed(
    table: Table, closed: RoundClosed, news: Sequence[News], names: Names, faces: Faces
) -> Embed:
    round_, lang = closed.round, names.lang
    throws = [throw for throw in round_.throws if not throw.for_main]
    if closed.cause:
        off = (
            phrase("**Called off**, and the bets go back.")
            if round_.bets
            else phrase("**Called off.**")
        )
        story = [lang.say(off)]
    elif is_void(round_):
        story = [lang.say("**Void.** Nobody won or lost by it."), throws_text(throws, faces)]
    else:
        by_bot = any(isinstance(item, Thrown) and item.by_bot for item in news)
        caster, thrown = names(round_.caster), throws_text(throws, faces)
        story = [
            lang.say(
                _VERDICTS[closed.outcome], first=round_.first_total, main=round_.main, caster=caster
            ),
            lang.say("Throws: {throws}", throws=thrown) if throws[1:] else thrown,
            *_nets(table, round_, closed.outcome, names),
            _void_bets(round_, names),
            lang.say("The bot threw for {caster}.", caster=caster) if by_bot else "",
        ]
    text = lines(*filter(None, story), *aftermath(closed, news, names))
    title = (
        round_title(table, round_, lang)
        if closed.cause in (None, Cause.NO_BETS)
        else lang.say("Not counted") + f" `#{round_.number}`"  # the next round takes its count
    )
    embed = Embed(title=title, description=text, colour=GREY)
    return embed.set_footer(text=seal_text(round_, lang))


def is_void(round_: Round) -> bool:
    """Return whether nothing of a settled round stands."""
    return all(bet.void for bet in round_.all_bets)


def _void_bets(round_: Round, names: Names) -> str:
    players = list(dict.fromkeys(bet.player for bet in round_.all_bets if bet.void))
    listed = [*map(names, players[:MAX_SEATS]), *(["…"] if players[MAX_SEATS:] else [])]
    return names.lang.say("**Void:** {players}", players=" · ".join(listed)) if players else ""


def _nets(table: Table, round_: Round, outcome: Outcome, names: Names) -> Iterator[str]:
    """Give what each person gained or lost in all: the seats in their order, and then the rail."""
    lang, gained = names.lang, all_gains(round_, outcome, with_rail=True)

    def nets(players: Iterable[PlayerId]) -> list[str]:
        return [
            f"{_CASTER * (p == round_.caster)}{names(p)}\xa0**{lang.signed(gained[p])}**"
            for p in players
        ]

    if any(not bet.rail for bet in round_.standing_side_bets):
        yield lang.say("With side bets:")  # which can leave a caster who won with less
    played = who_played(round_)
    seats = nets(seat.player for seat in table.seats if seat.player in played)
    yield ("\n" if len(seats) <= _ONE_TO_A_LINE else " · ").join(seats)
    rail = [bet.player for bet in round_.standing_side_bets if bet.rail]
    biggest = sorted(rail, key=lambda player: -abs(gained[player]))[:RAIL_NAMED]
    named = nets(sorted(biggest, key=lambda player: -gained[player]))
    if others := len(rail) - len(named):
        named.append(lang.plural("{n} other", "{n} others", others))
    yield of_rail(named, lang) or ""
