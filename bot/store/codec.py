"""Frozen dataclasses as JSON text."""

from collections.abc import Iterable
from typing import Any, Generic, TypeVar

from pydantic import TypeAdapter

T = TypeVar("T")


class Codec(Generic[T]):
    def __init__(self, kind: type[T] | Any) -> None:
        self._adapter: TypeAdapter[T] = TypeAdapter(kind)

    def encode(self, value: T) -> str:
        return self._adapter.dump_json(value).decode()

    def decode(self, text: str) -> T:
        """Raise `ValueError` for an unknown key, or a renamed field would load as its default."""
        return self._adapter.validate_json(text, extra="forbid")


class Tagged(Generic[T]):
    """Values of several classes, as `[name, fields]`. Renaming a class takes a migration."""

    def __init__(self, kinds: Iterable[type[T]]) -> None:
        self._adapters = {kind.__name__: TypeAdapter(kind) for kind in kinds}

    @staticmethod
    def tag(value: T) -> tuple[str, T]:
        """Return what `pydantic_core.to_json` can write."""
        return type(value).__name__, value

    def read(self, name: str, fields: object) -> T:
        return self._adapters[name].validate_python(fields, extra="forbid")
