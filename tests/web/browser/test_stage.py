"""The TV. Its clock is the test's, so no beat is waited for."""

import pytest
from playwright.sync_api import expect

from tests.built_in import BUILT_IN
from tests.web.browser.checks import TVS, serious_violations
from tests.web.browser.table import beat
from tests.web.browser.test_route import LONG_ROUTE, LONG_TRACK
from tests.web.hidden_figures import SCENARIOS, figures_in

NAMES = ["Dmitri Volkonsky-Reyes the Younger", "Wolfeschlegelsteinhausen", *"ABCDEFGHIJ"]
LONG = "The ledger, the city, and everyone in it who ever owed the Margrave a penny. " * 2
CUT_OFF = """() => {
    const [width, height] = [innerWidth + 1, innerHeight + 1];
    const words = document.createTreeWalker(document.getElementById("table"), NodeFilter.SHOW_TEXT);
    const found = [];
    while (words.nextNode()) {
        const [node, range] = [words.currentNode, document.createRange()];
        range.selectNodeContents(node);
        const box = range.getBoundingClientRect();
        if (!box.width || !node.data.trim()) continue;
        const holder = node.parentElement.closest("[data-fit]");
        const spills = holder && (holder.scrollHeight > holder.clientHeight + 1
            || holder.scrollWidth > holder.clientWidth + 1);
        if (spills || box.left < -1 || box.top < -1 || box.right > width || box.bottom > height)
            found.push(node.data);
    }
    return found;
}"""
WATCH = """() => {
    window.played = [];
    const slot = document.getElementById("beat");
    new MutationObserver((changes) => {
        if (!document.body.matches(".playing")) return;
        for (const { addedNodes } of changes)
            for (const one of addedNodes) played.push([one.dataset.line, one.textContent]);
    }).observe(slot, { childList: true });
}"""


@pytest.fixture
def server(shared_server):
    return shared_server


def twelve(rules):
    return {
        "rules": rules,
        "title": LONG[:80],
        "place": "bazaar",
        "prep": {"stakes": LONG},
        "quarry": [{"name": name, "hero": True} for name in NAMES[:6]],
        "pursuers": [{"name": name} for name in NAMES[6:]],
    } | ({"pursuit": {}} if rules == "stunts" else {})


def stopped_stage(table):
    """Past the opening, with time standing still. After 25 s of its time it would reconnect."""
    table.answer("narrate", text="They are off.")
    screen = table.screen("brisk")
    screen.clock.install()
    screen.reload()
    table.answer("narrate", text="Ready.")
    table.post("stage", skip=True)
    expect(beat(screen)).to_contain_text("Ready.")
    expect(screen.locator("body.playing")).to_have_count(0)
    screen.clock.pause_at(screen.evaluate("Date.now() / 1000") + 5)
    screen.evaluate(WATCH)
    return screen


def play_out(screen):
    """Gives the id and the text of each beat so far."""
    while screen.locator("body.playing").count():
        screen.clock.run_for(2000)
    return screen.evaluate("played")


@pytest.mark.parametrize(
    "scenario",
    [*map(twelve, BUILT_IN), LONG_ROUTE, LONG_TRACK],
    ids=[*BUILT_IN, "long route", "long track"],
)
def test_twelve_runners_each_have_a_face_and_nothing_is_cut_off(start, scenario):
    table = start(None, scenario=scenario)
    screen = table.screen()
    table.post("secrets", share_odds=True)
    moves = [("auto", {}), ("narrate", {"text": LONG * 6}), ("end", {"outcome": "escaped"})]
    for key, fields in moves:
        table.answer(key, **fields)
        for size in TVS:
            screen.set_viewport_size(size)
            screen.evaluate("document.fonts.ready.then(() => new Promise(requestAnimationFrame))")
            assert screen.evaluate(CUT_OFF) == []
            assert screen.evaluate("document.documentElement.scrollHeight <= innerHeight")
        if key == "auto":
            expect(screen.locator("#road .badge")).to_have_count(12)


