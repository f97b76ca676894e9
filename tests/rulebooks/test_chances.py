"""The chance that a prompt shows is the chance with which it passes, in every rulebook."""

import random

import pytest

import hotfoot
from hotfoot.engine.simulating import Aside
from hotfoot.engine.table import Table
from tests.random_play import answer_at_random
from tests.rulebooks.test_conformance import random_chases, scenario  # noqa: F401

PASSES = {"passed", "breezed", "hit", "attack-hit", "kept-pace", "converted", "stayed-hidden"}
PASSES |= {"partial", "full", "critical"}
FAILS = {"failed", "untried", "missed", "bystander", "attack-missed", "flagged", "not-converted"}
FAILS |= {"found", "fail"}
PASSES |= {"sped-up", "held-pace", "lunged", "dodged"}
FAILS |= {"slowed", "stumbled", "stopped", "grabbed", "tripped"}
PASSES |= {"success", "critical-success"}
FAILS |= {"failure", "critical-failure"}
PASSES |= {"idea-worked"}
FAILS |= {"idea-failed"}
PASSES |= {"spotted"}
FAILS |= {"vanished"}
TRIES = 400


class Settled(Exception):
    pass


class Trial(Table):
    """Plays the round so far again, and goes on until the rules tell how a check went."""

    def __init__(self, chase, tape, pick):
        super().__init__(True)
        self.state = chase.state_at(chase.history.this_round()[0])
        self.tape, self.pick, self.beyond = list(tape), pick, False
        self.rulebook = chase.rulebook

    def passes(self):
        try:
            self.rulebook.play_round(self.state, self)
            self.rulebook.aftermath(self.state, self)
        except Settled as settled:
            return settled.args[0]
        raise AssertionError("no check followed")

    def answer(self, results):
        while self.tape and isinstance(self.tape[0], Aside):
            self.tape.pop(0).act(self.state, self)
        self.beyond = len(self.tape) <= 1 and (not self.tape or self.pick.starts_with_a_choice)
        return self.tape.pop(0) if self.tape else self.pick(results())

    def choose(self, question, subject):
        if question.name == "luck" and not self.tape:
            return False  # A chance is that of the dice alone.
        return self.answer(lambda: pytest.fail(f"{question.name} came before the check"))

    def draw(self, pile, question, subject):
        return self.answer(lambda: {card: 1 for card in range(pile.size) if pile.has(card)})

    def roll(self, dice, question, subject):
        return self.answer(lambda: dict(enumerate(dice.ways(), dice.lowest)))

    def tell(self, kind, **facts):
        if self.beyond and kind in ("dealt", "fear"):
            raise Settled(facts["gained"] > 1 if kind == "dealt" else facts["result"] != "broken")
        if self.beyond and kind == "fell-short" and not self.pick.starts_with_a_choice:
            raise Settled(False)  # One card's chance, and not the hand's.
        if self.beyond and kind in PASSES | FAILS:
            raise Settled(kind in PASSES)


class Forced:
    starts_with_a_choice = False

    def __init__(self, result=None):
        self.result, self.results = result, None

    def __call__(self, results):
        self.results = results
        return min(results) if self.result is None else self.result


class AtRandom:
    starts_with_a_choice = True

    def __init__(self):
        self.rng = random.Random(0)

    def __call__(self, results):
        return self.rng.choices(list(results), results.values())[0]


def exactly(chase):
    Trial(chase, chase.tape, first := Forced()).passes()
    ways = first.results
    passing = [ways[result] for result in ways if Trial(chase, chase.tape, Forced(result)).passes()]
    return sum(passing) / sum(ways.values())


def test_every_card_or_roll_passes_as_often_as_its_prompt_says(scenario):  # noqa: F811
    checked = {}
    for chase, rng in random_chases(scenario, (0, 3, 9), answers=40):
        prompt = chase.prompt
        seen = checked.setdefault(prompt.question, set())
        wanted = prompt.entry and prompt.chance is not None and prompt.who and not chase.state.over
        if wanted and len(seen) < 4 and prompt.why not in seen:
            seen.add(prompt.why)
            assert prompt.chance == pytest.approx(exactly(chase)), prompt
        answer_at_random(chase, rng, asides=0.15)
    assert any(checked.values()) or scenario.rules == "tag"


@pytest.mark.parametrize("hand", [1, 2, 4])
def test_a_hand_of_cards_passes_as_often_as_its_prompt_says(hand):

    chase = hotfoot.start(hotfoot.load_scenario("alley"), seed=1, typed=["all"])
    while chase.prompt.question != "pursuit-card":
        chase.answer(5 if chase.prompt.question == "speed" else "auto")
    chase.answer("set", what="quarry hand", to=hand)
    chase.answer("Fence")
    tape, pick = chase.tape + chase.prompt.find("play").as_tape(), AtRandom()
    passed = sum(Trial(chase, tape, pick).passes() for _ in range(TRIES)) / TRIES
    assert passed == pytest.approx(chase.prompt.chance, abs=3 * (0.25 / TRIES) ** 0.5)
