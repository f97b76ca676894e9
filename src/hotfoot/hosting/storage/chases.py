"""Chases as rows: the same log as in a save file, an entry to a row."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from sqlite3 import Connection

from anyio import to_thread
from pydantic_core import from_json

from hotfoot.chases import open_save
from hotfoot.engine.chase import Chase
from hotfoot.engine.record import FORMAT, read_save
from hotfoot.engine.scenario import Keys
from hotfoot.engine.titles import cast_of, place_title, title_of
from hotfoot.hosting.hosted_chase import HostedChase
from hotfoot.hosting.refusals import NotFound
from hotfoot.hosting.storage.database import Database
from hotfoot.hosting.storage.seats import move_seats, read_players, write_players


@dataclass(frozen=True)
class Listing:
    """A chase in the list, which is made without opening any, so a damaged one cannot spoil it."""

    id: str
    title: str
    rules: str
    round: int
    outcome: str | None
    played_at: str
    """In UTC."""


class SavedChases:
    def __init__(self, database: Database) -> None:
        self._database = database
        self.name_older_chases()

    def listings(self, find: str = "") -> list[Listing]:
        """Those that have every word in their title, their place, their cast or their rulebook."""
        # SQLite lets a damaged cell hold any type.
        query = (
            "SELECT id || '', title || '', rules || '', CAST(round AS INTEGER), outcome || '',"
            " played_at || '', title || ' ' || rules || ' ' || coalesce(names, '')"
            " FROM chases ORDER BY played_at DESC, rowid DESC"
        )
        words = find.casefold().split()
        return [
            Listing(*row)
            for *row, text in self._database.rows(query)
            if all(word in text.casefold() for word in words)
        ]

    def exists(self, id: str) -> bool:
        return bool(self._database.rows("SELECT 1 FROM chases WHERE id = ?", id))

    def title_of(self, id: str) -> str:
        return str(self._columns("title || ''", id)[0])

    def series_of(self, id: str) -> str:
        """The id of the chase that this is a rematch of, at any remove, or else its own."""
        return str(self._columns("coalesce(series, id)", id)[0])

    def with_seats(self, series: str) -> list[str]:
        """The chases of a series that have any, the newest first."""
        query = (
            "SELECT id FROM chases WHERE ? IN (series, id) AND id IN (SELECT chase FROM seats)"
            " ORDER BY rowid DESC"
        )
        return [id for (id,) in self._database.rows(query, series)]

    def as_stored(self, id: str) -> str:
        """A save file, put together from the rows as they stand, damaged or not."""
        (head,) = self._columns("head", id)
        log = self._database.rows("SELECT entry FROM log WHERE chase = ? ORDER BY place", id)
        entries = ",".join(str(entry) for (entry,) in log)
        return f'{str(head).removesuffix("}")},"log":[{entries}]}}\n'

    async def load(self, id: str) -> HostedChase:
        save = self.as_stored(id)
        data = await to_thread.run_sync(read_save, save, "This chase")
        chase = await to_thread.run_sync(open_save, data, "This chase")
        players = read_players(self._database, id, chase)
        if data["hotfoot"] == FORMAT:
            return HostedChase(id, chase, players, stored=len(data["log"]), size=len(save.encode()))
        # Format 1 kept the secrets beside the record.
        hide_figures, share_odds = map(bool, self._columns("hide_figures, share_odds", id))
        chase.set_controls(hide_figures=hide_figures, share_odds=share_odds)
        return HostedChase(id, chase, players, outdated=True)

    async def add(self, hosted: HostedChase, series: str | None, seats_from: Sequence[str]) -> None:
        chase, entries = hosted.chase, await to_thread.run_sync(_unstored, hosted)
        with self._database.writing() as connection:
            connection.execute(
                "INSERT INTO chases (id, head, title, rules, series) VALUES (?, ?, ?, ?, ?)",
                (hosted.id, _head(chase), chase.title, chase.scenario.rules, series),
            )
            _append(connection, hosted, entries)
            move_seats(connection, seats_from, hosted.id)
            write_players(connection, hosted.id, hosted.players)

    def update(self, hosted: HostedChase, *, with_players: bool) -> None:
        id, entries = hosted.id, _unstored(hosted)
        with self._database.writing() as connection:
            if hosted.outdated:
                head = _head(hosted.chase)
                connection.execute("UPDATE chases SET head = ? WHERE id = ?", (head, id))
                connection.execute("DELETE FROM log WHERE chase = ?", (id,))
            if hosted.outdated or with_players:
                write_players(connection, id, hosted.players)
            _append(connection, hosted, entries)
        hosted.outdated = False

    def remove(self, id: str) -> None:
        self._database.write("DELETE FROM chases WHERE id = ?", id)

    def name_older_chases(self) -> None:
        """Those of earlier releases, in which every chase without a title was "A chase"."""
        named = []
        for id, head in self._database.rows("SELECT id, head FROM chases WHERE names IS NULL"):
            with suppress(ValueError, TypeError, LookupError, AttributeError):
                keys = from_json(head)["scenario"]
                named.append((title_of(keys), _names(keys, cast_of(keys)), id))
        with self._database.writing() as connection:
            connection.executemany("UPDATE chases SET title = ?, names = ? WHERE id = ?", named)

    def _columns(self, columns: str, id: str) -> tuple[object, ...]:
        for row in self._database.rows(f"SELECT {columns} FROM chases WHERE id = ?", id):
            return row
        raise NotFound("There is no such chase.")


def _head(chase: Chase) -> str:
    return chase.record.model_dump_json(exclude={"log"})


def _names(scenario: Keys, cast: list[str]) -> str:
    return "\n".join([place_title(scenario), *cast])


def _unstored(hosted: HostedChase) -> list[str]:
    log = hosted.chase.record.log
    return [entry.model_dump_json(exclude_defaults=True) for entry in log[hosted.stored :]]


def _append(connection: Connection, hosted: HostedChase, entries: list[str]) -> None:
    chase = hosted.chase
    rows = [(hosted.id, place, entry) for place, entry in enumerate(entries, hosted.stored)]
    connection.executemany("INSERT INTO log VALUES (?, ?, ?)", rows)
    names = _names(chase.record.scenario, [role.name for role in chase.cast])
    connection.execute(
        "UPDATE chases SET round = ?, outcome = ?, names = ?, played_at = CURRENT_TIMESTAMP"
        " WHERE id = ?",
        (chase.round, chase.outcome, names, hosted.id),
    )
    hosted.stored += len(entries)
    hosted.size += sum(len(entry.encode()) for entry in entries)
