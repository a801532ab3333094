"""Tables as people type them and spreadsheets save them."""

import csv
import io
import math
import re
import warnings
import zipfile
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from itertools import islice
from pathlib import Path
from typing import Any

import charset_normalizer

from pylonsight.errors import SourceError
from pylonsight_proto.sheets import FORMULA

MAX_BYTES = 256 * 2**20
"""Of a file, and of what an archive unpacks to."""
_HEADER_WITHIN_ROWS = 20
_ENCODINGS = ["utf_8", "utf_16", "cp1252", "cp1251", "gb18030", "cp932"]
"""What spreadsheets save. Among all encodings, a few accents are too little to choose by."""
type _Lines = Iterator[tuple[str, list[str]]]
"""Rows of cells, each after the words that say where it is."""


@dataclass(frozen=True)
class Row:
    path: Path
    where: str
    """Such as "line 7"."""
    cells: dict[str, str]
    """By the columns' own names, trimmed. An empty cell is left out."""
    headings: Mapping[str, str]
    """As the file has them."""
    spills: bool = False
    """Whether it has more cells than the header, so that they may be in the wrong columns."""

    def fault(self, column: str, wanted: str) -> SourceError:
        found = repr(self.cells[column][:60]) if column in self.cells else "empty"
        return SourceError(f"{self.path}, {self.where}: {column} is {found}; write {wanted}")

    def number(self, column: str, unit: str = "") -> float:
        """With a decimal point or comma, and perhaps with its thousands marked."""
        text = re.sub(r"[\s'\u2019]", "", self.cells.get(column, "").lower().removesuffix(unit))
        for mark, other in (".,", ",."):
            if text.count(mark) > 1 or 0 <= text.find(mark) < text.find(other):
                text = text.replace(mark, "")
        try:
            number = float(text.replace(",", ".").replace("\N{MINUS SIGN}", "-"))
        except ValueError:
            number = math.nan
        if not math.isfinite(number):
            raise self.fault(column, "a number")
        return number


def _key(heading: str) -> str:
    return re.sub(r"[\W_]+", "", heading.casefold())


@dataclass
class Columns:
    """Case, spaces, punctuation and a remark in brackets do not count in a heading."""

    names: Mapping[str, Sequence[str]]
    """Each column's other names."""
    enough: Callable[[set[str]], bool]
    wanted: str
    """`enough`, in words."""
    ranked: bool = False
    """Whether an earlier name wins over a later one. If not, a file may use only one."""
    used: dict[str, str] = field(default_factory=dict)
    """The heading that was taken for each column."""
    unused: list[str] = field(default_factory=list)
    """Other headings, and whole sheets."""

    def __post_init__(self) -> None:
        self._ranks: dict[str, tuple[int, str]] = {}
        for name, others in self.names.items():
            for rank, other in enumerate((*others, name)):
                self._ranks.setdefault(_key(other), (rank * self.ranked, name))

    def match(self, headings: Sequence[str]) -> dict[str, list[int]]:
        """For each column, the headings that tell of it best: just one, unless they are alike."""
        found: dict[str, list[tuple[int, int]]] = {}
        for index, heading in enumerate(headings):
            bare = re.sub(r"[(\[\uff08].*", "", heading[:200])
            if known := self._ranks.get(_key(heading[:200])) or self._ranks.get(_key(bare)):
                found.setdefault(known[1], []).append((known[0], index))
        return {n: [i for rank, i in pairs if rank == min(pairs)[0]] for n, pairs in found.items()}

    def take(self, headings: Sequence[str], where: str) -> dict[str, int]:
        matched = self.match(headings)
        if twice := [name for name, indices in matched.items() if len(indices) > 1]:
            raise SourceError(f"{where}: two columns both mean {twice[0]}")
        taken = {name: indices[0] for name, indices in matched.items()}
        self.used = self.used | {name: headings[i].strip() for name, i in taken.items()}
        self.unused += [h.strip() for i, h in enumerate(headings) if i not in taken.values()]
        return taken


def check_size(path: Path) -> None:
    size = path.stat().st_size
    if zipfile.is_zipfile(path):
        with zipfile.ZipFile(path) as archive:
            size = sum(member.file_size for member in archive.infolist())
    if size > MAX_BYTES:
        raise SourceError(f"{path} is over the limit of {MAX_BYTES >> 20} MiB")


