"""Cutting a picture into tiles at several scales, and putting the tiles' boxes together again."""

import itertools
import math
import re
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from scipy.optimize import linear_sum_assignment

from pylonsight_models.arrays import Array, Boxes
from pylonsight_models.detections import (
    Detections,
    areas,
    clipped,
    intersections,
    iou,
    share_inside,
    sides,
)

OVERLAP_PX = 64
_SAME_IOU = 0.5
_SMALL_PX, _LARGE_PX = 24, 140
"""The sizes, at its own scale, between which the detector is at its best."""
_CUT_TRUST, _PART_TRUST, _LONE_TRUST, _NESTED_TRUST = 0.6, 0.25, 0.55, 0.5
_PLAIN_PX = 16
"""The detector seldom overlooks what is this large."""
_EDGE_PX = 6
"""A box that ends this near a seam is taken to be cut by it."""
_SEAM_FLOOR = 0.15
"""Weaker pieces are guesses: they would chain unrelated objects together."""


@dataclass(frozen=True)
class Slicing:
    tile: tuple[int, int] | None
    """Width and height. None for the whole-frame pass alone."""
    overlap_px: int = OVERLAP_PX
    pyramid: bool = False
    """Tiles at several scales and only where they are wanted, or at native scale and everywhere."""

    @classmethod
    def named(cls, name: str, pyramid_tile: Sequence[int] = (544, 416)) -> "Slicing":
        if name == "pyramid":
            return cls((pyramid_tile[0], pyramid_tile[1]), pyramid=True)
        if name == "none":
            return cls(None)
        parts = re.fullmatch(r"(\d{2,4}):([0-4]?\d)%?", name)
        if not parts or int(parts[1]) not in range(64, 2049, 32):
            raise ValueError(
                f"unknown slicing {name!r}: use pyramid, none, or SIZE:OVERLAP such as 512:10 or "
                "1024:20, with a size that is a multiple of 32 and under 50% of overlap"
            )
        side = int(parts[1])
        return cls((side, side), round(side * int(parts[2]) / 100))

    def scales(self, whole_scale: float) -> list[float]:
        finer = finer_scales(whole_scale) if self.tile else []
        return finer if self.pyramid else finer[-1:]

    def grid(self, width: int, height: int) -> "list[Tile]":
        return tile_grid(width, height, *self.tile, self.overlap_px) if self.tile else []


@dataclass(frozen=True, eq=False)
class Tile:
    """All boxes are in the pixels of the scaled picture."""

    xyxy: Boxes
    core: Boxes
    """The part that is nearer to this tile than to any other. Cores cover the picture exactly."""

    @property
    def seams(self) -> Array:
        """(4,) bool: which edges have a neighbour."""
        return np.asarray(self.xyxy != self.core)


@dataclass(frozen=True)
class Level:
    """The boxes of one scale, in the pixels of the frame."""

    scale: float
    whole: Detections
    """Seen whole by one tile."""
    cut: Detections
    """Joined across seams, or cut off by one."""


def finer_scales(whole_scale: float) -> list[float]:
    """Scales in even steps of about two, from above the whole-frame pass to native resolution."""
    if whole_scale > 0.8:
        return []
    steps = max(1, math.ceil(-math.log2(whole_scale) - 0.25))
    return [whole_scale ** (1 - step / steps) for step in range(1, steps + 1)]


def _spans(length: int, tile: int, overlap: int) -> list[tuple[int, int, float, float]]:
    count = max(1, math.ceil((length - overlap) / (tile - overlap)))
    starts = np.linspace(0, max(0, length - tile), count).round().astype(int).tolist()
    cuts = [0, *((a + tile + b) / 2 for a, b in itertools.pairwise(starts)), length]
    return [(s, min(s + tile, length), cuts[i], cuts[i + 1]) for i, s in enumerate(starts)]


def tile_grid(
    width: int, height: int, tile_width: int, tile_height: int, overlap_px: int = OVERLAP_PX
) -> list[Tile]:
    return [
        Tile(np.array([x[0], y[0], x[1], y[1]]), np.array([x[2], y[2], x[3], y[3]]))
        for y in _spans(height, tile_height, overlap_px)
        for x in _spans(width, tile_width, overlap_px)
    ]


