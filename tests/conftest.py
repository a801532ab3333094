import os
from contextlib import closing
from pathlib import Path

import pytest
from hypothesis import settings

from tests.support.programs import Postgres
from tests.support.servers import painted_server, server_process

settings.register_profile("seeded", derandomize=True, deadline=None, max_examples=60, database=None)
settings.load_profile("seeded")


def pytest_runtest_setup(item):
    if item.get_closest_marker("gpu"):
        import torch

        if not torch.cuda.is_available():
            give_up = pytest.fail if os.environ.get("PYLONSIGHT_REQUIRE_GPU") else pytest.skip
            give_up("needs an NVIDIA GPU")


@pytest.fixture(scope="session")
def real_data():
    if not (folder := os.environ.get("PYLONSIGHT_TEST_DATA")):
        pytest.skip("needs real photos and files: set PYLONSIGHT_TEST_DATA")
    return Path(folder)


@pytest.fixture(scope="session")
def opengl():
    from pylonsight_models.synthetic.renderer import Renderer

    try:
        with Renderer((128, 128)):
            pass
    except OSError as error:
        pytest.skip(str(error))


@pytest.fixture(scope="session")
def postgres():
    with closing(Postgres()) as running:
        yield running


@pytest.fixture
def database_url(request):
    """Empty, for SQLite, unless a test is marked with `on_both_databases`."""
    wanted = getattr(request, "param", "sqlite") == "postgres"
    return request.getfixturevalue("postgres").new_database() if wanted else ""


@pytest.fixture
def server(tmp_path, database_url):
    with painted_server(tmp_path / "data", database=database_url, settings={}) as running:
        yield running


@pytest.fixture(scope="session")
def shipped_server(tmp_path_factory):
    with server_process(tmp_path_factory.mktemp("data")) as running:
        yield running
