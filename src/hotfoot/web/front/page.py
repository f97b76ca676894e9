"""The front page, and the Master's key to it."""

from dataclasses import dataclass
from functools import cache
from urllib.parse import quote, urlencode

from fastapi import APIRouter, Request
from fastapi.responses import RedirectResponse, Response

from hotfoot import rulebooks, scenarios
from hotfoot.engine.rulebook import AnyRulebook
from hotfoot.engine.scenario import Scenario
from hotfoot.engine.titles import cast_of
from hotfoot.hosting.storage.prepared import Prepared
from hotfoot.web.http.access import (
    MASTER_ONLY,
    PLAYS_COOKIE,
    TheHost,
    master_only,
    reach_of,
    remember,
    remembered_game,
    sign_in,
)
from hotfoot.web.http.rendering import page

router = APIRouter(tags=["seats"])

_PAGE = 10
_ANY_GAME = "any-game"


@dataclass(frozen=True)
class MasterLink:
    url: str


@dataclass(frozen=True)
class Waiting:
    """A prepared chase, as the page lists it."""

    id: str
    title: str
    rules: str
    cast: list[str]
    stakes: str
    picture: str


def _waiting(id: str, one: Prepared) -> Waiting:
    prep, place = (one.keys.get(key) or {} for key in ("prep", "place"))
    backdrop = urlencode({"name": place.get("backdrop") or place.get("name") or one.title})
    picture = f"/api/prepared/{id}/picture" if prep.get("picture") else f"/art/backdrop?{backdrop}"
    rules, stakes = one.keys.get("rules", ""), prep.get("stakes", "")
    return Waiting(id, one.title, rules, cast_of(one.keys), stakes, picture)


@cache
def _examples() -> dict[str, Scenario]:
    return {path.stem: scenarios.load_scenario(path) for path in scenarios.examples()}


def _answers(books: list[AnyRulebook]) -> dict[str, str]:
    """To "What do you play?", each by the key that the browser remembers."""
    return {book.name: book.games for book in books if book.games} | {_ANY_GAME: "Something else"}


def _groups(books: list[AnyRulebook], plays: str) -> list[tuple[str, list[AnyRulebook]]]:
    """The rulebooks under their headings, with those for the Master's own game first."""
    own = "For your game", [book for book in books if book.games and book.name == plays]
    minigames = "Minigames that suit any game", [book for book in books if not book.games]
    rest = [book for book in books if book.games and book.name != plays]
    if plays:
        groups = [own, minigames, ("For other games", rest)]
    else:
        groups = [("Your own game's chase rules", rest), minigames]
    return [group for group in groups if group[1]]


@router.get("/", include_in_schema=False)
async def front_page(
    host: TheHost, request: Request, key: str = "", find: str = "", skip: int = 0, plays: str = ""
) -> Response:
    if key and host.is_master_key(key):
        # Out of the address bar, where the players could read it.
        response = RedirectResponse("/", 303)
        sign_in(host, request, response)
        return response
    await master_only(host, request)
    books = [rulebooks.rulebook(name) for name in rulebooks.names()]
    answers = _answers(books)
    if plays in answers:
        response = RedirectResponse("/", 303)
        remember(request, response, PLAYS_COOKIE, quote(plays))
        return response
    remembered = remembered_game(request)
    plays = remembered if remembered in answers else ""
    chases = host.saved_chases.listings()
    found = host.saved_chases.listings(find)
    # Deleting the last chase of the last page leaves the page before it.
    skip = max(0, min(skip, len(found) - 1)) // _PAGE * _PAGE
    return page(
        "front.html",
        rulebooks=books,
        answers=answers,
        plays=plays,
        groups=_groups(books, plays),
        examples=_examples(),
        chases=found[skip : skip + _PAGE],
        latest=next((one for one in chases[:1] if not one.outcome), None),
        searchable=len(chases) > 1 or bool(find),
        prepared=[_waiting(id, one) for id, one in host.prepared.all().items()],
        has_party=bool(host.roster.parties()),
        find=find,
        newer=skip - _PAGE if skip else None,
        older=skip + _PAGE if skip + _PAGE < len(found) else None,
        can_renew=reach_of(request).needs_key and not host.has_fixed_key,
    )


@router.post("/api/master-key", dependencies=MASTER_ONLY)
async def renew_master_key(host: TheHost, request: Request, response: Response) -> MasterLink:
    """Revoke the Master's link, and give the new one. The browser that asks stays in."""
    host.renew_master_key()
    sign_in(host, request, response)
    return MasterLink(f"{reach_of(request).link(request, '/')}?key={host.master_key}")
