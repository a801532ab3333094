"""How long a live flight goes without results when its node is killed, behind HAProxy."""

import tempfile
import time
from contextlib import closing
from itertools import pairwise
from pathlib import Path

from benchmarks.operations import demo
from tests.support.cluster import cluster
from tests.support.programs import Postgres


def pause_seconds(postgres):
    with (
        tempfile.TemporaryDirectory() as data,
        cluster(Path(data), postgres) as (client, end_busy_node),
    ):
        client.import_towers(demo.register())
        results = []
        for event in client.patrol(demo.source(14), live=True, frame_results=True):
            if event.HasField("frame_result"):
                results.append(time.monotonic())
                if len(results) == 20:
                    end_busy_node()
    assert len(results) > 30
    return max(after - before for before, after in pairwise(results))


if __name__ == "__main__":
    with closing(Postgres()) as database:
        print("Longest pause, s:", [round(pause_seconds(database), 1) for _ in range(3)])
