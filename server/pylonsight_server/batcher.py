"""The one queue through which every stream's network calls reach the back end."""

import threading
import time
from collections import OrderedDict, deque
from collections.abc import Hashable, Sequence
from concurrent.futures import Future
from dataclasses import dataclass, field

import numpy as np

from pylonsight_models.arrays import Image
from pylonsight_models.backends import Network
from pylonsight_models.vision import Outputs, Task
from pylonsight_server.metrics import Metrics
from pylonsight_server.priority import give_way

_URGENT = (Task.DETECT, Task.EMBED)
_PATIENT = (Task.TILE, Task.LOOK)
_PATIENT_NICENESS = 15


class ClosedError(RuntimeError):
    """The server is stopping."""


@dataclass(frozen=True, eq=False)
class _Call:
    network: Network
    image: Image
    queued_at: float = field(default_factory=time.monotonic)
    result: Future[Outputs] = field(default_factory=Future)

    def fits(self, other: "_Call") -> bool:
        return self.network is other.network and self.image.shape == other.image.shape


class Batcher:
    """Batches calls of one network and shape, taking one from each stream in turn.

    Detection and embedding have workers of their own, so they never wait behind tiles or a second
    look, whose workers also yield the CPU to them. No call waits more than `max_wait_seconds` for
    a batch to fill.
    """

    def __init__(
        self,
        networks: dict[str, Network],
        metrics: Metrics,
        workers: int,
        max_batch: int,
        max_wait_seconds: float = 0.004,
    ) -> None:
        self._networks, self._metrics = networks, metrics
        self._max_batch, self._max_wait_seconds = max_batch, max_wait_seconds
        self._queues: dict[Task, OrderedDict[Hashable, deque[_Call]]] = {
            task: OrderedDict() for task in Task
        }
        lock = threading.Lock()
        self._wakers = {lane: threading.Condition(lock) for lane in (_URGENT, _PATIENT)}
        self._closed = False
        self._threads = [
            threading.Thread(
                target=self._work, args=[lane], name=f"batcher-{lane[0].name.lower()}", daemon=True
            )
            for lane in self._wakers
            for _ in range(workers)
        ]
        for thread in self._threads:
            thread.start()

    def run(
        self,
        stream: Hashable,
        task: Task,
        images: Sequence[Image],
        network: Network | None = None,
    ) -> list[Outputs]:
        """`network` stands in for the usual one."""
        calls = [_Call(network or self._networks[task.role], image) for image in images]
        if calls:
            waker = self._wakers[_URGENT if task in _URGENT else _PATIENT]
            with waker:
                if self._closed:
                    raise ClosedError("the batcher is closed")
                self._queues[task].setdefault(stream, deque()).extend(calls)
                self._metrics.queue_depth.labels(task.name.lower()).inc(len(calls))
                waker.notify(len(calls))
        return [call.result.result() for call in calls]

    def close(self) -> None:
        """Finish what is queued, and stop."""
        for waker in self._wakers.values():
            with waker:
                self._closed = True
                waker.notify_all()
        for thread in self._threads:
            thread.join()

    def _work(self, lane: tuple[Task, Task]) -> None:
        if lane == _PATIENT:
            give_way(_PATIENT_NICENESS)
        while taken := self._next_batch(lane):
            self._infer(*taken)
            del taken

    def _next_batch(self, lane: tuple[Task, Task]) -> tuple[Task, list[_Call]] | None:
        waker = self._wakers[lane]
        with waker:
            while True:
                # Within a lane the longest wait goes first, so that neither task can starve.
                heads = [
                    (next(iter(self._queues[task].values()))[0].queued_at, task)
                    for task in lane
                    if self._queues[task]
                ]
                if not heads:
                    if self._closed:
                        return None
                    waker.wait()
                    continue
                queued_at, task = min(heads)
                patience = queued_at + self._max_wait_seconds - time.monotonic()
                if patience <= 0 or sum(map(len, self._queues[task].values())) >= self._max_batch:
                    return task, self._take(self._queues[task])
                waker.wait(patience)

    def _take(self, queues: OrderedDict[Hashable, deque[_Call]]) -> list[_Call]:
        first = next(iter(queues.values()))[0]
        batch: list[_Call] = []
        while len(batch) < self._max_batch:
            fitting = next(((s, q) for s, q in queues.items() if q[0].fits(first)), None)
            if fitting is None:
                break
            stream, queue = fitting
            batch.append(queue.popleft())
            if queue:
                queues.move_to_end(stream)
            else:
                del queues[stream]
        return batch

    def _infer(self, task: Task, batch: list[_Call]) -> None:
        label, started = task.name.lower(), time.monotonic()
        self._metrics.queue_depth.labels(label).dec(len(batch))
        self._metrics.batch_size.labels(label).observe(len(batch))
        for call in batch:
            self._metrics.batch_wait.labels(label).observe(started - call.queued_at)
        try:
            with self._metrics.inference.labels(label).time():
                outputs = batch[0].network(np.stack([call.image for call in batch]))
        except Exception as error:  # noqa: BLE001 - raised again in each caller
            for call in batch:
                call.result.set_exception(error)
        else:
            for i, call in enumerate(batch):
                call.result.set_result(tuple(output[i] for output in outputs))
