"""What a careless visitor costs the others: python benches/sizes/server.py [BINARY [CASE...]].

Each case has a server of its own, with 1,024 open files and 1 GB of data at most. It needs Linux, with prlimit.
"""

import http.client
import json
import random
import resource
import socket
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Any

ROOT = Path(__file__).resolve().parents[2]
RANDOM = random.Random(1)
FORM = "multipart/form-data; boundary=cut"
FORM_START = b'--cut\r\nContent-Disposition: form-data; name="files"; filename="games.csv"\r\n\r\n'
DUEL = {"teams": [[{"player": "A"}], [{"player": "B"}]], "result": {"winner": 0}, "create_players": True}
PATIENCE = 10


@dataclass
class Request:
    line: str
    body: bytes = b""
    kind: str = "application/json"
    token: str = ""


@dataclass
class League:
    path: str
    token: str

    def post(self, route: str, body: object) -> Request:
        return Request(f"POST {self.path}{route}", json.dumps(body).encode(), token=self.token)

    def upload(self, sheet: bytes) -> Request:
        return Request(f"POST {self.path}/import", FORM_START + sheet + b"\r\n--cut--\r\n", FORM, self.token)


@dataclass
class Server:
    port: int
    pid: int
    folder: Path

    def begin(self, request: Request, sent: int | None = None) -> socket.socket:
        """Sends a request, or only so many bytes of its body."""
        connection = socket.create_connection(("127.0.0.1", self.port))
        head = (
            f"{request.line} HTTP/1.1\r\nHost: localhost\r\nContent-Type: {request.kind}\r\n"
            f"Authorization: Bearer {request.token}\r\nContent-Length: {len(request.body)}\r\n\r\n"
        )
        connection.settimeout(PATIENCE)
        with suppress(OSError):
            connection.sendall(head.encode() + request.body[:sent])
        return connection

    def ask(self, request: Request, patience: float = 600) -> tuple[int, Any]:
        with self.begin(request) as connection:
            connection.settimeout(patience)
            answer = http.client.HTTPResponse(connection)
            answer.begin()
            return answer.status, json.loads(answer.read())

    def timed(self, request: Request) -> str:
        start = time.monotonic()
        try:
            status, _ = self.ask(request, PATIENCE)
        except TimeoutError:
            return f"no answer in {PATIENCE} s"
        return f"{status} in {time.monotonic() - start:.2f} s"

    def league(self) -> League:
        _, league = self.ask(Request("POST /api/v1/leagues", b'{"name": "Friday"}'))
        return League(f"/api/v1/leagues/{league['id']}", league["link"]["token"])

    def until_refused(self, request: Callable[[int], Request], most: int) -> str:
        for count in range(most):
            status, answer = self.ask(request(count))
            if status >= 400:
                return f"{count} taken, then `{answer['code']}`"
        return f"all {most} taken"

    def peak_megabytes(self) -> int:
        return int(Path(f"/proc/{self.pid}/status").read_text().split("VmHWM:")[1].split()[0]) // 1000

    def processor_ticks(self) -> int:
        return sum(map(int, Path(f"/proc/{self.pid}/stat").read_text().split()[13:15]))


@contextmanager
def serving(binary: str) -> Iterator[Server]:
    limits = ["prlimit", "--nofile=1024", "--data=1000000000"]
    flags = ["--listen", "127.0.0.1:0", "--db", "league.db", "--quiet", "--rate-limit", "0", "--lang", "en"]
    command = [*limits, binary, "serve", *flags]
    with (
        tempfile.TemporaryDirectory() as folder,
        subprocess.Popen(command, cwd=folder, stdout=subprocess.PIPE, text=True) as process,
    ):
        assert process.stdout
        port = int(process.stdout.readline().split("127.0.0.1:")[1].split()[0])
        try:
            yield Server(port, process.pid, Path(folder))
        finally:
            process.kill()


def sheet(matches: int, players: int, team_size: int, year: int = 2020) -> bytes:
    def row(number: int) -> str:
        names = [f"User{player}" for player in RANDOM.sample(range(players), 2 * team_size)]
        date = time.strftime("%m-%d %H:%M", time.gmtime(600 * number))
        return f'{year}-{date},"{",".join(names[:team_size])}","{",".join(names[team_size:])}"\n'

    return ("date,winner,loser\n" + "".join(map(row, range(matches)))).encode()


