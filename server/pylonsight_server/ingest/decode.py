"""Decoders: packets in, pictures out. Video stays in YUV until someone asks for pixels."""

import math
import re
import threading
from collections.abc import Iterator
from dataclasses import replace
from typing import cast

import av
import cv2
import numpy as np
from av.video.reformatter import VideoReformatter

from pylonsight_models.arrays import Image
from pylonsight_models.picture import MAX_PIXELS, BadPictureError, Picture, check_size
from pylonsight_server.errors import InvalidError
from pylonsight_server.ingest import nvdec
from pylonsight_server.ingest.frames import Encoding, Packet

_TURNS = {90: cv2.ROTATE_90_CLOCKWISE, 180: cv2.ROTATE_180, 270: cv2.ROTATE_90_COUNTERCLOCKWISE}
_H264_SPS = re.compile(rb"\x00\x00\x01[\x27\x47\x67]")
_H264_IDR = re.compile(rb"\x00\x00\x01[\x25\x45\x65]")
_IDR = {"h264": _H264_IDR, "hevc": re.compile(rb"\x00\x00\x01[\x26\x28]")}
_PLACES_NAMED = 8
"""More would overflow the headers that carry a gRPC error."""
_MOST_DELAYED = 64
_MOST_SMEARED = 300
"""Some streams have no keyframes after the first, and heal a strip at a time instead."""
_MOST_BEFORE_A_PICTURE = 1800
"""A minute at 30 fps: no stream that can be decoded takes longer to send a keyframe."""


class Decoder:
    """Damage does not end a stream: it is counted, and what can be decoded still is."""

    def __init__(self) -> None:
        self.decoded = 0
        self.damaged = 0
        self.wanted = True
        """Of the next packet. If not, it is decoded only if later frames depend on it."""
        self._damaged_places: dict[str, list[str]] = {}

    @property
    def damage(self) -> str:
        """The first few places of each kind of damage."""
        return "; ".join(
            f"{', '.join(places)}: {cause}" for cause, places in self._damaged_places.items()
        )

    def decode(self, packet: Packet) -> Iterator[tuple[Picture, Packet]]:
        """The pictures that are now complete, each with the packet that it came from."""
        raise NotImplementedError

    def starts_afresh(self, packet: Packet) -> bool:
        """Whether it is sure that nothing from this packet on depends on an earlier one."""
        return False

    def drain(self) -> Iterator[tuple[Picture, Packet]]:
        """The pictures held back for reordering. Decoding can go on from a keyframe."""
        return iter(())

    def _note_damage(self, packet: Packet, cause: str) -> None:
        self.damaged += 1
        if sum(map(len, self._damaged_places.values())) < _PLACES_NAMED:
            where = packet.moment.frame_name[-60:] or f"at {packet.moment.pts_seconds:.2f} s"
            self._damaged_places.setdefault(cause, []).append(where)

    def nothing_decoded(self) -> InvalidError:
        return InvalidError(f"nothing could be decoded ({self.damage})")


class PhotoDecoder(Decoder):
    def decode(self, packet: Packet) -> Iterator[tuple[Picture, Packet]]:
        try:
            picture = Picture.from_photo(packet.data)
        except BadPictureError as error:
            self._note_damage(packet, str(error))
        else:
            self.decoded += 1
            yield picture, packet


