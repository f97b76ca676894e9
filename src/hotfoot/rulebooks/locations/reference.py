"""The rules on one page."""

from hotfoot.engine.rulebook import Topic

REFERENCE = (
    Topic(
        "The start",
        steps=(
            "Speed rolls. Each runner rolls CON, and each driver Drive. Extreme adds 1 to their"
            " move, and a failure takes 1 off.",
            "Quarry who outpace every pursuer are away. Then pursuers slower than all the rest of"
            " the quarry are left behind. Skip this if everyone runs.",
            "Put the slowest quarry at 0 and the fastest pursuer the lead behind, usually 2. Space"
            " the others by their differences in move.",
            "Everyone gets 1 action a round, plus 1 for each point of move above the slowest.",
        ),
        notes=("On screen, move is “speed”, and a vehicle's build is “bodywork”.",),
    ),
    Topic(
        "One action, in order of DEX",
        table=(
            ("Action", "What happens"),
            ("Clear ground", "Move on, with no roll."),
            (
                "Hazard",
                "Roll a check, and move on. A failure takes its damage and loses 1d3 actions.",
            ),
            ("Take care", "Gain a bonus die for the hazard ahead, up to two."),
            ("Barrier", "Roll a check to move on. A failure stays, and takes its damage."),
            ("Break", "Do 1d3, or a weapon's damage. At 0 it is clear for everyone."),
            ("Grab", "Once a turn, roll Brawl against Dodge. A better level catches them."),
            ("Trip", "In place of a grab. A better level costs them 1d3 actions."),
            ("Anything else", "Resolve it as the game says, and enter the result."),
        ),
        notes=("Lost actions come out of this turn, then later ones. Spare actions are not kept.",),
    ),
    Topic(
        "Rolls",
        table=(
            ("Level", "d100"),
            ("Critical", "01"),
            ("Extreme", "up to a fifth of the value"),
            ("Hard", "up to half"),
            ("Regular", "up to the value"),
            ("Fumble", "100, or from 96 if under 50 was needed"),
        ),
        notes=(
            "For each bonus or penalty die, roll another tens die and keep the best or the worst."
            " They cancel, and two is the most.",
            "Nothing is pushed. A hero may spend Luck, point for point, but not on a fumble.",
        ),
    ),
    Topic(
        "Vehicles",
        notes=(
            "Drivers roll Drive to grab and to dodge. Passengers have one action, for something"
            " else, and share the driver's fate.",
            "Flat out, one action covers 2 or 3 locations with a penalty die on each hazard, or 4"
            " or 5 with two. A failure or a barrier stops it.",
            "Ramming does 1d10 for each point of build. A barrier that holds wrecks the vehicle;"
            " one that breaks does half its hit points in damage.",
            "Each full 10 damage in a blow costs 1 build. "
            "Half build is a penalty die, and 0 a wreck.",
        ),
    ),
    Topic(
        "Endings",
        notes=(
            "A quarry who enters the last location is safe. One at 0 hit points, or wrecked, is"
            " caught. A captor stays with the catch. It is over once a side has nobody running.",
        ),
    ),
)
