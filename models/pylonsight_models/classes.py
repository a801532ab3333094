"""Class names: the shipped detector's, and how others are spelt."""

import re

TOWER = "tower"
INSULATOR = "insulator"
CLASSES = (
    TOWER,
    INSULATOR,
    "disc_missing",
    "disc_broken",
    "flashover",
    "damper",
    "grading_ring",
    "yoke_plate",
    "strain_clamp",
    "adjusting_plate",
    "pin_normal",
    "pin_missing",
)
DISC_DEFECTS = ("disc_missing", "disc_broken")
STRING_DEFECTS = (*DISC_DEFECTS, "flashover")
"""Defects of an insulator string, which the second look judges."""
DEFECTS = (*STRING_DEFECTS, "pin_missing")
TYPE_PREFIX = "tower:"
"""Of a detector's optional classes that say what type a tower is."""
SEVERITIES = ("critical", "major", "minor")
USUAL_SEVERITIES = {"pin_missing": "critical", "flashover": "minor"}
"""Any other defect is major."""


def class_name(text: str) -> str:
    """ "Bird Nest" and "bird-nest" are one class."""
    return re.sub(r"[\s-]+", "_", text.strip().casefold())


def family(kind: str) -> str:
    """Labellers disagree on whether a disc is missing or broken, so the two count as one."""
    return "disc" if kind in DISC_DEFECTS else kind
