"""Python's values, as the files and requests that the engine reads. No reading is done here."""

from __future__ import annotations

import csv
import dataclasses
import io
import json
import math
import numbers
import os
import re
from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from datetime import date, datetime, time, timedelta, timezone
from itertools import chain
from pathlib import Path
from typing import IO, Any, Literal, NamedTuple, Protocol, TypeAlias, TypedDict

from ._errors import EvenmatchError, MatchError, RosterError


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

_FILE_NAME = re.compile(r".*\.(csv|tsv|txt|xlsx|json|toml)", re.IGNORECASE)
_EPOCH = datetime(1970, 1, 1, tzinfo=timezone.utc)
_TIMES = [datetime(year, 1, 2, tzinfo=timezone.utc).timestamp() for year in (1, 9999)]
_NOTHING = object()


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


def seconds(moment: Moment) -> int:
    try:
        unix = _unix_time(moment)
    except ValueError:
        unix = math.nan
    # This also stops milliseconds.
    if not _TIMES[0] <= unix <= _TIMES[1]:
        raise MatchError(f"at={moment!r} is not a date, or a Unix time in seconds.", "bad-result")
    return math.floor(unix)


def _unix_time(moment: object) -> float:
    if hasattr(moment, "dtype") and moment.dtype.kind == "M":
        moment = str(moment)[:19]
    if isinstance(moment, str):
        moment = datetime.fromisoformat(moment.replace("Z", "+00:00"))
    if isinstance(moment, date):
        exact = moment if isinstance(moment, datetime) else datetime.combine(moment, time())
        return (exact.replace(tzinfo=exact.tzinfo or timezone.utc) - _EPOCH).total_seconds()
    if not isinstance(moment, numbers.Real):
        raise TypeError(f"at is a datetime, a date, ISO 8601 or a Unix time, not {type(moment).__name__}")
    return float(moment)


def count(keyword: str, value: object) -> int | None:
    if value is None:
        return None
    if not isinstance(value, numbers.Integral):
        raise TypeError(f"{keyword} is an int, not {type(value).__name__}")
    if not 0 <= int(value) < 2**64:
        raise EvenmatchError(f"{keyword} cannot be {value}.", "bad-number")
    return int(value)


def to_json(request: object) -> str:
    try:
        return json.dumps(request, default=_plain, allow_nan=False, ensure_ascii=False)
    except ValueError:
        raise EvenmatchError("A number is infinite, or is nan.", "bad-number") from None


def _plain(value: object) -> object:
    """NumPy's numbers and arrays, dates and sets, as JSON can write them."""
    if isinstance(value, date):
        return value.isoformat()
    if hasattr(value, "tolist"):
        return value.tolist()
    if isinstance(value, numbers.Number) and hasattr(value, "__float__"):
        return float(value)
    if isinstance(value, Mapping):
        return dict(value)
    return list(value) if isinstance(value, Iterable) else str(value)


def several(values: Name | Iterable[Name]) -> list[str]:
    """One value alone is a list of one, and not of its letters."""
    if isinstance(values, str) or not isinstance(values, Iterable):
        return [str(values)]
    return [str(value) for value in values]


def assignments(values: Mapping[Any, object] | None, prefix: str = "") -> list[tuple[str, object]]:
    """Nested mappings become dotted keys."""
    pairs: list[tuple[str, object]] = []
    for key, value in (values or {}).items():
        if isinstance(value, Mapping):
            pairs += assignments(value, f"{prefix}{key}.")
        else:
            pairs.append((f"{prefix}{key}", value))
    return pairs


def typed(values: Mapping[Any, object] | None, prefix: str = "") -> list[str]:
    """As a command's `KEY=VALUE`."""
    return [f"{key}={value}" for key, value in assignments(values, prefix)]


def column_answers(columns: Columns | None) -> list[str]:
    return typed(columns) if isinstance(columns, Mapping) else several(columns or ())


def system(name: str, settings: Mapping[str, float] | None, visible: bool | Mapping[str, float]) -> System:
    of_visible = typed(visible, "visible.") if isinstance(visible, Mapping) else []
    return System(name, typed(settings) + of_visible, isinstance(visible, Mapping) or bool(visible))


