"""Commands that run bundles on photos."""

import json
from pathlib import Path

import click

from pylonsight_models.bundle import DETECTOR, defect_thresholds, open_bundles
from pylonsight_models.commands import common
from pylonsight_models.commands.common import (
    FOLDER,
    backend_option,
    json_option,
    models_option,
    report,
    with_progress,
)
from pylonsight_models.defects import Choice, with_defects


@click.command()
@click.argument("folder", metavar="DIR", type=FOLDER)
@click.option(
    "--coco",
    metavar="OUT.json",
    required=True,
    type=click.Path(dir_okay=False, path_type=Path),
    help="The file to write.",
)
@click.option("--exhaustive", is_flag=True, help="Tile whole photos, not only where hardware is.")
@common.slicing_option
@backend_option
@models_option
@json_option
def predict(
    folder: Path,
    coco: Path,
    exhaustive: bool,
    slicing: str | None,
    backend: str,
    models: Path | None,
    as_json: bool,
) -> None:
    """Write the towers and fittings of each photo in DIR, down to a low score, as a COCO file."""
    from pylonsight_models import predict as files

    paths, bundles = files.find_photos(folder), open_bundles(models)
    coco.parent.mkdir(parents=True, exist_ok=True)
    with files.open_vision(bundles, backend, exhaustive, slicing) as vision:
        results = list(with_progress(files.predict(vision, paths), len(paths)))
    done = [result for result in results if isinstance(result, files.Prediction)]
    problems = [result for result in results if isinstance(result, ValueError)]
    if done:
        document = files.to_coco(done, folder, bundles[DETECTOR].manifest.classes)
        coco.write_text(json.dumps(document), encoding="utf-8")
        boxes = len(document["annotations"])
        report(
            as_json,
            {"coco": str(coco), "images": len(done), "annotations": boxes},
            f"Wrote {coco}: {boxes} boxes in {len(done)} of {len(paths)} photos.",
        )
    if problems:
        raise ValueError(
            f"{len(problems)} of {len(paths)} photos could not be read; "
            + "; ".join(map(str, problems[:8]))
        )


@click.command()
@common.photos_argument
@click.option("--exhaustive", is_flag=True, help="Tile whole photos, not only where hardware is.")
@click.option(
    "--report",
    "page",
    metavar="FILE.html",
    type=click.Path(dir_okay=False, path_type=Path),
    help="Also write a page with curves and the worst mistakes.",
)
@common.rename_option
@common.defect_option
@common.slicing_option
@backend_option
@models_option
@json_option
def evaluate(
    folders: tuple[Path, ...],
    exhaustive: bool,
    page: Path | None,
    renames: dict[str, str],
    defects: tuple[Choice, ...],
    slicing: str | None,
    backend: str,
    models: Path | None,
    as_json: bool,
) -> None:
    """Measure AP50, defect events and tower matching on the val photos, as the server sees them."""
    from pylonsight_models import datasets
    from pylonsight_models.predict import open_vision
    from pylonsight_models.training.assessment import assess

    photos = datasets.for_evaluation(datasets.read_folders(folders, renames))
    bundles = with_defects(open_bundles(models), defects)
    with open_vision(bundles, backend, exhaustive, slicing) as vision:
        assessment = assess(vision, photos, defect_thresholds(bundles), with_progress)
    common.print_tables(assessment.tables, as_json)
    if page:
        from pylonsight_models.training.report import write_report

        write_report(page, bundles, assessment, f"On {len(photos)} photos.")
