"""Checking data against the annotations of a dataclass, with pydantic's core alone.

`pydantic.TypeAdapter` does this for any type, but costs a bot 8 MB and a third of its start.
Ours are few, so we describe them to the core ourselves. A test holds the two to the same results.
"""

from dataclasses import MISSING, Field, fields, is_dataclass
from datetime import date
from enum import StrEnum
from functools import cached_property
from pathlib import Path
from types import NoneType, UnionType
from typing import (
    Annotated,
    Any,
    Generic,
    Literal,
    TypeVar,
    Union,
    get_args,
    get_origin,
    get_type_hints,
)

from pydantic_core import CoreSchema, SchemaSerializer, SchemaValidator
from pydantic_core import core_schema as core

T = TypeVar("T")
Extra = Literal["ignore", "forbid"]  # what to do about a key that is no field's

_PLAIN: dict[object, CoreSchema] = {
    bool: core.bool_schema(),
    int: core.int_schema(),
    float: core.float_schema(),
    str: core.str_schema(regex_engine="python-re"),  # which is loaded already
    date: core.date_schema(),
    Path: core.no_info_after_validator_function(
        lambda text: Path(text).expanduser(), core.str_schema()
    ),
}


class Limits:
    """The core's own constraints on a plain type, as in `Annotated[int, Limits(ge=5, le=9)]`."""

    def __init__(self, **constraints: float | str) -> None:
        self.constraints = constraints


class Adapter(Generic[T]):
    """Its methods are those of `TypeAdapter`. Bad data raises `ValidationError`, a `ValueError`."""

    def __init__(self, kind: type[T]) -> None:
        self._kind, self._validator = kind, SchemaValidator(_schema(kind))

    def validate_python(self, data: object, *, extra: Extra = "ignore") -> T:
        value: T = self._validator.validate_python(data, extra=extra)
        return value

    def validate_json(self, text: str, *, extra: Extra = "ignore") -> T:
        value: T = self._validator.validate_json(text, extra=extra)
        return value

    def dump_json(self, value: T, *, exclude_defaults: bool = False) -> bytes:
        return self._serializer.to_json(value, exclude_defaults=exclude_defaults)

    @cached_property
    def _serializer(self) -> SchemaSerializer:
        """Most kinds are only ever read."""
        return SchemaSerializer(_schema(self._kind))


def _schema(kind: Any) -> CoreSchema:
    origin, parts = get_origin(kind), get_args(kind)
    if origin is Annotated:
        limited: CoreSchema = _schema(parts[0]) | parts[1].constraints
        return limited
    if origin is Literal:
        return core.literal_schema(list(parts))
    if origin in (Union, UnionType):
        choices = [_schema(part) for part in parts if part is not NoneType]
        either = core.union_schema([*choices]) if choices[1:] else choices[0]
        return core.nullable_schema(either) if NoneType in parts else either
    if origin is tuple:
        items = [_schema(part) for part in parts if part is not ...]
        return core.tuple_schema(items, variadic_item_index=0 if ... in parts else None)
    if origin is dict:
        return core.dict_schema(_schema(parts[0]), _schema(parts[1]))
    if kind in _PLAIN:
        return _PLAIN[kind]
    if isinstance(kind, type) and issubclass(kind, StrEnum):
        return core.enum_schema(kind, list(kind), sub_type="str")
    if isinstance(kind, type) and is_dataclass(kind):
        return _dataclass_schema(kind)
    raise TypeError(f"{kind} has no schema yet; add it to {__name__}")


def _dataclass_schema(kind: type) -> CoreSchema:
    hints = get_type_hints(kind, include_extras=True)
    described = [_field(field, hints[field.name]) for field in fields(kind)]
    return core.dataclass_schema(
        kind,
        core.dataclass_args_schema(kind.__name__, described),
        [field["name"] for field in described],
        post_init=hasattr(kind, "__post_init__"),
        slots=hasattr(kind, "__slots__"),
    )


def _field(field: Field[Any], kind: Any) -> core.DataclassField:
    if tag := field.metadata.get("discriminator"):  # the field by which each choice names itself
        choices = {get_args(get_type_hints(it)[tag])[0]: _schema(it) for it in get_args(kind)}
        schema: CoreSchema = core.tagged_union_schema(choices, tag)
    else:
        schema = _schema(kind)
    if field.default is not MISSING:
        schema = core.with_default_schema(schema, default=field.default)
    elif field.default_factory is not MISSING:
        schema = core.with_default_schema(schema, default_factory=field.default_factory)
    return core.dataclass_field(field.name, schema)
