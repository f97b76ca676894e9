"""The odds of a hosted chase, for those who may see them."""

from collections.abc import Sequence
from dataclasses import dataclass

from anyio import to_thread

from hotfoot.hosting.host import Host
from hotfoot.hosting.hosted_chase import HostedChase
from hotfoot.hosting.odds.live import LiveOdds
from hotfoot.hosting.permissions import is_asked, own_options, require, sees_odds
from hotfoot.hosting.refusals import Conflict
from hotfoot.hosting.seats import Seat
from hotfoot.odds.forecast import TOO_BIG, Advice
from hotfoot.odds.report import Chance, Odds
from hotfoot.odds.swings import Swings, swings_of_save


@dataclass(frozen=True)
class OddsView:
    """What there is to show at once."""

    odds: Odds | None
    too_big: bool
    advice: Sequence[Advice]
    can_ask_advice: bool
    has_asked_advice: bool


@dataclass(frozen=True)
class OddsSoFar:
    runs: int
    outcomes: dict[str, Chance]
    advice: list[Advice]


def live_odds(host: Host, hosted: HostedChase, seat: Seat) -> LiveOdds | None:
    """They are worked out only once someone who may see them has looked."""
    if hosted.chase.state.over or not sees_odds(hosted, seat):
        return None
    if hosted.live_odds is None:
        hosted.live_odds = LiveOdds(host.odds_workers, hosted.chase, hosted.earlier_odds)
    return hosted.live_odds


def _own_keys(hosted: HostedChase, seat: Seat) -> list[str]:
    return [option.key for option in own_options(hosted, seat)]


def odds_view(host: Host, hosted: HostedChase, seat: Seat) -> OddsView | None:
    live = live_odds(host, hosted, seat)
    if live is None:
        return None
    forecast, own = live.forecast, _own_keys(hosted, seat)
    has_choice = forecast.has_choice_among(own)
    return OddsView(
        odds=live.shown,
        too_big=forecast.too_big,
        advice=forecast.advice_among(own),
        can_ask_advice=has_choice and not forecast.is_advising_on(own),
        has_asked_advice=has_choice and forecast.is_advising_on(own),
    )


async def odds_so_far(host: Host, seat: Seat, *, advised: bool = False) -> OddsSoFar:
    """Waits for a first figure. Ask again for a sharper one."""
    hosted = await host.chases.open(seat.chase)
    require(sees_odds(hosted, seat), "The Master is keeping the odds secret.")
    live = live_odds(host, hosted, seat)
    if live is None:
        raise Conflict("The chase is decided.")
    own = _own_keys(hosted, seat) if advised else []
    if advised:
        require(is_asked(hosted, seat), "That is not yours to answer.")
        if not live.forecast.has_choice_among(own):
            raise Conflict("There is nothing to choose between.")
        live.advise(own)
    await live.first_figure(own)
    odds = live.forecast.odds
    if live.forecast.too_big:
        raise Conflict(TOO_BIG)
    if odds is None:
        raise Conflict("The chase moved on before the odds were in.")
    return OddsSoFar(odds.runs, odds.outcomes, live.forecast.advice_among(own))


def sees_swings(hosted: HostedChase, seat: Seat) -> bool:
    """Once the chase is over the odds spoil nothing, unless they could betray hidden figures."""
    chase = hosted.chase
    return sees_odds(hosted, seat) or (chase.over and not chase.history.controls.hide_figures)


async def swings(host: Host, seat: Seat) -> Swings | None:
    """How the odds have moved over the chase."""
    if not sees_swings(await host.chases.open(seat.chase), seat):
        return None
    # Of many who ask at once, the first works them out and the rest find them ready.
    async with host.odds_workers.long_job:
        async with host.chases.holding(seat.chase) as hosted:
            if not sees_swings(hosted, seat):  # The ending may have been undone during the wait.
                return None
            number = hosted.chase.history.number
            if hosted.swings and hosted.swings[0] == number:
                return hosted.swings[1]
            save = await to_thread.run_sync(hosted.chase.record.to_bytes)
        hosted.swings = number, await host.odds_workers.work(swings_of_save, save)
        return hosted.swings[1]
