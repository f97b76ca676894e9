"""From sending an answer until the last of a table's six screens has it, with many tables at once.

Half the tables start in round 1 and half in round 100 of the same endless chase, so the two are
compared in one run. Everything is on loopback, and the run stops by itself.
"""

import argparse
import asyncio
import json
import random
import re
import statistics
import time
from contextlib import closing

import httpx
from serving import serving
from wsproto import ConnectionType, WSConnection
from wsproto.events import Ping, Request, TextMessage

import hotfoot
from hotfoot.scenarios import build_scenario

PLAYERS = ["Ash", "Birch", "Cedar", "Dale"]
ENDLESS = {
    "rules": "hazards",
    "range": 500,
    "quarry": [{"name": name, "hero": True, "pool": 9999} for name in PLAYERS[:2]],
    "pursuers": [{"name": name, "hero": True, "pool": 9999} for name in PLAYERS[2:]],
    "deck": {"cards": [{"name": "Cart", "copies": 54, "damage": "1(1)", "distance": False}]},
}


def saved_in_round(number: int) -> bytes:
    chase = hotfoot.start(build_scenario(ENDLESS, "benchmark"), seed=1, tactics="plain")
    while chase.round < number:
        chase.answer("auto")
    return chase.record.to_bytes()


async def watch(address: httpx.URL, key: str, seen: asyncio.Queue[int]) -> None:
    reader, writer = await asyncio.open_connection(address.host, address.port)
    socket, message = WSConnection(ConnectionType.CLIENT), ""
    writer.write(socket.send(Request(address.netloc.decode(), f"/table/{key}/socket")))
    with closing(writer):
        while data := await reader.read(1 << 20):
            socket.receive_data(data)
            for event in socket.events():
                if isinstance(event, Ping):
                    writer.write(socket.send(event.response()))
                elif isinstance(event, TextMessage):
                    message = (message + event.data)[:400]
                    if event.message_finished:
                        if number := re.search(r'data-number=\\"(\d+)', message):
                            seen.put_nowait(int(number[1]))
                        message = ""


async def seat_table(client: httpx.AsyncClient, save: bytes) -> list[str]:
    chase = (await client.post("/api/chases/import", content=save)).json()["id"]
    seats = [{"kind": "player", "characters": [name]} for name in PLAYERS] + [{"kind": "screen"}]
    links = [await client.post(f"/api/chases/{chase}/seats", json=seat) for seat in seats]
    return [chase, *(link.json()["token"] for link in links)]


async def play(
    address: str, keys: list[str], seated: asyncio.Barrier, pause: float, seconds: float
) -> list[float]:
    async with httpx.AsyncClient(
        base_url=address, timeout=60, trust_env=False, verify=False
    ) as client:
        screens = [asyncio.Queue[int]() for _ in keys]
        watchers = [
            asyncio.create_task(watch(client.base_url, key, seen))
            for key, seen in zip(keys, screens, strict=True)
        ]
        number = max([await screen.get() for screen in screens])
        await seated.wait()
        await asyncio.sleep(2)  # For the first odds, and the news of who has come.
        waits, stop = [], time.perf_counter() + seconds
        while time.perf_counter() < stop:
            await asyncio.sleep(random.uniform(0, 2 * pause))
            began = time.perf_counter()
            answer = {"number": number, "key": "auto"}
            reply = await client.post(f"/api/table/{keys[0]}/answer", json=answer)
            number = reply.raise_for_status().json()["number"]
            for screen in screens:
                while await screen.get() < number:
                    pass
            waits.append(1000 * (time.perf_counter() - began))
        for watcher in watchers:
            watcher.cancel()
        return waits


async def measure(address: str, count: int, pause: float, seconds: float) -> None:
    saves = [saved_in_round(1), saved_in_round(100)]
    async with httpx.AsyncClient(base_url=address, timeout=60, trust_env=False) as client:
        tables = [await seat_table(client, saves[n % 2]) for n in range(count)]
    seated = asyncio.Barrier(count)
    playing = asyncio.gather(*(play(address, keys, seated, pause, seconds) for keys in tables))
    waits = await asyncio.wait_for(playing, seconds + 300)
    for label, group in (("all", waits), ("round 1", waits[::2]), ("round 100", waits[1::2])):
        times = [wait for table in group for wait in table]
        figures = {
            "answers": len(times),
            "median_ms": round(statistics.median(times), 1),
            "p95_ms": round(statistics.quantiles(times, n=20)[-1], 1),
        }
        print(f"{label:<10}", json.dumps(figures))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument(
        "--pause", type=float, default=1, help="mean seconds between a table's answers"
    )
    parser.add_argument("--tables", type=int, nargs="+", default=[20, 100, 300])
    parser.add_argument("--seconds", type=float, default=30)
    arguments = parser.parse_args()
    for count in arguments.tables:
        print(f"{count} tables", flush=True)
        with serving() as address:
            asyncio.run(measure(address, count, arguments.pause, arguments.seconds))


if __name__ == "__main__":
    main()
