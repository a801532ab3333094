import threading
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import numpy as np
import pytest

from pylonsight_models.vision import Task
from pylonsight_server.batcher import Batcher
from pylonsight_server.metrics import Metrics


def pictures(value, count=1, side=2):
    return [np.full((side, side, 3), value, np.uint8)] * count


class Rig:
    """A network that echoes each picture's value, holds 0 until released, and fails on 13."""

    def __init__(self, max_batch):
        self.batches, self.holding, self.release = [], threading.Event(), threading.Event()
        self.metrics, self.threads = Metrics(), ThreadPoolExecutor(8)
        self.batcher = Batcher({"detector": self.network}, self.metrics, 1, max_batch)

    def network(self, images):
        values = images[:, 0, 0, 0]
        if 13 in values:
            raise ArithmeticError
        if 0 in values:
            self.holding.set()
            self.release.wait(30)
        else:
            self.batches.append(values.tolist())
        return (values,)

    def hold_tiles(self):
        self.threads.submit(self.batcher.run, "holder", Task.TILE, pictures(0))
        assert self.holding.wait(30)

    def queue_tiles(self, stream, images):
        def depth():
            return self.metrics.registry.get_sample_value(
                "pylonsight_queue_depth", {"queue": "tile"}
            )

        before, future = depth(), self.threads.submit(self.batcher.run, stream, Task.TILE, images)
        while depth() == before:
            time.sleep(0.001)
        return future

    def close(self):
        self.release.set()
        self.batcher.close()


def test_streams_take_turns_in_a_batch_and_get_their_own_answers():
    with closing(Rig(max_batch=4)) as rig:
        rig.hold_tiles()
        greedy, modest = rig.queue_tiles("a", pictures(1, 8)), rig.queue_tiles("b", pictures(2, 2))
        rig.release.set()
        assert (greedy.result(), modest.result()) == ([(1,)] * 8, [(2,)] * 2)
    assert rig.batches == [[1, 2, 1, 2], [1, 1, 1, 1], [1, 1]]


def test_a_batch_holds_one_shape():
    with closing(Rig(max_batch=4)) as rig:
        rig.hold_tiles()
        rig.queue_tiles("a", pictures(1, 2))
        rig.queue_tiles("b", pictures(2, 2, side=3))
    assert rig.batches == [[1, 1], [2, 2]]


def test_detection_waits_neither_for_tiles_nor_for_a_full_batch():
    with closing(Rig(max_batch=32)) as rig:
        rig.hold_tiles()
        tiles = rig.queue_tiles("a", pictures(1, 100))
        assert rig.batcher.run("b", Task.DETECT, pictures(2)) == [(2,)]
        assert not tiles.done()


def test_a_failure_reaches_its_caller_and_the_batcher_goes_on():
    with closing(Rig(max_batch=1)) as rig:
        with pytest.raises(ArithmeticError):
            rig.batcher.run("a", Task.DETECT, pictures(13))
        assert rig.batcher.run("b", Task.DETECT, pictures(2)) == [(2,)]
