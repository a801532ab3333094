"""The defects that default settings find, beside those that `--exhaustive` finds.

.venv/bin/python -m benchmarks.recall [FLIGHT...]

It flies pans over real photos of damage, a synthetic patrol, and any folders from `synthesize`.
"""

import argparse
import json
import os
from collections import Counter
from pathlib import Path

from benchmarks import clips
from benchmarks.side_by_side import served
from pylonsight import scoring


def measure(flights: list[clips.Clip]) -> dict[str, object]:
    row, found = {"flight": flights[0].folder.name, "clips": len(flights)}, {}
    for mode in ("default", "exhaustive"):
        _, events = served(flights, mode == "exhaustive")
        outcomes = [
            outcome
            for flight, flown in zip(flights, events, strict=True)
            for outcome in scoring.score(
                flown, scoring.read_truth(flight.folder / "truth.csv")
            ).outcomes
            if outcome.kind != "tower"
        ]
        found[mode] = {o.truth for o in outcomes if o.result in ("found", "extra")}
        row[mode] = Counter(outcome.result for outcome in outcomes)
    ours, theirs = found.values()
    return row | {
        "both": len(ours & theirs),
        "only_default": sorted(ours - theirs),
        "only_exhaustive": sorted(theirs - ours),
    }


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("flights", type=Path, nargs="*")
    parser.add_argument("--clips", type=Path, default=Path("runs/clips"), help="made if missing")
    options, data = parser.parse_args(), Path(os.environ["PYLONSIGHT_TEST_DATA"])
    print(json.dumps(measure(clips.damage(options.clips, data))), flush=True)
    for flight in (clips.patrol(options.clips, "1080p"), *map(clips.Clip, options.flights)):
        print(json.dumps(measure([flight])), flush=True)
