"""What every answer has in common: the throttle, the deadline, and turning errors into replies."""

import logging
from collections.abc import Awaitable, Callable, Coroutine
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import wraps
from typing import Any, Concatenate, ParamSpec, TypeVar

from discord import InteractionType, Member, User

from bot.answering import advice
from bot.answering.last_replies import LastReplies
from bot.answering.permissions import invite_link
from bot.answering.throttle import Throttle
from bot.drawing.controls import Interaction, panel
from bot.drawing.explanations import explain
from bot.drawing.gathering.home import daily_button
from bot.drawing.message import Message
from bot.drawing.table.whose_move import whose_move
from bot.drawing.text import Names, lines, link_to
from bot.game.refusals import Refused, Why
from bot.i18n.catalogues import code_for, language
from bot.i18n.language import Language, phrase
from bot.manager import Closing, Manager, Transaction
from bot.manager.erasing import Housekeeping
from bot.manager.table import contexts
from bot.manager.table.contexts import TableContext
from bot.models.denials import Declined, Denial, MayNotPost
from bot.models.people import Person
from bot.sending.reconciler import Reconcilers
from bot.sending.reply import Reply, person_of
from bot.store import locales, players
from bot.store.database import Database
from bot.store.file import DatabaseTrouble
from bot.store.players import Repeated
from bot.store.table import channels
from bot.store.table.games import UnreadableGame

log = logging.getLogger(__name__)

P = ParamSpec("P")
T = TypeVar("T")
S = TypeVar("S", bound="Presenter")

LONGEST_REASON = 500

SLOW_DOWN = phrase(
    "Slow down a little: that is more than anyone needs to play. Try again in a few seconds."
)
TRY_AGAIN = phrase(
    "I could not reach my records just now, so nothing has changed. Please try again in a moment, "
    "and tell whoever runs the bot if it keeps happening."
)
RESTARTING = phrase("I am restarting, so nothing has changed. Please try again in a moment.")
APOLOGY = phrase("Sorry, something went wrong on my side. Your counters are safe.")


@dataclass(frozen=True)
class Presenter:
    manager: Manager
    database: Database
    reconcilers: Reconcilers
    throttle: Throttle
    housekeeping: Housekeeping
    last_replies: LastReplies

    async def act(
        self,
        reply: Reply,
        decide: Callable[Concatenate[Transaction, P], T],
        *args: P.args,
        **kwargs: P.kwargs,
    ) -> T:
        """Commit a decision about this channel's table, and lend the interaction to draw it."""
        result = await self.manager.act(reply.server, decide, *args, **kwargs)
        reply.has_acted = True
        await self.reconcilers.lend(reply)
        return result

    def is_playing(self, reply: Reply) -> bool:
        """Whether they would want the way back to a table, as after a tap on a public message."""
        return reply.clicked is not None and not reply.clicked_private

    async def way_to_table(self, reply: Reply) -> str:
        messages = await self.database.read(channels.load, reply.channel)
        link = link_to(reply.server, reply.channel, messages.live_message if messages else None)
        return reply.lang.say("[Go to the table]({link})", link=link)

    async def look(self, channel: int) -> TableContext | None:
        """The channel's running table, only to read."""
        try:
            return await self.database.read(contexts.running, channel)
        except UnreadableGame:
            return None  # the manager ends it at its next move or clock

    async def language_of(self, interaction: Interaction) -> Language:
        """That of private replies: the reader's own or, if we lack it, the channel's."""
        return language(code_for(interaction.locale) or await self._channel_language(interaction))

    async def public_language(self, reply: Reply) -> Language:
        return language(await self.public_language_code(reply))

    async def public_language_code(self, reply: Reply) -> str:
        """Return that of a public answer of no table's: the channel's, or else the asker's."""
        return await self._channel_language(reply.interaction) or reply.request.language

    async def _channel_language(self, interaction: Interaction) -> str | None:
        server, channel = interaction.guild_id or 0, interaction.channel_id or 0
        if running := self.manager.running.get(channel):
            return running.table.options.language
        with suppress(DatabaseTrouble):  # an answer in English is better than none
            return await self.database.read(locales.in_channel, server, channel)
        return None

    async def name_of(self, reply: Reply, person: Person) -> str:
        """Told apart from any namesake in the server."""
        return (await self.database.read(players.labels, reply.server, [person]))[person.user]

    def admit(self, reply: Reply) -> None:
        if reply.interaction.guild_id is None:
            raise Declined(
                reply.lang.say("Hazard is played in a server's channels, not in direct messages.")
            )
        if not self.throttle.allows(reply.user):
            raise Declined(reply.lang.say(SLOW_DOWN))

    def require_bot(self, reply: Reply) -> None:
        # A session begins by listing its servers, those in an outage too, before any interaction.
        # `interaction.guild` and its `me` prove nothing: discord.py makes them up.
        if (client := reply.interaction.client).get_guild(reply.server) is None:
            raise Declined(
                reply.lang.say(
                    "This server has my commands but not me, so I could not run a table. "
                    "Ask an admin to [add me with this link](<{link}>), then try again.",
                    link=invite_link(client),
                )
            )

    async def refuse(self, error: Exception, reply: Reply) -> None:
        words = await self._words_for(error, reply)
        message = Message(words) if isinstance(words, str) else words
        is_refusal = isinstance(error, Refused | Declined | MayNotPost)  # and no fault of ours
        is_banned = isinstance(error, Refused) and error.why is Denial.BANNED
        has_table = self.is_playing(reply) and reply.channel in self.manager.running
        if is_refusal and has_table and not is_banned:
            with suppress(DatabaseTrouble):
                way = await self.way_to_table(reply)
                message = replace(message, content=lines(message.content, way))
        await reply.fleeting(message)

    async def _words_for(self, error: Exception, reply: Reply) -> Message | str:
        match error:
            case Refused():
                with suppress(DatabaseTrouble):
                    return await self._advise(error, reply)
                return explain(error, reply.lang)
            case Declined():
                return str(error)
            case MayNotPost():
                say = reply.lang.say
                return say(
                    "You cannot do that here, as you lack {missing}. Try it in another channel.",
                    missing=reply.lang.all_of(f"**{say(name)}**" for name in reply.request.lacking),
                )
            case Closing():
                return reply.lang.say(RESTARTING)
            case DatabaseTrouble():
                log.error("%s: %s", reply, error)
                return reply.lang.say(TRY_AGAIN)
            case _:
                log.error("%s: failed", reply, exc_info=error)
                return reply.lang.say(APOLOGY)

    async def _advise(self, refused: Refused, reply: Reply) -> Message | str:
        if refused.why in _OLD and reply.interaction.type is InteractionType.modal_submit:
            refused = Refused(Denial.FORM_TOO_LATE)  # the only form that is for one turn is a bet's
        lang, why = reply.lang, refused.why
        if why not in _OUT_OF_TURN and why not in (Why.NOT_SEATED, *advice.TOO_POOR):
            return explain(refused, lang)
        context = await self.look(reply.channel)
        reasons = await self.database.read(
            advice.reasons,
            reply.request,
            refused,
            context.table if context else None,
            self.manager.now(),
        )
        said = [explain(reason, lang) for reason in reasons]
        if context and why in _OUT_OF_TURN:
            names = Names(context.people, lang)
            said.append(whose_move(context.table, names, self.manager.table_clocks.epoch(context)))
        if reasons[-1].why is Denial.DAILY_WAITING:
            return Message(lines(*said), view=panel([daily_button(lang)]))
        return lines(*said)


