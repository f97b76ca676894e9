import re
from collections import Counter

from tests.web.seat import start


def test_players_see_the_odds_only_if_the_master_chooses(master, stranger):
    table = start(master)
    player = table.invite(stranger, "player", *table.view["prompt"]["who"])
    odds = master.get(f"{table.url}/odds").json()
    assert 0 < odds["outcomes"]["escaped"]["p"] < 1
    assert stranger.get(f"{player.url}/odds").status_code == 403
    assert stranger.post(f"{player.url}/advice").status_code == 403
    assert "odds-bar" not in stranger.get(f"/table/{player.key}").text
    for path in ("swings", "recap.md"):
        assert "chance of escape" not in stranger.get(f"/table/{player.key}/{path}").text
        assert "chance of escape" in master.get(f"/table/{table.key}/{path}").text
    assert player.post("secrets", share_odds=True).status_code == 403
    table.post("secrets", share_odds=True)
    assert "odds-bar" in stranger.get(f"/table/{player.key}").text


def test_advice_covers_every_option_and_follows_the_prompt(master):
    table = start(master)
    advice = master.post(f"{table.url}/advice").json()["advice"]
    assert [one["key"] for one in advice] == list("12345")
    assert 'class="wins' in master.get(f"/table/{table.key}").text
    table.answer(3)
    assert 'class="wins' not in master.get(f"/table/{table.key}").text
    table.answer("end", outcome="caught")
    assert master.get(f"{table.url}/odds").status_code == 409


def test_the_set_up_warns_of_a_foregone_conclusion(master):
    racers = [{"name": "Near", "position": 5}, {"name": "Far"}]
    scenario = {"rules": "stunts", "racers": racers}
    outlook = master.post("/api/scenarios/odds", json={"scenario": scenario}).json()["outlook"]
    assert outlook["warning"] == "A foregone conclusion: Near, 100% of the time."
    assert outlook["length"] == "Usually 1 round."


def test_a_chase_too_big_for_live_odds_says_so(host, master, monkeypatch):
    async def work(*arguments):
        return Counter(), 1

    monkeypatch.setattr(host.odds_workers, "work", work)
    table = start(master)
    assert "too big" in master.get(f"{table.url}/odds").json()["detail"]
    assert "too big for live odds" in master.get(f"/table/{table.key}").text


def test_the_bar_labels_the_four_likeliest_outcomes(master):
    racers = [{"name": f"Racer{at}", "position": 25 if at > 1 else 32} for at in range(6)]
    scenario = {"rules": "stunts", "racers": racers}
    reply = master.post("/api/scenarios/odds", json={"scenario": scenario}).json()
    chances = {name: one["p"] for name, one in reply["outcomes"].items() if one["p"]}
    labelled = re.findall(r">(\w+)</span> <b>", reply["html"])
    assert len(chances) > 4
    assert sorted(map(chances.get, labelled)) == sorted(chances.values())[-4:]
