"""The three networks as the server uses them: pictures in, boxes and vectors out."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from enum import IntEnum
from functools import partial

import numpy as np

from pylonsight_models import slicing
from pylonsight_models.arrays import Array, Boxes, Image
from pylonsight_models.bundle import DETECTOR, EMBEDDER, SECOND_LOOK, Bundle, judges
from pylonsight_models.classes import INSULATOR, STRING_DEFECTS, TOWER, TYPE_PREFIX
from pylonsight_models.crops import StringCrop, tower_parts, tower_region
from pylonsight_models.detections import (
    Detections,
    clipped,
    grown,
    intersections,
    iou,
    share_inside,
    sides,
)
from pylonsight_models.looking import look_at, one_per_place, reach, same_place
from pylonsight_models.picture import Picture, padded, sharpness
from pylonsight_models.sizes import VIDEO_TILE_SIZE

FLOOR = 0.03
"""The lowest score that is kept at all."""
_VIDEO_FLOOR = 0.1
"""Merging the many weaker boxes costs time, and in video they start nothing."""
MOST_STRINGS = 24
"""In one frame."""
CLOSER = 1.5
"""This much more detail is a new view."""
_HINT_SCORE = 0.1
_HINT_MARGIN_PX = 16
_LOOK_SCORE, _THRIFTY_LOOK_SCORE = 0.2, 0.3
"""Video gives a doubtful string other frames in which to be found."""
_DUPLICATE_IOU = 0.55
_STRIDE_PX = 32
_CLEAR_STRING_PX = 56
"""The detector finds a string this long as well as any."""
_WORTHWHILE_STEP = 1.2
_PLAIN_SCORE = 0.5
_SMALL_TOWER = 0.07
"""Of the frame. Tiles find smaller ones, but most of those are posts and masts."""


class Task(IntEnum):
    """What a network call is for, most urgent first."""

    DETECT = 0
    EMBED = 1
    TILE = 2
    LOOK = 3

    @property
    def role(self) -> str:
        return (DETECTOR, EMBEDDER, DETECTOR, SECOND_LOOK)[self]


type Outputs = tuple[Array, ...]
type Run = Callable[[Task, Sequence[Image]], list[Outputs]]
"""Gives the network's outputs for each picture."""
type IsNew = Callable[[Boxes, float], bool]
"""Whether a region, at this many network pixels for each frame pixel, shows anything new."""
type NewPart = Callable[[Boxes, float], Boxes | None]
"""The same for a string: the part of it that does, if any."""


def always_new(xyxy: Boxes, scale: float) -> bool:
    return True


def all_of_it(xyxy: Boxes, scale: float) -> Boxes:
    return xyxy


@dataclass(frozen=True)
class Seen:
    """A region of the frame that a network has examined."""

    xyxy: Boxes
    scale: float
    """Network pixels for each frame pixel, but no more than 1: enlarging shows nothing new."""


@dataclass(frozen=True)
class Inspection:
    detections: Detections
    """Everything found, down to a low score."""
    findings: Detections
    """The part of them that can become defect events."""
    tiles: list[Seen]
    strings: list[Seen]
    """The strings that had a second look."""
    parts: list[Seen]
    """What it covered of each."""


