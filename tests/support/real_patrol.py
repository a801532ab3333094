"""Patrols made of the real photos in PYLONSIGHT_TEST_DATA, and their scoring."""

import csv
from collections import defaultdict
from dataclasses import dataclass

import numpy as np

from pylonsight_models.datasets import for_evaluation, read_folders
from pylonsight_models.detections import iou
from tests.support import media


def val_photos(folder):
    return for_evaluation(read_folders([folder]))


def corners(box):
    x, y, width, height = (float(box[key]) for key in ("x", "y", "width", "height"))
    return [x, y, x + width, y + height]


@dataclass
class Naming:
    photos: int = 0
    enrolled: int = 0
    """Photos whose main tower is enrolled."""
    right: int = 0
    wrong: int = 0
    ranked_first: int = 0
    """Photos whose main tower has its own id as the first candidate."""


def score_names(events, expected_csv):
    """Right: the main tower's box has its name. Wrong: any other name anywhere in the photo.

    That is harsh, since a tower in the background may really be another enrolled one.
    """
    named, score = defaultdict(list), Naming()
    for event in events:
        if "tower_identified" in event:
            named[event["frame_name"]].append(event["tower_identified"])
    with expected_csv.open() as file:
        for row in csv.DictReader(file):
            towers = named[row["frame_name"]]
            score.photos += 1
            score.enrolled += row["tower_id"] not in ("", "unknown")
            score.wrong += any(tower["tower_id"] not in ("", row["tower_id"]) for tower in towers)
            main = [
                tower
                for tower in towers
                if row["tower_id"]
                and iou(np.array([corners(tower["box"])]), np.array([corners(row)])).item() >= 0.5
            ]
            score.right += any(tower["tower_id"] == row["tower_id"] for tower in main)
            score.ranked_first += any(
                first["tower_id"] == row["tower_id"] for t in main for first in t["candidates"][:1]
            )
    return score


def write_pan(path, image, size, start, end, seconds=6, **options):
    """An H.264 pan between two top left corners, with a GPS track. Returns each frame's corner."""
    path_xy = np.linspace(start, end, seconds * 30).round()
    media.write_video(path, media.pan(image, *size, path_xy), **options)
    media.write_srt(path.with_suffix(".SRT"), [(45, 10 + n * 1e-6, 0) for n in range(len(path_xy))])
    return path_xy
