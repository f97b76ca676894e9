"""Chases that are put by, and past ones that are found again."""

import html
import json
import re

import pytest

from tests.built_in import BUILT_IN
from tests.web.party import keep_four, picture, scenario_for
from tests.web.seat import Seat, start

NOTES, BEAT, LATER = "The ledger is forged.", "The bridge goes up.", "The baron arrives."
PREP = {
    "stakes": "The <b>ledger</b>",
    "opening": "A bell tolls.",
    "notes": NOTES,
    "beats": [{"round": 1, "text": BEAT}, {"round": 90, "text": LATER}],
}


def prepare(master, rules="dashes", **more):
    scenario = scenario_for(
        master, rules, keep_four(master), prep=PREP | {"picture": picture()}, **more
    )
    reply = master.post("/api/prepared", json={"scenario": scenario, "automatic": ["pursuers"]})
    return reply.raise_for_status().json()


def begin(master, prepared, **body):
    reply = master.post(f"/api/prepared/{prepared['id']}/start", json=body)
    return Seat(master, reply.raise_for_status().json()["id"])


def form_of(master, url):
    page = master.get(url).raise_for_status().text
    return json.loads(html.unescape(re.search("data-setup='(.*?)'", page)[1]))


def everything_seen_from(seat):
    pages = [f"/table/{seat.key}{end}" for end in ("", "/stream", "/recap", "/recap.md")]
    return "".join(seat.client.get(url).raise_for_status().text for url in [seat.url, *pages])


def cue_states(table):
    return [cue["state"] for cue in table.view["desk"]["cues"]]


@pytest.mark.parametrize("rules", BUILT_IN)
def test_notes_and_untold_beats_reach_no_player(master, stranger, short_streams, rules):
    table = begin(master, prepare(master, rules))
    hero = table.chase.scenario.quarry[0].name
    seats = [table.invite(stranger, "player", hero), table.invite(stranger, "screen")]
    invitation = f"/join/{table.invite(stranger, 'invite').key}"

    def check(*secrets):
        for seen in [*map(everything_seen_from, seats), stranger.get(invitation).text]:
            assert not [secret for secret in secrets if secret in seen]

    check(NOTES, BEAT, LATER)
    assert all(one in table.page for one in (NOTES, BEAT, LATER))
    assert all("A bell tolls." in one.page and "&lt;b&gt;ledger" in one.page for one in seats)
    assert stranger.get(f"/table/{seats[1].key}/picture").headers["content-type"] == "image/webp"

    table.answer("narrate", text=BEAT).raise_for_status()
    assert BEAT in seats[0].page and cue_states(table) == ["told", "ahead"]
    table.rewind("undo").raise_for_status()
    check(NOTES, BEAT, LATER)

    for side in table.view["sides"]:
        table.post("switch", control="automatic", who=side, on=True)
    while table.view["prompt"]:
        table.answer("auto").raise_for_status()
    check(NOTES, BEAT, LATER)
    again = table.rematch()
    check(NOTES, BEAT, LATER)
    assert (
        again.view["desk"]["notes"] == again.exported_and_imported().view["desk"]["notes"] == NOTES
    )


@pytest.mark.parametrize("rules", BUILT_IN)
def test_it_is_exported_as_one_file_that_gives_the_same_chase(master, rules):
    prepared = prepare(master, rules)
    file = master.get(f"/api/prepared/{prepared['id']}/export").content
    opened = master.post("/api/scenarios/upload", content=file).raise_for_status().json()
    again = master.post("/api/prepared", json=opened).raise_for_status().json()
    assert again["scenario"] == prepared["scenario"]


@pytest.mark.parametrize(("rules", "key"), [("obstacles", "obstacles"), ("locations", "route")])
def test_its_course_is_the_same_whenever_it_is_started(master, rules, key):
    prepared = prepare(master, rules)

    def course():
        route = begin(master, prepared, typed=["all"]).chase.scenario.to_keys()[key]
        return [stop["name"] for stop in route]

    assert len(course()) > 3 and course() == course()


def test_it_waits_on_the_front_page_and_can_be_edited_copied_and_deleted(master):
    prepared = prepare(master)
    url, title = (
        f"/api/prepared/{prepared['id']}",
        "The bazaar: Guard ×2 chase Brannoch Vale and 3 others",
    )
    assert prepared["title"] == title and title in master.get("/").text
    assert master.get("/api/chases").json() == []

    form = form_of(master, f"/setup/dashes?prepared={prepared['id']}")
    assert form["automatic"] == ["pursuers"]
    master.put(url, json={"scenario": form["scenario"] | {"title": "Friday"}}).raise_for_status()
    master.post(f"{url}/copy").raise_for_status()
    assert [one["title"] for one in master.get("/api/prepared").json()] == [
        "Friday",
        "Friday (copy)",
    ]
    master.delete(url).raise_for_status()
    assert [one["scenario"]["prep"]["notes"] for one in master.get("/api/prepared").json()] == [
        NOTES
    ]
    assert master.post(f"{url}/start", json={}).status_code == 404


def test_a_prepared_chase_is_played_like_one_that_is_started_from_the_form(master):
    prepared = prepare(master)
    given = {"scenario": prepared["scenario"], "automatic": prepared["automatic"]}
    at_once = Seat(master, master.post("/api/chases", json=given).json()["id"])
    controls = begin(master, prepared).chase.history.controls
    assert controls == at_once.chase.history.controls and controls.tactics == "temperament"


def test_a_faulty_edit_loses_nothing(master):
    prepared = prepare(master)
    faulty = prepared["scenario"] | {"prep": {"beats": [{"stage": 2, "text": BEAT}]}}
    reply = master.put(f"/api/prepared/{prepared['id']}", json={"scenario": faulty})
    assert (reply.status_code, reply.json()["path"]) == (422, ["prep", "beats", 0, "stage"])
    assert master.get("/api/prepared").json() == [prepared]


def test_a_past_chase_is_found_by_its_cast_or_its_place_and_can_be_adjusted(master):
    table, other = begin(master, prepare(master, title="Friday")), start(master)
    for words in ("tamsin", "BAZAAR", "friday guard"):
        past = master.get("/", params={"find": words}).text.partition('id="past"')[2]
        assert f"?chase={table.key}" in past and other.key not in past
    form = form_of(master, f"/setup/dashes?chase={table.key}")
    assert form["automatic"] == ["pursuers"]
    assert start(master, scenario=form["scenario"]).chase.scenario == table.chase.scenario
    assert master.get(f"/setup/hazards?chase={table.key}").status_code == 404


def test_a_chase_that_was_stored_without_a_title_gets_one(host, master):
    table = start(master, scenario=scenario_for(master, "dashes", keep_four(master)))
    host.database.write("UPDATE chases SET title = 'A chase', names = NULL")
    listings = type(host.saved_chases)(host.database).listings("tamsin")
    assert [one.title for one in listings] == [table.view["title"]]
    assert listings[0].title.startswith("The bazaar: ")
