"""hotfoot crib"""

from hotfoot.cli.deck import Output, Paper, PaperSize
from hotfoot.cli.options import Runs, ScenarioArgument, Seed


def crib(
    source: ScenarioArgument,
    output: Output,
    paper: PaperSize = Paper.a4,
    runs: Runs = 5_000,
    seed: Seed = None,
) -> None:
    """Make a one-page PDF of a chase, for the Master."""
    from hotfoot.cli.terminal.reports import progress_bar
    from hotfoot.engine.rulebook import TABLE_TACTICS
    from hotfoot.errors import BadInput
    from hotfoot.exports.paper.crib import CribOdds, print_crib
    from hotfoot.files.disk import write_bytes
    from hotfoot.odds.outlook import outlook
    from hotfoot.odds.simulation import simulate
    from hotfoot.odds.workers import cores
    from hotfoot.scenarios import load_scenario, locate

    scenario = load_scenario(source)
    if output.is_file() and output.samefile(locate(source)):
        raise BadInput(f"{output}: -o: that is the scenario itself; choose another name")
    with progress_bar("Chasing", runs) as progress:
        odds = simulate(
            scenario, runs=runs, seed=seed, tactics=TABLE_TACTICS, jobs=cores(), progress=progress
        )
    chances, likely = {name: one.p for name, one in odds.outcomes.items()}, outlook(odds)
    told = CribOdds(chances, f"{likely.length} {likely.warning}")
    write_bytes(output, print_crib(scenario, told, paper.value))
    print(f"Wrote {output}")
