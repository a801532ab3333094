"""A painted line of towers, flown with GPS, and what a flight over it comes to."""

import functools
from collections import Counter

import numpy as np

from pylonsight import Pose, Tower
from tests.support import media
from tests.support.media import METRES_PER_DEGREE
from tests.support.painted import ground, paint_string, paint_tower
from tests.support.servers import Items, details

FPS, WIDTH, HEIGHT, SPAN_PX, METRES_PER_PX = 6, 640, 360, 1400, 0.09
DAMAGE = ((40,), (), (40, 150), (90,), (150,), (40,))
"""Where each tower's string is damaged."""


def register(towers=4):
    return [
        Tower(
            tower_id=f"T{n}",
            position={
                "latitude": 0.001 + 41 / METRES_PER_DEGREE,
                "longitude": n * SPAN_PX * METRES_PER_PX / METRES_PER_DEGREE,
            },
        )
        for n in range(towers)
    ]


@functools.cache
def items(towers=4, hover_seconds=8, transit_seconds=6):
    """It hovers by each tower, drifting a little, and then flies on to the next."""
    line = ground(towers * SPAN_PX, HEIGHT)
    xs = []
    for n in range(towers):
        paint_tower(line, n * SPAN_PX + 265, 15, 110, 330)
        paint_string(line, n * SPAN_PX + 385, 70, 220, DAMAGE[n])
        xs += list(np.linspace(xs[-1], n * SPAN_PX, transit_seconds * FPS)) if n else []
        xs += list(n * SPAN_PX + np.linspace(0, 40, hover_seconds * FPS))
    frames = media.encode(media.pan(line, WIDTH, HEIGHT, [(x, 0) for x in xs]), FPS)
    return [
        item
        for frame, x in zip(frames, xs, strict=True)
        for item in (
            Pose(
                pts_seconds=frame.pts_seconds,
                latitude=0.001,
                longitude=x * METRES_PER_PX / METRES_PER_DEGREE,
                heading_degrees=0,
            ),
            frame,
        )
    ]


def source(*arguments, **options):
    return Items(items(*arguments, **options))


def photo(path, damage_at=(40,), look=0, seed=0):
    """Of the first tower."""
    image = ground(WIDTH, HEIGHT, seed)
    paint_tower(image, 265, 15, 110, 330, look)
    paint_string(image, 385, 70, 220, damage_at)
    return media.write_photo(path, image, 0.001, 0, 0)


def outcome(events):
    """By tower: how many passes and defects, and whether it was inspected. Also checks the log."""
    events = [event for event in events if event.sequence]
    assert [event.sequence for event in events] == list(range(1, len(events) + 1))
    named = {t.pass_id: t.tower_id for t in details(events, "tower_identified")}
    passes = {passed.pass_id: passed for passed in details(events, "tower_passed")}
    defects = {defect.defect_id: defect for defect in details(events, "defect_found")}
    assert named.items() <= {key: passed.tower_id for key, passed in passes.items()}.items()
    assert sorted(defects) == sorted(i for passed in passes.values() for i in passed.defect_ids)
    assert all(defect.evidence.jpeg for defect in defects.values())
    # On a busy machine a late inspection may find its string in view without the tower.
    visits = Counter(passed.tower_id for passed in passes.values() if passed.tower_id)
    found = Counter(defect.tower_id for defect in defects.values())
    inspected = {passed.tower_id for passed in passes.values() if passed.classes_checked}
    return {name: (visits[name], found[name], name in inspected) for name in visits | found}


def story(events):
    """For the message of a failure."""
    return "\n".join(
        f"{e.sequence} {kind} {(d := getattr(e, kind)).pass_id[:4]} {d.tower_id!r} "
        f"{getattr(d, 'first_pts_seconds', e.pts_seconds):.1f}-{e.pts_seconds:.1f} "
        f"at {e.decided_pts_seconds:.1f}, after {e.supersedes}"
        for e in events
        if e.sequence and (kind := e.WhichOneof("detail"))
    )


def expected(towers=4):
    return {f"T{n}": (1, len(DAMAGE[n]), True) for n in range(towers)}
