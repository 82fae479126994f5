"""Time and memory at ten times the usual size, and past each limit, under a 1 GB cap: python benches/sizes/run.py.

It needs Linux, with GNU time and prlimit.
"""

import random
import subprocess
import tempfile
import zipfile
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
BINARY = ROOT / "target/release/evenmatch"
TIERS = ["Iron", "Bronze", "Silver", "Gold", "Platinum", "Emerald", "Diamond"]
ROLES = ["top", "jungle", "mid", "bot", "support"]
RANDOM = random.Random(1)


def roster(players: int) -> str:
    tiers = (f"{RANDOM.choice(TIERS)} {RANDOM.randint(1, 4)}" for _ in range(players))
    return "".join(
        f"User{index},{tier},{','.join(RANDOM.sample(ROLES, 3))}\n" for index, tier in enumerate(tiers)
    )


def history(matches: int, players: int) -> str:
    rows = ["match,team,player,role,result\n"]
    for match in range(matches):
        for seat, player in enumerate(RANDOM.sample(range(players), 10)):
            result = "win" if (seat < 5) == (hash((match, 1)) % 2 == 0) else "loss"
            rows.append(f"{match},{['blue', 'red'][seat // 5]},User{player},{ROLES[seat % 5]},{result}\n")
    return "".join(rows)


def write_files(folder: Path) -> None:
    texts = {
        "100.csv": roster(100),
        "500.csv": roster(500),
        "501.csv": roster(501),
        "history.csv": history(10_000, 300),
        "lines.txt": "a\n" * 10_001,
        "empty-lines.csv": "winner,loser\n" + "a,b\n" * 10_000_001,
        "nested.json": '{"players": ' + "[" * 100_000,
        "nested.toml": "a = " + "[" * 40_000,
    }
    for name, text in texts.items():
        (folder / name).write_text(text, encoding="utf-8")
    for name, size in {"huge.csv": 260_000_000, "huge.rofl": 210_000_000, "huge.json": 2_000_000_000}.items():
        with (folder / name).open("wb") as file:
            file.truncate(size)
    with zipfile.ZipFile(folder / "bomb.xlsx", "w", zipfile.ZIP_DEFLATED) as workbook:
        workbook.writestr("xl/workbook.xml", " " * 300_000_000)


def measure(arguments: str, expected: int, folder: Path) -> None:
    command = [
        "prlimit",
        "--as=1000000000",
        "time",
        "-f",
        "%e %M",
        str(BINARY),
        *arguments.split(),
        "--lang",
        "en",
    ]
    run = subprocess.run(command, cwd=folder, capture_output=True, text=True, check=False)
    if run.returncode != expected:
        raise SystemExit(f"{arguments} ended with {run.returncode}: {run.stderr}")
    seconds, kilobytes = run.stderr.split()[-2:]
    message = run.stderr.splitlines()[0][:110] if expected else ""
    print(f"| `{arguments}` | {seconds} s | {int(kilobytes) / 1000:.0f} MB | {message}")


LARGE = [
    "balance 100.csv",
    "balance 500.csv",
    "rate history.csv",
    "compare history.csv",
    "league --db league.db import history.csv",
    "league --db league.db tune",
    "sim channels --set players=2000000",
    "sim city --set weeks=9600",
]
TOO_LARGE = [
    "balance huge.csv",
    "balance bomb.xlsx",
    "balance lines.txt",
    "balance 501.csv",
    "balance 100.csv --all",
    "balance 100.csv --teams 9999",
    "balance nested.json",
    "balance 100.csv --rules nested.toml",
    "rate huge.csv",
    "rate bomb.xlsx",
    "rate empty-lines.csv",
    "league --db league.db import huge.rofl",
    "league --db league.db import huge.csv",
    "league --db league.db import huge.json",
    "sim nested.toml",
    "sim channels --set games=1000000",
    "sim channels --set players=20000000 --set games=1",
    "sim city --sweep tax=0..20:0.001",
]


def main() -> None:
    subprocess.run(["cargo", "build", "--release", "--quiet"], cwd=ROOT, check=True)
    with tempfile.TemporaryDirectory() as name:
        write_files(Path(name))
        for expected, commands in [(0, LARGE), (2, TOO_LARGE)]:
            for arguments in commands:
                measure(arguments, expected, Path(name))


if __name__ == "__main__":
    main()
