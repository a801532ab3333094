"""Matching networks: a tower's crop in, a unit vector out."""

from typing import Any

import timm
import torch
from torch import Tensor, nn
from torch.nn import functional

from pylonsight_models.networks import inception
from pylonsight_models.networks.layers import Normalise, mobilenet_stages, stage_widths, timm_name


class Embedder(nn.Module):
    def __init__(self, backbone: str, dimensions: int, pretrained: bool = False) -> None:
        super().__init__()
        self.normalise = Normalise()
        self.stages = mobilenet_stages(backbone, pretrained)
        widths = stage_widths(self.stages)
        # Early stages carry the ground's colour and texture; late ones the tower's shape.
        pooled = widths[1] + widths[2] + widths[-1]
        self.project = nn.Sequential(
            nn.BatchNorm1d(pooled), nn.Dropout(0.2), nn.Linear(pooled, dimensions, bias=False)
        )

    def forward(self, images: Tensor) -> tuple[Tensor]:
        features, pooled = self.normalise(images), []
        for stage in self.stages:
            features = stage(features)
            pooled.append(features.mean((2, 3)))
        joined = torch.cat([pooled[1], pooled[2], pooled[-1]], 1)
        return (functional.normalize(self.project(joined).float()),)


class MatchingNetwork(nn.Module):
    """The tower paper's: pooled backbone features, then one linear layer."""

    def __init__(self, backbone: str, dimensions: int, pretrained: bool = False) -> None:
        super().__init__()
        self.normalise = Normalise()
        self.backbone: Any
        if backbone == "inception_resnet_v1":
            self.backbone, features = inception.inception_resnet_v1(), inception.FEATURES
        else:
            self.backbone = timm.create_model(timm_name(backbone), pretrained, num_classes=0)
            features = self.backbone.head_hidden_size
        self.project = nn.Sequential(
            nn.Linear(features, dimensions, bias=False), nn.BatchNorm1d(dimensions)
        )

    def forward(self, images: Tensor) -> tuple[Tensor]:
        pooled = functional.normalize(self.backbone(self.normalise(images)))
        # The paper stops there, but its margin and threshold assume vectors of unit length.
        return (functional.normalize(self.project(pooled).float()),)
