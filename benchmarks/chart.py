"""The chart of `side_by_side`."""

from pathlib import Path

import numpy as np
from matplotlib import rc_context
from matplotlib.figure import Figure

_BARS = {
    "peer": ("YOLO26n with SAHI's tiles, OpenVINO INT8", "#d08a3c"),
    "pylonsight": ("Pylonsight, server and client", "#2b6cb0"),
    "decoding": ("Decoding alone", "#a0a7b0"),
}


def draw(rows: list[dict], path: Path) -> None:
    figure = Figure((7.5, 3.8), layout="constrained")
    axes, places = figure.subplots(), np.arange(len(rows))
    for number, (name, (label, colour)) in enumerate(_BARS.items()):
        costs = [row[name] for row in rows]
        bars = axes.barh(places + (number - 1) * 0.27, costs, 0.25, label=label, color=colour)
        notes = [f"  ({row['ratio']:.1f}x less)" * (name == "pylonsight") for row in rows]
        axes.bar_label(bars, [f"{c:,}{n}" for c, n in zip(costs, notes, strict=True)], padding=3)
    axes.set_yticks(places, [row["clip"].replace("-", ", ") for row in rows])
    axes.set_xlabel("Core-milliseconds for each second of video")
    axes.invert_yaxis()
    axes.margins(x=0.1)
    axes.spines[["top", "right"]].set_visible(False)
    axes.legend(frameon=False, loc="upper right")
    with rc_context({"svg.fonttype": "none", "svg.hashsalt": "0"}):
        figure.savefig(path, metadata={"Date": None})
