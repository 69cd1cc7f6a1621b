"""Why not, and what to do next. These are always shown in private."""

from enum import Enum

from bot.drawing.text import escape
from bot.game.night.state import Objection
from bot.game.refusals import Refused, Why
from bot.i18n.amounts import LONGEST, Flaw
from bot.i18n.language import Language, phrase
from bot.models.denials import Denial

_WORDS: dict[Enum, str] = {
    Why.BOTH_STAKES: phrase(
        "Give `fixed_bet` or `max_bet`, not both: a fixed bet is its own limit."
    ),
    Why.STAKES_OVER_STACK: phrase(
        "A bet cannot be more than the stack of {stack}. Lower `fixed_bet` or `max_bet`, or raise"
        " `stack`."
    ),
    Why.TARGET_TOO_LOW: phrase(
        "A `target` of {target} is no goal when a player or team starts with {start}. Start a "
        "table with a higher one."
    ),
    Why.TARGET_TOO_HIGH: phrase(
        "Nobody can reach a `target` of {target}: {seats} seats hold only {counters} counters. "
        "Give a bigger `stack` or a lower `target`."
    ),
    Why.TARGET_OUTGROWN: phrase(
        "Each team would start with {start}, so a target of {target} is no goal. The host can "
        "press **Drop target**."
    ),
    Why.TARGET_OUT_OF_REACH: phrase(
        "Nobody can reach the target of {target}: {seats} seats hold only {counters} counters. "
        "Add players, or the host can press **Drop target**."
    ),
    Why.NO_TABLE: phrase("No game is running here. Open one with `/hazard start`."),
    Denial.TABLE_TAKEN: phrase(
        "This channel already has a table. `/hazard table` shows it, or start your own in another"
        " channel or a thread."
    ),
    Denial.STALE: phrase("That button is from an earlier turn, so nothing has changed."),
    Denial.FORM_TOO_LATE: phrase("Bets closed while that form was open. Nothing was taken."),
    Why.NOT_SEATED: phrase("You are not seated at this table. Take a seat with `/hazard join`."),
    Why.THEY_ARE_NOT_SEATED: phrase("They are not seated at this table. Pick someone who is."),
    Why.ALREADY_SEATED: phrase("You already have a seat."),
    Why.ALREADY_LEAVING: phrase(
        "You will leave when this round is settled. Any bet of yours stands."
    ),
    Why.NO_RETURN: phrase(
        "You have left this game, and nobody rejoins. You can play in the next one."
    ),
    Why.STOOD_UP: phrase(
        "You missed too many turns, and lost your seat. You can play in the next game."
    ),
    Why.KICKED: phrase("A moderator removed you from this game. You can play in the next one."),
    Why.ALREADY_KICKED: phrase("They have already been removed, and leave after this round."),
    Why.NO_LATE_JOINING: phrase(
        "This variant takes no newcomers once it has begun. Join the next game, or start one in "
        "another channel."
    ),
    Why.TABLE_FULL: phrase(
        "Every seat is taken. Start another table in another channel or a thread."
    ),
    Why.NO_TEAMS: phrase("This table has no teams. Use `/hazard join` without `team`."),
    Why.TEAM_FULL: phrase("That team is full, so only the other one is open to you."),
    Why.NO_COMPUTER: phrase("There is no computer to remove."),
    Why.NOT_HOST: phrase("Only the host can do that, so ask them."),
    Why.NOT_BEGUN: phrase("The game has not begun yet."),
    Why.ALREADY_BEGUN: phrase("The game has already begun."),
    Why.TOO_FEW: phrase("It takes two to play. Wait for a friend, or press **Add computer**."),
    Why.UNEVEN_TEAMS: phrase(
        "Two teams of {size} need {short} more. Wait for friends, change sides, or press **Fill "
        "with computers**."
    ),
    Why.BENCH_SELF: phrase("You cannot bench yourself. Pick another player."),
    Why.ALREADY_BENCHED: phrase(
        "Each player can be benched only once in a game. For more than that, ask a moderator."
    ),
    Why.NOT_CASTER: phrase("Only the caster can do that."),
    Why.MAIN_IS_SET: phrase("The main is already {main} this round."),
    Why.MAIN_IS_THROWN: phrase(
        "The dice pick the main at this table. Press **Roll**, or use `/roll`."
    ),
    Why.MAIN_NOT_ALLOWED: phrase(
        "{main} cannot be the main this round. Call one of those on the buttons."
    ),
    Why.NO_MAIN: phrase(
        "The main is not set yet, so no dice were thrown. It is called with `/main`."
    ),
    Why.NO_VOTE: phrase("No vote is open. There is one after each call, at a `royal` table."),
    Why.VOTE_UNDER_WAY: phrase(
        "The vote on a main of {main} is under way. Play goes on once it closes."
    ),
    Why.NOT_VOTER: phrase("Only this round's opponents vote on the main."),
    Why.ALREADY_VOTED: phrase("Your vote is in, and stands."),
    Why.TOO_LATE_TO_PASS: phrase("It is too late to pass the box this round. Play it out first."),
    Why.NOT_TEAMMATE: phrase(
        "You can only nominate a teammate who has counters. To pass the box on, use `/hazard "
        "pass` without `to`."
    ),
    Why.ALREADY_NOMINATED: phrase(
        "You were nominated, so you cannot nominate in turn. Play, or pass."
    ),
    Why.BETTING_NOT_OPEN: phrase("Betting opens once the main is set. Nothing was taken."),
    Why.BETTING_CLOSED: phrase("Bets closed when the dice left the box. Nothing was taken."),
    Why.OWN_SIDE: phrase("Your side has the box, so the others bet against you."),
    Why.OUT_OF_COUNTERS: phrase(
        "You have no counters left in this game. You can play in the next one."
    ),
    Why.SITTING_OUT: phrase("You are not in this round's betting, so nothing was taken."),
    Why.BETS_ARE_FIXED: phrase(
        "Bets are fixed at this table, and you are already in for {amount}."
    ),
    Why.BETS_WILL_BE_FIXED: phrase("Bets are fixed at this table, and are placed for you."),
    Why.OVER_LIMIT: phrase(
        "{amount} is over your limit: you can bet up to **{limit}** this round. Try `{digits}` or"
        " `max`."
    ),
    Why.NO_LIMIT: phrase("Your limit is 0 this round: the caster cannot cover any more."),
    Why.UNDER_ANTE: phrase("Betting is compulsory here: bet from **{ante}** to **{limit}**."),
    Why.UNDER_ONE_COUNTER: phrase(
        "That share of your limit of {limit} is less than one counter. Try `1`, or `skip`."
    ),
    Why.NO_LAST_BET: phrase(
        "You have no earlier bet in this game to repeat. Pick an amount, up to {limit}."
    ),
    Why.NO_BETS_YET: phrase("Nobody has bet yet. You can throw once the bets are in."),
    Why.BETS_STILL_OPEN: phrase(
        "The others have up to {seconds} s more to bet. You can throw then, or as soon as they "
        "all have."
    ),
    Denial.ROUND_OVER: phrase(
        "That round ended before your tap arrived, so nothing has changed. Side bets open again "
        "at the next chance."
    ),
    Why.NO_SIDE_BETS_HERE: phrase(
        "This table has no side bets. For those, choose the gaming house for your next game."
    ),
    Why.NO_CHANCE_YET: phrase(
        "Side bets open once a first throw has set a chance, and this round has none yet. Nothing "
        "was taken."
    ),
    Why.ONLY_SIDE_BETS_NOW: phrase(
        "Even-money bets closed when the dice left the box, so nothing was taken. You can still "
        "back either number: press a **Back** button, or use `/side-bet`."
    ),
    Why.SIDE_BET_STANDS: phrase(
        "The dice have been thrown since you put {amount} on **{number}**, so that side bet "
        "stands. You can make another next round."
    ),
    Why.SIDE_BET_VOIDED: phrase(
        "A moderator voided your side bet in this round. You can make another next round."
    ),
    Why.STACK_UNDER_UNIT: phrase(
        "The least side bet on **{number}** is {unit}, and your stack has less than that free "
        "this round. Nothing was taken."
    ),
    Why.PURSE_UNDER_UNIT: phrase(
        "The least side bet on **{number}** is {unit}, and your purse has less than that. Nothing "
        "was taken. `/balance` shows what you have."
    ),
    Why.NO_LAST_SIDE_BET: phrase(
        "You have no earlier side bet in this game to repeat. Try `max`, which is {most}."
    ),
    Why.OVER_SIDE_LIMIT: phrase(
        "{amount} is too much: you can put up to **{most}** on {number} this round. Try `max`."
    ),
    Why.UNDER_UNIT: phrase(
        "The least side bet on {number} is **{unit}**, so that it wins whole counters. Try `min`."
    ),
    Why.NOT_A_MULTIPLE: phrase(
        "A side bet on {number} goes in steps of {unit}, so that it wins whole counters. Try "
        "**{lower}** or **{upper}**."
    ),
    Why.SIDE_BETS_OPEN: phrase(
        "Side bets are open for up to {seconds} s more. You can throw then."
    ),
    Why.DOORS_SHUT: phrase(
        "It is last orders, so nobody else sits down. You can still make side bets from the rail, "
        "and join the next game."
    ),
    Why.MUST_CAST: phrase("Nobody passes the box at last orders. Play this round out."),
    Why.NO_HOST: phrase("A night's table has no host, and runs by itself. Ask a moderator."),
    Why.NOT_DRAWN: phrase(
        "This table is part of a night, and takes no newcomers. `/hazard-night show` has the "
        "bracket."
    ),
    Why.CLOSING_TIME: phrase(
        "This table has had its time, so nobody passes the box. Play this round out."
    ),
    Objection.NO_NIGHT: phrase(
        "No night is on in this channel. A moderator can open one with `/hazard-night open`."
    ),
    Objection.NIGHT_TAKEN: phrase(
        "This channel already has a night. `/hazard-night show` shows it, and "
        "`/hazard-night cancel` calls it off."
    ),
    Objection.OLD_NIGHT: phrase("That night is over. `/hazard-night show` has the latest."),
    Objection.UNDER_WAY: phrase(
        "The night has begun, and its card is closed. `/hazard-night show` has the bracket."
    ),
    Objection.CARD_FULL: phrase("The card is full, with {most}. A place opens if someone leaves."),
    Objection.ALREADY_ENTERED: phrase("You are already on the card. I will ping you."),
    Objection.ALREADY_READY: phrase("You are already ready. I will ping you at your table."),
    Objection.NOT_ENTERED: phrase("You are not on the card, so nothing has changed."),
    Objection.NOT_STILL_IN: phrase("You are not playing in this night, so nothing has changed."),
    Objection.TOO_FEW_ENTRANTS: phrase(
        "A night takes {fewest}, and the card has {entered}. Wait for more, or play one table with "
        "`/hazard start`."
    ),
    Objection.STILL_ENTERED: phrase(
        "You are entered for the night in <#{channel}>. Use `/hazard-night leave` there, and ask "
        "again."
    ),
    Denial.NO_SUCH_ROUND: phrase(
        "Round {round} was not found in this server. A round's number is on its message."
    ),
    Denial.NO_ROUND_HERE: phrase(
        "No dice have been thrown in this channel. Give a `round` number."
    ),
    Why.NO_SUCH_BET: phrase(
        "They have no bet in round {round}. `/hazard round {round}` shows who has; leave out "
        "`player` to void it all."
    ),
    Why.ALREADY_VOID: phrase(
        "That is already void, and nothing is reversed twice. See `/hazard round {round}`."
    ),
    Why.NOTHING_TO_VOID: phrase(
        "Round {round} was called off or voided in play, so nothing was paid and there is nothing"
        " to void."
    ),
    Denial.PREVIEW_EXPIRED: phrase("That preview has expired. Use `/hazard-mod void` again."),
    Denial.NOT_YOUR_ROUND: phrase(
        "Only those who played round {round} can dispute it. Anyone can check it with `/hazard "
        "round {round}`."
    ),
    Denial.ALREADY_DISPUTED: phrase(
        "Your dispute of round {round} is already with the moderators. You will be told the result."
    ),
    Denial.NOTHING_TO_DISPUTE: phrase(
        "Round {round} is void or was called off. Nobody won or lost by it, so there is nothing "
        "to dispute."
    ),
    Denial.DISPUTED_ENOUGH: phrase(
        "You have disputed round {round} three times, which is the most. The moderators' last "
        "answer is final."
    ),
    Denial.NOTHING_VOIDED: phrase(
        "No bet in round {round} is void, so that dispute cannot be closed as upheld."
    ),
    Denial.NO_SUCH_DISPUTE: phrase("That dispute was not found in this server."),
    Denial.DISPUTE_CLOSED: phrase("That dispute has already been answered. See `/hazard-mod log`."),
    Denial.PURSE_TOO_SMALL: phrase("A seat takes {amount} counters, and your purse has {purse}."),
    Denial.PURSE_OVERDRAWN: phrase(
        "That purse has {purse}, so {amount} cannot be taken. Take no more than it holds."
    ),
    Denial.DAILY_TAKEN: phrase("You have had today's allowance. The next is due <t:{due}:R>."),
    Denial.DAILY_WAITING: phrase("You can collect today's allowance with `/daily`."),
    Denial.NO_DAILY: phrase(
        "This server has no daily allowance. An admin can set one with `/hazard-setup set daily`."
    ),
    Denial.STILL_SEATED: phrase(
        "You are still seated in <#{channel}>. Use `/hazard leave` there, and ask again once you "
        "have stood up."
    ),
    Denial.STILL_LEAVING: phrase(
        "You leave the table in <#{channel}> when its round is settled. Ask again then."
    ),
    Denial.STAKE_HELD: phrase(
        "You have a side bet waiting on the dice in <#{channel}>. Ask again once that round is "
        "settled."
    ),
    Denial.BEING_PURGED: phrase(
        "This server removed me over 30 days ago, and I am still erasing its old records. Try "
        "again in a few minutes, and everyone will start afresh."
    ),
    Denial.STACK_OVER_PURSE: phrase(
        "A `stack` of {stack} is above the `starting_purse` of {purse}, so no newcomer could sit "
        "down. Change one of them, or both at once."
    ),
    Denial.NO_SUCH_SEASON: phrase(
        "This server is in season {season}. Give that number or an earlier one, or leave "
        "`season` out."
    ),
    Denial.SEASON_MOVED_ON: phrase(
        "Season {season} has already begun. To end that one too, use `/hazard-setup new-season` "
        "again."
    ),
}
_LABELS = ("round", "channel", "due")  # facts that are not amounts, and so are never grouped


def explain(refused: Refused, lang: Language) -> str:
    facts = {name: str(n) if name in _LABELS else n for name, n in refused.facts.items()}
    return lang.say(_WORDS[refused.why], digits=str(facts.get("limit")), **facts)


def explain_amount(typed: str, flaw: Flaw, limit: int, lang: Language) -> str:
    wrong = lang.say(flaw.value, typed=escape(typed[:LONGEST]), longest=LONGEST)
    advice = lang.say(
        "You can bet up to **{limit}**: try `{digits}`, `min` or `max`.",
        limit=limit,
        digits=str(limit),
    )
    return f"{wrong} {advice}"
