"""Making a backup of a data folder, which a server may be using."""

import os
import shutil
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from datetime import datetime
from pathlib import Path
from tempfile import TemporaryDirectory, gettempdir

from hotfoot.errors import BadInput
from hotfoot.files.disk import cause, replacing
from hotfoot.hosting.backups import archive, rows
from hotfoot.hosting.refusals import StorageError
from hotfoot.hosting.storage.database import FILE_NAME


@dataclass(frozen=True)
class Backup:
    path: Path
    contents: rows.Contents


@contextmanager
def scratch_folder() -> Iterator[Path]:
    with TemporaryDirectory(prefix="hotfoot-", ignore_cleanup_errors=True) as folder:
        yield Path(folder)


@contextmanager
def in_scratch() -> Iterator[None]:
    """Around work in a scratch folder, to say where it ran out of room."""
    try:
        yield
    except OSError as error:
        raise StorageError(f"{gettempdir()}: cannot hold a working copy: {cause(error)}") from None


def make(live: Path, scratch: Path) -> Backup:
    """It holds all that was acknowledged before the call. Any thread may make one."""
    copy, packed = scratch / "own.sqlite3", scratch / "own.zip"
    contents = rows.copy_own(live, copy)
    archive.check_size(copy.stat().st_size, str(live))  # It could not be restored.
    with in_scratch():
        archive.pack(copy, packed)
    return Backup(packed, contents)


def back_up(folder: Path, file: Path) -> tuple[rows.Contents, Path | None]:
    """Also gives where the backup that had this name has gone, if there was one."""
    live, target = folder / FILE_NAME, Path(os.path.realpath(file))
    if not live.is_file() or not live.stat().st_size:
        raise BadInput(f"{folder}: there is nothing to back up, as it has no {FILE_NAME}")
    if is_part_of(live, file):
        raise BadInput(f"{file}: that is Hotfoot's own database; choose another name")
    previous = Path(f"{target}.previous")
    # Someone who means to restore, and types "backup", must not lose the file by it.
    replaces = _holds_a_backup(file)
    if replaces:
        _holds_a_backup(previous)
    with scratch_folder() as scratch:
        made = make(live, scratch)
        if replaces:
            put(target, previous)
        put(made.path, target)
    return made.contents, previous if replaces else None


def is_part_of(live: Path, file: Path) -> bool:
    parts = {os.path.realpath(live) + ending for ending in ("", "-wal", "-shm", "-journal")}
    return os.path.realpath(file) in parts


def put(source: Path, target: Path) -> None:
    """Whole or not at all, and on the disk by the time it returns."""
    with replacing(target) as file, source.open("rb") as original:
        with suppress(OSError):  # It holds the players' links. A memory stick may have no modes.
            Path(file.name).chmod(0o600)
        shutil.copyfileobj(original, file)
    with suppress(OSError):  # Windows cannot open a folder.
        folder = os.open(target.parent, os.O_RDONLY)
        try:
            os.fsync(folder)
        finally:
            os.close(folder)


def dated(stem: str) -> str:
    return f"{stem}-{datetime.now().astimezone():%Y-%m-%d-%H%M%S}"


def _holds_a_backup(file: Path) -> bool:
    """False if nothing is there. Anything but a backup is refused."""
    try:
        if file.is_dir():
            example = file / f"campaign{archive.SUFFIX}"
            raise BadInput(f"{file}: that is a folder; name a file, such as {example}")
        if not file.exists() or (file.is_file() and not file.stat().st_size):
            return False
        if file.is_file() and archive.is_backup(file):
            return True
    except OSError as error:
        raise BadInput(f"{file}: cannot be written: {cause(error)}") from None
    raise BadInput(f"{file}: exists and is not a Hotfoot backup; choose another name")
