"""Places on the Decks page: bringing one in, trying it, and taking it away."""

import csv
import html
import io
import json

import pytest
from pypdf import PdfReader

from hotfoot.decks.places.place import Place
from tests.web.seat import start

TWO_TABLES = """\
# Market

| d4 | What happens |
|---|---|
| 1-3 | Geese |
| 4 | A cart |

# Docks

| d2 | What happens |
|---|---|
| 1 | Nets |
| 2 | Tar |
"""
WALL = {"name": "Wall", "grade": "hard", "approaches": {"climb": "go <i>over</i> it"}}
YARD = {"kind": "place", "deck": {"name": "Yard", "cards": [WALL]}}
SIDES = {"quarry": [{"name": "A"}], "pursuers": [{"name": "B"}]}


def read(master, text, **query):
    return master.post("/api/decks/read", params=query, content=text.encode())


def entries(reading):
    return [(entry["roll"], entry["keys"]["name"]) for entry in reading["place"]["entries"]]


def test_every_place_is_listed_with_its_backdrop(master):
    listed = master.get("/decks").text
    for name in Place.built_in:
        assert f"/decks/open?name={name}" in listed and f"/art/backdrop?name={name}" in listed


def test_a_preview_offers_each_table_and_keeps_nothing(master):
    first, second = (read(master, TWO_TABLES, table=number).json() for number in (1, 2))
    assert [choice.split(":")[0] for choice in first["tables"]] == ["Market", "Docks"]
    assert entries(first) == [("1–3", "Geese"), ("4", "A cart")]
    assert entries(second) == [("1", "Nets"), ("2", "Tar")]
    assert all(deck["built_in"] for deck in master.get("/api/decks").json())


def test_a_fault_in_one_table_leaves_the_others_on_offer(master):
    overlapping = TWO_TABLES.replace("| 4 |", "| 3-4 |")
    reading = read(master, overlapping).json()
    assert reading["fault"] and not reading["place"] and len(reading["tables"]) == 2
    assert entries(read(master, overlapping, table=2).json())[0] == ("1", "Nets")


def test_a_table_with_a_rulebooks_own_columns_may_stay_that_kind_of_deck(master):
    assert read(master, "name,tn\nMud,4\n").json()["deck"]["kind"] == "pursuit"
    assert read(master, "name,text\nMud,Deep mud.\n").json()["deck"] is None


def test_an_entry_is_shown_in_each_rulebooks_figures(master):
    def shown(**query):
        return master.post("/api/decks/plays", params={"row": 0, **query}, json=YARD)

    first, tenth = shown(level=1).text, shown(level=10).text
    assert first.count("<dd>") == 6 and "<i>" not in first
    assert "DC 15. Athletics: go <i>over</i> it." in html.unescape(first) and "TN 4" in first
    assert "Athletics DC 17" in first and "Athletics DC 29" in tenth
    assert (shown(level=99).status_code, shown(row=1).status_code) == (422, 422)


def test_a_place_prints_and_exports_with_the_chosen_figures(master):
    master.post("/api/decks", json=YARD)
    query = {"name": "Yard", "rules": "obstacles", "level": 10}
    for path, word in (("/decks/print", "needs"), ("/decks/pack-table", "DC")):
        (page,) = PdfReader(io.BytesIO(master.get(path, params=query).content)).pages
        assert f"Athletics {word} 29" in " ".join(page.extract_text().split())
    sheet = master.get("/decks/export", params={"name": "Yard", "rules": "dashes", "to": "csv"})
    row, clear = csv.DictReader(io.StringIO(sheet.content.decode("utf-8-sig")))
    assert (row["name"], row["dc"], clear["kind"]) == ("Wall", "15", "clear")


@pytest.mark.parametrize("example", ["alley", "docks"])
def test_the_trial_moves_an_example_to_the_place(master, monkeypatch, host, example):
    tried, quick_odds = [], host.odds_workers.quick_odds
    monkeypatch.setattr(
        host.odds_workers, "quick_odds", lambda one: tried.append(one) or quick_odds(one)
    )
    assert master.post("/api/decks/odds", params={"example": example}, json=YARD).is_success
    assert [one.place and one.place.name for one in tried] == ["Yard", None]
    assert not getattr(tried[0], "route", None) and tried[0].quarry == tried[1].quarry


