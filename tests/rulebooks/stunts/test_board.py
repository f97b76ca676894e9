import pytest

from tests.rulebooks.stunts.table import play, pursuit, race


def share(track, at):
    return (at - track.start) / (track.end - track.start)


def test_the_quarry_nears_a_finish_that_stays_put():
    chase, shares = pursuit(time_limit=4, at_time_limit="escaped"), []
    while True:
        track = chase.board().track
        (finish,) = [mark for mark in track.marks if mark.kind == "finish"]
        assert (finish.label, share(track, finish.at)) == ("Safety", 1)
        shares.append([share(track, token.at) for token in track.tokens])
        if chase.over:
            break
        play(chase, "move", "move")
        if not chase.over:
            play(chase, "Fox")
    assert shares == [[0.5 + n / 8, 0.25 + n / 8] for n in range(5)]


def test_a_pursuer_who_is_left_far_behind_stays_on_the_track():
    track = play(pursuit(), "rush", "full").board().track
    assert share(track, track.tokens[1].at) == 0


@pytest.mark.parametrize(
    ("chase", "who"),
    [
        (
            lambda: race("A", "B", supporters=[{"name": "Owl", "helps": "B"}]),
            [["A"], ["B", "Owl"]],
        ),
        (
            lambda: pursuit(["A"], ["B", "C"], [{"name": "Owl", "helps": "pursuers"}]),
            [["A"], ["B", "Owl"], ["C"]],
        ),
    ],
)
def test_a_supporter_is_in_one_token_of_their_side(chase, who):
    assert [token.who for token in chase().board().track.tokens] == who


def test_each_ending_says_what_it_still_takes():
    assert [(one.label, one.distance) for one in pursuit().board().endings] == [
        ("A getaway", "needs 10 more spaces"),
        ("A capture", "10 spaces to close"),
        ("Being cut off", "5 rounds left"),
    ]
