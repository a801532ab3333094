"""Commands that make bundles."""

import contextlib
import logging
import math
import shlex
import shutil
import sys
from pathlib import Path

import click

from pylonsight_models.bundle import DETECTOR, ROLES, SECOND_LOOK, defect_thresholds, open_bundles
from pylonsight_models.commands import common
from pylonsight_models.commands.common import FOLDER, Number, json_option, report, with_progress
from pylonsight_models.defects import Choice, warn_of_gaps, with_defects
from pylonsight_models.training.presets import PRESETS

log = logging.getLogger(__name__)

_USUAL_MINUTES = 30
_output_option = click.option(
    "--output",
    metavar="DIR",
    required=True,
    type=click.Path(file_okay=False, path_type=Path),
    help="Gets the bundle, as DIR/<role>. Give DIR to `serve --models`.",
)


def _serve_line(output: Path) -> str:
    return f"Serve it with: pylonsight serve --models {shlex.quote(str(output))}"


@click.command()
@common.photos_argument
@_output_option
@click.option("--role", type=click.Choice(ROLES), help="The network to train.  [default: detector]")
@click.option(
    "--architecture",
    type=click.Choice(list(PRESETS)),
    help="Train a new network, whose backbone is downloaded, and do not fine-tune one.",
)
@click.option(
    "--start", metavar="DIR", type=FOLDER, help="Fine-tune DIR/<role>, and not the shipped bundle."
)
@click.option("--random-start", is_flag=True, help="With --architecture: download nothing.")
@common.pairs_option("--set", "changes", "NAME=VALUE", "Change a setting that `models list` shows.")
@common.rename_option
@common.defect_option
@click.option("--tower-types", is_flag=True, help="Also learn each tower's type.")
@click.option(
    "--minutes",
    type=Number(0, min_open=True),
    help=f"How long to train in all.  [default: {_USUAL_MINUTES}]",
)
@click.option("--steps", type=click.IntRange(1), help="Or how many steps, which is repeatable.")
@click.option(
    "--hold-out",
    "held_share",
    type=Number(0, 0.5),
    default=0.15,
    show_default=True,
    help="The share of sites that set a detector's thresholds, and are not trained on.",
)
@json_option
def train(
    folders: tuple[Path, ...],
    output: Path,
    role: str | None,
    architecture: str | None,
    start: Path | None,
    random_start: bool,
    changes: dict[str, str],
    renames: dict[str, str],
    defects: tuple[Choice, ...],
    tower_types: bool,
    minutes: float | None,
    steps: int | None,
    held_share: float,
    as_json: bool,
) -> None:
    """Train a network on folders of labelled photos: COCO, YOLO, VOC or LabelMe.

    By default the shipped detector is fine-tuned: it learns any new classes and keeps the old.
    Running the same command again resumes it. OUTPUT/report.html says how it did.
    """
    role = role or (PRESETS[architecture].role if architecture else DETECTOR)
    if architecture and (start or PRESETS[architecture].role != role):
        raise click.UsageError(
            f"{architecture} is a new {PRESETS[architecture].role}: drop --start and --role"
        )
    if random_start and not architecture:
        raise click.UsageError("--random-start needs --architecture")
    if role != DETECTOR and (defects or tower_types):
        raise click.UsageError("--defect and --tower-types are for a detector")
    if start and (not (start / role).is_dir() or start.resolve() == output.resolve()):
        raise click.UsageError(f"--start must hold a {role} bundle, and not be the --output folder")
    import torch

    from pylonsight_models import datasets
    from pylonsight_models.predict import open_vision
    from pylonsight_models.training import recipes
    from pylonsight_models.training.assessment import assess
    from pylonsight_models.training.calibration import calibrate
    from pylonsight_models.training.loop import Budget
    from pylonsight_models.training.report import write_report

    earlier = None if architecture else open_bundles(start)[role]
    recipe = recipes.recipe_of(earlier) if earlier else PRESETS[architecture or ""]
    recipe, photos = recipe.changed(changes), datasets.read_folders(folders, renames)
    taught, held = datasets.hold_out(datasets.for_training(photos), held_share * (role == DETECTOR))
    log.info("training the %s on %d photos; %d more are held out", role, len(taught), len(held))
    time_box = minutes or (math.inf if steps else _USUAL_MINUTES)
    budget = Budget(output / "checkpoints" / f"{role}.pt", time_box, steps or math.inf)
    severities = {choice.kind: choice.severity or "major" for choice in defects}
    job = recipes.Job(recipe, taught, budget, earlier, not random_start, severities, tower_types)
    torch.set_flush_denormal(True)  # Tiny gradients would slow a CPU many times over.
    if not (made := recipes.train(job, output / role)):
        return
    bundle, run = made
    if held:
        with open_vision(open_bundles(output), "auto") as vision:
            calibrate(bundle, assess(vision, held, {}, with_progress))
    bundle.manifest.thresholds.update({c.kind: c.threshold for c in defects if c.threshold})
    bundle.manifest.write(bundle.folder)
    bundles, page = open_bundles(output), output / "report.html"
    val = [photo for photo in photos if photo.split == "val"]
    judges = val or held or taught[:: math.ceil(len(taught) / 100)]
    about = "val" if val else "held out of training" if held else "THAT IT WAS TRAINED ON"
    with open_vision(bundles, "auto") as vision:
        assessment = assess(vision, judges, defect_thresholds(bundles), with_progress)
    write_report(page, bundles, assessment, f"On {len(judges)} photos: {about}.", run.losses)
    warn_of_gaps(bundles)
    if not as_json:
        click.echo(f"On {len(judges)} photos ({about}):")
        common.print_tables(assessment.tables, as_json)
    report(
        as_json,
        {"bundle": str(bundle.folder), "version": bundle.version, "report": str(page)},
        f"Wrote {bundle.folder} ({bundle.version}) and {page}.",
    )
    if not as_json:
        click.echo(_serve_line(output))


