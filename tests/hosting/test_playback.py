"""What a stage is sent, and what a phone is told of its own character."""

import random
from contextlib import suppress

import pytest

import hotfoot
from hotfoot import chases
from hotfoot.errors import IllegalAnswer
from hotfoot.hosting import playing, rematches, seating
from hotfoot.hosting.permissions import all_but_heroes
from hotfoot.hosting.views import lately
from hotfoot.hosting.views.beats import beats_of
from hotfoot.hosting.views.playback import Playback
from hotfoot.hosting.views.view import shared_view
from hotfoot.web.http.rendering import render
from hotfoot.web.table.stage import stage_values
from tests.hosting.table import Holder, start
from tests.random_play import fill
from tests.web.hidden_figures import SCENARIOS, figures_in

pytestmark = pytest.mark.anyio


class Stage:
    def __init__(self, master):
        self.screen, self.playback = master.screen(), Playback()

    async def news(self):
        seat = self.screen.seat
        hosted = await self.screen.host.chases.open(seat.chase)
        return self.playback.news(hosted, shared_view(hosted, seat))

    async def html(self):
        host, seat = self.screen.host, self.screen.seat
        hosted = await host.chases.open(seat.chase)
        return render("stage/live.html", **stage_values(host, hosted, seat, self.playback))


async def at_random(master, rng):
    prompt = (await master.host.chases.open(master.key)).chase.prompt
    option = rng.choice([one for one in prompt.asides if one.key not in ("end", "give-up")])
    with suppress(IllegalAnswer):
        await master.answer(option.key, **fill(option, rng))
    if (await master.view()).prompt:
        await master.answer("auto")


@pytest.mark.parametrize("name", SCENARIOS)
async def test_a_stage_is_sent_each_line_once_and_in_order_through_undo_and_redo(host, name):
    master, rng = await start(host, SCENARIOS[name]), random.Random(1)
    stage, held = Stage(master), []
    for move in ["", "", "", "undo", "redo", "undo", "", "", ""]:
        if move:
            await master.rewind(move)
        elif held and (await master.view()).prompt:
            await at_random(master, rng)
        news = await stage.news()
        held = [*(one for one in held if one.step < news.standing), *news.beats]
        story = (await host.chases.open(master.key)).chase.story()
        assert [one.line.text for one in held] == [line.text for line in story]


@pytest.mark.parametrize("name", SCENARIOS)
async def test_no_beat_die_or_board_on_the_way_shows_a_hidden_figure(host, name):
    master, rng = await start(host, SCENARIOS[name]), random.Random(2)
    stage = Stage(master)
    await stage.news()
    await master.answer("auto")
    await playing.set_secrets(host, master.seat, hide_figures=True)
    await stage.news()
    await master.rewind("undo")
    await stage.news()
    await master.rewind("redo")  # Its boards were drawn before there was a secret.
    for _ in range(12):
        assert figures_in(await stage.html()) == []
        if (await master.view()).prompt:
            await at_random(master, rng)


@pytest.mark.parametrize("example", ["alley", "ferry", "getaway", "tomb", "wolves", "marsh"])
@pytest.mark.parametrize("seed", range(3))
async def test_no_die_is_shown_where_the_story_hides_the_figures(example, seed):
    chase = hotfoot.start(
        hotfoot.load_scenario(example), seed=seed, automatic=["all"], tactics="plain"
    )
    hidden, shown = all_but_heroes(chase.cast), 0
    for place in range(len(chase.history.steps)):
        both = zip(*(beats_of(chase, place, one, False) for one in (hidden, ())), strict=True)
        for guarded, full in both:
            shown += len(full.results)
            assert guarded.line.figures == full.line.figures or not guarded.results, full.line
    assert shown


async def test_a_save_that_leaves_the_table_no_longer_waits_for_taps(host):
    master = await start(host)
    await seating.add_player(host, master.key, ["Marshal"], taps=True)
    chase = chases.parse_chase(await host.chases.export(master.key), "save")
    while chase.prompt:
        chase.answer(chase.prompt.options[0].key)
    assert chase.outcome


async def test_the_boards_on_the_way_keep_a_stop_face_down_until_it_is_reached(host):
    master = await start(host, "rooftops")
    stage, known = Stage(master), ""
    while (await master.view()).prompt:
        known += " ".join(one.line.text for one in (await stage.news()).beats)
        await master.answer("auto")
        public = str((await stage.screen.view()).board)
        if "Bell tower" not in public:
            assert "Bell tower" not in await stage.html()
    assert "Festival crowd" in known


async def test_a_runner_moves_with_the_beat_that_tells_of_it(host):
    master = await start(host, "cutpurse")
    stage = Stage(master)
    await stage.news()
    await master.switch("automatic", "all")
    boards = [one.board for one in (await stage.news()).beats if one.board]
    places = [
        next(one.at for one in board.track.tokens if one.name == "Cutpurse") for board in boards
    ]
    assert places == sorted(places) and len(set(places)) > 1


async def test_a_late_stage_starts_from_the_present_and_a_rematch_from_its_opening(host):
    master = await start(host)
    await master.answer("auto")
    await playing.direct_stage(host, master.seat, "brisk", False)
    stage = Stage(master)
    assert not (await stage.news()).beats
    again = Holder(host, (await rematches.rematch(host, master.key)).id)
    assert (await stage.news()).beats[0].line.text == "Round 1"
    assert (await again.view()).desk.pace == "brisk"


async def test_a_player_who_taps_is_asked_to_roll_and_told_how_it_went(host):
    master = await start(host, "rooftops", automatic=["quarry"])
    placed = await seating.add_player(host, master.key, ["Rogue"], taps=True)
    rogue, druid = Holder(host, placed.seat.key), await master.player("Druid")
    await rogue.answer("Rogue: athletics")
    assert (await rogue.view()).prompt.taps
    await rogue.answer("auto")
    await druid.answer("Druid: athletics")
    assert (await druid.view()).prompt.hint is None
    shared = shared_view(await host.chases.open(master.key), rogue.seat)
    (result,) = lately.to_them(shared, ["Rogue"])[0].results
    assert (result.dice, result.needs) == ("d20", "15 or more")
    assert lately.to_them(shared, ["Rogue"])[0].who[0] == "Rogue"
