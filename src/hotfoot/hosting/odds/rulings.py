"""What the Master sees before ruling on an idea."""

from dataclasses import dataclass

from hotfoot.engine.fields import One
from hotfoot.engine.ideas import NOTHING, RULE
from hotfoot.hosting.host import Host
from hotfoot.hosting.permissions import require
from hotfoot.hosting.refusals import Conflict
from hotfoot.hosting.seats import Seat
from hotfoot.odds.batches import Job, position
from hotfoot.odds.effects import after_each
from hotfoot.odds.forecast import share_won


@dataclass(frozen=True)
class RulingOdds:
    side: str
    wins: float
    """That side's chance as things stand."""
    runs: int
    """Behind each of these chances."""
    effects: dict[str, float]
    """Its chance after each effect, by label."""
    checks: dict[str, dict[str, float]]
    """The chance of passing, by the check's label and the difficulty."""


async def ruling_odds(host: Host, seat: Seat, runner: str) -> RulingOdds:
    require(seat.is_master, "Only the Master rules on ideas.")
    async with host.chases.holding(seat.chase) as hosted:
        chase = hosted.chase
        ruling = chase.prompt.find(RULE) if chase.prompt else None
        if ruling is None or not isinstance(who := ruling.fields[0], One):
            raise Conflict("An idea cannot be ruled on just now.")
        id = [role.name for role in chase.cast].index(who.read(runner))
        rulebook, state, side = chase.rulebook, chase.state, chase.cast[id].side
        ideas, job = rulebook.ideas, Job(position(chase), chase.history.controls.tactics)
        checks, effects = ideas.chances(state, id), ideas.effects(state)
    counts = await host.odds_workers.work(after_each, job, id, [one.key for one in effects])
    wins = {key: share_won(rulebook, state, side, one) for key, one in counts.items()}
    by_label = {effect.label: wins[effect.key] for effect in [*effects, NOTHING]}
    return RulingOdds(side, wins[NOTHING.key], counts[NOTHING.key].total(), by_label, checks)
