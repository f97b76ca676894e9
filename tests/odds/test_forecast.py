import random
from itertools import count
from types import SimpleNamespace

import pytest

import hotfoot
from hotfoot import scenarios
from hotfoot.odds import batches
from hotfoot.odds.batches import Job, play_batch, position
from hotfoot.odds.forecast import MAX_SECONDS, Forecast
from hotfoot.odds.swings import swings
from tests.random_play import answer_at_random
from tests.rulebooks.test_conformance import SCENARIOS


def race(**first):
    """One turn settles it: unless Hare finishes now, Tortoise will."""
    hare = {"name": "Hare", "position": 20, "dice": "d20", "difficulty": 11} | first
    keys = {"rules": "stunts", "racers": [hare, {"name": "Tortoise", "position": 5}]}
    return hotfoot.start(scenarios.build_scenario(keys, "test"), seed=1, tactics="plain")


def settled(forecast):
    while forecast.sharpen():
        pass
    return forecast


def advice(chase):
    forecast = Forecast(chase)
    forecast.advise()
    return {one.key: one for one in settled(forecast).advice}


def test_each_option_gets_its_own_chance_and_a_clear_best_is_named():
    options = advice(race(position=30, dice="d20+10"))
    assert options["move"].wins == 0 and not options["move"].verdict
    assert options["rush"].verdict == "best"
    assert options["rush"].wins == pytest.approx(0.5, abs=2 * options["rush"].margin)


def test_options_that_are_equally_good_are_too_close_to_call():
    options = advice(race(position=5))
    assert options["move"].verdict == options["rush"].verdict == "too close to call"


def test_a_forecast_starts_from_the_middle_of_the_round_with_the_masters_edits():
    chase = race(position=15)
    assert settled(Forecast(chase)).odds.outcomes["Hare"].p == 1
    chase.answer("step", spaces=5)
    chase.answer("other", actions=1)
    assert settled(Forecast(chase)).odds.outcomes["Tortoise"].p == 1


@pytest.mark.parametrize("picks", [[0], [-1], [0, -1], [0, 0]], ids=str)
def test_each_run_counts_once_in_whatever_order_the_batches_are_played(picks, monkeypatch):
    monkeypatch.setattr("hotfoot.odds.forecast.ENOUGH", 101)
    forecast = Forecast(hotfoot.start(hotfoot.load_scenario("alley"), seed=1, tactics="plain"))
    estimate = forecast.roughest()
    while offered := estimate.next_batches():
        for batch in [offered[pick] for pick in picks]:
            estimate.add(batch, play_batch(batch.job, batch.runs.start, len(batch.runs[:7])), 0)
    assert estimate.counts == play_batch(estimate.job, 0, 101)
    assert forecast.roughest() is None


def test_a_forecast_knows_nothing_of_the_seed():
    assert '"seed":0,' in position(hotfoot.start(hotfoot.load_scenario("alley"), seed=99))


@pytest.mark.parametrize("path", SCENARIOS, ids=lambda path: path.stem)
def test_the_tactics_can_take_over_at_any_prompt_and_after_any_option(path):
    for seed in range(3):
        rng = random.Random(seed)
        chase = hotfoot.start(hotfoot.load_scenario(path), seed=seed, typed=["all"] * (seed % 2))
        for _ in range(20):
            if chase.state.over:
                break
            ready = [option.key for option in chase.prompt.options if option.is_ready]
            job = Job(position(chase), "smart", option=rng.choice(["", *ready]))
            assert play_batch(job, 0, 3).total() == 3
            answer_at_random(chase, rng)


def test_the_turning_point_is_the_moment_that_swung_it():
    chase = race(position=60)
    chase.answer("narrate", text="The crowd cheers.")
    chase.answer("set", what="Tortoise's position", to=100)
    chase.configure(automatic=["all"])
    swung = swings(chase)
    assert (swung.points[0].value, swung.points[-1].value, swung.turning) == (0, 100, 1)
    assert "The Master changes Tortoise's position." in swung.turning_point
    assert "from 0% to 100%" in swung.turning_point


def test_a_foregone_chase_has_no_turning_point():
    chase = race(position=60)
    chase.configure(automatic=["all"])
    swung = swings(chase)
    assert [point.value for point in swung.points] == [100, 100]
    assert swung.turning is None and swung.turning_point.startswith("There was none")


def test_after_a_split_the_chart_ends_with_someone_escaping():
    scenario = hotfoot.load_scenario("smugglers")
    chases = (hotfoot.start(scenario, seed=seed, automatic=["all"]) for seed in range(100))
    swung = swings(next(chase for chase in chases if chase.outcome == "split"))
    assert swung.label.startswith("The chance that anyone escapes")
    assert swung.points[0].value > 50 and swung.points[-1].value == 100


@pytest.fixture
def slow_clock(monkeypatch):
    """Each look at the processor's clock finds it a twentieth of a second later."""
    clock = SimpleNamespace(thread_time=count(0, 0.05).__next__)
    monkeypatch.setattr(batches, "time", clock)
    monkeypatch.setattr("hotfoot.odds.forecast.time", clock)
    return clock.thread_time


def test_slow_odds_stop_at_their_limit_and_all_the_advice_shares_another(slow_clock):
    forecast = settled(Forecast(race()))
    assert MAX_SECONDS <= slow_clock() < MAX_SECONDS + 1.5
    forecast.advise()
    assert len(settled(forecast).advice) > 2 and forecast.odds.runs < 100
    assert slow_clock() < 2 * MAX_SECONDS + 3


def test_a_run_that_would_outlast_the_limit_is_given_up(slow_clock):
    racers = [{"name": name, "position": 9999} for name in ("Snail", "Slug")]
    scenario = scenarios.build_scenario({"rules": "stunts", "racers": racers}, "test")
    forecast = settled(Forecast(hotfoot.start(scenario, seed=1, tactics="plain")))
    assert forecast.too_big and forecast.odds is None
    assert slow_clock() < MAX_SECONDS + 2
