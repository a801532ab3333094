"""SIGKILLs at random moments of enrolment and streaming, on painted scenes."""

import logging
import tempfile
from collections import Counter
from pathlib import Path

import click

from tests.support.kills import survive


@click.command()
@click.option("--kills", default=100)
def main(kills):
    logging.disable(logging.WARNING)
    tally = Counter()
    for seed in range(0, kills, 10):
        with tempfile.TemporaryDirectory() as folder:
            tally += survive(Path(folder), min(10, kills - seed), seed)
        print("Nothing lost:", dict(tally), flush=True)


if __name__ == "__main__":
    main()
