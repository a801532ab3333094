"""How alike a view is to a tower. Training calibrates this, and the gallery ranks by it."""

import numpy as np

from pylonsight_models.arrays import Array


def likeness(templates: Array, views: Array) -> Array:
    """The mean of two cosines: to the nearest template, and to the templates' centre.

    The centre stands for the sides that no template shows. `views` is (d,) or (n, d).
    """
    cosines, total = views @ templates.T, templates.sum(0)
    return np.asarray((cosines.max(-1) + cosines.sum(-1) / max(total @ total, 1e-12) ** 0.5) / 2)
