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
from wsproto.events import Pong, Request

import hotfoot
from hotfoot.scenarios import build_scenario

PING = 0x89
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
    """It reads frames itself, since a library would take a third of the time being measured."""
    reader, writer = await asyncio.open_connection(address.host, address.port)
    socket = WSConnection(ConnectionType.CLIENT)
    writer.write(socket.send(Request(address.netloc.decode(), f"/table/{key}/socket")))
    socket.receive_data(await reader.readuntil(b"\r\n\r\n"))
    with closing(writer):
        while True:
            kind, size = await reader.readexactly(2)
            if size > 125:
                size = int.from_bytes(await reader.readexactly(2 if size == 126 else 8))
            message = await reader.readexactly(size)
            if kind == PING:
                writer.write(socket.send(Pong(message)))
            elif number := re.search(rb'data-number=\\"(\d+)', message[:400]):
                seen.put_nowait(int(number[1]))


async def answer(address: httpx.URL, key: str, number: int) -> int:
    body = json.dumps({"number": number, "key": "auto"})
    reader, writer = await asyncio.open_connection(address.host, address.port)
    with closing(writer):
        writer.write(
            f"POST /api/table/{key}/answer HTTP/1.1\r\nHost: {address.host}\r\n"
            "Content-Type: application/json\r\nConnection: close\r\n"
            f"Content-Length: {len(body)}\r\n\r\n{body}".encode()
        )
        return json.loads((await reader.read()).partition(b"\r\n\r\n")[2])["number"]


async def seat_table(client: httpx.AsyncClient, save: bytes) -> list[str]:
    chase = (await client.post("/api/chases/import", content=save)).json()["id"]
    seats = [{"kind": "player", "characters": [name]} for name in PLAYERS] + [{"kind": "screen"}]
    links = [await client.post(f"/api/chases/{chase}/seats", json=seat) for seat in seats]
    return [chase, *(link.json()["token"] for link in links)]


async def play(
    address: httpx.URL, keys: list[str], seated: asyncio.Barrier, pause: float, seconds: float
) -> list[float]:
    screens = [asyncio.Queue[int]() for _ in keys]
    watchers = [
        asyncio.create_task(watch(address, key, seen))
        for key, seen in zip(keys, screens, strict=True)
    ]
    number = max([await screen.get() for screen in screens])
    await seated.wait()
    await asyncio.sleep(2 + len(keys) * seated.parties / 100)  # For the news of who has come.
    waits, stop = [], time.perf_counter() + seconds
    while time.perf_counter() + (rest := random.uniform(0, 2 * pause)) < stop:
        await asyncio.sleep(rest)
        began = time.perf_counter()
        number = await answer(address, keys[0], number)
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
    playing = asyncio.gather(
        *(play(client.base_url, keys, seated, pause, seconds) for keys in tables)
    )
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
