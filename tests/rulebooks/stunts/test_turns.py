import pytest

from hotfoot import IllegalAnswer
from tests.rulebooks.stunts.table import ending, health, play, positions, pursuit, race

FRAIL = {"name": "A", "risk": "2d6", "health": 3}
PAIR = [{"name": "A", "team": "T"}, {"name": "B", "team": "t", "dice": "d4+d8", "move": 3}]


def test_a_turn_mixes_a_move_a_stunt_and_other_abilities():
    chase = race("A", "B", actions=4)
    chase.answer("step", spaces=3)
    chase.answer("other", what="shouts a warning")
    assert positions(play(chase, "rush", "full"))["A"] == 37
    assert chase.prompt.who == ["B"]


def test_each_names_who_goes_next_and_the_last_who_opens():
    chase = play(race("A", "B", "C"), "move", "C", "move", "move", "B")
    assert (chase.round, chase.prompt.who) == (2, ["B"])


def test_whoever_began_the_scene_goes_first():
    assert race("A", "B", first="b").prompt.who == ["B"]


@pytest.mark.parametrize(
    ("typed", "left"),
    [
        ("9", 55),
        ("10", 40),
        ("19", 40),
        ("20", 30),
        ("29", 30),
        ("30", 20),
        ("Crit", 20),
        ("12 0 8", 20),
        ("0, 1, 1", 40),
        ("3+3+3", 55),
    ],
)
def test_a_test_is_typed_as_dice_a_total_or_a_grade(typed, left):
    assert positions(play(race({"name": "A", "dice": "d10+2d12"}), "rush", typed))["A"] == left


@pytest.mark.parametrize(
    ("typed", "reason"),
    [
        ("25", "totals 2 to 24"),
        ("13 1", "cannot show"),
        ("0 5", "cannot show"),
        ("1 2 3", "needs 2 faces"),
        ("critical", "cannot give"),
        ("lots", "not a result"),
    ],
)
def test_an_impossible_roll_is_refused_with_the_reason(typed, reason):
    with pytest.raises(IllegalAnswer, match=reason):
        play(race("A"), "rush", typed)


def test_the_master_sets_the_difficulty_of_one_test_only():
    chase = play(race("A"), "rush")
    chase.answer("difficulty", difficulty=2)
    assert chase.prompt.chance == 1
    assert positions(play(chase, "12"))["A"] == 30
    assert "needs 10 or more" in chase.prompt.why


def test_a_failed_rush_moves_before_the_risk():
    assert ending(play(race({**FRAIL, "position": 5}), "rush", "fail")) == ("A", "finished")
    assert ending(play(race(FRAIL), "rush", "fail", "3")) == ("nobody", "incapacitated")


def test_a_partial_rush_takes_half_the_risk_before_its_last_move():
    def rush(damage):
        return play(race({**FRAIL, "position": 20}), "rush", "partial", damage).outcome

    assert (rush("5"), rush("6")) == ("A", "nobody")


def test_a_team_shares_its_risk_and_the_fallen_no_longer_slow_it():
    chase = race({**PAIR[0], "risk": "d12", "health": 9}, {**PAIR[1], "health": 2})
    play(chase, "rush", "partial", "4")
    assert (health(chase), positions(chase)) == ({"A": 7, "B": 0}, {"T": 60 - 3 * 3 - 5})


def test_any_member_may_test_and_the_others_lend_their_largest_die():
    chase = race(*PAIR)
    assert "2d12+d8" in chase.prompt.why
    chase.answer("tester", member="B")
    prompt = play(chase, "rush").prompt
    assert prompt.text.startswith("B rolls") and "Roll d4+d8+d12." in prompt.entry.hint


def test_one_who_leaves_a_team_keeps_the_position_and_a_turn():
    chase = race(*PAIR)
    chase.answer("leave", member="B")
    assert positions(play(chase, "move", "move")) == {"T": 45, "B": 51}


def test_a_runner_joins_only_those_at_the_same_position():
    chase = race("A", "B", {"name": "C", "position": 45}, {"name": "D", "position": 45})
    with pytest.raises(IllegalAnswer, match="not at their position"):
        chase.answer("join", member="B", team="C")


def test_joining_a_team_that_has_acted_forfeits_the_turn():
    chase = play(race("A", "B", {"name": "C", "position": 45}), "move")
    chase.answer("join", member="C", team="A")
    assert play(chase, "move").prompt.question == "opener"


def test_one_who_leaves_the_quarry_supports_it_and_cannot_rejoin():
    chase = pursuit(["Fox", "Cub"])
    chase.answer("leave", member="Cub")
    assert chase.board().panels[1].role == "supporter"
    assert not {"leave", "join"} & {aside.key for aside in chase.prompt.asides}


def test_effects_on_a_pursuer_are_summed_before_the_floor():
    chase = pursuit(pursuers=[{"name": "Hound", "position": 5}, {"name": "Pup", "position": 5}])
    play(chase, "obstruct").answer("targets", targets=["Fox", "Hound"])
    assert positions(play(chase, "full")) == {"Fox": 0, "Hound": 5, "Pup": 0}