def is_file_name(text: str) -> bool:
    return _FILE_NAME.fullmatch(text) is not None


def rule_set(rules: RulesInput | None) -> str | File | None:
    if not isinstance(rules, str | os.PathLike | None):
        raise TypeError(f"rules is a name, TOML or its Path, not {type(rules).__name__}")
    return rules if rules is None or isinstance(rules, str) else read(rules)


def read(path: os.PathLike[str]) -> File:
    return File(Path(path).name, Path(path).read_bytes())


def _content(source: object) -> File | None:
    if isinstance(source, os.PathLike):
        return read(source)
    if callable(reader := getattr(source, "read", None)) and not _is_frame(source):
        source = reader()
    if isinstance(source, str):
        return File("", source.encode())
    return File("", bytes(source)) if isinstance(source, bytes | bytearray) else None


def _is_frame(source: object) -> bool:
    return hasattr(source, "columns") and hasattr(source, "shape")


def _items(source: Any) -> Iterator[object]:  # noqa: ANN401
    """A frame's rows as dicts, and anything else's own items."""
    if not _is_frame(source):
        if not isinstance(source, Iterable):
            raise TypeError(f"expected text, a Path, a list or a DataFrame, not {type(source).__name__}")
        return iter(source)
    if hasattr(source, "to_dicts"):
        return (row for row in source.to_dicts())
    # An index that has no name is data only if it holds names or dates.
    unnamed = {"string": "name", "datetime64": "date", "date": "date"}.get(source.index.inferred_type)
    if any(source.index.names) or (unnamed and unnamed not in source.columns):
        source = source.rename_axis(source.index.names if any(source.index.names) else unnamed).reset_index()
    values = source.astype(object).where(source.notna(), None)
    return (dict(zip(source.columns, row, strict=True)) for row in values.itertuples(False, None))


def _record(row: object) -> Mapping[Any, object] | None:
    if isinstance(row, Mapping):
        return row
    if dataclasses.is_dataclass(row):
        return {key.name: getattr(row, key.name) for key in dataclasses.fields(row)}
    return row._asdict() if isinstance(row, tuple) and hasattr(row, "_asdict") else None


def _cell(value: object) -> object:
    """A column with a blank holds floats, whose 7.0 is still player 7."""
    if not isinstance(value, str | int | float | None):
        value = _plain(value)
    if isinstance(value, float):
        return None if math.isnan(value) else int(value) if value.is_integer() else value
    return value


def _table(rows: Iterable[object]) -> File:
    """Flat rows go as CSV, which may be much longer than JSON."""
    records = []
    for row in rows:
        if (record := _record(row)) is None:
            raise TypeError(f"the other rows have named fields, and this one is a {type(row).__name__}")
        cells = {str(key): _cell(value) for key, value in record.items()}
        # It is what a Match and a Rater call the date.
        if "at" in cells and "date" not in cells:
            cells["date"] = cells.pop("at")
        records.append(cells)
    if any(isinstance(value, list | dict) for record in records for value in record.values()):
        return File("", to_json(records).encode())
    header = list(dict.fromkeys(chain.from_iterable(records)))
    return _csv(chain([header], ([record.get(key) for key in header] for record in records)))


def _csv(rows: Iterable[Iterable[object]]) -> File:
    text = io.StringIO()
    csv.writer(text).writerows(rows)
    return File("", text.getvalue().encode())


def _row(player: Player) -> dict[str, object]:
    if not isinstance(player.tier, str | None) and not isinstance(_cell(player.tier), int | float | None):
        raise TypeError(f"the tier of {player.name} is a str or a number, not {type(player.tier).__name__}")
    return {
        **vars(player),
        "name": str(player.name),
        "tier": _cell(player.tier),
        "main_roles": several(player.main_roles),
        "other_roles": several(player.other_roles),
    }


