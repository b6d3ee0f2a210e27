import gc
import json
import random

import pytest
from hypothesis import settings

from travelrules.cli import main
from travelrules.formats.files import standard_rules

settings.register_profile("seeded", derandomize=True, deadline=None, database=None, max_examples=60)
settings.load_profile("seeded")


def pytest_collection_modifyitems(items):
    """These are slow, and as the last would leave every other process idle."""
    items.sort(key=lambda item: item.path.name != "test_packaging.py")


def pytest_collection_finish():
    """The collector would take a tenth of the time, mostly on what lasts for the whole run."""
    gc.freeze()
    gc.set_threshold(50_000)


@pytest.fixture(autouse=True)
def seeded_dice():
    """A new voyage draws its seed from these, and now and then would open in a storm."""
    random.seed(0)


@pytest.fixture(scope="session")
def book():
    return standard_rules()


@pytest.fixture
def command(capsys, tmp_path):
    """Runs the command line. A `file` is written out and given as its last argument."""

    def run(*arguments, file=None):
        if file is not None:
            path = tmp_path / "input.yaml"
            text = file if isinstance(file, str | bytes) else json.dumps(file)
            path.write_bytes(text if isinstance(text, bytes) else text.encode())
            arguments = (*arguments, path)
        status = main(list(map(str, arguments)))
        return status, *capsys.readouterr()

    return run
