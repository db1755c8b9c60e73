import os
import subprocess
import sys
from pathlib import Path

import pytest

SOURCE = Path(__file__).parents[1]


@pytest.fixture(autouse=True, scope="session")
def _own_environment(tmp_path_factory):
    """No test touches the user's tables, and child processes import this checkout."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("UNRIDDLE_CACHE", str(tmp_path_factory.mktemp("tables")))
        patch.setenv("PYTHONPATH", str(SOURCE), prepend=os.pathsep)
        yield


@pytest.fixture
def python():
    """Runs another interpreter to its end."""

    def run(*arguments, **options):
        command = [sys.executable, *map(str, arguments)]
        return subprocess.run(command, capture_output=True, text=True, timeout=120, **options)

    return run
