"""The first blocks of DINOv2-small, as a frozen source of patch features."""

import torch
from torch import Tensor, nn
from torch.nn import functional

from pylonsight_models.crops import PATCH_PX
from pylonsight_models.networks.layers import Normalise

WIDTH = 384
_HEADS = 6
_TRAINED_GRID = 37


class Block(nn.Module):
    def __init__(self) -> None:
        super().__init__()
        self.norm1 = nn.LayerNorm(WIDTH, eps=1e-6)
        self.qkv = nn.Linear(WIDTH, 3 * WIDTH)
        self.project = nn.Linear(WIDTH, WIDTH)
        self.norm2 = nn.LayerNorm(WIDTH, eps=1e-6)
        self.widen = nn.Linear(WIDTH, 4 * WIDTH)
        self.narrow = nn.Linear(4 * WIDTH, WIDTH)

    def forward(self, tokens: Tensor) -> Tensor:
        parts = self.qkv(self.norm1(tokens)).reshape(*tokens.shape[:2], 3, _HEADS, -1)
        attended = functional.scaled_dot_product_attention(*parts.permute(2, 0, 3, 1, 4).unbind())
        gathered: Tensor = self.project(attended.transpose(1, 2).flatten(2))
        tokens = tokens + gathered
        mixed: Tensor = self.narrow(functional.gelu(self.widen(self.norm2(tokens))))
        return tokens + mixed


class PatchFeatures(nn.Module):
    """Pictures in; the tokens of blocks `taps` (from 1) out, as (n, c, rows, columns)."""

    def __init__(self, taps: list[int]) -> None:
        super().__init__()
        self.taps = taps
        self.normalise = Normalise()
        self.embed = nn.Conv2d(3, WIDTH, PATCH_PX, PATCH_PX)
        self.summary = nn.Parameter(torch.zeros(1, 1, WIDTH))
        self.places = nn.Parameter(torch.zeros(WIDTH, _TRAINED_GRID, _TRAINED_GRID))
        self.blocks = nn.ModuleList(Block() for _ in range(max(taps)))

    def forward(self, images: Tensor) -> Tensor:
        patches = self.embed(self.normalise(images))
        grid = patches.shape[2:]
        patches = patches + functional.interpolate(self.places[None], grid, mode="bicubic")
        summary = self.summary.expand(images.shape[0], -1, -1)
        tokens = torch.cat([summary, patches.flatten(2).transpose(1, 2)], 1)
        tapped = []
        for depth, block in enumerate(self.blocks, 1):
            tokens = block(tokens)
            if depth in self.taps:
                tapped.append(functional.layer_norm(tokens[:, 1:], (WIDTH,)))
        # An ONNX export of `unflatten` would fix the size.
        return torch.cat(tapped, 2).transpose(1, 2).reshape(images.shape[0], -1, *grid)

    def adopt(self, published: dict[str, Tensor]) -> None:
        """Take the weights of `facebook/dinov2-small`, with its layer scales folded in."""
        places = published["embeddings.position_embeddings"]
        state = {
            "summary": published["embeddings.cls_token"] + places[:, :1],
            "places": places[0, 1:].T.reshape(self.places.shape),
        }
        for kind in ("weight", "bias"):
            state[f"embed.{kind}"] = published[f"embeddings.patch_embeddings.projection.{kind}"]
            for i in range(len(self.blocks)):
                theirs, ours = f"encoder.layer.{i}", f"blocks.{i}"
                state[f"{ours}.qkv.{kind}"] = torch.cat(
                    [
                        published[f"{theirs}.attention.attention.{part}.{kind}"]
                        for part in ("query", "key", "value")
                    ]
                )
                for name, source in (("norm1", "norm1"), ("norm2", "norm2"), ("widen", "mlp.fc1")):
                    state[f"{ours}.{name}.{kind}"] = published[f"{theirs}.{source}.{kind}"]
                for name, source, n in (
                    ("project", "attention.output.dense", 1),
                    ("narrow", "mlp.fc2", 2),
                ):
                    gain = published[f"{theirs}.layer_scale{n}.lambda1"]
                    gain = gain[:, None] if kind == "weight" else gain
                    state[f"{ours}.{name}.{kind}"] = published[f"{theirs}.{source}.{kind}"] * gain
        self.load_state_dict(state)
