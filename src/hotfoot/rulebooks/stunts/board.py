"""The track, the characters and how near each ending is."""

from collections.abc import Collection, Iterator
from math import ceil

from hotfoot.engine.board import Board, Ending, Gauge, Mark, Panel, Token, Track, nearness
from hotfoot.engine.story import count, ordinal
from hotfoot.engine.table import CAUGHT, ESCAPED
from hotfoot.rulebooks.stunts.rules.endings import at_hand, nearest
from hotfoot.rulebooks.stunts.rules.parties import Party, Sheet
from hotfoot.rulebooks.stunts.rules.state import Scene
from hotfoot.rulebooks.stunts.wording import MEASURES


def board(scene: Scene, hidden: Collection[str]) -> Board:
    race = scene.settings.race
    gap = 0 if scene.winner else max(0, nearest(scene))
    heading = f"Round {scene.round}" + ("" if race else f" of {scene.time_limit}")
    if scene.actions and scene.active.in_play() and not scene.over:
        heading += f" · {scene.active.title()}'s turn"
    return Board(
        heading=heading,
        track=_track(scene),
        panels=[_panel(scene, sheet, sheet.name in hidden) for sheet in scene.runners],
        endings=list(_race_endings(scene) if race else _pursuit_endings(scene, gap)),
        gap=gap,
        gap_label="Leader's spaces to go" if race else "Spaces ahead",
    )


def _on_track(scene: Scene) -> list[Party]:
    return [party for party in scene.parties if party.crew.size and party.role != "supporter"]


def _track(scene: Scene) -> Track:
    tokens = [
        Token(party.title(), party.position, party.side.name, _note(party), _who(scene, party))
        for party in _on_track(scene)
    ]
    farthest = max([0, *(token.at for token in tokens)])
    if scene.settings.race:
        start = max(scene.settings.length, farthest)
        return Track(start, 0, tokens, [Mark(0, "Finish", "finish")], "race")
    # Positions are measured from the quarry, so it is the track that slides back beneath them.
    # The time limit stays at its far end, and the quarry gets a stretch nearer to it each round.
    room = max(scene.settings.length, scene.shake)
    ahead = ceil(room * _rounds_left(scene) / scene.time_limit)
    marks = [
        Mark(scene.shake, "Trail lost", "escape"),
        Mark(0, "Within reach", "catch"),
        Mark(-ahead, "Safety" if scene.settings.at_time_limit == ESCAPED else "Cut off", "finish"),
    ]
    return Track(max(2 * room - ahead, farthest), -ahead, tokens, marks, "pursuit")


def _rounds_left(scene: Scene) -> int:
    return 0 if scene.reason == "time" else max(1, scene.time_limit - scene.round + 1)


def _who(scene: Scene, party: Party) -> list[str]:
    """Supporters have no position, so they go with the first runner of their side."""
    side = [one for one in scene.parties if one.side is party.side and one.crew.size]
    first = next(one for one in side if one.role != "supporter")
    helpers = [one for one in side if one.role == "supporter" and party is first]
    return [name for one in (party, *helpers) for name in one.crew.names()]


def _note(party: Party) -> str:
    if party.place:
        return ordinal(party.place)
    if party.role == "quarry":
        return ""
    if party.role == "pursuer" and not party.position:
        return "within reach"
    return f"{party.position} {MEASURES[party.role]}"


def _panel(scene: Scene, sheet: Sheet, hidden: bool) -> Panel:
    party = sheet.party(scene)
    gauges, facts = [], []
    if party and party.role == "supporter":
        facts.append(f"helps {'' if scene.settings.race else 'the '}{party.side.name}")
    if party and party.crew.size > 1:
        facts.append(f"in {party.title()}")
    if not hidden:
        named = zip(sheet.attributes, sheet.test_dice, strict=False)
        facts += [f"{name} {dice}" for name, dice in named] or [f"rolls {sheet.dice}"]
        facts += [f"Move {sheet.move}"] if party and party.role != "supporter" else []
        facts += [f"a Rush risks {sheet.risk} damage"] if sheet.risk else []
        if sheet.health:
            gauges.append(Gauge.of("Health", scene.health[sheet.id], sheet.health))
    if party and party.acted and party.in_play() and not scene.over:
        facts.append("has had a turn")
    role = party.role if party else "out"
    return Panel(sheet.name, sheet.side_now(scene).name, role, gauges, facts, party is not None)


def _race_endings(scene: Scene) -> Iterator[Ending]:
    for party in _on_track(scene):
        near = nearness(party.position, scene.settings.length)
        distance = _note(party) if party.place else f"{count(party.position, 'space')} to go"
        yield Ending(f"{party.title()} to finish", party.crew.name(), distance, near)


def _pursuit_endings(scene: Scene, gap: int) -> Iterator[Ending]:
    left = max(0, scene.shake - gap)
    held = "" if scene.over else "if the round ends now"
    distance = f"needs {left} more space{'s' * (left > 1)}" if left else held or "far enough ahead"
    yield Ending("A getaway", ESCAPED, distance, nearness(left, scene.shake))
    behind = sorted(
        party.position
        for party in scene.parties
        if party.role == "pursuer"
        for _ in party.crew.members
    )
    if len(behind) < scene.capture:
        yield Ending("A capture", CAUGHT, f"needs {count(scene.capture, 'pursuer')}", 0)
    else:
        last = behind[scene.capture - 1]
        if not last:
            distance = held or "within reach"
        elif scene.capture == 1:
            distance = f"{count(last, 'space')} to close"
        else:
            distance = f"{at_hand(scene)} of {scene.capture} within reach"
        yield Ending("A capture", CAUGHT, distance, nearness(last, scene.shake))
    left, outcome = _rounds_left(scene), scene.settings.at_time_limit
    label = "Reaching safety" if outcome == ESCAPED else "Being cut off"
    yield Ending(label, outcome, f"{count(left, 'round')} left", nearness(left, scene.time_limit))
