"""Any board as one road: who stands where on it, in per cent of its length."""

from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass

from hotfoot.engine.board import Board, Gauge, Stage, Token, Track

_IN_ONE_VEHICLE = 4
_WHOLE_ROUTE = 12
"""Of a route with more stages, those that everyone has left behind are dropped."""
_SIGN_WIDTH = 13


@dataclass(frozen=True)
class Runner:
    """A character, or those who share a vehicle."""

    names: Sequence[str]
    side: str
    along: float
    note: str
    stopped: bool
    gauge: Gauge | None


@dataclass(frozen=True)
class Post:
    """A mark on a track, or a stage of a route."""

    key: str
    along: float
    kind: str
    label: str = ""
    """Left out where there is no room for it."""
    gauge: Gauge | None = None


@dataclass(frozen=True)
class Lineup:
    runners: Sequence[Runner]
    posts: Sequence[Post]

    @classmethod
    def of(cls, board: Board, vehicles: Collection[str]) -> "Lineup":
        tokens, posts = _on_route(board.route) if board.route else _on_track(board.track)
        runners = [one for at in tokens for one in _runners(board, *at, vehicles)]
        # Each keeps a lane, however the board orders them from one moment to the next.
        runners.sort(key=lambda one: (one.side != "quarry", one.side, one.names[0]))
        return cls(runners, posts)


_Placed = tuple[list[tuple[Token, float]], list[Post]]


def _share(at: float, start: float, end: float) -> float:
    return round(100 * min(1, max(0, (at - start) / ((end - start) or 1))), 2)


def _on_track(track: Track) -> _Placed:
    tokens = [(one, _share(one.at, track.start, track.end)) for one in track.tokens]
    marks = sorted(track.marks, key=lambda one: one.kind != "finish")
    posts = [
        Post(one.kind + one.label, _share(one.at, track.start, track.end), one.kind, one.label)
        for one in marks
    ]
    return tokens, _with_room(posts)


def _on_route(route: Sequence[Stage]) -> _Placed:
    held = [n for n, stage in enumerate(route) if any(stop.tokens for stop in stage.stops)] or [0]
    last = len(route) - 1
    first = max(0, min(held[0], last - _WHOLE_ROUTE))
    tokens = [
        (token, _share(n, first, last))
        for n, stage in enumerate(route)
        for stop in stage.stops
        for token in stop.tokens
    ]
    # The goal has its sign first, then the stages with runners, then those that they come to next.
    nearest = sorted(
        range(first, last + 1),
        key=lambda n: (n != last, min((n - at) % len(route) for at in held)),
    )
    return tokens, _with_room([_post(route[n], _share(n, first, last), n == last) for n in nearest])


def _post(stage: Stage, along: float, is_last: bool) -> Post:
    stop = max(stage.stops, key=lambda one: len(one.tokens))
    is_plain = stop.kind in ("clear", "unknown", "cleared") and not stop.tokens
    gauge = stop.gauges[0] if stop.gauges else None
    kind = "goal" if is_last else stop.kind
    return Post(str(stage.number), along, kind, "" if is_plain else stop.name, gauge)


def _with_room(posts: Sequence[Post]) -> list[Post]:
    """Earlier ones keep their labels."""
    kept: list[Post] = []
    for post in posts:
        crowded = any(one.label and abs(one.along - post.along) < _SIGN_WIDTH for one in kept)
        kept.append(Post(post.key, post.along, post.kind) if crowded else post)
    return sorted(kept, key=lambda one: one.key)


def _runners(
    board: Board, token: Token, along: float, vehicles: Collection[str]
) -> Iterator[Runner]:
    panels = {one.name: one for one in board.panels}
    names = [name for name in token.who if name not in vehicles] or [*token.who]
    together = _IN_ONE_VEHICLE if board.track.scenery in ("car", "air") else 1
    for first in range(0, len(names), together):
        panel = panels.get(names[first])
        yield Runner(
            names[first : first + together],
            token.side,
            along,
            "" if first else token.note,
            panel is not None and not panel.active,
            panel.gauges[0] if panel and panel.gauges else None,
        )
