"""A new card is one class. The table, the bots and the encodings need no entry for it."""

import json
import subprocess
import sys
from pathlib import Path

from tests.vicious.new_cards import an_older_set


def test_new_classes_are_played_everywhere_and_leave_older_sets_alone():
    command = [sys.executable, "-m", "tests.vicious.new_cards"]
    other = subprocess.run(command, cwd=Path(__file__).parents[2], stdout=subprocess.PIPE, check=True)
    assert json.loads(other.stdout) == an_older_set()
