"""The two reference studies in Numba. Prints the CPU seconds of one study, without compilation."""

import json
import sys
import time

import numpy as np
from numba import njit


@njit()
def hidden_mmr(players: int, games: int, warmup: int, seed: int) -> list[float]:
    np.random.seed(seed)
    gains, counts = np.zeros(3), np.zeros(3)
    total = squares = wide = measured = 0.0
    for _ in range(players):
        skill = np.random.normal(1500.0, 250.0)
        hidden = visible = skill
        streak = 0
        for game in range(games):
            gap = visible - hidden
            gain = min(max(20.0 - 0.08 * gap, 8.0), 32.0)
            if game >= warmup:
                kind = 0 if streak == 0 else 1 if streak == 5 else 2 if streak >= 10 else -1
                if kind >= 0:
                    gains[kind] += gain
                    counts[kind] += 1
                total += gap
                squares += gap * gap
                wide += abs(gap) > 50.0
                measured += 1
            if np.random.random() < 1.0 / (1.0 + 10.0 ** ((hidden - skill) / 400.0)):
                hidden, visible, streak = hidden + 12.0, visible + gain, streak + 1
            else:
                hidden, visible, streak = hidden - 12.0, visible - min(max(20.0 + 0.08 * gap, 8.0), 32.0), 0
    spread = (squares / measured - (total / measured) ** 2) ** 0.5
    means = gains / np.maximum(counts, 1.0)
    return [means[0], means[1], means[2], spread, wide / measured]


@njit()
def channels(players: int, games: int, _warmup: int, seed: int) -> list[float]:
    """Challengers by binary search, and opponents by rejection sampling."""
    np.random.seed(seed)
    skills = np.random.normal(1000.0, 200.0, players)
    keenness = np.cumsum(np.arctan((skills - 1400.0) / 50.0) / np.pi + 0.5)
    ratings, sizes = np.zeros(players), np.array([players, 0, 0])
    for _ in range(players * games // 2):
        one = np.searchsorted(keenness, np.random.random() * keenness[-1])
        own = ratings[one]
        channel = int(own >= 200.0) + int(own >= 500.0)
        # The first player to enter a channel is alone in it, and has to wait.
        if sizes[channel] < 2:
            continue
        while True:
            other = np.random.randint(players)
            theirs = ratings[other]
            if other != one and int(theirs >= 200.0) + int(theirs >= 500.0) == channel:
                break
        score = 1.0 if np.random.random() < 0.5 + (skills[one] - skills[other]) / 400.0 else 0.0
        asked = min(max((own - theirs) / 400.0 + min(own, 1000.0) / 2000.0, 0.0), 1.0)
        asked_back = min(max((theirs - own) / 400.0 + min(theirs, 1000.0) / 2000.0, 0.0), 1.0)
        ratings[one] = min(max(own + 20.0 * (score - asked), 0.0), 2000.0)
        ratings[other] = min(max(theirs + 20.0 * (1.0 - score - asked_back), 0.0), 2000.0)
        sizes[channel] -= 2
        for rating in (ratings[one], ratings[other]):
            sizes[int(rating >= 200.0) + int(rating >= 500.0)] += 1
    low, high = float(np.mean(ratings < 200.0)), float(np.mean(ratings >= 500.0))
    return [low, 1.0 - low - high, high]


def main() -> None:
    study, size = (channels, (200_000, 60)) if sys.argv[1] == "channels" else (hidden_mmr, (72_000, 1000))
    study(100, 2, 1, 1)
    start = time.process_time()
    figures = study(*size, 200, 1)
    json.dump({"seconds": time.process_time() - start, "figures": figures}, sys.stdout)


if __name__ == "__main__":
    main()
