"""Moving what is kept from one database to another.

Only rows move, into tables of our own making. So no trigger or view comes along, and nothing that
lingers in free pages, such as a deleted chase or the Master's key.
"""

import sqlite3
import time
from contextlib import closing, suppress
from dataclasses import astuple, dataclass
from pathlib import Path
from sqlite3 import Connection
from typing import Final

from hotfoot.engine.story import count, listed
from hotfoot.errors import BadInput
from hotfoot.files.disk import MEGABYTE
from hotfoot.hosting.backups import archive
from hotfoot.hosting.refusals import InUse, StorageError
from hotfoot.hosting.storage.database import MIGRATIONS, Database, code_of, explained

MAX_CHECKING_SECONDS: Final = 120

_TRAVELS = {"shelf": "kind IS NOT 'key'"}
"""Which rows of a table a backup carries and a restore replaces, if not all."""
_JSON = {"chases": "head", "log": "entry", "seats": "characters", "shelf": "item"}
_TABLES = "SELECT name FROM main.sqlite_master WHERE type = 'table' ORDER BY rowid"
_FOREIGN = "a database, but not one of Hotfoot's"


@dataclass(frozen=True)
class Contents:
    chases: int
    prepared: int
    characters: int
    places: int
    """With the decks."""

    def __bool__(self) -> bool:
        return any(astuple(self))

    def __str__(self) -> str:
        nouns = ("chase", "prepared chase", "character")
        parts = [count(n, noun) for n, noun in zip(astuple(self), nouns, strict=False) if n]
        if self.places:
            parts.append(f"{self.places} places or decks" if self.places > 1 else "1 place or deck")
        return listed(parts) if parts else "no chases, characters or places"


def copy_own(live: Path, copy: Path) -> Contents:
    """As it stands at one moment. Any thread or process may ask, and no writer waits for it."""
    try:
        with closing(_joined(copy, live)) as connection:
            contents = _copy(connection, str(live))
            # The server could not empty its -wal file into the database while we were reading.
            with suppress(sqlite3.Error):
                connection.execute("PRAGMA source.wal_checkpoint(PASSIVE)")
            return contents
    except sqlite3.Error as error:
        if code_of(error) == "SQLITE_BUSY":
            raise InUse(f"{live}: locked by an older Hotfoot or another program; stop it") from None
        raise explained(copy if code_of(error) == "SQLITE_FULL" else live, error) from None


def copy_foreign(found: Path, copy: Path, source: str, *, vouched: bool) -> Contents:
    """From a file that may be anything, and whose schema may be written to waste time or space."""
    deadline = time.monotonic() + MAX_CHECKING_SECONDS
    try:
        with closing(_joined(copy, found)) as connection:
            run = connection.execute
            connection.set_progress_handler(lambda: time.monotonic() > deadline, 10_000)
            connection.setlimit(sqlite3.SQLITE_LIMIT_LENGTH, 100 * MEGABYTE)
            (page_size,) = run("PRAGMA main.page_size").fetchone()
            run(f"PRAGMA main.max_page_count = {archive.MAX_BYTES // page_size}")
            contents = _copy(connection, source)
            if run("PRAGMA source.integrity_check(1)").fetchone() != ("ok",):
                raise BadInput(f"{source}: damaged: its pages do not agree; try another copy")
            # A backup is true to its folder, where one damaged chase spoils no other.
            if not vouched and not _rows_are_whole(connection):
                raise BadInput(f"{source}: damaged: part of it is garbled; try another copy")
            return contents
    except (sqlite3.Error, UnicodeDecodeError) as error:
        code = code_of(error) if isinstance(error, sqlite3.Error) else ""
        if code == "SQLITE_INTERRUPT":
            raise BadInput(f"{source}: takes over {MAX_CHECKING_SECONDS} s to check") from None
        if code in ("SQLITE_FULL", "SQLITE_IOERR"):
            raise StorageError(f"{source}: there is no room for it in {copy.parent}") from None
        raise BadInput(
            f"{source}: damaged: its database cannot be read; try another copy"
        ) from None


