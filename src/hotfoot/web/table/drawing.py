"""What the table's templates are given."""

from collections.abc import Sequence
from weakref import WeakKeyDictionary

from markupsafe import Markup

from hotfoot.engine.story import listed
from hotfoot.hosting import watching
from hotfoot.hosting.host import Host
from hotfoot.hosting.hosted_chase import HostedChase
from hotfoot.hosting.odds.asking import odds_view
from hotfoot.hosting.seats import Seat
from hotfoot.hosting.views import lately
from hotfoot.hosting.views.shared import SharedView
from hotfoot.hosting.views.view import Choice, View, shared_view, view_of
from hotfoot.web.http.rendering import render
from hotfoot.web.table.lineup import Lineup
from hotfoot.web.table.setting import Setting

_DRAWN: WeakKeyDictionary[SharedView, dict[str, Markup]] = WeakKeyDictionary()


def odds_values(host: Host, hosted: HostedChase, seat: Seat) -> dict[str, object]:
    return {"key": seat.key, "live": odds_view(host, hosted, seat)}


def table_values(host: Host, hosted: HostedChase, seat: Seat) -> dict[str, object]:
    view, shared = view_of(hosted, seat), shared_view(hosted, seat)
    return {
        "view": view,
        "shared": shared,
        "groups": _by_character(view.prompt.options if view.prompt else ()),
        "seated": hosted.seated(),
        "connected": watching.connected(host, hosted) if seat.is_master else None,
        "nudges": sum(hosted.nudges[name] for name in view.characters),
        "to_you": lately.to_them(shared, view.characters) if view.characters else [],
        "latest": lately.latest(shared),
        **odds_values(host, hosted, seat),
        **_shared_html(shared, view),
    }


def _by_character(options: Sequence[Choice]) -> dict[str, list[Choice]]:
    groups: dict[str, list[Choice]] = {}
    for option in options:
        groups.setdefault(listed(option.who) if option.who else "Anyone", []).append(option)
    return groups


def _asked(view: View) -> list[str]:
    """The tokens to pick out: those of whoever is asked, or one that stands for their side."""
    if view.prompt is None:
        return []
    characters = {panel.name for panel in view.board.panels}
    stops = [stop for stage in view.board.route for stop in stage.stops]
    of_side = [one.name for stop in stops for one in stop.tokens if one.side == view.prompt.side]
    return [*view.prompt.who, *(name for name in of_side if name not in characters)]


def _shared_html(shared: SharedView, view: View) -> dict[str, Markup]:
    """Drawn once for all the seats that see the same."""
    if shared not in _DRAWN:
        scene = render(
            "table/scene.html",
            shared=shared,
            sides=view.sides,
            asked=_asked(view),
            scenery="" if shared.has_picture else Setting.of(shared, view.title).backdrop.name,
            lineup=Lineup.of(shared.board, shared.vehicles),
        )
        story = render("table/lines.html", story=shared.story)
        _DRAWN[shared] = {"scene_html": Markup(scene), "story_html": Markup(story)}
    return _DRAWN[shared]
