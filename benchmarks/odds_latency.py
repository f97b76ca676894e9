"""How soon after an answer the web table has live odds, and how soon they are sharp.

It reads the clock, so run it on a quiet machine.
"""

import time
from collections.abc import Callable
from typing import Any

import httpx
from serving import serving

from hotfoot import scenarios
from hotfoot.odds.forecast import ENOUGH

PROMPTS = 8
LONGEST = 10
"""Seconds to wait for one prompt's odds."""


def is_within_a_point(odds: dict[str, Any]) -> bool:
    return all((one["high"] - one["low"]) / 2 <= 0.01 for one in odds["outcomes"].values())


STAGES: dict[str, Callable[[dict[str, Any]], bool]] = {
    "first figure": lambda odds: True,
    "within a point": is_within_a_point,
    "all runs": lambda odds: odds["runs"] >= ENOUGH,
}


def waits(client: httpx.Client, example: str) -> dict[str, float]:
    """The longest wait for each stage, in seconds, over the chase's first few prompts."""
    chase = client.post("/api/chases", json={"example": example, "seed": 1}).json()["id"]
    table, longest = f"/api/table/{chase}", dict.fromkeys(STAGES, 0.0)
    for _ in range(PROMPTS):
        number = client.get(table).json()["number"]
        began = time.perf_counter()
        client.post(f"{table}/answer", json={"number": number, "key": "auto"})
        odds = client.get(f"{table}/odds")
        if odds.status_code == httpx.codes.CONFLICT:
            break
        for stage, is_reached in STAGES.items():
            while not is_reached(odds.json()) and time.perf_counter() - began < LONGEST:
                time.sleep(0.01)
                odds = client.get(f"{table}/odds")
            longest[stage] = max(longest[stage], time.perf_counter() - began)
    return longest


def main() -> None:
    print(" " * 11, *(f"{stage:>15}" for stage in STAGES))
    with serving() as address, httpx.Client(base_url=address, trust_env=False) as client:
        for example in scenarios.examples():
            longest = waits(client, example.stem).values()
            print(f"{example.stem:<11}", *(f"{1000 * wait:12.0f} ms" for wait in longest))


if __name__ == "__main__":
    main()
