"""How the picture moved between two analysed frames."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import cached_property

import cv2
import numpy as np

from pylonsight_models.arrays import Array, Boxes, Image
from pylonsight_models.detections import centres, grown, points_in, sides

_FEWEST_POINTS, _MOST_POINTS = 12, 120
_PARALLAX_PX, _PARALLAX_SHARE = 0.25, 0.15
_NEAR_PX = 24
"""In the thumbnail: how far round a small box its own motion is measured."""


@dataclass(frozen=True)
class Motion:
    """Maps boxes from the earlier frame's pixels to the later frame's, which may differ in size."""

    matrix: Array = field(default_factory=lambda: np.eye(2, 3))
    points: Array = field(default_factory=lambda: np.zeros((0, 2)))
    residuals: Array = field(default_factory=lambda: np.zeros((0, 2)))
    """How much further each point went than `matrix` says: parallax."""
    near_px: float = 0

    @property
    def zoom(self) -> float:
        return float(np.sqrt(abs(np.linalg.det(self.matrix[:, :2]))))

    @property
    def has_parallax(self) -> bool:
        """False only if the picture is seen to move as one: the camera turns or zooms in place."""
        if not len(self.residuals):
            return True
        astray = np.abs(self.residuals).max(1) > _PARALLAX_PX * self.near_px / _NEAR_PX
        return bool(astray.mean() > _PARALLAX_SHARE)

    def carry(self, xyxy: Boxes) -> Boxes:
        """A tower moves against the ground behind it, so each box follows the points on it."""
        if not len(xyxy):
            return xyxy
        middle = centres(xyxy) @ self.matrix[:, :2].T + self.matrix[:, 2]
        if len(self.points):
            reach = grown(xyxy, np.maximum(self.near_px - sides(xyxy).min(1) / 2, 0))
            on_it = points_in(self.points, reach).T
            counts, rows = on_it.sum(1), np.arange(len(xyxy))
            ranked = np.sort(np.where(on_it[..., None], self.residuals, np.inf), axis=1)
            median = (ranked[rows, (counts - 1) // 2] + ranked[rows, counts // 2]) / 2
            middle += np.where(counts[:, None] >= 3, median, 0)
        half = sides(xyxy) / 2 * np.linalg.norm(self.matrix[:, :2], axis=0)
        return np.hstack([middle - half, middle + half])


def _flow(before: Image, after: Image, corners: Array) -> tuple[Array, Array]:
    """The corners that can be followed there and back again, and where they went."""

    def follow(source: Image, target: Image, points: Array) -> tuple[Array, Array]:
        stop = (cv2.TERM_CRITERIA_COUNT | cv2.TERM_CRITERIA_EPS, 8, 0.05)
        moved, found, _ = cv2.calcOpticalFlowPyrLK(
            source, target, points, points.copy(), winSize=(16, 11), maxLevel=4, criteria=stop
        )
        return moved, found.ravel() == 1

    there, found = follow(before, after, corners)
    back, returned = follow(after, before, there)
    good = found & returned & (np.linalg.norm(back - corners, axis=1) < 1)
    return corners[good], there[good]


class _Thumbnail:
    def __init__(self, grey: Image, size: Array) -> None:
        """`size` is its frame's."""
        self.grey, self.size = grey, size

    @cached_property
    def features(self) -> tuple[Sequence[cv2.KeyPoint], Array]:
        """A whip pan lasts some frames, and each is matched with two others."""
        orb = cv2.ORB.create(700, nlevels=4, edgeThreshold=15, fastThreshold=10)
        return orb.detectAndCompute(self.grey, None)


def _matches(before: _Thumbnail, after: _Thumbnail) -> tuple[Array, Array]:
    """Slower than flow, but not limited in reach: for a whip pan, or a gap in the video."""
    (points_a, looks_a), (points_b, looks_b) = before.features, after.features
    pairs = []
    if len(points_a) > 1 and len(points_b) > 1:
        pairs = [
            (*points_a[best.queryIdx].pt, *points_b[best.trainIdx].pt)
            for best, second in cv2.BFMatcher(cv2.NORM_HAMMING).knnMatch(looks_a, looks_b, 2)
            if best.distance < 0.8 * second.distance
        ]
    both = np.array(pairs, np.float32).reshape(-1, 4)
    return both[:, :2].copy(), both[:, 2:].copy()


def _fit(start: Array, end: Array, fewest: float) -> tuple[Array, Array] | None:
    if len(start) < fewest:
        return None
    matrix, agree = cv2.estimateAffinePartial2D(start, end, ransacReprojThreshold=3)
    if matrix is None or agree.sum() < _FEWEST_POINTS or not 0.3 < np.hypot(*matrix[:, 0]) < 3:
        return None
    return matrix, agree.ravel() == 1


class CameraMotion:
    def __init__(self) -> None:
        self._earlier: _Thumbnail | None = None

    def follow(self, thumbnail: Image, width: int, height: int) -> Motion | None:
        """The motion since the last call, or None if this frame shows something else: a cut."""
        after = cv2.cvtColor(thumbnail, cv2.COLOR_RGB2GRAY)
        size = np.array([width, height])
        earlier, later = self._earlier, _Thumbnail(after, size)
        self._earlier = later
        if earlier is None:
            return Motion()
        if earlier.grey.shape != after.shape:
            earlier = _Thumbnail(cv2.resize(earlier.grey, after.shape[::-1]), earlier.size)
        before = earlier.grey
        from_px, to_px = earlier.size / after.shape[::-1], size / after.shape[::-1]
        # Corners are as good from a quarter of the pixels.
        corners = cv2.goodFeaturesToTrack(cv2.pyrDown(before), _MOST_POINTS, 0.01, 5)
        if corners is None or len(corners) < 2 * _FEWEST_POINTS:
            # Sky or fog says nothing either way.
            return Motion(np.eye(2, 3) * (to_px / from_px)[:, None])
        start, end = _flow(before, after, corners.reshape(-1, 2) * 2)
        if not (fit := _fit(start, end, max(_FEWEST_POINTS, len(corners) / 3))):
            start, end = _matches(earlier, later)
            if not (fit := _fit(start, end, _FEWEST_POINTS)):
                return None
            start, end = start[fit[1]], end[fit[1]]
        matrix = to_px[:, None] * fit[0] / (*from_px, 1)
        start, end = start * from_px, end * to_px
        residuals = end - (start @ matrix[:, :2].T + matrix[:, 2])
        return Motion(matrix, start, residuals, _NEAR_PX * from_px.max())
