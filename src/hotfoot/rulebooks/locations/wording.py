"""The sentences that tell a `locations` chase."""

from collections.abc import Callable

from hotfoot.engine.fate_telling import fate_wording
from hotfoot.engine.story import Facts, Patterns, Phrase, Terms
from hotfoot.rulebooks.locations.rules.route import CLEAR, HAZARD, KINDS, REGULAR, Location, target
from hotfoot.rulebooks.locations.skills import title_of

SUCCESSES = ("a failure", "a success", "a hard success", "an extreme success", "a critical success")
_DICE = {
    -2: " with two penalty dice",
    -1: " with a penalty die",
    0: "",
    1: " with a bonus die",
    2: " with two bonus dice",
}
_SHARES = ("{}", "{}", "half of {}", "a fifth of {}", "a perfect roll on {}")
_BEHIND_THE_START = (
    "{who} comes on over open ground.",
    "{who} presses on.",
    "Nothing is in {who}'s way yet.",
)
_SUDDEN = {"hazard": "the sudden hazard", "barrier": "the locked door"}
_REASONS = {
    "outrun": "It is over before it begins.",
    "safe": "The pursuers are too late.",
    "down": "A runner is down.",
    "wrecked": "The chase ends in a wreck.",
    "lost": "The trail goes cold.",
}


def dice_words(dice: int) -> str:
    return _DICE[dice]


def place_name(number: int, name: str) -> str:
    return name or (f"open ground (−{-number})" if number else "the start")


def obstacle_name(location: Location) -> str:
    if location.sudden is None:
        return location.name
    return location.sudden or _SUDDEN[KINDS[location.kind]]


def share_of(skill: str, level: int) -> str:
    """As in "half of Climb 70"."""
    return _SHARES[level].format(skill)


def stakes_of(location: Location) -> str:
    if location.kind == CLEAR:
        return ""
    if location.kind == HAZARD:
        damage = f" and take {location.damage} damage" if location.damage else ""
        return f"Fail, and you still get past, but lose 1 to 3 actions{damage}."
    damage = f", taking {location.damage} damage" if location.damage else ""
    return f"Fail, and stay here{damage}."


def _roll(facts: Facts) -> str:
    """As in "rolled 23 with a bonus die, needed 35 or less on Climb"."""
    most = target(facts["value"], facts.get("difficulty", REGULAR))
    return _rolled(facts) + f"needed {most} or less on {{skill:skill}}<<; speed {{move}}>>"


def _opposed(facts: Facts) -> str:
    return _rolled(facts) + "{level:level} on {skill:skill} {value}"


def _rolled(facts: Facts) -> str:
    return f"<<rolled {{roll}}{dice_words(facts.get('dice', 0))}, >>"


def _at(*texts: str) -> Callable[[Facts], Patterns]:
    """With a name for their `{place}` or `{obstacle}`, and a word for a fumble."""

    def worded(text: str, facts: Facts) -> str:
        obstacle = "{what}" if "what" in facts else _SUDDEN.get(facts.get("sudden", ""), "{place}")
        text = text.replace("{obstacle}", obstacle)
        text = text if facts.get("place") else text.replace("{place}", "{at:location}")
        return text + (" A fumble!" if facts.get("fumble") else "")

    return lambda facts: tuple(worded(text, facts) for text in texts)


def _on_to(*texts: str) -> Callable[[Facts], Patterns]:
    """The ground behind the start has no names to tell."""
    return lambda facts: _BEHIND_THE_START if facts["at"] < 0 else _at(*texts)(facts)


