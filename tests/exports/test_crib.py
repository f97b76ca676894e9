import io
import re

import pytest
from fastapi import FastAPI
from fastapi.testclient import TestClient
from PIL import Image
from pypdf import PdfReader

from hotfoot import chases, scenarios
from hotfoot.errors import HotfootError
from hotfoot.exports.paper.crib import CribOdds, print_crib
from hotfoot.files import pictures
from hotfoot.hosting.host import Host
from hotfoot.hosting.storage.prepared import Prepared
from hotfoot.web.front.crib import router
from hotfoot.web.http.refusals import explain
from tests.built_in import BUILT_IN
from tests.exports.test_paper_handouts import only_page, squeezed

ODDS = CribOdds({"caught": 0.61, "escaped": 0.39}, "Usually 3 to 7 rounds.")
PREP = {
    "stakes": "The signet",
    "opening": "A shout goes up.\nWhat do you do?",
    "notes": "The thief is the duke's niece.",
    "beats": [{"round": 3, "text": "The bridge goes up."}, {"round": 1, "text": "Geese."}],
}


def scenario(rules, **keys):
    cast = {"quarry": [{"name": "Thief"}], "pursuers": [{"name": "Mira", "hero": True}]}
    pursuit = {"pursuit": {}} if rules == "stunts" else {}
    return scenarios.build_scenario({"rules": rules, **cast, **pursuit, **keys}, "test")


def text_of(chase, paper="a4"):
    return only_page(print_crib(chase, ODDS, paper))


def picture(size, frame):
    file = io.BytesIO()
    Image.new("RGB", size, "teal").save(file, "PNG")
    return pictures.as_text(pictures.written_afresh(file.getvalue(), frame, "test"))


@pytest.mark.parametrize("path", [*scenarios.examples()], ids=lambda path: path.stem)
def test_every_example_fits_whole(path):
    example = scenarios.load_scenario(path)
    text = text_of(example, "letter")
    for words in (example.title, "Caught 61%", *(one.name for one in example.characters())):
        assert squeezed(words) in text
    assert "…and" not in text


@pytest.mark.parametrize("rules", BUILT_IN)
def test_it_has_all_that_was_prepared_and_what_the_place_holds(rules):
    chase = scenario(rules, place="harbour", prep=PREP)
    text = text_of(chase)
    for words in (
        "Mira chases Thief",
        "The signet",
        "A shout goes up. What do you do?",
        PREP["notes"],
        "1 Geese.",
        "3 The bridge goes up.",
        ODDS.remark,
        "Cargo hook",
    ):
        assert squeezed(words) in text
    assert text.index("Geese") < text.index("Thebridge")


@pytest.mark.parametrize(
    ("rules", "keys", "figures"),
    [
        ("dashes", {"constitution": 2, "skills": {"stealth": -1}}, ["Free Dashes 5", "Stealth −1"]),
        ("obstacles", {"skills": {"athletics": 9}}, ["Athletics +9"]),
        ("locations", {"dex": 65, "vehicle": {"move": 14, "build": 5}}, ["DEX 65%", "Move 14"]),
        ("hazards", {"skill": "4d10", "reflexes": 12}, ["Skill 4d10", "Reflexes d12"]),
        ("stunts", {"attributes": {"Wits": "2d8"}}, ["Wits 2d8", "Move 5"]),
        ("trumps", {"ap": 4}, ["AP 4", "Gymnast 3"]),
    ],
)
def test_figures_are_written_as_their_rulebook_writes_them(rules, keys, figures):
    text = text_of(scenario(rules, quarry=[{"name": "Thief", **keys}]))
    assert [figure for figure in figures if squeezed(figure) not in text] == []


@pytest.mark.parametrize("rules", ["obstacles", "locations"])
def test_the_course_is_the_one_that_is_played_or_is_said_to_be_dealt(rules):
    undealt = scenario(rules, place="harbour")
    assert "dealtatthestart" in text_of(undealt)
    dealt = chases.with_course_dealt(undealt, seed=5)
    text = text_of(dealt)
    assert "dealtatthestart" not in text
    route = chases.start(dealt, seed=99).master_board().route
    met = [(stage.number, stop) for stage in route for stop in stage.stops if stop.detail]
    assert met
    for number, stop in met:
        assert squeezed(f"{number}{stop.name}") in text and squeezed(stop.detail) in text


