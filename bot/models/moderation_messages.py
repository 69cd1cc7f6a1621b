"""The public messages of disputes and seasons. A ruling is one of its table's messages."""

from dataclasses import dataclass

from bot.models.outbox import Spec


@dataclass(frozen=True)
class DisputeCard(Spec):
    owner = "dispute"
    is_checked = True

    dispute: int
    must_stand: bool = True  # or it is only redrawn where it already is
    fallback: int | None = None  # a channel to try, if it cannot be posted in its own

    @property
    def is_reposted(self) -> bool:
        return self.must_stand


@dataclass(frozen=True)
class SeasonEnded(Spec):
    owner = "season"
    is_final = True

    season: int
    board: str  # that decided it
    language: str
    fallback: int | None = None
