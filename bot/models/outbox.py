"""The outbox: the public messages that should exist, as rows written with the change itself."""

import hashlib
from dataclasses import dataclass, field
from typing import Any, ClassVar, Generic, TypeVar


class Spec:
    """What a message shows, as data. Each kind is a frozen dataclass, stored under its name."""

    owner: ClassVar[str]  # the name of the `Owner` that draws it
    is_interactive: ClassVar[bool] = False  # people wait for it: it goes first, or as a response

    @property
    def is_final(self) -> bool:
        """Whether it will never change, so that its row can go once it is shown."""
        return False

    @property
    def is_reposted(self) -> bool:
        """Whether it is posted afresh if its message is lost."""
        return True

    @property
    def stays_if_stale(self) -> bool:
        """Whether a message that can no longer be edited is left as it is, and not deleted."""
        return False

    @property
    def is_checked(self) -> bool:
        """Whether an edit follows its post, to find out if another bot has deleted it."""
        return False


S_co = TypeVar("S_co", bound=Spec | None, covariant=True)


@dataclass(frozen=True, slots=True)
class Wanted(Generic[S_co]):
    """One row of the outbox."""

    server: int
    channel: int
    key: str  # unique within the server, such as "night:3:card"
    spec: S_co  # None deletes the message
    nonce: str
    version: int = 1  # rises with each change
    pending: bool = True  # False once this version needs no more calls; a live table always may
    message: int | None = None
    reposts: int = 0
    interaction: int | None = None  # whose response it may be, as that has no nonce to find it by
    unsure: bool = False  # as it is settled: an edit that has not returned may yet overwrite it
    # These two are not stored.
    is_new: bool = False  # no post with its nonce can have arrived unheard, in this run or another
    context: Any = field(default=None, repr=False)  # what it takes to draw it, if that was at hand

    def __str__(self) -> str:
        return f"server={self.server} channel={self.channel} message={self.key}"


Row = Wanted[Spec | None]  # of any owner


def nonce_for(channel: int, key: str, reposts: int = 0) -> str:
    """Return a post's nonce: the same for a retry, and different for a repost."""
    return hashlib.sha256(f"{channel}:{key}:{reposts}".encode()).hexdigest()[:25]
