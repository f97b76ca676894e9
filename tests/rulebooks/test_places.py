"""What a place gives each rulebook."""

import tomllib

import pytest

import hotfoot
from hotfoot import chases, deck_library, rulebooks, scenarios
from hotfoot.decks.places.place import Place
from hotfoot.odds.varying import varied
from hotfoot.scenario_file import written_keys

CASTS = {
    "hazards": "alley",
    "dashes": "cutpurse",
    "obstacles": "rooftops",
    "locations": "docks",
    "stunts": "guards",
    "trumps": "market",
}
PLAIN = "d20,Complication\n" + "".join(f"{n},Thing {chr(64 + n)}\n" for n in range(1, 21))
CART = {"name": "Cart", "approaches": {"jump": "vault it", "talk": "ask the way"}}


def moved(rules, place, folder=None, **more):
    keys = tomllib.loads(scenarios.example(CASTS[rules]).read_text("utf-8"))
    for written in ("complications", "obstacles", "route"):
        keys.pop(written, None)
    return scenarios.build_scenario(keys | {"place": place} | more, "test", folder)


def one_entry(**keys):
    return {"name": "Yard", "cards": [CART | keys]}


@pytest.mark.slow
@pytest.mark.parametrize("rules", ["hazards", "dashes", "locations"])
@pytest.mark.parametrize("place", [*Place.built_in, "car", "ride", "air", "plain.csv"])
def test_no_place_is_a_foregone_conclusion_and_every_chase_ends(rules, place, tmp_path):
    (tmp_path / "plain.csv").write_text(PLAIN)
    for tactics in ("plain", "smart"):
        odds = hotfoot.simulate(moved(rules, place, tmp_path), runs=1500, seed=1, tactics=tactics)
        assert odds.chance_of("unfinished").p == 0
        assert max(chance.p for chance in odds.outcomes.values()) <= 0.9


@pytest.mark.parametrize("rules", CASTS)
def test_every_rulebook_plays_and_prints_every_place(rules):
    for name in Place.built_in:
        assert hotfoot.start(moved(rules, name), seed=1, automatic=["all"], tactics="plain").over
        place = deck_library.built_in(name)
        faces = rulebooks.rulebook(rules).plays(place, 3).faces()
        assert [face.name for face in faces[: len(place.cards)]] == [
            one.name for one in place.cards
        ]
        assert all(face.in_words for face in faces)
        pairs = zip(place.cards, faces, strict=False)
        assert all(face.picture == one.picture for one, face in pairs if one.picture)


@pytest.mark.parametrize("rules", CASTS)
def test_a_place_is_written_by_its_name_and_can_be_varied(rules):
    scenario = moved(rules, "swamp")
    keys = written_keys(scenario)
    assert keys["place"] == "swamp"
    assert not keys.keys() & {"deck", "foot_deck", "complications", "obstacles", "route"}
    assert varied(scenario, {"place": "castle"}) == moved(rules, "castle")


@pytest.mark.parametrize("rules", CASTS)
def test_a_save_outlives_the_file_of_its_place(rules, tmp_path):
    (tmp_path / "plain.csv").write_text(PLAIN)
    chase = hotfoot.start(moved(rules, "plain.csv", tmp_path), seed=2, automatic=["all"])
    (tmp_path / "plain.csv").unlink()
    assert chases.parse_chase(chase.record.to_bytes(), "save").story() == chase.story()


@pytest.mark.parametrize("rules", ["stunts", "trumps"])
def test_where_a_place_is_scenery_it_changes_no_step(rules):
    plain, placed = hotfoot.load_scenario(CASTS[rules]), moved(rules, "bazaar")
    played = [
        hotfoot.start(one, seed=5, automatic=["all"]).history.steps for one in (plain, placed)
    ]
    steps = [
        [(step.answer.key, step.answer.result, step.checkpoint) for step in one[1:]]
        for one in played
    ]
    assert steps[0] == steps[1]
    ideas = hotfoot.start(placed, seed=5).board().rows[-1].faces
    assert len({face.title for face in ideas}) == len(ideas) >= 3
    assert all(placed.place.entry(face.title).text == face.text for face in ideas)


def test_obstacles_that_are_written_out_win_over_the_place():
    written = tomllib.loads(scenarios.example("docks").read_text("utf-8"))
    placed = scenarios.build_scenario(written | {"place": "station"}, "test")
    assert placed.route == hotfoot.load_scenario("docks").route
    assert hotfoot.start(placed, seed=1).prompt.question != "review-deal"


@pytest.mark.parametrize("name", ["foot", "car", "ride", "air"])
def test_a_pursuit_deck_as_a_place_is_still_that_deck(name):
    assert moved("hazards", name).deck.cards == deck_library.built_in(name).cards


