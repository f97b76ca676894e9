"""The rules on one page."""

from hotfoot.engine.rulebook import Topic
from hotfoot.rulebooks.obstacles.rules.course import usual_points

_COLUMNS = ((1, False), (2, False), (1, True))
"""A stage, and whether it is in the older edition."""

REFERENCE = (
    Topic(
        "The start",
        notes=(
            "Lay the obstacles out in a row of stages, face down. The hindmost side that rolls "
            "starts on stage 1, and the quarry is one stage ahead of the pursuers.",
            "Turn an obstacle up when someone reaches it. At a fork, a side picks one way.",
        ),
    ),
    Topic(
        "A round",
        steps=(
            "The quarry takes a turn, and then the pursuers do.",
            "A steady side rolls nothing. It clears an obstacle a turn, or spends as many turns "
            "there as the obstacle's delay.",
            "On a side that rolls, everyone acts once. Whoever is ready picks one of the "
            "obstacle's checks and rolls a d20.",
            "With enough points the side moves on at once, and starts again from 0. Those who "
            "have not acted face the next obstacle.",
        ),
    ),
    Topic(
        "Points",
        table=(
            ("What you do", "Points"),
            ("Beat the DC by 10 or more", "+2"),
            ("Meet the DC", "+1"),
            ("Miss it", "0"),
            ("Miss it by 10 or more", "−1"),
            ("Help without a roll", "+1 or +2"),
            ("Pass, or cannot act", "−1"),
        ),
        notes=(
            "A natural 20 is one step better, and a natural 1 one step worse. A side never has "
            "fewer than 0 points. On screen, DC 15 is “needs 15 or more”.",
        ),
    ),
    Topic(
        "Points to clear",
        table=(
            ("Members", "Odd stage", "Even stage", "Older edition"),
            *(
                (str(size), *(str(usual_points(size, *at)) for at in _COLUMNS))
                for size in range(2, 7)
            ),
        ),
    ),
    Topic(
        "Other ways past",
        notes=(
            "Any other skill may be tried, at a DC that the Master sets. A hero point rerolls a "
            "check, and the new roll stands.",
            "With mercy, a side that has been stuck for the agreed number of turns gets past.",
        ),
    ),
    Topic(
        "Endings",
        notes=(
            "Caught: the pursuers reach the quarry's stage, on any branch, or the last round ends.",
            "Escaped: the quarry clears the last stage. If only the quarry rolls, ending a round "
            "3 stages ahead is enough.",
            "In a race both sides roll, nobody is caught, and the first to the end wins.",
        ),
    ),
)
