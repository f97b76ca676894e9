"""Putting a backup in place of what a data folder holds, which is first kept beside it."""

from contextlib import closing, suppress
from dataclasses import dataclass
from itertools import count
from pathlib import Path

from anyio import to_thread

from hotfoot.errors import BadInput
from hotfoot.hosting.backups import archive, rows
from hotfoot.hosting.backups.making import (
    Backup,
    dated,
    in_scratch,
    is_part_of,
    make,
    put,
    scratch_folder,
)
from hotfoot.hosting.host import Host
from hotfoot.hosting.refusals import Damaged, InUse, NotFound, StorageError
from hotfoot.hosting.storage.database import FILE_NAME, Database
from hotfoot.hosting.storage.items import NamedItems

_KEPT = "hotfoot-before-restore"


@dataclass(frozen=True)
class Restored:
    contents: rows.Contents
    kept: Path | None
    """What was there before, if anything was."""
    was_damaged: bool = False
    """Then it is kept as it stood, and not as a backup."""


async def restore_live(host: Host, file: Path, source: str) -> Restored:
    with scratch_folder() as scratch:
        checked = await to_thread.run_sync(_checked, file, scratch, source)
        # Nothing is awaited in here, so no answer can fall between the copy and the change.
        async with host.chases.replacing():
            try:
                kept = _swap(host.database, checked, scratch)
            except Damaged:
                raise Damaged(
                    f"{host.database.path}: is damaged, so it cannot be replaced while in use;"
                    " stop Hotfoot and run `hotfoot restore FILE`"
                ) from None
            host.saved_chases.name_older_chases()
    return Restored(checked.contents, kept)


def restore_folder(folder: Path, file: Path) -> Restored:
    if is_part_of(folder / FILE_NAME, file):
        raise BadInput(f"{file}: that is the database which would be replaced; name a backup")
    with scratch_folder() as scratch:
        checked, key = _checked(file, scratch, str(file)), None
        try:
            with closing(Database(folder)) as database:
                with suppress(Damaged):
                    key = NamedItems(database, "key").get("master")
                return Restored(checked.contents, _swap(database, checked, scratch))
        except InUse:
            raise InUse(
                f"{folder}: in use by a running Hotfoot; stop that first,"
                " or press Restore on its front page"
            ) from None
        except Damaged:
            kept = _swap_damaged(folder, checked, scratch, key)
            return Restored(checked.contents, kept, was_damaged=True)


def kept_copy(folder: Path, name: str) -> Path:
    for path in folder.glob(f"{_KEPT}-*{archive.SUFFIX}"):
        if path.name == name:
            return path
    raise NotFound("There is no such copy. It may have been moved or deleted.")


def _checked(file: Path, scratch: Path, source: str) -> Backup:
    found, copy = scratch / "found.sqlite3", scratch / "checked.sqlite3"
    with in_scratch():
        vouched = archive.unpack(file, found, source)
    return Backup(copy, rows.copy_foreign(found, copy, source, vouched=vouched))


def _swap(database: Database, checked: Backup, scratch: Path) -> Path | None:
    before, kept = make(database.path, scratch), None
    if before.contents:
        kept = _keep(before.path, _free_name(database.path.parent, _KEPT, archive.SUFFIX))
    rows.replace(database, checked.path)
    return kept


def _swap_damaged(folder: Path, checked: Backup, scratch: Path, key: object) -> Path:
    """SQLite cannot change it, so a new file takes its name in one step."""
    with closing(Database(scratch / "fresh")) as fresh:
        rows.replace(fresh, checked.path)
        if key:
            NamedItems(fresh, "key").put("master", key)
    live = folder / FILE_NAME
    kept = _keep(live, _free_name(folder, "hotfoot-damaged", live.suffix))
    if (log := Path(f"{live}-wal")).exists():  # It must never be played into the new file.
        log.replace(f"{kept}-wal")
    put(fresh.path, live)
    return kept


def _keep(source: Path, kept: Path) -> Path:
    try:
        put(source, kept)
    except BadInput as error:
        raise StorageError(f"{error}, so nothing was restored") from None
    return kept


def _free_name(folder: Path, stem: str, suffix: str) -> Path:
    stem = dated(stem)
    paths = (folder / f"{stem}{f'-{n}' * (n > 1)}{suffix}" for n in count(1))
    return next(path for path in paths if not path.exists()).absolute()