def read_text(path: Path) -> str:
    readings = charset_normalizer.from_path(path, cp_isolation=_ENCODINGS, threshold=math.inf)
    if not readings:
        raise SourceError(f"{path} is not text: save it as CSV or XLSX")
    return str(min(readings, key=lambda reading: reading.encoding != "utf_8"))


def _csv(path: Path, text: str, separator: str) -> _Lines:
    rows = csv.reader(io.StringIO(text, None), delimiter=separator, skipinitialspace=True)
    try:
        for row in rows:
            cells = [re.sub(f"^'{FORMULA}", "", c) if c.startswith("'") else c for c in row]
            yield f"line {rows.line_num}", cells
    except csv.Error as error:
        raise SourceError(f"{path}, line {rows.line_num}: {error}") from error


def _shown(cell: Any) -> str:
    """An id may be a number that the sheet shows as 007, T007 or 1.10."""
    if isinstance(value := cell.value, int | float):
        if shown := re.fullmatch(r'(?:"([^"]*)"|\\(.))?(0+)(\.0+)?', cell.number_format or ""):
            places = len(shown[4] or ".") - 1
            text = f"{value:0{len(shown[3] + (shown[4] or ''))}.{places}f}"
            if float(text) == value:
                return (shown[1] or shown[2] or "") + text
        if value == round(value):
            return str(round(value))
    return "" if value is None else str(value)


def _sheets(path: Path) -> dict[str, _Lines]:
    import openpyxl

    try:
        with warnings.catch_warnings(action="ignore"):
            book = openpyxl.load_workbook(io.BytesIO(path.read_bytes()), True, data_only=True)
    except (zipfile.BadZipFile, KeyError, SyntaxError, ValueError) as error:
        raise SourceError(f"{path} is not a readable XLSX workbook: {error}") from error

    def lines(sheet: Any) -> _Lines:
        sheet.reset_dimensions()  # Some programs write wrong ones.
        try:
            for number, cells in enumerate(sheet.iter_rows(), 1):
                yield f"sheet {sheet.title}, row {number}", list(map(_shown, cells))
        except (zipfile.BadZipFile, SyntaxError, ValueError) as error:
            raise SourceError(f"{path}, sheet {sheet.title} is damaged: {error}") from error

    return {s.title: lines(s) for s in book.worksheets if s.sheet_state == "visible"}


def _headed(tables: Iterable[_Lines], columns: Columns) -> Iterator[tuple[str, list[str], _Lines]]:
    for lines in tables:
        for where, cells in islice(lines, _HEADER_WITHIN_ROWS):
            if columns.enough({*columns.match(cells)}):
                yield where, cells, lines
                break


def read_table(path: Path, columns: Columns, log: bool = False) -> Iterator[Row]:
    """The rows under the header of a CSV file, or of each sheet of a workbook that has one.

    A `log` was written by a device: a row may spill over, or break off in its last cell.
    """
    check_size(path)
    if workbook := path.suffix.lower() in (".xlsx", ".xlsm"):
        sheets = {title: [*_headed([lines], columns)] for title, lines in _sheets(path).items()}
        tables = [table for found in sheets.values() for table in found]
        columns.unused += [f"sheet {title}" for title, found in sheets.items() if not found]
    else:
        text = read_text(path)
        tables = list(_headed((_csv(path, text, separator) for separator in ",;\t|"), columns))
        tables = sorted(tables, key=lambda table: -len(columns.match(table[1])))[:1]
    if not tables:
        raise SourceError(f"{path} has no header row with {columns.wanted}")
    for start, header, lines in tables:
        indices = columns.take(header, f"{path}, {start}")
        for where, row in lines:
            spills = not workbook and any(cell.strip() for cell in row[len(header) :])
            if log and not workbook and len(row) < len(header):
                row = row[:-1]
            if spills and not log:
                raise SourceError(
                    f"{path}, {where} has more cells than the header: "
                    "put quotes round a value that holds the separator"
                )
            cells = {
                n: cell for n, i in indices.items() if i < len(row) and (cell := row[i].strip())
            }
            if cells and row != header:
                yield Row(path, where, cells, columns.used, spills)