def _cut_edges(tile: Tile, xyxy: Boxes) -> Array:
    """(n, 4) bool."""
    return np.asarray((np.abs(xyxy - tile.xyxy) < _EDGE_PX) & tile.seams)


def _is_cut(tile: Tile, xyxy: Boxes) -> Array:
    return np.asarray(_cut_edges(tile, xyxy).any(1))


def _pairs(a: Tile, b: Tile, in_a: Detections, in_b: Detections) -> list[tuple[float, int, int]]:
    """Boxes on the two sides of a seam that are one object, with how badly each pair fits.

    The pieces of a diagonal string touch only at a corner, and may overlap a parallel string's
    more than each other. Least squares along the seam keeps their order, which overlap would not.
    """
    shared = np.hstack([np.maximum(a.xyxy[:2], b.xyxy[:2]), np.minimum(a.xyxy[2:], b.xyxy[2:])])
    along = int(a.xyxy[0] != b.xyxy[0])
    across = 1 - along
    edges_a = _cut_edges(a, in_a.xyxy) & (in_a.scores >= _SEAM_FLOOR)[:, None]
    edges_b = _cut_edges(b, in_b.xyxy) & (in_b.scores >= _SEAM_FLOOR)[:, None]
    if not (edges_a.any() and edges_b.any()):
        return []
    cut_a, cut_b = edges_a[:, across + 2, None], edges_b[:, across]
    # An object that begins inside the overlap is cut by this seam on one side only.
    stub = (share_inside(in_a.xyxy, in_b.xyxy) > 0.85) | (
        share_inside(in_b.xyxy, in_a.xyxy).T > 0.85
    )
    ours, theirs = (clipped(part.xyxy, shared) for part in (in_a, in_b))
    possible = (intersections(ours, theirs) > 0) & (in_a.labels[:, None] == in_b.labels)
    possible &= (cut_a & cut_b) | (stub & edges_a.any(1, keepdims=True) & edges_b.any(1))
    ends = [along, along + 2]
    misfit = ((ours[:, None, ends] - theirs[:, ends]) ** 2).sum(-1)
    rows, columns = linear_sum_assignment(np.where(possible, misfit, 1e12))
    return [(misfit[i, j], i, j) for i, j in zip(rows, columns, strict=True) if possible[i, j]]


def _without_shown_whole(tiles: Sequence[Tile], found: Sequence[Detections]) -> list[Detections]:
    """Drop each cut piece of an object that another tile shows whole."""
    cuts = [_is_cut(tile, part.xyxy) for tile, part in zip(tiles, found, strict=True)]
    whole = Detections.joined([part[~cut] for part, cut in zip(found, cuts, strict=True)])
    kept = []
    for tile, part, cut in zip(tiles, found, cuts, strict=True):
        if not cut.any():
            kept.append(part)
            continue
        near = whole[intersections(tile.xyxy[None], whole.xyxy)[0] > 0]
        seen_here = clipped(near.xyxy, tile.xyxy)
        same = (share_inside(part.xyxy, near.xyxy) > 0.85) & (part.labels[:, None] == near.labels)
        same &= _is_cut(tile, seen_here) & (near.scores > part.scores[:, None] / 2)
        same &= share_inside(seen_here, part.xyxy).T > 0.25
        kept.append(part[~(cut & same.any(1))])
    return kept


