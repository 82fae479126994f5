"""Time and memory at ten times the usual size, and past each limit, under a 1 GB cap: python benches/sizes/run.py.

It needs Linux, with GNU time and prlimit.
"""

import json
import random
import subprocess
import tempfile
import time
import urllib.error
import urllib.request
import zipfile
from collections.abc import Iterable
from datetime import datetime, timedelta
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
BINARY = ROOT / "target/release/evenmatch"
TIERS = ["Iron", "Bronze", "Silver", "Gold", "Platinum", "Emerald", "Diamond"]
ROLES = ["top", "jungle", "mid", "bot", "support"]
RANDOM = random.Random(1)
CAP = ["prlimit", "--as=1000000000"]
# Each of a server's threads reserves addresses that it never uses, so its cap is on what it allocates.
SERVER_CAP = ["prlimit", "--data=1000000000"]
# Whoever hosts may raise the quotas, and the limits of one request must hold even then.
NO_QUOTAS = ["--max-matches", "1000000", "--max-players", "1000000", "--max-megabytes", "10000"]
DUELS = 1_250_000
IMPORT_BYTES = 63_990_000
IMPORT_SEATS = 200_000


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


def duels(pairs: Iterable[str]) -> str:
    return "winner,loser\n" + "".join(f"{pair}\n" for pair in pairs)


def among(players: int) -> str:
    return ",".join(f"p{player}" for player in RANDOM.sample(range(players), 2))


def strangers(matches: int) -> str:
    return duels(f"a{match:x},b{match:x}" for match in range(matches))


def dated_duels() -> str:
    times = (datetime(2020, 1, 1) + timedelta(minutes=match) for match in range(DUELS))
    return "date,winner,loser\n" + "".join(f"{when:%Y-%m-%d %H:%M},{among(5000)}\n" for when in times)


def misspelt_rivals(each: int) -> str:
    """500 long names, each to be kept apart from some that are one letter off."""
    names = ["".join(RANDOM.choices("abcdefghijklmnop", k=48)) for _ in range(500)]
    rivals = (", ".join(f"{rival[:-1]}z" for rival in RANDOM.sample(names, each)) for _ in names)
    return "".join(f"{name} Gold 2 (apart: {apart})\n" for name, apart in zip(names, rivals, strict=True))


def write_workbook(path: Path, rows: str) -> None:
    """Its cells can name the shared strings winner, loser, a and b by number."""
    with zipfile.ZipFile(path, "w", zipfile.ZIP_DEFLATED) as workbook:
        kinds = "http://schemas.openxmlformats.org/officeDocument/2006/relationships"
        for part, kind, target in [
            ("_rels/.rels", "officeDocument", "xl/workbook.xml"),
            ("xl/_rels/workbook.xml.rels", "worksheet", "worksheets/sheet1.xml"),
        ]:
            link = f'<Relationship Id="s" Type="{kinds}/{kind}" Target="{target}"/>'
            workbook.writestr(part, f"<Relationships>{link}</Relationships>")
        sheets = '<sheets><sheet name="Games" sheetId="1" r:id="s"/></sheets>'
        workbook.writestr("xl/workbook.xml", f'<workbook xmlns:r="{kinds}">{sheets}</workbook>')
        strings = "".join(f"<si><t>{text}</t></si>" for text in ["winner", "loser", "a", "b"])
        workbook.writestr("xl/sharedStrings.xml", f"<sst>{strings}</sst>")
        workbook.writestr("xl/worksheets/sheet1.xml", f"<worksheet><sheetData>{rows}</sheetData></worksheet>")


def export(players: str) -> str:
    return f'{{"format": "evenmatch-leagues", "version": 2, "leagues": [{{"players": [{players}]}}]}}'


