"""Reading an export a round at a time, so that no file can take much memory."""

import codecs
import json
from collections.abc import Callable, Iterator
from io import BufferedReader
from pathlib import Path
from typing import Any

import ijson

from bot.export.json_export import FORMAT

LARGEST_FILE = 8 << 30
LARGEST_ROUND = 1 << 20
LONGEST_STRING = 1 << 16
DEEPEST = 32
_CHUNK = 1 << 14
_ECHOED = 100

_OPENINGS, _CLOSINGS = ("start_map", "start_array"), ("end_map", "end_array")


class NotVerified(Exception):
    """An export failed its check. The text is one plain sentence."""


class _Unfit(Exception):
    """A file cannot be read as an export. The text follows the file's name."""


_NOT_AN_EXPORT = "is not a Hazard export; make one with `hazard export`"
_TOO_LARGE = f"is over the limit of {LARGEST_FILE >> 30} GiB; export one server with --server"


def echo(text: object) -> str:
    """Cut outside text short, and make it unable to break the line or drive the terminal."""
    whole = str(text)
    cut = whole if len(whole) <= _ECHOED else f"{whole[: _ECHOED // 2]}...{whole[-_ECHOED // 2 :]}"
    return "".join(char if char.isprintable() else "?" for char in cut)


def read_rounds(path: Path, progress: Callable[[int], object]) -> Iterator[Any]:
    """Yield each round as plain data. `progress` is told of every stretch of bytes read."""
    try:
        if path.stat().st_size > LARGEST_FILE:
            raise _Unfit(_TOO_LARGE)
        with path.open("rb") as file:
            yield from _rounds(_Parser(file, progress))
    except _Unfit as unfit:
        raise NotVerified(f"{echo(path)} {unfit}.") from None
    except OSError as error:
        raise NotVerified(f"{echo(path)} cannot be read ({error.strerror}).") from None
    except (ijson.JSONError, UnicodeError) as error:
        cause = echo(str(error).partition("\n")[0].rstrip("."))
        raise NotVerified(f"{echo(path)} is not JSON, or is cut short ({cause}).") from None


def _rounds(parser: "_Parser") -> Iterator[Any]:
    if next(parser.events)[0] != "start_map":
        raise _Unfit(_NOT_AN_EXPORT)
    version, has_rounds = None, False
    for _, key in parser.members():
        _check_length(key)
        kind, value = next(parser.events)
        if key == "rounds":
            if has_rounds or kind != "start_array":
                raise _Unfit(_NOT_AN_EXPORT)
            has_rounds = True
            yield from (parser.build(*event, depth=3) for event in parser.members())
        elif key == "format":
            version = parser.build(kind, value, depth=2)
            if isinstance(version, int) and version > FORMAT:
                raise _Unfit(f"is of a newer format ({version}); upgrade Hazard")
        else:
            parser.skip(kind, value, depth=2)
    next(parser.events, None)  # which refuses anything after the end
    if version != FORMAT or not has_rounds:
        raise _Unfit(_NOT_AN_EXPORT)


class _Parser:
    """ijson's events, within limits. It has none itself, and would gather a string of any size."""

    def __init__(self, file: BufferedReader, progress: Callable[[int], object]) -> None:
        self._file, self._progress = file, progress
        self._read = self._held = 0  # bytes: in all, and since we last held nothing
        source: Any = self
        utf8 = codecs.EncodedFile(source, "utf-8", json.detect_encoding(file.peek(4)))
        self.events: Iterator[tuple[str, Any]] = ijson.basic_parse(
            utf8, buf_size=_CHUNK, use_float=True
        )

    def read(self, size: int) -> bytes:
        if self._held > LARGEST_ROUND:
            raise _Unfit(f"has a round or a value over the limit of {LARGEST_ROUND >> 20} MiB")
        if self._read > LARGEST_FILE:  # a pipe has no size to ask for
            raise _Unfit(_TOO_LARGE)
        chunk = self._file.read(size)
        self._read += len(chunk)
        self._held += len(chunk)
        self._progress(len(chunk))
        return chunk

    def members(self) -> Iterator[tuple[str, Any]]:
        """The first event of each thing in the open list or object, which may be of any length."""
        for event in self.events:
            if event[0] in _CLOSINGS:
                return
            self._held = 0
            yield event

    def skip(self, kind: str, value: Any, depth: int) -> None:
        if kind not in _OPENINGS:
            _check_length(value)
            return
        _check_depth(depth)
        for event in self.members():
            self.skip(*event, depth + 1)

    def build(self, kind: str, value: Any, depth: int) -> Any:
        """The whole value that this event begins."""
        if kind not in _OPENINGS:
            return value
        _check_depth(depth)
        items: list[Any] = []
        for inner, item in self.events:
            if inner in _CLOSINGS:
                break
            _check_length(item)
            items.append(self.build(inner, item, depth + 1) if inner in _OPENINGS else item)
        return dict(zip(items[::2], items[1::2], strict=True)) if kind == "start_map" else items


def _check_depth(depth: int) -> None:
    if depth > DEEPEST:
        raise _Unfit(f"is nested deeper than the limit of {DEEPEST} levels")


def _check_length(value: Any) -> None:
    if isinstance(value, str) and len(value) > LONGEST_STRING:
        raise _Unfit(f"has a string over the limit of {LONGEST_STRING:,} characters")
