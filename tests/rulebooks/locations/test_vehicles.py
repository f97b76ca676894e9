import pytest

from tests.random_play import told
from tests.rulebooks.locations.table import CAR, OPEN, barrier, each, hazard, start, turn
from tests.rulebooks.playing import keys, runner, say

RIDER = {"rides_with": "Q1", "dex": 40}


def test_flat_out_covers_up_to_five_locations_and_stops_short_of_a_barrier():
    chase = start([CAR], [CAR], [{}] * 8 + [barrier(), {}])
    assert keys(chase)[:2] == ["flat-out-5", "go"]
    say(chase, "flat-out-5 wait")
    assert runner(chase, "Q1").at == 5
    assert [key for key in keys(chase) if "flat" in key] == ["flat-out-3", "flat-out-2"]


@pytest.mark.parametrize(("far", "dice"), [(2, 1), (3, 1), (4, 2), (5, 2)])
def test_flat_out_gives_penalty_dice_and_a_failure_ends_it(far, dice):
    chase = start([CAR], [CAR], [{}, hazard("drive", "dex"), *OPEN])
    say(chase, f"flat-out-{far} go-drive")
    assert chase.prompt.chance == pytest.approx(0.5 ** (1 + dice))
    say(chase, "80 1")
    assert runner(chase, "Q1").at == 2


def test_a_bonus_die_cancels_a_penalty_die():
    chase = start([CAR | {"vehicle": {"move": 15}}], [CAR], [hazard("drive"), *OPEN])
    say(chase, "care flat-out-3")
    assert chase.prompt.chance == 0.5


@pytest.mark.parametrize(("damage", "build", "chance"), [(9, 4, 0.5), (19, 3, 0.5), (20, 2, 0.25)])
def test_each_full_ten_of_a_blow_costs_a_build_and_half_build_a_die(damage, build, chance):
    chase = start([CAR | {"vehicle": {"build": 4}}], [CAR], [hazard("drive"), {}])
    chase.answer("dent", runner="Q1", damage=damage)
    chase.answer("go-drive")
    assert (each(chase, "build")[0], each(chase, "hp")[0]) == (build, 10)
    assert chase.prompt.chance == pytest.approx(chance)


def test_a_hazards_damage_goes_to_the_vehicle():
    chase = start([CAR], [CAR], [hazard("drive", damage="3d10"), {}])
    say(chase, "go-drive 80 25 1")
    assert (each(chase, "build")[0], each(chase, "hp")[0]) == (3, 10)


def test_a_vehicle_that_breaks_a_barrier_takes_half_of_what_it_had():
    chase = start([CAR], [CAR], [barrier(hp=25), {}])
    chase.answer("break")
    assert chase.prompt.entry.hint.startswith("Roll 5d10.")
    chase.answer(25)
    assert (each(chase, "build")[0], told(chase, "dented")[0]["damage"]) == (4, 12)


@pytest.mark.parametrize("others", [[], [CAR]], ids=["the last quarry", "one of two"])
def test_a_barrier_that_holds_wrecks_it_and_the_master_says_what_the_crash_did(others):
    chase = start([CAR, RIDER, *others], [CAR], [barrier(hp=25), {}])
    say(chase, "break 24")
    assert (chase.prompt.question, list(chase.prompt.who)) == ("crash", [])
    chase.answer("hurt", damage=4)
    assert each(chase, "fate")[:2] == ["caught", "caught"] and each(chase, "hp")[:2] == [10, 6]
    assert chase.over == (not others)


def test_a_passenger_goes_with_the_driver_and_has_one_action_for_something_else():
    chase = start([CAR, RIDER], [CAR], [{}, {}])
    say(chase, "go wait")
    assert turn(chase) == (1, "Q2", 1) and keys(chase) == ["wait", "other"]
    say(chase, "wait go")
    assert (each(chase, "at")[:2], each(chase, "fate")[:2]) == ([2, 2], ["escaped", "escaped"])


def test_drivers_grab_and_dodge_with_drive_and_the_passengers_are_caught_too():
    chase = start([CAR, RIDER], [CAR | {"dex": 60}], lead=0)
    chase.answer("grab")
    assert chase.prompt.why.startswith("Needs 50 or less (Drive 50)")
    chase.answer(50)
    assert chase.prompt.why.startswith("Needs 50 or less (Drive 50)")
    chase.answer(51)
    assert chase.outcome == "caught"
