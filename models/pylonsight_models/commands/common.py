"""Options and output that the commands share."""

import json
import math
import sys
from collections.abc import Callable, Iterable, Iterator
from pathlib import Path
from typing import Any

import click

from pylonsight_models.bundle import BACKENDS
from pylonsight_models.classes import class_name
from pylonsight_models.defects import Choice

FOLDER = click.Path(exists=True, file_okay=False, path_type=Path)
backend_option = click.option(
    "--backend",
    type=click.Choice(BACKENDS),
    default="auto",
    help="What runs the networks. auto: cuda on a GPU, else openvino.",
)
models_option = click.option(
    "--models",
    metavar="DIR",
    type=FOLDER,
    help="Use the bundles in DIR/<role> in place of the shipped ones.",
)
json_option = click.option("--json", "as_json", is_flag=True, help="Print only JSON Lines.")


def pairs_option[F: Callable[..., Any]](
    name: str, key: str, metavar: str, text: str, tidy: Callable[[str], str] = str.strip
) -> Callable[[F], F]:
    def pairs(context: click.Context, option: click.Parameter, given: tuple[str, ...]) -> Any:
        if bad := [pair for pair in given if "=" not in pair]:
            raise click.BadParameter(f"{bad[0]!r} is not {metavar}")
        return {tidy(old): tidy(new) for old, new in (pair.split("=", 1) for pair in given)}

    return click.option(name, key, metavar=metavar, multiple=True, callback=pairs, help=text)


photos_argument = click.argument(
    "folders", metavar="PHOTOS...", type=FOLDER, nargs=-1, required=True
)
rename_option = pairs_option(
    "--rename", "renames", "OLD=NEW", "Give a class another name, such as pylon=tower.", class_name
)
defect_option = click.option(
    "--defect",
    "defects",
    metavar="CLASS[=0.5][:major]",
    type=Choice.parse,
    multiple=True,
    help="A class that raises events, perhaps with a threshold and a severity. Repeat it for more.",
)
no_defect_option = click.option(
    "--no-defect",
    "dropped",
    metavar="CLASS",
    type=class_name,
    multiple=True,
    help="A class that is to raise none.",
)
slicing_option = click.option(
    "--slicing",
    metavar="HOW",
    help="pyramid, none, or SIZE:OVERLAP such as 512:10.  [default: the bundle's]",
)


def with_progress[T](items: Iterable[T], length: int) -> Iterator[T]:
    with click.progressbar(
        items, length, file=sys.stderr, show_pos=True, hidden=not sys.stderr.isatty()
    ) as bar:
        yield from bar


def report(as_json: bool, fields: dict[str, Any], *lines: str) -> None:
    """Class names come from other people's files, and must not steer the terminal."""
    for line in [json.dumps(fields)] if as_json else lines:
        click.echo("".join(c if c.isprintable() else repr(c)[1:-1] for c in line))


def print_tables(tables: dict[str, dict[str, dict[str, float]]], as_json: bool) -> None:
    for measure, table in tables.items():
        for source, row in table.items():
            cells = ", ".join(f"{name} {value}" for name, value in row.items())
            report(
                as_json,
                {"measure": measure, "source": source} | row,
                f"{measure}, {source}: {cells}",
            )


class Number(click.FloatRange):
    """Click's own range lets "nan" through."""

    def convert(self, value: Any, param: click.Parameter | None, ctx: click.Context | None) -> Any:
        number = super().convert(value, param, ctx)
        if not math.isfinite(number):
            self.fail(f"{value!r} is not a number", param, ctx)
        return number
