"""`pylonsight flights score`."""

import json
from dataclasses import asdict
from pathlib import Path
from statistics import median

import click

from pylonsight import scoring
from pylonsight.cli.connect import Connect, with_server
from pylonsight.cli.output import clock, print_table, say
from pylonsight.errors import PylonsightError
from pylonsight.scoring.score import LEAST_DEFECT_PX, SLACK_SECONDS
from pylonsight.scoring.truth import TOWER


def _delays(result: scoring.Score, towers: bool) -> dict[str, float | None]:
    delays = [
        outcome.delay_seconds
        for outcome in result.outcomes
        if outcome.delay_seconds is not None and (outcome.kind == TOWER) == towers
    ]
    return {
        "median_delay_seconds": round(median(delays), 2) if delays else None,
        "worst_delay_seconds": max(delays, default=None),
    }


def print_totals(result: scoring.Score) -> None:
    for label, counts, shown in (("Towers", result.towers, 3), ("Defects", result.defects, 4)):
        told = [f"{n} {name}" for i, (name, n) in enumerate(counts.items()) if n or i < shown]
        usual, worst = _delays(result, label == "Towers").values()
        delay = "" if usual is None else f"; after {usual:.1f} s of video, at worst {worst:.1f} s"
        say(f"  {label:8} {', '.join(told)}{delay}")


def _row(outcome: scoring.Outcome) -> tuple[str, ...]:
    when = "-" if outcome.pts_seconds is None else clock(outcome.pts_seconds)
    delay = "-" if outcome.delay_seconds is None else f"{outcome.delay_seconds:.1f} s"
    names = outcome.truth or "-", outcome.said or "-"
    return outcome.frame_name or when, outcome.result, outcome.kind, *names, delay


@click.command()
@click.argument("flight_id", metavar="ID")
@click.argument(
    "path", metavar="TRUTH.csv", type=click.Path(exists=True, dir_okay=False, path_type=Path)
)
@click.option(
    "--least-px",
    type=click.IntRange(0),
    default=LEAST_DEFECT_PX,
    show_default=True,
    help="A defect whose box is always smaller cannot be missed.",
)
@click.option(
    "--slack",
    metavar="SECONDS",
    type=click.FloatRange(0.05, 3600),
    default=SLACK_SECONDS,
    show_default=True,
    help="How far out the times in TRUTH.csv may be.",
)
@click.option("--segment", metavar="ID", help="Which video, if the flight has several.")
@with_server(writes=False)
def score(
    flight_id: str,
    path: Path,
    least_px: int,
    slack: float,
    segment: str | None,
    connect: Connect,
    as_json: bool,
) -> None:
    """Hold a flight's events against what was really there.

    TRUTH.csv has a row for each tower and defect. Its columns are tower_id, kind (tower, or a
    defect such as disc_missing), and either photo, or time with perhaps end. It may also have a
    box in x, y, width and height.
    """
    truth = scoring.read_truth(path)
    with connect() as client:
        events = list(client.events(flight_id))
    videos = list(dict.fromkeys(event.segment_id for event in events if not event.frame_name))
    timed = any(thing.timed for thing in truth.things)
    if segment not in videos and (segment or (timed and len(videos) > 1)):
        raise PylonsightError(
            f"times count within one video: give --segment, one of {', '.join(videos) or 'none'}"
        )
    if timed and events and not videos:
        raise PylonsightError(f"{path} gives times, but flight {flight_id} is photos: name them")
    chosen = [event for event in events if segment in (None, event.segment_id)]
    result = scoring.score(chosen, truth, least_defect_px=least_px, slack_seconds=slack)
    if as_json:
        totals = {
            "towers": result.towers | _delays(result, towers=True),
            "defects": result.defects | _delays(result, towers=False),
        }
        outcomes = [asdict(outcome) for outcome in result.outcomes]
        click.echo(json.dumps({"flight_id": flight_id, **totals, "outcomes": outcomes}))
        return
    header = ("WHEN", "RESULT", "KIND", "TRUTH", "NAMED", "DELAY")
    print_table(header, map(_row, result.outcomes), "Nothing to score.")
    say("")
    say(f"Flight {flight_id}")
    print_totals(result)
