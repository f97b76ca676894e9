"""The sentences that tell a `stunts` chase."""

from hotfoot.engine.edits import BY_THE_MASTER
from hotfoot.engine.story import Facts, Patterns, Phrase, Terms, count, ordinal
from hotfoot.rulebooks.stunts.scenario import NO_WINNER

MEASURES = {"quarry": "ahead", "pursuer": "behind", "racer": "to go"}
GLOSSARY = {
    "roll": "test",
    "the number that a roll needs": "difficulty",
    "spaces behind, or to go": "position",
    "the finish": "the goal",
    "within reach": "at position 0",
    "a getaway": "shaking the pursuit",
    "all the risk, half the risk": "the worst of the risk, some of the risk",
    "safety, or being cut off": "the time limit",
}
_PURSUIT_ENDINGS = {
    ("caught", "captured"): "The pursuers close in. Caught!",
    ("caught", "time"): "Time is up. Caught!",
    ("caught", "incapacitated"): "The quarry can go no further. Caught!",
    ("caught", BY_THE_MASTER): "The Master ends the chase: the quarry is caught.",
    ("escaped", "shaken"): "The quarry shakes off the pursuit. Escaped!",
    ("escaped", "time"): "Time is up. Escaped!",
    ("escaped", "incapacitated"): "The pursuers can go no further. Escaped!",
    ("escaped", BY_THE_MASTER): "The Master ends the chase: the quarry has escaped.",
}


def _race_ended(facts: Facts) -> str:
    lead = "The Master ends the race. " if facts["reason"] == BY_THE_MASTER else ""
    if facts["outcome"] == NO_WINNER:
        return lead + "Nobody wins."
    return lead + ("{outcome} share the win!" if facts["shared"] else "{outcome} wins!")


def _roll(facts: Facts) -> str:
    return "rolled {total} on {dice}, " * ("total" in facts) + "needed {difficulty} or more"


def _standing(facts: Facts) -> str:
    distance, role = facts["distance"], facts["role"]
    if role == "racer":
        return f"has {distance} to go" if distance else "reaches the finish"
    if role == "quarry":
        return f"is {distance} ahead" if distance else "is within the pursuers' reach"
    return f"is {distance} behind" if distance else "is within reach of the quarry"


def _moving(*verbs: str) -> Phrase:
    def text(facts: Facts) -> Patterns:
        spaces = count(facts["spaces"], "space")
        return tuple(f"{{name}} {verb} {spaces}, and {_standing(facts)}." for verb in verbs)

    return Phrase(text)


def _shortcut(facts: Facts) -> Patterns:
    whom = "" if facts["targets"] == [facts["name"]] else " for {targets}"
    how = ". {how}: {way}." if "way" in facts else "<<: {how}>>."
    tries = ("looks for a shortcut", "tries a quicker way", "gambles on a shortcut")
    return tuple(f"{{name}} {words}{whom}{how}" for words in tries)


def _grade(tone: str, *sentences: str) -> Phrase:
    """Each sentence follows the name of whoever rolled."""
    using = "<<, relying on {attribute},>>"
    return Phrase(tuple("{tester}" + f"{using} {words}" for words in sentences), _roll, tone)


def _risk(*sentences: str) -> Phrase:
    def text(facts: Facts) -> Patterns:
        crowd = " It is all the worse with {members} of them." if facts["members"] > 1 else ""
        return tuple(f"{words}<<: {{risk}}>>.{crowd}" for words in sentences)

    return Phrase(text, tone="bad")


def _hurt(facts: Facts) -> Patterns:
    if not facts["damage"]:
        return "{who} is unhurt."
    return "{who} is hurt.", "{who} takes a knock.", "{who} will feel that tomorrow."


TERMS: Terms = {"nth": ordinal}
WORDING = {
    "moved": _moving("gains", "covers", "races on", "pushes on"),
    "set-back": _moving("loses", "is set back", "gives up"),
    "waited": Phrase(("{name} lets the turn pass.", "{name} holds back."), tone="faint"),
    "other": Phrase("{name} spends {actions:#action} on something else<<: {what}>>."),
    "rushed": Phrase(
        (
            "{name} rushes ahead<<. The risk: {risk}>>.",
            "{name} throws caution to the wind<<. The risk: {risk}>>.",
            "{name} goes flat out<<. The risk: {risk}>>.",
            "{name} puts on a reckless burst of speed<<. The risk: {risk}>>.",
        ),
        tone="card",
        meets="risk",
    ),
    "obstruct": Phrase(
        (
            "{name} tries to hold up {targets}<<: {how}>>.",
            "{name} makes trouble for {targets}<<: {how}>>.",
            "{name} has a surprise for {targets}<<: {how}>>.",
        ),
        tone="card",
        meets="how",
    ),
    "shortcut": Phrase(_shortcut, tone="card", meets="how"),
    "fail": _grade("bad", "fails.", "gets it all wrong.", "misjudges it badly."),
    "partial": _grade(
        "good", "half manages it.", "scrapes through.", "makes it work, after a fashion."
    ),
    "full": _grade("good", "pulls it off!", "judges it just right!", "makes it look easy!"),
    "critical": _grade("good", "does it brilliantly!", "could not have done it better!"),
    "worst-risk": _risk(
        "{name} runs headlong into trouble", "The worst happens to {name}", "{name} pays in full"
    ),
    "some-risk": _risk(
        "{name} has a brush with trouble",
        "{name} does not get by cleanly",
        "It is a close shave for {name}",
    ),
    "risk-rolled": Phrase(
        "{who} rolls for damage.",
        lambda f: "rolled {total} on {dice}" + ", halved to {damage}" * (f["damage"] < f["total"]),
        "faint",
    ),
    "hurt": Phrase(_hurt, "{damage} damage, {left} health left", "bad"),
    "recovered": Phrase("{who} gets a second wind.", "{gained} health back, {left} in all", "good"),
    "out": Phrase("{who} can go no further, and is out of the chase.", tone="scene"),
    "tester": Phrase("{who} will roll for the team.", tone="faint"),
    "left": Phrase("{who} leaves {team}.", tone="scene"),
    "deserted": Phrase("{who} drops back to help. The Master settles their fate.", tone="scene"),
    "joined": Phrase(
        lambda facts: "{who} joins {team}" + (", and misses a turn." if facts["forfeit"] else "."),
        tone="scene",
    ),
    "difficulty": Phrase("The Master sets the difficulty.", "needs {difficulty} or more", "master"),
    "turn-given": Phrase("The Master gives the turn to {name}.", tone="master"),
    "pushed": Phrase("The Master moves {name}.", tone="master"),
    "finished": Phrase("{name} comes in {place:nth}.", tone="scene"),
    "played-on": Phrase("The race goes on for places.", tone="master"),
    "race-ended": Phrase(_race_ended, tone="ending"),
    "pursuit-ended": Phrase(
        lambda facts: _PURSUIT_ENDINGS[facts["outcome"], facts["reason"]], tone="ending"
    ),
}
