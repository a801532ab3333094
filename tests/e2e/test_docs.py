"""The manual's examples run, and its list of metrics is whole."""

import re
import subprocess
import sys
from pathlib import Path

import pytest

from tests.support import line, media
from tests.support.painted import ground, paint_string, paint_tower

DOCS = Path(__file__).parents[2] / "docs"
EXAMPLES = re.findall(r"```python\n(.*?)```", (DOCS / "sdk.md").read_text(), re.DOTALL)


@pytest.mark.parametrize("example", EXAMPLES, ids=range(len(EXAMPLES)))
def test_an_sdk_example_prints_the_defect(example, server, tmp_path, monkeypatch, capsys):
    image = ground(640, 360)
    paint_tower(image, 200, 0, 100, 360)
    paint_string(image, 310, 100, 200, [80])
    media.write_photo(tmp_path / "T021.jpg", image, 50, 7, 90)
    media.write_video(tmp_path / "DJI_0001.MP4", [image] * 30)
    monkeypatch.chdir(tmp_path)
    exec(example.replace("127.0.0.1:50051", server.client.address), {"__name__": "__main__"})
    assert "disc_missing" in capsys.readouterr().out


def test_the_example_programs_each_print_the_defect(server, tmp_path):
    photo, examples = line.photo(tmp_path / "a.jpg"), DOCS.parent / "clients/examples"
    order = ["report_defects", "first_defect", "confirm_defects"]
    assert sorted(order) == sorted(path.stem for path in examples.glob("*.py"))
    for name in order:
        arguments = sys.executable, examples / f"{name}.py", server.client.address, photo
        assert b"disc_missing" in subprocess.check_output(arguments, timeout=60)


def test_every_metric_is_documented(server):
    documented = set(
        re.findall(r"`(pylonsight_\w+?)(?:_total)?`", (DOCS / "server.md").read_text())
    )
    names = {family.name for family in server.services.metrics.registry.collect()}
    assert documented == {name for name in names if name.startswith("pylonsight_")}