def test_a_figure_that_an_entry_states_wins_over_its_grade():
    place = one_entry(grade="severe", dc=11, lose=25, other={"tn": "5", "Mood": "grim"})
    assert moved("hazards", place).deck.cards[0].tn == 5
    complication = moved("dashes", place).table()[0]
    assert (complication.dc, complication.lose) == (11, 25)
    assert complication.phrases == {"athletics": "vault it", "persuasion": "ask the way"}


def test_a_place_supplies_the_weapons_and_the_newcomers_of_hazards():
    place = one_entry(newcomer="Carter", other={"tn": "99"}) | {"weapons": ["Sling", "bow"]}
    cast = {"quarry": [{"name": "A", "weapon": "sling"}], "pursuers": [{"name": "B"}]}
    chase = hotfoot.start(moved("hazards", place, **cast), seed=1, automatic=["all"])
    assert [one.sheet.weapon.name.casefold() for one in chase.state.runners[:2]] == ["sling"] * 2
    assert chase.cast[2].name == "Carter"


def test_about_half_of_a_complication_table_is_clear_ground():
    for name in Place.built_in:
        table = moved("dashes", name).table()
        clear = sum(one.copies for one in table if not one.checks)
        assert 0.4 <= clear / sum(one.copies for one in table) <= 0.6


def test_a_plain_table_that_was_kept_as_a_deck_still_gains_what_it_lacks():
    deck = deck_library.parse_deck(PLAIN.encode(), "test", "Lane").deck
    kept = deck_library.build_deck(deck.kind, deck.model_dump(), "test")
    cards = moved("hazards", deck_library.place_from(kept).model_dump()).deck.cards
    assert any(card.scene for card in cards) and any(card.damage for card in cards)


def test_a_deck_that_cannot_end_a_chase_says_why(tmp_path):
    (tmp_path / "plain.csv").write_text(PLAIN)
    as_deck = moved("hazards", None, tmp_path, deck="plain.csv")
    why = hotfoot.simulate(as_deck, runs=60, seed=1).why_unfinished
    assert "no harm and no scene changes" in why and "as the place" in why
    assert not hotfoot.simulate(moved("hazards", "bazaar"), runs=60, seed=1).why_unfinished


def dealt(chase):
    """The names on the Master's board, in order, from the first that was dealt."""
    stops = [stop for stage in chase.master_board().route for stop in stage.stops]
    return [stop.name for stop in stops if chase.scenario.place.entry(stop.name)]


@pytest.mark.parametrize("rules", ["obstacles", "locations"])
def test_the_master_may_change_a_deal_before_the_start(rules):
    chase = hotfoot.start(moved(rules, "sewers"), seed=4)
    first = dealt(chase)
    assert chase.prompt.question == "review-deal" and not chase.prompt.who
    swap = chase.prompt.find("swap").fields
    chase.answer("swap", out=swap[0].choices[1], put=swap[1].choices[0])
    swapped = [first[0], swap[1].choices[0], *first[2:]]
    assert dealt(chase) == swapped
    move = chase.prompt.find("move").fields
    chase.answer("move", which=move[0].choices[0], to=move[1].choices[2])
    assert dealt(chase) == [*swapped[1:3], swapped[0], *swapped[3:]]
    chase.undo()
    assert dealt(chase) == swapped
    chase.answer("again")
    again = dealt(chase)
    assert again != swapped
    chase.answer("begin")
    assert dealt(chases.parse_chase(chase.record.to_bytes(), "save")) == again


def test_a_dealt_course_has_its_length_forks_and_no_entry_twice():
    for seed in range(20):
        chase = hotfoot.start(moved("obstacles", "forest", length=7), seed=seed)
        course = chase.state.course
        assert [len(stage) for stage in course.stages[1:-1]] == [1, 1, 2, 1, 1, 2, 1]
        assert len(set(dealt(chase))) == 9


def test_a_result_that_is_a_sentence_is_named_by_its_start(tmp_path):
    rows = [
        "A cart. DC 12 Dex save.",
        "A cart. DC 15 Athletics.",
        "Eels spill.",
        "No complication.",
    ]
    (tmp_path / "lane.txt").write_text("\n".join(f"{n}. {row}" for n, row in enumerate(rows, 1)))
    scenario = moved("locations", "lane.txt", tmp_path)
    assert [(stop.name, stop.text) for stop, _ in scenario.to_deal_from()] == [
        ("A cart", rows[0]),
        ("A cart (2)", rows[1]),
        ("Eels spill", ""),
        ("Open ground", ""),
    ]
    assert scenario.place.entry("A cart (2)").dc == 15
