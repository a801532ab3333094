"""From a recipe and labelled photos to a bundle."""

import json
import logging
import os
from collections import Counter
from dataclasses import asdict, dataclass, field, replace
from pathlib import Path
from typing import Any, cast

# Training may download the pretrained weights that it starts from, and must say nothing else.
os.environ["HF_HUB_DISABLE_TELEMETRY"] = "1"


import cv2
import torch
from huggingface_hub import hf_hub_download
from safetensors.torch import load_file
from torch import nn

from pylonsight_models.backends.check import write_reference
from pylonsight_models.backends.openvino import write_graph
from pylonsight_models.bundle import DETECTOR, EMBEDDER, SECOND_LOOK, Bundle, Manifest
from pylonsight_models.classes import CLASSES, DEFECTS, DISC_DEFECTS, STRING_DEFECTS, TYPE_PREFIX
from pylonsight_models.datasets import Photo
from pylonsight_models.networks import registry
from pylonsight_models.networks.cells import CellDetector
from pylonsight_models.networks.csp import DARKNETS
from pylonsight_models.networks.detector import Detector
from pylonsight_models.networks.second_look import SecondLook
from pylonsight_models.networks.statistics import StatisticsEmbedder
from pylonsight_models.sizes import STRING_CROP_SIZES
from pylonsight_models.slicing import Slicing
from pylonsight_models.training import thresholds
from pylonsight_models.training.detector import fitted_anchors, inherit, train_detector
from pylonsight_models.training.embedder import train_embedder
from pylonsight_models.training.loop import Budget, Run, rank
from pylonsight_models.training.presets import PRESETS, Recipe
from pylonsight_models.training.pruning import prune
from pylonsight_models.training.retrieval import towers_in
from pylonsight_models.training.second_look import STRING_PX, train_second_look
from pylonsight_models.training.views import Views
from pylonsight_models.training.whitening import whiten

log = logging.getLogger(__name__)

USUAL_THRESHOLD = 0.4
_DINOV2 = "facebook/dinov2-small"
_UNPUBLISHED = (*DARKNETS, "inception_resnet_v1")
"""Backbones that start from random weights."""
_PRUNING_VIEWS = 128
_LEAST_RECALL = 0.7
"""A class that falls short raises events, but a pass never claims to have checked it."""


@dataclass(frozen=True)
class Job:
    recipe: Recipe
    photos: list[Photo]
    budget: Budget
    start: Bundle | None = None
    pretrained: bool = True
    """Without `start`: whether to download the backbone's published weights."""
    defects: dict[str, str] = field(default_factory=dict)
    """A detector's classes that are to raise events, with their severities."""
    tower_types: bool = False

    @property
    def downloads(self) -> bool:
        published = self.recipe.arguments.get("backbone") not in _UNPUBLISHED
        return self.pretrained and published and not self.start


def recipe_of(bundle: Bundle) -> Recipe:
    """How to go on training a bundle."""
    manifest = bundle.manifest
    if manifest.architecture not in registry.ARCHITECTURES:
        raise ValueError(f"{bundle.folder} wraps a model that cannot be trained here")
    recipe = next(r for r in PRESETS.values() if r.network == manifest.architecture)
    arguments = {name: value for name, value in manifest.arguments.items() if name != "classes"}
    known = {"network": manifest.architecture, "arguments": arguments, "prune": 0.0}
    return replace(recipe, **manifest.training.get("recipe", {}) | known)


def _classes(job: Job) -> list[str]:
    earlier = job.start.manifest.classes if job.start else []
    labels = {name for photo in job.photos for name in photo.labels.tolist()}
    if not labels:
        raise ValueError("the photos to train on hold no box")
    if job.tower_types:
        types = {f"{TYPE_PREFIX}{t}" for photo in job.photos for t in photo.tower_types if t}
        if not types:
            raise ValueError(
                f"no tower has a `tower_type`, or a class such as {TYPE_PREFIX}lattice"
            )
        labels |= types
    added = sorted(labels - {*earlier}, key=lambda name: ((*CLASSES, name).index(name), name))
    if unknown := job.defects.keys() - {*earlier, *added}:
        raise ValueError(
            f"no class is called {min(unknown)}: there are {', '.join(earlier + added)}"
        )
    if earlier and added:
        log.info("new classes: %s", ", ".join(added))
    return earlier + added


