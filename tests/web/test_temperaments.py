"""Temperaments at the web table."""

import pytest

from tests.built_in import BUILT_IN
from tests.web.party import cast, keep_four, scenario_for
from tests.web.seat import start


@pytest.mark.parametrize("rules", BUILT_IN)
def test_only_the_master_sees_a_ready_foes_temperament(master, stranger, rules):
    keys = scenario_for(master, rules, keep_four(master)[:1])
    keys["pursuers"] = cast(master, rules, "pursuers", [{"foe": "rioter"}])["characters"]
    table = start(master, None, scenario=keys)
    for each in (table, table.exported_and_imported(), table.rematch()):
        assert each.view["desk"]["temperaments"] == {"Rioter": "panicked"}
        assert "panicked</small>" in each.page
    player = each.invite(stranger, "player", keys["quarry"][0]["name"])
    assert "panicked" not in player.page + str(player.view)


def test_a_kept_character_keeps_a_temperament(master):
    id = keep_four(master)[0]["id"]
    [keys] = cast(master, "dashes", "quarry", [{"id": id}])["characters"]
    changed = {"rules": "dashes", "among": "quarry", "character": keys | {"temperament": "bold"}}
    master.post(f"/api/roster/{id}/override", json=changed).raise_for_status()
    assert cast(master, "dashes", "quarry", [{"id": id}])["characters"][0]["temperament"] == "bold"
