"""A backup file: a zip of one database, whose comment is a checksum of every byte before it.

A zip's own checksums leave out its headers.
"""

import errno
import hashlib
import os
import shutil
import stat
import zlib
from pathlib import Path
from typing import BinaryIO, Final
from zipfile import ZIP_DEFLATED, BadZipFile, ZipFile

from hotfoot.errors import BadInput
from hotfoot.files.disk import MEGABYTE, cause
from hotfoot.hosting.storage.database import FILE_NAME

MAX_BYTES: Final = 1_000 * MEGABYTE
SUFFIX: Final = ".hotfoot"
"""Not .zip, which Safari would unpack as it arrives."""

_LABEL = b"Hotfoot backup, SHA-256 "
_DIGITS = 64
_SQLITE = b"SQLite format 3\0"


def pack(database: Path, backup: Path) -> None:
    with ZipFile(backup, "w", ZIP_DEFLATED, compresslevel=1) as archive:
        archive.write(database, FILE_NAME)
        archive.comment = _LABEL + b"0" * _DIGITS
    with backup.open("r+b") as file:
        file.write(_checksum(file))


def is_backup(path: Path) -> bool:
    """Whether it begins or ends as one does. It may still be damaged."""
    with path.open("rb") as file:
        return _begins_as_one(file) or _ends_as_one(file)


def unpack(path: Path, database: Path, source: str) -> bool:
    """Copy out the database, and say if a checksum vouched for it, as none does for a plain one."""
    try:
        with _opened(path, source) as file:
            if file.read(len(_SQLITE)) == _SQLITE:
                _copy_plain(path, database, source)
                return False
            _verify(file, source)
            _unzip(file, database, source)
            return True
    except OSError as error:
        if error.errno in (errno.ENOSPC, errno.EDQUOT, errno.EFBIG):  # No fault of the file's.
            raise
        raise BadInput(f"{source}: cannot be read: {cause(error)}") from None


def check_size(size: int, source: str) -> None:
    if size > MAX_BYTES:
        raise BadInput(f"{source}: larger than a backup's limit of {MAX_BYTES // MEGABYTE:,} MB")


def _opened(path: Path, source: str) -> BinaryIO:
    status = path.stat()
    if not stat.S_ISREG(status.st_mode):  # Opening a pipe could wait for ever.
        raise BadInput(f"{source}: cannot be read: it is a folder, pipe or device, not a file")
    if not status.st_size:
        raise BadInput(f"{source}: empty, so it is not a Hotfoot backup")
    check_size(status.st_size, source)
    return path.open("rb")


def _unzip(file: BinaryIO, database: Path, source: str) -> None:
    try:
        with ZipFile(file) as archive:
            member = archive.getinfo(FILE_NAME)
            check_size(member.file_size, f"{source}, unpacked")
            if member.compress_type != ZIP_DEFLATED:  # Other kinds are unpacked without a bound.
                raise BadZipFile
            with archive.open(member) as packed, database.open("wb") as unpacked:
                shutil.copyfileobj(packed, unpacked)
    except (BadZipFile, EOFError, KeyError, RuntimeError, ValueError, zlib.error):
        raise BadInput(f"{source}: damaged: it cannot be unpacked") from None


def _copy_plain(path: Path, database: Path, source: str) -> None:
    shutil.copyfile(path, database)
    log = Path(f"{path}-wal")
    if log.is_file() and log.stat().st_size:  # A killed Hotfoot may have left answers in it.
        check_size(log.stat().st_size, str(log))
        shutil.copyfile(log, f"{database}-wal")
        return
    # SQLite would fill a last page that is cut short with zeros.
    with database.open("rb") as file:
        header = file.read(100)
    page_size, pages = int.from_bytes(header[16:18]), int.from_bytes(header[28:32])
    if database.stat().st_size < max(512, page_size * pages):
        raise BadInput(f"{source}: cut short; copy or download it again")


def _verify(file: BinaryIO, source: str) -> None:
    if _ends_as_one(file):
        if _checksum(file) != file.read():
            raise BadInput(f"{source}: damaged: it does not match its checksum; try another copy")
    elif _begins_as_one(file):
        raise BadInput(f"{source}: cut short, or damaged at its end; copy or download it again")
    else:
        raise BadInput(f"{source}: not a Hotfoot backup, whose name usually ends in {SUFFIX}")


def _begins_as_one(file: BinaryIO) -> bool:
    file.seek(0)
    header = file.read(30 + len(FILE_NAME))
    return header.startswith(b"PK") and header.endswith(FILE_NAME.encode())


def _ends_as_one(file: BinaryIO) -> bool:
    file.seek(max(0, file.seek(0, os.SEEK_END) - len(_LABEL) - _DIGITS))
    return file.read(len(_LABEL)) == _LABEL


def _checksum(file: BinaryIO) -> bytes:
    """Leaves the file at the place where the checksum belongs."""
    end, digest = file.seek(0, os.SEEK_END) - _DIGITS, hashlib.sha256()
    file.seek(0)
    while file.tell() < end and (chunk := file.read(min(MEGABYTE, end - file.tell()))):
        digest.update(chunk)
    return digest.hexdigest().encode()