class VideoDecoder(Decoder):
    def __init__(self, encoding: Encoding) -> None:
        super().__init__()
        self._encoding = encoding
        self._context = self._new_context(strict=True)
        self._afresh = True
        self._sent = self._keyframes = 0
        self._heals_at: float = 0
        self._delayed: dict[int, Packet] = {}
        self._scalers = threading.local()

    def _new_context(self, strict: bool) -> av.VideoCodecContext:
        codec = self._encoding.codec
        hwaccel = nvdec.accelerator() if self._encoding.on_gpu and codec in nvdec.CODECS else None
        context = cast(av.VideoCodecContext, av.CodecContext.create(codec, "r", hwaccel))
        # Each further thread would delay a frame, and streams already run side by side.
        context.thread_count = 1
        context.options = {"max_pixels": str(MAX_PIXELS)}
        if strict:
            context.options["err_detect"] = "explode"
        if self._encoding.config:
            context.extradata = self._encoding.config
        return context

    def starts_afresh(self, packet: Packet) -> bool:
        idr = _IDR.get(self._encoding.codec)
        return bool(packet.keyframe and idr and idr.search(packet.data))

    def _reach_keyframe(self, packet: Packet) -> Iterator[tuple[Picture, Packet]]:
        self._keyframes += 1
        if self._sent < self._heals_at:
            # A keyframe may only begin to heal the picture, a strip at a time. A decoder that
            # starts afresh holds frames back until that is done.
            yield from self.drain()
            self._heals_at = 0
        h264 = self._afresh and self._encoding.codec == "h264"
        if h264 and _H264_SPS.search(packet.data) and not _H264_IDR.search(packet.data):
            # An open GOP names frames from before it, which a strict decoder takes for damage.
            self._context = self._new_context(strict=False)
        self._afresh = False

    def decode(self, packet: Packet) -> Iterator[tuple[Picture, Packet]]:
        self._sent += 1
        if packet.keyframe:
            yield from self._reach_keyframe(packet)
        frames = self._send(packet)
        # A stream that is joined part-way begins with frames that nothing could decode.
        broken = packet.damaged or frames is None
        if broken and self._sent >= self._heals_at and (self.decoded or packet.keyframe):
            self._heals_at = math.inf if self._keyframes > 1 else self._sent + _MOST_SMEARED
            self._note_damage(packet, "lost in transport" if packet.damaged else "a corrupt packet")
        elif self._sent < self._heals_at:
            # What is predicted from a damaged frame is smeared, and a smear looks like a defect.
            self.damaged += 1
            if broken:
                self._heals_at = max(self._heals_at, self._sent + _MOST_SMEARED)
        elif not broken:
            self._delayed[self._sent] = replace(packet, data=b"")
        self._delayed.pop(self._sent - _MOST_DELAYED, None)
        yield from self._pictures(frames or [])
        if not self.decoded and self._sent >= _MOST_BEFORE_A_PICTURE:
            raise self.nothing_decoded()

    def drain(self) -> Iterator[tuple[Picture, Packet]]:
        if not self._context.is_open:
            return
        try:
            frames = self._context.decode(None)
        except av.FFmpegError:
            frames = []
        self._context.flush_buffers()
        self._afresh = True
        yield from self._pictures([frame for frame in frames if not frame.is_corrupt])

    def nothing_decoded(self) -> InvalidError:
        return InvalidError(
            f"nothing could be decoded: this is not {self._encoding.codec} video, or it has no "
            f"keyframe, or its frames are over the limit of {MAX_PIXELS // 10**6} megapixels"
        )

    def _send(self, packet: Packet) -> list[av.VideoFrame] | None:
        """None if the packet is corrupt."""
        if not packet.data:  # To FFmpeg it would mean the end of the stream.
            return None
        encoded = av.Packet(packet.data)
        # A serial number in place of the time finds the packet again, whatever its clock does.
        encoded.pts = self._sent
        # In H.265, frames of a higher temporal layer may depend on a "non-reference" frame.
        needed = self.wanted or self._encoding.codec == "hevc"
        self._context.skip_frame = "DEFAULT" if needed else "NONREF"
        try:
            frames = self._context.decode(encoded)
        except av.FFmpegError:
            return None
        if corrupt := [frame.pts or 0 for frame in frames if frame.is_corrupt]:
            # It comes out late if frames are reordered, and those since then depend on it.
            self._delayed = {n: p for n, p in self._delayed.items() if n < min(corrupt)}
            return None
        return frames

    def _pictures(self, frames: list[av.VideoFrame]) -> Iterator[tuple[Picture, Packet]]:
        for frame in frames:
            check_size(frame.width, frame.height)
            if packet := self._delayed.get(frame.pts or self._sent):
                self.decoded += 1
                yield self._picture(frame), packet

    def _picture(self, frame: av.VideoFrame) -> Picture:
        rotation, scalers = self._encoding.rotation_degrees, self._scalers
        order = -1 if rotation in (90, 270) else 1

        def render(*size: int) -> Image:
            width, height = size[::order]
            # A scaler is costly to set up, and belongs to one thread and one size.
            kept = vars(scalers)
            if len(kept) > 8:
                kept.clear()
            scaler = kept.setdefault(f"{width}x{height}", VideoReformatter())
            rows = frame.height if frame.interlaced_frame else height
            if nvdec.is_on_gpu(frame):
                image = nvdec.render(frame, width, rows)
            else:
                image = scaler.reformat(
                    frame, width, rows, "rgb24", interpolation="AREA", threads=1
                ).to_ndarray()
            if frame.interlaced_frame:
                # Its two fields were taken at different times: together they comb whatever moves.
                method = cv2.INTER_LINEAR if 2 * height > rows else cv2.INTER_AREA
                image = np.asarray(cv2.resize(image[::2], (width, height), interpolation=method))
            return np.asarray(cv2.rotate(image, _TURNS[rotation])) if rotation else image

        width, height = (frame.width, frame.height)[::order]
        return Picture(width, height, render)