def write_files(folder: Path) -> None:
    texts = {
        "100.csv": roster(100),
        "500.csv": roster(500),
        "501.csv": roster(501),
        "history.csv": history(10_000, 300),
        "long-history.csv": history(100_000, 5000),
        "duels.csv": duels(["a,b"] * DUELS),
        "duels-among-5000.csv": duels(among(5000) for _ in range(DUELS)),
        "duels-among-100000.csv": duels(among(100_000) for _ in range(DUELS)),
        "duels-dated.csv": dated_duels(),
        "duels-of-strangers.csv": strangers(380_000),
        "misspelt-57kB.txt": misspelt_rivals(1),
        "misspelt-1.7MB.txt": misspelt_rivals(67),
        "2MB-of-duels.csv": duels(["a,b"] * 499_000),
        "2MB-of-strangers.csv": strangers(150_000),
        "64MB-of-duels.csv": duels(["ab,cde"] * (IMPORT_BYTES // 7)),
        "most-duels.csv": duels(["a,b"] * (IMPORT_SEATS // 2)),
        "most-players.csv": duels(f"a{match % 25_000},b{match * 7 % 24_999}" for match in range(100_000)),
        "most-5v5.csv": history(IMPORT_SEATS // 10, 300),
        "32MB-of-records.json": "[" + ",".join(['{"winner":"a","loser":"b"}'] * 1_180_000) + "]",
        "a-million-players.json": export(",".join(['{"id":0,"name":""}'] * 1_000_000)),
        "64MB-of-aliases.json": export(
            '{"id":0,"name":"","aliases":[' + '"a",' * (IMPORT_BYTES // 4) + '""]}'
        ),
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
    row = '<row><c t="s"><v>{}</v></c><c t="s"><v>{}</v></c></row>'
    write_workbook(folder / "duels.xlsx", row.format(0, 1) + row.format(2, 3) * 1_800_000)
    write_workbook(folder / "cells.xlsx", row.format(0, 1) + "<row><c><v>1</v></c></row>" * 3_800_000)


def measure(arguments: str, expected: int, folder: Path) -> None:
    command = [*CAP, "time", "-f", "%e %M", str(BINARY), *arguments.split(), "--lang", "en"]
    run = subprocess.run(command, cwd=folder, capture_output=True, text=True, check=False)
    if run.returncode != expected:
        raise SystemExit(f"{arguments} ended with {run.returncode}: {run.stderr}")
    seconds, kilobytes = run.stderr.split()[-2:]
    message = run.stderr.splitlines()[0][:110] if expected else ""
    print(f"| `{arguments}` | {seconds} s | {int(kilobytes) / 1000:.0f} MB | {message}")


def post(url: str, body: bytes, headers: dict[str, str]) -> tuple[int, str]:
    opener = urllib.request.build_opener(urllib.request.ProxyHandler({}))
    try:
        with opener.open(urllib.request.Request(url, body, headers)) as answer:
            return answer.status, answer.read().decode()
    except urllib.error.HTTPError as refusal:
        return refusal.code, refusal.read().decode()


def upload(api: str, route: str, content: bytes) -> tuple[int, str]:
    if route != "import":
        return post(f"{api}/{route}", content, {"Content-Type": "application/octet-stream"})
    league = json.loads(post(f"{api}/leagues", b'{"name": "Sizes"}', {"Content-Type": "application/json"})[1])
    headers = {
        "Authorization": f"Bearer {league['link']['token']}",
        "Content-Type": "multipart/form-data; boundary=X",
    }
    form = (
        b"--X\r\nContent-Disposition: form-data; name=files; filename=file\r\n\r\n" + content + b"\r\n--X--"
    )
    return post(f"{api}/leagues/{league['id']}/import", form, headers)


def measure_upload(route: str, name: str, folder: Path) -> None:
    """A server of its own may take the file or refuse it, but must not fail."""
    database = folder / f"{route}-{name}.db"
    command = [
        *SERVER_CAP,
        str(BINARY),
        "serve",
        "--listen",
        "127.0.0.1:0",
        "--db",
        str(database),
        "--lang",
        "en",
        *NO_QUOTAS,
    ]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True) as server:
        try:
            assert server.stdout is not None
            url = next(word for word in server.stdout.readline().split() if word.startswith("http://"))
            start = time.monotonic()
            status, answer = upload(f"{url}/api/v1", route, (folder / name).read_bytes())
            seconds = time.monotonic() - start
            kilobytes = Path(f"/proc/{server.pid}/status").read_text().split("VmHWM:")[1].split()[0]
        finally:
            server.kill()
    if status >= 500:
        raise SystemExit(f"{name} to /{route} ended with {status}: {answer}")
    message = json.loads(answer)["message"][:110] if status >= 400 else ""
    print(f"| `{name}` to `/{route}` | {seconds:.2f} s | {int(kilobytes) / 1000:.0f} MB | {message}")


LARGE = [
    "balance 100.csv",
    "balance 500.csv",
    "rate history.csv",
    "compare history.csv",
    *(f"rate duels.csv --system {system}" for system in ["auto", "ladder", "elo", "glicko2", "weng-lin"]),
    "rate duels.csv --predictions predictions.csv",
    "compare duels.csv",
    "rate duels-among-5000.csv",
    "rate duels-dated.csv",
    "rate duels-among-100000.csv",
    "rate duels-of-strangers.csv --top 20",
    "rate long-history.csv",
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
    "balance misspelt-57kB.txt",
    "balance misspelt-1.7MB.txt",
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
UPLOADS = {
    "rate": ["2MB-of-duels.csv", "2MB-of-strangers.csv", "duels.xlsx", "cells.xlsx"],
    "import": [
        "most-duels.csv",
        "most-players.csv",
        "most-5v5.csv",
        "64MB-of-duels.csv",
        "32MB-of-records.json",
        "duels.xlsx",
        "cells.xlsx",
    ],
    "restore": ["a-million-players.json", "64MB-of-aliases.json"],
}


def main() -> None:
    subprocess.run(["cargo", "build", "--release", "--quiet"], cwd=ROOT, check=True)
    with tempfile.TemporaryDirectory() as name:
        write_files(Path(name))
        for expected, commands in [(0, LARGE), (2, TOO_LARGE)]:
            for arguments in commands:
                measure(arguments, expected, Path(name))
        for route, files in UPLOADS.items():
            for file in files:
                measure_upload(route, file, Path(name))


if __name__ == "__main__":
    main()