GLOSSARY = {
    "speed": "MOV",
    "action": "movement action",
    "How fast today?": "the speed roll",
    "half of a skill": "a Hard roll",
    "a fifth of a skill": "an Extreme roll",
    "a perfect roll": "a critical success, 01",
    "1 to 3 actions": "1D3 movement actions",
    "grab, trip": "a fighting maneuver",
    "flat out": "pedal to the metal",
    "bodywork": "a vehicle's Build",
}
TERMS: Terms = {
    "skill": title_of,
    "level": SUCCESSES.__getitem__,
    "location": lambda number: place_name(number, ""),
}
WORDING = {
    "sped-up": Phrase(
        ("{who} is off to a flying start.", "{who} has never been so fast."), _roll, "good"
    ),
    "held-pace": Phrase(
        (
            "{who} is off at their usual pace.",
            "{who} settles into a good pace.",
            "{who} starts well.",
        ),
        _roll,
        "good",
    ),
    "slowed": Phrase(
        _at("{who} is slow off the mark.", "{who} gets off to a bad start."), _roll, "bad"
    ),
    "outran": Phrase("{who} is faster than any pursuer, and gets clean away.", tone="scene"),
    "left-behind": Phrase("{who} is too slow to keep up, and is left behind.", tone="scene"),
    "placed": Phrase(_at("{who} sets off from {place}."), "{actions:#action} a round", "faint"),
    "described": Phrase("{text}", tone="card"),
    "came-to": Phrase(
        ("Up ahead: {place}.<< {text}>>", "{place}.<< {text}>>", "Next: {place}.<< {text}>>"),
        tone="card",
        meets="place",
    ),
    "ran": Phrase(
        _on_to(
            "{who} runs on to {place}.", "{who} makes it to {place}.", "{who} races on to {place}."
        )
    ),
    "drove": Phrase(
        _on_to(
            "{who} drives on to {place}.",
            "{who} speeds on to {place}.",
            "{who} roars up to {place}.",
        )
    ),
    "flat-out": Phrase(
        ("{who} goes flat out.", "{who} gives it everything."), "{locations:#location}", "faint"
    ),
    "took-care": Phrase(
        ("{who} takes a moment to size it up.", "{who} slows, and picks a line."), "a bonus die"
    ),
    "spent-luck": Phrase(
        ("Luck is with {who}.", "{who} trusts to luck, and it holds."),
        "spent {points} Luck, {luck} left",
        "good",
    ),
    "passed": Phrase(
        _at(
            "{who} gets past {obstacle}.",
            "{who} makes short work of {obstacle}.",
            "{who} leaves {obstacle} behind.",
        ),
        _roll,
        "good",
    ),
    "stumbled": Phrase(
        _at(
            "{who} comes to grief at {obstacle}.",
            "{who} gets past {obstacle}, but badly.",
            "{who} misjudges {obstacle}.",
        ),
        _roll,
        "bad",
    ),
    "stopped": Phrase(
        _at(
            "{who} is held up by {obstacle}.",
            "{who} can find no way past {obstacle}.",
            "{who} gets nowhere with {obstacle}.",
        ),
        _roll,
        "bad",
    ),
    "lost-actions": Phrase(
        ("{who} loses {actions:#action}.", "That costs {who} {actions:#action}."), tone="bad"
    ),
    "lost-turn": Phrase(("{who} spends the turn recovering.", "{who} is still recovering.")),
    "hurt": Phrase(
        ("{who} is hurt.", "{who} takes a knock.", "That will leave a mark on {who}."),
        "{damage} damage, {hp:#hit point} left",
        "bad",
    ),
    "scraped": Phrase(
        ("{who}'s vehicle is only scraped.", "It costs {who} some paint, and no more."),
        "{damage} damage",
    ),
    "dented": Phrase(
        ("{who}'s vehicle is damaged.", "Something gives way in {who}'s vehicle."),
        "{damage} damage, {build} bodywork left",
        "bad",
    ),
    "wrecked": Phrase("{who}'s vehicle is wrecked.", tone="scene"),
    "battered": Phrase(
        _at("{who} batters at {obstacle}.", "{who} hits {obstacle} hard, but it holds."),
        "{damage} damage, {hp} to go",
    ),
    "broke": Phrase(_at("{who} smashes a way through {obstacle}."), "{damage} damage", "scene"),
    "missed": Phrase(
        _at(
            "{who} goes for {quarry}, and misses.",
            "{who} comes within an inch of {quarry}.",
            "{who} lunges, but {quarry} is not there.",
        ),
        _roll,
        "bad",
    ),
    "lunged": Phrase(("{who} goes for {quarry}.", "{who} is right on {quarry}."), _opposed, "good"),
    "dodged": Phrase(
        ("{who} twists away!", "{who} swerves clear just in time!", "Somehow {who} slips free!"),
        _opposed,
        "good",
    ),
    "grabbed": Phrase(
        _at("{who} cannot get clear.", "{who} is a moment too slow."), _opposed, "bad"
    ),
    "tripped": Phrase(
        _at("{who} is knocked off course.", "{who} is sent reeling."), _opposed, "bad"
    ),
    "got-away": Phrase("{who} is safe.", tone="scene"),
    "did-something": Phrase("{who} spends an action on something else."),
    "helped": Phrase("{who} has a bonus die for their next roll.", tone="good"),
    "hid": Phrase("{who} gives the pursuers the slip.", tone="scene"),
    "lost-trail": Phrase("{who} loses the trail.", tone="scene"),
    "new-hazard": Phrase(_at("A sudden hazard at {place}<<: {what}>>."), tone="scene"),
    "new-barrier": Phrase(_at("The way into {place} is barred<<: {what}>>."), tone="scene"),
    "cleared": Phrase(_at("The way into {place} is clear."), tone="scene"),
    **fate_wording(
        _REASONS,
        lambda facts: (
            "{hp:#hit point}"
            + (", Luck {luck}" if "luck" in facts else "")
            + (", bodywork {build}" if "build" in facts else "")
        ),
    ),
}
