"""How real cards are typed in, and dice or a stated result in place of an action card."""

import re
from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from hotfoot.engine.chance import HIGHEST, Dice, Pile
from hotfoot.engine.fields import Number, read_choice
from hotfoot.engine.notation import read_roll
from hotfoot.engine.playing_cards import cards_meant
from hotfoot.engine.prompts import ROLLED, Entry, Option, Reply, Result
from hotfoot.engine.table import NO_CARD, Table
from hotfoot.errors import IllegalAnswer, UnreadableAnswer, quoted
from hotfoot.rulebooks.hazards.plain_words import plus
from hotfoot.rulebooks.hazards.rules.cards import FAILED, Damage, Skill, rolled_card
from hotfoot.rulebooks.hazards.rules.state import Scene

_DICE = re.compile(r"(?:rolled|roll|dice)\b(.*)|(\d+[\s,+]+\d.*|crit.*)")
"""One number alone is a card's."""
_CRITICAL = "critical-failure"
_BUMPS = {_CRITICAL: FAILED, "fail": FAILED, "pass": 0, "strong-success": 1, "great-success": 2}
_OTHER_WORDS = {
    **dict.fromkeys(["crit", "critical", "crit-fail", "crit-failure", "critical-fail"], _CRITICAL),
    **dict.fromkeys(["failed", "failure"], "fail"),
    **dict.fromkeys(["passed", "success"], "pass"),
    **dict.fromkeys(["strong", "bump"], "strong-success"),
    "great": "great-success",
}
_CARD_HINT = "Type the action card's number, or the playing card that stands for it."
_NO_CARD_SHOWN = "?"


def pursuit_entry(scene: Scene) -> Entry:
    left = [card.name for n, card in enumerate(scene.course.deck) if scene.pursuit_deck.has(n)]
    hint = "Type its name, its number, or the playing card that stands for it."
    return Entry(hint, partial(_read_pursuit_card, scene), list(dict.fromkeys(left)))


def cut_entry(scene: Scene) -> Entry:
    return Entry(_CARD_HINT, partial(_read_action_card, scene))


def check_entry(scene: Scene, skill: Skill, needs: str, modifier: int, most_bumps: int) -> Entry:
    entry, deck = _card_or_dice(scene, skill.dice()), scene.settings.action_deck
    grades = {
        key: Option(key, key.replace("-", " "), NO_CARD, act=partial(_note_grade, key))
        for key, bumps in _BUMPS.items()
        if bumps <= most_bumps
    }

    def read(text: str) -> int | Reply:
        said = "-".join(text.casefold().split()).removeprefix("a-")
        grade = _OTHER_WORDS.get(said, said)
        if grade not in _BUMPS:
            return entry.read(text)
        return Reply(grade if grade in grades else [*grades][-1], {})

    def shown(number: int) -> Result:
        if not 0 <= number < len(deck):
            return Result(_NO_CARD_SHOWN, str(skill), needs=needs)
        if deck[number].critical:
            return Result("✗", str(skill), sum="critical failure", needs=needs)
        best = deck[number].best[skill.slot]
        total = f"{plus(modifier).strip()} = {best + modifier}" if modifier else ""
        return Result(str(best), str(skill), sum=total, needs=needs)

    labels = [grade.label for grade in grades.values()]
    hint = f"{entry.hint} Or say how it went ({', '.join(labels)})."
    instead = [*grades.values(), *entry.instead]
    return Entry(hint, read, labels, instead, entry.dice_hint, is_check=True, shown=shown)


def damage_entry(scene: Scene, damage: Damage) -> Entry:
    deck = scene.settings.action_deck

    def shown(number: int) -> Result:
        face = deck[number].total[damage.slot] if 0 <= number < len(deck) else _NO_CARD_SHOWN
        return Result(str(face), damage.as_dice())

    dice = Dice([damage.die] * damage.values, explode=True)
    return replace(_card_or_dice(scene, dice), shown=shown)


