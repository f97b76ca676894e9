"""The rules on one page, with a scenario's default figures."""

from hotfoot.engine.playing_cards import RANKS, SUITS
from hotfoot.engine.rulebook import Topic
from hotfoot.rulebooks.trumps.rules.cards import grade_of
from hotfoot.rulebooks.trumps.rules.minutes import OPENINGS
from hotfoot.rulebooks.trumps.rules.state import (
    CAUGHT_UP,
    GRADES,
    LOST_THEM,
    ON_THEIR_HEELS,
    PAST_MASTER,
)
from hotfoot.rulebooks.trumps.scenario import TrumpsScenario
from hotfoot.rulebooks.trumps.wording import behind

_POSITIONS = {
    1: "caught up",
    2: "hot on their heels",
    3: "in pursuit",
    4: "in pursuit",
    5: "in pursuit",
    6: "lost",
}
_OPENED_BY = dict(zip(OPENINGS, SUITS, strict=True))

REFERENCE = (
    Topic(
        "A minute",
        steps=(
            "Fatigue. Runners who have used up their free minutes test Constitution.",
            "Clusters. Those on a side with the same AP and position share a hand.",
            "Cards. The slowest leads draw a card for each AP, then each cluster of follows. An "
            "extra card costs every member 1 health.",
            "Conversions. Each card gets one test to become the diamond of its rank.",
            "The pairing. Follows with a separate, better card for every lead card move one "
            "closer. The rest move one further.",
            f"Captures. Follows at {LOST_THEM} leave the chase. Follows at {CAUGHT_UP} seize the "
            "leads who drew.",
        ),
    ),
    Topic(
        "The better card",
        notes=(
            "Any diamond beats any other suit. Apart from that the higher rank wins, aces high. "
            "Equal ranks do not win.",
        ),
    ),
    Topic(
        "Fatigue",
        notes=(
            "Each point of Strength above 3 is a free minute. The first test is "
            f"{GRADES[0].title()}, and each one after is a grade harder; past "
            f"{GRADES[-1].title()}, add "
            f"{PAST_MASTER} a minute.",
            "Fail, and either drop out or take the shortfall as damage. Nobody can spend their "
            "last point of health.",
        ),
    ),
    Topic(
        "Positions",
        table=(
            ("At", "Opening card", "The follows are", "On screen"),
            *(
                (str(at), _OPENED_BY.get(at, ""), words, behind(at))
                for at, words in _POSITIONS.items()
            ),
        ),
        notes=(
            "The screens call leads the quarry, follows the pursuers, AP cards a minute, and "
            "converting turning a card into a diamond.",
        ),
    ),
    Topic(
        "Tests",
        table=(
            ("Grade", "Needs", "Converts"),
            *(
                (
                    name.title(),
                    str(TrumpsScenario.model_fields[name].default),
                    " ".join(rank for card, rank in enumerate(RANKS) if grade_of(card) == grade),
                )
                for grade, name in enumerate(GRADES)
            ),
        ),
        notes=(
            "Roll a d20 and add the cluster's best modifier: Constitution for ♣, Gymnast for ♠, "
            f"Understanding for ♥. Follows at {ON_THEIR_HEELS} get no conversions.",
        ),
    ),
    Topic(
        "Endings",
        notes=(
            "The chase is over once a side has nobody running. Captors stay with their captives, "
            "and other follows go on after the faster leads.",
        ),
    ),
)
