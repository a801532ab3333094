"""One answer for everyone who asks the same within a moment."""

import asyncio
from collections.abc import Callable


class Recent[T]:
    """For the event loop. `work` runs on a thread."""

    def __init__(self, work: Callable[[str], T], seconds: float) -> None:
        self._work, self._seconds = work, seconds
        self._answers: dict[str, asyncio.Future[T]] = {}

    async def get(self, key: str) -> T:
        if key not in self._answers:
            loop = asyncio.get_running_loop()
            self._answers[key] = answer = loop.run_in_executor(None, self._work, key)
            answer.add_done_callback(
                lambda _: loop.call_later(self._seconds, self._answers.pop, key)
            )
        return await asyncio.shield(self._answers[key])
