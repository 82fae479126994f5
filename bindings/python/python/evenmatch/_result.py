"""What all results share."""

from __future__ import annotations

import dataclasses
import difflib
import importlib
import json
import warnings
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import TYPE_CHECKING, Any, Generic, TypeAlias, TypedDict, TypeVar

from ._errors import InputWarning, UnknownPlayerError

if TYPE_CHECKING:
    from _typeshed import DataclassInstance

Json: TypeAlias = dict[str, Any]
DataFrame: TypeAlias = Any
"""pandas is needed only by those who ask for a frame."""
Part = TypeVar("Part", bound="DataclassInstance")


class Answer(TypedDict):
    json: str
    text: str
    notes: list[str]
    extra: str


@dataclass(frozen=True)
class Result:
    notes: tuple[str, ...]
    """What was skipped or assumed in the input."""
    _json: str = field(repr=False)
    _text: str = field(repr=False, compare=False)

    def to_dict(self) -> dict[str, Any]:
        """Plain data: what the command of that name prints with `--format json`."""
        return dict(json.loads(self._json))

    def __str__(self) -> str:
        return self._text.rstrip("\n")


@dataclass(frozen=True)
class ByName(Result, Generic[Part]):
    """Players who are looked up, counted and gone through by name, as in a dict."""

    players: tuple[Part, ...] = field(repr=False)
    """Best first."""

    @cached_property
    def _by_name(self) -> dict[str, Part]:
        return {vars(player)["name"]: player for player in self.players}

    def __getitem__(self, name: str | int) -> Part:
        if name not in self:
            raise unknown_player(name, self)
        return self._by_name[str(name)]

    def __contains__(self, name: object) -> bool:
        return str(name) in self._by_name

    def __iter__(self) -> Iterator[str]:
        return iter(self._by_name)

    def __len__(self) -> int:
        return len(self.players)

    def to_frame(self) -> DataFrame:
        """The players as a pandas DataFrame."""
        return frame_of(self.players)


def warn_of(notes: Iterable[str], depth: int) -> None:
    """`depth` counts the package's own calls above this one."""
    for note in notes:
        warnings.warn(note, InputWarning, stacklevel=depth + 2)


def unpack(answer: Answer) -> Json:
    """All its fields in one place, with those of `Result`. A public function calls it."""
    warn_of(answer["notes"], depth=2)
    shared = {"notes": answer["notes"], "_json": answer["json"], "_text": answer["text"]}
    return {**json.loads(answer["json"]), **json.loads(answer["extra"]), **shared}


def build(kind: type[Part], fields: Mapping[str, Any], **changes: object) -> Part:
    """A dataclass from the JSON that has its fields. A list becomes a tuple, and what is absent None."""
    given = {**fields, **changes}
    values = {key.name: given.get(key.name) for key in dataclasses.fields(kind)}
    return kind(**{key: tuple(value) if isinstance(value, list) else value for key, value in values.items()})


def frame(rows: Iterable[Mapping[str, object]], columns: Sequence[str] | None = None) -> DataFrame:
    return importlib.import_module("pandas").DataFrame(list(rows), columns=columns)


def frame_of(parts: Iterable[DataclassInstance]) -> DataFrame:
    """A row for each, with the fields that its repr shows."""
    return frame(
        {key.name: getattr(part, key.name) for key in dataclasses.fields(part) if key.repr} for part in parts
    )


def unknown_player(name: object, names: Iterable[str]) -> UnknownPlayerError:
    near = difflib.get_close_matches(str(name), list(names), n=1)
    hint = f" Did you mean {near[0]!r}?" if near else ""
    return UnknownPlayerError(f"Nobody is called {name!r}.{hint}", "unknown-player", {"name": str(name)})
