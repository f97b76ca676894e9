import io
import os
import re
import subprocess
import sys
from xml.etree import ElementTree

import pytest
from PIL import Image
from pypdf import PdfReader

from hotfoot.deck_library import built_in
from hotfoot.errors import BadInput
from hotfoot.exports.paper import Layout, card_images, card_preview, print_deck
from hotfoot.rulebooks.hazards import card_text
from hotfoot.rulebooks.hazards.decks.action import ActionDeck
from hotfoot.rulebooks.hazards.decks.pursuit import PursuitDeck, cards_of
from tests.conftest import command_environment

WIDTH, HEIGHT = 180, 252
A4, LETTER = (595.28, 841.89), (612, 792)


def deck_of(*cards, name="Docks"):
    return PursuitDeck.model_validate({"name": name, "cards": cards})


def pages(deck, **layout):
    return PdfReader(io.BytesIO(print_deck(deck, Layout(**layout)))).pages


def size(page):
    return pytest.approx((float(page.mediabox.width), float(page.mediabox.height)), abs=0.01)


def squeezed(text):
    return "".join(text.split())


def numbers(page):
    return [int(number) for number in re.findall(r"#(\d+)", page.extract_text())]


def places(page, pattern):
    """Where each matching text starts, and whether it is upright."""
    found = []

    def note(text, cm, tm, font, font_size):
        if re.search(pattern, text):
            x, y = tm[4] * cm[0] + cm[4], tm[5] * cm[3] + cm[5]
            found.append((x, y, tm[0] * cm[0] > 0))

    page.extract_text(visitor_text=note)
    return found


def slot(x, y, paper):
    return (x - paper[0] / 2 + 1.5 * WIDTH) // WIDTH, (y - paper[1] / 2 + 1.5 * HEIGHT) // HEIGHT


@pytest.mark.parametrize("name", ["foot", "action"])
@pytest.mark.parametrize(("paper", "points"), [("a4", A4), ("letter", LETTER)])
def test_54_cards_fill_six_pages_in_number_order(name, paper, points):
    deck = built_in(name)
    printed = pages(deck, paper=paper)
    assert [size(page) for page in printed] == [points] * 6
    assert [numbers(page) for page in printed] == [[*range(n, n + 9)] for n in range(0, 54, 9)]


def test_cards_are_poker_size():
    first, second, _, fourth = places(pages(deck_of({"name": "Net", "copies": 4}))[0], "#")
    assert (second[0] - first[0], first[1] - fourth[1]) == pytest.approx((WIDTH, HEIGHT), abs=0.01)


@pytest.mark.parametrize("edge", ["long", "short"])
@pytest.mark.parametrize(("paper", "points"), [("a4", A4), ("letter", LETTER)])
def test_each_back_is_behind_its_front_even_on_a_partial_page(edge, paper, points):
    printed = pages(deck_of({"name": "Net", "copies": 13}), backs=edge, paper=paper)
    assert [len(numbers(page)) for page in printed] == [9, 0, 4, 0]
    for front, back in (printed[:2], printed[2:]):
        fronts = [slot(x, y, points) for x, y, _ in places(front, "#")]
        backs = places(back, "HOTFOOT")
        through = [
            (points[0] - x, y) if edge == "long" else (x, points[1] - y) for x, y, _ in backs
        ]
        assert sorted(slot(x, y, points) for x, y in through) == sorted(fronts)
        assert {upright for _, _, upright in backs} == {edge == "long"}


def test_a_print_shop_gets_one_card_a_page_with_bleed():
    printed = pages(deck_of({"name": "Net", "copies": 2}), bleed=True, backs="long")
    assert [size(page) for page in printed] == [(198, 270)] * 4
    assert [numbers(page) for page in printed] == [[0], [], [1], []]


@pytest.mark.parametrize(
    "typed",
    [
        "Crème brûlée à Łódź",
        '#panic("x") *b* _i_ $x$ `r` <l> @r \\ ] // c',
        'it\'s "so" -- a---b... ~ fi',
        "= 1. - + https://example.org",
    ],
)
def test_text_prints_as_typed(typed):
    deck = deck_of({"name": typed, "text": f"({typed})"})
    text = squeezed(pages(deck)[0].extract_text())
    assert text.count(squeezed(typed)) == 2


