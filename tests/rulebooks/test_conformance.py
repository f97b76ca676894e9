"""What every rulebook must do, under any legal play."""

import json
import random
import re
from pathlib import Path
from typing import Literal, get_args

import pytest

import hotfoot
from hotfoot import chases, rulebooks, scenarios
from hotfoot.engine.chance import Generator
from hotfoot.engine.declarations import bare, classes_of, is_of, kept_fields, parts_of, source_of
from hotfoot.engine.fates import Fated
from hotfoot.engine.rulebook import TACTICS
from hotfoot.engine.simulating import Aside, SimulatingTable
from hotfoot.engine.table import RoundCutShort
from hotfoot.web.table.lineup import Lineup
from tests.random_play import WORDS, answer_at_random, position

OUR_OWN = [Path(__file__).parent / folder for folder in ("scenarios", "in_places")]
SCENARIOS = [*scenarios.examples(), *(path for one in OUR_OWN for path in sorted(one.iterdir()))]
NONSENSE = ["", "nonsense", "-99999", "99999999999999999999", "1" * 5000, "²", "\x00", "{0}", "♥♥"]


@pytest.fixture(params=SCENARIOS, ids=lambda path: path.stem)
def scenario(request):
    return hotfoot.load_scenario(request.param)


def random_chases(scenario, seeds, answers=50):
    """Yield a chase and its player's generator at every prompt, under changing controls."""
    for seed in seeds:
        rng = random.Random(seed)
        chase = hotfoot.start(
            scenario,
            seed=seed,
            typed=["all"] * (seed % 3 == 0),
            paused=["all"] * (seed % 2 == 0),
            tactics=rng.choice(TACTICS),
        )
        if seed % 5 == 1:
            chase.configure(automatic=[rng.choice(chase.sides)])
        for _ in range(answers):
            if chase.over:
                break
            yield chase, rng


def test_a_legal_answer_never_crashes(scenario):
    for chase, rng in random_chases(scenario, range(12)):
        steps = len(chase.history.steps)
        answer_at_random(chase, rng)
        assert len(chase.history.steps) > steps
        assert all(sentence.text for sentence in chase.tell(chase.history.steps[steps:]))
        names = [token.name for token in chase.board().track.tokens]
        assert len(names) == len(set(names))


def test_an_illegal_answer_changes_nothing(scenario):
    for chase, rng in random_chases(scenario, range(20, 23), answers=25):
        before = position(chase), chase.record.to_bytes()
        with pytest.raises(hotfoot.IllegalAnswer):
            chase.answer(rng.choice(NONSENSE))
        with pytest.raises(hotfoot.IllegalAnswer):
            chase.answer(rng.choice([*chase.prompt.options, *chase.prompt.asides]).key, colour=1)
        assert (position(chase), chase.record.to_bytes()) == before
        answer_at_random(chase, rng)


def test_a_save_reopens_to_the_same_state_at_every_prompt(scenario):
    for chase, rng in random_chases(scenario, range(30, 34), answers=25):
        answer_at_random(chase, rng)
        reopened = chases.parse_chase(chase.record.to_bytes(), "save")
        assert not reopened.notice
        assert position(reopened) == position(chase)


def test_undo_restores_the_earlier_state_and_redo_the_later(scenario):
    for chase, rng in random_chases(scenario, range(40, 45), answers=30):
        before = position(chase)
        answer_at_random(chase, rng)
        after = position(chase)
        chase.undo()
        assert position(chase) == before
        chase.redo()
        assert position(chase) == after


def test_the_live_and_the_simulating_table_agree_on_the_same_answers(scenario):
    class Stop(Exception):
        pass

    def stop(state, table):
        raise Stop

    for chase, rng in random_chases(scenario, range(50, 56)):
        rulebook = chase.rulebook
        opening = chase.state_at(chase.history.this_round()[0])
        tactics = rulebook.tactics_named("plain")
        table = SimulatingTable(opening, [*chase.tape, Aside(stop)], tactics, Generator(""))
        state = table.begin(0)
        with pytest.raises((Stop, RoundCutShort)):
            rulebook.play_round(state, table)
            raise Stop  # The open question belongs to the aftermath.
        if not chase.state.over:
            assert rulebook.save(state) == rulebook.save(chase.state)
            assert rulebook.board(state, ()) == chase.board()
        assert (state.outcome, state.reason) == (chase.state.outcome, chase.state.reason)
        answer_at_random(chase, rng)


@pytest.mark.parametrize("tactics", TACTICS)
def test_the_same_seed_gives_the_same_chase(scenario, tactics):
    def story(seed):
        chase = hotfoot.start(scenario, seed=seed, automatic=["all"], tactics=tactics)
        assert chase.over
        return chase.story()

    assert story(7) == story(7)
    assert any(story(seed) != story(7) for seed in range(5))


def test_a_copy_between_rounds_is_whole_and_independent(scenario):
    for chase, rng in random_chases(scenario, range(60, 64)):
        rulebook = chase.rulebook
        checkpoint = chase.history.this_round()[0]
        opening = chase.state_at(checkpoint)
        table = SimulatingTable(opening, [], rulebook.tactics_named("plain"), Generator(""))
        twin = table.begin(0)
        assert (twin.round, rulebook.save(twin)) == (checkpoint.round, checkpoint.state)
        rulebook.play_round(twin, table)
        assert rulebook.save(opening) == checkpoint.state
        answer_at_random(chase, rng)


