"""Calls to Discord that are no public message. Each is stored until done, and safe to repeat."""

from dataclasses import dataclass

from bot.models.night_messages import HeatLine, Notice


@dataclass(frozen=True, slots=True)
class OpenThread:
    line: HeatLine
    channel: int
    message: int  # a message can have only one thread, which takes its id


@dataclass(frozen=True, slots=True)
class MoveRole:
    night: int
    role: int
    user: int
    give: bool


@dataclass(frozen=True, slots=True)
class TellOpener:
    """A direct message, for a notice that has no channel to go to."""

    notice: Notice


@dataclass(frozen=True, slots=True)
class TellDisputer:
    """A direct message. Both numbers are entries of the log."""

    dispute: int
    ruling: int
    again: bool  # a void has overtaken an earlier answer


Task = OpenThread | MoveRole | TellOpener | TellDisputer


@dataclass(frozen=True, slots=True)
class Job:
    id: int  # never used again
    server: int
    key: str  # a job replaces any other of its server that has the same
    task: Task

    def __str__(self) -> str:
        return f"server={self.server} job={self.id} {type(self.task).__name__}"
