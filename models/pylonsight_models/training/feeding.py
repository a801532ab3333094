"""Batches on the training device. For a GPU, the processor's cores draw them side by side."""

import os
import sys
from collections import abc
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass

import numpy as np
import torch
from numpy.random import Generator
from torch import Tensor
from torch.utils.data import DataLoader, IterableDataset, get_worker_info

from pylonsight_models.arrays import Array
from pylonsight_models.backends.base import cores
from pylonsight_models.datasets import Photo, keep_decoded

type Batch = Sequence[Array | Tensor]


@dataclass(frozen=True)
class Feed:
    batches: Callable[[Generator], Iterator[Batch]]
    """Without end."""
    photos: Sequence[Photo] = ()
    """That they are drawn from."""


@dataclass(frozen=True)
class _Seeded(IterableDataset[Batch]):
    feed: Feed
    seed: Sequence[int]

    def __iter__(self) -> Iterator[Batch]:
        worker = get_worker_info()
        return self.feed.batches(np.random.default_rng([*self.seed, worker.id if worker else 0]))


def _helpers(device: torch.device) -> int:
    """They are forked, so that all share one decoded copy of the photos."""
    if device.type == "cpu" or sys.platform != "linux":
        return 0
    return max(cores() // int(os.environ.get("LOCAL_WORLD_SIZE", 1)) - 1, 1)


def batches_on(
    device: torch.device, feed: Feed, seed: Sequence[int]
) -> abc.Generator[list[Tensor]]:
    if helpers := _helpers(device):
        keep_decoded(feed.photos)
    loader = DataLoader(
        _Seeded(feed, seed),
        batch_size=None,
        num_workers=helpers,
        pin_memory=device.type == "cuda",
        multiprocessing_context="fork" if helpers else None,
    )
    for batch in loader:
        yield [part.to(device, non_blocking=True) for part in batch]
