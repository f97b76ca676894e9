"""Kill the server at random moments under play, and see that no acknowledged answer is lost.

    python benchmarks/kill_test.py [KILLS]

Each server is forked from this process, which has done the importing, so this needs POSIX.
Starting the odds workers costs more than all the rest, so only every fifth server has them.
"""

import gc
import json
import multiprocessing
import os
import random
import sys
import tempfile
import time
from collections import Counter
from collections.abc import Iterable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, contextmanager, suppress
from dataclasses import dataclass, field
from http.client import HTTPConnection, HTTPException
from multiprocessing.connection import wait
from pathlib import Path
from typing import Any
from urllib.parse import urlsplit

_PATIENCE = 60


class Server:
    def __init__(self, folder: Path, workers: bool = False) -> None:
        from hotfoot.hosting.odds.workers import OddsWorkers
        from hotfoot.web.server import serve

        def run() -> None:
            os.dup2(writing, 1)
            os.dup2(writing, 2)
            if not workers:
                OddsWorkers.start = lambda self: None
            serve(folder, 0, lan=False, browser=False)

        reading, writing = os.pipe()
        self._process = multiprocessing.get_context("fork").Process(target=run)
        self._process.start()
        os.close(writing)
        self._output = os.fdopen(reading, "rb", buffering=0)
        self._address = ""

    def await_address(self) -> None:
        line = self._output.readline().decode()
        assert line.startswith("Hotfoot is at"), line
        self._address = urlsplit(line.split()[-1]).netloc

    def call(self, method: str, path: str, **body: object) -> Any:  # noqa: ANN401 - JSON
        with closing(HTTPConnection(self._address, timeout=_PATIENCE)) as connection:
            headers = {"content-type": "application/json"}
            connection.request(method, f"/api/{path}", json.dumps(body) if body else None, headers)
            reply = connection.getresponse()
            text = reply.read()
        assert reply.status < 300, (path, reply.status, text)
        return json.loads(text or "null")

    def kill(self) -> None:
        self._process.kill()
        self._process.join()

    def close(self) -> None:
        """Workers inherit the server's output, so it ends only when the last of them has gone."""
        self.kill()
        with self._output:
            while wait([self._output], _PATIENCE):
                if not self._output.read(4096):
                    return
        raise AssertionError("a worker outlived the server")


@dataclass
class Table:
    """Plays one example over and over, and remembers what the server acknowledged."""

    example: str
    chase: str = ""
    acknowledged: dict[str, dict[int, dict[str, str]]] = field(default_factory=dict)
    """For each chase, the fields of the answer given at each prompt's number."""
    answers: int = 0

    def play(self, server: Server) -> None:
        with suppress(ConnectionError, HTTPException):
            while True:
                self._take_a_turn(server)

    def _take_a_turn(self, server: Server) -> None:
        if not self.chase:
            self.chase = server.call("POST", "chases", example=self.example)["id"]
            self.acknowledged[self.chase] = {}
        view = server.call("GET", f"table/{self.chase}")
        if not view["prompt"]:
            self.chase = ""
            return
        fields = {"text": f"Answer {self.answers}"} if self.answers % 3 == 0 else {}
        key, number = "narrate" if fields else "auto", view["number"]
        server.call("POST", f"table/{self.chase}/answer", number=number, key=key, fields=fields)
        self.acknowledged[self.chase][number] = fields
        self.answers += 1

    def check(self, server: Server) -> None:
        for chase, answers in self.acknowledged.items():
            log = server.call("GET", f"chases/{chase}/export")["log"]
            steps = [entry for entry in log if entry["type"] == "step"]
            for number, fields in answers.items():
                assert number < len(steps), f"{chase} lost answer {number}"
                kept = steps[number]["answer"]
                assert not kept.get("automatic"), (chase, number, kept)
                assert fields.items() <= kept.get("arguments", {}).items(), (chase, number, kept)


def play_until_killed(server: Server, tables: list[Table], seconds: float) -> None:
    """The clock starts once every table has had an answer, however busy the machine is."""
    with ThreadPoolExecutor() as threads:
        playing = [(table, table.answers, threads.submit(table.play, server)) for table in tables]
        while any(table.answers == before and not play.done() for table, before, play in playing):
            time.sleep(0.01)
        time.sleep(seconds)
        server.kill()
    for table, before, play in playing:
        play.result()
        assert table.answers > before


def warm_up(examples: Iterable[str]) -> None:
    """Whatever is loaded at first use is loaded here, once, for all the forks."""
    from fastapi.testclient import TestClient

    from hotfoot.web.server import Host, create_app, uvicorn

    with tempfile.TemporaryDirectory() as folder, closing(Host(Path(folder))) as host:
        app = create_app(host)
        uvicorn.Config(app, log_level="warning").load()
        with TestClient(app, base_url="http://localhost") as client:
            for example in examples:
                chase = client.post("/api/chases", json={"example": example}).json()["id"]
                client.get(f"/api/table/{chase}")
    gc.freeze()


@contextmanager
def checked_server(folder: Path, tables: list[Table], tally: Counter[str]) -> Iterator[Server]:
    workers = tally["kills under play"] % 5 == 0
    tally["servers with workers"] += workers
    with closing(Server(folder, workers)) as server:
        server.await_address()
        for table in tables:
            table.check(server)
        playing = {table.chase for table in tables}
        for chase in [listing["id"] for listing in server.call("GET", "chases")]:
            assert not server.call("GET", f"table/{chase}")["desk"]["notice"]
            tally["chases opened"] += 1
            if chase not in playing:  # Checked, and done with: this keeps each check short.
                server.call("DELETE", f"chases/{chase}")
                for table in tables:
                    table.acknowledged.pop(chase, None)
        yield server


def main(kills: int) -> None:
    from hotfoot import scenarios

    examples = {scenarios.load_scenario(path).rules: path.stem for path in scenarios.examples()}
    tables = [Table(example) for example in examples.values()]
    warm_up(examples.values())
    chance, tally = random.Random(0), Counter[str]()
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        for kill in range(kills):
            if kill % 10 == 1:
                with closing(Server(folder)):
                    time.sleep(chance.uniform(0, 0.05))
                tally["more kills during start-up"] += 1
            with checked_server(folder, tables, tally) as server:
                play_until_killed(server, tables, chance.uniform(0, 0.3))
            tally["kills under play"] += 1
            print(kill + 1, end="\r", file=sys.stderr)
        with checked_server(folder, tables, tally):
            pass
    for rules, table in zip(examples, tables, strict=True):
        tally[f"answers acknowledged in {rules}"] = table.answers
    for what, number in sorted(tally.items()):
        print(f"{number:6} {what}")
    print("No answer was lost, every chase opened, and no worker outlived its server.")


if __name__ == "__main__":
    main(int(sys.argv[1]) if sys.argv[1:] else 200)
