"""Times the whole `evenmatch rate` process on a history, and on ten times as much of it.

Usage: scale.py BINARY MATCHES.csv

The file has the columns match, date, team, player and rank. Its copies have players of their own
and are played on the same dates. Needs Linux or macOS, for a child's peak memory.
"""

import csv
import os
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

COPIES = 10
RUNS = 3


def multiply(source: Path, target: Path) -> None:
    with target.open("w", encoding="utf-8", newline="") as out:
        writer = csv.DictWriter(out, ["match", "date", "team", "player", "rank"])
        writer.writeheader()
        for copy in range(COPIES):
            with source.open(encoding="utf-8", newline="") as rows:
                for row in csv.DictReader(rows):
                    writer.writerow(row | {key: f"{row[key]}-{copy}" for key in ("match", "player")})


def run(command: list[str]) -> tuple[float, float]:
    """Seconds and peak megabytes of one run."""
    started = time.perf_counter()
    child = subprocess.Popen(command, stdout=subprocess.DEVNULL)
    _, status, usage = os.wait4(child.pid, 0)
    child.returncode = os.waitstatus_to_exitcode(status)
    if child.returncode:
        sys.exit(f"{' '.join(command)} failed")
    unit = 1 if sys.platform == "darwin" else 1024
    return time.perf_counter() - started, usage.ru_maxrss * unit / 1e6


def measure(binary: str, file: Path, system: str) -> tuple[float, float]:
    runs = [run([binary, "rate", str(file), "--system", system, "--format", "json"]) for _ in range(RUNS)]
    return statistics.median(seconds for seconds, _ in runs), max(peak for _, peak in runs)


def main() -> None:
    if len(sys.argv) != 3:
        sys.exit(__doc__)
    binary, source = sys.argv[1], Path(sys.argv[2])
    with tempfile.TemporaryDirectory() as folder:
        large = Path(folder) / "large.csv"
        multiply(source, large)
        for system in ("auto", "elo"):
            (seconds, peak), (more_seconds, more_peak) = (
                measure(binary, it, system) for it in (source, large)
            )
            print(
                f"{system:5} once: {seconds:.2f} s, {peak:.0f} MB. "
                f"{COPIES} times: {more_seconds:.2f} s (x{more_seconds / seconds:.1f}), "
                f"{more_peak:.0f} MB (x{more_peak / peak:.1f})"
            )


if __name__ == "__main__":
    main()
