"""A stunt is described by its player or by the place, and its risk is named before the roll."""

import pytest

from hotfoot import chases
from tests.random_play import position, told
from tests.rulebooks.stunts.table import play, pursuit, race

PLACE = {
    "name": "Yard",
    "cards": [
        {"name": "Loose slates", "kind": "hazard"},
        {"name": "Locked gate", "kind": "barrier", "approaches": {"climb": "go over the top"}},
    ],
}
FRAIL = {"name": "A", "risk": "2d6", "health": 9}


def test_a_rush_names_the_places_risk_and_its_cost_before_the_roll():
    chase = race(FRAIL, "B", place=PLACE)
    assert chase.prompt.find("rush").detail == (
        "75% to gain 20 to 30 spaces, or else 5 · 90% risk: Loose slates, up to 2d6 damage"
    )
    assert play(chase, "rush").prompt.stakes == (
        "The risk: Loose slates (2d6 damage). Fail: gain 5 spaces and take all the risk."
        " Partial success, 10 or more: gain 20 spaces and take half the risk."
        " Full success, 20 or more: gain 30 spaces."
    )
    assert chase.story()[-1].meets == "Loose slates"
    assert play(chase, "fail").story()[-1].text == "A runs headlong into trouble: Loose slates."


def test_a_players_own_risk_wins_over_the_places_and_lasts_for_one_rush():
    chase = race("A", "B", place=PLACE)
    chase.answer("rush", risk="a fall into the moat")
    assert chase.prompt.stakes.startswith("The risk: a fall into the moat (no damage).")
    play(chase, "full", "rush")
    assert [one["risk"] for one in told(chase, "rushed")] == [
        "a fall into the moat",
        "Loose slates",
    ]


@pytest.mark.parametrize("place", [None, PLACE, "bazaar"])
def test_every_stunt_is_one_tap_and_no_two_buttons_are_alike(place):
    options = race("A", "B", place=place).prompt.options
    assert all(option.is_ready for option in options)
    assert len({option.detail for option in options}) == len(options)


def test_a_shortcut_from_the_place_is_told_with_its_way_through():
    chase = race("A", place=PLACE)
    assert chase.prompt.find("shortcut").fields[0].choices == ["Locked gate: go over the top"]
    sentence = play(chase, "shortcut").story()[-1]
    assert sentence.text == "A looks for a shortcut. Locked gate: go over the top."
    assert sentence.meets == "Locked gate"


@pytest.mark.parametrize("place", [None, "bazaar"])
def test_a_players_own_words_go_into_the_story_and_the_save(place):
    chase = race("A", "B", place=place)
    chase.answer("obstruct", how="over goes the {fish} cart!")
    assert play(chase, "targets").story()[-1].text == (
        "A tries to hold up B: over goes the {fish} cart!"
    )
    assert position(chases.parse_chase(chase.record.to_bytes(), "save")) == position(chase)


def test_the_board_shows_what_the_buttons_offer_and_it_changes_each_round():
    chase, seen = race("A", place="bazaar"), set()
    for _ in range(3):
        names = [face.title for face in chase.board().rows[-1].faces]
        for stunt, name in zip(("rush", "obstruct", "shortcut"), names, strict=True):
            assert name in chase.prompt.find(stunt).detail
        seen.add(names[0])
        play(chase, "done")
    assert len(seen) == 3


def test_a_round_saved_by_version_2_takes_nothing_from_the_place():
    saved = play(race("A", "B"), "rush").record
    saved.scenario["place"] = race("A", place=PLACE).record.scenario["place"]
    old = saved.to_bytes().replace(b'"version":3', b'"version":2')
    chase = chases.parse_chase(old, "save")
    assert (chase.notice, chase.state.older_version) == ("", 2)
    assert chase.prompt.stakes.startswith("The risk: a mishap")


def test_the_tester_rolls_and_the_whole_team_is_told():
    chase = pursuit([{"name": "Fox", "team": "Den"}, {"name": "Cub", "team": "Den"}])
    chase.answer("tester", member="Cub")
    assert play(chase, "rush").prompt.who == ["Cub"]
    assert told(play(chase, "full"), "moved")[0]["crew"] == ["Fox", "Cub"]


def test_the_roll_for_damage_is_shown_but_is_no_check():
    entry = play(race(FRAIL), "rush", "fail").prompt.entry
    assert (entry.is_check, entry.shown(7).face, entry.shown(7).dice) == (False, "7", "2d6")
