"""Each kind of public message has an owner, which draws it and hears how its showing went."""

from abc import ABC, abstractmethod
from typing import Generic, TypeVar

from discord import Permissions

from bot.drawing.message import Message
from bot.manager import Manager
from bot.models.outbox import Spec, Wanted
from bot.sending.failures import Failure
from bot.store import outbox

S = TypeVar("S", bound=Spec)


class Owner(ABC, Generic[S]):
    is_interactive = False  # players wait for its messages, which go first and can use their taps

    def __init__(self, manager: Manager) -> None:
        self.manager, self.database = manager, manager.database

    @abstractmethod
    async def render(self, wanted: Wanted[S], granted: Permissions) -> Message: ...

    async def shown(self, wanted: Wanted[S], message: int) -> None:
        """Settle its row, together with whatever follows from its being shown."""
        await self.database.note(outbox.settle, wanted)

    async def failed(self, wanted: Wanted[S], why: Failure) -> None:
        """Settle its row, as the reconciler has given this version up."""
        await self.database.note(outbox.settle, wanted)

    def call_failed(self, wanted: Wanted[S]) -> None:
        """Hear that a call has failed, whether or not it will be tried again."""

    def is_live(self, wanted: Wanted[S]) -> bool:
        """Return whether a game cannot go on without it."""
        return False

    def is_urgent(self, wanted: Wanted[S]) -> bool:
        """Return whether it may have the slots that the pacer keeps for people."""
        return True

    def is_outdated(self, wanted: Wanted[S], drawn: Message) -> bool:
        """Return whether what has just been shown took so long that it must be drawn again."""
        return False
