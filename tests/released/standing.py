"""A fixture's files, and where a chase stands, in no words of ours."""

import tarfile

import hotfoot


def unpacked(archive):
    with tarfile.open(archive) as packed:
        return {member.name: packed.extractfile(member).read() for member in packed}


def standing(chase):
    board = chase.board()
    return [
        chase.round,
        chase.outcome,
        chase.prompt and chase.prompt.question,
        len(chase.story()),
        [token.at for token in board.track.tokens]
        + [stage.number for stage in board.route for stop in stage.stops for _ in stop.tokens],
        [gauge.value for panel in board.panels for gauge in panel.gauges],
        bool(chase.notice),
    ]


def standings(chase):
    """Now, and after each undo back to the start."""
    while True:
        yield standing(chase)
        try:
            chase.undo()
        except hotfoot.IllegalAnswer:
            return
