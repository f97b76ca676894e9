"""What the stage's templates are given."""

from functools import partial

from markupsafe import Markup

from hotfoot.art.scenery import FIGURES
from hotfoot.hosting.host import Host
from hotfoot.hosting.hosted_chase import HostedChase
from hotfoot.hosting.seats import Seat
from hotfoot.hosting.views import lately
from hotfoot.hosting.views.playback import News, Playback
from hotfoot.hosting.views.view import shared_view, view_of
from hotfoot.web.table.drawing import odds_values
from hotfoot.web.table.lineup import Lineup
from hotfoot.web.table.setting import Setting


def stage_values(
    host: Host, hosted: HostedChase, seat: Seat, playback: Playback | None = None
) -> dict[str, object]:
    view, shared = view_of(hosted, seat), shared_view(hosted, seat)
    return {
        "view": view,
        "shared": shared,
        "setting": Setting.of(shared, view.title),
        "lineup_of": partial(Lineup.of, vehicles=shared.vehicles),
        "news": playback.news(hosted, shared) if playback else News(0),
        "resting": lately.latest(shared)[-1:],
        "opening": shared.opening if not hosted.chase.steps_to_undo() else "",
        "described": {one.text: one.name for stage in view.board.route for one in stage.stops},
        "horse": Markup(FIGURES["ride"]),
        "pace": hosted.chase.history.controls.pace,
        **odds_values(host, hosted, seat),
    }
