"""Which drawings a chase gets."""

from dataclasses import dataclass
from urllib.parse import urlencode

from hotfoot.art.backdrops import Backdrop, backdrop_for
from hotfoot.decks.places.place import Place
from hotfoot.hosting.views.shared import SharedView


@dataclass(frozen=True)
class Setting:
    backdrop: Backdrop
    place: Place | None

    @classmethod
    def of(cls, shared: SharedView, title: str) -> "Setting":
        return cls(backdrop_for(shared.place, shared.board.track.scenery, title), shared.place)

    def picture(self, obstacle: str) -> str:
        """The address of its drawing, as on its card."""
        entry = self.place.entry(obstacle) if self.place else None
        return f"/art/picture?{self._query(obstacle)}&tone={entry.tone if entry else 'hazard'}"

    def prop(self, obstacle: str) -> str:
        """The same with no scenery."""
        return f"/art/prop?{self._query(obstacle)}"

    def _query(self, obstacle: str) -> str:
        entry = self.place.entry(obstacle) if self.place else None
        picture = entry.picture if entry else ""
        return urlencode({"backdrop": self.backdrop.name, "picture": picture, "name": obstacle})
