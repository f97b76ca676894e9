"""Rows of cells, and the separated text that spreadsheets read and write."""

import csv
import io
import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from hotfoot.errors import BadInput

MAX_ROWS = 5000
MAX_COLUMNS = 100
TOO_WIDE_OR_LONG = f"is past the limit of {MAX_ROWS} rows and {MAX_COLUMNS} columns"

_LONGEST_TITLE = 200
_FORMULA = re.compile(r"'*[=+@\t\r-]")
_DECLARED_SEPARATOR = re.compile(r'"?sep=(.)"?[,;\t]*(?:\r\n?|\n)', re.IGNORECASE)


class Cell(str):
    """The words that anyone may see, and what else the file says of them."""

    bold = ""
    """Those that open it in bold."""
    secret = ""
    """Further words, which were marked as hidden."""
    merged = False
    """It is the lower part of a cell in the row above."""
    fault = ""
    """Why it has no value, as the end of a message."""

    def reworded(self, words: str) -> "Cell":
        cell = Cell(" ".join(words.split()))
        vars(cell).update(vars(self))
        return cell

    def followed_by(self, more: "Cell") -> "Cell":
        cell = self.reworded(f"{self} {more}")
        cell.secret, cell.fault = f"{self.secret} {more.secret}".strip(), self.fault or more.fault
        return cell

    def merged_down(self) -> "Cell":
        cell = self.reworded(self)
        cell.merged = True
        return cell


@dataclass(frozen=True)
class Table:
    rows: dict[int, list[Cell]]
    """The rows that hold anything, under the numbers that the user sees."""
    title: str = ""
    """Its sheet's name, its caption, or the heading above it."""
    part: str = ""
    """How a message tells its rows from others in the file, as in `sheet 'Docks'`; or nothing."""
    headed: bool = False
    """Its format says that the first row is a header."""

    def place(self, row: int) -> str:
        return f"{self.part}, row {row}" if self.part else f"row {row}"


def table_of(
    rows: Iterable[tuple[int, Sequence[str]]],
    source: str,
    title: str = "",
    part: str = "",
    headed: bool = False,
) -> Table:
    table = Table({}, " ".join(title[:_LONGEST_TITLE].split()), part, headed)
    for number, row in rows:
        if not "".join(row).strip():
            continue
        if len(table.rows) == MAX_ROWS or "".join(row[MAX_COLUMNS:]).strip():
            raise BadInput(f"{source}: {table.place(number)} {TOO_WIDE_OR_LONG}")
        table.rows[number] = [
            cell if isinstance(cell, Cell) else Cell(" ".join(cell.split()))
            for cell in row[:MAX_COLUMNS]
        ]
    return table


def read_csv(text: str, source: str, separator: str = "") -> Table:
    """It works out the separator, unless that is known."""
    if declared := _DECLARED_SEPARATOR.match(text):
        text, separator = text[declared.end() :], declared[1]
    elif not separator:
        from clevercsv import Detector  # Slow to load, and most chases need no guess.

        dialect = Detector().detect(text[:20_000], delimiters=[",", ";", "\t", "|"])
        separator = dialect.delimiter if dialect and dialect.delimiter else ","
    lines = io.StringIO(_with_speech_quoted(text, separator), newline="")
    rows: list[list[str]] = []
    try:
        # Unless it is strict, a quotation mark left open swallows the rows after it.
        for row in csv.reader(lines, delimiter=separator, skipinitialspace=True, strict=True):
            rows.append([_as_typed(cell) for cell in row] if any(row) else [])
    except (csv.Error, ValueError) as error:
        place = f"{source}: row {len(rows) + 1}"
        raise BadInput(f"{place}: {error}; check its quotation marks") from None
    return table_of(enumerate(rows, 1), source)


def _with_speech_quoted(text: str, separator: str) -> str:
    """A cell typed as `"Stop!" he cries` opens with a quotation mark that is part of its words."""
    ends = re.escape(separator) + r"\r\n"
    whole, speech = r'"(?:[^"]|"")*+"', rf'(?:"[^"\r\n]*+"[^"{ends}]*+)++'
    return re.sub(
        rf"(?<![^{ends}]) *+(?:({whole}) *|({speech}))(?![^{ends}])",
        lambda cell: cell[1] or '"{}"'.format(cell[2].replace('"', '""')),
        text,
    )


def _as_typed(cell: str) -> str:
    """Undoes `_inert`."""
    return cell.removeprefix("'") if _FORMULA.match(cell) else cell


def as_csv(rows: Iterable[Iterable[object]]) -> bytes:
    """With a byte-order mark, without which Excel misreads accents."""
    text = io.StringIO(newline="")
    csv.writer(text).writerows([_inert(cell) for cell in row] for row in rows)
    return text.getvalue().encode("utf-8-sig")


def _inert(cell: object) -> object:
    """A spreadsheet would run text that starts like a formula; an apostrophe stops that."""
    return f"'{cell}" if isinstance(cell, str) and _FORMULA.match(cell) else cell
