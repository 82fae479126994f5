"""Writes examples/matches.csv: a simulated group whose tiers misjudge some of its players."""

import csv
import datetime
import math
import random
import sys

NAMES = [
    "Alder",
    "Birch",
    "Cedar",
    "Elm",
    "Fir",
    "Hazel",
    "Juniper",
    "Larch",
    "Maple",
    "Oak",
    "Pine",
    "Rowan",
    "Spruce",
    "Willow",
]
ROLES = ["top", "jungle", "mid", "bot", "support"]
TIERS = [f"{tier} {division}" for tier in ("Silver", "Gold", "Platinum", "Emerald") for division in "4321"]
EVENINGS, GAMES_AN_EVENING = 20, 3


def main() -> None:
    rng = random.Random(1)
    tier = {name: rng.randrange(len(TIERS)) for name in NAMES}
    skill = {name: 0.16 * (tier[name] + rng.gauss(0, 3)) for name in NAMES}
    out = csv.writer(sys.stdout, lineterminator="\n")
    out.writerow(["match", "date", "team", "player", "role", "tier", "result"])
    for evening in range(EVENINGS):
        date = datetime.date(2026, 7, 3) + datetime.timedelta(weeks=evening)
        present = rng.sample(NAMES, 10)
        for game in range(GAMES_AN_EVENING):
            rng.shuffle(present)
            # Everyone has a favourite part of the map, so a team lines up in a fixed order.
            teams = {"blue": sorted(present[:5]), "red": sorted(present[5:])}
            lead = sum(skill[name] for name in teams["blue"]) - sum(skill[name] for name in teams["red"])
            winner = "blue" if rng.random() < 1 / (1 + math.exp(-lead)) else "red"
            number = evening * GAMES_AN_EVENING + game + 1
            for side, names in teams.items():
                result = "win" if side == winner else "loss"
                for name, role in zip(names, ROLES, strict=True):
                    out.writerow([number, date, side, name, role, TIERS[tier[name]], result])


if __name__ == "__main__":
    main()
