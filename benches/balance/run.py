"""Benchmarks `evenmatch balance` beside CP-SAT, on the same lobbies in one run.

    python benches/balance/run.py [ten] [many] [plain] [--seed N]

Peak memory comes from GNU time, so this runs on Linux. `bound.py` needs no CP-SAT.
"""

import argparse
import random
import statistics
import subprocess
import tempfile
import time
from pathlib import Path

import cpsat
import lobbies
from binary import BINARY, balance, build, output_of

PEER_SECONDS = 10
FRESH_LOBBIES = 3


def process_seconds(roster: Path) -> float:
    def once() -> float:
        started = time.perf_counter()
        subprocess.run([BINARY, "balance", roster], check=True, stdout=subprocess.DEVNULL)
        return time.perf_counter() - started

    return statistics.median(once() for _ in range(100))


def hardest_ten(folder: Path, seed: int) -> None:
    print("| Lobby | CP-SAT, ms | Search, ms | Ratio | Process, ms | Ratio | MB |")
    for index in range(8):
        players = lobbies.generate(10, seed + index, all_roles=True)
        roster = lobbies.write(players, folder / "ten.csv")
        answers = [answer for _ in range(5) if (answer := cpsat.solve(players, PEER_SECONDS))]
        peer = statistics.median(answer.seconds for answer in answers)
        result, _, megabytes = balance(roster)
        if abs(result["splits"][0]["cost"] - answers[0].cost) > 1e-6:
            raise SystemExit(f"the two optima differ on lobby {index}")
        search = float(output_of("cargo", "bench", "-q", "--bench", "search", "--", "lol", roster))
        whole = process_seconds(roster)
        print(
            f"| {index + 1} | {peer * 1e3:.0f} | {search * 1e3:.3f} | {peer / search:.0f}"
            f" | {whole * 1e3:.2f} | {peer / whole:.0f} | {megabytes:.1f} |",
            flush=True,
        )


def many_teams(folder: Path, seed: int) -> None:
    print("| Lobby | CP-SAT, 10 s | evenmatch, 1 s | Lower by | Lower bound | Seconds | MB |")
    for size in (20, 40, 100):
        savings = []
        for roster in lobbies.rosters(size, FRESH_LOBBIES, seed, folder):
            peer = cpsat.solve(lobbies.read(roster), PEER_SECONDS)
            if peer is None:
                print(f"| {roster.stem} | no split without autofill |")
                continue
            result, seconds, megabytes = balance(roster, "--time-limit", "1")
            cost = result["splits"][0]["cost"]
            savings.append(1 - cost / peer.cost)
            print(
                f"| {roster.stem} | {peer.cost:.3f}{' proved' * peer.proved}"
                f" | {cost:.3f}{' proved' * result['optimal']} | {savings[-1]:.1%}"
                f" | {result['lower_bound']:.2f} | {seconds:.2f} | {megabytes:.1f} |",
                flush=True,
            )
        print(f"| {size} players | mean {statistics.mean(savings):.1%} | least {min(savings):.1%} |")


def plain_forty(folder: Path, seed: int) -> None:
    print("| Points | Gap | Proved | Seconds | MB |")
    rng = random.Random(seed)
    for most in (40, 3000, 1_000_000):
        roster = folder / "plain.csv"
        rows = (f"User{index},{rng.uniform(1, most):.2f}\n" for index in range(40))
        roster.write_text("".join(rows), encoding="utf-8")
        result, seconds, megabytes = balance(roster, "--rules", "plain")
        gap = result["splits"][0]["gap"]
        print(f"| 1 to {most} | {gap} | {result['optimal']} | {seconds:.2f} | {megabytes:.1f} |")


def main() -> None:
    parts = {"ten": hardest_ten, "many": many_teams, "plain": plain_forty}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("parts", nargs="*", default=list(parts), help=", ".join(parts))
    parser.add_argument("--seed", type=int, default=1, help="of the generated lobbies")
    arguments = parser.parse_args()
    build()
    with tempfile.TemporaryDirectory() as folder:
        for part in arguments.parts:
            parts[part](Path(folder), arguments.seed)
            print()


if __name__ == "__main__":
    main()
