"""Kept characters and ready foes, as the characters of a scenario in any rulebook."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import count, islice

from pydantic import BaseModel, Field

from hotfoot.characters.foes import foe
from hotfoot.characters.profile import profile_of
from hotfoot.engine.looks import LOOK_KEYS
from hotfoot.engine.rulebook import AnyRulebook
from hotfoot.engine.scenario import MAX_CHARACTERS, Character, Keys
from hotfoot.engine.schema import validate
from hotfoot.from_sheets import character_keys, overridden
from hotfoot.hosting.storage.characters import BRINGS, as_kept, model_of
from hotfoot.hosting.storage.roster import KeptCharacter, Roster
from hotfoot.scenarios import hints


class Pick(BaseModel):
    id: str = Field("", description="A kept character's, or else:")
    foe: str = Field("", description="The key of a ready foe.")
    count: int = Field(1, ge=1, le=MAX_CHARACTERS)


class Casting:
    """For one list of one scenario, which need not be finished."""

    def __init__(self, roster: Roster, rulebook: AnyRulebook, scenario: Keys, among: str) -> None:
        self._roster, self._rulebook, self._scenario = roster, rulebook, scenario
        self._among, self._model = among, model_of(rulebook, among)

    def characters(self, picks: Sequence[Pick], heroes: Sequence[KeptCharacter]) -> list[Keys]:
        """Foes are scaled to those heroes. One who has their own weapon `brings` it."""
        party, cast = [profile_of(one.sheet) for one in heroes], list[Keys]()
        for pick in picks:
            if pick.foe:
                ready = foe(pick.foe)
                keys = character_keys(self._rulebook, ready.facing(party), self._scenario)
                keys |= {"emblem": ready.emblem, "temperament": ready.temperament}
            else:
                keys = self.kept(self._roster.get(pick.id))
            taken = {name.casefold() for name in [*self._names(), *(one["name"] for one in cast)]}
            if pick.count == 1 and not (pick.foe and keys["name"].casefold() in taken):
                cast.append(keys)
            else:
                keys.pop("colour", None)  # Each gets their own.
                names = islice(_numbered(keys["name"], taken), pick.count)
                cast += [keys | {"name": name} for name in names]
        return cast

    def kept(self, character: KeptCharacter) -> Keys:
        own = character.overrides.get(self._rulebook.name, {})
        written = {key: value for key, value in own.items() if key in self._model.model_fields}
        return (
            overridden(self._model, self._worked_out(character), written)
            | character.model_dump(include=LOOK_KEYS, exclude_none=True)
            | ({"hero": True} if character.party else {})
            | ({BRINGS: own[BRINGS]} if BRINGS in own else {})
        )

    def override(self, id: str, keys: Keys) -> None:
        """Keep whatever differs from the sheet, so that the rest still follows a new one."""
        character = self._roster.get(id)
        given = validate(self._model, keys, "The character")
        needed = {key: keys[key] for key in _required(self._model) if key in keys}
        usual = validate(self._model, needed | self._worked_out(character), "The sheet")
        own = _differences(given, usual)
        if brought := as_kept(self._rulebook, self._among, keys, self._scenario).get(BRINGS):
            own[BRINGS] = brought
        overrides = {**character.overrides, self._rulebook.name: own}
        changes = given.model_dump(include=LOOK_KEYS) if given.model_fields_set & LOOK_KEYS else {}
        changes["overrides"] = {rules: some for rules, some in overrides.items() if some}
        self._roster.replace(id, character.model_copy(update=changes))

    def _worked_out(self, character: KeptCharacter) -> Keys:
        return character_keys(self._rulebook, profile_of(character.sheet), self._scenario)

    def _names(self) -> Iterator[str]:
        return (str(one.get("name", "")) for one in members_of(self._rulebook, self._scenario))


def members_of(rulebook: AnyRulebook, scenario: Keys) -> Iterator[Keys]:
    for among in rulebook.scenario.character_lists():
        if isinstance(members := scenario.get(among), list):
            yield from (one for one in members if isinstance(one, dict))


def _numbered(name: str, taken: Iterable[str]) -> Iterator[str]:
    names = (f"{name[:75]} {number}" for number in count(1))
    return (one for one in names if one.casefold() not in taken)


def _required(model: type[Character]) -> list[str]:
    return [key for key, field in model.model_fields.items() if field.is_required()]


def _differences(given: Character, usual: Character) -> Keys:
    fields = type(given).model_fields
    passing = {key for key, field in fields.items() if hints(field).get("scene")}
    left_out = {*Character.model_fields, *passing} - {"temperament"}
    ours, theirs = (one.model_dump(mode="json", exclude=left_out) for one in (given, usual))
    for key, table in ours.items():
        if isinstance(table, dict) and isinstance(theirs[key], dict):
            ours[key] = {name: n for name, n in table.items() if n != theirs[key].get(name)}
            theirs[key] = {}
    return {key: value for key, value in ours.items() if value != theirs[key]}
