import pytest

import hotfoot
from hotfoot import IllegalAnswer
from tests.random_play import told
from tests.rulebooks.obstacles.table import place, roll, scenario, start
from tests.rulebooks.playing import keys

TWO_WAYS = [{"checks": {"stealth": 15, "athletics": 20}}] * 6
LUCKY = [{"hero_points": 2}, {}, {}, {}]


def test_whoever_is_ready_goes_once_and_sees_their_modifier_and_chance():
    chase = start(1, 2, TWO_WAYS)
    assert [(one.label, one.detail, one.who) for one in chase.prompt.options[2:]] == [
        ("Athletics", "d20 + 9 needs 20 or more · 50% to score, 5% to lose a point", ["P2"]),
        ("Stealth", "d20 needs 15 or more · 30% to score, 25% to lose a point", ["P2"]),
    ]
    chase.answer("P2: stealth")
    assert chase.prompt.who == ["P2"] and chase.prompt.chance == pytest.approx(0.3)
    chase.answer("7")
    assert keys(chase) == ["P1: athletics", "P1: stealth"]
    with pytest.raises(IllegalAnswer):
        chase.answer("P2: athletics")


def test_plain_tactics_take_the_first_listed_of_equal_checks():
    course = [{"checks": {"will": 12, "stealth": 11, "athletics": 20}}] * 4
    assert start(1, 1, course, automatic=["all"]).prompt.text == "P1 rolls Stealth."


@pytest.mark.parametrize(
    ("typed", "points"),
    [
        *[("20", 2), ("die 11", 2), ("19", 1), ("29", 3), ("pass", 2), ("success", 2)],
        *[("fail", 1), ("crit", 3), ("critical success", 3), ("crit fail", 0), ("fumble", 0)],
    ],
)
def test_a_roll_is_typed_as_its_total_its_die_or_how_it_went(typed, points):
    chase = start(1, 6)
    roll(chase, 11)
    chase.answer("P2: athletics")
    chase.answer(typed)
    assert chase.state.pursuers.points == points


def test_a_member_whom_the_program_plays_does_not_wait_for_the_rest():
    chase = hotfoot.start(scenario(1, 6), automatic=["P2", "P5"], typed=["P3", "P5"])
    assert (chase.prompt.question, chase.prompt.who) == ("check", ["P5"])
    chase.answer("fail")
    assert chase.prompt.who == ["P1", "P3", "P4", "P6"]
    chase.answer("P4: athletics")
    assert chase.prompt.who == ["P1", "P3", "P6"]
    chase.answer("P3: athletics")
    assert (chase.prompt.question, chase.prompt.who) == ("check", ["P3"])


@pytest.mark.parametrize(
    ("size", "edition", "needed"),
    [
        (1, "remaster", [1, 1]),
        (2, "remaster", [1, 1]),
        (5, "remaster", [4, 3]),
        (4, "gamemastery", [4, 4]),
    ],
)
def test_the_usual_points_follow_the_side_and_the_edition(size, edition, needed):
    settings = start(1, size, edition=edition).state.settings
    assert [settings.points_for(one, size) for one in settings.first_course.obstacles[:2]] == needed


def test_the_older_edition_is_far_harder():
    def caught(edition):
        odds = hotfoot.simulate(
            scenario(1, [{"skills": {"athletics": 13}}] * 4, edition=edition),
            runs=300,
            seed=1,
            tactics="plain",
        )
        return odds.chance_of("caught").p

    assert caught("gamemastery") < caught("remaster") - 0.3


def test_a_steady_side_clears_an_obstacle_on_the_turn_of_its_delay():
    chase, stages = start(1, 1, [{}, {"delay": 3}, {}, {}, {}]), []
    for _ in range(4):
        stages.append(chase.state.quarry.stage)
        roll(chase, 5)
    assert stages == [2, 2, 3, 4]


def test_the_master_sets_the_dc_of_an_improvised_check():
    chase = start(1, [{"skills": {"Sea Lore": 6}}, {}, {}, {}])
    chase.answer("improvise", runner="P1", skill="Sea Lore")
    assert not chase.prompt.who
    chase.answer("dc", dc=12)
    chase.answer("die 16")
    assert place(chase.state.pursuers) == (1, 2) and "P1" not in chase.prompt.who


@pytest.mark.parametrize(("ruling", "points"), [("one", 1), ("two", 2)])
def test_help_without_a_roll_is_worth_what_the_master_rules(ruling, points):
    chase = start()
    chase.answer("assist", runner="P3")
    chase.answer(ruling)
    assert place(chase.state.pursuers) == (1, points) and chase.prompt.who == ["P1", "P2", "P4"]


@pytest.mark.parametrize(("aside", "blanks"), [("assist", {}), ("improvise", {"skill": "Arcana"})])
def test_an_idea_that_the_master_refuses_costs_no_turn(aside, blanks):
    chase = start()
    chase.answer(aside, runner="P1", **blanks)
    chase.answer("no")
    assert place(chase.state.pursuers) == (1, 0) and len(chase.prompt.who) == 4


def test_passing_costs_a_point_and_the_last_pass_ends_the_turn():
    chase = start()
    roll(chase, 20, 5, 5)
    chase.answer("pass")
    assert (chase.round, *place(chase.state.pursuers)) == (2, 1, 1)


def test_a_hero_point_rerolls_once_and_the_new_roll_stands():
    chase = start(1, LUCKY)
    chase.answer("set", what="pursuers points", to=1)
    roll(chase, 5)
    chase.answer("reroll")
    chase.answer("die 1")
    assert chase.prompt.question == "turn" and place(chase.state.pursuers) == (1, 0)
    chase.answer("end", outcome="escaped")
    assert chase.board().carry_back[1].facts == ["1 hero point spent, 1 left"]


@pytest.mark.parametrize(
    ("die", "dc", "paused", "asked"),
    [
        (5, 20, [], True),
        (11, 20, [], False),
        (11, 20, ["P1"], True),
        (20, 20, ["P1"], False),
        (5, 45, [], False),
    ],
)
def test_a_hero_point_is_offered_only_when_it_could_matter(die, dc, paused, asked):
    chase = start(1, LUCKY, [{"checks": {"athletics": dc}}] * 5, paused=paused)
    roll(chase, die)
    assert (chase.prompt.question == "hero-point") == asked


def test_mercy_counts_whole_turns_in_a_row_with_nothing_cleared():
    chase, stages = start(1, 1, 20, lead=5, mercy=2), []
    for die in (5, 5, 5, 11, 5, 5):
        roll(chase, die)
        stages.append(chase.state.pursuers.stage)
    assert stages == [1, 2, 2, 3, 3, 4] and len(told(chase, "spared")) == 2


def test_a_newcomer_acts_in_the_open_turn_and_raises_the_points():
    chase = start()
    chase.answer("add", name="Ally", side="pursuers", skills="Athletics +12, sea lore: −1")
    detail = chase.prompt.options[-1].detail
    assert detail == "d20 + 12 needs 20 or more · 65% to score, 5% to lose a point"
    assert "0 of 4 points" in chase.prompt.text
    with pytest.raises(IllegalAnswer, match="no skill 'Atletics'; did you mean 'athletics'"):
        chase.answer("add", name="Other", side="pursuers", skills="Atletics 3")


def test_a_side_that_shrinks_may_already_have_its_points():
    chase = start()
    roll(chase, 20)
    chase.answer("remove", runner="P3")
    assert place(chase.state.pursuers) == (2, 0) and chase.prompt.who == ["P2", "P4"]
