"""Builds and runs `evenmatch`. Peak memory comes from GNU time, so this runs on Linux."""

import json
import subprocess
import time
from pathlib import Path
from typing import Any

ROOT = Path(__file__).resolve().parents[2]
BINARY = ROOT / "target" / "release" / "evenmatch"


def output_of(*command: str | Path) -> str:
    return subprocess.run(command, cwd=ROOT, check=True, capture_output=True, text=True).stdout


def build() -> None:
    output_of("cargo", "build", "--release", "--locked")


def balance(roster: Path, *flags: str) -> tuple[dict[str, Any], float, float]:
    """The JSON result, the seconds and the peak megabytes of one whole process."""
    command = ["/usr/bin/time", "-f", "%M", str(BINARY), "balance", str(roster), "--format", "json", *flags]
    started = time.perf_counter()
    run = subprocess.run(command, check=True, capture_output=True, text=True)
    return json.loads(run.stdout), time.perf_counter() - started, int(run.stderr.split()[-1]) / 1000
