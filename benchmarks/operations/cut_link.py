"""The demo's patrol, live, over a link that is cut for 30 s, beside the same over a good one."""

import tempfile
from collections import Counter
from contextlib import closing

import click

from benchmarks.operations import demo
from pylonsight import Client, scoring
from pylonsight.cli.demo import SAMPLE
from pylonsight.cli.score import print_totals
from tests.support.links import Aircraft, Radio
from tests.support.servers import details, server_process


def fly(cut_at, live=True):
    with (
        tempfile.TemporaryDirectory() as data,
        server_process(data) as server,
        closing(Radio(server.listen)) as radio,
        Client(radio.address) as client,
    ):
        client.import_towers(demo.register())
        source = demo.source()
        script = {} if cut_at is None else {cut_at: radio.cut, cut_at + 30: radio.mend}
        aircraft = Aircraft(list(source.items()), script, pace=1)
        aircraft.opening = source.opening
        events = list(client.patrol(aircraft if live else source))
    towers = {passed.pass_id: passed.tower_id for passed in details(events, "tower_passed")}
    defects = {defect.defect_id: defect.tower_id for defect in details(events, "defect_found")}
    print(sorted(Counter(towers.values()).items()), sorted(Counter(defects.values()).items()))
    print_totals(scoring.score(events, scoring.read_truth(SAMPLE / "truth.csv")))


@click.command()
@click.option("--at", "times", type=float, multiple=True, default=[16], help="Seconds into it.")
def main(times):
    print("As a recording (passes, then defects)")
    fly(None, live=False)
    for cut_at in (None, *times):
        print("Unbroken" if cut_at is None else f"Cut at {cut_at:g} s")
        fly(cut_at)


if __name__ == "__main__":
    main()
