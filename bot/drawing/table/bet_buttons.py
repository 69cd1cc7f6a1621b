"""The buttons that stake. Everyone sees the same ones, though their limits may differ."""

from bot.drawing import ids
from bot.drawing.controls import Control, Style, button
from bot.game.round.side_stakes import limits_on, offers, prices
from bot.game.round.stakes import ante_of, limits_to_choose
from bot.game.table.position import awaited
from bot.game.table.state import Betting, Table, Throwing
from bot.i18n.language import Language, phrase

Amounts = list[Control]
Others = list[Control]  # the beginning of the row under them

_ROUND_NUMBERS = sorted(digit * 10**power for digit in (1, 2, 5) for power in range(7))
_SHARES: dict[ids.Share, str] = {
    "quarter": phrase("¼ max"),
    "half": phrase("½ max"),
    "three-quarters": phrase("¾ max"),
}


def bet_rows(table: Table, betting: Betting, lang: Language) -> tuple[Amounts, Others]:
    turn, say = (table.game, table.turn), lang.say
    if not (limits := limits_to_choose(table, betting)):
        return [], []
    limit, antes = max(limits.values()), {ante_of(table, n) for n in limits.values()}
    ante = max(antes)
    style = Style.secondary if awaited(table) == [betting.round.caster] else Style.primary
    if len(set(limits.values())) == 1:
        ready = [(ante + limit) // 2] if ante else [n for n in _ROUND_NUMBERS if n < limit][-2:]
        row = [button(lang.number(n), ids.Bet(*turn, n), style) for n in ready if n > ante]
        row.append(button(say("Max {n}", n=limit), ids.Bet(*turn, "max"), style))
    else:
        shares: list[ids.Share] = ["three-quarters"] if ante else ["quarter", "half"]
        row = [button(say(_SHARES[share]), ids.Bet(*turn, share), style) for share in shares]
        row.append(button(say("Max"), ids.Bet(*turn, "max"), style))
    if not ante:
        row.append(button(say("Skip"), ids.Bet(*turn, 0)))
    elif len(antes) == 1:
        row.insert(0, button(say("Min {n}", n=ante), ids.Bet(*turn, ante), style))
    else:
        row.insert(0, button(say("Min"), ids.Bet(*turn, "min"), style))
    others = [button(say("Other…"), ids.OpenBetForm(*turn))]
    if any(max(1, ante_of(table, n)) <= table.seat(p).last_bet <= n for p, n in limits.items()):
        others.insert(0, button(say("Same again"), ids.Bet(*turn, "same")))
    return row, others


def side_bet_rows(table: Table, phase: Throwing, lang: Language) -> tuple[Amounts, Others]:
    round_, both = (table.game, phase.round.number), prices(table, phase).values()
    style = Style.primary if phase.window_open else Style.secondary
    # Where the seats' limits differ, a figure is the highest, and a tap stakes what it can of it.
    alike = all(len(limits_on(table, price)) == 1 for price in both)
    words = (
        phrase("Bet {stake} on {number}: +{wins}")
        if alike
        else phrase("Up to {stake} on {number}: +{wins}")
    )
    backs = [
        button(
            lang.say(words, stake=stake, number=price.number, wins=price.wins(stake)),
            ids.SideBet(*round_, price.on, stake),
            style,
        )
        for price in both
        for stake in offers(table, price)
    ]
    return backs, [button(lang.say("No side bet"), ids.NoSideBet(*round_))]
