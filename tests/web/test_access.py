"""Every route, from every kind of seat and from none."""

import pytest
from fastapi.routing import APIRoute, iter_route_contexts
from starlette.websockets import WebSocketDisconnect

import hotfoot
from hotfoot.scenarios import example
from hotfoot.web.http import visitors
from hotfoot.web.http.reach import Reach
from tests.web.party import picture
from tests.web.seat import Seat, start

MASTER = {"master"}
OWNER = MASTER | {"player"}
PLAYERS = OWNER | {"other player"}
SEATED = PLAYERS | {"screen"}
INVITED = {"invite"}
EVERYONE = SEATED | INVITED | {"revoked", "nobody"}

DECK = {"deck": {"name": "Mine", "cards": []}}
SET_UP = {"scenario": {"rules": "none such"}}
KEPT = {"character": {"sheet": {"name": "Mira"}}}
IN_A_LIST = {"rules": "hazards", "among": "quarry"}
HERO = {"characters": ["Marshal"]}

ROUTES = {
    # Who gets past the door, and a body that gets the request that far.
    "GET /": (MASTER, None),
    "POST /api/master-key": (MASTER, None),
    "GET /api/table/{key}": (SEATED, None),
    "POST /api/table/{key}/answer": (OWNER, {"number": "now", "key": "auto"}),
    "POST /api/table/{key}/rewind": (MASTER, {"number": "now", "move": "undo"}),
    "POST /api/table/{key}/switch": (OWNER, {"control": "typed", "who": "Marshal", "on": True}),
    "POST /api/table/{key}/secrets": (MASTER, {"share_odds": True}),
    "POST /api/table/{key}/claim": (set(), HERO),  # Each of these players has a character.
    "POST /api/table/{key}/stage": (MASTER, {"skip": True}),
    "POST /api/table/{key}/ruling": (MASTER, {"runner": "Marshal"}),
    "POST /chases/{id}/stage": (MASTER, None),
    "POST /api/table/{key}/nudge": (MASTER, HERO),
    "POST /api/reach/network": (MASTER, {}),
    "POST /api/reach/tunnel": (MASTER, {}),
    "GET /api/table/{key}/odds": (MASTER, None),
    "POST /api/table/{key}/advice": (MASTER, None),
    "GET /table/{key}": (SEATED, None),
    "GET /table/{key}/picture": (SEATED, None),
    "GET /table/{key}/stream": (SEATED, None),
    "GET /table/{key}/recap": (SEATED, None),
    "GET /table/{key}/recap.html": (SEATED, None),
    "GET /table/{key}/recap.md": (SEATED, None),
    "GET /table/{key}/swings": (SEATED, None),
    "GET /join/{token}": (INVITED, None),
    "POST /api/join/{token}": (INVITED, HERO),
    "GET /api/chases": (MASTER, None),
    "POST /api/chases": (MASTER, {"example": "alley"}),
    "POST /api/chases/import": (MASTER, None),
    "GET /api/chases/{id}/export": (MASTER, None),
    "POST /api/chases/{id}/rematch": (MASTER, None),
    "DELETE /api/chases/{id}": (MASTER, None),
    "GET /chases/{id}/seats": (MASTER, None),
    "GET /api/chases/{id}/seats": (MASTER, None),
    "POST /api/chases/{id}/seats": (MASTER, {"kind": "screen"}),
    "DELETE /api/chases/{id}/seats/{token}": (MASTER, None),
    "GET /api/backup": (MASTER, None),
    "POST /api/restore": (MASTER, None),
    "GET /setup/{rules}": (MASTER, None),
    "POST /api/scenarios/check": (MASTER, SET_UP),
    "POST /api/scenarios/download": (MASTER, SET_UP),
    "POST /api/scenarios/upload": (MASTER, None),
    "POST /api/scenarios/odds": (MASTER, SET_UP),
    "POST /api/scenarios/balance": (MASTER, SET_UP | {"caught": 0.5}),
    "GET /api/characters/{rules}": (MASTER, None),
    "POST /api/characters/{rules}": (MASTER, {"among": "quarry", "character": {"name": "A"}}),
    "DELETE /api/characters/{rules}": (MASTER, None),
    "GET /party": (MASTER, None),
    "GET /api/roster": (MASTER, None),
    "POST /api/roster": (MASTER, KEPT),
    "POST /api/roster/read": (MASTER, None),
    "POST /api/roster/draft": (MASTER, KEPT),
    "POST /api/roster/cast": (MASTER, IN_A_LIST | {"picks": [{"foe": "guard"}]}),
    "PUT /api/roster/{id}": (MASTER, KEPT),
    "DELETE /api/roster/{id}": (MASTER, None),
    "POST /api/roster/{id}/override": (MASTER, IN_A_LIST | {"character": {"name": "Mira"}}),
    "POST /api/parties/rename": (MASTER, {"name": "Us", "to": "We"}),
    "POST /api/pictures": (MASTER, None),
    "GET /api/foes": (MASTER, None),
    "GET /quick": (MASTER, None),
    "POST /api/quick": (MASTER, {"rules": "hazards", "heroes": [], "opposition": []}),
    "GET /api/prepared": (MASTER, None),
    "POST /api/prepared": (MASTER, SET_UP),
    "PUT /api/prepared/{id}": (MASTER, SET_UP),
    "DELETE /api/prepared/{id}": (MASTER, None),
    "POST /api/prepared/{id}/copy": (MASTER, None),
    "POST /api/prepared/{id}/start": (MASTER, {}),
    "GET /api/prepared/{id}/export": (MASTER, None),
    "GET /api/prepared/{id}/picture": (MASTER, None),
    "GET /api/prepared/{id}/crib": (MASTER, None),
    "GET /decks": (MASTER, None),
    "GET /decks/open": (MASTER, None),
    "GET /decks/print": (MASTER, None),
    "GET /decks/pack-table": (MASTER, None),
    "GET /decks/export": (MASTER, None),
    "GET /art/backdrop": (EVERYONE, None),
    "GET /art/picture": (EVERYONE, None),
    "GET /art/emblem": (EVERYONE, None),
    "GET /art/looks": (EVERYONE, None),
    "GET /art/strip": (EVERYONE, None),
    "GET /art/tile": (EVERYONE, None),
    "GET /art/sky": (EVERYONE, None),
    "GET /art/prop": (EVERYONE, None),
    "GET /reference": (MASTER, None),
    "GET /api/decks": (MASTER, None),
    "POST /api/decks": (MASTER, DECK),
    "PUT /api/decks": (MASTER, DECK),
    "DELETE /api/decks": (MASTER, None),
    "POST /api/decks/upload": (MASTER, None),
    "POST /api/decks/read": (MASTER, None),
    "POST /api/decks/plays": (MASTER, DECK),
    "POST /api/decks/duplicate": (MASTER, None),
    "POST /api/decks/preview": (MASTER, DECK),
    "POST /api/decks/odds": (MASTER, DECK),
}


