import pytest

from hotfoot.rulebooks.hazards.rules.cards import DIE_SIZES, ActionCard, Damage, Skill, rolled_card


@pytest.mark.parametrize("values", range(1, 6))
def test_a_card_gives_the_best_and_the_sum_of_a_columns_first_values(values):
    columns = [[column, 255, 256, 999 - column, 700] for column in range(5)]
    card = ActionCard(1, columns, "")
    for place, (die, column) in enumerate(zip(DIE_SIZES, columns, strict=True), 1):
        assert card.best_for(Skill(values, die)) == max(column[:values])
        assert card.total_for(Damage(place, values)) == sum(column[:values])


def test_the_highest_roll_that_can_be_typed_is_read_whole():
    card = rolled_card(9999, critical=False)
    assert card.best_for(Skill(5, 12)) == card.total_for(Damage(5, 5)) == 9999
