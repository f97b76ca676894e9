"""Snapshots of earlier versions of these rules."""

from hotfoot.engine.saving import Snapshot
from hotfoot.rulebooks.trumps.scenario import TrumpsScenario


def upgrade(scenario: TrumpsScenario, snapshot: Snapshot, version: int) -> Snapshot:
    if version == 2:  # Only its events differ.
        return snapshot
    for id, runner in enumerate(snapshot["runners"]):
        sheet, side = runner.pop("sheet"), ("quarry", "pursuers")[runner.pop("side")]
        runner["status"] = runner["status"].replace(" ", "-")
        if id >= len(scenario.characters()):
            runner["added"] = [side, sheet | {"ap": runner["ap"]}]
    for hand in snapshot["hands"]:
        hand["size"] = len(hand["cards"])
    return snapshot | {"hands_out": len(snapshot["hands"])}
