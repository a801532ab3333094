"""Real video, subtitle and photo files, made on the spot."""

import io
import itertools
from fractions import Fraction

import av
import numpy as np
from PIL import Image
from PIL.ExifTags import GPS, IFD, Base

from pylonsight_proto.v1.patrol_pb2 import Frame
from tests.support.painted import ground, paint_tower

METRES_PER_DEGREE = 111_195


def pan(image, width, height, corners):
    """A frame for each (x, y) of its top left corner."""
    for x, y in corners:
        yield np.ascontiguousarray(image[round(y) : round(y) + height, round(x) : round(x) + width])


def write_video(path, frames, fps=30, codec="libx264", rotation=0, movflags=None, **options):
    with av.open(
        str(path), "w", container_options={"movflags": movflags} if movflags else {}
    ) as container:
        stream = None
        for number, image in enumerate(frames):
            if stream is None:
                preset = {"preset": "ultrafast", "g": str(fps)} if codec == "libx264" else {}
                stream = container.add_stream(codec, rate=fps, options=preset | options)
                stream.cctx.height, stream.cctx.width = image.shape[:2]
                stream.cctx.pix_fmt = "yuvj420p" if codec == "mjpeg" else "yuv420p"
                if rotation:
                    stream.set_display_rotation(rotation)
            frame = av.VideoFrame.from_ndarray(image, "rgb24")
            frame.pts = number
            container.mux(stream.encode(frame))
        container.mux(stream.encode())
    return path


def encode(frames, fps=30, start_seconds=0.0, codec="libx264", **options):
    """Annex B access units, as a client's Frame messages."""
    context, packets = av.CodecContext.create(codec, "w"), []
    context.options = {"preset": "ultrafast", "tune": "zerolatency", "g": str(fps)} | options
    context.time_base, context.pix_fmt = Fraction(1, fps), "yuv420p"
    for number, image in enumerate(frames):
        if not number:
            context.height, context.width = image.shape[:2]
        frame = av.VideoFrame.from_ndarray(image, "rgb24")
        frame.pts = number
        packets += context.encode(frame)
    return [
        Frame(data=bytes(p), pts_seconds=start_seconds + p.pts / fps, keyframe=p.is_keyframe)
        for p in packets + context.encode()
    ]


def write_srt(path, fixes, fps=30):
    """One cue for each (latitude, longitude, heading), as a Mavic 3 Enterprise writes them."""

    def clock(frame):
        seconds, milliseconds = divmod(round(frame * 1000 / fps), 1000)
        return f"{seconds // 3600:02}:{seconds // 60 % 60:02}:{seconds % 60:02},{milliseconds:03}"

    path.write_text(
        "".join(
            f'{n + 1}\n{clock(n)} --> {clock(n + 1)}\n<font size="28">FrameCnt: {n + 1}\n'
            f"[focal_len: 24.00] [latitude: {latitude:.7f}] [longitude: {longitude:.7f}] "
            f"[rel_alt: 30.000 abs_alt: 130.000] [gb_yaw: {heading:.1f} gb_pitch: 0.0] </font>\n\n"
            for n, (latitude, longitude, heading) in enumerate(fixes)
        )
    )
    return path


def photo_bytes(image, latitude=None, longitude=None, heading=0, orientation=1):
    exif, extra = Image.Exif(), {}
    exif[Base.Orientation] = orientation
    if latitude is not None:
        exif.get_ifd(IFD.GPSInfo).update(
            {
                GPS.GPSLatitudeRef: "NS"[latitude < 0],
                GPS.GPSLatitude: _sexagesimal(latitude),
                GPS.GPSLongitudeRef: "EW"[longitude < 0],
                GPS.GPSLongitude: _sexagesimal(longitude),
            }
        )
        extra["xmp"] = f'<rdf:Description drone-dji:GimbalYawDegree="{heading:+.2f}"/>'.encode()
    file = io.BytesIO()
    Image.fromarray(image).save(file, "JPEG", quality=92, exif=exif, **extra)
    return file.getvalue()


def write_photo(path, image, *pose, **tags):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(photo_bytes(image, *pose, **tags))
    return path


def _sexagesimal(degrees):
    minutes, seconds = divmod(abs(degrees) * 3600, 60)
    return (minutes // 60, minutes % 60, round(seconds, 4))


def looped(frames, count, fps=30):
    for number, frame in zip(range(count), itertools.cycle(frames)):
        yield Frame(data=frame.data, keyframe=frame.keyframe, pts_seconds=number / fps)


def small_clip(frames=30):
    image = ground(96, 64)
    paint_tower(image, 30, 5, 20, 50)
    return encode([image] * frames)
