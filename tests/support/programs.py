"""Other people's servers, for tests to run beside ours."""

import itertools
import os
import shutil
import socket
import subprocess
import tempfile
import time
from contextlib import contextmanager
from pathlib import Path

import psycopg
import pytest

_TOOLS = Path(__file__).parents[2] / ".tools/bin"
"""Where .ci/run puts those that Debian lacks."""
on_both_databases = pytest.mark.parametrize("database_url", ["sqlite", "postgres"], indirect=True)


def find(name):
    folders = [os.environ["PATH"], _TOOLS, "/usr/sbin", *Path("/usr/lib/postgresql").glob("*/bin")]
    return shutil.which(name, path=os.pathsep.join(map(str, folders))) or pytest.skip(
        f"needs {name}"
    )


def free_port(kind=socket.SOCK_STREAM):
    with socket.socket(type=kind) as probe:
        probe.bind(("127.0.0.1", 0))
        return probe.getsockname()[1]


def wait_for(condition, each_time=lambda: None):
    deadline = time.monotonic() + 60
    while not condition():
        assert time.monotonic() < deadline, "waited a minute in vain"
        each_time()
        time.sleep(0.02)


def is_listening(port):
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0


@contextmanager
def listening(port, *arguments, **options):
    quiet = {"stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}
    with subprocess.Popen(list(map(str, arguments)), **quiet | options) as process:
        try:
            wait_for(lambda: process.poll() is not None or is_listening(port))
            assert process.poll() is None
            yield process
        finally:
            process.kill()


class Postgres:
    def __init__(self):
        find("initdb")
        # It refuses to run as root, and its own user cannot enter pytest's folders.
        self._user = "postgres" if os.geteuid() == 0 else None
        self._folder, self._port, self._names = tempfile.mkdtemp(), free_port(), itertools.count()
        if self._user:
            shutil.chown(self._folder, self._user)
        self._run("initdb", "--no-sync", "--auth=trust", "--username=test", "--encoding=UTF8")
        self.start()

    def _run(self, name, *arguments):
        command = [find(name), "-D", self._folder, *arguments]
        subprocess.run(command, user=self._user, cwd="/", check=True, stdout=subprocess.DEVNULL)

    def start(self):
        options = f"-p {self._port} -h 127.0.0.1 -k {self._folder} -F"
        self._run("pg_ctl", "start", "-o", options, "-l", f"{self._folder}/log")

    def crash(self):
        self._run("pg_ctl", "stop", "-m", "immediate")

    def close(self):
        if Path(self._folder, "postmaster.pid").exists():
            self.crash()
        shutil.rmtree(self._folder)

    def new_database(self):
        server, name = f"postgresql://test@127.0.0.1:{self._port}", f"d{next(self._names)}"
        with psycopg.connect(f"{server}/postgres", autocommit=True) as connection:
            connection.execute(f"CREATE DATABASE {name}")
        return f"{server}/{name}"
