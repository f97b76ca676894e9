"""Reading and writing files, with errors a user can act on."""

import os
import stat
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import BinaryIO

import chardet
from platformdirs import user_data_path

from hotfoot.errors import BadInput

MEGABYTE = 1_000_000
_ENCODINGS = (
    *("utf-8", "utf-8-sig", "utf-16", "utf-32"),
    *("cp1250", "cp1251", "cp1252", "cp1254", "cp932", "gb18030", "cp949"),
)


def data_folder() -> Path:
    return user_data_path("hotfoot", appauthor=False)


def read_bytes(path: Path, limit: int) -> bytes:
    try:
        if not stat.S_ISREG(path.stat().st_mode):  # Opening a pipe could wait for ever.
            raise BadInput(f"{path}: cannot be read: it is a folder, pipe or device, not a file")
        with path.open("rb") as file:
            data = file.read(limit + 1)
    except (OSError, ValueError) as error:
        raise BadInput(f"{path}: cannot be read: {cause(error)}") from None
    return within(limit, data, str(path))


def within(limit: int, data: bytes, source: str) -> bytes:
    if len(data) > limit:
        raise BadInput(f"{source}: larger than the limit of {limit // MEGABYTE} MB")
    return data


def decode(data: bytes, source: str) -> str:
    # Without a line's end, a last Windows accent would pass for UTF-8 that was cut short.
    found = chardet.detect(data + b"\n", max_bytes=len(data) + 1, include_encodings=_ENCODINGS)
    text = data.decode(found["encoding"] or "utf-8", "replace")
    if "\0" in text:
        raise BadInput(f"{source}: not a text file; save it as UTF-8")
    return text


def write_bytes(path: Path, data: bytes) -> None:
    with replacing(path) as file:
        file.write(data)


@contextmanager
def replacing(path: Path) -> Iterator[BinaryIO]:
    """Replace the file in one step, so that a kill leaves the old one or the new one."""
    draft = path.parent / f".{path.name}.{os.getpid()}.tmp"
    try:
        try:
            with draft.open("wb") as file:
                yield file
                file.flush()
                os.fsync(file.fileno())
            draft.replace(path)
        finally:
            draft.unlink(missing_ok=True)  # Once it is closed, or Windows would refuse.
    except OSError as error:
        raise BadInput(f"{path}: cannot be written: {cause(error)}") from None


def cause(error: Exception) -> str:
    return (error.strerror if isinstance(error, OSError) else None) or str(error)
