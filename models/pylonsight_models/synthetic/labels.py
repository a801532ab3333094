"""The box of each thing in a rendered frame, from the pixels that show it."""

from dataclasses import dataclass

import numpy as np

from pylonsight_models.arrays import Array, Boxes
from pylonsight_models.classes import INSULATOR, TOWER
from pylonsight_models.detections import areas, clipped, sides
from pylonsight_models.synthetic.camera import Camera
from pylonsight_models.synthetic.renderer import SAMPLES, Layers
from pylonsight_models.synthetic.sketch import TELLTALE

_LEAST_PX = {TOWER: 20, "pin_normal": 16, "pin_missing": 16}
_USUAL_LEAST_PX = 10
"""Along the longer side. Smaller than this, a thing cannot be told for what it is."""
_LEAST_FILL = {"disc_missing": 0.3, "disc_broken": 0.06, "pin_normal": 0.2, "pin_missing": 0.35}
_USUAL_LEAST_FILL = 0.03
"""The share of its box that a thing's own pixels must cover."""
_LEAST_SHARE = 0.4
"""Of the box that it would have if nothing hid it."""
_LEAST_TELLTALE = 0.04


@dataclass(frozen=True)
class Label:
    name: str
    kind: str
    tower_id: str
    xyxy: Boxes
    """Round its visible pixels."""
    clear: bool
    """False if it is too small, hidden or cut off to be judged."""


def _extents(numbers: Array, count: int) -> tuple[Boxes, Array]:
    """Each number's box and area in pixels, found from the runs along each row."""
    width = numbers.shape[1]
    changes = np.ones(numbers.shape, bool)
    np.not_equal(numbers[:, 1:], numbers[:, :-1], out=changes[:, 1:])
    starts = np.flatnonzero(changes)
    lengths, owners = np.diff(starts, append=numbers.size), numbers.ravel()[starts]
    rows, columns = np.divmod(starts, width)
    xyxy = np.tile([numbers.size, numbers.size, 0, 0], (count + 1, 1))
    for edge, values in enumerate((columns, rows, columns + lengths, rows + 1)):
        (np.minimum if edge < 2 else np.maximum).at(xyxy[:, edge], owners, values)
    return xyxy[1:] / SAMPLES, np.bincount(owners, lengths, count + 1)[1:] / SAMPLES**2


def labels(layers: Layers, camera: Camera) -> list[Label]:
    xyxy, pixels = _extents(layers.numbers, len(layers.things))
    index = {thing: i for i, (_, thing) in enumerate(layers.things)}
    told = np.ones(len(index), bool)
    for thing, i in reversed(index.items()):
        if thing.parent:
            j = index[thing.parent]
            xyxy[j] = *np.minimum(xyxy[i, :2], xyxy[j, :2]), *np.maximum(xyxy[i, 2:], xyxy[j, 2:])
            pixels[j] += pixels[i]
            if thing.kind == TELLTALE:
                told[j] = pixels[i] > _LEAST_TELLTALE * pixels[j]
    found = []
    for i in np.flatnonzero(pixels).tolist():
        model, thing = layers.things[i]
        size = sides(xyxy[i]).max() / _LEAST_PX.get(thing.kind, _USUAL_LEAST_PX)
        if thing.kind == TELLTALE or size < 0.7:
            continue
        corners = camera.project(model.origin + thing.outline)
        whole = np.hstack([corners.min(0), corners.max(0)])
        if thing.kind in (TOWER, INSULATOR):
            # Any fair part of these is one, as in the photos.
            whole = clipped(whole, np.array([0, 0, *camera.size]))
            shown = areas(xyxy[i]) > min(_LEAST_SHARE * areas(whole), 60**2)
        else:
            shown = areas(xyxy[i]) > _LEAST_SHARE * areas(whole)
        filled = pixels[i] > _LEAST_FILL.get(thing.kind, _USUAL_LEAST_FILL) * areas(xyxy[i])
        clear = size >= 1 and sides(xyxy[i]).min() >= 2 and shown and filled and told[i]
        found.append(Label(thing.name, thing.kind, model.tower_id, xyxy[i], bool(clear)))
    return found