class Vision:
    def __init__(
        self,
        bundles: dict[str, Bundle],
        run: Run,
        exhaustive: bool = False,
        slicing_name: str | None = None,
        fittings: bool = False,
    ) -> None:
        """`fittings` asks for small fittings in video too, although they raise no event."""
        self._run, self._detector = run, bundles[DETECTOR].manifest
        self._slicing = slicing.Slicing.named(
            slicing_name or self._detector.slicing, self._detector.input_sizes[1]
        )
        # Towers and strings are what tell the pyramid where to look.
        guided = self._slicing.pyramid and {TOWER, INSULATOR} <= {*self._detector.classes}
        self.exhaustive, self._guided = exhaustive, guided
        self._own_defects = [k for k, judge in judges(bundles).items() if judge is self._detector]
        self._string_defects = [kind for kind in STRING_DEFECTS if kind not in self._own_defects]
        self._embedder = bundles[EMBEDDER].manifest
        self._second_look = bundles[SECOND_LOOK].manifest
        self.shortest_string_px = self._second_look.limits["string_px"]
        # Half its threshold keeps a track alive.
        self._video_floor = min(
            [_VIDEO_FLOOR, *(t / 2 for t in self._detector.thresholds.values())]
        )
        self._strings_suffice = guided and not (exhaustive or fittings or self._own_defects)

    def overview_scale(self, picture: Picture) -> float:
        return self._detector.input_sizes[0][0] / max(picture.width, picture.height)

    def detect(self, picture: Picture, still: bool = True) -> Detections:
        """The whole-frame pass: towers and large fittings."""
        return self._whole(picture, Task.DETECT, still)

    def _whole(
        self, picture: Picture, task: Task, still: bool, mirrored: bool = False
    ) -> Detections:
        scale = self.overview_scale(picture)
        image = picture.scaled(scale)[:, :: -1 if mirrored else 1]
        height, width = (-(-n // _STRIDE_PX) * _STRIDE_PX for n in image.shape[:2])
        (outputs,) = self._run(task, [padded(image, width, height)])
        found = self._boxes(outputs, image, still)
        if mirrored:
            found = found.at(found.xyxy[:, [2, 1, 0, 3]] * (-1, 1, -1, 1) + (image.shape[1], 0) * 2)
        return found.at(clipped(found.xyxy / scale, picture.xyxy))

    def tower_crop(self, picture: Picture, tower_xyxy: Boxes) -> Image:
        return np.hstack(
            [
                picture.crop(tower_region(tower_xyxy, picture.width, picture.height, margin), *size)
                for margin, size in tower_parts(self._embedder.input_sizes[0])
            ]
        )

    def embed(self, crops: Sequence[Image]) -> list[Array]:
        return [outputs[0] for outputs in self._run(Task.EMBED, crops)]

    def inspect(
        self,
        picture: Picture,
        overview: Detections,
        tile_is_new: IsNew = always_new,
        new_part: NewPart = all_of_it,
        still: bool = True,
    ) -> Inspection:
        """Tiles where hardware is or may be, then a second look at each insulator string."""
        detections, tiles = self.slice(picture, overview, tile_is_new, still)
        findings, strings, parts = self._look(
            picture, detections.of(INSULATOR), new_part, not (still or self.exhaustive)
        )
        # The detector cannot tell a damaged disc from a healthy one, but draws a better box.
        guessed = np.isin(detections.labels, self._string_defects)
        guesses = detections[guessed]
        findings, unused = _with_boxes_of(findings.of(*self._string_defects), guesses)
        doubted = unused.trusted(0.15)
        others = detections[~guessed]
        return Inspection(
            Detections.joined([others, findings, doubted]),
            one_per_place(Detections.joined([findings, others.of(*self._own_defects)])),
            tiles,
            strings,
            parts,
        )

    def slice(
        self, picture: Picture, overview: Detections, is_new: IsNew = always_new, still: bool = True
    ) -> tuple[Detections, list[Seen]]:
        """A `still` has no next frame to give a second opinion, so its mirror image does."""
        if still:
            overview = _agreed(overview, self._whole(picture, Task.TILE, still, mirrored=True))
        levels = [slicing.Level(self.overview_scale(picture), overview, Detections.joined())]
        seen: list[Seen] = []
        for_strings = self._strings_suffice and not still
        cutting, scales = self._levels(levels[0].scale, for_strings)
        for scale in scales:
            hints = grown(_hints(levels, for_strings) * scale, _HINT_MARGIN_PX)
            tiles = cutting.grid(round(picture.width * scale), round(picture.height * scale))
            if not self.exhaustive:
                shared = intersections(np.array([tile.core for tile in tiles]), hints).sum(1)
                tiles = [
                    tile
                    for tile, hint in zip(tiles, shared, strict=True)
                    if (hint or not self._guided) and is_new(tile.core / scale, scale)
                ]
            if not (tiles and (tile_size := cutting.tile)):
                continue
            image = picture.scaled(scale)
            parts = [image[t.xyxy[1] : t.xyxy[3], t.xyxy[0] : t.xyxy[2]] for t in tiles]
            outputs = self._run(Task.TILE, [padded(part, *tile_size) for part in parts])
            found = []
            for tile, part, output in zip(tiles, parts, outputs, strict=True):
                boxes = self._boxes(output, part, still)
                found.append(boxes.at(boxes.xyxy + np.tile(tile.xyxy[:2], 2)))
            levels.append(slicing.stitch(tiles, found, scale))
            seen += [Seen(tile.xyxy / scale, scale) for tile in tiles]
        fused = slicing.fuse(levels)
        shares = sides(fused.xyxy).max(1) / max(picture.width, picture.height) / _SMALL_TOWER
        fused = fused.trusted(np.where(fused.labels == TOWER, np.minimum(shares, 1), 1))
        return fused.at(clipped(fused.xyxy, picture.xyxy)), seen

    def _levels(self, whole_scale: float, for_strings: bool) -> tuple[slicing.Slicing, list[float]]:
        """Video needs tiles only as fine as will find each string that can have a second look."""
        if not for_strings:
            return self._slicing, self._slicing.scales(whole_scale)
        enough = min(_CLEAR_STRING_PX / self.shortest_string_px, 1)
        scales = [enough / 2**halvings for halvings in range(4, -1, -1)]
        finer = [scale for scale in scales if scale > _WORTHWHILE_STEP * whole_scale]
        return replace(self._slicing, tile=VIDEO_TILE_SIZE), finer

    def _boxes(self, outputs: Outputs, image: Image, still: bool) -> Detections:
        floor = FLOOR if still else self._video_floor
        found = Detections.from_cells(outputs[0], outputs[1], self._detector.classes, floor)
        if not found:
            return found
        found = found.at(found.xyxy.clip(0, (image.shape[1], image.shape[0]) * 2))
        return found[sides(found.xyxy).min(1) >= 2].suppressed(_DUPLICATE_IOU)

    def _look(
        self, picture: Picture, strings: Detections, new_part: NewPart, thrifty: bool
    ) -> tuple[Detections, list[Seen], list[Seen]]:
        least_sharpness = self._second_look.limits["sharpness"]
        boxes: list[Boxes] = []
        parts: list[Boxes] = []
        looked: list[Seen] = []
        covered: list[Seen] = []
        least_score = _THRIFTY_LOOK_SCORE if thrifty else _LOOK_SCORE
        for box in strings.xyxy[strings.scores >= least_score]:
            scale, length = StringCrop.around(box).detail, sides(box).max()
            if (
                len(boxes) < MOST_STRINGS
                and length >= self.shortest_string_px
                and not any(_repeats(box, scale, earlier) for earlier in looked)
                and (part := new_part(box, scale)) is not None
                and sharpness(picture.region(box, round(length * scale))) >= least_sharpness
            ):
                boxes.append(box)
                parts.append(part if thrifty else box)
                looked.append(Seen(clipped(reach(box, box), picture.xyxy), scale))
                covered.append(Seen(clipped(reach(box, parts[-1]), picture.xyxy), scale))
        look = partial(self._run, Task.LOOK)
        return look_at(picture, boxes, look, parts if thrifty else None), looked, covered


def _agreed(a: Detections, b: Detections) -> Detections:
    """Each box with the mean of its score and its twin's, which is 0 if it has none."""
    twins = (iou(a.xyxy, b.xyxy) > 0.5) & (a.labels[:, None] == b.labels)
    lesser = twins * np.minimum(a.scores[:, None], b.scores)
    both, support = (
        Detections.joined([a, b]),
        np.r_[lesser.max(1, initial=0), lesser.max(0, initial=0)],
    )
    return both.trusted((1 + support / both.scores) / 2).suppressed(0.5)


def _repeats(string: Boxes, scale: float, earlier: Seen) -> bool:
    inside = share_inside(string[None], earlier.xyxy[None]).item()
    return bool(inside > 0.9 and scale < CLOSER * earlier.scale)


def _hints(levels: list[slicing.Level], for_strings: bool) -> Boxes:
    """Where to look closer: round fittings, however faint, and on towers for one step.

    If only strings are wanted, what lies on one that is already plain to see is no reason.
    """
    found = Detections.joined([boxes for level in levels for boxes in (level.whole, level.cut)])
    towers = (found.labels == TOWER) | np.char.startswith(found.labels, TYPE_PREFIX)
    wanted = np.where(
        towers, (found.scores >= 0.3) & (len(levels) == 1), found.scores >= _HINT_SCORE
    )
    if for_strings:
        strings = levels[0].whole.above({INSULATOR: _PLAIN_SCORE}).xyxy
        plain = strings[sides(strings).max(1) * levels[0].scale >= 2 * _CLEAR_STRING_PX]
        wanted &= towers | ~(share_inside(found.xyxy, plain) > 0.7).any(1)
    return found[wanted].xyxy


def _with_boxes_of(findings: Detections, guesses: Detections) -> tuple[Detections, Detections]:
    """The findings, each averaged with the guesses that agree with it, and the other guesses."""
    agree = same_place(findings, guesses) & (iou(findings.xyxy, guesses.xyxy) > 0.25)
    weights = agree * guesses.scores * 4
    xyxy = (findings.xyxy + weights @ guesses.xyxy) / (1 + weights.sum(1, keepdims=True))
    return findings.at(xyxy), guesses[agree.sum(0) == 0]