def test_beats_come_one_at_a_time_in_the_storys_order_and_end_in_the_present(start):
    table = start("alley", automatic=["quarry"])
    screen = stopped_stage(table)
    before = len(table.view["story"])
    told = table.answer("1")["story"][before:]
    assert len(told) > 2 and len(screen.evaluate("played")) == 1
    assert [id for id, _ in play_out(screen)] == [line["id"] for line in told]
    expect(screen.locator("#turn h2")).to_be_visible()
    assert serious_violations(table.screen()) == []


def test_a_stage_that_has_fallen_behind_drops_old_beats_and_the_master_can_skip_the_rest(start):
    table = start("alley")
    screen = stopped_stage(table)
    for number in range(8):
        table.answer("narrate", text=f"Line {number}")
    assert [text.strip() for _, text in play_out(screen)] == [f"Line {n}" for n in (0, 5, 6, 7)]
    table.answer("narrate", text="Unhurried")
    table.answer("narrate", text="Skipped to")
    table.tap(table.master.get_by_role("button", name="Skip on TV"))
    expect(beat(screen)).to_have_text("Skipped to")
    expect(screen.locator("body.playing")).to_have_count(0)


def test_a_beat_that_is_undone_is_never_played(start):
    table = start("alley")
    screen = stopped_stage(table)
    table.answer("narrate", text="First")
    table.answer("narrate", text="A slip")
    table.post("rewind", number=table.view["number"], move="undo")
    table.answer("narrate", text="Second")
    assert [text.strip() for _, text in play_out(screen)] == ["First", "Second"]


def test_waiting_beats_are_dropped_when_their_figures_become_secret(start):
    table = start(None, scenario=SCENARIOS["dashes"])
    screen = stopped_stage(table)
    table.answer("narrate", text="First")
    table.answer("damage", runner="Villain", damage=2)
    assert figures_in(table.view["story"][-1]["figures"])
    table.post("secrets", hide_figures=True)
    expect(screen.locator("body.playing")).to_have_count(0)
    table.answer("damage", runner="Villain", damage=2)
    assert [figures_in(text) for _, text in play_out(screen)] == [[], []]
    assert figures_in(screen.content()) == []


def test_the_runners_and_the_scenery_stop_at_the_ending_and_not_before(start):
    table = start("alley")
    screen = stopped_stage(table)
    screen.emulate_media(reduced_motion="no-preference")
    moving = "document.getAnimations().filter(one => one.playState == 'running' && one.effect.getTiming().iterations > 1).length"  # noqa: E501
    table.answer("narrate", text="Nearly there")
    table.answer("end", outcome="caught")
    assert screen.evaluate(moving) > 0
    expect(screen.locator("#turn .ended")).to_be_hidden()
    play_out(screen)
    expect(screen.locator(".outcome")).to_have_text("caught")
    assert screen.evaluate(moving) == 0


def test_the_background_clears_for_a_stream_and_sound_is_off_until_it_is_switched_on(start):
    table = start("alley")
    with table.master.context.expect_page() as opened:
        table.master.get_by_role("button", name="Open the stage").click()
    screen = opened.value
    screen.wait_for_selector("body.ready")
    screen.evaluate(
        """() => {
            window.notes = 0;
            OscillatorNode.prototype.start = () => notes++;
            OscillatorNode.prototype.stop = () => {};
        }"""
    )
    screen.get_by_role("button", name="Clear background").press("Enter")
    assert screen.url.endswith("?clear") and screen.evaluate("notes") == 0
    expect(screen.locator("#scenery")).to_be_hidden()
    expect(screen.locator("body")).to_have_css("background-color", "rgba(0, 0, 0, 0)")
    screen.get_by_role("button", name="Sound").press("Enter")
    screen.wait_for_function("() => notes > 0")
