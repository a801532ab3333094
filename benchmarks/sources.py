"""How long an hour of subtitles takes to read, and what receiving 1080p30 costs. Needs ffmpeg."""

import socket
import subprocess
import tempfile
import time
from pathlib import Path

from pylonsight import open_source
from pylonsight.telemetry.logs import read_log

CUE = (
    '<font size="28">FrameCnt: {n}, DiffTime: 33ms\n2026-05-17 08:28:30.219\n[iso: 180] '
    "[shutter: 1/640.0] [fnum: 1.8] [ev: 0] [color_md: hlg] [focal_len: 24.00] [dzoom_ratio: 1.00] "
    "[latitude: 34.{n:06}] [longitude: -84.176160] [rel_alt: 30.000 abs_alt: 302.208] "
    "[gb_yaw: 12.0 gb_pitch: -3.0 gb_roll: 0.0] </font>"
)
FFMPEG = ["ffmpeg", "-nostdin", "-v", "fatal"]


def subtitles(path: Path) -> None:
    def clock(n: int) -> str:
        return f"{n // 108_000:02}:{n // 1800 % 60:02}:{n // 30 % 60:02},{n % 30 * 1000 // 30:03}"

    cues = (f"{n + 1}\n{clock(n)} --> {clock(n + 1)}\n{CUE.format(n=n)}" for n in range(108_000))
    path.write_text("\n\n".join(cues))
    began = time.process_time()
    fixes = len(read_log(path).fixes)
    print(f"{fixes} cues: {time.process_time() - began:.2f} s of CPU")


def receive(clip: Path, scheme: str, form: str, suffix: str) -> None:
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    url = f"{scheme}://127.0.0.1:{port}{suffix.format(port=port)}"
    sending = [*FFMPEG, "-re", "-stream_loop", "-1", "-i", str(clip), "-c", "copy", "-f", form, url]
    delayed = ["sh", "-c", 'sleep 1; exec "$@"', "-", *sending]
    with subprocess.Popen(delayed, stdout=subprocess.DEVNULL) as sender:
        try:
            marks = []
            for number, _ in enumerate(open_source(url, listen=True).items()):
                if number in (60, 360):
                    marks.append((time.process_time(), time.monotonic()))
                if len(marks) == 2:
                    break
        finally:
            sender.kill()
    cpu, wall = (end - start for start, end in zip(*marks, strict=True))
    print(f"{form} over {scheme}: {cpu / wall:.1%} of a core")


def main() -> None:
    with tempfile.TemporaryDirectory() as folder:
        subtitles(Path(folder, "hour.srt"))
        picture = ["-f", "lavfi", "-i", "testsrc2=1920x1080:30,noise=alls=12:allf=t", "-t", "4"]
        coding = ["-c:v", "libx264", "-preset", "ultrafast", "-g", "30"]
        coding += ["-b:v", "8M", "-maxrate", "8M", "-bufsize", "4M"]
        subprocess.run([*FFMPEG, *picture, *coding, clip := Path(folder, "a.ts")], check=True)
        receive(clip, "udp", "mpegts", "?pkt_size=1316")
        receive(clip, "rtp", "rtp", "?rtcpport={port}")
        receive(clip, "rtmp", "flv", "/live/a")


if __name__ == "__main__":
    main()
