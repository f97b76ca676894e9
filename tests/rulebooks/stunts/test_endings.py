import hotfoot
from tests.rulebooks.stunts.table import ending, play, positions, pursuit, race, scenario

NEAR = [{"name": "A", "position": 5}, {"name": "B", "position": 5}]


def test_racers_who_arrive_together_share_the_win():
    chase = play(race(*NEAR), "shortcut")
    chase.answer("targets", targets=["A", "B"])
    assert ending(play(chase, "partial")) == ("A and B", "finished")


def test_the_master_may_play_on_for_places():
    assert play(race(*NEAR), "move", "no").outcome == "A"
    chase = play(race(*NEAR), "move", "yes", "move")
    assert chase.outcome == "A"
    assert [token.note for token in chase.board().track.tokens] == ["1st", "2nd"]


def test_the_last_racer_must_still_finish():
    chase = race(*NEAR)
    chase.answer("remove", member="A")
    assert not chase.over
    assert play(chase, "move").outcome == "B"


def test_the_quarry_shakes_the_pursuit_only_as_the_round_ends():
    chase = play(pursuit(shake=25), "move")
    assert not chase.over
    assert ending(play(chase, "done")) == ("escaped", "shaken")


def test_a_capture_per_player_counts_the_members_of_teams():
    def close_in(*pursuers):
        return play(pursuit(["Fox", "Cub"], pursuers, capture="1 per player"), "done", "move")

    assert not close_in("Hound").over
    assert close_in({"name": "A", "team": "T"}, {"name": "B", "team": "T"}).reason == "captured"


def test_time_runs_out_with_the_stated_consequence():
    chase = pursuit(time_limit=1, at_time_limit="escaped", consequence="The ship sails.")
    assert ending(play(chase, "move", "move")) == ("escaped", "time")
    assert "The ship sails." in map(str, chase.story())


def test_a_side_that_is_out_loses_at_once_whoever_supports_it():
    fox = {"name": "Fox", "risk": "d6", "health": 1}
    chase = pursuit([fox], supporters=[{"name": "Owl", "helps": "quarry"}])
    assert ending(play(chase, "rush", "fail", "1")) == ("caught", "incapacitated")


def test_the_master_moves_adds_and_ends():
    chase = pursuit()
    chase.answer("add", name="Pup", position=3)
    chase.answer("push", party="Fox", spaces=4)
    chase.answer("set", what="Hound's position", to=1)
    assert positions(chase) == {"Fox": 0, "Hound": 1, "Pup": 7}
    chase.answer("end", outcome="escaped")
    assert ending(chase) == ("escaped", "called")


def test_a_hidden_characters_figures_are_not_shown():
    chase = play(race({"name": "A", "risk": "d8", "health": 77}), "rush", "9", "1")
    shown = f"{chase.board(['A'])} {chase.story(['A'])}"
    assert not any(figure in shown for figure in ("2d12", "d8", "76", "against", "eed"))


def test_a_plain_supporter_obstructs_every_racer_but_its_own():
    owl = {"name": "Owl", "helps": "B"}
    racers = [{"name": name} for name in "ABC"]
    chase = hotfoot.start(scenario(racers=racers, supporters=[owl]), typed=["all"])
    chase.configure(automatic=["all"], tactics="plain")
    assert positions(play(chase, "partial")) == {"A": 35, "B": 30, "C": 35}
