"""Provably fair teams, and ratings that predict.

>>> import evenmatch
>>> teams = evenmatch.balance({"Ash": 9, "Birch": 7, "Cedar": 5, "Elm": 3}, rules="plain", seed=1)
>>> sorted(sorted(team.names) for team in teams.best.teams)
[['Ash', 'Elm'], ['Birch', 'Cedar']]
>>> rater = evenmatch.Rater()
>>> rater.record([["Ash", "Elm"], ["Birch", "Cedar"]])
>>> rater.chance("Ash", "Birch") > 0.5
True
"""

from ._balance import Conflict, Lane, Seat, Split, Team, Teams, Wish, balance, evaluate, rule_sets
from ._errors import (
    EvenmatchError,
    InputWarning,
    MatchError,
    NoSplitError,
    RosterError,
    RulesError,
    SettingError,
    StudyError,
    UnknownPlayerError,
)
from ._history import (
    Comparison,
    Prediction,
    RatedPlayer,
    Ratings,
    SystemScore,
    compare,
    rate,
    systems,
)
from ._lab import Case, Study, simulate, studies
from ._native import VERSION
from ._rater import Forecast, Rater, Rating
from ._strength import Strength, Strengths, strengths
from ._types import Match, Player

__version__: str = VERSION

__all__ = [
    "Case",
    "Comparison",
    "Conflict",
    "EvenmatchError",
    "Forecast",
    "InputWarning",
    "Lane",
    "Match",
    "MatchError",
    "NoSplitError",
    "Player",
    "Prediction",
    "RatedPlayer",
    "Rater",
    "Rating",
    "Ratings",
    "RosterError",
    "RulesError",
    "Seat",
    "SettingError",
    "Split",
    "Strength",
    "Strengths",
    "Study",
    "StudyError",
    "SystemScore",
    "Team",
    "Teams",
    "UnknownPlayerError",
    "Wish",
    "balance",
    "compare",
    "evaluate",
    "rate",
    "rule_sets",
    "simulate",
    "strengths",
    "studies",
    "systems",
]

# A traceback then shows the public name, and a pickled rater outlasts any moving of files.
for _name in __all__:
    if _name.endswith(("Error", "Warning", "Rater")):
        globals()[_name].__module__ = __name__
