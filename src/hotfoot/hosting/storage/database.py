"""The SQLite file: opening it, its schema, and its faults in plain words."""

import os
import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from datetime import datetime
from pathlib import Path
from typing import Any, Final

from hotfoot.files.disk import cause
from hotfoot.hosting.refusals import Damaged, InUse, StorageError

FILE_NAME: Final = "hotfoot.sqlite3"

MIGRATIONS: Final = [
    # The schema version is how many of these a file has had. Add to the end; never edit one.
    """
    CREATE TABLE chases (
        id TEXT PRIMARY KEY,
        head TEXT NOT NULL,  -- the record without its log
        hide_figures INTEGER NOT NULL DEFAULT 0,
        share_odds INTEGER NOT NULL DEFAULT 0,
        title TEXT NOT NULL,
        rules TEXT NOT NULL,
        round INTEGER NOT NULL DEFAULT 1,
        outcome TEXT,
        played_at TEXT NOT NULL DEFAULT CURRENT_TIMESTAMP
    );
    CREATE TABLE log (
        chase TEXT NOT NULL REFERENCES chases ON DELETE CASCADE,
        place INTEGER NOT NULL,
        entry TEXT NOT NULL,
        PRIMARY KEY (chase, place)
    );
    CREATE TABLE seats (
        token TEXT PRIMARY KEY,
        chase TEXT NOT NULL REFERENCES chases ON DELETE CASCADE,
        kind TEXT NOT NULL,
        characters TEXT NOT NULL
    );
    CREATE INDEX seats_by_chase ON seats (chase);
    CREATE TABLE shelf (
        kind TEXT NOT NULL,
        name TEXT NOT NULL,
        item TEXT NOT NULL,
        PRIMARY KEY (kind, name)
    );
    """,
    # From here on, chases are stored in format 2 and seats hold characters' ids.
    "ALTER TABLE chases ADD COLUMN series TEXT;  -- of a rematch, the first chase's id\n",
    "ALTER TABLE chases ADD COLUMN names TEXT;  -- of its place and its cast, one a line\n",
]

_PRAGMAS = (
    "fullfsync = ON",  # Without it, macOS leaves a commit in the drive's cache.
    "synchronous = FULL",
    "journal_mode = WAL",
    "wal_autocheckpoint = 1",  # So the file is whole without its -wal, however the server ends.
    "foreign_keys = ON",
)

_ADVICE = {
    "SQLITE_BUSY": "is in use by another Hotfoot; stop that one, or give this one its own --data",
    "SQLITE_FULL": "cannot be written: the disk is full; free some space and try again",
    "SQLITE_READONLY": "cannot be written: it or its folder is read-only",
    "SQLITE_CANTOPEN": "cannot be opened; check that its folder can be written to",
    "SQLITE_IOERR": "cannot be read or written; the disk may be full",
    "SQLITE_CORRUPT": "is damaged; move it aside to start afresh, or restore a copy",
    "SQLITE_NOTADB": "is damaged; move it aside to start afresh, or restore a copy",
}
_KINDS = {"SQLITE_BUSY": InUse, "SQLITE_CORRUPT": Damaged, "SQLITE_NOTADB": Damaged}


class Database:
    """The only connection that writes, used only from the event loop. A backup reads beside it."""

    def __init__(self, folder: Path) -> None:
        self.path = folder / FILE_NAME
        try:
            folder.mkdir(parents=True, exist_ok=True, mode=0o700)
        except OSError as error:
            raise StorageError(f"{folder}: cannot be the data folder: {cause(error)}") from None
        if self.path.exists() and not os.access(self.path, os.W_OK):
            # SQLite would call this an I/O error.
            raise StorageError(f"{self.path}: {_ADVICE['SQLITE_READONLY']}")
        with self._explained():
            self._connection = sqlite3.connect(self.path, timeout=1, check_same_thread=False)
        # One damaged cell must not fail a whole query.
        self._connection.text_factory = lambda cell: cell.decode(errors="replace")
        try:
            with self._explained():
                self._prepare()
        except StorageError:
            self.close()
            raise

    def _prepare(self) -> None:
        run = self._connection.execute
        (version,) = run("PRAGMA user_version").fetchone()
        if version > len(MIGRATIONS):
            raise StorageError(f"{self.path}: made by a newer Hotfoot; upgrade to open it")
        for pragma in _PRAGMAS:
            run(f"PRAGMA {pragma}")
        with self._alone():
            if 0 < version < len(MIGRATIONS):
                self._copy_aside()
            # Writing the version even when it is unchanged proves that we can write.
            script = "".join(MIGRATIONS[version:]) + f"PRAGMA user_version = {len(MIGRATIONS)};"
            self._connection.executescript(f"BEGIN EXCLUSIVE; {script} COMMIT;")

    @contextmanager
    def _alone(self) -> Iterator[None]:
        """In WAL mode every open connection holds a shared lock, so a second Hotfoot fails here."""
        script = self._connection.executescript
        # SQLite lets go of an exclusive lock only if the WAL was first read without one.
        read = "SELECT count(*) FROM sqlite_master;"
        script(f"{read} PRAGMA locking_mode = EXCLUSIVE; BEGIN EXCLUSIVE; COMMIT;")
        yield
        script(f"PRAGMA locking_mode = NORMAL; {read}")

    def _copy_aside(self) -> None:
        """For going back to the earlier Hotfoot, which will refuse the migrated file."""
        partial = self.path.with_suffix(".partial")
        stem = f"hotfoot-before-upgrade-{datetime.now().astimezone():%Y-%m-%d-%H%M%S}"
        try:
            partial.unlink(missing_ok=True)
            with closing(sqlite3.connect(partial)) as copy:
                self._connection.backup(copy)
            partial.replace(self.path.with_stem(stem))
        except OSError as error:
            raise StorageError(f"{self.path}: cannot be copied aside: {cause(error)}") from None

    def rows(self, query: str, *values: object) -> list[tuple[Any, ...]]:
        with self._explained():
            return self._connection.execute(query, values).fetchall()

    @contextmanager
    def writing(self) -> Iterator[sqlite3.Connection]:
        """One transaction, on disk by the time the block ends."""
        with self._explained(), self._connection:
            yield self._connection

    def write(self, statement: str, *values: object) -> int:
        """Gives the number of rows changed."""
        with self.writing() as connection:
            return connection.execute(statement, values).rowcount

    def close(self) -> None:
        self._connection.close()

    @contextmanager
    def _explained(self) -> Iterator[None]:
        try:
            yield
        except sqlite3.Error as error:
            raise explained(self.path, error) from None


def code_of(error: sqlite3.Error) -> str:
    return "_".join(getattr(error, "sqlite_errorname", "").split("_")[:2])


def explained(path: Path, error: sqlite3.Error) -> StorageError:
    code = code_of(error)
    advice = _ADVICE.get(code, f"cannot be used: {error}")
    return _KINDS.get(code, StorageError)(f"{path}: {advice}")
