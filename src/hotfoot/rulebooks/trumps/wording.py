"""The sentences that tell a `trumps` chase."""

from collections.abc import Sequence

from hotfoot.engine.parts import Actor
from hotfoot.engine.story import Facts, Patterns, Phrase, Terms, against, count, listed
from hotfoot.rulebooks.trumps.rules.cards import CONVERTED, name_of
from hotfoot.rulebooks.trumps.rules.state import CAUGHT_UP, FAR_BEHIND, LOST_THEM

GLOSSARY = {
    "the quarry": "the leads",
    "the pursuers": "the follows",
    "1, 2, 3 or 4 steps behind": "position 2, 3, 4 or 5",
    "cards a minute": "AP (action points)",
    "those who share a hand": "a cluster",
    "draw another card": "buy a card",
    "turn a card into a diamond": "convert",
    "beat a card": "cancel",
    "roll to keep going": "fatigue test",
    "the four numbers that a roll may need": "Apprentice, Professional, Expert, Master",
}
_REASONS = {
    "run-down": "There is nobody left to chase.",
    "lost": "The pursuers have lost the trail.",
    "hands-full": "No pursuer is free to go on.",
    "spent": "Exhaustion ends the chase.",
    "gave-up": "The chase is given up.",
    "called": "The Master ends the chase.",
}
_OUTCOMES = {"caught": "Caught!", "escaped": "Escaped!", "split": "Some caught, some escaped!"}
_FATES = {
    "running": "{who} is still running at the end.",
    "dropped-out": "{who} dropped out in minute {minute}.",
    "caught": "{who} was caught in minute {minute}.",
    "escaped": "{who} got away.",
    "captor": "{who} made a capture in minute {minute}.",
    "lost": "{who} lost the trail in minute {minute}.",
    "removed": "{who} left the chase in minute {minute}.",
}


def party(members: Sequence[Actor]) -> str:
    """A cluster in few words, however large it is."""
    names = [one.name for one in members] or ["Nobody"]
    return listed(names if len(names) <= 3 else [*names[:2], f"{len(names) - 2} others"])


def behind(position: int) -> str:
    return f"{count(position - CAUGHT_UP, 'step')} behind" if position > CAUGHT_UP else "caught up"


def _gained(facts: Facts) -> Patterns:
    pairs = zip(facts["cards"], facts["leads"], strict=True)
    beaten = listed([f"{name_of(card)} beats {name_of(lead)}" for card, lead in pairs]) + ". "
    if facts["position"] == CAUGHT_UP:
        return beaten + "{who} draw{who:s} level<< with {quarry}>>!"
    return (
        beaten + "{who} close{who:s} in<< on {quarry}>>, now {position:behind}.",
        beaten + "{who} gain{who:s} ground<< on {quarry}>>, now {position:behind}.",
        beaten + "{who} narrow{who:s} the gap, now {position:behind}<< {quarry}>>.",
    )


def _fell_back(facts: Facts) -> Patterns:
    if facts["position"] == LOST_THEM:
        return "With no answer to {card:card}, {who} fall{who:s} too far behind."
    return (
        "With no answer to {card:card}, {who} fall{who:s} back, now {position:behind}.",
        "{card:card} is too good. {who} lose{who:s} ground, now {position:behind}.",
        "{who} cannot beat {card:card}, and slip{who:s} to {position:behind}.",
    )


def _roll_if_any(facts: Facts) -> str:
    """An idea converts a card with no roll of its own."""
    return against(facts) if "difficulty" in facts else ""


def _total(facts: Facts) -> str:
    return "rolled {total}" * ("total" in facts)


TERMS: Terms = {
    "card": name_of,
    "diamond": lambda card: name_of(card | CONVERTED),
    "behind": behind,
}
WORDING = {
    "round": Phrase("Minute {number}", tone="heading"),
    "opened": Phrase(
        "The first card is {card:card}, so the pursuers start {position:behind}.", tone="card"
    ),
    "kept-pace": Phrase(
        ("{who} keeps up the pace.", "{who} is breathing hard, but runs on.", "{who} digs deep."),
        against,
        "good",
    ),
    "flagged": Phrase(
        ("{who} is flagging.", "{who} is gasping for breath.", "{who} has legs like lead."),
        against,
        "bad",
    ),
    "pushed-on": Phrase(
        ("{who} runs on through the pain.", "{who} refuses to stop.", "{who} staggers on."),
        "lost {damage} health, {health} left",
    ),
    "dropped-out": Phrase("{who} drops out of the chase.", tone="scene"),
    "overtaken": Phrase("{who} can run no further, and is caught.", tone="scene"),
    "gave-in": Phrase("{who} gives up, and is caught.", tone="scene"),
    "drew": Phrase(
        (
            "{who} draw{who:s} {cards:card}.",
            "{who} turn{who:s} up {cards:card}.",
            "For {who}, the cards give {cards:card}.",
        ),
        tone="card",
    ),
    "bought": Phrase(
        (
            "{who} strain{who:s} for more, and draw{who:s} {cards:card}.",
            "{who} put{who:s} on a spurt, and add{who:s} {cards:card}.",
            "It hurts, but {who} find{who:s} {cards:card}.",
        ),
        "cost {damage} health",
        "card",
    ),
    "fresh-deck": Phrase("The deck runs out, and a fresh one is opened.", tone="faint"),
    "converted": Phrase(
        (
            "{who} turns {card:card} into {card:diamond}.",
            "{who} finds an edge: {card:card} becomes {card:diamond}.",
            "{who} makes the most of {card:card}, which is now {card:diamond}.",
        ),
        _roll_if_any,
        "good",
    ),
    "not-converted": Phrase(
        (
            "{who} can make nothing of {card:card}.",
            "{who} tries for a diamond, but {card:card} stays as it is.",
            "{who} is stuck with {card:card}.",
        ),
        against,
        "bad",
    ),
    "gained": Phrase(_gained, tone="good"),
    "fell-back": Phrase(_fell_back, tone="bad"),
    "closed-in": Phrase("{who} close{who:s} in, now {position:behind}."),
    "dropped-back": Phrase("{who} drop{who:s} back, now {position:behind}."),
    "recovered": Phrase(
        "{who} gets a second wind.", "{gained} health back, {health} in all", "good"
    ),
    "hurt": Phrase("{who} is hurt.", "lost {damage} health, {health} left", "bad"),
    "lost": Phrase("{who} lose{who:s} the trail<< of {quarry}>>.", tone="scene"),
    "captured": Phrase("{who} seize{who:s} {leads}!", tone="scene"),
    "searched": Phrase("{who} searches for the quarry.", _total),
    "found": Phrase(
        f"{{who}} is spotted! The pursuers are back, {behind(FAR_BEHIND)}.", _total, "scene"
    ),
    "stayed-hidden": Phrase("{who} stays hidden.", _total, "scene"),
    "ended": Phrase(
        lambda facts: f"{_REASONS[facts['reason']]} {_OUTCOMES[facts['outcome']]}", tone="ending"
    ),
    "fate": Phrase(lambda facts: _FATES[facts["status"]], "{health} health left"),
}
