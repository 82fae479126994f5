"""Studies of ladders, queues and cities, on simulated players."""

from __future__ import annotations

import importlib
import io
import json
import os
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, NamedTuple

from . import _input, _native
from ._errors import StudyError
from ._files import read, to_json
from ._result import DataFrame, Result, build, unpack
from ._types import File, HistoryInput, Language

Scenario = str | os.PathLike[str]


@dataclass(frozen=True)
class Case:
    """One variant, at one value of the sweep."""

    variant: str | None
    value: float | str | None
    metrics: Mapping[str, Any]
    intervals: Mapping[str, Any]
    crossed_value: float | str | None
    """Its value in a second sweep."""


@dataclass(frozen=True)
class Study(Result):
    """The result of `simulate`. Printing it shows the answer."""

    seed: int
    replicates: int
    metrics: Mapping[str, Any]
    """The first case's, if there are several."""
    intervals: Mapping[str, Any] = field(repr=False)
    """The 95% interval of each metric that has one."""
    series: tuple[Mapping[str, Any], ...] = field(repr=False)
    swept: str | None
    crossed: str | None
    """A second setting that was swept across it."""
    cases: tuple[Case, ...] = field(repr=False)
    """At least one."""
    report: str | None = field(repr=False)
    """One HTML file with charts, if it was asked for."""
    _csv: str = field(repr=False)

    def to_frame(self) -> DataFrame:
        """As a pandas DataFrame: the series of a single case, or else each number of each case."""
        return importlib.import_module("pandas").read_csv(io.StringIO(self._csv))


class Simulation(NamedTuple):
    scenarios: list[str | File]
    settings: list[tuple[str, str]]
    observed: File | None
    report: bool
    threads: int
    work_limit: float
    memory_limit: float


def simulate(
    study: Scenario | Sequence[Scenario],
    settings: Mapping[str, object] | None = None,
    *,
    sweep: Mapping[str, Iterable[object]] | None = None,
    seed: int | None = None,
    replicates: int | None = None,
    observed: HistoryInput | None = None,
    report: bool = False,
    threads: int | None = None,
    work_limit: float = 1800,
    memory_limit: float = 900,
    lang: Language = "en",
) -> Study:
    """Runs a study.

    Args:
        study: A name from `studies()`, a scenario's TOML or its path, or several to set side by side.
        settings: Changes, as in {"tax": 12}. A key may be dotted, or its mapping nested.
        sweep: A setting to be run at each of some values, as in {"tax": [0, 7, 20]}. Two make a grid.
        seed: By default the scenario's, or 1.
        replicates: How many times to run each case, for confidence intervals.
        observed: The histogram or history that a calibration fits, or the history for the study "league".
        report: Makes an HTML report with charts too.
        threads: By default one for each core. The result is the same with any number.
        work_limit: Refuses work that is estimated to need more processor seconds than this.
        memory_limit: The same for memory, in MB.
        lang: The language of messages and text.
    """
    counts = {key: count for key, count in [("seed", seed), ("replicates", replicates)] if count is not None}
    changes = _input.assignments({**(settings or {}), **counts, "sweep": sweep or {}})
    simulation = Simulation(
        [_scenario(one) for one in ([study] if isinstance(study, str | os.PathLike) else study)],
        [(key, value if isinstance(value, str) else to_json(value)) for key, value in changes],
        None if observed is None else _input.match_file(observed),
        report,
        threads or 0,
        work_limit,
        memory_limit,
    )
    if not simulation.scenarios:
        raise StudyError("Give at least one study.", "bad-scenario")
    fields = unpack(_native.simulate(simulation, lang))
    cases = [build(Case, case) for case in fields.get("cases", [fields])]
    return build(Study, fields, cases=cases, _csv=fields["csv"])


def studies(lang: Language = "en") -> dict[str, str]:
    """The built-in studies by name, each with the question that it answers."""
    return {study["name"]: study["title"] for study in json.loads(_native.lists(lang))["studies"]}


def _scenario(scenario: Scenario) -> str | File:
    if not isinstance(scenario, str):
        return read(scenario)
    if "=" in scenario:
        return File("scenario.toml", scenario.encode())
    return read(Path(scenario)) if _input.is_file_name(scenario) else scenario
