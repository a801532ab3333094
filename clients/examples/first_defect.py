"""From another desk, wait for a flight's first defect: first_defect.py SERVER"""

import asyncio
import sys

from pylonsight import AsyncClient


async def main() -> None:
    async with AsyncClient(sys.argv[1]) as client:
        async for event in client.watch("example"):
            if event.HasField("defect_found"):
                print(event.defect_found.kind, f"at {event.pts_seconds:.1f} s")
                return


asyncio.run(main())
