"""Getting a file's bytes onto the drive."""

import os
import sys
from contextlib import suppress


def sync(descriptor: int) -> None:
    """Sync a file or a folder. On macOS, `fsync` leaves the bytes in the drive's own cache."""
    if sys.platform == "darwin":
        import fcntl

        with suppress(OSError):  # some shares cannot do it
            fcntl.fcntl(descriptor, fcntl.F_FULLFSYNC)
            return
    os.fsync(descriptor)
