from typing import get_args

import pytest

from hotfoot import rulebooks, scenarios
from hotfoot.art.looks import COLOURS, EMBLEMS, Look, looks_of
from hotfoot.characters.foes import foe, foes
from hotfoot.characters.profile import profile_of
from hotfoot.characters.sheet import Sheet
from hotfoot.engine.looks import EmblemName
from hotfoot.engine.scenario import Character
from hotfoot.errors import BadInput
from hotfoot.from_sheets import character_keys
from tests.built_in import BUILT_IN
from tests.characters.test_mapping import ROGUE, SCENES, strengths


def party(*sheets):
    return [profile_of(Sheet.model_validate({"name": "Hero", **sheet})) for sheet in sheets]


def extreme(speed, hp, modifier):
    abilities = dict.fromkeys(["str", "dex", "con", "int", "wis", "cha"], modifier)
    return party({"game": "5e", "speed": speed, "hp": hp, "abilities": abilities})


PARTIES = {
    "nobody": [],
    "mixed": party(ROGUE, {"game": "coc"}),
    "feeble": extreme(0, 1, -99),
    "mighty": extreme(999, 9999, 99),
}


@pytest.mark.parametrize("rules", BUILT_IN)
@pytest.mark.parametrize("heroes", PARTIES)
def test_every_foe_is_valid_and_no_weaker_than_against_a_feeble_party(rules, heroes):
    book = rulebooks.rulebook(rules)
    model = book.scenario.character_lists()["pursuers"]
    for one in foes().values():
        before = {}
        for facing in ("feeble", heroes):
            keys = book.from_sheet(one.facing(PARTIES[facing]), SCENES[heroes == "mighty"])
            after = strengths(rules, model.model_validate({"name": one.name, **keys}))
            assert [key for key, was in before.items() if after[key] < was] == [], one.name
            before = after


@pytest.mark.parametrize("rules", BUILT_IN)
def test_all_the_foes_can_be_in_one_scenario(rules):
    book = rulebooks.rulebook(rules)
    first, *rest = (character_keys(book, one.facing([]), {}) for one in foes().values())
    keys = {"rules": rules, "quarry": [first], "pursuers": rest}
    keys |= book.quick_scene(keys, "pursuers")
    assert len(scenarios.build_scenario(keys, "test").characters()) == len(foes()) >= 20


def test_a_foe_keeps_its_nature_and_grows_with_the_party():
    weak, strong = (foe("burglar").facing(extreme(30, hp, n)) for hp, n in ((8, -1), (80, 3)))
    assert weak.chances["balance"] > weak.chances["talk"]
    assert all(strong.chances[talent] > chance for talent, chance in weak.chances.items())
    assert strong.toughness > weak.toughness


def test_a_misspelt_foe_is_suggested():
    with pytest.raises(BadInput, match="cutpurse"):
        foe("cutpruse")


def test_every_emblem_is_drawn_and_every_colour_has_its_own_tint():
    assert sorted(get_args(EmblemName)) == sorted(EMBLEMS)
    assert len({Look(colour, "star").tint for colour in COLOURS}) == len(COLOURS)


def test_a_face_is_the_one_chosen_or_else_suits_the_name_or_else_is_free():
    chosen = [Character(name="Mira", colour="Sky", emblem="star")]
    looks = looks_of(["Giant rats", "Mira", "Tobin", "Zed"], chosen)
    assert looks["Mira"] == Look("sky", "star") and looks["Giant rats"].emblem == "rat"
    assert len({one.colour for one in looks.values()}) == 4
    assert len({one.emblem for one in looks.values()}) == 4
    assert looks_of([*looks, "Newcomer"], chosen).items() > looks.items()
