"""Rating a whole history, and comparing systems on one."""

from __future__ import annotations

import json
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Any, Literal

from . import _input, _native
from ._result import ByName, DataFrame, Json, Result, build, frame_of, unpack
from ._types import HistoryInput, Language, Reading

if TYPE_CHECKING:
    from typing_extensions import Unpack


@dataclass(frozen=True)
class RatedPlayer:
    """One player, as of their last match."""

    name: str
    rating: float
    uncertainty: float | None
    matches: int
    wins: int
    draws: int
    visible: float | None


@dataclass(frozen=True)
class Prediction:
    """One team's chance against another, from earlier matches alone. The labels are the history's own."""

    match: str
    team_a: str
    team_b: str
    probability: float


@dataclass(frozen=True)
class Ratings(ByName[RatedPlayer]):
    """The result of `rate`. Printing it shows the standings, and `ratings[name]` is one player."""

    system: str
    matches: int
    learned: Mapping[str, float | None] | None = field(hash=False)
    predictions: tuple[Prediction, ...] = field(repr=False)
    """Empty unless they were asked for."""


@dataclass(frozen=True)
class SystemScore:
    """How one system did. A coin's log loss is 0.6931, and lower is better."""

    system: str
    log_loss: float
    accuracy: float | None
    calibration_error: float | None
    behind: float | None
    """Its log loss less the best one's. None for the best, and with too few matches."""
    verdict: Literal["better", "worse", "tie"] | None
    """Whether that is more than luck explains."""


@dataclass(frozen=True)
class Comparison(Result):
    """The result of `compare`. Printing it shows the table."""

    matches: int
    scored: int
    """The later half."""
    systems: tuple[SystemScore, ...]
    """Best first."""
    report: str | None = field(repr=False)
    """One HTML file with charts, if it was asked for."""

    @property
    def best(self) -> SystemScore:
        return self.systems[0]

    def to_frame(self) -> DataFrame:
        """The systems as a pandas DataFrame."""
        return frame_of(self.systems)


def rate(
    matches: HistoryInput,
    system: str = "auto",
    *,
    settings: Mapping[str, float] | None = None,
    visible: bool | Mapping[str, float] = False,
    predictions: bool = False,
    lang: Language = "en",
    **reading: Unpack[Reading],
) -> Ratings:
    """Rates everyone in a history, in a stable sort by date. To go on afterwards, use a `Rater`.

    Args:
        matches: A file's path, text or bytes, rows, a DataFrame, or Matches.
        system: "auto", "elo", "glicko2", "weng-lin" or "ladder".
        settings: The system's own, as in {"k": 24}.
        visible: Keeps visible points on top of the ratings. A mapping gives their settings.
        predictions: Keeps the forecast that was made before each match.
        lang: The language of messages and text.
        reading: `roster` gives a first guess at each player, and `rules` the game of its tiers and roles.
            `columns`, `dates`, `sheet`, `lists`, `sides`, `join_rows` and `skip_bad` settle a sheet that
            could be read in two ways. An error names the one that is needed.
    """
    history = _input.history(_input.match_file(matches), reading)
    fields = unpack(_native.rate(history, _input.system(system, settings, visible), predictions, lang))
    return build(
        Ratings,
        fields,
        players=[build(RatedPlayer, player) for player in fields["players"]],
        predictions=[Prediction(**prediction) for prediction in fields["predictions"]],
    )


def compare(
    matches: HistoryInput,
    systems: str | Iterable[str] = (),
    *,
    settings: Mapping[str, float | Mapping[str, float]] | None = None,
    report: bool = False,
    lang: Language = "en",
    **reading: Unpack[Reading],
) -> Comparison:
    """Shows which rating system predicts a history best.

    Each match is forecast before it is recorded, and the later half is scored.

    Args:
        matches: As for `rate`.
        systems: By default all.
        settings: By system, as in {"elo": {"k": 24}}.
        report: Makes an HTML report with charts too.
        lang: The language of messages and text.
        reading: As for `rate`.
    """
    history = _input.history(_input.match_file(matches), reading)
    fields = unpack(_native.compare(history, _input.several(systems), _input.typed(settings), report, lang))
    return build(Comparison, fields, systems=[_score(system) for system in fields["systems"]])


def systems() -> dict[str, dict[str, float]]:
    """Each rating system's settings, at their defaults. "visible" has those of visible points."""
    listed: list[dict[str, Any]] = json.loads(_native.lists("en"))["systems"]
    return {system["name"]: {it["name"]: it["value"] for it in system["settings"]} for system in listed}


def _score(fields: Json) -> SystemScore:
    against = fields["against_best"] or {}
    return build(SystemScore, fields, behind=against.get("difference"), verdict=against.get("verdict"))
