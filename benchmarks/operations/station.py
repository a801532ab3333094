"""What `pylonsight stream` costs a field laptop, at 1080p30 and 8 Mbit/s."""

import statistics
import subprocess
import tempfile
import time
from pathlib import Path

import psutil

from tests.support import media
from tests.support.programs import free_port
from tests.support.servers import command, server_process

SECONDS = 20
IN_BAND = ("-bsf:v", "h264_mp4toannexb")
SENDERS = [
    ("udp", "mpegts", "?pkt_size=1316"),
    ("rtp", "rtp", "?rtcpport={port}"),
    ("rtmp", "flv", "/live/a"),
]


def cost(*arguments):
    with subprocess.Popen(
        command("stream", *arguments), stdout=subprocess.PIPE, text=True
    ) as client:
        process = psutil.Process(client.pid)
        time.sleep(6)
        process.cpu_percent()
        time.sleep(SECONDS)
        percent, megabytes = process.cpu_percent(), process.memory_info().rss / 1e6
        client.terminate()
        frames = [line.strip() for line in client.stdout if "Frames" in line]
    return f"{percent:.1f}% of a core, {megabytes:.0f} MB", *frames


def main():
    starts = []
    for _ in range(7):
        began = time.perf_counter()
        subprocess.run(command("stream", "--help"), stdout=subprocess.DEVNULL, check=True)
        starts.append(time.perf_counter() - began)
    print(f"Start: {statistics.median(starts):.2f} s")
    with tempfile.TemporaryDirectory() as scratch, server_process(scratch, painted=True) as server:
        second, clip, ffmpeg = (
            Path(scratch, "a.mp4"),
            Path(scratch, "b.mp4"),
            ["ffmpeg", "-v", "error"],
        )
        picture = "-f lavfi -i testsrc2=s=1920x1080:r=30,noise=alls=9:allf=t,hue=s=0 -t 2"
        rate = "-preset ultrafast -g 60 -b:v 8M -maxrate 8M -bufsize 2M"
        subprocess.run([*ffmpeg, *picture.split(), *rate.split(), second], check=True)
        subprocess.run(
            [*ffmpeg, "-stream_loop", "19", "-i", second, "-c", "copy", clip], check=True
        )
        print(f"{clip.stat().st_size * 8 / 40e6:.1f} Mbit/s")
        media.write_srt(clip.with_suffix(".srt"), [(50, 7, 0)] * 1200)
        print("File and subtitles:", *cost(clip, "--live", "--server", server.listen))
        for scheme, form, rest in SENDERS:
            url = f"{scheme}://127.0.0.1:{(port := free_port())}{rest.format(port=port)}"
            sending = [*ffmpeg, "-re", "-i", clip, "-c", "copy", *IN_BAND, "-f", form, url]
            later = ["sh", "-c", 'sleep 2; exec "$@"', "-", *sending]
            with subprocess.Popen(
                later, stdin=subprocess.DEVNULL, stdout=subprocess.DEVNULL
            ) as sender:
                print(f"{form} over {scheme}:", *cost(url, "--listen", "--server", server.listen))
                sender.kill()


if __name__ == "__main__":
    main()
