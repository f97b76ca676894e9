"""The card effects that bring people into the chase, or let the quarry slip out of it."""

from typing import Final, Literal

from hotfoot.engine.parts import PURSUERS, QUARRY
from hotfoot.engine.prompts import Option, Prompt
from hotfoot.engine.table import ESCAPED, Question, Table
from hotfoot.rulebooks.hazards.plain_words import best_of, needs, what_it_takes
from hotfoot.rulebooks.hazards.real_cards import check_entry
from hotfoot.rulebooks.hazards.rules.cards import ActionCard, Card, Skill
from hotfoot.rulebooks.hazards.rules.checks import chance_of, turn_card
from hotfoot.rulebooks.hazards.rules.consequences import attack
from hotfoot.rulebooks.hazards.rules.gunfight import chance_to_hit, snipe
from hotfoot.rulebooks.hazards.rules.runners import Runner, Team
from hotfoot.rulebooks.hazards.rules.state import Scene
from hotfoot.rulebooks.hazards.rules.teams import join, leaders, set_status, unscreened_flankers


def win_over(scene: Scene, table: Table, team: Team, card: Card, bumps: int) -> None:
    """A `wild` card passed with a bump or more."""
    kind = "animal" if "animal" in card.skill_key else "newcomer"
    called = card.newcomer or card.name
    if bumps == 1:
        join(scene, table, team, kind, called)
        return
    attack(scene, table, scene.other(team), card)
    if not scene.over:
        join(
            scene,
            table,
            team,
            kind,
            card.newcomer or card.name,
            "flanker" if team.is_quarry else "screen",
        )


def rally_flankers(scene: Scene, table: Table) -> None:
    snipers: list[Runner] = []
    for flanker in unscreened_flankers(scene):
        choice = table.choose(REJOIN, flanker)
        if flanker.status != "flanker":  # The Master stepped in while they were asked.
            continue
        if choice == "rejoin":
            set_status(scene, table, flanker, "running", "rejoined")
        elif choice == "snipe":
            snipers.append(flanker)
    if snipers:
        snipe(scene, table, snipers)


def rally_screens(scene: Scene, table: Table) -> None:
    for screen in leaders(scene, PURSUERS, "screen"):
        if table.choose(REJOIN, screen) == "rejoin" and screen.status == "screen":
            set_status(scene, table, screen, "running", "rejoined")


def _ask_to_rejoin(scene: Scene, runner: Runner) -> Prompt:
    staying = "safe, but no help" if runner.side is QUARRY else "keeps a flanker away"
    options = [
        Option("rejoin", "Rejoin the chase", None, "+1 on the roll for tries"),
        Option("stay", "Stay out", None, staying),
    ]
    if runner.side is QUARRY and runner.sheet.weapon and not runner.has_shot:
        detail = f"{chance_to_hit(scene, runner, True)}, may draw fire"
        options.append(Option("snipe", "Take a steady shot", None, detail))
    return Prompt(
        f"{runner.name} has a chance to come back in.",
        options=options,
        rule="Those who rejoin can be shot at again. A flanker who shoots stays out, but can be "
        "shot at in reply.",
    )


REJOIN: Final[Question[Runner, Literal["rejoin", "stay", "snipe"]]] = Question(
    "rejoin", _ask_to_rejoin
)


def stealth(scene: Scene) -> Skill:
    return scene.quarry.primary.sheet.skills.get("stealth", scene.quarry.primary.skill)


def search(scene: Scene) -> Skill:
    return scene.pursuers.primary.sheet.skills.get("search", scene.pursuers.primary.skill)


def opposed_result(card: ActionCard, skill: Skill) -> int:
    return 0 if card.critical else card.best[skill.slot]


def offer_vanishing(scene: Scene, table: Table) -> None:
    quarry = scene.quarry
    if quarry.hand == 0 or not table.choose(VANISH, quarry):
        return
    quarry.hand -= 1
    if _stays_hidden(scene, table):
        scene.end(ESCAPED, "shaken")
    else:
        quarry.halted = True


def _stays_hidden(scene: Scene, table: Table) -> bool:
    """A result that either side only states settles the contest."""
    hiding: int | None = None
    seeking: int | None = None
    card = turn_card(scene, table, STEALTH_CARD, scene.quarry)
    if card.stated is not None:
        hidden = card.stated >= 0
    else:
        hiding = scene.hiding = opposed_result(card, stealth(scene))
        card = turn_card(scene, table, SEARCH_CARD, scene.pursuers)
        if card.stated is not None:
            hidden = card.stated < 0
        else:
            seeking = opposed_result(card, search(scene))
            hidden = scene.hiding > seeking
    if table.listening:
        kind = "vanished" if hidden else "spotted"
        table.tell(kind, who=[scene.quarry, scene.pursuers], hiding=hiding, seeking=seeking)
    return hidden


_HIDING_STAKES: Final = "Succeed, and escape. Fail, and stop for this round."


def _to_hide(scene: Scene) -> str:
    return f"Needs to beat the pursuers' search, on {best_of(stealth(scene))}"


def _ask_to_vanish(scene: Scene, team: Team) -> Prompt:
    vanish = Option("vanish", "Try to vanish", True, "uses 1 try: escape, or be stopped")
    run = Option("run", "Keep running", False, "still out of sight, and no risk")
    return Prompt(
        f"Does {team.primary.name} try to vanish in the crowd?",
        options=[run, vanish] if team.hand else [run],
        why=_to_hide(scene),
        stakes=_HIDING_STAKES,
        rule="Stealth against the pursuers' Search. Whoever lacks that skill uses the chase skill. "
        "A tie goes to the pursuers.",
    )


def _ask_to_hide(scene: Scene, team: Team) -> Prompt:
    return Prompt(
        f"{team.primary.name} rolls to hide.",
        entry=check_entry(scene, stealth(scene), "more than the search", 0, 0),
        why=_to_hide(scene),
        stakes=_HIDING_STAKES,
        rule="If you say only how it went, that settles it, and the pursuers do not roll.",
    )


def _ask_to_search(scene: Scene, team: Team) -> Prompt:
    skill, tn, hider = search(scene), scene.hiding, scene.quarry.primary.name
    return Prompt(
        f"{team.primary.name} rolls to find {hider} in the crowd.",
        entry=check_entry(scene, skill, needs(tn), 0, 0),
        why=what_it_takes(tn, "the search", skill),
        chance=chance_of(scene, skill, 0, tn, 1) if tn else 1,
        stakes="Fail, and the quarry escapes.",
        reveals=[hider],
    )


VANISH: Final[Question[Team, bool]] = Question("vanish", _ask_to_vanish)
STEALTH_CARD: Final[Question[Team, int]] = Question("stealth-card", _ask_to_hide)
SEARCH_CARD: Final[Question[Team, int]] = Question("search-card", _ask_to_search)
