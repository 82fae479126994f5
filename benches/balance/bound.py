"""How far `evenmatch balance --time-limit 1` ends above its own proved lower bound, lobby by lobby.

    python benches/balance/bound.py [SIZE]... [--fresh N] [--seed N]

It needs GNU time, and no Python package.
"""

import argparse
import statistics
import tempfile
from pathlib import Path

import lobbies
from binary import balance, build


def report(roster: Path, seed: int) -> float:
    """Prints a lobby's row, and returns its distance from the bound."""
    result, seconds, _ = balance(roster, "--time-limit", "1", "--seed", str(seed))
    best, bound = result["splits"][0], result["lower_bound"]
    distance: float = best["cost"] / bound - 1
    print(
        f"| {roster.stem} | {best['cost']:.3f}{' proved' * result['optimal']} | {best['gap']:.2f}"
        f" | {bound:.3f} | {distance:.2%} | {seconds:.2f} |",
        flush=True,
    )
    return distance


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("sizes", nargs="*", type=int, default=[20, 40, 100], help="players in a lobby")
    parser.add_argument("--fresh", type=int, default=3, help="generated lobbies of each size")
    parser.add_argument("--seed", type=int, default=1, help="of the generated lobbies, and of the search")
    arguments = parser.parse_args()
    build()
    print("| Lobby | Cost | Gap | Lower bound | Above it by | Seconds |")
    with tempfile.TemporaryDirectory() as folder:
        for size in arguments.sizes:
            rosters = lobbies.rosters(size, arguments.fresh, arguments.seed, Path(folder))
            distances = [report(roster, arguments.seed) for roster in rosters]
            print(f"| {size} players | mean {statistics.mean(distances):.2%} | most {max(distances):.2%} |")


if __name__ == "__main__":
    main()
