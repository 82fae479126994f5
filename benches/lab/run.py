"""Times the lab's studies beside Numba: python benches/lab/run.py. It needs GNU time."""

import json
import statistics
import subprocess
import sys
from dataclasses import dataclass
from pathlib import Path

HERE = Path(__file__).resolve().parent
BINARY = HERE.parent.parent / "target/release/evenmatch"


@dataclass
class Usage:
    cpu: float
    wall: float
    megabytes: float


def sim(arguments: str, rounds: int) -> Usage:
    """The median use of the whole process."""
    command = ["time", "-f", "%U %S %e %M", str(BINARY), "sim", *arguments.split(), "--format", "json"]
    runs = [subprocess.run(command, capture_output=True, check=True, text=True) for _ in range(rounds)]
    user, system, wall, kilobytes = zip(*(map(float, run.stderr.split()[-4:]) for run in runs), strict=True)
    cpu = statistics.median(map(sum, zip(user, system, strict=True)))
    return Usage(cpu, statistics.median(wall), max(kilobytes) / 1000)


def main() -> None:
    subprocess.run(["cargo", "build", "--release", "--quiet"], cwd=HERE, check=True)
    for study in ["hidden-mmr", "channels"]:
        peer = json.loads(subprocess.check_output([sys.executable, str(HERE / "peer.py"), study]))
        ours = sim(study, 7)
        figures = ", ".join(f"{figure:.4g}" for figure in peer["figures"])
        print(f"{study}: {ours.cpu:.2f} CPU s, {ours.megabytes:.0f} MB", end="; ")
        print(
            f"Numba {peer['seconds']:.2f} CPU s, {peer['seconds'] / ours.cpu:.1f} times ours, finding {figures}"
        )
    for arguments in [
        "channels --set players=10000000 --set games=6",
        "city --set weeks=4800 --replicates 1000",
    ]:
        ours = sim(arguments, 1)
        print(f"{arguments}: {ours.wall:.1f} s, {ours.cpu:.1f} CPU s, {ours.megabytes:.0f} MB")


if __name__ == "__main__":
    main()
