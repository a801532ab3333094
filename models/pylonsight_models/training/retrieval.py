"""How well vectors find their own tower among templates."""

from collections import defaultdict
from collections.abc import Sequence

import numpy as np

from pylonsight_models.arrays import Array, Boxes
from pylonsight_models.datasets import Photo

Sightings = list[tuple[Photo, Boxes]]
Halves = tuple[list[Array], list[Array]]
"""Each tower's templates, and its queries."""
_MOST_SIGHTINGS = 10


def towers_in(photos: Sequence[Photo]) -> list[Sightings]:
    towers: dict[tuple[str, str], Sightings] = defaultdict(list)
    for photo in photos:
        for box, identity in zip(photo.xyxy, photo.identities, strict=True):
            if identity is not None:
                towers[photo.source, identity].append((photo, box))
    return [towers[key] for key in sorted(towers)]


def thinned[T](sightings: list[T]) -> list[T]:
    """Long series from one video would outweigh every other tower."""
    return sightings[:: -(-len(sightings) // _MOST_SIGHTINGS)]


def halves(vectors: Sequence[Array]) -> Halves:
    """Each tower's first photos as its templates and the rest as queries, as a later flight has."""
    return [v[: len(v) // 2] for v in vectors], [v[len(v) // 2 :] for v in vectors]


def owners(vectors: Sequence[Array]) -> Array:
    return np.repeat(np.arange(len(vectors)), [len(v) for v in vectors])


def retrieval(templates: Sequence[Array], queries: Sequence[Array]) -> dict[str, float]:
    """The tower paper's three measures. Both arguments hold (n, d) unit vectors for each tower."""
    order = np.argsort(-np.vstack(queries) @ np.vstack(templates).T, axis=1, kind="stable")
    hits = owners(templates)[order] == owners(queries)[:, None]
    precisions = hits * hits.cumsum(1) / np.arange(1, hits.shape[1] + 1)
    return {
        "rank_1": round(float(hits[:, 0].mean()), 3),
        "map": round(float((precisions.sum(1) / hits.sum(1)).mean()), 3),
        "map_top_3": round(float(precisions[:, :3].sum(1).mean() / 3), 3),
        "towers": len(templates),
        "queries": len(hits),
    }


def pooled(groups: Sequence[Halves]) -> dict[str, float]:
    """The same, where a query is held only against the towers of its group."""
    rows = [retrieval(*group) for group in groups]
    queries = [row["queries"] for row in rows]
    return {
        name: round(float(np.average([row[name] for row in rows], weights=queries)), 3)
        for name in ("rank_1", "map", "map_top_3")
    } | {"towers": sum(row["towers"] for row in rows), "queries": sum(queries)}