def stitch(tiles: Sequence[Tile], found: Sequence[Detections], scale: float) -> Level:
    """`found` is each tile's boxes, in the pixels of the picture at `scale`."""
    found = _without_shown_whole(tiles, found)
    starts = np.cumsum([0, *map(len, found)])
    pieces = Detections.joined(found)
    links = []
    cores = np.array([tile.core for tile in tiles]).reshape(-1, 4)
    meet, level = cores[:, None, 2:] == cores[:, :2], cores[:, None, :2] == cores[:, :2]
    cuts = [_is_cut(tile, part.xyxy) for tile, part in zip(tiles, found, strict=True)]
    for m, n in np.argwhere((meet & level[..., ::-1]).any(-1)).tolist():
        if cuts[m].any() and cuts[n].any():
            pairs = _pairs(tiles[m], tiles[n], found[m], found[n])
            links += [(fit, starts[m] + i, starts[n] + j) for fit, i, j in pairs]
    tile_of = np.repeat(np.arange(len(tiles)), np.diff(starts))
    group = np.arange(len(pieces))
    for _, i, j in sorted(links):
        ours, theirs = group == group[i], group == group[j]
        # Two boxes of one tile are two objects, whatever their neighbours suggest.
        if not np.isin(tile_of[ours], tile_of[theirs]).any():
            group[theirs] = group[i]
    cut = np.concatenate([np.zeros(0, bool), *cuts])
    leaders = np.unique(group[cut])
    xyxy, scores = np.zeros((len(leaders), 4)), np.zeros(len(leaders))
    for row, leader in enumerate(leaders):
        parts = pieces[group == leader]
        xyxy[row] = *parts.xyxy[:, :2].min(0), *parts.xyxy[:, 2:].max(0)
        scores[row] = parts.scores.mean()
    whole = pieces[~cut].suppressed(_SAME_IOU, tile_of[~cut])
    return Level(
        scale,
        whole.at(whole.xyxy / scale),
        Detections(xyxy / scale, scores, pieces.labels[leaders]),
    )


def _trusted(level: Level, coarser: Detections, coarser_scale: float, finest: bool) -> Detections:
    """A level's boxes, with scores lowered where another scale sees better."""
    found = Detections.joined([level.whole, level.cut])
    trust = np.repeat([1, _CUT_TRUST], [len(level.whole), len(level.cut)])
    if not finest:
        trust *= np.minimum(1, np.sqrt(areas(found.xyxy)) * level.scale / _SMALL_PX)
    if coarser_scale:
        longest_px = np.maximum(sides(found.xyxy).max(1) * level.scale, 1)
        trust *= np.minimum(1, _LARGE_PX / longest_px) ** 2
        # What a coarser level could see well, and did not, is in doubt.
        same = (iou(found.xyxy, coarser.xyxy) > 0.4) & (found.labels[:, None] == coarser.labels)
        support = np.minimum(1, (same * coarser.scores).max(1, initial=0) / found.scores)
        plain = np.sqrt(areas(found.xyxy)) * coarser_scale > _PLAIN_PX
        trust *= np.where(plain, _LONE_TRUST + (1 - _LONE_TRUST) * support, 1)
        # Any stretch of a string or a lattice looks like a whole one.
        large = coarser[sides(coarser.xyxy).max(1) * level.scale > _LARGE_PX]
        part = (share_inside(found.xyxy, large.xyxy) > 0.7) & (
            iou(found.xyxy, large.xyxy) < _SAME_IOU
        )
        part &= (found.labels[:, None] == large.labels) & (large.scores > found.scores[:, None] / 2)
        trust *= np.where(part.any(1), _PART_TRUST, 1)
    return found.trusted(trust)


def fuse(levels: Sequence[Level]) -> Detections:
    """Large objects from the coarse levels, which come first, and small ones from the fine."""
    kept: list[Detections] = []
    for level, coarser_scale in zip(levels, (0, *(level.scale for level in levels)), strict=False):
        kept.append(_trusted(level, Detections.joined(kept), coarser_scale, level is levels[-1]))
    level_of = np.repeat(np.arange(len(kept)), [len(boxes) for boxes in kept])
    found = Detections.joined(kept).suppressed(_SAME_IOU, level_of)
    # A box that holds a surer one of its class, or lies in it, is often a looser cut of the same.
    inside = share_inside(found.xyxy, found.xyxy)
    nested = (np.maximum(inside, inside.T) > 0.8) & (iou(found.xyxy, found.xyxy) > 0.25)
    nested &= (found.labels[:, None] == found.labels) & (found.scores[:, None] < found.scores)
    return found.trusted(np.where(nested.any(1), _NESTED_TRUST, 1))
