"""Times the Python package beside openskill and trueskill, on the same matches of five a side.

Every library starts from the same lists of names, and ends with a rating for each name. The rounds
alternate between the libraries, and each one's best round counts.
"""

import argparse
import random
import time
from collections import defaultdict
from collections.abc import Callable
from functools import partial

import evenmatch
import trueskill  # type: ignore[import-untyped]
from openskill.models import PlackettLuce, PlackettLuceRating

History = list[list[list[str]]]
"""Each match is its winners and then its losers."""


def simulate(matches: int, players: int) -> History:
    rng = random.Random(1)
    skills = {f"player{number}": rng.gauss(0, 1) for number in range(players)}
    names = list(skills)

    def performance(team: list[str]) -> float:
        return sum(rng.gauss(skills[name], 2) for name in team)

    lobbies = (rng.sample(names, 10) for _ in range(matches))
    return [sorted([lobby[:5], lobby[5:]], key=performance, reverse=True) for lobby in lobbies]


def with_openskill(history: History) -> int:
    model = PlackettLuce()
    ratings: dict[str, PlackettLuceRating] = defaultdict(model.rating)
    for teams in history:
        rated = model.rate([[ratings[name] for name in team] for team in teams])
        for team, new in zip(teams, rated, strict=True):
            ratings.update(zip(team, new, strict=True))
    return len(ratings)


def with_trueskill(history: History) -> int:
    model = trueskill.TrueSkill()
    ratings: dict[str, trueskill.Rating] = defaultdict(model.create_rating)
    for teams in history:
        rated = model.rate([[ratings[name] for name in team] for team in teams])
        for team, new in zip(teams, rated, strict=True):
            ratings.update(zip(team, new, strict=True))
    return len(ratings)


def match_by_match(new_rater: Callable[[], evenmatch.Rater], history: History) -> int:
    rater = new_rater()
    for teams in history:
        rater.record(teams)
    return len(rater.standings())


def reading_back(new_rater: Callable[[], evenmatch.Rater], history: History) -> int:
    """The peers hand back the ten new ratings, so this fetches them."""
    rater = new_rater()
    ratings = {}
    for teams in history:
        rater.record(teams)
        ratings.update({name: rater[name] for team in teams for name in team})
    return len(ratings)


def whole_history(new_rater: Callable[[], evenmatch.Rater], history: History) -> int:
    rater = new_rater()
    rater.record_all(history)
    return len(rater.standings())


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--matches", type=int, default=10_000)
    parser.add_argument("--players", type=int, default=500)
    parser.add_argument("--rounds", type=int, default=3)
    arguments = parser.parse_args()
    history = simulate(arguments.matches, arguments.players)
    players = len({name for teams in history for team in teams for name in team})

    work: dict[str, Callable[[History], int]] = {"openskill": with_openskill, "trueskill": with_trueskill}
    raters = {
        "weng-lin": partial(evenmatch.Rater, "weng-lin"),
        "auto": partial(evenmatch.Rater, "auto"),
        "unfitted auto": partial(evenmatch.Rater, "auto", fit_seats=0),
    }
    for system, new_rater in raters.items():
        work[f"{system}, match by match"] = partial(match_by_match, new_rater)
        work[f"{system}, reading ten ratings back"] = partial(reading_back, new_rater)
        work[f"{system}, whole history"] = partial(whole_history, new_rater)

    best = dict.fromkeys(work, float("inf"))
    for _ in range(arguments.rounds):
        for name, rate in work.items():
            start = time.perf_counter()
            rated = rate(history)
            best[name] = min(best[name], time.perf_counter() - start)
            assert rated == players, name

    print(f"{'':42}{'µs a match':>11}{'x openskill':>13}{'x trueskill':>13}")
    for name, seconds in best.items():
        ratios = "".join(f"{best[peer] / seconds:13.1f}" for peer in ["openskill", "trueskill"])
        print(f"{name:42}{1e6 * seconds / len(history):11.2f}{ratios}")


if __name__ == "__main__":
    main()