def _detector(job: Job) -> tuple[nn.Module, Manifest, Run]:
    recipe, classes, start = job.recipe, _classes(job), job.start
    slicing = Slicing.named(recipe.slicing)
    views = Views(job.photos, classes, recipe.input_px, slicing)
    arguments = recipe.arguments | {"classes": len(classes)}
    if arguments.get("head") == "anchors" and "anchors" not in arguments:
        arguments["anchors"] = fitted_anchors(views)
    net = cast(CellDetector, registry.build(recipe.network, arguments, pretrained=job.downloads))
    earlier, kept = None, []
    if start:
        earlier = cast(CellDetector, registry.load(start))
        inherit(net, earlier, len(classes), len(start.manifest.classes))
        labelled = {name for photo in job.photos for name in photo.labelled}
        kept = [i for i, name in enumerate(start.manifest.classes) if name not in labelled]
    if recipe.prune:
        if not (start and isinstance(net, Detector)):
            raise ValueError("only a trained network can be pruned: drop --architecture")
        if "conv_small" not in recipe.arguments["backbone"]:
            # The first stages of the larger ones have shortcuts, which `chains` does not know.
            raise ValueError("only a mobilenetv4_conv_small backbone can be pruned")
        arguments["channels"] = prune(net, views.sample(_PRUNING_VIEWS), recipe.prune)
        kept = list(range(len(start.manifest.classes)))
    taught = bool(start or job.downloads)
    run = train_detector(
        net, views, recipe, len(classes), job.budget, taught=taught, earlier=earlier, kept=kept
    )
    defects = (start.manifest.defects if start else {}) | job.defects
    shown = [name for name in classes if name not in DEFECTS or name in defects]
    whole = [recipe.input_px, -(-recipe.input_px * 9 // 512) * 32]
    manifest = Manifest(
        DETECTOR,
        recipe.network,
        arguments,
        input_sizes=[whole, list(slicing.tile or whole)],
        classes=classes,
        thresholds=dict.fromkeys(shown, USUAL_THRESHOLD)
        | (start.manifest.thresholds if start else {}),
        defects=defects,
        slicing=recipe.slicing,
    )
    return net, manifest, run


def _embedder(job: Job) -> tuple[nn.Module, Manifest, Run]:
    recipe = job.recipe
    if job.start:
        net = registry.load(job.start).requires_grad_()
    else:
        net = registry.build(recipe.network, recipe.arguments, pretrained=job.downloads)
    towers, size = towers_in(job.photos), [recipe.input_px] * 2
    if isinstance(net, StatisticsEmbedder):
        size[0] += -(-recipe.input_px // 96) * 32
        trained = whiten(net, towers, size, taught=bool(job.start))
    else:
        trained = train_embedder(net, towers, recipe, job.budget, bool(job.start or job.downloads))
    manifest = Manifest(
        EMBEDDER,
        recipe.network,
        recipe.arguments,
        input_sizes=[size],
        thresholds=trained.calibration,
        accuracy=trained.accuracy,
    )
    return net, manifest, trained.run


def _second_look(job: Job) -> tuple[nn.Module, Manifest, Run]:
    recipe = job.recipe
    net = (
        cast(SecondLook, registry.load(job.start)) if job.start else SecondLook(**recipe.arguments)
    )
    if job.downloads:
        net.features.adopt(load_file(hf_hub_download(_DINOV2, "model.safetensors")))
    run, figures = train_second_look(net, job.photos, recipe, job.budget)
    precise = {kind: row for kind, row in figures.items() if thresholds.is_precise(row)}
    manifest = Manifest(
        SECOND_LOOK,
        recipe.network,
        recipe.arguments,
        input_sizes=[list(size) for size in STRING_CROP_SIZES],
        classes=list(STRING_DEFECTS),
        thresholds={kind: row["threshold"] for kind, row in precise.items()},
        checked=[k for k, row in precise.items() if row["found"] >= _LEAST_RECALL * row["defects"]],
        limits={"string_px": STRING_PX, "sharpness": 0.4},
        accuracy={
            "held_out": {
                "damaged_disc": figures[DISC_DEFECTS[0]],
                "flashover": figures["flashover"],
            }
        },
    )
    for kind, threshold in job.start.manifest.thresholds.items() if job.start else ():
        # Photos that hold too few of a defect must not switch it off.
        if figures[kind]["defects"] < thresholds.FEWEST_OBJECTS:
            manifest.thresholds[kind] = max(threshold, figures[kind]["threshold"])
    return net, manifest, run


def _claim_checkpoint(job: Job, facts: dict[str, Any]) -> None:
    """A checkpoint resumes only the job that made it."""
    note = job.budget.checkpoint.with_suffix(".json")
    labels = sorted({name for photo in job.photos for name in photo.labels.tolist()})
    text = json.dumps([facts, job.recipe.arguments, labels, job.tower_types])
    if any(note.parent.glob(f"{note.stem}*.pt")) and not (
        note.exists() and note.read_text() == text
    ):
        raise ValueError(
            f"{note.parent} holds a run with other photos or settings: give another --output, or "
            "delete that folder to start again"
        )
    if not rank():
        note.parent.mkdir(parents=True, exist_ok=True)
        note.write_text(text)


def train(job: Job, folder: Path) -> tuple[Bundle, Run] | None:
    """Write the bundle to `folder`. Under torchrun, all processes but the first give None."""
    torch.manual_seed(0)
    cv2.setNumThreads(0)
    recipe = job.recipe
    if job.start and recipe.arguments != recipe_of(job.start).arguments:
        raise ValueError("a bundle's own parts cannot be changed: name an --architecture instead")
    backbone = f"timm/{recipe.arguments['backbone']}" if "backbone" in recipe.arguments else _DINOV2
    facts = {
        "started_from": job.start.version if job.start else backbone if job.downloads else None,
        "recipe": {
            k: v for k, v in asdict(recipe).items() if k not in ("role", "network", "arguments")
        },
        "photos": dict(Counter(photo.source for photo in job.photos)),
    }
    _claim_checkpoint(job, facts)
    trainers = {DETECTOR: _detector, EMBEDDER: _embedder, SECOND_LOOK: _second_look}
    net, manifest, run = trainers[recipe.role](job)
    if rank():
        return None
    manifest.training.update(facts, steps=len(run.losses), minutes=round(run.seconds / 60, 1))
    bundle = registry.save(net, manifest, folder)
    write_graph(bundle, bundle.graph)
    write_reference(bundle, bundle.reference)
    return bundle, run
