"""A bundle: a folder with one network's weights and the manifest that says how to use them."""

import hashlib
import json
from dataclasses import asdict, dataclass, field
from functools import cached_property
from pathlib import Path
from typing import Any

from pylonsight_models.classes import DEFECTS, STRING_DEFECTS, USUAL_SEVERITIES
from pylonsight_models.sizes import TRIMMED_CROP_SIZES, VIDEO_TILE_SIZE

FORMAT = 2
ONNX_YOLO = "onnx_yolo"
"""The architecture of a bundle that wraps an ONNX file."""
SHIPPED = Path(__file__).parent / "weights"
DETECTOR, EMBEDDER, SECOND_LOOK = ROLES = ("detector", "embedder", "second_look")
BACKENDS = ("auto", "openvino", "openvino-fp32", "tensorrt", "cuda", "torch")
"""What can run a bundle."""


@dataclass(frozen=True)
class Manifest:
    role: str
    architecture: str
    """A name in `networks.registry.ARCHITECTURES`."""
    arguments: dict[str, Any]
    input_sizes: list[list[int]]
    """[width, height]. For a detector: a whole 16:9 frame, then a tile. For an embedder, see
    `crops.tower_parts`."""
    classes: list[str] = field(default_factory=list)
    thresholds: dict[str, float] = field(default_factory=dict)
    """By class; a defect class without one raises no event. For an embedder, its calibration."""
    checked: list[str] = field(default_factory=list)
    """The defect classes that it finds often enough for a quiet pass to mean something."""
    limits: dict[str, float] = field(default_factory=dict)
    """What a picture must offer for the classes to count as checked."""
    defects: dict[str, str] = field(default_factory=dict)
    """Classes that raise events, besides the usual ones, or with another severity than usual."""
    slicing: str = "pyramid"
    """For a detector: a name that `slicing.Slicing.named` takes."""
    training: dict[str, Any] = field(default_factory=dict)
    accuracy: dict[str, Any] = field(default_factory=dict)
    format: int = FORMAT

    def severity(self, kind: str) -> str:
        return self.defects.get(kind) or USUAL_SEVERITIES.get(kind, "major")

    def write(self, folder: Path) -> None:
        text = json.dumps(asdict(self), indent=2) + "\n"
        (folder / "manifest.json").write_text(text, encoding="utf-8")


@dataclass(frozen=True, eq=False)
class Bundle:
    folder: Path
    manifest: Manifest

    @classmethod
    def open(cls, folder: Path) -> "Bundle":
        try:
            fields = json.loads((folder / "manifest.json").read_text(encoding="utf-8"))
            if fields["format"] > FORMAT:
                raise ValueError(f"it has format {fields['format']}; this release reads {FORMAT}")
            bundle = cls(folder, Manifest(**fields))
            _ = bundle.version
        except (OSError, ValueError, TypeError, KeyError) as error:
            raise ValueError(f"{folder} is not a usable model bundle: {error}") from error
        return bundle

    @property
    def weights(self) -> Path:
        wrapped = self.manifest.architecture == ONNX_YOLO
        return self.folder / ("model.onnx" if wrapped else "weights.safetensors")

    @property
    def int8(self) -> Path:
        """A quantised OpenVINO copy. It exists only if it was measured to be as accurate."""
        return self.folder / "int8.xml"

    @property
    def int8_video(self) -> Path:
        """A coarser and quicker INT8, for video, where each thing is seen many times. For a second
        look it holds only the ranges from which OpenVINO makes one at start-up."""
        suffix = "safetensors" if self.manifest.role == SECOND_LOOK else "xml"
        return self.folder / f"int8.video.{suffix}"

    @property
    def graph(self) -> Path:
        """The network without its weights, for OpenVINO. It spares a first start the conversion."""
        return self.folder / "graph.xml"

    @property
    def reference(self) -> Path:
        """What eager torch makes of the built-in picture. Back ends check themselves by it."""
        return self.folder / "reference.safetensors"

    @property
    def usual_sizes(self) -> list[tuple[int, int]]:
        """The inputs that are worth compiling for ahead of time, the cheapest first."""
        manifest = self.manifest
        crops = TRIMMED_CROP_SIZES * (manifest.role == SECOND_LOOK)
        tiles = [VIDEO_TILE_SIZE] * (manifest.role == DETECTOR and manifest.slicing == "pyramid")
        return list(dict.fromkeys([*crops, *((w, h) for w, h in manifest.input_sizes), *tiles]))

    @cached_property
    def version(self) -> str:
        """Changes whenever the weights do."""
        with self.weights.open("rb") as file:
            return f"{self.manifest.role}-{hashlib.file_digest(file, 'sha256').hexdigest()[:12]}"


def open_bundles(folder: Path | None = None) -> dict[str, Bundle]:
    """A bundle for each role: `folder/<role>` where that exists, and otherwise the shipped one."""
    own = {role: folder / role for role in ROLES if folder and (folder / role).is_dir()}
    if folder and not own:
        raise ValueError(f"{folder} holds no bundle: expected a folder named {', '.join(ROLES)}")
    bundles = {role: Bundle.open(own.get(role, SHIPPED / role)) for role in ROLES}
    for role, bundle in bundles.items():
        if bundle.manifest.role != role:
            raise ValueError(f"{bundle.folder} holds the bundle for {bundle.manifest.role}")
    return bundles


def judges(bundles: dict[str, Bundle]) -> dict[str, Manifest]:
    """The classes that raise events, each with the manifest of the network that judges it."""
    detector, look = bundles[DETECTOR].manifest, bundles[SECOND_LOOK].manifest
    usual = {kind: look if kind in STRING_DEFECTS else detector for kind in DEFECTS}
    chosen = usual | dict.fromkeys(detector.defects, detector)
    return {kind: judge for kind, judge in chosen.items() if kind in judge.thresholds}


def defect_thresholds(bundles: dict[str, Bundle]) -> dict[str, float]:
    return {kind: judge.thresholds[kind] for kind, judge in judges(bundles).items()}
