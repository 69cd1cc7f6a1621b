"""What Windows lacks, and what it does differently."""

import os
import sys

import pytest

WINDOWS = os.name == "nt"
KILLED = 9 if WINDOWS else -9  # the exit code after `kill`

can_fill_a_disk = sys.platform == "linux"  # which alone can limit another process

needs_modes = pytest.mark.skipif(WINDOWS, reason="Files on Windows have no modes.")
needs_windows_locks = pytest.mark.skipif(not WINDOWS, reason="Only Windows guards an open file.")


def file_limits():
    """Return the module that makes a disk seem full, or skip the test."""
    return pytest.importorskip("resource", reason="Windows cannot limit the size of a file.")


def kill(pid):
    """End a process with no warning. Windows has no SIGKILL, and takes 9 for the exit code."""
    os.kill(pid, 9)
