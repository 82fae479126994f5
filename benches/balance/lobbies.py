"""Lobbies for the benchmark: generated from a seed, and read and written as plain rows."""

import random
from dataclasses import dataclass, replace
from pathlib import Path

ROLES = ("TOP", "JNG", "MID", "BOT", "SUP")
TIERS = ("IRON", "BRONZE", "SILVER", "GOLD", "PLATINUM", "EMERALD", "DIAMOND")
APEX = {"MASTER": 30, "GRANDMASTER": 35, "CHALLENGER": 40}


@dataclass(frozen=True)
class Player:
    name: str
    points: int
    roles: tuple[str, ...]
    partner: str | None = None


def generate(size: int, seed: int, *, all_roles: bool = False) -> list[Player]:
    """Tiers around Gold. Each lists one to three roles and a fifth come as duos, or all list five."""
    rng = random.Random(f"{size}-{seed}")
    players = [
        Player(
            f"User{index + 1:03}",
            min(28, max(1, round(rng.gauss(15, 6)))),
            tuple(rng.sample(ROLES, 5 if all_roles else rng.choice((1, 2, 2, 3, 3)))),
        )
        for index in range(size)
    ]
    paired = [] if all_roles else rng.sample(range(size), size // 10 * 2)
    for a, b in zip(paired[::2], paired[1::2], strict=True):
        players[a] = replace(players[a], partner=players[b].name)
        players[b] = replace(players[b], partner=players[a].name)
    return players


def write(players: list[Player], path: Path) -> Path:
    def row(player: Player) -> str:
        tier, below = divmod(player.points - 1, 4)
        partner = [f"P{player.partner}"] if player.partner else []
        return ",".join([player.name, f"{TIERS[tier]}_{4 - below}", *player.roles, *partner])

    path.write_text("".join(f"{row(player)}\n" for player in players), encoding="utf-8")
    return path


def read(path: Path) -> list[Player]:
    def player(name: str, rank: str, *rest: str) -> Player:
        tier, _, division = rank.partition("_")
        points = APEX.get(tier) or TIERS.index(tier) * 4 + 5 - int(division)
        partner = next((cell[1:] for cell in rest if cell not in ROLES), None)
        return Player(name, points, tuple(cell for cell in rest if cell in ROLES), partner)

    return [player(*line.split(",")) for line in path.read_text(encoding="utf-8").split()]


def rosters(size: int, fresh: int, seed: int, folder: Path) -> list[Path]:
    """The committed lobbies of a size, and so many fresh ones, which are written to the folder."""
    committed = sorted(Path(__file__).with_name("lobbies").glob(f"{size}-*.csv"))
    return committed + [
        write(generate(size, seed + index), folder / f"{size}-fresh-{index + 1}.csv")
        for index in range(fresh)
    ]