def test_too_much_is_cut_and_counted_with_the_heroes_kept():
    guards = [{"name": f"Guard {n}" + "W" * 70} for n in range(98)]
    prep = {
        "stakes": "W" * 1000,
        "opening": "W" * 2000,
        "notes": "word\n" * 1000,
        "beats": [{"round": 1, "text": "Wide words. " * 83}] * 30,
        "picture": picture((300, 900), pictures.SCENE),
    }
    pursuers = [*guards, {"name": "Mira", "hero": True}]
    text = text_of(scenario("dashes", title="W" * 120, pursuers=pursuers, prep=prep), "letter")
    notes, cast = re.search(r"PRIVATENOTES(.*)BEATS.*PURSUERS(.*)WHATTHEY", text).groups()
    assert notes.endswith(f"and{1000 - (notes.count('word') - 1)}morewords")
    assert cast.startswith("Mira") and cast.endswith(f"and{98 - cast.count('Guard')}more")


def test_a_race_of_a_hundred_is_one_page():
    racers = [{"name": f"Racer {n}", "team": "W" * 80} for n in range(100)]
    race = scenarios.build_scenario({"rules": "stunts", "racers": racers}, "test")
    odds = CribOdds({one["name"] + "W" * 70: 0.01 for one in racers})
    assert len(re.findall(r"…and\d+more", only_page(print_crib(race, odds, "a4")))) == 2


def test_a_users_text_stays_text():
    odd = '#pagebreak() *a* $x$ <b> @c \\ "'
    prep = {"stakes": odd, "opening": odd, "notes": odd, "beats": [{"round": 1, "text": odd}]}
    text = text_of(scenario("trumps", title=odd, quarry=[{"name": odd}], prep=prep))
    assert text.count(squeezed(odd)) == 6


def test_the_masters_picture_and_a_portrait_are_on_it():
    thief = {"name": "Thief", "portrait": picture((50, 50), pictures.PORTRAIT)}
    chase = scenario("trumps", quarry=[thief], prep={"picture": picture((80, 45), pictures.SCENE)})
    [page] = PdfReader(io.BytesIO(print_crib(chase, ODDS, "a4"))).pages
    assert {one.image.size for one in page.images} == {(80, 45), (192, 192)}


def test_the_command_writes_it_on_the_paper_asked_for(run, tmp_path):
    done = run("crib", "market", "-o", "crib.pdf", "--paper", "letter", "--runs", "50")
    assert (done.returncode, done.stdout, done.stderr) == (0, "Wrote crib.pdf\n", "")
    [page] = PdfReader(tmp_path / "crib.pdf").pages
    assert page.mediabox.width == 612 and re.search(r"Caught\s*\d+%", page.extract_text())


def test_the_command_does_not_write_over_the_scenario(run, tmp_path):
    written = scenarios.example("market").read_bytes()
    (tmp_path / "mine.toml").write_bytes(written)
    done = run("crib", "mine.toml", "-o", "mine.toml")
    assert done.returncode == 2 and "the scenario itself" in done.stderr
    assert (tmp_path / "mine.toml").read_bytes() == written


def test_the_route_gives_it_to_the_master_alone(tmp_path):
    host, app = Host(tmp_path), FastAPI()
    app.state.host = host
    app.include_router(router)
    app.add_exception_handler(HotfootError, explain)
    keys = scenario("trumps", prep=PREP).to_keys() | {"title": "x" * 100}
    id = host.prepared.put(Prepared(keys, []))
    key = {"authorization": f"Bearer {host.master_key}"}
    try:
        with TestClient(app) as client:
            assert client.get(f"/api/prepared/{id}/crib").status_code == 403
            assert client.get("/api/prepared/gone/crib", headers=key).status_code == 404
            pdf = client.get(f"/api/prepared/{id}/crib", headers=key)
    finally:
        host.close()
    assert squeezed(PREP["notes"]) in only_page(pdf.content)
    assert pdf.headers["content-disposition"].endswith("x-crib.pdf")
