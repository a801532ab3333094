"""Detection heads: from a pyramid's levels to cells."""

from collections.abc import Sequence

import torch
from torch import Tensor, nn

from pylonsight_models.networks.cells import Cells, around, flat, grid
from pylonsight_models.networks.csp import cbs

TOWER_ANCHORS = (
    ((9, 19), (15, 43), (25, 69)),
    ((36, 110), (57, 158), (77, 265)),
    ((98, 355), (130, 418), (195, 461)),
)
"""The tower paper's, at 640 pixels: three for each level."""
BINS = 16


def _output(inputs: int, outputs: int, bias: float, kernel: int = 1) -> nn.Conv2d:
    layer = nn.Conv2d(inputs, outputs, kernel, padding=kernel // 2)
    nn.init.normal_(layer.weight, std=0.01)
    nn.init.constant_(layer.get_parameter("bias"), bias)
    return layer


def _by_anchor(cells: Tensor) -> Tensor:
    return cells.reshape(cells.shape[0], 3 * cells.shape[1], -1)


class AnchorHead(nn.Module):
    """YOLOv5's: each of a cell's three anchors has a box, an objectness and classes."""

    anchors: Tensor

    def __init__(
        self, widths: list[int], classes: int, anchors: Sequence[object] = TOWER_ANCHORS
    ) -> None:
        super().__init__()
        self.register_buffer("anchors", torch.tensor(anchors).float(), persistent=False)
        self.shapes = nn.ModuleList(_output(width, 3 * 4, 0) for width in widths[:3])
        self.objectness = nn.ModuleList(_output(width, 3, -5) for width in widths[:3])
        self.logits = nn.ModuleList(_output(width, 3 * classes, 0) for width in widths[:3])

    def forward(self, levels: list[Tensor]) -> Cells:
        parts = []
        for i, level in enumerate(levels[:3]):
            shapes, objectness, logits = (
                _by_anchor(flat(layers[i](level)))
                for layers in (self.shapes, self.objectness, self.logits)
            )
            centres, strides = grid(level, 8 << i)
            anchors = (torch.zeros_like(centres)[:, :, None] + self.anchors[i].float()).flatten(
                1, 2
            )
            centres, strides = (_by_anchor(t.repeat(1, 1, 3)) for t in (centres, strides))
            shapes = 2 * shapes.sigmoid()
            middles = centres + (shapes[..., :2] - 1) * strides
            half = shapes[..., 2:] ** 2 * anchors / 2
            boxes = torch.cat([middles - half, middles + half], -1)
            parts.append(Cells(boxes, logits, centres, strides, objectness, anchors))
        return Cells.joined(parts)


class DistributionHead(nn.Module):
    """YOLOv8's: separate branches for classes and boxes, and each edge as a distribution."""

    def __init__(self, widths: list[int], classes: int) -> None:
        super().__init__()

        def branches(hidden: int, outputs: int, bias: float) -> nn.ModuleList:
            return nn.ModuleList(
                nn.Sequential(
                    cbs(w, hidden, 3), cbs(hidden, hidden, 3), _output(hidden, outputs, bias)
                )
                for w in widths
            )

        self.bins = branches(max(4 * BINS, widths[0] // 4), 4 * BINS, 0)
        self.logits = branches(widths[0], classes, -5)

    def forward(self, levels: list[Tensor]) -> Cells:
        parts = []
        for i, level in enumerate(levels):
            centres, strides = grid(level, 8 << i)
            bins = flat(self.bins[i](level)).reshape(level.shape[0], -1, 4, BINS)
            reach = (bins.softmax(-1) * torch.arange(BINS, device=bins.device)).sum(-1) * strides
            logits = flat(self.logits[i](level))
            parts.append(Cells(around(centres, reach), logits, centres, strides, bins=bins))
        return Cells.joined(parts)


class FcosHead(nn.Module):
    """Two towers that all levels share. The third output is centreness or implicit objectness."""

    def __init__(self, widths: list[int], classes: int, depth: int = 4) -> None:
        super().__init__()
        width = min(widths)

        def tower() -> nn.Sequential:
            steps = (
                (nn.Conv2d(width, width, 3, padding=1), nn.GroupNorm(width // 8, width), nn.ReLU())
                for _ in range(depth)
            )
            return nn.Sequential(*(layer for step in steps for layer in step))

        self.level = nn.ModuleList(
            nn.Identity() if w == width else nn.Conv2d(w, width, 1) for w in widths
        )
        self.naming, self.placing = tower(), tower()
        self.logits = _output(width, classes, -4, 3)
        self.distances, self.objectness = _output(width, 4, 1, 3), _output(width, 1, 0, 3)
        self.scales = nn.Parameter(torch.ones(len(widths)))

    def forward(self, levels: list[Tensor]) -> Cells:
        parts = []
        for i, level in enumerate(levels):
            centres, strides = grid(level, 8 << i)
            features = self.level[i](level)
            placing = self.placing(features)
            reach = (flat(self.distances(placing)) * self.scales[i]).clamp(max=5).exp() * strides
            logits, objectness = self.logits(self.naming(features)), self.objectness(placing)
            parts.append(
                Cells(around(centres, reach), flat(logits), centres, strides, flat(objectness))
            )
        return Cells.joined(parts)


HEADS = {"anchors": AnchorHead, "distribution": DistributionHead, "fcos": FcosHead}
