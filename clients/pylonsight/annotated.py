"""A copy of a video with the results drawn on it."""

import bisect
import contextlib
import tempfile
from collections.abc import Iterator
from fractions import Fraction
from pathlib import Path
from typing import cast

import av
from google.protobuf.proto import parse_length_prefixed, serialize_length_prefixed
from PIL import Image, ImageDraw, ImageFont

from pylonsight.errors import SourceError
from pylonsight_proto import FFMPEG_CODECS
from pylonsight_proto.v1.events_pb2 import PatrolEvent
from pylonsight_proto.v1.geometry_pb2 import Box
from pylonsight_proto.v1.patrol_pb2 import Frame, OpenFlight

_WIDEST_PX = 1920
_TICKS = 90_000
_BOXES_SECONDS, _BANNER_SECONDS = 0.25, 3
_COLOURS = {"tower": "#4ade80", "insulator": "#38bdf8"}
_DEFECT = "#ff4d4d"


class AnnotatedCopy:
    """It is drawn afterwards, so a flight spends no CPU on it and defects have final names."""

    def __init__(self) -> None:
        self._frames = tempfile.TemporaryFile()  # noqa: SIM115
        self._results: list[PatrolEvent] = []
        self._defects: dict[str, PatrolEvent] = {}

    def close(self) -> None:
        self._frames.close()

    @property
    def has_frames(self) -> bool:
        return self._frames.tell() > 0

    def add_frame(self, frame: Frame) -> None:
        serialize_length_prefixed(frame, self._frames)  # type: ignore[arg-type]

    def add_event(self, event: PatrolEvent) -> None:
        if event.HasField("frame_result"):
            bisect.insort(self._results, event, key=lambda result: result.pts_seconds)
        elif event.HasField("defect_found"):
            self._defects[event.defect_found.defect_id] = event

    def _pictures(self, opening: OpenFlight) -> Iterator[av.VideoFrame]:
        decoder = cast(
            av.VideoCodecContext, av.CodecContext.create(FFMPEG_CODECS[opening.codec], "r")
        )
        if opening.codec_config:
            decoder.extradata = opening.codec_config
        self._frames.seek(0)
        while frame := parse_length_prefixed(Frame, self._frames):  # type: ignore[arg-type]
            packet = av.Packet(frame.data)
            packet.pts = round(frame.pts_seconds * _TICKS)
            with contextlib.suppress(av.FFmpegError):
                yield from decoder.decode(packet)
        with contextlib.suppress(av.FFmpegError):
            yield from decoder.decode(None)

    def _draw(self, image: Image.Image, scale: float, seconds: float) -> None:
        draw, size = ImageDraw.Draw(image), max(image.height // 40, 10)
        style = {"font": ImageFont.load_default(size), "stroke_width": 2, "stroke_fill": "black"}

        def outline(box: Box, label: str, colour: str) -> None:
            x, y = box.x * scale, box.y * scale
            corners = x, y, x + box.width * scale, y + box.height * scale
            draw.rectangle(corners, outline=colour, width=max(size // 8, 2))
            draw.text((x + 4, max(y - size - 4, 0)), label, colour, **style)  # type: ignore[arg-type]

        latest = bisect.bisect(self._results, seconds + 1e-3, key=lambda r: r.pts_seconds) - 1
        if latest >= 0 and seconds - self._results[latest].pts_seconds < _BOXES_SECONDS:
            for found in self._results[latest].frame_result.detections:
                if colour := _COLOURS.get(found.kind):
                    outline(found.box, found.tower_id or found.provisional_id, colour)
        recent = [
            e for e in self._defects.values() if -1e-3 < seconds - e.pts_seconds < _BANNER_SECONDS
        ]
        for line, event in enumerate(recent, 1):
            defect = event.defect_found
            if seconds - event.pts_seconds < _BOXES_SECONDS:
                outline(defect.box, defect.kind, _DEFECT)
            name = defect.tower_id or defect.provisional_id or "unknown"
            text = f"DEFECT {defect.kind}, tower {name}"
            draw.text((size, image.height - 1.5 * size * line - size), text, _DEFECT, **style)  # type: ignore[arg-type]

    def write(self, path: Path, opening: OpenFlight) -> None:
        try:
            with av.open(f"file:{path}", "w") as container:
                self._encode(container, opening)
        except (av.FFmpegError, ValueError) as error:
            raise SourceError(f"cannot write {path}: {error}") from error

    def _encode(self, container: av.container.OutputContainer, opening: OpenFlight) -> None:
        stream, origin, last = None, 0, None
        for picture in self._pictures(opening):
            if picture.pts is None or (last is not None and picture.pts <= last):
                continue
            last, image = picture.pts, picture.to_image()
            if opening.rotation_degrees:
                image = image.rotate(-opening.rotation_degrees, expand=True)
            if stream is None:
                origin, shrink = last, min(1, _WIDEST_PX / max(image.size))
                stream = container.add_stream("libx264", 30, {"preset": "veryfast"})
                encoder = stream.codec_context
                encoder.width, encoder.height = (round(n * shrink / 2) * 2 for n in image.size)
                encoder.time_base = Fraction(1, _TICKS)
            scale, image = (
                encoder.width / image.width,
                image.resize((encoder.width, encoder.height)),
            )
            self._draw(image, scale, last / _TICKS)
            drawn = av.VideoFrame.from_image(image)
            drawn.pts, drawn.time_base = last - origin, encoder.time_base
            container.mux(stream.encode(drawn))
        if stream is None:
            raise ValueError("no frame could be decoded")
        container.mux(stream.encode())
