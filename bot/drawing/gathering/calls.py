"""What a lobby does to fill its seats: its buttons for that, a call, and its host's ping."""

from bot.drawing.controls import Control, Style, button, panel
from bot.drawing.gathering import ids
from bot.drawing.gathering.lists import call_me_button, stop_calling_button
from bot.drawing.message import Message
from bot.drawing.puzzle.results import puzzle_button
from bot.drawing.text import Names, lines, link_to
from bot.game.table.state import Ending, Over, Table
from bot.i18n.catalogues import language
from bot.i18n.language import Language, phrase
from bot.manager.gathering.calling import LobbyContext
from bot.models.gathering_messages import Call, CallState, HostPing
from bot.store.calls import Offer

_CALLS = {
    CallState.OPEN: phrase(
        "{player} wants a game of Hazard in {channel}: [see the table]({link})."
    ),
    CallState.FULL: phrase("{player} wanted a game of Hazard in {channel}. Every seat is taken."),
    CallState.BEGUN: phrase("{player} wanted a game of Hazard in {channel}. It has begun."),
    CallState.CLOSED: phrase(
        "{player} wanted a game of Hazard in {channel}. The lobby has closed."
    ),
}


def calling_buttons(table: Table, offer: Offer | None, lang: Language) -> list[Control]:
    if offer is Offer.CALL_PLAYERS:
        return [button(lang.say("Call players"), ids.CallPlayers(table.game))]
    return [call_me_button(lang)] if offer else []


def alone_buttons(table: Table, over: Over, lang: Language) -> list[Control]:
    """Return what to offer someone whose lobby has closed with nobody else in it."""
    if over.ending is not Ending.NEVER_BEGAN or len(table.people) != 1:
        return []
    play = button(lang.say("Play the computers"), ids.PlayComputers(table.game), Style.success)
    return [play, puzzle_button(lang)]


def draw(context: LobbyContext, spec: Call | HostPing) -> Message:
    names = Names(context.people, language(spec.language))
    link = link_to(context.server, context.channel, context.lobby)
    if isinstance(spec, Call):
        return _call(spec, context, names, link)
    return _host_ping(spec, names, link)


def _call(call: Call, context: LobbyContext, names: Names, link: str) -> Message:
    """The reason comes first, as a phone shows only the start."""
    users = [names.people[player].user for player in context.asking if player in names.people]
    reason = names.lang.say(
        _CALLS[call.state], player=names(call.caller), channel=f"<#{context.channel}>", link=link
    )
    row = [stop_calling_button(names.lang)]
    if call.state is CallState.OPEN:
        row.insert(0, button(names.lang.say("Join"), ids.AnswerCall(call.game), Style.primary))
    return Message(
        lines(reason, " ".join(f"<@{user}>" for user in users) or None),
        view=panel(row),
        mentions=users,
        notifies=not context.is_overdue,
    )


def _host_ping(ping: HostPing, names: Names, link: str) -> Message:
    say, host = names.lang.say, names.people.get(ping.host)
    mention, users = (f"<@{host.user}>", [host.user]) if host else (names(ping.host), [])
    if ping.heir:
        text = say(
            "{host} left the lobby, so {heir} became host.",
            host=mention,
            heir=names.bold(ping.heir),
        )
        return Message(text, view=panel(), mentions=users, notifies=False)
    text = say(
        "Someone has joined [your table]({link}), {host}. Answer within two minutes, or the next "
        "player is host.",
        host=mention,
        link=link,
    )
    here = button(say("Still here"), ids.StillHere(ping.game), Style.success)
    return Message(text, view=panel([here]), mentions=users)
