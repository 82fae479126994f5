"""Fair teams."""

from __future__ import annotations

import dataclasses
import json
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, Literal

from . import _errors, _input, _native
from ._files import to_json
from ._result import DataFrame, Json, Result, build, frame, unpack
from ._types import Columns, Language, Lobby, Name, RosterInput, RulesInput, Side

Lean = Literal["totals", "lanes", "roles"]
Groups = Iterable[Iterable[Name]]


@dataclass(frozen=True)
class Seat:
    """One player in a team."""

    name: str
    role: str | None
    strength: float
    """What they add to the team's total."""
    points: float
    """Their tier's points on this role."""
    off_role: bool
    autofill: bool
    """Whether they did not list the role at all."""


@dataclass(frozen=True)
class Team:
    """One side, in the order of its roles."""

    players: tuple[Seat, ...]
    strength: float

    @property
    def names(self) -> list[str]:
        return [seat.name for seat in self.players]

    def __iter__(self) -> Iterator[str]:
        """Its names, so that a Rater takes it as a team."""
        return iter(self.names)


@dataclass(frozen=True)
class Lane:
    """One role, compared across the teams."""

    role: str
    gap: float
    lopsided: bool


@dataclass(frozen=True)
class Wish:
    """What became of a wish to share a team, or not to."""

    players: tuple[str, ...]
    apart: bool
    granted: bool


@dataclass(frozen=True)
class Split:
    """One way to seat the players. Of two teams, the first is blue."""

    teams: tuple[Team, ...]
    bench: tuple[str, ...]
    gap: float
    """The strongest team's total less the weakest's."""
    cost: float
    """The gap, plus the prices of lane differences and off-role players."""
    main_roles: int
    unfair: bool
    lanes: tuple[Lane, ...]
    wishes: tuple[Wish, ...]
    warnings: tuple[str, ...]
    chat: str = field(repr=False)
    """Short text for Discord or KakaoTalk, in which no name can ping."""


@dataclass(frozen=True)
class Conflict:
    """Why there is no split."""

    message: str
    players: tuple[str, ...]
    proved: bool


@dataclass(frozen=True)
class Teams(Result):
    """The result of `balance` or `evaluate`. Printing it shows the teams."""

    splits: tuple[Split, ...]
    """Best first. Empty if there is no valid split."""
    seed: int
    rules: str
    optimal: bool
    """True only when it is proved that no split is better than the first."""
    lower_bound: float | None
    conflict: Conflict | None
    nearest: Split | None
    """With a conflict: the split that breaks the least, if the teams can be filled at all."""
    remarks: tuple[str, ...]
    _no_split: Json | None = field(repr=False, compare=False)

    @property
    def best(self) -> Split:
        """The first split. Raises NoSplitError, with the cause, if there is none."""
        if self._no_split is not None:
            raise _errors.from_view(self._no_split)
        return self.splits[0]

    def to_frame(self) -> DataFrame:
        """The best split's seats, as a pandas DataFrame."""
        teams = enumerate(self.best.teams)
        return frame({"team": side, **vars(seat)} for side, team in teams for seat in team.players)