def test_a_copy_of_a_place_has_its_entries_and_backdrop(host, master):
    copy = host.decks.get(master.post("/api/decks/duplicate?name=swamp").json()["name"])
    assert (copy.name, copy.backdrop) == ("swamp 2", "swamp")
    assert copy.cards == host.decks.get("swamp").cards


@pytest.fixture
def own_bazaar(host):
    """As a release with no places stored it."""
    deck = {"name": "bazaar", "cards": [{"name": "My stall", "copies": 9, "tn": 5}]}
    host.decks._items.put("bazaar", {"kind": "pursuit", "deck": deck})
    return deck


def test_a_masters_deck_and_a_place_of_its_name_both_open(master, own_bazaar):
    own, built_in = (one for one in master.get("/api/decks").json() if one["name"] == "bazaar")
    assert (own["kind"], own["size"], own["url"]) == ("pursuit", 9, "/decks/open?name=bazaar")
    assert "My stall" in master.get(own["url"]).text
    assert built_in["kind"] == "place" and "My stall" not in master.get(built_in["url"]).text
    assert "My stall" in master.get("/decks/export?name=bazaar&to=csv").text
    assert "My stall" not in master.get("/decks/export?name=bazaar&to=csv&built_in=true").text


def test_a_masters_deck_with_a_places_name_is_saved_and_deleted_as_any_other(master, own_bazaar):
    edited = {"deck": own_bazaar | {"cards": [{"name": "My tent"}]}}
    assert master.put("/api/decks?name=bazaar", json=edited).json()["name"] == "bazaar"
    assert "My tent" in master.get("/decks/open?name=bazaar").text
    assert master.delete("/api/decks?name=bazaar").status_code == 204
    assert "The Bazaar".casefold() in master.get("/decks/open?name=bazaar").text.casefold()


@pytest.mark.parametrize(("key", "kind"), [("deck", "pursuit"), ("place", "place")])
def test_a_scenario_keeps_a_masters_deck_that_has_a_places_name(
    host, master, own_bazaar, key, kind
):
    scenario = {"rules": "hazards", key: host.decks.own_keys(kind)[0], **SIDES}
    file = master.post("/api/scenarios/download", json={"scenario": scenario}).content
    again = master.post("/api/scenarios/upload", content=file).json()["scenario"]
    assert [card["name"] for card in again[key]["cards"]] == ["My stall"]
    table = start(master, scenario=again)
    table.answer(3), table.answer(3)
    assert table.view["prompt"]["text"] == "A faces My stall."


@pytest.mark.parametrize("rules", ["hazards", "dashes", "obstacles", "locations"])
def test_an_entrys_secret_reaches_only_the_master(master, stranger, rules):
    beggar = {"name": "Beggar", "copies": 9, "secret": "A lookout", "other": {"Loot": "A ruby"}}
    scenario = {"rules": rules, "place": {"name": "Lane", "cards": [beggar]}, **SIDES}
    nobody_left_behind = {"everyone": True} if rules == "locations" else {}
    table = start(master, scenario=scenario | nobody_left_behind)
    others = [table.invite(stranger, "screen"), table.invite(stranger, "player", "A")]
    for _ in range(60):
        if "A lookout · Loot: A ruby" in table.page or table.view["outcome"]:
            break
        table.answer("auto")
    for seat in (table, table.exported_and_imported()):
        assert "A lookout · Loot: A ruby" in seat.page
    for seat in others:
        seen = seat.page + json.dumps(seat.view) + stranger.get(f"/table/{seat.key}/recap").text
        assert "Beggar" in seen and "lookout" not in seen and "ruby" not in seen
    assert table.rematch().chase.scenario.place.cards[0].secret == "A lookout"
