import pytest

from hotfoot.engine.story import Sentence
from hotfoot.odds.telling import Told, gist, in_one_breath, obstacle_at, with_cause

NAMES = ["Fox", "Hound"]


def told(text, tone="", who=0, meets=""):
    return Told(Sentence(text, "", tone, meets), who)


GATE = told("Fox comes to Gate. It is shut.", "card", meets="Gate")
FAILS, HURT = told("Fox fails.", "bad"), told("Fox is hurt.", "bad")
ENDING, FATE = told("Caught!", "ending", None), told("Hound ran to the end.", who=1)


def test_the_gist_is_what_was_done():
    rolls = told("Fox rolls.", "faint")
    assert gist([GATE, rolls, FAILS, ENDING, FATE]) == [FAILS]
    assert gist([GATE, rolls]) == [rolls]
    assert gist([GATE]) == [GATE]
    assert gist([ENDING, FATE]) == [ENDING]
    assert gist([told("Round 2", "heading", None)]) == []


def test_a_lone_sentence_gets_its_cause_from_the_same_turn():
    assert with_cause([HURT], [GATE, FAILS]) == [FAILS, HURT]
    assert with_cause([HURT], [FAILS, told("Hound runs.", who=1)]) == [HURT]


@pytest.mark.parametrize(
    ("moment", "text"),
    [
        ([FAILS, HURT], "Fox fails and is hurt."),
        ([FAILS, HURT, told("Fox falls.")], "Fox fails and is hurt. Fox falls."),
        ([FAILS, told("Fox and Hound fall.")], "Fox fails. Fox and Hound fall."),
        ([told("Fox tries: a success."), HURT], "Fox tries: a success. Fox is hurt."),
        ([FAILS, told("Hound gains.", who=1)], "Fox fails. Hound gains."),
    ],
)
def test_only_simple_sentences_about_one_runner_are_joined(moment, text):
    assert in_one_breath(moment, NAMES) == text


def test_the_obstacle_is_the_one_named_or_else_the_runners_own():
    ditch = told("Hound comes to Ditch.", who=1, meets="Ditch")
    assert obstacle_at([FAILS], [GATE, ditch]) == "Gate"
    assert obstacle_at([told("Fox fills in Ditch.")], [ditch, GATE]) == "Ditch"
    assert obstacle_at([FAILS], [ditch]) == ""
