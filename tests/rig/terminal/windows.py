"""A command in a hidden console. Only a process in a console can use it, so this file is run there.

That process answers calls on its standard streams. When its input ends, so does all that it began.
"""

import ctypes
import json
import msvcrt
import os
import signal
import struct
import sys
import time
from contextlib import asynccontextmanager, suppress
from ctypes.wintypes import _COORD, DWORD, HANDLE
from subprocess import CREATE_NO_WINDOW, PIPE, Popen

_COLUMNS, _ROWS = 400, 2000  # so that no line wraps, and none scrolls away
_PROCESSED_INPUT, _ECHO_INPUT, _KEY_EVENT = 1, 4, 1


def _call(function, *arguments):
    if not (result := getattr(ctypes.windll.kernel32, function)(*arguments)):
        raise ctypes.WinError()
    return result


class Console:
    def __init__(self, command):
        keys, screen = (os.open(name, os.O_RDWR) for name in ("CONIN$", "CONOUT$"))
        self._keys, self._screen = (HANDLE(msvcrt.get_osfhandle(each)) for each in (keys, screen))
        _call("SetConsoleScreenBufferSize", self._screen, _COORD(_COLUMNS, _ROWS))
        _call("SetConsoleCtrlHandler", None, False)  # in case we were started deaf to Ctrl-C
        signal.signal(signal.SIGINT, lambda *_: None)
        self._process = Popen(command, stdin=keys, stdout=screen, stderr=screen)

    def screen(self):
        _call("GetConsoleScreenBufferInfo", self._screen, info := ctypes.create_string_buffer(22))
        *_, cursor_row = struct.unpack_from("4h", info)
        size = _COLUMNS * (cursor_row + 1)
        text, read = ctypes.create_unicode_buffer(size + 1), ctypes.byref(DWORD())
        _call("ReadConsoleOutputCharacterW", self._screen, text, size, _COORD(0, 0), read)
        return "\n".join(text[at : at + _COLUMNS].rstrip() for at in range(0, size, _COLUMNS))

    def echoes(self):
        return bool(self._mode() & _ECHO_INPUT)

    def type(self, keys):
        if keys == "\x03" and self._mode() & _PROCESSED_INPUT:  # at a hidden prompt it is a key
            _call("GenerateConsoleCtrlEvent", signal.CTRL_C_EVENT, 0)
            time.sleep(0.5)  # for it to arrive
            keys = "\r"  # the key would also end the reading of a line, and the event does not
        for key in keys:
            code = ord(key) if key == "\r" else 0
            for is_down in (True, False):
                event = struct.pack("HiHHHHI", _KEY_EVENT, is_down, 1, code, 0, ord(key), 0)
                _call("WriteConsoleInputW", self._keys, event, 1, ctypes.byref(DWORD()))

    def exit_code(self):
        return self._process.poll()

    def close(self):
        pids = (DWORD * 64)()
        for pid in pids[: _call("GetConsoleProcessList", pids, len(pids))]:
            if pid not in (os.getpid(), os.getppid()):  # a venv's python.exe starts the real one
                with suppress(OSError):  # it has ended since
                    os.kill(pid, signal.SIGTERM)

    def _mode(self):
        _call("GetConsoleMode", self._keys, ctypes.byref(mode := DWORD()))
        return mode.value


class _Remote:
    """The `Console` of another process."""

    def __init__(self, process):
        self._process = process

    def __getattr__(self, method):
        def call(*arguments):
            print(json.dumps([method, *arguments]), file=self._process.stdin, flush=True)
            return json.loads(self._process.stdout.readline())

        return call


@asynccontextmanager
async def running(command, env):
    host = sys.executable, "-I", __file__, *command
    options = {"stdin": PIPE, "stdout": PIPE, "text": True, "creationflags": CREATE_NO_WINDOW}
    with Popen(host, env=env, **options) as process:  # noqa: ASYNC220
        yield _Remote(process)


if __name__ == "__main__":
    console = Console(sys.argv[1:])
    try:
        for method, *arguments in map(json.loads, sys.stdin):
            print(json.dumps(getattr(console, method)(*arguments)), flush=True)
    finally:
        console.close()
