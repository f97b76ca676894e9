"""Cards that the Master rewords or makes up at the table."""

import pytest

import hotfoot
from hotfoot import chases


def facing(card):
    chase = hotfoot.start(hotfoot.load_scenario("alley"), seed=1)
    while chase.prompt.question != "face":
        chase.answer("auto")
    chase.answer("replace", card=card)
    return chase


def test_a_reworded_card_keeps_its_rules():
    chase = facing("Door Swinging Shut")
    why = chase.prompt.why
    chase.answer("reword", name="Portcullis", text="It rattles down.")
    assert chase.prompt.why == why.replace("Door Swinging Shut", "Portcullis")
    assert chase.story()[-1].text == "The Master makes it Portcullis. “It rattles down.”"
    assert chase.state.facing.card.other.name == "Locked Door/Gate"


def test_a_made_up_card_is_played_and_outlasts_the_round_in_a_save():
    chase = facing("Obstacle")
    chase.answer("invent", name="Fog", kind="A hazard that hides", tn=0, slow=2, damage="A knock")
    assert "get out of sight" in chase.prompt.stakes
    assert "lose 2 speed and take 1d6 damage" in chase.prompt.stakes
    while not chase.state.trail:
        chase.answer("auto")
    state = chase.rulebook.load(chase.scenario, chase.rulebook.save(chase.state))
    assert chase.rulebook.board(state, ()).rows[-1].faces[0].title == "Fog"
    assert chases.parse_chase(chase.record.to_bytes(), "save").story() == chase.story()


@pytest.mark.parametrize("damage", ["A bad fall, 2d8", "A bad fall, 3(2)"])
def test_a_made_up_cards_damage_is_given_as_dice_or_in_the_books_notation(damage):
    chase = facing("Obstacle")
    chase.answer("invent", name="Pit", damage=damage)
    assert "take 2d8 damage" in chase.prompt.stakes
