"""Everything that is held while chases are being hosted from one data folder."""

import re
import secrets
from collections import Counter
from pathlib import Path

from hotfoot.engine.rulebook import AnyRulebook
from hotfoot.errors import BadInput
from hotfoot.hosting.odds.workers import OddsWorkers, Workers
from hotfoot.hosting.open_chases import OpenChases
from hotfoot.hosting.refusals import Conflict, NotFound
from hotfoot.hosting.seats import Seat, new_token
from hotfoot.hosting.storage.characters import SavedCharacters
from hotfoot.hosting.storage.chases import SavedChases
from hotfoot.hosting.storage.database import Database
from hotfoot.hosting.storage.decks import SavedDecks
from hotfoot.hosting.storage.items import NamedItems
from hotfoot.hosting.storage.prepared import PreparedChases
from hotfoot.hosting.storage.roster import Roster
from hotfoot.hosting.storage.seats import SavedSeats


class Host:
    """Use it from one event loop."""

    def __init__(self, folder: Path, master_key: str = "") -> None:
        """A key that is given is used in place of the folder's, and is not stored."""
        if master_key and not re.fullmatch(r"[A-Za-z0-9_-]{20,200}", master_key):
            raise BadInput("The Master's key needs 20 to 200 letters, digits, - or _.")
        self.has_fixed_key = bool(master_key)
        self.database = Database(folder)
        self.saved_chases = SavedChases(self.database)
        self.chases = OpenChases(self.saved_chases)
        self.seats = SavedSeats(self.database)
        self.decks = SavedDecks(self.database)
        self.roster = Roster(self.database)
        self.prepared = PreparedChases(self.database)
        self.odds_workers = OddsWorkers()
        self.print_workers = Workers(1)
        """For deck files, one at a time: a big one can take minutes and much memory."""
        self.watchers: Counter[str] = Counter()
        """How many screens are following each seat."""
        self._keys = NamedItems(self.database, "key")
        kept = master_key or self._keys.get("master")
        self.master_key = kept if kept and isinstance(kept, str) else self.renew_master_key()

    def stop_working(self) -> None:
        """Before closing, so that no request is left waiting for slow work."""
        self.odds_workers.stop()
        self.print_workers.stop()

    def close(self) -> None:
        self.odds_workers.close()
        self.print_workers.close()
        self.database.close()

    def characters(self, rulebook: AnyRulebook) -> SavedCharacters:
        return SavedCharacters(self.database, rulebook)

    def renew_master_key(self) -> str:
        if self.has_fixed_key:
            raise Conflict("This key was given as Hotfoot started. Change it there, and restart.")
        key = new_token()
        self._keys.put("master", key)
        self.master_key = key
        return key

    def is_master_key(self, key: str) -> bool:
        return secrets.compare_digest(key.encode(errors="replace"), self.master_key.encode())

    def seat(self, key: str, *, is_master: bool = False) -> Seat:
        """A chase's id is a key only in the hands of one who is known to be the Master."""
        seat = self.seats.find(key)
        if seat is None and is_master and self.saved_chases.exists(key):
            return Seat(key, key, "master")
        if seat is None or seat.kind == "invite":
            raise NotFound("This link leads to no seat. Ask the Master for a new one.")
        return seat

    def invitation(self, token: str) -> Seat:
        invite = self.seats.find(token)
        if invite is None or invite.kind != "invite":
            raise NotFound("This invitation is no longer good. Ask the Master for a new one.")
        return invite
