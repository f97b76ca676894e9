"""Seeded random scenes in every rulebook, such as a Master might set up."""

from random import Random

from hotfoot import scenarios
from hotfoot.decks.places.place import Place
from hotfoot.engine.scenario import Keys, Scenario

_PLACES = [name for name in Place.built_in if name not in ("foot", "car", "ride", "air")]


def random_scene(rules: str, seed: int) -> Scenario:
    rng = Random(f"{rules} {seed}")
    keys = {"rules": rules, **RULEBOOKS[rules](rng)}
    return scenarios.build_scenario(keys, f"{rules} {seed}")


def _sides(rng: Random, quarry: list[Keys], pursuers: list[Keys], heroes: str = "") -> Keys:
    """Names the characters, and makes heroes of one side."""
    heroes = heroes or rng.choice(["quarry", "pursuers"])
    return {
        "quarry": _named("Quarry", quarry, heroes == "quarry"),
        "pursuers": _named("Pursuer", pursuers, heroes == "pursuers"),
    }


def _named(name: str, members: list[Keys], heroes: bool) -> list[Keys]:
    return [{"name": f"{name} {n}", "hero": heroes, **one} for n, one in enumerate(members, 1)]


def _group(rng: Random, most: int) -> range:
    """One character about half of the time."""
    return range(max(1, rng.randint(2 - most, most)))


def _sometimes(rng: Random, chance: float, **keys: object) -> Keys:
    return keys if rng.random() < chance else {}


def _hazards(rng: Random) -> Keys:
    mode = rng.choice(["foot"] * 4 + ["car", "car", "ride", "air"])
    traits = ("strength", "fortitude", "reflexes", "acuity", "knowledge", "essence")

    def side(vehicle: str) -> list[Keys]:
        together = _sometimes(rng, 0.8 * (mode in ("car", "air")), vehicle=vehicle)
        return [
            {
                "skill": f"{rng.choice([2, 3, 3, 4, 4, 5])}d{rng.choice([6, 8, 8, 10, 10, 12])}",
                "speed": rng.choice([2, 3, 3, 3, 4]),
                "pace_bonus": rng.random() < 0.15,
                "large": rng.random() < 0.1,
                "weapon": rng.choice(["pistol", "pistol", "rifle", "none"]),
                **{trait: rng.choice([6, 8, 8, 10, 12]) for trait in traits},
                **_sometimes(rng, 0.3, items=["Satchel"]),
                **together,
            }
            for _ in _group(rng, 3)
        ]

    start = rng.randint(2, 8)
    return {
        "mode": mode,
        "range": start,
        **_sometimes(rng, 0.3, escape=start + rng.randint(3, 10)),
        **_sometimes(rng, 0.35, destination=rng.randint(10, 30)),
        **_sometimes(rng, 0.5 * (mode == "foot"), place=rng.choice(_PLACES)),
        "take_turns": rng.random() < 0.15,
        **_sides(rng, side("Getaway"), side("Patrol")),
    }


def _stunts(rng: Random) -> Keys:
    def member(plans: tuple[str, ...] = ("move", "rush", "rush")) -> Keys:
        dice = ["2d8", "d8+d6", "2d10", "2d12", "2d12", "2d12+d6", "3d12"]
        attributes = {name: rng.choice(dice) for name in ("Agility", "Might", "Wits")}
        return {
            "move": rng.choice([4, 5, 5, 5, 6, 7]),
            "dice": rng.choice(dice),
            "difficulty": rng.randint(8, 16),
            "plan": rng.choice(plans),
            **_sometimes(rng, 0.15, attributes=attributes),
            **_sometimes(rng, 0.3, risk=rng.choice(["d6", "2d6"]), health=rng.randint(6, 15)),
        }

    def supporters(helped: list[str]) -> Keys:
        helper = member(("obstruct", "shortcut")) | {"name": "Ally", "helps": rng.choice(helped)}
        return _sometimes(rng, 0.25, supporters=[helper])

    if rng.random() < 0.35:
        goal = rng.randrange(30, 80, 5)
        first, *rivals = (
            member() | {"position": goal + rng.choice([-10, -5, 0, 0, 5, 10])}
            for _ in range(rng.choice([2, 2, 2, 3]))
        )
        racers = _named("Hero", [first], True) + _named("Rival", rivals, False)
        return {"racers": racers, **supporters([one["name"] for one in racers])}
    team = _sometimes(rng, 0.2, team="The watch")
    quarry = [member() for _ in _group(rng, 3)]
    pursuers = [member() | team | {"position": rng.randint(5, 16)} for _ in _group(rng, 3)]
    pursuit = {
        "time_limit": rng.randint(3, 6),
        "at_time_limit": rng.choice(["caught", "escaped"]),
        "capture": rng.choice(["1", "1", "1 per player"]) if len(pursuers) >= len(quarry) else "1",
        "shake": rng.choice([20, 20, 25, 30]),
    }
    return {
        "pursuit": pursuit,
        **_sides(rng, quarry, pursuers),
        **supporters(["quarry", "pursuers"]),
    }


