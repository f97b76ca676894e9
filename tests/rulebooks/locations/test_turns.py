import pytest

from tests.rulebooks.locations.table import OPEN, barrier, each, hazard, start, turn
from tests.rulebooks.playing import keys, runner, say, story


def test_clear_ground_takes_an_action_a_location_and_spare_ones_are_not_kept():
    chase = start([{"move": 10}])
    say(chase, "go wait wait")
    assert turn(chase) == (2, "Q1", 3)
    chase.answer("run")
    assert (runner(chase, "Q1").at, chase.prompt.who) == (4, ["P1"])


def test_a_pursuer_who_keeps_going_stops_at_the_quarry():
    chase = start([{}], [{"move": 12, "dex": 60}])
    chase.answer("run")
    assert turn(chase) == (1, "P1", 3) and keys(chase)[:2] == ["grab", "trip"]


def test_a_failed_hazard_is_passed_with_its_damage():
    chase = start(route=[hazard(damage="d6"), {}])
    say(chase, "go-dex 51 4 1")
    quarry = runner(chase, "Q1")
    assert (quarry.at, quarry.hp, quarry.owed) == (1, 6, 1)


def test_each_approach_shows_its_value_and_chance_best_first():
    chase = start([{"move": 9, "str": 60}], route=[hazard("climb", "str"), {}])
    assert [option.detail for option in chase.prompt.options[:3]] == [
        "Needs 60 or less · 60%",
        "Needs 20 or less · 20%",
        "1 action · the chance with STR becomes 84%",
    ]


def test_care_buys_two_bonus_dice_at_most_and_only_for_one_hazard():
    chase = start([{"move": 13}], route=[hazard(), hazard(), {}])
    say(chase, "care care")
    assert "care" not in keys(chase)
    chase.answer("go-dex")
    assert chase.prompt.chance == pytest.approx(1 - 0.5**3)
    say(chase, "20 go-dex")
    assert chase.prompt.chance == 0.5


def test_care_is_not_offered_with_the_last_action_or_at_a_barrier():
    assert "care" not in keys(start(route=[hazard(), {}]))
    assert "care" not in keys(start([{"move": 10}], route=[barrier(), {}]))


def test_a_failed_barrier_hurts_and_may_be_tried_again():
    chase = start([{"move": 10}], route=[barrier(damage="d3"), {}])
    assert "break" not in keys(chase)
    say(chase, "go-dex 80 2")
    assert (turn(chase), each(chase, "at")[0], each(chase, "hp")[0]) == ((1, "Q1", 2), 0, 8)
    say(chase, "go-dex 50")
    assert runner(chase, "Q1").at == 1


def test_a_broken_barrier_is_clear_for_everyone():
    chase = start(route=[barrier(hp=7), {}], lead=0)
    say(chase, "break 3 wait")
    assert chase.board().route[1].stops[0].gauges[0].value == 4
    chase.answer("weapon", damage=4)
    assert chase.board().route[1].stops[0].kind == "cleared"
    chase.answer("go")
    assert each(chase, "at") == [0, 1]


@pytest.mark.parametrize(
    ("rolls", "caught"),
    [("25 26", True), ("12 13", True), ("5 6", True), ("1 2", True), ("1 1", False), ("26", False)],
)
def test_a_grab_needs_a_better_level(rolls, caught):
    chase = start([{}], [{"dex": 60}], lead=0)
    say(chase, f"grab {rolls}")
    assert chase.over == caught


def test_the_chance_to_catch_counts_every_pair_of_rolls():
    def level(roll, value):
        return sum(roll <= most for most in (value, value // 2, value // 5, 1))

    wins = sum(level(a, 63) > level(b, 37) for a in range(1, 101) for b in range(1, 101))
    chase = start([{"skills": {"dodge": 37}}], [{"dex": 60, "skills": {"brawl": 63}}], lead=0)
    assert chase.prompt.options[0].detail == f"Brawl 63 · {wins / 10_000:.0%} to catch them"


def test_a_trip_costs_actions_and_is_the_turns_one_grab():
    chase = start([{}], [{"dex": 60, "move": 10}], lead=0)
    say(chase, "trip 20 90 2")
    assert runner(chase, "Q1").owed == 2 and keys(chase) == ["wait", "go", "other"]


def test_a_pursuer_stays_behind_only_with_all_their_captives():
    chase = start([{}, {}, {}], [{"dex": 60, "captives": 2}], lead=0)
    chase.answer("grab Q2")
    say(chase, "20 90 wait wait")
    chase.answer("grab Q1")
    say(chase, "20 90")
    assert (chase.outcome, chase.reason) == ("split", "hands-full")
    assert [one.role for one in chase.board().carry_back][:3] == ["caught", "caught", "escaped"]


@pytest.mark.parametrize(("damage", "outcome"), [(2, "escaped"), (3, "caught")])
def test_the_last_location_is_safe_only_for_one_who_survives_it(damage, outcome):
    chase = start([{"hp": 3}], route=[hazard(damage="d6")])
    say(chase, f"go-dex 90 {damage}")
    assert chase.outcome == outcome


def test_the_quarry_escape_once_the_last_pursuer_is_down():
    chase = start()
    chase.answer("set", what="P1's hit points", to=0)
    assert (chase.outcome, chase.reason) == ("escaped", "down")


def test_a_quarry_who_gives_up_is_caught():
    chase = start()
    chase.answer("give-up", runner="Q1")
    assert chase.outcome == "caught"


def test_a_round_in_which_everyone_owes_their_actions_passes_by():
    chase = start()
    for name in ("P1", "Q1"):
        chase.answer("set", what=f"{name}'s actions owed", to=3)
    assert turn(chase) == (4, "Q1", 1)


def test_the_board_shows_actions_left_and_owed():
    chase = start([{"move": 9}], [{"move": 10}, {}], [hazard(), *OPEN])
    say(chase, "go-dex 90 3 go")
    stops = [stage.stops[0] for stage in chase.board().route]
    assert {one.name: (one.at, one.note) for stop in stops for one in stop.tokens} == {
        "Q1": (1, "2 actions, loses the next 2"),
        "P1": (-1, "2 actions left"),
        "P2": (-4, "1 action"),
    }


def test_a_locations_text_is_read_once_and_before_its_check():
    chase = start(route=[hazard(text="Wet stones."), {}], lead=0)
    assert story(chase).endswith("Wet stones.")
    say(chase, "go-dex 10 go-dex 10")
    assert story(chase).count("Wet stones.") == 1
