"""One self-contained page on how bundles did: curves, tables and their worst mistakes."""

import base64
import io
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from importlib.resources import files
from pathlib import Path

import cv2
import jinja2
import numpy as np
from matplotlib.axes import Axes
from matplotlib.figure import Figure

from pylonsight_models.arrays import Boxes
from pylonsight_models.bundle import DETECTOR, Bundle
from pylonsight_models.datasets import Photo
from pylonsight_models.detections import Detections, clipped, grown, iou, share_inside, sides
from pylonsight_models.picture import Picture, jpeg
from pylonsight_models.training.assessment import Assessment
from pylonsight_models.training.evaluation import RECALLS, Curve

_MISTAKES_SHOWN = 24
_PICTURE_PX = 320


@dataclass(frozen=True)
class _Mistake:
    photo: Photo
    kind: str
    xyxy: Boxes
    score: float
    missed: bool


def _uri(kind: str, data: bytes) -> str:
    return f"data:image/{kind};base64,{base64.b64encode(data).decode()}"


def _chart(title: str, x: str, y: str) -> Axes:
    axes = Figure((5.6, 3.6), layout="constrained").add_subplot(xlabel=x, ylabel=y)
    axes.set_title(title, parse_math=False)
    axes.spines[["top", "right"]].set_visible(False)
    return axes


def _drawn(axes: Axes) -> str:
    file = io.BytesIO()
    axes.figure.figure.savefig(file, format="svg", metadata={"Date": None, "Creator": None})
    return _uri("svg+xml", file.getvalue())


def _loss_chart(losses: Sequence[float]) -> str:
    axes, window = _chart("Training loss", "step", "loss"), max(1, len(losses) // 60)
    axes.plot(losses, color="0.85", linewidth=0.5)
    axes.plot(
        np.arange(window - 1, len(losses)), np.convolve(losses, [1 / window] * window, "valid")
    )
    return _drawn(axes)


def _precision_chart(source: str, curves: dict[str, Curve]) -> str:
    axes = _chart(source, "recall", "precision")
    lines = [axes.plot(RECALLS, curve.precisions)[0] for curve in curves.values()]
    names = [f"{name} {curve.ap50:.2f}".replace("$", r"\$") for name, curve in curves.items()]
    axes.legend(lines, names, fontsize="small", frameon=False, loc=(1, 0))
    axes.set(xlim=(0, 1), ylim=(0, 1.02))
    return _drawn(axes)


def _mistakes(photo: Photo, found: Detections, thresholds: dict[str, float]) -> Iterator[_Mistake]:
    fits = (iou(found.xyxy, photo.xyxy) >= 0.5) & (found.labels[:, None] == photo.labels)
    best = (fits * found.scores[:, None]).max(0, initial=0)
    for kind, xyxy, score in zip(photo.labels, photo.xyxy, best, strict=True):
        if score < thresholds.get(kind, 0.4):
            yield _Mistake(photo, kind, xyxy, score, missed=True)
    stray = found[~fits.any(1) & ~(share_inside(found.xyxy, photo.ignore) > 0.5).any(1)]
    stray = stray.of(*photo.labelled).above(thresholds)
    for kind, xyxy, score in zip(stray.labels, stray.xyxy, stray.scores, strict=True):
        yield _Mistake(photo, kind, xyxy, score, missed=False)


def _worst(mistakes: list[_Mistake]) -> list[_Mistake]:
    """The worst of each class, then the next worst, so that no class crowds out the others."""
    ranks: dict[str, int] = {}
    turns = []
    for mistake in sorted(
        mistakes, key=lambda m: (m.score if m.missed else -m.score, -sides(m.xyxy).max())
    ):
        ranks[mistake.kind] = ranks.get(mistake.kind, 0) + 1
        turns.append((ranks[mistake.kind], mistake))
    return [mistake for _, mistake in sorted(turns, key=lambda turn: turn[0])][:_MISTAKES_SHOWN]


def _pictured(mistake: _Mistake) -> dict[str, object]:
    picture, xyxy = Picture.of(mistake.photo.read()), mistake.xyxy
    region = clipped(grown(xyxy, max(0.4 * sides(xyxy).max(), 60)), picture.xyxy)
    scale = _PICTURE_PX / sides(region).max()
    image = picture.crop(region, *np.maximum(sides(region) * scale, 1).astype(int).tolist())
    left, top, right, bottom = ((xyxy - np.tile(region[:2], 2)) * scale).astype(int).tolist()
    cv2.rectangle(image, (left, top), (right, bottom), (255, 196, 0), 2)
    return vars(mistake) | {"uri": _uri("jpeg", jpeg(image))}


def write_report(
    path: Path,
    bundles: dict[str, Bundle],
    assessment: Assessment,
    about: str,
    losses: Sequence[float] = (),
) -> None:
    """`about` says which photos these are."""
    thresholds = bundles[DETECTOR].manifest.thresholds | assessment.thresholds
    mistakes = [
        mistake
        for photo, finding in zip(assessment.photos, assessment.findings, strict=True)
        for mistake in _mistakes(photo, finding.detections, thresholds)
    ]
    source = (files("pylonsight_models.training") / "report.html").read_text("utf-8")
    page = jinja2.Template(source, autoescape=True).render(
        about=about,
        bundles=bundles,
        tables=assessment.tables,
        synthetic={photo.source for photo in assessment.photos if photo.synthetic},
        charts=[
            *([_loss_chart(losses)] if losses else []),
            *(_precision_chart(*row) for row in assessment.curves.items()),
        ],
        galleries={
            title: [_pictured(m) for m in _worst([m for m in mistakes if m.missed == missed])]
            for title, missed in (("Worst misses", True), ("Worst false boxes", False))
        },
    )
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(page, encoding="utf-8")
