"""Any skill or item may be typed at the table, and the Master rules on it."""

import pytest

from hotfoot import IllegalAnswer, chases
from tests.random_play import position
from tests.rulebooks.hazards.table import TELLTALE, running


def asking(aside, typed, **fox):
    return running(fox=fox).play("Fence").do(aside, **{aside: typed})


def test_an_unlisted_skill_is_one_die_of_reflexes():
    table = asking("skill", "Parkour", reflexes=10)
    assert table.chase.prompt.text == "Master, may Fox use Parkour here?"
    assert not table.chase.prompt.who
    assert table.do("allow").chase.prompt.why.endswith("on Parkour, 1d10")
    assert table.play(TELLTALE).last("passed")["check"] == "rolled 101, needed 7 or more"


def test_the_masters_dice_last_for_one_card():
    table = asking("skill", "Parkour").do("allow", dice="4d12").play(TELLTALE)
    assert table.last("passed")["check"] == "rolled 124, needed 7 or more"
    assert table.chase.prompt.why.endswith("on Athletics, best of 3d8")


def test_the_master_may_allow_other_dice_and_then_none():
    table = asking("skill", "Parkour").do("allow", dice="4d12")
    assert table.do("skill", skill="Athletics").chase.prompt.why.endswith(
        "on Athletics, best of 3d8"
    )


def test_dice_that_are_no_skill_are_refused():
    table = asking("skill", "Parkour")
    with pytest.raises(IllegalAnswer, match="9d7"):
        table.do("allow", dice="9d7")
    assert table.asked == "consent"


def test_a_listed_skill_is_found_by_its_start():
    table = asking("skill", "acro", skills={"Acrobatics": "2d12"}).do("allow")
    assert table.chase.prompt.why.endswith("on Acrobatics, best of 2d12")


@pytest.mark.parametrize("items", [[], ["Keycard"]])
def test_an_item_is_taken_as_it_is_typed(items):
    table = asking("item", "Key", items=items)
    assert table.chase.prompt.text == "Master, may Fox use Key here?"
    assert table.do("allow", skill="Lockpicking", dice="2d6").chase.prompt.why.endswith(
        "on Lockpicking, best of 2d6"
    )
    assert table["Fox"].items == items


def test_a_typed_skill_is_saved_and_undone():
    table = asking("skill", "Parkour")
    before = position(table.chase)
    table.do("allow", dice="4d12")
    assert position(chases.parse_chase(table.chase.record.to_bytes(), "x")) == position(table.chase)
    table.chase.undo()
    assert position(table.chase) == before
