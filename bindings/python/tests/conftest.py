import json
import os
import subprocess
from pathlib import Path

import pytest

ROOT = Path(__file__).resolve().parents[3]


@pytest.fixture
def root():
    return ROOT


@pytest.fixture
def examples():
    return ROOT / "examples"


@pytest.fixture
def command(tmp_path):
    """The JSON that the command line prints."""

    def run(*words):
        arguments = [os.environ["EVENMATCH_BINARY"], "--lang", "en", *map(str, words), "--format", "json"]
        environment = {**os.environ, "EVENMATCH_DB": str(tmp_path / "league.db")}
        done = subprocess.run(arguments, capture_output=True, env=environment, check=False)
        assert done.returncode < 2, done.stderr
        return json.loads(done.stdout)

    return run
