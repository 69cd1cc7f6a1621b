"""Reasons for `Refused` that are no matter for the rules, which have their own in `Why`."""

from enum import Enum, unique

from bot.game.refusals import phrase


class Declined(Exception):
    """A presenter's own no, before anything is decided. Its text, translated, is the reply."""


class MayNotPost(Exception):
    """Someone lacks permissions in a channel, which their `Request` names."""


@unique
class Denial(Enum):
    # Tables and buttons
    TABLE_TAKEN = phrase(
        "This channel already has a table. `/hazard table` shows it, or start your own in another"
        " channel or a thread."
    )
    STALE = phrase("That button is from an earlier turn, so nothing has changed.")
    EARLIER_GAME = phrase("That button is from an earlier game, so nothing has changed.")
    UNKNOWN_BUTTON = phrase(
        "I do not know that button, so nothing has changed. Use a newer message, or a command."
    )
    ROUND_OVER = phrase(
        "That round ended before your tap arrived, so nothing has changed. Side bets open again "
        "at the next chance."
    )
    FORM_TOO_LATE = phrase("Bets closed while that form was open. Nothing was taken.")
    # Calls
    CALLS_OFF = phrase(
        "Calls are off in this server. An admin can turn them on with `/hazard-setup set calls`."
    )
    NO_CALLS_HERE = phrase(
        "A private thread has no calls, as a ping would add people to it. Use a channel instead."
    )
    CALLED_LATELY = phrase("This server has one call in 30 minutes. The next can be <t:{due}:R>.")
    NOBODY_TO_CALL = phrase(
        "Nobody can be called at this hour: those who asked chose another time of day, are at a "
        "table, or were called in the last three hours. Wait, or add a computer."
    )
    LOBBY_GONE = phrase("That lobby is no longer open, so you were not seated. Join the next game.")
    TOO_LATE_TO_SHARE = phrase(
        "That day is over, so it can no longer be shared. Try today's puzzle."
    )
    # Rounds on record, and disputes
    NO_SUCH_ROUND = phrase(
        "Round {round} was not found in this server. A round's number is on its message."
    )
    NO_ROUND_HERE = phrase("No dice have been thrown in this channel. Give a `round` number.")
    PREVIEW_EXPIRED = phrase("That preview has expired. Use `/hazard-mod void` again.")
    NOT_YOUR_ROUND = phrase(
        "Only those who played round {round} can dispute it. Anyone can check it with `/hazard "
        "round {round}`."
    )
    ALREADY_DISPUTED = phrase(
        "Your dispute of round {round} is already with the moderators. You will be told the result."
    )
    NOTHING_TO_DISPUTE = phrase(
        "Round {round} is void or was called off. Nobody won or lost by it, so there is nothing "
        "to dispute."
    )
    DISPUTED_ENOUGH = phrase(
        "You have disputed round {round} three times, which is the most. The moderators' last "
        "answer is final."
    )
    NOTHING_VOIDED = phrase(
        "No bet in round {round} is void, so that dispute cannot be closed as upheld."
    )
    NO_SUCH_DISPUTE = phrase("That dispute was not found in this server.")
    DISPUTE_CLOSED = phrase("That dispute has already been answered. See `/hazard-mod log`.")
    # Bans
    BANNED = phrase(
        "A moderator has banned you from Hazard in this server until <t:{due}:f>. You can still "
        "play the daily puzzle by yourself."
    )
    NOT_BANNED = phrase("They are not banned, so nothing has changed.")
    OWN_BAN = phrase("Nobody can lift or change their own ban. Ask another moderator.")
    # Purses and servers
    PURSE_TOO_SMALL = phrase("A seat takes {amount} counters, and your purse has {purse}.")
    PURSE_TOO_SMALL_AGAIN = phrase(
        "A seat takes {amount} counters, and your purse has {purse}. To play for less, press "
        "**Change the rules**."
    )
    PURSE_OVERDRAWN = phrase(
        "That purse has {purse}, so {amount} cannot be taken. Take no more than it holds."
    )
    DAILY_TAKEN = phrase("You have had today's allowance. The next is due <t:{due}:R>.")
    DAILY_WAITING = phrase("You can collect today's allowance with `/daily`.")
    NO_DAILY = phrase(
        "This server has no daily allowance. An admin can set one with `/hazard-setup set daily`."
    )
    STILL_SEATED = phrase(
        "You are still seated in <#{channel}>. Use `/hazard leave` there, and ask again once you "
        "have stood up."
    )
    STAKE_HELD = phrase(
        "You have a side bet waiting on the dice in <#{channel}>. Ask again once that round is "
        "settled."
    )
    STILL_LEAVING = phrase(
        "You leave the table in <#{channel}> when its round is settled. Ask again then."
    )
    BEING_PURGED = phrase(
        "This server removed me over 30 days ago, and I am still erasing its old records. Try "
        "again in a few minutes, and everyone will start afresh."
    )
    STACK_OVER_PURSE = phrase(
        "A `stack` of {stack} is above the `starting_purse` of {purse}, so no newcomer could sit "
        "down. Change one of them, or both at once."
    )
    SEASON_MOVED_ON = phrase(
        "Season {season} has already begun. To end that one too, use `/hazard-setup new-season` "
        "again."
    )
    NO_SUCH_SEASON = phrase(
        "This server is in season {season}. Give that number or an earlier one, or leave "
        "`season` out."
    )
