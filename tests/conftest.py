import os
import subprocess
import sys
from pathlib import Path

import pytest

ROOT = Path(__file__).resolve().parent.parent


@pytest.fixture(scope="session")
def launcher():
    subprocess.run([ROOT / "trihop", "--version"], check=True)
    return ROOT / "trihop"


@pytest.fixture
def trihop(launcher, tmp_path):
    """Runs the launcher from a folder outside the checkout."""

    def run(*arguments, **options):
        options = {"capture_output": True, "text": True, "check": True, "timeout": 120} | options
        return subprocess.run([launcher, *map(str, arguments)], cwd=tmp_path, **options)

    return run


@pytest.fixture(scope="session")
def shared():
    """The folder of real data beside the checkout; its reference implementation becomes importable."""
    folder = ROOT.parent / "shared"
    if not folder.is_dir():
        (pytest.fail if os.environ.get("TRIHOP_REQUIRE_SHARED") else pytest.skip)(f"needs {folder}")
    sys.path.insert(0, str(folder / "reference"))
    return folder
