"""Every way that the rules say no. Each value is the English: why not, and what to do next."""

from enum import Enum, unique


def phrase(english: str) -> str:
    """Mark words for extraction, to be translated when the reader's language is known."""
    return english


@unique
class Why(Enum):
    """Why a table's rules refuse."""

    # Options
    BOTH_STAKES = phrase("Give `fixed_bet` or `max_bet`, not both: a fixed bet is its own limit.")
    STAKES_OVER_STACK = phrase(
        "A bet cannot be more than the stack of {stack}. Lower `fixed_bet` or `max_bet`, or raise"
        " `stack`."
    )
    TARGET_TOO_LOW = phrase(
        "A `target` of {target} is no goal when a player or team starts with {start}. Start a "
        "table with a higher one."
    )
    TARGET_TOO_HIGH = phrase(
        "A `target` of {target} is more than the {counters} counters that {seats} seats bring. "
        "Give a bigger `stack` or a lower `target`."
    )
    TARGET_OUTGROWN = phrase(
        "Each team would start with {start}, so a target of {target} is no goal. The host can "
        "press **Drop target**."
    )
    TARGET_OUT_OF_REACH = phrase(
        "The target of {target} is more than the {counters} counters that {seats} seats bring. "
        "Add players, or the host can press **Drop target**."
    )
    # Tables and seats
    NO_TABLE = phrase("No game is running here. Open one with `/hazard start`.")
    NOT_SEATED = phrase("You are not seated at this table. Take a seat with `/hazard join`.")
    THEY_ARE_NOT_SEATED = phrase("They are not seated at this table. Pick someone who is.")
    ALREADY_SEATED = phrase("You already have a seat.")
    ALREADY_LEAVING = phrase("You will leave when this round is settled. Any bet of yours stands.")
    NO_RETURN = phrase("You have left this game, and nobody rejoins. You can play in the next one.")
    STOOD_UP = phrase(
        "You missed too many turns, and lost your seat. You can play in the next game."
    )
    KICKED = phrase("A moderator removed you from this game. You can play in the next one.")
    ALREADY_KICKED = phrase("They have already been removed, and leave after this round.")
    NO_LATE_JOINING = phrase(
        "This variant takes no newcomers once it has begun. Join the next game, or start one in "
        "another channel."
    )
    GAME_ENDING = phrase("The game ends with this round, so you have no seat. Join the next game.")
    TABLE_FULL = phrase("Every seat is taken. Start another table in another channel or a thread.")
    NO_TEAMS = phrase("This table has no teams. Use `/hazard join` without `team`.")
    TEAM_FULL = phrase("That team is full, so only the other one is open to you.")
    NO_COMPUTER = phrase("There is no computer to remove.")
    NOT_HOST = phrase("Only the host can do that, so ask them.")
    NOT_BEGUN = phrase("The game has not begun yet.")
    ALREADY_BEGUN = phrase("The game has already begun.")
    TOO_FEW = phrase("It takes two to play. Wait for a friend, or press **Add computer**.")
    UNEVEN_TEAMS = phrase(
        "Two teams of {size} need {short} more. Wait for friends, change sides, or press **Fill "
        "with computers**."
    )
    BENCH_SELF = phrase("You cannot bench yourself. Pick another player.")
    ALREADY_BENCHED = phrase(
        "Each player can be benched only once in a game. For more than that, ask a moderator."
    )
    NO_BENCH_NOW = phrase("Nobody is benched for last orders.")
    NOBODY_TO_BET = phrase("Benching them would leave nobody to bet.")
    # The main and the box
    NOT_CASTER = phrase("Only whoever has the dice can do that.")
    MAIN_IS_SET = phrase("The main is already {main} this round.")
    MAIN_IS_THROWN = phrase("The dice pick the main at this table. Press **Roll**, or use `/roll`.")
    MAIN_NOT_ALLOWED = phrase(
        "{main} cannot be the main this round. Pick one of those on the buttons."
    )
    NO_MAIN = phrase("The main is not set yet, so no dice were thrown. It is picked with `/main`.")
    NO_VOTE = phrase("No vote is open. There is one on each main, at a `royal` table.")
    VOTE_UNDER_WAY = phrase(
        "The vote on a main of {main} is under way. Play goes on once it closes."
    )
    NOT_VOTER = phrase("Only this round's opponents vote on the main.")
    ALREADY_VOTED = phrase("Your vote is in, and stands.")
    TOO_LATE_TO_PASS = phrase("It is too late to pass the dice this round. Play it out first.")
    NOT_TEAMMATE = phrase(
        "You can only hand the dice to a teammate who has counters. To pass them on, use `/hazard "
        "pass` without `to`."
    )
    ALREADY_NOMINATED = phrase(
        "You were handed the dice, so you cannot hand them on. Play, or pass."
    )
    # Bets
    BETTING_NOT_OPEN = phrase("Betting opens once the main is set. Nothing was taken.")
    BETTING_CLOSED = phrase("Bets closed at the first throw. Nothing was taken.")
    OWN_THROW = phrase(
        "You are throwing this round, so only the others bet. You win or pay what they bet."
    )
    OWN_SIDE = phrase("Your teammate is throwing, so only the other team bets this round.")
    OUT_OF_COUNTERS = phrase(
        "You have no counters left in this game. You can play in the next one."
    )
    ON_THE_RAIL = phrase(
        "You have no counters left in this game, but you can still make side bets from your purse."
    )
    NOT_HERE = phrase("Press **Here** first, and you are in from the next round.")
    SITTING_OUT = phrase("You sit this round out, and play from the next round. Nothing was taken.")
    SITTING_OUT_LAST = phrase("You sit this round out, and it is the last. Nothing was taken.")
    BETS_ARE_FIXED = phrase("Bets are fixed at this table, and you are already in for {amount}.")
    BETS_WILL_BE_FIXED = phrase("Bets are fixed at this table, and are placed for you.")
    OVER_LIMIT = phrase(
        "{amount} is over your limit: you can bet up to **{limit}** this round. Try `{digits}` or"
        " `max`."
    )
    NO_LIMIT = phrase("Your limit is 0 this round: whoever has the dice can cover no more.")
    UNDER_ANTE = phrase("Betting is compulsory here: bet from **{ante}** to **{limit}**.")
    UNDER_ONE_COUNTER = phrase(
        "That share of your limit of {limit} is less than one counter. Try `1`, or `skip`."
    )
    NO_LAST_BET = phrase(
        "You have no earlier bet in this game to repeat. Pick an amount, up to {limit}."
    )
    NO_BETS_YET = phrase("Nobody has bet yet. You can throw once the bets are in.")
    BETS_STILL_OPEN = phrase(
        "The others have up to {seconds} s more to bet. You can throw then, or as soon as they "
        "all have."
    )
    # The gaming house
    NO_SIDE_BETS_HERE = phrase(
        "This table has no side bets. For those, choose the gaming house for your next game."
    )
    NO_CHANCE_YET = phrase(
        "Side bets open once a first throw has set a chance, and this round has none yet. Nothing "
        "was taken."
    )
    ONLY_SIDE_BETS_NOW = phrase(
        "Bets closed at the first throw, so nothing was taken. You can still make a side bet: "
        "press its button, or use `/side-bet`."
    )
    SIDE_BET_STANDS = phrase(
        "The dice have been thrown since you put {amount} on **{number}**, so that side bet "
        "stands. You can make another next round."
    )
    SIDE_BET_VOIDED = phrase(
        "A moderator voided your side bet in this round. You can make another next round."
    )
    STACK_UNDER_UNIT = phrase(
        "The least side bet on **{number}** is {unit}, and your stack has less than that free "
        "this round. Nothing was taken."
    )
    PURSE_UNDER_UNIT = phrase(
        "The least side bet on **{number}** is {unit}, and your purse has less than that. Nothing "
        "was taken. `/balance` shows what you have."
    )
    NO_LAST_SIDE_BET = phrase(
        "You have no earlier side bet in this game to repeat. Try `max`, which is {most}."
    )
    OVER_SIDE_LIMIT = phrase(
        "{amount} is too much: you can put up to **{most}** on {number} this round. Try `max`."
    )
    UNDER_UNIT = phrase(
        "The least side bet on {number} is **{unit}**, so that it wins whole counters. Try `min`."
    )
    NOT_A_MULTIPLE = phrase(
        "A side bet on {number} goes in steps of {unit}, so that it wins whole counters. Try "
        "**{lower}** or **{upper}**."
    )
    SIDE_BETS_OPEN = phrase("Side bets are open for up to {seconds} s more. You can throw then.")
    DOORS_SHUT = phrase(
        "It is last orders, so nobody else sits down. You can still make side bets from the rail, "
        "and join the next game."
    )
    MUST_CAST = phrase("Nobody passes the dice at last orders. Play this round out.")
    # A night's tables
    NO_HOST = phrase("A night's table has no host, and runs by itself. Ask a moderator.")
    NOT_DRAWN = phrase(
        "This table is part of a night, and takes no newcomers. `/hazard-night show` has the "
        "bracket."
    )
    CLOSING_TIME = phrase(
        "This table has had its time, so nobody passes the dice. Play this round out."
    )
    # Voids
    NO_SUCH_BET = phrase(
        "They have no bet in round {round}. `/hazard round {round}` shows who has; leave out "
        "`player` to void it all."
    )
    ALREADY_VOID = phrase(
        "That is already void, and nothing is reversed twice. See `/hazard round {round}`."
    )
    NOTHING_TO_VOID = phrase(
        "Round {round} was called off or voided in play, so nothing was paid and there is nothing"
        " to void."
    )


