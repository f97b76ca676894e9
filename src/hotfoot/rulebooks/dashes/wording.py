"""The sentences that tell a `dashes` chase."""

from hotfoot.engine.fate_telling import fate_wording
from hotfoot.engine.skills import skill_title
from hotfoot.engine.story import Facts, Patterns, Phrase, against, listed
from hotfoot.rulebooks.dashes.rules.state import NAMED, OWN, Trouble

SHORT_REST = "Exhaustion gained in the chase goes with a short rest."

_REASONS = {
    "destination": "The pursuers are too late.",
    "distance": "The pursuers are left far behind.",
    "hidden": "The trail goes cold.",
    "spent": "Exhaustion ends the chase.",
    "felled": "Wounds end the chase.",
    "gone": "The chase breaks off.",
}
_PASSED = {
    "trouble": (
        "{runner} gets past with {roll:roll}.",
        "{runner} is through without breaking stride.",
        "Thanks to {roll:roll}, {runner} barely slows.",
    ),
    "wind": (
        "{runner} finds the breath to go on.",
        "Lungs burning, {runner} keeps it up.",
        "{runner} digs deep, and holds the pace.",
    ),
    "free": (
        "{runner} breaks free!",
        "{runner} twists out of the grip!",
        "The fingers close on air, and {runner} runs on!",
    ),
    "hide": ("{runner} finds a place to hide.", "{runner} ducks into cover, and keeps very still."),
}
_FAILED = {
    "trouble": (
        "{runner} tries {roll:roll}, and fails.",
        "{runner} misjudges it.",
        "It goes wrong for {runner}.",
    ),
    "wind": (
        "{runner} gasps for breath.",
        "The pace begins to tell on {runner}.",
        "{runner}'s legs turn to lead.",
    ),
    "free": ("{runner} cannot break free.", "{runner} struggles, but the grip holds."),
    "hide": (
        "{runner} tries to hide, and is spotted.",
        "{runner} ducks out of sight a moment too late.",
        "A shout goes up: {runner} has been seen.",
    ),
}
_MOVES = (
    (
        "{who} runs {feet} feet.",
        "{who} keeps going for {feet} feet.",
        "{who} covers {feet} feet at a steady run.",
    ),
    (
        "{who} dashes {feet} feet.",
        "{who} sprints on for {feet} feet.",
        "Head down, {who} covers {feet} feet.",
        "{who} races {feet} feet further.",
    ),
    ("{who} tears along for {feet} feet.", "{who} goes all out, and covers {feet} feet."),
)
"""By the number of Dashes."""


def effects_of(trouble: Trouble) -> str:
    """As in "lose 10 ft and take d4 damage"."""
    effects = [
        "stop for the turn" * trouble.stop,
        f"lose {trouble.lose} ft" * bool(trouble.lose and not trouble.stop),
        "fall over" * trouble.prone,
        f"take {trouble.damage} damage" * bool(trouble.damage),
    ]
    return listed([effect for effect in effects if effect]) or "lose nothing"


def roll_in_words(key: str) -> str:
    if key.startswith(OWN):
        return skill_title(key.removeprefix(OWN).replace("-", " "))
    roll = NAMED[key]
    return f"{'an' if key.startswith('i') else 'a'} {roll.title}" if roll.is_save else roll.title


def _moved(facts: Facts) -> Patterns:
    return _MOVES[int(facts["dashes"])] if facts["feet"] else "{who} gains no ground."


GLOSSARY = {
    "needs 12 or more": "DC 12",
    "something in the way": "a complication",
    "free Dashes": "the 3 + Constitution Dashes that need no roll",
    "short of breath": "the DC 10 Constitution roll for an extra Dash",
    "grab": "grapple",
    "fall over": "fall prone",
    "a chance to hide": "a Stealth check to escape",
    "the sharpest eyes": "the highest passive Perception",
}
TERMS = {"roll": roll_in_words}
WORDING = {
    **fate_wording(_REASONS, "{hp:#hit point}<<, exhaustion {exhaustion}>>"),
    "initiative": Phrase(
        ("{who} is ready to run.", "{who} springs into motion.", "{who} is off."),
        "initiative {total}",
        "faint",
    ),
    "clear": Phrase(
        (
            "Nothing slows {who}: {name}.<< {text}>>",
            "Easy going for {who}: {name}.<< {text}>>",
            "{who} is in luck: {name}.<< {text}>>",
        ),
        tone="faint",
        meets="name",
    ),
    "met": Phrase(
        (
            "In {who}'s way: {name}.<< {text}>>",
            "{who} runs into trouble: {name}.<< {text}>>",
            "Look out, {who}: {name}.<< {text}>>",
        ),
        tone="card",
        meets="name",
    ),
    "passed": Phrase(lambda facts: _PASSED[facts["purpose"]], against, "good"),
    "failed": Phrase(lambda facts: _FAILED[facts["purpose"]], against, "bad"),
    "inspired": Phrase("{who} spends inspiration.", tone="good"),
    "cancelled": Phrase("{who} finds a way around it.", tone="good"),
    "slowed": Phrase(
        (
            "{who} loses {feet} feet.",
            "That costs {who} {feet} feet.",
            "{who} gives up {feet} feet.",
        ),
        tone="bad",
    ),
    "fell": Phrase(
        (
            "{who} goes sprawling, and loses {feet} feet.",
            "Down goes {who}, and getting up costs {feet} feet.",
        ),
        tone="bad",
    ),
    "stopped": Phrase(("{who} is brought to a halt.", "{who} skids to a stop."), tone="bad"),
    "hurt": Phrase(
        ("{who} is hurt.", "{who} takes a knock.", "That will leave a mark on {who}."),
        "{damage} damage, {hp:#hit point} left",
        "bad",
    ),
    "unseen": Phrase(
        ("For a moment, {who} is out of sight.", "The pursuers lose sight of {who}."), tone="good"
    ),
    "acted": Phrase(("{who} acts on the run.", "{who} has more in mind than running.")),
    "moved": Phrase(_moved),
    "held-back": Phrase("{who} is held, and loses the turn.", tone="bad"),
    "tired": Phrase(
        ("{who} is tiring.", "Exhaustion drags at {who}.", "{who} cannot keep this up for long."),
        "exhaustion {level}, speed {speed} ft",
        "bad",
    ),
    "gained": Phrase(("{who} gains {feet} feet.", "That wins {who} {feet} feet."), tone="good"),
    "second-wind": Phrase("{who} gets a second wind.", "one more free Dash", "good"),
    "new-speed": Phrase("{who}'s speed changes.", "to {speed} ft"),
    "held": Phrase("{who} is held for a turn.", tone="bad"),
    "edge": Phrase("{who} has {edge} on their next roll."),
    "ruled-caught": Phrase("{who} is caught.", tone="scene"),
    "gone": Phrase("{who} is gone.", tone="scene"),
    "safe": Phrase("{who} reaches safety.", tone="scene"),
    "grabbed": Phrase(
        (
            "{who} grabs at {quarry}.",
            "{who} lunges for {quarry}.",
            "{who} makes a dive for {quarry}.",
        )
    ),
    "attacked": Phrase(("{who} attacks.", "{who} strikes on the run.")),
    "drew-level": Phrase(
        ("{who} keeps level with {quarry}.", "{who} stays at {quarry}'s shoulder."), tone="faint"
    ),
    "outran": Phrase("{who} is too far ahead to follow.", tone="scene"),
    "slipped-away": Phrase("{who} slips away.", tone="scene"),
    "short-rest": Phrase(SHORT_REST),
}
