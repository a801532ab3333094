"""The class names of the shipped detector."""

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