_OLD = Denial.STALE, Denial.EARLIER_GAME
# These say where things stand as well.
_OUT_OF_TURN = {
    *(*_OLD, Denial.TABLE_TAKEN, Why.ALREADY_SEATED, Why.NOT_HOST, Why.NOT_BEGUN),
    *(Why.ALREADY_BEGUN, Why.NOT_CASTER, Why.MAIN_IS_SET, Why.NO_MAIN, Why.NO_VOTE, Why.NOT_VOTER),
    *(Why.ALREADY_VOTED, Why.TOO_LATE_TO_PASS, Why.BETTING_NOT_OPEN, Why.OWN_SIDE, Why.NO_BETS_YET),
    *(Why.OWN_THROW, Why.NO_CHANCE_YET),
}


def answers(
    method: Callable[Concatenate[S, Reply, P], Awaitable[None]], needs_bot: bool = True
) -> Callable[Concatenate[S, Interaction, P], Coroutine[Any, Any, None]]:
    """Make a method that takes a `Reply` into one that answers an interaction, come what may."""

    @wraps(method)
    async def answer(
        self: S, interaction: Interaction, /, *args: P.args, **kwargs: P.kwargs
    ) -> None:
        reply = Reply(interaction)
        try:
            reply.lang = await self.language_of(interaction)
            self.admit(reply)
            await self.housekeeping.used_in(reply.server)
            if needs_bot:
                self.require_bot(reply)
            await method(self, reply, *args, **kwargs)
        except Repeated:
            log.info("%s: delivered twice, and answered once", reply)
        except Exception as error:
            await self.refuse(error, reply)
        finally:
            reply.close()
            at_table = reply.channel in self.manager.running or self.is_playing(reply)
            self.last_replies.follow(reply, at_table=at_table)

    return answer


def answers_anywhere(
    method: Callable[Concatenate[S, Reply, P], Awaitable[None]],
) -> Callable[Concatenate[S, Interaction, P], Coroutine[Any, Any, None]]:
    """Even in a server that has our commands but not the bot, where people may still be erased."""
    return answers(method, needs_bot=False)


def checked_reason(typed: str, lang: Language) -> str:
    reason = typed.strip()
    if not 1 <= len(reason) <= LONGEST_REASON:
        raise Declined(lang.say("Give a reason, of 1 to {most} characters.", most=LONGEST_REASON))
    return reason


def purse_holder(member: User | Member, lang: Language) -> Person:
    if member.bot:
        raise Declined(lang.say("Bots have no purse, and play no rounds. Pick a person."))
    return person_of(member)
