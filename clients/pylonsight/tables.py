"""Tables as people type them and spreadsheets save them."""

import csv
import io
import math
import re
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import islice
from pathlib import Path

import charset_normalizer

from pylonsight.errors import SourceError

MAX_BYTES = 256 * 2**20
_HEADER_WITHIN_ROWS = 20


@dataclass(frozen=True)
class Row:
    path: Path
    line: int
    cells: dict[str, str]
    """By the columns' own names, trimmed. An empty cell is left out."""

    def fault(self, column: str, wanted: str) -> SourceError:
        found = repr(self.cells[column][:60]) if column in self.cells else "empty"
        return SourceError(f"{self.path}, line {self.line}: {column} is {found}; write {wanted}")

    def number(self, column: str) -> float:
        try:
            number = float(self.cells.get(column, "").replace(",", "."))
        except ValueError:
            number = math.nan
        if not math.isfinite(number):
            raise self.fault(column, "a number")
        return number


def _key(heading: str) -> str:
    return re.sub(r"[\W_]+", "", heading.casefold())


def read_table(
    path: Path,
    columns: Mapping[str, Sequence[str]],
    enough: Callable[[set[str]], bool],
    wanted: str,
) -> Iterator[Row]:
    """The rows under the first header whose columns are `enough`, which `wanted` puts in words.

    `columns` gives each column's other names. Case, spaces and punctuation do not count.
    """
    if path.stat().st_size > MAX_BYTES:
        raise SourceError(f"{path} is over the limit of {MAX_BYTES >> 20} MiB")
    if (decoded := charset_normalizer.from_path(path).best()) is None:
        raise SourceError(f"{path} is not text: save it as CSV")
    text = str(decoded)
    names = {_key(other): name for name, others in columns.items() for other in (name, *others)}
    headers = []
    try:
        for separator in ",;\t|":
            rows = csv.reader(io.StringIO(text, None), delimiter=separator, skipinitialspace=True)
            for row in islice(rows, _HEADER_WITHIN_ROWS):
                header = [names.get(_key(cell)) for cell in row]
                if enough(known := set(filter(None, header))):
                    headers.append((len(known), header, rows))
                    break
        if not headers:
            raise SourceError(f"{path} has no header row with {wanted}")
        count, header, rows = max(headers, key=lambda found: found[0])
        if count < sum(map(bool, header)):
            twice = next(name for name in header if name and header.count(name) > 1)
            raise SourceError(f"{path}, line {rows.line_num}: two columns both mean {twice}")
        for row in rows:
            if any(cell.strip() for cell in row[len(header) :]):
                raise SourceError(
                    f"{path}, line {rows.line_num} has more cells than the header: "
                    "put quotes round a value that holds the separator"
                )
            named = {name: cell.strip() for name, cell in zip(header, row, strict=False) if name}
            cells = {name: cell for name, cell in named.items() if cell}
            if cells and [names.get(_key(cell)) for cell in row] != header:
                yield Row(path, rows.line_num, cells)
    except csv.Error as error:
        raise SourceError(f"{path}, line {rows.line_num}: {error}") from error
