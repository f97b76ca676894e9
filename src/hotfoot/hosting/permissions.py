"""What a seat may do, and what it may know."""

from collections.abc import Collection, Sequence

from hotfoot.engine.fields import One
from hotfoot.engine.prompts import Arguments, Option
from hotfoot.engine.rulebook import Role
from hotfoot.hosting.hosted_chase import HostedChase
from hotfoot.hosting.refusals import Forbidden
from hotfoot.hosting.seats import Seat


def require(allowed: bool, refusal: str) -> None:
    if not allowed:
        raise Forbidden(refusal)


def speaks_for(hosted: HostedChase, seat: Seat, who: Collection[str]) -> bool:
    return seat.is_master or any(name in who for name in hosted.characters(seat))


def is_asked(hosted: HostedChase, seat: Seat) -> bool:
    """Nobody rolls for a character whose dice they may not know."""
    prompt = hosted.chase.prompt
    if prompt is None or not speaks_for(hosted, seat, prompt.who):
        return False
    if prompt.entry is None:
        return any(_is_open_to(hosted, seat, option) for option in prompt.options)
    return hidden_from(hosted, seat).isdisjoint(prompt.subjects)


def _is_open_to(hosted: HostedChase, seat: Seat, option: Option) -> bool:
    return not option.who or speaks_for(hosted, seat, option.who)


def own_options(hosted: HostedChase, seat: Seat) -> list[Option]:
    """Where several are asked at once, an option that names some of them is theirs alone."""
    prompt = hosted.chase.prompt
    if prompt is None or not is_asked(hosted, seat):
        return []
    return [one for one in prompt.options if _is_open_to(hosted, seat, one)]


def may_answer(hosted: HostedChase, seat: Seat, key: str, fields: Arguments) -> bool:
    """An aside is open to those whom it names, asked or not, but only for their own characters."""
    prompt = hosted.chase.prompt
    aside = prompt.find(key) if prompt else None
    if prompt is None or aside is None:
        return is_asked(hosted, seat)
    if aside in prompt.options:
        return aside in own_options(hosted, seat)
    if not speaks_for(hosted, seat, aside.who):
        return False
    arguments = aside.read(fields)
    actors = [field for field in aside.fields if isinstance(field, One) and field.actor]
    return all(speaks_for(hosted, seat, [str(arguments[field.name])]) for field in actors)


def may_claim(hosted: HostedChase, seat: Seat) -> bool:
    """Only a player who has no character left to play may pick another."""
    if seat.key not in hosted.players or hosted.chase.over:
        return False
    cast = hosted.chase.cast
    return not any(cast[id].present for id in hosted.characters(seat).values())


def sees_odds(hosted: HostedChase, seat: Seat) -> bool:
    return seat.is_master or hosted.chase.history.controls.share_odds


def hidden_from(hosted: HostedChase, seat: Seat) -> frozenset[str]:
    """Those whose figures it may not see."""
    if seat.is_master or not hosted.chase.history.controls.hide_figures:
        return frozenset()
    return all_but_heroes(hosted.chase.cast, hosted.characters(seat))


def all_but_heroes(cast: Sequence[Role], own: Collection[str] = ()) -> frozenset[str]:
    """A vehicle is known along with any of its riders."""
    known = {*own, *(role.name for role in cast if role.hero)}
    return frozenset(one.name for one in cast if known.isdisjoint([one.name, *one.riders]))