def changed(kind, value):
    """Another value for a field, or None if play alone can give it one."""
    if is_of(bare(kind), Literal):
        return next(other for other in get_args(bare(kind)) if other != value)
    if isinstance(value, bool | int | str):
        return not value if isinstance(value, bool) else value + type(value)(1)
    return {str | None: "x", list[str] | None: ["x"]}.get(bare(kind))


def test_a_copy_has_every_field_that_the_state_declares(scenario):
    for chase, rng in random_chases(scenario, range(70, 72), answers=20):
        state, save = chase.state, chase.rulebook.save
        for part in parts_of(state) if is_copied(state) else ():
            for field in kept_fields(type(part)):
                was = getattr(part, field.name)
                setattr(part, field.name, changed(field.kind, was) or was)
                assert save(state.copy()) == save(state), field.name
                setattr(part, field.name, was)
        answer_at_random(chase, rng)


def source_from(part, start):
    source = source_of(part.__module__)
    body = re.split(r"\n\S", source.partition(f"class {part.__name__}(")[2])[0]
    return body.partition(start)[2]


def is_copied(state):
    """By the rulebook's own hand, and not through its snapshot."""
    return "copy" in vars(type(state))


@pytest.mark.parametrize("name", rulebooks.names())
def test_a_copy_by_hand_names_every_field_that_its_class_declares(name):
    rulebook = rulebooks.rulebook(name)
    state = rulebook.begin(hotfoot.load_scenario(min(rulebook.examples.glob("*.toml"))))
    for part in classes_of(type(state)) if is_copied(state) else [type(state)]:
        copying = source_from(part, "def copy(")
        if "copy_fate_to(" in copying:
            copying += source_from(Fated, "def copy_fate_to(")
        missing = [one.name for one in kept_fields(part) if f"self.{one.name}" not in copying]
        assert not missing or not is_copied(state), part


def test_the_record_holds_keys_and_numbers_and_no_words_but_the_users(scenario):
    written = json.dumps(scenario.to_keys(), ensure_ascii=False).casefold()
    typed = " ".join(WORDS).casefold()

    def check(saved):
        if isinstance(saved, dict | list):
            for inner in saved.values() if isinstance(saved, dict) else saved:
                check(inner)
        elif isinstance(saved, str) and not re.fullmatch(r"[a-z0-9_#:+-]*", saved):
            for words in re.split(r"^[a-z_]+:| and ", saved.casefold()):
                assert words in typed or json.dumps(words, ensure_ascii=False)[1:-1] in written

    played = {}
    for chase, rng in random_chases(scenario, range(80, 86)):
        answer_at_random(chase, rng, asides=0.4)
        played[id(chase)] = chase
    for chase in played.values():
        check([one for one in json.loads(chase.record.to_bytes())["log"] if one["type"] == "step"])


def test_a_character_can_be_renamed_in_a_save(scenario):
    chase = hotfoot.start(scenario, seed=3, automatic=["all"], tactics="plain")
    chase.undo(single=True)
    saved, old = json.loads(chase.record.to_bytes()), scenario.characters()[-1].name
    saved["scenario"] = json.loads(json.dumps(saved["scenario"]).replace(f'"{old}"', '"Zed"'))
    if old not in chase.sides:  # A racer's name is also an outcome, which programs rely on.
        again = chases.parse_chase(json.dumps(saved).encode(), "save")
        assert not again.notice and "Zed" in [role.name for role in again.cast]
        story = [str(line).replace("Zed", old) for line in again.story()]
        assert story == list(map(str, chase.story()))


def test_no_figure_of_a_hidden_character_is_shown(scenario):
    chase = hotfoot.start(scenario, seed=1, automatic=["all"])
    everyone = [role.name for role in chase.cast]
    assert not any(panel.gauges for panel in chase.board(everyone).panels)
    told = list(zip(chase.story(everyone), chase.story(), strict=True))
    assert all(guarded.text == full.text for guarded, full in told)
    assert [str(guarded) for guarded, _ in told if guarded.figures] == []


@pytest.mark.parametrize("name", rulebooks.names())
def test_every_rulebook_has_an_example(name):
    assert name in {hotfoot.load_scenario(path).rules for path in scenarios.examples()}


def test_every_hero_has_a_token_and_the_finish_stays_put(scenario):
    finishes = {}
    for chase, rng in random_chases(scenario, range(90, 93), answers=30):
        chase.moments.draw = lambda state, chase=chase: chase.rulebook.board(state, ())
        board = chase.board()
        lineup = Lineup.of(board, ())
        shown = [name for one in lineup.runners for name in one.names]
        assert len(shown) == len(set(shown))
        running = {panel.name for panel in board.panels if panel.active}
        heroes = {role.name for role in chase.cast if role.hero and role.present} & running
        assert heroes <= set(shown) or not shown
        places = tuple(
            round(post.along) for post in lineup.posts if post.kind in ("finish", "goal")
        )
        assert finishes.setdefault(chase.record.seed, places) == places
        answer_at_random(chase, rng, asides=0)
