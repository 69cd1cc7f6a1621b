"""Frozen dataclasses as JSON text."""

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