def _trumps(rng: Random) -> Keys:
    def runner(ap: int) -> Keys:
        modifiers = ("constitution", "gymnast", "understanding")
        return {
            "ap": ap + rng.randint(0, 2),
            "health": rng.randint(8, 25),
            "strength": rng.randint(3, 8),
            **{name: rng.randint(0, 7) for name in modifiers},
        }

    return {
        "follow_suit": rng.random() < 0.3,
        "search": rng.random() < 0.3,
        **_sometimes(rng, 0.5, position=rng.randint(2, 4)),
        **_sides(rng, [runner(2) for _ in _group(rng, 3)], [runner(3) for _ in _group(rng, 4)]),
    }


def _dashes(rng: Random) -> Keys:
    def creature() -> Keys:
        abilities = ("strength", "dexterity", "constitution", "wisdom")
        return {
            "speed": rng.choice([25, 30, 30, 30, 35, 40]),
            "hp": rng.randint(6, 30),
            "bonus_dash": rng.random() < 0.2,
            "inspiration": rng.random() < 0.2,
            "captives": rng.choice([1, 1, 2]),
            **{ability: rng.randint(-1, 3) for ability in abilities},
        }

    quarry = [creature() for _ in _group(rng, 3)]
    return {
        "edition": rng.choice([2024, 2014]),
        "gap": rng.choice([20, 30, 40, 60]),
        "sight": rng.choice([40, 60, 120]),
        "hiding": rng.choice(["some", "good", "poor"]),
        **_sometimes(rng, 0.5, destination=rng.choice([300, 500])),
        **_sometimes(rng, 0.5, place=rng.choice(_PLACES)),
        **_sides(rng, quarry, [creature() for _ in range(rng.randint(1, 4))]),
    }


def _obstacles(rng: Random) -> Keys:
    skills = ["athletics", "acrobatics", "stealth", "society", "nature", "thievery"]
    saves = ["perception", "fortitude", "reflex", "will"]

    def side(rolls: bool) -> list[Keys]:
        return [
            {
                "hero_points": rng.choice([0, 0, 1]),
                "skills": {name: rng.randint(3, 9) for name in rng.sample(skills, 4) + saves},
            }
            for _ in range(rng.randint(3, 5) if rolls else 1)
        ]

    def obstacle(stage: int, way: int) -> Keys:
        return {
            "name": f"{stage}-{way}",
            "stage": stage,
            "after": f"{stage - 1}-{way}" if branching[stage] and ways[stage - 1] > way else None,
            "checks": {name: rng.randint(12, 18) for name in rng.sample(skills + saves, 2)},
            "delay": rng.choice([1, 1, 1, 2]),
        }

    ways = [0, *(rng.choice([1, 1, 2]) for _ in range(rng.randint(5, 8)))]
    branching = [many > 1 and rng.random() < 0.7 for many in ways]
    course = [obstacle(stage, way) for stage, many in enumerate(ways) for way in range(many)]
    dealt = _sometimes(rng, 0.4, place=rng.choice(_PLACES), length=rng.randint(4, 8))
    kind = rng.choice(["pursuers", "quarry", "both", "race"])
    heroes = kind if kind in ("pursuers", "quarry") else ""
    return {
        "rolling": "both" if kind == "race" else kind,
        "race": kind == "race",
        **_sometimes(rng, 0.3, mercy=2),
        **(dealt or {"obstacles": course}),
        **_sides(rng, side(kind != "pursuers"), side(kind != "quarry"), heroes),
    }


def _locations(rng: Random) -> Keys:
    cars = rng.random() < 0.3

    def location(number: int) -> Keys:
        kind = rng.choice(["clear", "clear", "hazard", "hazard", "barrier"])
        keys: Keys = {"name": f"Location {number}", "kind": kind}
        if kind != "clear":
            skills = ["climb", "jump", "swim", "dex", "str"] + ["drive"] * 4 * cars
            damage = rng.choice(["2d10", "5d10"] if cars else ["d3", "d6", "d10"])
            keys["checks"] = sorted(set(rng.sample(skills, rng.randint(1, 2))))
            keys["difficulty"] = rng.choice(["regular"] * 3 + ["hard", "hard", "extreme"])
            keys |= _sometimes(rng, 0.4, damage=damage)
        if kind == "barrier":
            keys |= _sometimes(rng, 0.7, hp=rng.choice([5, 10, 25] if cars else [3, 5, 10]))
        return keys

    def runner() -> Keys:
        skills = ("climb", "jump", "dodge", "brawl", "drive")
        return {
            "luck": rng.choice([0, 0, 50]),
            "move": rng.randint(7, 9),
            "hp": rng.randint(6, 14),
            "captives": rng.randint(1, 2),
            **{name: rng.randint(30, 80) for name in ("con", "dex", "str")},
            "skills": {name: rng.randint(20, 70) for name in skills},
            "vehicle": {"move": rng.randint(13, 15), "build": rng.randint(2, 6)} if cars else None,
        }

    length = rng.randint(6, 14)
    dealt = _sometimes(rng, 0.4, place="car" if cars else rng.choice(_PLACES), length=length)
    return {
        "everyone": rng.random() < 0.75,
        "lead": rng.randint(1, 3),
        **(dealt or {"route": [location(number) for number in range(1, length + 1)]}),
        **_sides(rng, [runner() for _ in _group(rng, 2)], [runner() for _ in _group(rng, 4)]),
    }


RULEBOOKS = {
    "dashes": _dashes,
    "hazards": _hazards,
    "locations": _locations,
    "obstacles": _obstacles,
    "stunts": _stunts,
    "trumps": _trumps,
}
