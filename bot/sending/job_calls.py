"""The call to Discord that each job takes, and what its answer means."""

from collections.abc import Callable
from functools import partial

import discord

from bot.connection import errors
from bot.drawing.message import Message, from_server
from bot.drawing.moderation.notices import word_to_author
from bot.drawing.night.bracket import heat_name
from bot.drawing.night.messages import draw
from bot.game.night.state import Off
from bot.manager import Transaction
from bot.manager.moderation import disputes
from bot.manager.night import contexts, reports
from bot.models.jobs import Job, MoveRole, OpenThread, TellDisputer, TellOpener
from bot.models.night_messages import Topic
from bot.models.outbox import nonce_for
from bot.models.people import Person
from bot.sending.api import Api
from bot.sending.failures import Failure
from bot.sending.roles import bar_to_giving
from bot.store import jobs, servers
from bot.store.database import Database

FollowUp = Callable[[Transaction], None]  # what to commit


class JobCalls:
    def __init__(self, api: Api, database: Database) -> None:
        self.api, self._read = api, database.read

    async def make(self, job: Job) -> FollowUp | None:
        if not await self._read(jobs.exists, job):  # it has been cancelled, or replaced
            return None
        match task := job.task:
            case OpenThread():
                return await self._open_thread(job.server, task)
            case MoveRole():
                return await self._move_role(job.server, task)
            case TellOpener(notice):
                night = await self._read(contexts.of, job.server, notice)
                await self._tell(job, night.opener, draw(night, notice))
            case TellDisputer():
                answer = await self._read(disputes.answer_context, job.server, task)
                await self._tell(job, answer.author, word_to_author(answer, again=task.again))
        return None

    def after_failure(self, job: Job, error: Exception, why: Failure) -> FollowUp | None:
        task, code = job.task, errors.code_of(error)
        if isinstance(task, OpenThread) and isinstance(error, discord.RateLimited):
            return partial(reports.thread_delayed, line=task.line, seconds=error.retry_after)
        if why is Failure.TRANSIENT:
            return None
        match task:
            case OpenThread(line) if why is Failure.DELETED:
                return partial(reports.post_again, line=line)
            case OpenThread(line):
                off = Off.CHANNEL_LOST if code == errors.UNKNOWN_CHANNEL else Off.NO_THREAD
                return partial(reports.call_off, night=line.night, why=off)
            case MoveRole() if code == errors.UNKNOWN_MEMBER:
                return partial(reports.role_moved, task=task)
            case MoveRole():
                is_gone = code == errors.UNKNOWN_ROLE
                topic = Topic.ROLE_GONE if is_gone else Topic.ROLE_OUT_OF_REACH
                return partial(reports.role_refused, task=task, topic=topic)
        return None  # many people close their direct messages

    async def _open_thread(self, server: int, task: OpenThread) -> FollowUp:
        # Discord would let us make one without this, and then refuse its table.
        if not self.api.permissions(server, task.channel).send_messages_in_threads:
            return partial(reports.call_off, night=task.line.night, why=Off.NO_THREAD)
        night = (await self._read(contexts.of, server, task.line)).night
        name = heat_name(night, task.line.heat_index)
        try:
            await self.api.open_thread(task.channel, task.message, name)
        except discord.HTTPException as error:
            if error.code != errors.HAS_A_THREAD:  # which an earlier try has made
                raise
        return partial(reports.thread_opened, task=task)

    async def _move_role(self, server: int, task: MoveRole) -> FollowUp:
        settings = await self._read(servers.settings, server)
        guild = self.api.client.get_guild(server)
        # Someone may have given the role powers since the night was opened.
        if task.give and guild and (bar := bar_to_giving(guild.get_role(task.role), settings)):
            return partial(reports.role_refused, task=task, topic=bar)
        await self.api.move_role(server, task.user, task.role, give=task.give)
        return partial(reports.role_moved, task=task)

    async def _tell(self, job: Job, person: Person | None, message: Message) -> None:
        if person:  # unless they have been forgotten
            message = from_server(message, self.api.client.get_guild(job.server))
            await self.api.send_direct(person.user, message, nonce_for(person.user, str(job.id)))
