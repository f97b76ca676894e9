"""Snapshots of earlier versions of these rules."""

from hotfoot.engine.saving import Snapshot
from hotfoot.rulebooks.stunts.scenario import StuntsScenario


def upgrade(scenario: StuntsScenario, snapshot: Snapshot, version: int) -> Snapshot:
    if version == 2:  # Only its events differ.
        return snapshot
    runners: list[Snapshot] = [{} for _ in scenario.characters()]
    roles = {id: party["role"] for party in snapshot["parties"] for id in party["members"]}
    for keys in snapshot.pop("added"):
        side = keys.pop("side")
        if scenario.racers:
            among = "racers" if side == keys["name"] else "supporters"
        else:
            among = "supporters" if roles.get(len(runners)) == "supporter" else side
        runners.append({"added": [among, keys | {"helps": side}]})
    for party in snapshot["parties"]:
        party["crew"] = [party.pop("team"), party.pop("members")]
    return snapshot | {"runners": runners}
