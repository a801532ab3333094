"""Decoding on NVIDIA GPUs. A frame stays there; only the sizes that are asked for come back."""

import itertools
from fractions import Fraction

import av
import numpy as np
from av.codec.hwaccel import HWAccel
from av.video.reformatter import ColorRange

from pylonsight_models.arrays import Image
from pylonsight_models.backends.check import built_in_picture

CODECS = ("h264", "hevc")
_MOST_MEAN_ERROR = 4
_BT709, _BT2020 = 1, 9
"""FFmpeg's numbers for them."""
_turns = itertools.count()


def accelerator() -> HWAccel:
    """Streams take the GPUs in turn. One whose profile NVDEC lacks is decoded on the CPU."""
    import torch

    return HWAccel("cuda", next(_turns) % torch.cuda.device_count(), is_hw_owned=True)


def is_on_gpu(frame: av.VideoFrame) -> bool:
    return frame.format.name == "cuda"


def render(frame: av.VideoFrame, width: int, height: int) -> Image:
    """For NV12 or P010, on any device."""
    from torch.utils.dlpack import from_dlpack

    from pylonsight_models import nv12

    # Given the plane itself, torch would pass it a stream, which PyAV refuses.
    luma, *chroma = (from_dlpack(plane.__dlpack__()) for plane in frame.planes)
    shares = {_BT709: nv12.BT709, _BT2020: nv12.BT2020}.get(frame.colorspace, nv12.BT601)
    full_range = frame.color_range == ColorRange.JPEG
    return nv12.to_rgb(luma, chroma[0], (width, height), shares, full_range)


def check() -> None:
    """Raises unless a GPU decodes the built-in picture as the CPU does."""
    source = av.VideoFrame.from_ndarray(built_in_picture(), "rgb24")
    encoder = av.CodecContext.create("libx264", "w")
    encoder.width, encoder.height = source.width, source.height
    encoder.pix_fmt, encoder.time_base = "yuv420p", Fraction(1, 30)
    (packet,) = encoder.encode(source) + encoder.encode()
    frames = []
    for hwaccel in (accelerator(), None):
        decoder = av.CodecContext.create("h264", "r", hwaccel)
        frames += decoder.decode(av.Packet(bytes(packet))) + decoder.decode(None)
    ours, theirs = frames
    if not is_on_gpu(ours):
        raise ValueError("FFmpeg could not use it")
    image = render(ours, ours.width, ours.height).astype(int)
    if (error := np.abs(image - theirs.to_ndarray(format="rgb24")).mean()) > _MOST_MEAN_ERROR:
        raise ValueError(f"its picture differs from the reference by {error:.0f} levels")
