"""Stream a file or a URL, and print each defect: report_defects.py SERVER SOURCE"""

import sys

from pylonsight import Client, open_source

with Client(sys.argv[1]) as client:
    for event in client.patrol(open_source(sys.argv[2]), flight_id="example"):
        if event.HasField("defect_found"):
            defect = event.defect_found
            print(defect.kind, "on", defect.tower_id or "an unknown tower")
