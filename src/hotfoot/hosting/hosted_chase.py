"""One chase in memory, with its players and what has been worked out from it."""

from collections import Counter
from dataclasses import dataclass, field

from hotfoot.engine.chase import Chase
from hotfoot.engine.rulebook import Role
from hotfoot.hosting.limits import WriteLimit
from hotfoot.hosting.odds.live import LiveOdds
from hotfoot.hosting.seats import Players, Seat
from hotfoot.hosting.views.shared import SharedView, Told
from hotfoot.odds.report import Odds
from hotfoot.odds.swings import Swings


@dataclass
class HostedChase:
    id: str
    chase: Chase
    players: Players = field(default_factory=dict)
    outdated: bool = False
    """It is on disk in an earlier format, and is stored anew when it next changes."""
    stored: int = 0
    """How much of the chase's log is on disk."""
    size: int = 0
    """Of that, in bytes."""
    write_limit: WriteLimit = field(default_factory=WriteLimit)
    shared_views: dict[tuple[frozenset[str], bool], SharedView] = field(default_factory=dict)
    """By the names of those whose figures are hidden, and whether it has the Master's board."""
    told: dict[tuple[frozenset[str], bool], Told] = field(default_factory=dict)
    """By the same."""
    live_odds: LiveOdds | None = None
    earlier_odds: Odds | None = None
    swings: tuple[int, Swings] | None = None
    """With the number of the prompt that they run up to."""
    skips: int = 0
    """How often the Master has told the stage to skip to the present."""
    nudges: Counter[str] = field(default_factory=Counter)
    """How often the Master has nudged each character's player."""

    def moved_on(self) -> None:
        """Forget all that was worked out from the chase as it stood."""
        self.shared_views.clear()
        if self.live_odds:
            self.live_odds.drop()
            self.earlier_odds = self.live_odds.shown
        self.live_odds = None

    def characters(self, seat: Seat) -> dict[str, int]:
        """Each one's id, by name. One whose joining was undone is left out until it is redone."""
        ids = self.players.get(seat.key, ())
        cast = self.chase.cast if ids else ()
        return {cast[id].name: id for id in ids if id < len(cast)}

    def seated_ids(self) -> set[int]:
        return {id for ids in self.players.values() for id in ids}

    def seated(self) -> set[str]:
        """The characters who have a player."""
        ids = self.seated_ids()
        return {role.name for id, role in enumerate(self.chase.cast) if id in ids}

    def free_characters(self) -> list[Role]:
        """Those whom a new player could play."""
        seated = self.seated()
        playable = [role for role in self.chase.cast if role.present and not role.riders]
        return [role for role in playable if role.name not in seated]

    def free_heroes(self) -> list[str]:
        return [role.name for role in self.free_characters() if role.hero]