@click.command()
@common.photos_argument
@click.option("--models", metavar="DIR", type=FOLDER, required=True, help="Holds the bundles.")
@common.rename_option
@json_option
def quantise(
    folders: tuple[Path, ...], models: Path, renames: dict[str, str], as_json: bool
) -> None:
    """Add INT8 to DIR/detector and DIR/second_look, if it is as accurate on PHOTOS."""
    from pylonsight_models import datasets
    from pylonsight_models.training.quantise import add_int8, add_int8_ranges

    if not ((models / DETECTOR).is_dir() or (models / SECOND_LOOK).is_dir()):
        raise ValueError(f"{models} holds no {DETECTOR} bundle, and no {SECOND_LOOK}")
    photos, bundles = datasets.read_folders(folders, renames), open_bundles(models)
    taught = datasets.for_training(photos)
    if (models / SECOND_LOOK).is_dir():
        figures = add_int8_ranges(bundles[SECOND_LOOK], taught)
        change = figures["mean_score_change"]
        report(as_json, figures, f"Kept INT8 for video: the second look's scores move by {change}.")
    if (models / DETECTOR).is_dir():
        with contextlib.redirect_stdout(sys.stderr):
            figures = add_int8(bundles, taught, datasets.for_evaluation(photos))
        text = f"Kept INT8: mean AP50 {figures['int8']}, against {figures['fp32']}."
        report(as_json, figures, text)


@click.command()
@click.argument(
    "path", metavar="MODEL.onnx", type=click.Path(exists=True, dir_okay=False, path_type=Path)
)
@_output_option
@click.option("--classes", metavar="A,B,...", default="", help="In order, if the file lacks them.")
@common.rename_option
@common.defect_option
@json_option
def wrap(
    path: Path,
    output: Path,
    classes: str,
    renames: dict[str, str],
    defects: tuple[Choice, ...],
    as_json: bool,
) -> None:
    """Make a detector bundle of your own YOLO model (v5, v8, v10, 11 or 26), exported to ONNX."""
    from pylonsight_models.backends import yolo_onnx

    if (output / DETECTOR).exists():
        raise ValueError(f"{output / DETECTOR} exists: give another --output")
    wrapped = yolo_onnx.wrap(
        path, output / DETECTOR, classes.split(",") if classes else [], renames
    )
    bundles = with_defects(open_bundles() | {DETECTOR: wrapped}, defects)
    bundle = bundles[DETECTOR]
    bundle.folder.mkdir(parents=True)
    shutil.copyfile(path, bundle.weights)
    bundle.manifest.write(bundle.folder)
    warn_of_gaps(bundles)
    fields = {"bundle": str(bundle.folder), "version": bundle.version}
    report(as_json, fields, f"Wrote {bundle.folder}: {', '.join(bundle.manifest.classes)}.")
    if not as_json:
        click.echo(_serve_line(output))
