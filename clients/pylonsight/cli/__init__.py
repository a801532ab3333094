"""The `pylonsight` command. Other packages add to it through `pylonsight.commands` entry points."""

import logging
import os
from importlib.metadata import entry_points
from typing import Any

import click

from pylonsight.cli.bench import bench
from pylonsight.cli.demo import demo
from pylonsight.cli.flights import flights
from pylonsight.cli.output import NoticeHandler, printable
from pylonsight.cli.probe import probe
from pylonsight.cli.stream import stream
from pylonsight.cli.tokens import tokens
from pylonsight.cli.towers import towers
from pylonsight.errors import PylonsightError

_TRAINING_MODULES = ("matplotlib", "moderngl", "nncf", "onnx", "psutil", "pycocotools")


class _Root(click.Group):
    def invoke(self, ctx: click.Context) -> Any:
        """What a user can put right ends in one line, not in a traceback."""
        try:
            return super().invoke(ctx)
        except BrokenPipeError:
            raise
        except ModuleNotFoundError as error:
            extra = "train" if error.name in _TRAINING_MODULES else "server"
            extra = "postgres" if error.name == "psycopg" else extra
            raise click.ClickException(
                f"this needs {error.name}: install Pylonsight with its [{extra}] extra"
            ) from error
        except (PylonsightError, ValueError, OSError) as error:
            raise click.ClickException(printable(str(error))) from error


@click.group(
    cls=_Root,
    commands=[bench, demo, stream, probe, towers, flights, tokens],
    context_settings={"help_option_names": ["-h", "--help"]},
)
@click.version_option(package_name="pylonsight")
def root() -> None:
    """Name the towers in power-line patrol video, and report their defects.

    Any option can also come from the environment: --server from PYLONSIGHT_SERVER, and so on.
    """


def _read_environment(command: click.Command) -> None:
    for option in command.params:
        if isinstance(option, click.Option) and option.expose_value and not option.envvar:
            option.envvar = "PYLONSIGHT_" + option.opts[0].lstrip("-").replace("-", "_").upper()
    for child in getattr(command, "commands", {}).values():
        _read_environment(child)


def main() -> None:
    os.environ.setdefault("GRPC_VERBOSITY", "NONE")
    for plugin in entry_points(group="pylonsight.commands"):
        root.add_command(plugin.load(), plugin.name)
    _read_environment(root)
    logging.basicConfig(format="%(message)s", handlers=[NoticeHandler()])
    for package in ("pylonsight", "pylonsight_models"):
        logging.getLogger(package).setLevel(logging.INFO)
    root(prog_name="pylonsight")
