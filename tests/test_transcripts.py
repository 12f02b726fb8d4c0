import pytest

from tests.test_contract import SETUPS
from tests.transcripts import FOLDER, transcript


@pytest.mark.usefixtures("nibblers")
@pytest.mark.parametrize("setup", SETUPS)
def test_the_same_seed_and_choices_give_the_same_game(setup):
    assert transcript(setup).splitlines() == (FOLDER / f"{setup}.txt").read_text("utf-8").splitlines()