def _player(item: object) -> object:
    """Someone from a rater or a result plays at their rating, or their strength."""
    if isinstance(player := getattr(item, "player", None), Player):
        return player
    is_ours = type(item).__module__ == __package__
    return (
        Player(item.name, item.rating)
        if is_ours and hasattr(item, "name") and hasattr(item, "rating")
        else item
    )


def roster(source: RosterInput) -> File | list[dict[str, object]]:
    """A file to be read, or rows that need no reading."""
    # A bot may pass on what anyone typed, so a roster's text never opens a file.
    if isinstance(source, str) and is_file_name(source):
        message = f"A str is the roster itself. To read a file, pass pathlib.Path({source!r})."
        raise RosterError(message, "bad-roster")
    if (content := _content(source)) is not None:
        return content
    if hasattr(source, "items") and not _is_frame(source):
        return [_row(Player(name, tier)) for name, tier in source.items()]
    if (
        type(source).__module__ == __package__
        and isinstance(source, Iterable)
        and hasattr(source, "__getitem__")
    ):
        source = [source[name] for name in source]
    items = [_player(item) for item in _items(source)]
    if all(isinstance(item, Player) for item in items):
        return [_row(item) for item in items if isinstance(item, Player)]
    if any(isinstance(item, Player) for item in items):
        raise TypeError("if one player is a Player, all must be")
    if all(isinstance(item, str) for item in items):
        return File("", "\n".join(str(item).rstrip("\n") for item in items).encode())
    if all(isinstance(item, list | tuple) and _record(item) is None for item in items):
        return _csv(map(_cell, item) for item in items if isinstance(item, Iterable))
    return _table(items)


def _seats(team: Side) -> list[object]:
    if isinstance(team, Mapping):
        return [{"name": name, "role": role} for name, role in team.items()]
    return [team] if isinstance(team, str) or not isinstance(team, Iterable) else list(team)


def _listed(game: object) -> dict[str, object]:
    if isinstance(game, list | tuple):
        # A row of a table, its header included, would pass for a duel.
        if game and isinstance(game[0], str):
            raise TypeError(
                "in a history, write a duel as Match(['Ash', 'Birch']), and a table's rows as dicts"
            )
        game = Match(game)
    if not isinstance(game, Match):
        raise TypeError(f"a match is a Match or a list, not {type(game).__name__}")
    teams = [_seats(team) for team in game.teams]
    has_result = game.ranks is not None or game.scores is not None
    return {
        "teams": teams,
        "ranks": game.ranks if has_result else list(range(len(teams))),
        "scores": game.scores,
        "first_side": game.first_side,
        "date": None if game.at is None else (_EPOCH + timedelta(seconds=seconds(game.at))).isoformat(),
    }


def matches(source: HistoryInput) -> File | Iterator[object]:
    """A file to be read, or matches that need no reading."""
    # One line is never a history, unless it is JSON.
    if isinstance(source, str) and source and not re.search(r"^\s*[\[{]|[\r\n]", source):
        source = Path(source)
    if (content := _content(source)) is not None:
        return content
    if isinstance(source, Mapping):
        raise TypeError("a history is a list of matches or of rows, not a mapping")
    items = _items(source)
    if (first := next(items, _NOTHING)) is _NOTHING:
        return iter(())
    is_row = not isinstance(first, Match) and _record(first) is not None
    return _table(chain([first], items)) if is_row else chain([first], items)


def match_file(source: HistoryInput) -> File:
    games = matches(source)
    return games if isinstance(games, File) else File("", to_json([_listed(game) for game in games]).encode())


def history(games: File, reading: Reading) -> History:
    if unknown := sorted(reading.keys() - Reading.__optional_keys__):
        known = ", ".join(sorted(Reading.__optional_keys__))
        raise TypeError(f"unexpected keyword argument {unknown[0]!r}; a history is read with: {known}")
    given = {key: value for key, value in reading.items() if value is not None}
    players = roster(reading["roster"]) if "roster" in given else None
    return History(
        games,
        File("", to_json(players).encode()) if isinstance(players, list) else players,
        rule_set(reading.get("rules")),
        column_answers(reading.get("columns")),
        to_json({key: value for key, value in given.items() if key not in ("rules", "roster", "columns")}),
    )
