"""The rules on one page, with a scenario's default figures."""

from hotfoot.engine.rulebook import Topic
from hotfoot.rulebooks.stunts.rules.grades import GRADES, rush_moves, shift_spaces
from hotfoot.rulebooks.stunts.scenario import Member, Pursuit, StuntsScenario
from hotfoot.rulebooks.stunts.setting_up import begin

_USUAL = {
    key: field.default
    for section in (StuntsScenario, Member, Pursuit)
    for key, field in section.model_fields.items()
}
_ANY_RACE = {"rules": "stunts", "racers": [{"name": "Hare"}, {"name": "Tortoise"}]}
_SETTINGS = begin(StuntsScenario.model_validate(_ANY_RACE)).settings
_SPENDS = range(_USUAL["stunt_actions"], _USUAL["actions"] + 1)
_MARGIN = _USUAL["grade_margin"]
_HEADER = ("Grade", *(f"{actions} actions" for actions in _SPENDS))

REFERENCE = (
    Topic(
        "A turn",
        table=(
            ("Ability", "What it does"),
            ("Move", f"One action for your move in spaces, usually {_USUAL['move']}."),
            ("Rush", "A stunt. Say what could go wrong, and run for it."),
            ("Obstruct", "A stunt. Drive any targets away from the goal."),
            ("Shortcut", "A stunt. Bring any targets nearer to it."),
        ),
        notes=(
            f"You have {_USUAL['actions']} actions, and a stunt takes at least {_SPENDS[0]}. "
            "Supporters cannot Move or Rush.",
            "Then pick who goes next. The last to act picks who opens the new round.",
        ),
    ),
    Topic(
        "Testing a stunt",
        table=(
            ("Grade", "Total against the difficulty"),
            ("Fail", "under it"),
            ("Partial", f"0 to {_MARGIN - 1} over"),
            ("Full", f"{_MARGIN} to {2 * _MARGIN - 1} over"),
            ("Critical", f"{2 * _MARGIN} or more over"),
        ),
        notes=(
            f"Usually {_USUAL['dice']} against {_USUAL['difficulty']}. If you have attributes, "
            "pick one and roll its dice.",
            "The screens call a test a roll, and its difficulty what it needs.",
        ),
    ),
    Topic(
        "Teams",
        notes=(
            "A team has one position and one turn, and goes at its slowest pace. One member "
            "tests, and each of the others lends a die.",
        ),
    ),
    Topic(
        "Rush: Moves made",
        table=(
            _HEADER,
            *(
                (name.title(), *(str(rush_moves(grade, actions)) for actions in _SPENDS))
                for grade, name in enumerate(GRADES)
            ),
        ),
        notes=("A fail ends in the whole risk. A partial takes half, before its last Move.",),
    ),
    Topic(
        "Obstruct or Shortcut: spaces",
        table=(
            _HEADER,
            *(
                (name.title(), *(str(shift_spaces(_SETTINGS, grade, n)) for n in _SPENDS))
                for grade, name in enumerate(GRADES)
            ),
        ),
    ),
    Topic(
        "Endings",
        table=(
            ("Pursuit", "The first to hold as a round ends"),
            ("Shaken", f"no pursuer is nearer than {_USUAL['shake']}"),
            ("Captured", f"enough pursuers stand at 0, usually {_USUAL['capture']}"),
            ("Time", f"round {_USUAL['time_limit']} has been played"),
        ),
        notes=(
            "In a pursuit the quarry is the goal: when it gains ground, every pursuer drops back.",
            "The screens say within reach for 0, and getting away for Shaken.",
            "A race goes to the first to reach 0.",
        ),
    ),
)
