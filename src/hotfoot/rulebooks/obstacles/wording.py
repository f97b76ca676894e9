"""The sentences that tell an `obstacles` chase, and the phrases that its prompts share."""

from hotfoot.engine.edits import BY_THE_MASTER
from hotfoot.engine.fate_telling import fate_wording
from hotfoot.engine.fates import GAVE_UP
from hotfoot.engine.skills import skill_title
from hotfoot.engine.story import Phrase, Template, against, count, percent, team_of
from hotfoot.rulebooks.obstacles.rules.course import Obstacle
from hotfoot.rulebooks.obstacles.rules.degrees import chances_of
from hotfoot.rulebooks.obstacles.rules.endings import FINISHED, OVERTAKEN, SHAKEN, TIME
from hotfoot.rulebooks.obstacles.rules.state import Approach, Party, Scene


def name_of(scene: Scene, party: Party) -> str:
    """As events name it. A side with nobody left goes by those who set out."""
    members = party.members(scene) or [one for one in scene.runners if one.side is party.side]
    return party.team or (members[0].name if len(members) == 1 else team_of(members[0].name))


def progress(scene: Scene, party: Party) -> str:
    needed = count(scene.needed(party), "point")
    return f"{scene.obstacle(party).name}: {party.points} of {needed} to get past"


def signed(modifier: int) -> str:
    return f"{modifier:+}".replace("-", "−")


def odds_of(approach: Approach) -> str:
    """As in "d20 + 4 needs 15 or more · 50% to score, 5% to lose a point"."""
    worst, _, *passing = chances_of(approach)
    bonus = f" {'+' if approach.modifier > 0 else '−'} {abs(approach.modifier)}"
    needs = f"d20{bonus if approach.modifier else ''} needs {approach.dc} or more"
    risk = f", {percent(worst)} to lose a point" if worst else ""
    return f"{needs} · {percent(sum(passing))} to score{risk}"


def checks_of(obstacle: Obstacle) -> str:
    """As in "Needs 15 on Athletics or 13 on Stealth"."""
    ways = (f"{dc} on {skill_title(skill)}" for skill, dc in obstacle.asks.dcs.items())
    return f"Needs {' or '.join(ways)}"


def what_it_takes(scene: Scene, party: Party, obstacle: Obstacle) -> str:
    if not party.rolls:
        return f"Takes {count(obstacle.asks.delay, 'turn')}"
    points = scene.settings.points_for(obstacle, party.size(scene))
    return f"{checks_of(obstacle)} · {count(points, 'point')} to get past"


def _roll(degree: str) -> Template:
    return lambda facts: f"{against(facts)}<<, with a {{natural}} on the die>>: a {degree}"


_REASONS = {
    OVERTAKEN: "The pursuers catch up.",
    FINISHED: "The last obstacle is behind them.",
    SHAKEN: "The pursuers are left too far behind.",
    TIME: "Time runs out.",
}
_RACE_REASONS = {GAVE_UP: "The race is given up. ", BY_THE_MASTER: "The Master ends the race. "}

GLOSSARY = {
    "needs 15 or more": "DC 15",
    "points": "Chase Points",
    "a 20 on the die": "a natural 20",
    "one step better": "one degree of success higher",
    "Try another way": "a check that the obstacle does not list",
    "Help without a roll": "helping automatically, as with a spell",
}
TERMS = {"skill": skill_title}
WORDING = fate_wording(_REASONS, "<<{hero_points:#hero point} left>>") | {
    "reached": Phrase(
        (
            "{who} comes to {obstacle}.<< {text}>>",
            "Next for {who}: {obstacle}.<< {text}>>",
            "Ahead of {who}: {obstacle}.<< {text}>>",
        ),
        tone="card",
        meets="obstacle",
    ),
    "cleared": Phrase(
        (
            "{who} clears {obstacle}.",
            "{who} gets past {obstacle}.",
            "{who} leaves {obstacle} behind.",
        ),
        tone="good",
    ),
    "spared": Phrase("At last {who} finds a way around {obstacle}.", tone="good"),
    "held-up": Phrase(
        ("{who} is held up<< at {obstacle}>>.", "{who} loses time<< at {obstacle}>>."), tone="bad"
    ),
    "closing": Phrase(
        ("{who} comes on over open ground.", "Nothing slows {who} on the open ground.")
    ),
    "critical-success": Phrase(
        (
            "{who} is brilliant with {skill:skill}!",
            "{who} tries {skill:skill}, and it could not go better!",
            "A flash of {skill:skill}, and {who} makes it look easy!",
        ),
        _roll("critical success"),
        "good",
    ),
    "success": Phrase(
        (
            "{who} makes headway with {skill:skill}.",
            "{who} tries {skill:skill}, and it works.",
            "{who} puts {skill:skill} to good use.",
            "{skill:skill} serves {who} well.",
        ),
        _roll("success"),
        "good",
    ),
    "failure": Phrase(
        (
            "{who} tries {skill:skill}, and gets nowhere.",
            "{skill:skill} is no help to {who} this time.",
            "{who} tries {skill:skill}, and falls short.",
        ),
        _roll("failure"),
        "bad",
    ),
    "critical-failure": Phrase(
        (
            "{who} tries {skill:skill}, and it goes badly wrong!",
            "{who} tries {skill:skill}, and only makes things worse!",
            "{skill:skill} fails {who} at the worst moment!",
        ),
        _roll("critical failure"),
        "bad",
    ),
    "rerolled": Phrase(
        ("{who} spends a hero point.", "{who} will not have that, and spends a hero point."),
        "{left} left",
    ),
    "helped": Phrase(
        ("{who} has just the thing, and needs no roll.", "{who} helps without a roll."),
        "{points:#point}",
        "good",
    ),
    "refused": Phrase("That will not work, so {who} thinks again.", tone="master"),
    "sat-out": Phrase("{who} does nothing to help, and holds the side back.", tone="bad"),
    "gained-points": Phrase("That brings {who} nearer to getting past.", "{points:#point}", "good"),
    "set-back": Phrase("That sets {who} back.", tone="bad"),
    "heartened": Phrase("{who} earns a hero point.", tone="good"),
    "lost-turn": Phrase("That takes up {who}'s turn.", tone="bad"),
    "race-ended": Phrase(
        lambda facts: (
            _RACE_REASONS.get(facts["reason"], "")
            + ("{winners} win{winners:s} the race!" if facts["winners"] else "Nobody wins.")
        ),
        tone="ending",
    ),
}
