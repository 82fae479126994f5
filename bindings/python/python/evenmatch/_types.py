"""What the functions take, and what the native module is handed."""

from __future__ import annotations

import os
from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from datetime import date, datetime
from typing import IO, Any, Literal, NamedTuple, Protocol, TypeAlias, TypedDict


class Frame(Protocol):
    """A pandas or polars DataFrame."""

    @property
    def columns(self) -> object: ...


Name: TypeAlias = str | int
Side: TypeAlias = Name | Iterable[Name] | Mapping[Any, str | None]
"""A team: some names, a mapping from names to roles, or one name alone."""
Moment: TypeAlias = datetime | date | float | str
Numbers: TypeAlias = Collection[float]
Language: TypeAlias = Literal["en", "ko"]
Content: TypeAlias = str | bytes | os.PathLike[str] | IO[str] | IO[bytes]
RosterInput: TypeAlias = Content | Frame | Mapping[Any, Any] | Iterable[object]
HistoryInput: TypeAlias = Content | Frame | Iterable[object]
RulesInput: TypeAlias = str | os.PathLike[str]
Columns: TypeAlias = Mapping[str, str] | Iterable[str]


@dataclass(frozen=True)
class Player:
    """One player of a roster. Only the name is needed."""

    name: Name
    tier: str | float | None = None
    """Such as "Gold 3", or a number of points. Without one they count as the median."""
    main_roles: str | Sequence[str] = ()
    """With no roles at all, they take any."""
    other_roles: str | Sequence[str] = ()
    """The most wanted first."""
    role_tiers: Mapping[str, str | float] = field(default_factory=dict, kw_only=True, hash=False)
    party: int | None = field(default=None, kw_only=True)
    """Players with the same number share a team."""
    adjustment: float = field(default=0.0, kw_only=True)
    """Points to add to the tier."""


@dataclass(frozen=True, slots=True)
class Match:
    """One match. With neither ranks nor scores, the teams are in the order of their finish."""

    teams: Sequence[Side]
    ranks: Numbers | None = None
    """Lower is better, and equal ranks tie."""
    scores: Numbers | None = None
    """Goals, rounds or points. Without ranks, the highest wins."""
    first_side: int | None = None
    """The team that was at home, moved first or had the blue side, counted from 0."""
    at: Moment | None = None
    """A datetime, a date, ISO 8601 or a Unix time. Without a time zone it counts as UTC."""


class Reading(TypedDict, total=False):
    """How to read a history. Most need none of these."""

    rules: RulesInput
    roster: RosterInput
    columns: Columns
    dates: Literal["dmy", "mdy", "ymd"]
    sheet: str
    lists: bool
    sides: bool
    join_rows: bool
    skip_bad: bool


class File(NamedTuple):
    name: str
    content: bytes


class Lobby(NamedTuple):
    roster: File | None
    columns: list[str]
    rules: str | File | None
    request: str


class History(NamedTuple):
    matches: File
    roster: File | None
    rules: str | File | None
    columns: list[str]
    sheet: str


class System(NamedTuple):
    name: str
    settings: list[str]
    visible: bool
