"""What the screens say in place of the book's terms."""

from typing import Final

from hotfoot.engine.story import count
from hotfoot.rulebooks.hazards.rules.cards import Skill

GLOSSARY: Final = {
    "needs 8 or more": "target number (TN) 8",
    "a strong success, a great success": "one bump, two or more bumps",
    "in the lead": "primary",
    "tries": "action cards in hand",
    "the gap, in lengths": "the range, in units",
    "time to react, made harder": "distance bonus, hardening",
    "getting out of sight": "a scene change",
    "3d6 damage": "2(3) damage",
    "Consciousness": "Concussion Threshold (CT)",
    "a blocker": "a screen",
}


def tries(number: int) -> str:
    return "1 try" if number == 1 else f"{number or 'no'} tries"


def lengths(number: int) -> str:
    return count(number, "length")


def needs(tn: int) -> str:
    return f"{tn} or more" if tn > 0 else "any roll"


def best_of(skill: Skill) -> str:
    return f"best of {skill}" if skill.rank > 1 else str(skill)


def plus(modifier: int) -> str:
    return f" {'+' if modifier > 0 else '−'} {abs(modifier)}" if modifier else ""


def what_it_takes(tn: int, named: str, skill: Skill, modifier: int = 0, reason: str = "") -> str:
    """As in "Needs 7 or more (Fence 4 + speed 3) on Athletics, best of 3d8"."""
    because = f" ({reason})" if reason else ""
    return f"Needs {needs(tn)}{because} on {named}, {best_of(skill)}{plus(modifier)}"
