"""`pylonsight models`. Heavy imports wait until a command runs."""

import contextlib
import json
import sys
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import Any, TypeVar

import click

from pylonsight_models.bundle import BACKENDS, DETECTOR, ROLES, defect_thresholds, open_bundles

T = TypeVar("T")

_FOLDER = click.Path(exists=True, file_okay=False, path_type=Path)
backend_option = click.option(
    "--backend",
    type=click.Choice(BACKENDS),
    default="auto",
    help="What runs the networks. auto: cuda on a GPU, else openvino.",
)
models_option = click.option(
    "--models",
    metavar="DIR",
    type=_FOLDER,
    help="Use the bundles in DIR/<role> in place of the shipped ones.",
)
_json_option = click.option("--json", "as_json", is_flag=True, help="Print only JSON Lines.")


def _with_progress(items: Iterable[T], length: int) -> Iterator[T]:
    with click.progressbar(
        items, length, file=sys.stderr, show_pos=True, hidden=not sys.stderr.isatty()
    ) as bar:
        yield from bar


def _report(as_json: bool, fields: dict[str, Any], text: str) -> None:
    click.echo(json.dumps(fields) if as_json else text)


@click.group()
def models() -> None:
    """Run, train and measure the networks, without a server."""


@models.command()
@click.argument("folder", metavar="DIR", type=_FOLDER)
@click.option(
    "--coco",
    metavar="OUT.json",
    required=True,
    type=click.Path(dir_okay=False, path_type=Path),
    help="The file to write.",
)
@click.option("--exhaustive", is_flag=True, help="Tile whole photos, not only where hardware is.")
@backend_option
@models_option
@_json_option
def predict(
    folder: Path, coco: Path, exhaustive: bool, backend: str, models: Path | None, as_json: bool
) -> None:
    """Write the towers and fittings of each photo in DIR, down to a low score, as a COCO file."""
    from pylonsight_models import predict as files

    paths, bundles = files.find_photos(folder), open_bundles(models)
    coco.parent.mkdir(parents=True, exist_ok=True)
    with files.open_vision(bundles, backend, exhaustive) as vision:
        results = list(_with_progress(files.predict(vision, paths), len(paths)))
    done = [result for result in results if isinstance(result, files.Prediction)]
    problems = [result for result in results if isinstance(result, ValueError)]
    if done:
        document = files.to_coco(done, folder, bundles[DETECTOR].manifest.classes)
        coco.write_text(json.dumps(document), encoding="utf-8")
        boxes = len(document["annotations"])
        _report(
            as_json,
            {"coco": str(coco), "images": len(done), "annotations": boxes},
            f"Wrote {coco}: {boxes} boxes in {len(done)} of {len(paths)} photos.",
        )
    if problems:
        raise ValueError(
            f"{len(problems)} of {len(paths)} photos could not be read; "
            + "; ".join(map(str, problems[:8]))
        )


@models.command()
@click.argument("photos", type=_FOLDER)
@click.option("--role", type=click.Choice(ROLES), required=True, help="The network to train.")
@click.option(
    "--output",
    metavar="DIR",
    required=True,
    type=click.Path(file_okay=False, path_type=Path),
    help="Gets the bundle, and checkpoints to resume from.",
)
@click.option(
    "--minutes",
    type=click.FloatRange(0, min_open=True),
    default=30.0,
    show_default=True,
    help="How long to train in all.",
)
@_json_option
def train(photos: Path, role: str, output: Path, minutes: float, as_json: bool) -> None:
    """Train a network on PHOTOS/<source>/train.json. Downloads its pretrained backbone."""
    import torch

    from pylonsight_models.training import recipes
    from pylonsight_models.training.photos import read_split

    torch.set_flush_denormal(True)  # Tiny gradients would slow a CPU many times over.
    bundle = recipes.train(role, read_split(photos, "train"), minutes, output)
    _report(
        as_json,
        {"bundle": str(bundle.folder), "version": bundle.version},
        f"Wrote {bundle.folder} ({bundle.version}).",
    )


@models.command()
@click.argument("photos", type=_FOLDER)
@click.option("--exhaustive", is_flag=True, help="Tile whole photos, not only where hardware is.")
@backend_option
@models_option
@_json_option
def evaluate(
    photos: Path, exhaustive: bool, backend: str, models: Path | None, as_json: bool
) -> None:
    """Measure AP50 and disc events on PHOTOS/<source>/val.json, as the server would see them."""
    from pylonsight_models import predict as files
    from pylonsight_models.training import evaluation
    from pylonsight_models.training.photos import read_split

    val, bundles, inspections = read_split(photos, "val"), open_bundles(models), []
    with files.open_vision(bundles, backend, exhaustive) as vision:
        for result in _with_progress(
            files.predict(vision, [photo.path for photo in val]), len(val)
        ):
            if isinstance(result, ValueError):
                raise result
            inspections.append(result.inspection)
    events = [inspection.findings.above(defect_thresholds(bundles)) for inspection in inspections]
    tables: dict[str, dict[str, Any]] = {
        "ap50": evaluation.ap50_by_source(
            val, [inspection.detections for inspection in inspections]
        ),
        "disc_events": evaluation.disc_events(val, events),
    }
    for measure, table in tables.items():
        for source, row in table.items():
            cells = ", ".join(f"{name} {value}" for name, value in row.items())
            _report(
                as_json,
                {"measure": measure, "source": source} | row,
                f"{measure}, {source}: {cells}",
            )


@models.command()
@click.argument("photos", type=_FOLDER)
@click.option(
    "--models", metavar="DIR", type=_FOLDER, required=True, help="Holds the bundle DIR/detector."
)
@_json_option
def quantise(photos: Path, models: Path, as_json: bool) -> None:
    """Add an INT8 copy to a detector bundle, if it costs under 0.01 AP50 on PHOTOS."""
    from pylonsight_models.training.photos import read_split
    from pylonsight_models.training.quantise import add_int8

    if not (models / DETECTOR).is_dir():
        raise ValueError(f"{models} holds no {DETECTOR} bundle")
    with contextlib.redirect_stdout(sys.stderr):
        figures = add_int8(
            open_bundles(models), read_split(photos, "train"), read_split(photos, "val")
        )
    _report(as_json, figures, f"Kept INT8: mean AP50 {figures['int8']}, against {figures['fp32']}.")