def seconds_until_closed(connection: socket.socket) -> str:
    start = time.monotonic()
    connection.settimeout(40)
    try:
        while connection.recv(4096):
            pass
    except TimeoutError:
        return "still open after 40 s"
    return f"closed after {time.monotonic() - start:.0f} s"


def idle_connections(server: Server) -> str:
    idle = [socket.create_connection(("127.0.0.1", server.port)) for _ in range(1040)]
    return f"/healthz: {server.timed(Request('GET /healthz'))}; the last is {seconds_until_closed(idle[-1])}"


def stalled_uploads(server: Server) -> str:
    upload = server.league().upload(b" " * 60_000_000)
    stalled = [server.begin(upload, sent) for sent in [0] * 12 + [50_000_000] * 12]
    rate = server.timed(Request("POST /api/v1/rate", sheet(100, 20, 1), "text/csv"))
    return f"/rate: {rate}; the first is {seconds_until_closed(stalled[0])}"


def result_beside_an_import(server: Server) -> str:
    upload, result = server.league().upload(sheet(15_000, 300, 5)), server.league().post("/matches", DUEL)
    start, longest = time.monotonic(), 0.0
    with ThreadPoolExecutor() as pool:
        importing = pool.submit(server.ask, upload)
        while not importing.done():
            asked = time.monotonic()
            assert server.ask(result)[0] == 201
            longest = max(longest, time.monotonic() - asked)
            time.sleep(0.05)
    assert importing.result()[1]["matches_added"] == 15_000
    return f"the import takes {time.monotonic() - start:.1f} s, and a result up to {longest:.2f} s"


def clients_who_leave(server: Server) -> str:
    roster = "".join(f"User{number},{RANDOM.uniform(0, 1000):.2f}\n" for number in range(200)).encode()
    study = {"study": "channels", "set": {"players": 1_500_000}}
    requests = {
        "search": Request("POST /api/v1/balance?rules=plain&teams=40&time_limit=10", roster, "text/csv"),
        "study": Request("POST /api/v1/lab/run", json.dumps(study).encode()),
        "comparison": Request("POST /api/v1/compare", sheet(15_000, 300, 5), "text/csv"),
        "import": server.league().upload(sheet(15_000, 300, 5)),
    }
    spent = []
    for name, request in requests.items():
        with server.begin(request):
            time.sleep(0.5)
        left_at, ticks = server.processor_ticks(), -1
        while ticks != (ticks := server.processor_ticks()):
            time.sleep(0.5)
        spent.append(f"{name} {(ticks - left_at) / 100:.1f} s")
    return f"processor time after leaving: {', '.join(spent)}"


def leagues_without_end(server: Server) -> str:
    return server.until_refused(lambda _: Request("POST /api/v1/leagues", b'{"name": "Friday"}'), 1001)


def imports_without_end(server: Server) -> str:
    league = server.league()
    taken = server.until_refused(lambda count: league.upload(sheet(12_000, 300, 1, 2010 + count)), 6)
    return f"{taken}; {sum(file.stat().st_size for file in server.folder.iterdir()) // 1_000_000} MB on disk"


def sign_ups_without_end(server: Server) -> str:
    league = server.league()
    member = League(league.path, server.ask(league.post("/links", {"privilege": "member"}))[1]["token"])

    def sign_up_or_withdraw(count: int) -> Request:
        return member.post("/evening/signups", {"name": f"User{count // 2}", "withdraw": count % 2 == 1})

    return f"sign-ups and withdrawals: {server.until_refused(sign_up_or_withdraw, 2400)}"


CASES = [
    idle_connections,
    stalled_uploads,
    result_beside_an_import,
    clients_who_leave,
    leagues_without_end,
    imports_without_end,
    sign_ups_without_end,
]


def main() -> None:
    if len(sys.argv) == 1:
        subprocess.run(["cargo", "build", "--release", "--quiet"], cwd=ROOT, check=True)
    binary, *wanted = sys.argv[1:] or [str(ROOT / "target/release/evenmatch")]
    _, most_files = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (most_files, most_files))
    for case in CASES:
        if not wanted or case.__name__ in wanted:
            with serving(str(Path(binary).resolve())) as server:
                print(f"| {case.__name__} | {case(server)} | {server.peak_megabytes()} MB |", flush=True)


if __name__ == "__main__":
    main()
