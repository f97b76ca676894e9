"""The rules on one page, with a scenario's default figures."""

from hotfoot.engine.rulebook import Topic
from hotfoot.rulebooks.dashes.rules.turns import WIND_DC
from hotfoot.rulebooks.dashes.scenario import DashesScenario

_SIGHT, _ESCAPE = (DashesScenario.model_fields[key].default for key in ("sight", "escape"))

REFERENCE = (
    Topic(
        "A turn, in initiative order",
        steps=(
            "Complication. Roll one, except on the first turn of the chase. Pick one of its "
            "checks. Fail, and its effects apply.",
            "Action. Dash, or do something else by your game's rules. A bonus Dash comes on top.",
            "Move. Cover your speed, and as much again for each Dash, less any feet lost. There "
            "are no opportunity attacks.",
            f"Wind. 3 + Constitution Dashes are free. Each one after needs a DC {WIND_DC} "
            "Constitution roll, or costs a level of exhaustion.",
        ),
        notes=("On screen, DC 12 is “needs 12 or more”, and a complication is “in the way”.",),
    ),
    Topic(
        "When everyone has moved",
        steps=(
            "Safety. A quarry who has reached the destination escapes.",
            "Grabs. Each pursuer may grab or attack one quarry who is level or behind. No pursuer "
            "then stays ahead of the foremost quarry.",
            f"Slipping away. A quarry {_ESCAPE} feet ahead of the lead pursuer escapes. One who is "
            f"{_SIGHT} feet ahead, or unseen and ahead at all, escapes if their Stealth beats "
            "every pursuer's passive Perception.",
        ),
        notes=(
            "Good places to hide give advantage. Poor ones, or a tracker in the lead, give "
            "disadvantage.",
        ),
    ),
    Topic(
        "Effects of a complication",
        table=(
            ("Effect", "This turn"),
            ("Prone", "Lose half your speed in feet."),
            ("Stop", "Do not move or Dash."),
            ("Cover", "A quarry who did not fail is unseen for the round."),
        ),
    ),
    Topic(
        "The 2024 edition",
        table=(
            ("Rule", "How it goes"),
            ("Wind", "A save. At least one Dash is free."),
            ("Grab", "A Strength or Dexterity save against 8 + Strength + proficiency."),
            ("Inspiration", "Roll a die again."),
            ("Exhaustion", "Each level is 2 off d20 rolls and 5 off speed. At 6, speed is 0."),
        ),
    ),
    Topic(
        "The 2014 edition",
        table=(
            ("Rule", "How it goes"),
            ("Wind", "A check."),
            ("Grab", "Athletics must beat Athletics or Acrobatics."),
            ("Inspiration", "Cancel a complication."),
            ("Exhaustion 1", "Disadvantage on checks, and 5 off passive Perception."),
            ("Exhaustion 2", "Half speed."),
            ("Exhaustion 3", "Disadvantage on saves."),
            ("Exhaustion 4", "Half hit points."),
            ("Exhaustion 5", "Speed 0."),
        ),
        notes=("The levels add up. A short rest ends those gained in the chase.",),
    ),
    Topic(
        "Endings",
        notes=(
            "At 0 speed or 0 hit points a pursuer drops out, and a quarry is caught. Captors stay "
            "with their captives. The chase is over once a side has nobody running.",
        ),
    ),
)
