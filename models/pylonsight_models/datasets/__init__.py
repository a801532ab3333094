"""Labelled photos, as labelling tools export them."""

from pylonsight_models.datasets.folders import NoLabelsError, read_folders
from pylonsight_models.datasets.photos import Photo, keep_decoded
from pylonsight_models.datasets.splits import for_evaluation, for_training, hold_out, site_folds

__all__ = [
    "NoLabelsError",
    "Photo",
    "for_evaluation",
    "for_training",
    "hold_out",
    "keep_decoded",
    "read_folders",
    "site_folds",
]