def balance(
    roster: RosterInput,
    rules: RulesInput | None = None,
    *,
    seed: int | None = None,
    teams: int | None = None,
    team_size: int | None = None,
    top: int | Literal["all"] = 3,
    lean: Lean | None = None,
    together: Groups = (),
    apart: Groups = (),
    wish: Groups = (),
    wish_apart: Groups = (),
    pin: Mapping[Any, str] | None = None,
    play: Name | Iterable[Name] = (),
    sit: Name | Iterable[Name] = (),
    split_best: bool = False,
    after: Teams | Split | Iterable[Teams | Split] = (),
    next_game: Literal["fresh", "keep_teams", "swap_sides"] = "fresh",
    time_limit: float | None = None,
    columns: Columns | None = None,
    lang: Language = "en",
) -> Teams:
    """Splits a roster into fair teams.

    Args:
        roster: Text in any form that people write, a file's Path or bytes, Players, a mapping from names to
            tiers or numbers, rows, a DataFrame, or a Rater or some of its Ratings.
        rules: A name from `rule_sets()`, TOML, or its Path. By default "lol". For numbers, use "plain", or
            "plain-average" if teams may differ in size.
        seed: Breaks ties and picks the sides. By default it is random, and the result has it.
        teams: How many. By default as many as there are players for.
        team_size: For games without roles.
        top: How many splits, or "all".
        lean: What to put first.
        together: Groups that share a team, as in [("Ash", "Birch")].
        apart: Groups of whom no two share a team.
        wish: Groups that share a team if it costs little.
        wish_apart: Groups that are parted if it costs little.
        pin: A role or a side by name, as in {"Ash": "mid", "Birch": "blue"}.
        play: Those who must play.
        sit: Those who must sit out.
        split_best: Gives each team one of the strongest players.
        after: Tonight's earlier games, oldest first, so that the bench rotates and the teams differ.
        next_game: How this game follows the last of those.
        time_limit: Searches a large lobby for this many seconds, in place of a fixed amount of work.
        columns: What a sheet's headers mean, as in {"tier": "Stärke"}.
        lang: The language of messages and text.
    """
    earlier = [after] if isinstance(after, Teams | Split) else list(after)
    if not all(isinstance(game, Teams | Split) for game in earlier):
        raise TypeError("after takes results of balance, or of evaluate for teams that were made otherwise")
    request = {
        "seed": _input.count("seed", seed),
        "teams": _input.count("teams", teams),
        "team_size": _input.count("team_size", team_size),
        **({"all": True} if top == "all" else {"top": _input.count("top", top)}),
        "lean": lean,
        "together": _groups(together),
        "apart": _groups(apart),
        "wish": _groups(wish),
        "wish_apart": _groups(wish_apart),
        "pin": _input.typed(pin),
        "play": _input.several(play),
        "sit": _input.several(sit),
        "split_best": split_best,
        "after": [dataclasses.asdict(game.best if isinstance(game, Teams) else game) for game in earlier],
        "next_game": next_game,
        "time_limit": time_limit,
    }
    return _teams(unpack(_native.balance(_lobby(request, roster, columns, rules), lang)))


def evaluate(
    roster: RosterInput,
    teams: Sequence[Side],
    rules: RulesInput | None = None,
    *,
    lean: Lean | None = None,
    columns: Columns | None = None,
    lang: Language = "en",
) -> Teams:
    """Measures teams that were made by hand.

    Each team is its names in the order of the roles, or a mapping from names to roles. The other arguments
    are those of `balance`.
    """
    roles = (team if isinstance(team, Mapping) else dict.fromkeys(_input.several(team)) for team in teams)
    seats = [[{"name": str(name), "role": role} for name, role in team.items()] for team in roles]
    request = {"players": [], "teams": seats, "lean": lean}
    return _teams(unpack(_native.evaluate(_lobby(request, roster, columns, rules), lang)))


def rule_sets(lang: Language = "en") -> dict[str, dict[str, Any]]:
    """The built-in games by name, each with its team size, roles, tiers and statistics."""
    return {rules["name"]: rules for rules in json.loads(_native.lists(lang))["rules"]}


def _groups(groups: Groups) -> list[str]:
    """One group alone, as in ("Ash", "Birch"), is a list of one."""
    given = [groups] if isinstance(groups, str) else list(groups)
    if given and all(isinstance(name, str | int) for name in given):
        return [",".join(map(str, given))]
    return [",".join(_input.several(group)) for group in given]


def _lobby(
    request: Mapping[str, object], roster: RosterInput, columns: Columns | None, rules: RulesInput | None
) -> Lobby:
    players = _input.roster(roster)
    file, rows = (None, {"players": players}) if isinstance(players, list) else (players, {})
    return Lobby(file, _input.column_answers(columns), _input.rule_set(rules), to_json({**request, **rows}))


def _teams(fields: Json) -> Teams:
    conflict, nearest = fields.get("conflict"), fields.get("nearest")
    return build(
        Teams,
        fields,
        splits=[_split(split, chat) for split, chat in zip(fields["splits"], fields["chats"], strict=False)],
        conflict=conflict and build(Conflict, conflict),
        nearest=nearest and _split(nearest, ""),
        _no_split=fields["no_split"],
    )


def _split(fields: Json, chat: str) -> Split:
    def team(fields: Json) -> Team:
        return build(Team, fields, players=[build(Seat, seat) for seat in fields["players"]])

    return build(
        Split,
        fields,
        teams=[team(side) for side in fields["teams"]],
        lanes=[build(Lane, lane) for lane in fields["lanes"]],
        wishes=[build(Wish, wish) for wish in fields["wishes"]],
        chat=chat,
    )
