"""What a card does, in words made from its data so that they cannot disagree with it."""

from hotfoot.decks.faces import ObstacleFace, Tone
from hotfoot.engine.story import count
from hotfoot.rulebooks.hazards.rules.cards import TOP_SPEED, Card

_KINDS = {"hazard": "Hazard", "break": "Break", "both": "Hazard and break"}
_DAMAGE = {
    "concussion": "take {damage} damage, also to Consciousness",
    "plus-speed": "take {damage} damage plus your speed",
    "per-speed": "take {damage} damage for each point of speed",
}
_SPECIAL_COSTS = {
    "wild": "be attacked{harm}",
    "takes-side": "see one newcomer join the other side",
    "angers": "see {newcomers} join the other side",
    "drop": "drop an item",
}
_SPECIAL = {
    "large": "A large runner faces {other} instead.",
    "weather": "From now on both sides have −1 against all other cards but weather. Speed is "
    "not added here, and a strong success makes your side immune.",
    "wild": "With {skill}, speed is not added. Strong success: it joins you. Great: it attacks "
    "the other side, then flanks or blocks for you.",
    "slam": "After a strong success, the pursuers meet {other} with no time to react.",
    "leave": "Succeed, and the pursuers meet {other}.",
    "takes-side": "Succeed, and one newcomer joins you.",
    "crowd": "The quarry may then use a try to vanish, Stealth against Search; if that "
    "fails, it stops.",
    "allies": "Succeed, and an armed ally joins you; more for a strong success.",
    "drop": "Pursuers who succeed pick up what the quarry dropped.",
    "clear": "No check: it is clear ground.",
    "reinforcements": "No check. Unblocked flankers may rejoin or take a steady shot. When "
    "the pursuers reach it, blockers may rejoin.",
}


def failure(card: Card, on_paper: bool = False) -> str:
    """What failing costs, as in "lose 1 speed and take 1d4 damage"; empty if nothing.

    On paper, damage is written as the action cards are read.
    """
    damage = card.damage and (card.damage if on_paper else card.damage.as_dice())
    costs = []
    if card.has_consequences():
        if card.slow:
            costs.append(f"lose {card.slow} speed")
        if card.cap < TOP_SPEED:
            costs.append(f"slow to speed {card.cap}" if card.cap else "stop dead")
        if card.damage and card.effect != "wild":
            wording = _DAMAGE.get(card.effect, "take {damage} damage")
            costs.append(wording.format(damage=damage))
    if card.effect in _SPECIAL_COSTS:
        harm = f" for {damage} damage" if card.damage else ""
        newcomers = count(card.newcomers, "newcomer")
        costs.append(_SPECIAL_COSTS[card.effect].format(harm=harm, newcomers=newcomers))
    return " and ".join(costs)


def special(card: Card) -> list[str]:
    """Every rule of the card other than its TN and what failing costs."""
    rules = []
    if card.scene:
        rules.append("A quarry that succeeds breaks line of sight.")
    if card.effect in _SPECIAL:
        rules.append(_SPECIAL[card.effect].format(other=card.other.name, skill=card.skill))
    if card.effect in ("reinforcements", "clear", "weather"):
        return rules
    if card.optional:
        rules.append("May be passed by.")
    if not card.distance:
        rules.append("Pursuers get no time to react.")
    if card.always_check:
        rules.append("Always takes a check.")
    return rules


def effect_meanings() -> dict[str, str]:
    """What each effect does, for someone who is writing a card."""
    named = {"other": "the card named in Detail", "skill": "the skill named in Detail"}
    costs = {effect: cost.format(damage="the card's") for effect, cost in _DAMAGE.items()}
    costs |= {
        effect: cost.format(harm="", newcomers="the number of newcomers in Detail")
        for effect, cost in _SPECIAL_COSTS.items()
    }
    meanings = {effect: rule.format(**named) for effect, rule in _SPECIAL.items()}
    for effect, cost in costs.items():
        meanings[effect] = f"Fail, and {cost}. {meanings.get(effect, '')}".strip()
    return meanings


def summary(card: Card) -> str:
    cost = failure(card, on_paper=True)
    words = [cost and f"Fail, and {cost}.", *special(card), card.text and f"“{card.text}”"]
    return " ".join(filter(None, words))


def face(card: Card, kind: Tone, effect: str) -> ObstacleFace:
    tn = None if card.effect in ("reinforcements", "clear") else card.tn
    cost, rules = failure(card, on_paper=True), special(card)
    opening = [_KINDS[kind], "scene change" if card.scene else "", "" if tn is None else f"TN {tn}"]
    in_words = [", ".join(filter(None, opening)) + ".", cost and f"Fail: {cost}.", *rules]
    return ObstacleFace(
        name=card.name,
        text=card.text,
        tone=kind,
        suit=kind,
        in_words=list(filter(None, in_words)),
        tn=tn,
        failure=cost,
        rules=rules,
        badges=_badges(card),
        picture=effect,
    )


def _badges(card: Card) -> list[tuple[str, str]]:
    """The card at a glance: the name of each icon that it earns, and the figure beside it."""
    earned = []
    if card.has_consequences():
        if card.slow:
            earned.append(("slow", f"−{card.slow}"))
        if card.cap < TOP_SPEED:
            earned.append(("cap", str(card.cap)))
    if card.damage and (card.has_consequences() or card.effect == "wild"):
        earned.append(("damage", str(card.damage)))
    if card.scene:
        earned.append(("scene", ""))
    return earned
