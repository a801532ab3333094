"""Random views of a photo, and changes of light and lens."""

import math

import cv2
import numpy as np
from numpy.random import Generator

from pylonsight_models.arrays import Array, Boxes, Image
from pylonsight_models.datasets import Photo
from pylonsight_models.picture import PADDING


def log_uniform(rng: Generator, low: float, high: float) -> float:
    return math.exp(rng.uniform(math.log(low), math.log(high)))


def view_matrix(
    centre: Array, scale_xy: tuple[float, float], degrees: float, size: tuple[int, int]
) -> Array:
    """The 2x3 map that puts `centre` in the middle of a (width, height) view.

    A negative scale mirrors.
    """
    cos, sin = math.cos(math.radians(degrees)), math.sin(math.radians(degrees))
    linear = np.array([[cos, -sin], [sin, cos]]) @ np.diag(scale_xy)
    return np.column_stack([linear, np.array(size) / 2 - linear @ centre])


def render(photo: Photo, matrix: Array, size: tuple[int, int]) -> Image:
    """The view, drawn from the pyramid level that does not alias."""
    scale = math.sqrt(abs(np.linalg.det(matrix[:, :2])))
    pyramid = photo.pyramid
    level = int(np.clip(math.floor(0.4 - math.log2(scale)), 0, len(pyramid) - 1))
    linear = matrix[:, :2] * 2**level
    # OpenCV counts from pixel centres, and boxes from pixel corners.
    shift = matrix[:, 2] + linear.sum(1) / 2 - 0.5
    return cv2.warpAffine(
        pyramid[level], np.column_stack([linear, shift]), size, borderValue=(PADDING,) * 3
    )


def move_boxes(xyxy: Boxes, matrix: Array) -> Boxes:
    """Boxes in the view. Objects do not fill their corners, so a turned box grows only part way."""
    centre = (xyxy[:, :2] + xyxy[:, 2:]) / 2 @ matrix[:, :2].T + matrix[:, 2]
    half = (xyxy[:, 2:] - xyxy[:, :2]) / 2
    half = (half**1.5 @ np.abs(matrix[:, :2].T) ** 1.5) ** (1 / 1.5)
    return np.hstack([centre - half, centre + half]).astype(np.float32)


def relight(image: Image, rng: Generator, strength: float = 1.0) -> Image:
    """Another exposure, white balance, haze, hue and focus."""
    if rng.random() < 0.7:
        hsv = cv2.cvtColor(image, cv2.COLOR_RGB2HSV)
        ramp = np.arange(256.0)
        hue = (ramp + rng.normal(0, 30 if rng.random() < 0.2 else 5) * strength) % 180
        saturation = ramp * log_uniform(rng, 0.4, 1.7) ** strength
        table = np.stack([hue, saturation.clip(0, 255), ramp], -1).astype(np.uint8)
        image = cv2.cvtColor(cv2.LUT(hsv, table[None]), cv2.COLOR_HSV2RGB)
    tone = np.linspace(0, 1, 256)[:, None] ** (log_uniform(rng, 0.65, 1.5) ** strength)
    tone = tone * np.exp((rng.normal(0, 0.15) + rng.normal(0, 0.04, 3)) * strength)
    haze = max(0.0, rng.uniform(-0.3, 0.3)) * strength
    tone = tone * (1 - haze) + haze * rng.uniform(0.3, 0.9)
    image = cv2.LUT(image, (tone * 255).clip(0, 255).astype(np.uint8)[None])
    if rng.random() < 0.15:
        image = cv2.GaussianBlur(image, (5, 5), rng.uniform(0.5, 1.2))
    return image


def draw_markup(image: Image, xyxy: Boxes, rng: Generator) -> None:
    """Ring a part in red as inspectors do, so that a ring says nothing about a defect."""
    centre = (xyxy[:2] + (xyxy[2:] - xyxy[:2]) * rng.uniform(0.2, 0.8, 2)).astype(int)
    axes = (log_uniform(rng, 18, 110) * rng.uniform(0.7, 1.3, 2)).astype(int)
    ringed = image.copy()
    colour = (int(rng.integers(170, 256)), int(rng.integers(50)), int(rng.integers(50)))
    thickness = int(rng.integers(1, 4))
    cv2.ellipse(ringed, centre.tolist(), axes.tolist(), 0, 0, 360, colour, thickness, cv2.LINE_AA)
    opacity = rng.uniform(0.2, 0.9)
    cv2.addWeighted(ringed, opacity, image, 1 - opacity, 0, image)


def gently(image: Image, rng: Generator) -> Image:
    return relight(image, rng, 0.5)


def as_tower_paper(image: Image, rng: Generator) -> Image:
    """Its HSV gains, and in half the pictures a white block over part of the tower's foot."""
    gains = np.arange(256.0)[:, None] * (1 + rng.uniform(-1, 1, 3) * (0.015, 0.7, 0.4))
    table = np.column_stack([gains[:, 0] % 180, gains[:, 1:].clip(0, 255)]).astype(np.uint8)
    image = cv2.cvtColor(
        cv2.LUT(cv2.cvtColor(image, cv2.COLOR_RGB2HSV), table[None]), cv2.COLOR_HSV2RGB
    )
    if rng.random() < 0.5:
        height, width = image.shape[:2]
        tall, wide = rng.integers(
            (height // 6, width // 8), (height // 4, width // 2), endpoint=True
        )
        top, left = rng.integers(
            (height - height // 4, 0), (height - tall, width - wide), endpoint=True
        )
        image[top : top + tall, left : left + wide] = 255
    return image
