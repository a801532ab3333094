"""Several whole servers on one machine. They share the gRPC port and the database."""

import logging
import multiprocessing
import os
import signal
import socket
import threading
from collections.abc import Callable
from contextlib import closing, suppress
from dataclasses import replace
from multiprocessing.connection import Connection, wait
from multiprocessing.process import BaseProcess
from pathlib import Path

from pylonsight_server.settings import Ready, Settings

log = logging.getLogger(__name__)

type Serve = Callable[[Settings, Callable[[Ready], None]], None]


def _reserve(host: str, port: int) -> socket.socket:
    """Bound first alone, so that another server's port is refused and not shared."""
    family, kind, _, _, address = socket.getaddrinfo(
        host.strip("[]"), port, type=socket.SOCK_STREAM
    )[0]
    held = socket.socket(family, kind)
    held.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
    try:
        held.bind(address)
    except OSError as error:
        held.close()
        raise OSError(f"cannot listen on {host}:{port}: {error.strerror}") from error
    held.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEPORT, 1)
    return held


def _take_share(number: int, count: int) -> None:
    cores = sorted(os.sched_getaffinity(0))
    share = cores[len(cores) * number // count : len(cores) * (number + 1) // count]
    os.sched_setaffinity(0, share or [cores[number % len(cores)]])
    present = ",".join(str(n) for n, _ in enumerate(Path("/dev").glob("nvidia[0-9]*")))
    if gpus := os.environ.get("CUDA_VISIBLE_DEVICES", present):
        os.environ["CUDA_VISIBLE_DEVICES"] = gpus.split(",")[number % len(gpus.split(","))]


def _end_with_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os.kill(os.getpid(), signal.SIGTERM)


def _work(serve: Serve, settings: Settings, number: int, count: int, parent: Connection) -> None:
    _take_share(number, count)
    threading.Thread(target=_end_with_parent, daemon=True).start()
    try:
        serve(settings, parent.send)
    except (ValueError, OSError) as error:
        parent.send(str(error))


def supervise(
    serve: Serve, settings: Settings, count: int, on_ready: Callable[[Ready], None]
) -> None:
    """Until SIGINT or SIGTERM. A worker that dies is started again, and its flights move on."""
    assert settings.http
    context, (http_host, http_port) = multiprocessing.get_context("spawn"), settings.http
    workers: dict[int, BaseProcess] = {}

    def start(number: int) -> Connection:
        own = replace(settings, http=(http_host, http_port and http_port + number))
        answer, theirs = context.Pipe(duplex=False)
        workers[number] = context.Process(target=_work, args=(serve, own, number, count, theirs))
        with theirs:
            workers[number].start()
        return answer

    def hear(answer: Connection) -> None:
        said = "a worker failed as it started"
        with answer, suppress(EOFError):
            said = answer.recv()
        if not isinstance(said, Ready):
            raise ValueError(said)
        on_ready(said)

    signal.signal(signal.SIGTERM, signal.default_int_handler)
    with closing(_reserve(*settings.listen)) as held, suppress(KeyboardInterrupt):
        listen = settings.listen[0], held.getsockname()[1]
        settings = replace(settings, listen=listen, shares_port=True)
        try:
            for answer in [start(number) for number in range(count)]:
                hear(answer)
            while wait([worker.sentinel for worker in workers.values()]):
                for number in [n for n, worker in workers.items() if not worker.is_alive()]:
                    log.error(
                        "worker %d ended with %s: starting it again",
                        number,
                        workers[number].exitcode,
                    )
                    hear(start(number))
        finally:
            for worker in workers.values():
                worker.terminate()
            for worker in workers.values():
                worker.join()
