"""Ratings that are kept, and learn match by match."""

from __future__ import annotations

import json
from collections.abc import Iterator, Mapping, Sequence
from numbers import Integral
from typing import TYPE_CHECKING, Any, NamedTuple

from . import _input, _native
from ._result import DataFrame, frame, unknown_player, warn_of
from ._types import File, HistoryInput, Moment, Name, Numbers, Reading, Side

if TYPE_CHECKING:
    from typing_extensions import Unpack


class Rating(NamedTuple):
    """What a rater believes of one player."""

    name: str
    rating: float
    """A win never lowers it."""
    uncertainty: float | None
    """One standard deviation, in the systems that keep one."""
    matches: int
    visible: float | None
    """Their visible points, if those are on."""
    roles: Mapping[str, float]
    """What `auto` adds to the rating in each role that they have played."""


class Forecast:
    """The chances in one match. Teams are counted from 0, in the order in which they were given."""

    __slots__ = ("_native",)

    def __init__(self, native: _native.Forecast) -> None:
        self._native = native

    def chance(self, team: int = 0, opponent: int = 1) -> float:
        """The chance that one team finishes ahead of another, plus half the chance of a tie."""
        teams = range(self._native.teams())
        if team not in teams or opponent not in teams:
            raise IndexError(f"the teams are numbered from 0 to {teams[-1]}")
        return self._native.chance(team, opponent)

    @property
    def expected(self) -> list[float]:
        """For each team, the share of the others that it is expected to beat. Of two, that is its chance."""
        return self._native.expected()

    def __repr__(self) -> str:
        return f"Forecast(expected={self.expected})"


class Rater:
    """Ratings for a pool of players, who go by name.

    A name is any str, or an int, and counts exactly as it is spelt. Nobody needs to be added first. Threads
    may share a rater. It can be pickled and copied, and then goes on exactly as the original would.

    Args:
        system: "auto", which fits itself to the game, or "elo", "glicko2", "weng-lin" or "ladder".
        visible: Keeps visible points on top of the ratings. A mapping gives their settings.
        settings: The system's own, as in k=24. `systems()` lists them.
    """

    def __init__(
        self, system: str = "auto", *, visible: bool | Mapping[str, float] = False, **settings: float
    ) -> None:
        self._native = _native.Rater(_input.system(system, settings, visible))

    def record(
        self,
        teams: Sequence[Side],
        *,
        ranks: Numbers | None = None,
        scores: Numbers | None = None,
        first_side: int | None = None,
        at: Moment | None = None,
    ) -> None:
        """Learns from one match.

        Args:
            teams: Each is some names, a mapping from names to roles, or one name alone. With neither ranks
                nor scores, they are in the order of their finish.
            ranks: Lower is better, and equal ranks tie.
            scores: Goals, rounds or points. Without ranks, the highest wins.
            first_side: The team that was at home, moved first or had the blue side, counted from 0.
            at: A datetime, a date, ISO 8601 or a Unix time. Without a time zone it counts as UTC.
        """
        self._native.record(teams, ranks, scores, first_side, at)

    def record_all(self, matches: HistoryInput, **reading: Unpack[Reading]) -> None:
        """Learns from many matches. If any is faulty, none is recorded.

        Matches, or lists of teams, are recorded in the order given. A file, rows or a DataFrame are read as
        `rate` reads them, and their tiers are the first guess at new players.
        """
        games = _input.matches(matches)
        if isinstance(games, File):
            warn_of(self._native.record_file(_input.history(games, reading)), depth=1)
        elif reading:
            raise TypeError(f"{', '.join(reading)} can only go with a file, rows or a DataFrame")
        else:
            self._native.record_all(games)

    def forecast(
        self, teams: Sequence[Side], *, first_side: int | None = None, at: Moment | None = None
    ) -> Forecast:
        """The chances in a match that is yet to be played. An unknown name counts as a new player."""
        return Forecast(self._native.forecast(teams, first_side, at))

    def chance(
        self, team: Side, opponent: Side, *, first_side: int | None = None, at: Moment | None = None
    ) -> float:
        """The chance that one team beats another, plus half the chance of a draw."""
        return self._native.forecast((team, opponent), first_side, at).chance(0, 1)

    def set_prior(self, name: Name, rating: float) -> None:
        """Gives a first guess at someone who has not played, on Elo's scale around 1500 in any system."""
        self._native.set_prior(name, rating)

    def set_rating(self, name: Name, rating: float, uncertainty: float | None = None) -> None:
        """Overwrites a rating, on the system's own scale, as a season's reset does."""
        self._native.set_rating(name, rating, uncertainty)

    def get(self, name: Name) -> Rating | None:
        """As `rater[name]`, but None for someone who has neither played nor been given a rating."""
        fields = self._native.rating(name)
        return None if fields is None else Rating._make(fields)

    def standings(self) -> list[Rating]:
        """Everyone, best first."""
        return [Rating._make(fields) for fields in self._native.standings()]

    def to_frame(self) -> DataFrame:
        """The standings as a pandas DataFrame, without the roles."""
        return frame((rating._asdict() for rating in self.standings()), columns=Rating._fields[:-1])

    @property
    def system(self) -> str:
        return str(self._about()["settings"]["system"])

    @property
    def settings(self) -> dict[str, float]:
        return {key: value for key, value in self._about()["settings"].items() if key != "system"}

    @property
    def learned(self) -> dict[str, float | None] | None:
        """What `auto` has found out about the game, such as what the first side is worth."""
        learned = self._about()["learned"]
        return None if learned is None else dict(learned)

    @property
    def matches(self) -> int:
        """How many have been recorded."""
        return self._native.counts()[1]

    def to_json(self) -> str:
        """All of it, for a file or a database. Later versions read it too."""
        return self._native.save()

    @classmethod
    def from_json(cls, saved: str) -> Rater:
        """Restores `to_json()`."""
        rater = cls.__new__(cls)
        rater.__setstate__({"_native": saved})
        return rater

    def _about(self) -> dict[str, Any]:
        return dict(json.loads(self._native.about()))

    def __getstate__(self) -> dict[str, Any]:
        return {**vars(self), "_native": self.to_json()}

    def __setstate__(self, state: dict[str, Any]) -> None:
        vars(self).update(state, _native=_native.Rater.restore(state["_native"]))

    def __getitem__(self, name: Name) -> Rating:
        if (fields := self._native.rating(name)) is None:
            raise unknown_player(name, self)
        return Rating._make(fields)

    def __contains__(self, name: object) -> bool:
        return isinstance(name, str | Integral) and self._native.rating(str(name)) is not None

    def __iter__(self) -> Iterator[str]:
        return iter(self._native.players())

    def __len__(self) -> int:
        return self._native.counts()[0]

    def __repr__(self) -> str:
        return f"<Rater {self.system!r}: {len(self)} players, {self.matches} matches>"
