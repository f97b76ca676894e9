"""The part of the story that each seat needs in front of it."""

from collections.abc import Collection

from hotfoot.hosting.views.beats import Beat
from hotfoot.hosting.views.shared import SharedView

_MOST = 6


def to_them(shared: SharedView, characters: Collection[str]) -> list[Beat]:
    """What last happened to these characters."""
    for turn in reversed(shared.turns):
        told = [one for one in turn if one.results or not one.is_minor]
        if found := [one for one in told if any(name in characters for name in one.who)]:
            # A roll comes first, and is the part that must not be lost.
            return found if len(found) <= _MOST else [*found[:2], *found[2 - _MOST :]]
    return []


def latest(shared: SharedView) -> list[Beat]:
    """What has happened since a person last answered, or else before that."""
    told = ([one for one in turn if not one.is_minor] for turn in reversed(shared.turns))
    return [one for one in next(filter(None, told), []) if one.line.tone != "opening"][-_MOST:]