def replace(database: Database, copy: Path) -> None:
    """In one transaction, with a copy that this module made."""
    database.rows("ATTACH ? AS source", str(copy))
    database.rows("PRAGMA foreign_keys = OFF")  # Whatever was kept comes back, even a stray row.
    try:
        with database.writing() as connection:
            for (table,) in connection.execute(_TABLES).fetchall():
                connection.execute(f"DELETE FROM main.{table} WHERE {_TRAVELS.get(table, 1)}")
                _copy_table(connection, table)
    finally:
        database.rows("PRAGMA foreign_keys = ON")
        database.rows("DETACH source")
    with suppress(StorageError):  # Or the -wal file would stay as large as all that was written.
        database.rows("PRAGMA wal_checkpoint(TRUNCATE)")


def _joined(copy: Path, source: Path) -> Connection:
    connection = sqlite3.connect(copy.absolute().as_uri(), uri=True, isolation_level=None)
    connection.text_factory = lambda cell: cell.decode(errors="replace")
    try:
        connection.executescript(
            "PRAGMA main.journal_mode = OFF; PRAGMA main.synchronous = OFF; PRAGMA fullfsync = ON;"
            "PRAGMA trusted_schema = OFF; PRAGMA cell_size_check = ON;"
        )
        connection.execute("ATTACH ? AS source", [f"{source.absolute().as_uri()}?mode=rw"])
    except BaseException:
        connection.close()
        raise
    return connection


def _copy(connection: Connection, source: str) -> Contents:
    """Into the layout of the source's own version, which is then brought up to date."""
    run = connection.execute
    (version,) = run("PRAGMA source.user_version").fetchone()
    if version < 1 or not _columns(connection, "source", "chases"):
        raise BadInput(f"{source}: {_FOREIGN}")
    if version > len(MIGRATIONS):
        raise BadInput(f"{source}: made by a newer Hotfoot; upgrade to open it")
    connection.executescript("".join(MIGRATIONS[:version]))
    run("BEGIN")  # Every table is read as of the same commit.
    for (table,) in run(_TABLES).fetchall():
        if _columns(connection, "source", table) != _columns(connection, "main", table):
            raise BadInput(f"{source}: {_FOREIGN}")
        _copy_table(connection, table)
    run("COMMIT")
    later = "".join(MIGRATIONS[version:])
    connection.executescript(f"{later} PRAGMA main.user_version = {len(MIGRATIONS)};")
    query = (
        "SELECT (SELECT count(*) FROM main.chases), total(kind = 'prepared'),"
        " total(kind = 'roster' OR kind LIKE 'character:%'), total(kind = 'deck') FROM main.shelf"
    )
    return Contents(*map(int, run(query).fetchone()))


def _columns(connection: Connection, schema: str, table: str) -> list[tuple[str, int]]:
    """None of a view or a virtual table. A computed column is marked."""
    query = f"SELECT 1 FROM {schema}.sqlite_master WHERE name = ? AND sql LIKE 'CREATE TABLE %'"
    if not connection.execute(query, [table]).fetchall():
        return []
    found = connection.execute(f"PRAGMA {schema}.table_xinfo({table})")
    return [(name, hidden) for _, name, *_, hidden in found]


def _copy_table(connection: Connection, table: str) -> None:
    # The order of the rows says which chase or seat is the newer.
    connection.execute(
        f"INSERT INTO main.{table} SELECT * FROM source.{table} NOT INDEXED"
        f" WHERE {_TRAVELS.get(table, 1)} ORDER BY rowid"
    )


def _rows_are_whole(connection: Connection) -> bool:
    faults = [f"SELECT 1 FROM main.{one} WHERE NOT json_valid({_JSON[one]})" for one in _JSON]
    faults.append("PRAGMA main.foreign_key_check")
    return not any(connection.execute(query).fetchone() for query in faults)