def test_every_route_is_classified(master):
    routes = iter_route_contexts(master.app.routes)
    ours = [route for route in routes if isinstance(route.original_route, APIRoute)]
    assert {f"{method} {one.path}" for one in ours for method in one.methods} == set(ROUTES)


MODES = {
    "on the network": Reach(on_network=True),
    "behind a proxy": Reach(proxy_url="https://chase.example:8470"),
    "through a tunnel": Reach(tunnelling=True, tunnel_url="https://chase.example:8470"),
    "on this computer": Reach(),
}


@pytest.mark.parametrize("reach", MODES.values(), ids=MODES)
def test_every_route_lets_in_those_it_should_and_nobody_else(
    host, reach, master, stranger, no_workers, short_streams, monkeypatch
):
    monkeypatch.setattr(visitors, "MAX_WRONG_KEYS", 10_000)
    if reach.tunnel_url:
        stranger.headers["host"] = "chase.example:8470"
    wrong, table = [], None
    for route in sorted(ROUTES, key=lambda route: "master-key" in route):
        allowed, body = ROUTES[route]
        method, pattern = route.split()
        if table is None:
            table, keys = seat_everyone(master, stranger)
            deck = master.post("/api/decks/duplicate?name=foot").json()["name"]
            ids = keep_something(master, table)
            title, untouched = table.view["title"], host.database._connection.total_changes
        # Those refused go first, so that it shows if they changed anything.
        for who in sorted(EVERYONE, key=lambda who: (who in allowed, who == "master", who)):
            before = host.database._connection.total_changes
            revoking = route.startswith("DELETE") and who == "master"
            token = keys["player" if revoking else who]
            id = ids.get(pattern.split("/")[2] if "{id}" in pattern else "", table.key)
            path = pattern.format(key=keys[who], id=id, token=token, rules="hazards")
            if body and "number" in body:
                at = Seat(master, keys[who]) if who == "other player" else table
                body = body | {"number": at.view["number"]}
            # A seat's token is offered in every place where the Master's key would work.
            headers = {
                "authorization": f"Bearer {keys[who]}",
                "cookie": f"hotfoot-master-8470={keys[who]}",
            }
            client, headers = (master, {}) if who == "master" else (stranger, headers)
            if not reach.needs_key and who != "master":  # Others can only come through a proxy.
                headers["x-forwarded-for"] = "192.0.2.7"
                allowed = allowed - {who}
            query = {"key": keys[who], "name": deck}
            reply = client.request(method, path, json=body, params=query, headers=headers)
            let_in = reply.status_code not in (403, 404)
            changed = host.database._connection.total_changes != before
            if let_in != (who in allowed) or (changed and not let_in):
                wrong.append((route, who, reply.status_code))
            if who == "other player":
                assert title not in reply.text
        if host.database._connection.total_changes != untouched:
            table = None
    assert wrong == []


