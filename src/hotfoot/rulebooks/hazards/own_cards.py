"""Cards that the Master rewords, or makes up, at the table."""

from collections.abc import Iterator
from typing import Final

from hotfoot.engine.fields import Field, Number, One, Text, Value
from hotfoot.engine.prompts import Option
from hotfoot.engine.schema import MAX_LINE
from hotfoot.engine.table import Table
from hotfoot.rulebooks.hazards.decks.pursuit import NAMES_A_CARD, PursuitCard, card_of
from hotfoot.rulebooks.hazards.rules.cards import TOP_SPEED, Card, Course
from hotfoot.rulebooks.hazards.rules.state import Scene

_NO_DAMAGE: Final = "none"
_DAMAGE: Final = {
    "None": _NO_DAMAGE,
    "A scrape, 1d4": "1(1)",
    "A knock, 1d6": "2(1)",
    "A bad fall, 2d8": "3(2)",
    "A disaster, 3d8": "3(3)",
}
_KINDS: Final = {
    "A hazard": "hazard",
    "A hazard that hides whoever passes it": "both",
    "A chance to break line of sight": "break",
}


class _DamageBlank(One):
    def read(self, given: Value) -> str:
        """Programs may give a choice with its damage in the book's notation, as "A knock, 2(1)"."""
        as_written = {f"{label.partition(',')[0]}, {key}": label for label, key in _DAMAGE.items()}
        return super().read(as_written.get(str(given), given))


def own_cards(scene: Scene) -> Iterator[Option]:
    """For the card that is being faced."""
    card = scene.facing.card
    if card.written:
        blanks = [Text("name", "Name", card.name), Text("text", "Read aloud", card.text, MAX_LINE)]
        yield Option("reword", "Rename or rewrite this card", fields=blanks, act=_reword)
    if not scene.facing.scene:
        yield Option("invent", "Make up a card in its place", fields=_BLANK_CARD, act=_invent)


_BLANK_CARD: Final[list[Field]] = [
    Text("name", "Name"),
    Text("text", "Read aloud", "", MAX_LINE),
    One("kind", "It is", [*_KINDS], next(iter(_KINDS)), keys=[*_KINDS.values()]),
    Number("tn", "It needs, before speed is added", 0, 99, 3),
    Number("slow", "Speed lost on a failure", 0, TOP_SPEED, 1),
    _DamageBlank(
        "damage", "Damage on a failure", [*_DAMAGE], next(iter(_DAMAGE)), keys=[*_DAMAGE.values()]
    ),
]


def _reword(scene: Scene, table: Table, name: str, text: str) -> None:
    _put_down(
        scene, table, scene.facing.card.written.model_copy(update={"name": name, "text": text})
    )


def _invent(scene: Scene, table: Table, kind: str, damage: str, **keys: object) -> None:
    keys |= {"kind": kind, "scene": kind != "hazard"}
    keys["damage"] = None if damage == _NO_DAMAGE else damage
    _put_down(scene, table, PursuitCard.model_validate(keys))


def _put_down(scene: Scene, table: Table, row: PursuitCard) -> None:
    scene.facing.card = own_card(scene.course, row)
    table.tell("rewritten", card=row.name, text=row.text)


def own_card(course: Course, row: PursuitCard) -> Card:
    card = card_of(row)
    if row.effect in NAMES_A_CARD:
        card.other = course.cards[row.detail.casefold()]
    return card