@unique
class Objection(Enum):
    """Why a night's rules refuse."""

    NO_NIGHT = phrase(
        "No night is on in this channel. A moderator can open one with `/hazard-night open`."
    )
    NIGHT_TAKEN = phrase(
        "This channel already has a night. `/hazard-night show` shows it, `/hazard-night move` "
        "changes its time, and `/hazard-night cancel` calls it off."
    )
    OLD_NIGHT = phrase("That night is over. `/hazard-night show` has the latest.")
    NIGHT_OFF = phrase("That night was called off. `/hazard-night show` has the latest.")
    UNDER_WAY = phrase(
        "The night has begun, and its card is closed. `/hazard-night show` has the bracket."
    )
    TOO_LATE_TO_MOVE = phrase(
        "The night has started, so it cannot be moved. `/hazard-night cancel` calls it off."
    )
    NOT_MOVED = phrase("The night is already at that time, so nothing has changed.")
    NO_SERIES = phrase("This night is not weekly. Leave `series` out.")
    SERIES_OVER = phrase("That weekly series has ended. `/hazard-night show` has the latest night.")
    CARD_FULL = phrase("The card is full, with {most}. A place opens if someone leaves.")
    ALREADY_READY = phrase("You are already ready. I will ping you at your table.")
    NOT_ENTERED = phrase("You are not on the card, so nothing has changed.")
    REMOVED = phrase("A moderator removed you from this night. You can play in the next one.")
    THEY_ARE_NOT_IN = phrase("They are not playing in this night, so nothing has changed.")
    NOT_STILL_IN = phrase("You are not playing in this night, so nothing has changed.")
    TOO_FEW_ENTRANTS = phrase(
        "A night takes {fewest}, and the card has {entered}. Wait for more, or play one table with "
        "`/hazard start`."
    )
    STILL_ENTERED = phrase(
        "You are entered for the night in <#{channel}>. Use `/hazard-night leave` there, and ask "
        "again."
    )


class Refused(Exception):
    """A request was refused, and nothing changed. `facts` fill the placeholders of `why`."""

    def __init__(self, why: Enum, **facts: int) -> None:
        super().__init__(why.name, facts)
        self.why = why
        self.facts = facts