@pytest.mark.parametrize("filler", ["W", "wide words "])
def test_the_longest_name_and_text_stay_whole_and_inside_the_safe_area(filler):
    name, text = (filler * 80)[:80].upper(), (filler * 1000)[:1000].lower()
    [page] = pages(deck_of({"name": name, "text": text, "slow": 1}), bleed=True)
    assert squeezed(name) in squeezed(page.extract_text())
    assert squeezed(text) in squeezed(page.extract_text())
    [(_, footer, _)] = places(page, "#0")
    assert all(18 <= x <= 180 and footer + 9 < y <= 252 for x, y, _ in places(page, "[Ww]"))


@pytest.mark.parametrize("part", ["name", "text"])
def test_right_to_left_words_start_at_the_right_and_end_at_the_left(part):
    [page] = pages(deck_of({"name": "Net", part: "עגלה בשוק;"}), bleed=True)
    [(end, _, _)] = places(page, ";")
    assert 30 < end < min(x for x, _, _ in places(page, "[א-ת]"))


@pytest.mark.skipif(os.name == "nt", reason="Windows does not report a process's memory so")
def test_three_times_the_cards_take_little_more_memory(tmp_path):
    def peak(size):
        (tmp_path / "deck.csv").write_text("name\n" + "\n".join(f"Net {n}" for n in range(size)))
        command = [sys.executable, "-m", "hotfoot", "deck", "print", "deck.csv", "-o", "deck.pdf"]
        with subprocess.Popen(command, cwd=tmp_path, env=command_environment(tmp_path)) as process:
            _, status, usage = os.wait4(process.pid, 0)
        assert status == 0
        assert len(PdfReader(tmp_path / "deck.pdf").pages) == size / 9
        return usage.ru_maxrss

    assert peak(648) < 1.4 * peak(216)


def test_every_card_carries_the_rules_made_from_its_data():
    deck = built_in("foot")
    cards = [
        card
        for card, row in zip(cards_of(deck), deck.cards, strict=True)
        for _ in range(row.copies)
    ]
    for card, page in zip(cards, pages(deck, bleed=True), strict=True):
        text = squeezed(page.extract_text())
        failure = card_text.failure(card, on_paper=True)
        for words in (card.name, card.text, failure, *card_text.special(card)):
            assert squeezed(words) in text


def test_a_card_with_no_copies_comes_last_without_a_number():
    deck = deck_of({"name": "Spare", "copies": 0}, {"name": "Net"})
    net, spare = pages(deck, bleed=True)
    assert (numbers(net), numbers(spare)) == ([0], [])
    assert "2♣" in squeezed(net.extract_text())
    assert "Spare" in spare.extract_text()


def test_an_action_card_shows_its_own_number_values_and_mark():
    columns = dict.fromkeys(["d4", "d6", "d8", "d10", "d12"], "31 17 42 42 29")
    deck = ActionDeck.model_validate({"cards": [{"card": 700, "mark": "cf", **columns}]})
    [page] = pages(deck)
    text = squeezed(page.extract_text())
    assert (numbers(page), text.count("3117424229")) == ([700], 5)
    assert "CRITICALFAILURE" in text


def test_images_are_trim_size_with_a_face_for_each_copy():
    faces, back = card_images(
        deck_of({"name": "Net", "copies": 2}, {"name": "S", "copies": 0}), 100
    )
    assert len({*faces, back}) == 3
    assert {Image.open(io.BytesIO(png)).size for png in [*faces, back]} == {(250, 350)}


def test_a_preview_is_an_svg_of_the_row_asked_for():
    deck = deck_of({"name": "<script>"}, {"name": "Spare", "copies": 0})
    first, second = card_preview(deck, 0), card_preview(deck, 1)
    assert ElementTree.fromstring(first).get("viewBox") == "0 0 180 252"
    assert first != second
    assert b"<script" not in first
    with pytest.raises(BadInput, match="no row 2"):
        card_preview(deck, 2)