def _card_or_dice(scene: Scene, dice: Dice) -> Entry:
    def read(text: str) -> int | Reply:
        if not (roll := _DICE.fullmatch(text.strip().casefold())):
            return _read_action_card(scene, text)
        faces = (roll[1] or roll[2] or "").strip()
        critical = dice.keep == HIGHEST and re.fullmatch(r"crit(ical)?(\sfail(ure)?)?", faces)
        return Reply(ROLLED, {"result": 0 if critical else read_roll(faces, dice)})

    rolled = Option(ROLLED, "Dice", NO_CARD, fields=[Number("result", "Roll", 0, 9999)], act=_note)
    kept = "the best" if dice.keep == HIGHEST else "the sum"
    dice_hint = f"Or roll the dice, adding a new roll to each top face. Type each die, or {kept}."
    return Entry(_CARD_HINT, read, instead=[rolled], dice_hint=dice_hint)


def _note(scene: Scene, table: Table, result: int) -> None:
    scene.rolled = rolled_card(result, critical=not result)


def _note_grade(grade: str, scene: Scene, table: Table) -> None:
    scene.rolled = rolled_card(0, critical=grade == _CRITICAL)
    scene.rolled.stated = _BUMPS[grade]


def _read_action_card(scene: Scene, text: str) -> int:
    numbers = [card.impulse for card in scene.settings.action_deck]
    meant = _numbered(text, numbers)
    if not meant:
        raise UnreadableAnswer(f"{quoted(text)} is neither a card's number nor a playing card.")
    return _still_there(scene.action_deck, meant, f"{quoted(text)} has been turned this round.")


def _read_pursuit_card(scene: Scene, text: str) -> int:
    deck = scene.course.deck
    names = list(dict.fromkeys(card.name for card in deck))
    named = text.strip().casefold() in map(str.casefold, names)
    meant = [] if named else _pursuit_places(text, scene.course.numbers)
    if meant:
        gone = f"{quoted(text)} ({deck[meant[0]].name}) has been drawn already. Draw or roll again."
        return _still_there(scene.pursuit_deck, meant, gone)
    name = read_choice(text, names)
    meant = [number for number, card in enumerate(deck) if card.name == name]
    return _still_there(scene.pursuit_deck, meant, f"Every {name} has been drawn already.")


def _pursuit_places(text: str, numbers: Sequence[int]) -> list[int]:
    """A number is the one on the card or the dice. Playing cards follow the deck's own order."""
    typed = text.strip().removeprefix("#")
    if not typed.isdecimal():
        places = [place for place in cards_meant(typed) if place < len(numbers)]
        if cards_meant(typed) and not places:
            raise IllegalAnswer(f"{quoted(text)} stands for no card of this deck. Draw again.")
        return places
    number, lowest, highest = int(typed), min(numbers), max(numbers)
    if number == 0 and lowest > 0 and highest in (10, 100, 1000):
        number = highest  # Ten-sided dice show their best roll as zeros.
    if number not in numbers:
        raise IllegalAnswer(
            f"There is no card {quoted(number)}; they run from {lowest} to {highest}."
        )
    return [place for place, printed in enumerate(numbers) if printed == number]


def _numbered(text: str, numbers: Sequence[int]) -> list[int]:
    """The places in a deck that a number or a playing card could mean."""
    typed = text.strip().removeprefix("#")
    meant = (int(typed),) if typed.isdecimal() else cards_meant(typed)
    places = [numbers.index(number) for number in meant if number in numbers]
    if meant and not places:
        raise IllegalAnswer(
            f"There is no card {quoted(meant[0])}; they run from {min(numbers)} to {max(numbers)}."
        )
    return places


def _still_there(pile: Pile, places: list[int], refusal: str) -> int:
    for place in places:
        if pile.has(place):
            return place
    raise IllegalAnswer(refusal)
