"""hotfoot rank"""

from typing import Annotated

import typer

from hotfoot.cli.options import Csv, Jobs, Json, Plot, ScenarioArgument, Seed, Tactics


def rank(
    source: ScenarioArgument,
    place: Annotated[
        str, typer.Option(metavar="DECK", help="Move the chase to this place: a name or a file.")
    ] = "",
    deck: Annotated[
        str, typer.Option(metavar="DECK", help="In hazards, play this deck: a name or a file.")
    ] = "",
    runs: Annotated[
        int, typer.Option(metavar="N", help="How many chases to play for each card.")
    ] = 20_000,
    seed: Seed = None,
    tactics: Tactics = None,
    jobs: Jobs = None,
    csv: Csv = None,
    plot: Plot = None,
    as_json: Json = False,
) -> None:
    """Rank a chase's cards by how far each moves the odds."""
    import json

    from hotfoot.cli.terminal.designing import show_ranking
    from hotfoot.cli.terminal.reports import method, progress_bar
    from hotfoot.engine.rulebook import DEFAULT_TACTICS
    from hotfoot.files.disk import write_bytes
    from hotfoot.files.tables import as_csv
    from hotfoot.odds import ranking
    from hotfoot.odds.sweeping import opened_deck
    from hotfoot.odds.varying import varied
    from hotfoot.odds.workers import cores
    from hotfoot.scenarios import load_scenario

    scenario, tactics = load_scenario(source), tactics or DEFAULT_TACTICS
    given = {key: name for key, name in (("place", place), ("deck", deck)) if name}
    decks = {key: opened_deck(scenario, key, name) for key, name in given.items()}
    cards = ranking.cards_to_rank(varied(scenario, decks))
    if plot:
        from hotfoot.odds import plots

        plots.check_format(plot)
    with progress_bar("Chasing", ranking.chases_to_play(cards, runs)) as progress:
        ranked = ranking.rank(
            cards, runs=runs, seed=seed, tactics=tactics, jobs=jobs or cores(), progress=progress
        )
    title = " · ".join([scenario.title or source, *given.values()])
    how = f"{method(ranked.runs, tactics)} for each {cards.listed.noun}"
    if as_json:
        print(json.dumps(ranked.to_json(), indent=2))
    else:
        show_ranking(title, how, cards, ranked)
    if csv:
        write_bytes(csv, as_csv(ranked.as_rows()))
    if plot:
        plots.plot_ranking(plot, title, how, ranked)
