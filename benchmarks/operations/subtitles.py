"""How long an hour of subtitles takes to read."""

import tempfile
import time
from pathlib import Path

from pylonsight.telemetry.logs import read_log

CUE = (
    '<font size="28">FrameCnt: {n}, DiffTime: 33ms\n2026-05-17 08:28:30.219\n[iso: 180] '
    "[shutter: 1/640.0] [fnum: 1.8] [ev: 0] [color_md: hlg] [focal_len: 24.00] [dzoom_ratio: 1.00] "
    "[latitude: 34.{n:06}] [longitude: -84.176160] [rel_alt: 30.000 abs_alt: 302.208] "
    "[gb_yaw: 12.0 gb_pitch: -3.0 gb_roll: 0.0] </font>"
)


def subtitles(path: Path) -> None:
    def clock(n: int) -> str:
        return f"{n // 108_000:02}:{n // 1800 % 60:02}:{n // 30 % 60:02},{n % 30 * 1000 // 30:03}"

    cues = (f"{n + 1}\n{clock(n)} --> {clock(n + 1)}\n{CUE.format(n=n)}" for n in range(108_000))
    path.write_text("\n\n".join(cues))
    began = time.process_time()
    fixes = len(read_log(path).fixes)
    print(f"{fixes} cues: {time.process_time() - began:.2f} s of CPU")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        subtitles(Path(folder, "hour.srt"))
