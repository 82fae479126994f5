"""A small group's strengths, from its tiers, results and scoreboards."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from typing import TYPE_CHECKING

from . import _input, _native
from ._result import ByName, Json, build, unpack
from ._types import HistoryInput, Language, Name, Player, Reading

if TYPE_CHECKING:
    from typing_extensions import Unpack


@dataclass(frozen=True)
class Strength:
    """One player's strength, in the points of their tier."""

    name: str
    strength: float
    """The sum of `start`, `style`, `results` and `scoreboards`."""
    uncertainty: float
    start: float
    """Their tier or, without one, the group's median."""
    style: float
    """What their champion pool adds."""
    results: float
    scoreboards: float
    matches: int
    player: Player = field(repr=False, hash=False)
    """As `balance` takes them."""


@dataclass(frozen=True)
class Strengths(ByName[Strength]):
    """The result of `strengths`. `strengths[name]` is one player."""

    rules: str
    matches: int
    trust: Mapping[str, float | None] = field(hash=False)
    """How far the games have borne out tiers and scoreboards."""

    def roster(self, names: Iterable[Name] | None = None) -> list[Player]:
        """These players, or all, for `balance` under the same rules."""
        return [self[name].player for name in (self if names is None else _input.several(names))]

    def __str__(self) -> str:
        lines = (f"{it.strength:8.1f} ±{it.uncertainty:<5.1f} {it.name}" for it in self.players)
        return "\n".join(lines)


def strengths(matches: HistoryInput, *, lang: Language = "en", **reading: Unpack[Reading]) -> Strengths:
    """Learns how strong a group's players are, as a league does.

    It is made for 10 to 60 people and a few hundred games, where a win alone says little.

    Args:
        matches: As for `rate`. Columns such as kills, gold or a rule set's own are learned from.
        lang: The language of messages.
        reading: As for `rate`. `roster` gives tiers and roles, and `rules` the game and its statistics.
    """
    fields = unpack(_native.strengths(_input.history(_input.match_file(matches), reading), lang))
    return build(Strengths, fields, players=[_strength(player) for player in fields["players"]])


def _strength(fields: Json) -> Strength:
    return build(Strength, fields, player=build(Player, fields["row"]))