@pytest.mark.parametrize("reach", MODES.values(), ids=MODES)
def test_a_socket_opens_for_those_who_are_seated_and_from_no_other_site(
    reach, master, stranger, no_workers
):
    def opens(client, key, **headers):
        try:
            with client.websocket_connect(
                f"ws://127.0.0.1:8470/table/{key}/socket", headers=headers
            ) as socket:
                return socket.receive_json()[0] == "table"
        except WebSocketDisconnect:
            return False

    _, keys = seat_everyone(master, stranger)
    by_proxy = {"x-forwarded-for": "192.0.2.7"}
    let_in = {
        who for who, key in keys.items() if who != "master" and opens(stranger, key, **by_proxy)
    }
    assert let_in == (SEATED - {"master"} if reach.needs_key else set())
    assert opens(master, keys["master"])
    assert not opens(master, keys["master"], origin="https://elsewhere.example")


def keep_something(master, table):
    """Their ids, by the part of the path that comes before one."""
    for one in master.get("/api/roster").json():
        master.delete(f"/api/roster/{one['id']}")
    prepared = master.post("/api/prepared", json={"scenario": table.chase.scenario.to_keys()})
    return {
        "roster": master.post("/api/roster", json=KEPT).json()["id"],
        "prepared": prepared.json()["id"],
    }


def seat_everyone(master, stranger):
    prep = {"prep": {"picture": picture()}}
    table, other = (
        start(master, scenario=hotfoot.load_scenario(example(name)).to_keys() | prep)
        for name in ("alley", "ferry")
    )
    if table.view["prompt"]["who"] != ["Marshal"]:
        table.answer(3)
    asked = other.view["prompt"]["who"]
    bystander = next(one for one in other.view["board"]["panels"] if one["name"] not in asked)
    revoked = table.invite(stranger, "player", "Marshal")
    master.delete(f"/api/chases/{table.key}/seats/{revoked.key}")
    seats = {
        "master": table,
        "player": table.invite(stranger, "player", "Marshal"),
        "screen": table.invite(stranger, "screen"),
        "invite": table.invite(stranger, "invite"),
        "other player": other.invite(stranger, "player", bystander["name"]),
        "revoked": revoked,
        "nobody": table,  # Who knows the chase's id, and has no key.
    }
    return table, {who: seat.key for who, seat in seats.items()}
