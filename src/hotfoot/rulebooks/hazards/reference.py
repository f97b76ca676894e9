"""The rules on one page, with a scenario's default figures."""

from hotfoot.engine.rulebook import Topic
from hotfoot.rulebooks.hazards.plain_words import GLOSSARY
from hotfoot.rulebooks.hazards.rules.cards import MODES, TOP_SPEED
from hotfoot.rulebooks.hazards.rules.dealing import DEAL_TN
from hotfoot.rulebooks.hazards.rules.gunfight import RUNNING_PENALTY
from hotfoot.rulebooks.hazards.scenario import HazardsScenario

_USUAL = {key: field.default for key, field in HazardsScenario.model_fields.items()}

REFERENCE = (
    Topic(
        "A round",
        steps=(
            f"Deal. Each primary checks the chase skill against {DEAL_TN}, with +1 for each "
            "companion. Fail for one card; pass for two, and one more a bump. A hand holds "
            "rank + 1.",
            f"Declare a speed from 1 to {TOP_SPEED}. The side with fewer cards speaks first.",
            "Run a step for each unit of speed. The quarry draws a pursuit card and faces it. The "
            "pursuers face the oldest card on the trail, or draw if there is none. Each then "
            "gains a unit, unless slowed below the step's number.",
            "Close. The new range stands. Clear the trail, but for an unfollowed scene change.",
        ),
        notes=("Take turns, a house rule: each round, the next member of a side is its primary.",),
    ),
    Topic(
        "Facing a card",
        table=(
            ("Side", "Target number"),
            ("Quarry", "card + speed"),
            ("Pursuers", "card + speed + hardening − distance bonus"),
        ),
        notes=(
            "Each card spent from the hand is a separate try. Pursuers pass for nothing at TN 0 "
            "or less, unless the card always takes a check.",
            "The distance bonus is the range. Hardening is the quarry's bumps on that card: one "
            "halves the bonus, and two cancel it.",
        ),
    ),
    Topic(
        "Kinds of card",
        table=(
            ("Kind", "What it does"),
            ("Hazard", "Failing costs speed or pool. It goes on the trail either way."),
            ("Break", "Free to skip or fail. It goes on the trail only if the quarry passes."),
            ("Scene change", "Pursuers who fail to follow stop, and face it again next round."),
        ),
    ),
    Topic(
        "Action cards",
        table=(
            ("To read", "Turn a card and"),
            ("3d8 check", "take the best of the first three d8 values; a critical failure fails"),
            ("2(3) damage", "add the first three values of column 2; on extra, add another card"),
        ),
        notes=(f"Reach the TN to pass. Every {_USUAL['bump']} beyond it is a bump.",),
    ),
    Topic(
        "Modes",
        table=(
            ("Mode", "Skill", "Pool"),
            *(
                (mode.title(), skill.title(), f"{pool.title()}: {' + '.join(traits).title()}")
                for mode, (skill, pool, traits) in MODES.items()
            ),
        ),
    ),
    Topic(
        "Teams and guns",
        notes=(
            "One of the quarry may peel off as a flanker. The pursuers may answer with a screen, "
            "who keeps one flanker out.",
            f"Anyone running may shoot once a round, against {_USUAL['shot_tn']}. A steady shot "
            "spends a card from the hand. A shot on the run turns one from the deck, at "
            f"−{-RUNNING_PENALTY} and the weapon's unaimed penalty.",
        ),
    ),
    Topic(
        "Endings",
        table=(
            ("Result", "When"),
            ("Caught", "a step ends at range 0"),
            ("Escaped", "a step ends at the escape range or the destination"),
            ("Shaken off", "the quarry vanishes, or takes a second scene change unfollowed"),
            ("A side loses", "its pool is empty, it has no primary, or it gives up"),
        ),
    ),
    Topic(
        "What the screens say",
        notes=("; ".join(f"{term}: “{plain}”" for plain, term in GLOSSARY.items()) + ".",),
    ),
)
