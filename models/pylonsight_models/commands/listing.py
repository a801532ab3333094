"""Commands that show bundles, and hand them to other programs."""

from pathlib import Path

import click

from pylonsight_models.bundle import DETECTOR, ROLES, SHIPPED, defect_thresholds, open_bundles
from pylonsight_models.commands.common import json_option, models_option, report
from pylonsight_models.training.presets import PRESETS


@click.command("list")
@models_option
@json_option
def list_models(models: Path | None, as_json: bool) -> None:
    """Show the bundles in use, and the architectures that can be trained."""
    bundles = open_bundles(models)
    raising = defect_thresholds(bundles)
    if not as_json:
        click.echo("Bundles")
    for role, bundle in bundles.items():
        manifest = bundle.manifest
        defects = {kind: raising[kind] for kind in raising if kind in manifest.thresholds}
        where = "shipped" if bundle.folder.parent == SHIPPED else str(bundle.folder)
        fields = {"role": role, "version": bundle.version, "folder": str(bundle.folder)}
        fields |= {"architecture": manifest.architecture}
        lines = [f"  {bundle.version}  {manifest.architecture}, {where}"]
        lines += [f"      classes: {', '.join(manifest.classes)}"] * bool(manifest.classes)
        lines += [f"      raises: {', '.join(f'{k} at {t}' for k, t in defects.items())}"] * bool(
            defects
        )
        report(as_json, fields | {"classes": manifest.classes, "defects": defects}, *lines)
    if not as_json:
        click.echo("\nArchitectures, for `models train --architecture NAME --set NAME=VALUE`")
    for name, recipe in PRESETS.items():
        settings = " ".join(f"{k}={v}".replace(" ", "") for k, v in recipe.settings().items())
        fields = {"preset": name, "role": recipe.role}
        report(
            as_json,
            fields | {"settings": recipe.settings()},
            f"  {name:20} {recipe.role:11} {settings}",
        )


@click.command()
@click.argument("path", metavar="FILE", type=click.Path(dir_okay=False, path_type=Path))
@click.option(
    "--role", type=click.Choice(ROLES), default=DETECTOR, show_default=True, help="Which network."
)
@models_option
@json_option
def export(path: Path, role: str, models: Path | None, as_json: bool) -> None:
    """Write a network as FILE.onnx, or for OpenVINO as FILE.xml."""
    from pylonsight_models import export as files

    bundle = open_bundles(models)[role]
    files.export(bundle, path)
    report(
        as_json, {"file": str(path), "version": bundle.version}, f"Wrote {path} ({bundle.version})."
    )
