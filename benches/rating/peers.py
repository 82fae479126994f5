"""Scores PyPI's rating libraries on one match history, and prints `name<TAB>log loss` lines.

`cargo bench -p evenmatch-rating` runs this beside its own systems. The protocol is the same:
forecast, then update, and score the second half, a match's pairs sharing its weight.
"""

import argparse
import csv
import math
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import combinations, groupby
from pathlib import Path
from statistics import NormalDist, fmean
from typing import Protocol

import trueskill  # type: ignore[import-untyped]
from openskill.models import PlackettLuce, PlackettLuceRating

LEAST_CHANCE = 1e-6

Team = Sequence[str]


@dataclass(frozen=True)
class Match:
    teams: Sequence[Team]
    ranks: Sequence[int]


class Peer(Protocol):
    def chances(self, team: Team, opponent: Team) -> dict[str, float]:
        """The team's chance, under the name of each way that the peer has to forecast."""

    def update(self, match: Match) -> None: ...


class OpenSkill:
    def __init__(self) -> None:
        self.model = PlackettLuce()
        self.players: dict[str, PlackettLuceRating] = defaultdict(self.model.rating)

    def chances(self, team: Team, opponent: Team) -> dict[str, float]:
        ours, theirs = ([self.players[name] for name in side] for side in (team, opponent))
        lead = sum(player.mu for player in ours) - sum(player.mu for player in theirs)
        variance = sum(player.sigma**2 for player in ours + theirs) + 2 * self.model.beta**2
        return {
            "openskill": self.model.predict_win([ours, theirs])[0],
            # Its own forecast uses the normal curve, while its update assumes this one.
            "openskill, logistic": (1 + math.tanh(lead / math.sqrt(variance) / 2)) / 2,
        }

    def update(self, match: Match) -> None:
        before = [[self.players[name] for name in team] for team in match.teams]
        after = self.model.rate(before, ranks=[float(rank) for rank in match.ranks])
        for names, ratings in zip(match.teams, after, strict=True):
            self.players.update(zip(names, ratings, strict=True))


class TrueSkill:
    def __init__(self) -> None:
        self.model = trueskill.TrueSkill()
        self.players: dict[str, trueskill.Rating] = defaultdict(self.model.create_rating)

    def chances(self, team: Team, opponent: Team) -> dict[str, float]:
        ours, theirs = ([self.players[name] for name in side] for side in (team, opponent))
        lead = sum(player.mu for player in ours) - sum(player.mu for player in theirs)
        variance = sum(player.sigma**2 + self.model.beta**2 for player in ours + theirs)
        return {"trueskill": NormalDist().cdf(lead / math.sqrt(variance))}

    def update(self, match: Match) -> None:
        before = [{name: self.players[name] for name in team} for team in match.teams]
        for team in self.model.rate(before, ranks=match.ranks):
            self.players.update(team)


def read(path: Path) -> Iterator[Match]:
    with path.open(encoding="utf-8", newline="") as file:
        for _, rows in groupby(csv.DictReader(file), key=lambda row: row["match"]):
            teams: dict[str, list[str]] = defaultdict(list)
            ranks: dict[str, int] = {}
            for row in rows:
                teams[row["team"]].append(row["player"])
                ranks[row["team"]] = int(row["rank"])
            yield Match(list(teams.values()), list(ranks.values()))


def log_loss(chance: float, score: float) -> float:
    win, loss = (math.log(max(side, LEAST_CHANCE)) for side in (chance, 1 - chance))
    return -score * win - (1 - score) * loss


def evaluate(peer: Peer, history: Sequence[Match]) -> dict[str, float]:
    losses: dict[str, list[float]] = defaultdict(list)
    for index, match in enumerate(history):
        if index >= len(history) // 2:
            pair_losses: dict[str, list[float]] = defaultdict(list)
            for a, b in combinations(range(len(match.teams)), 2):
                score = 0.5 if match.ranks[a] == match.ranks[b] else match.ranks[a] < match.ranks[b]
                for name, chance in peer.chances(match.teams[a], match.teams[b]).items():
                    pair_losses[name].append(log_loss(chance, score))
            for name, values in pair_losses.items():
                losses[name].append(fmean(values))
        peer.update(match)
    return {name: fmean(values) for name, values in losses.items()}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("history", type=Path, help="a CSV of match,date,team,player,rank")
    history = list(read(parser.parse_args().history))
    peers: list[Peer] = [TrueSkill(), OpenSkill()]
    for peer in peers:
        for name, loss in evaluate(peer, history).items():
            print(f"{name}\t{loss}")


if __name__ == "__main__":
    main()
