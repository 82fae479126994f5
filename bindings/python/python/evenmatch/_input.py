"""Rosters, histories and options, as the native module takes them."""

from __future__ import annotations

import math
import numbers
import os
import re
from collections.abc import Iterable, Iterator, Mapping
from datetime import date, datetime, time, timedelta, timezone
from itertools import chain
from pathlib import Path
from typing import Any

from ._errors import EvenmatchError, MatchError, RosterError
from ._files import cell, content_of, csv_file, is_frame, items_of, read, record_of, table, to_json
from ._types import (
    Columns,
    File,
    History,
    HistoryInput,
    Match,
    Moment,
    Name,
    Player,
    Reading,
    RosterInput,
    RulesInput,
    Side,
    System,
)

_FILE_NAME = re.compile(r".*\.(csv|tsv|txt|xlsx|json|toml)", re.IGNORECASE)
_EPOCH = datetime(1970, 1, 1, tzinfo=timezone.utc)
_TIMES = [datetime(year, 1, 2, tzinfo=timezone.utc).timestamp() for year in (1, 9999)]
_NOTHING = object()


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


def _row(player: Player) -> dict[str, object]:
    if not isinstance(player.tier, str | None) and not isinstance(cell(player.tier), int | float | None):
        raise TypeError(f"the tier of {player.name} is a str or a number, not {type(player.tier).__name__}")
    return {
        **vars(player),
        "name": str(player.name),
        "tier": cell(player.tier),
        "main_roles": several(player.main_roles),
        "other_roles": several(player.other_roles),
    }


def _is_ours(value: object) -> bool:
    return type(value).__module__.partition(".")[0] == __package__


def _player(item: object) -> object:
    """Someone from a rater or a result plays at their rating, or their strength."""
    if isinstance(player := getattr(item, "player", None), Player):
        return player
    if _is_ours(item) and hasattr(item, "name") and hasattr(item, "rating"):
        return Player(item.name, item.rating)
    return item


def roster(source: RosterInput) -> File | list[dict[str, object]]:
    """A file to be read, or rows that need no reading."""
    # A bot may pass on what anyone typed, so a roster's text never opens a file.
    if isinstance(source, str) and is_file_name(source):
        message = f"A str is the roster itself. To read a file, pass pathlib.Path({source!r})."
        raise RosterError(message, "bad-roster")
    if (content := content_of(source)) is not None:
        return content
    if hasattr(source, "items") and not is_frame(source):
        return [_row(Player(name, getattr(tier, "rating", tier))) for name, tier in source.items()]
    if _is_ours(source) and isinstance(source, Iterable) and hasattr(source, "__getitem__"):
        source = [source[name] for name in source]
    items = [_player(item) for item in items_of(source)]
    if all(isinstance(item, Player) for item in items):
        return [_row(item) for item in items if isinstance(item, Player)]
    if any(isinstance(item, Player) for item in items):
        raise TypeError(
            "if one player is a Player or a Rating, all must be. A newcomer is Player(name, 1500)"
        )
    if all(isinstance(item, str) for item in items):
        return File("", "\n".join(str(item).rstrip("\n") for item in items).encode())
    if all(isinstance(item, list | tuple) and record_of(item) is None for item in items):
        return csv_file(map(cell, item) for item in items if isinstance(item, Iterable))
    return table(items)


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
    # The order of teams is their result, and these have none that could mean one.
    if isinstance(game.teams, str | bytes | dict | set | frozenset):
        kind = type(game.teams).__name__
        raise TypeError(f"teams are a list, such as [['Ash', 'Birch'], ['Cedar', 'Elm']], not {kind}")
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
    if (content := content_of(source)) is not None:
        return content
    if isinstance(source, Mapping):
        raise TypeError("a history is a list of matches or of rows, not a mapping")
    items = items_of(source)
    if (first := next(items, _NOTHING)) is _NOTHING:
        return iter(())
    is_row = not isinstance(first, Match) and record_of(first) is not None
    return table(chain([first], items)) if is_row else chain([first], items)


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
