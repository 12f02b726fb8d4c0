"""A sheet of thousands of effects that can't be read is refused without reading them all."""

from potager.abilities import parser
from potager.abilities.glossary import MAX_REFUSED
from tests.marvin import contest

NONSENSE = "Sing to the seedlings until they feel ready to come up, " * 8


def test_reading_stops_after_so_many_refused_characters(monkeypatch):
    explained, refused = parser.explained, []
    monkeypatch.setattr(parser, "explained", lambda *given: refused.append(1) or explained(*given))
    rows = [contest.ally(NONSENSE, f"Card {number}") for number in range(200)]
    faults = contest.KIT.check_rows(contest.rows(*rows)).faults
    assert len(refused) == MAX_REFUSED // len(NONSENSE) + 1
    assert "'sing' is not understood" in faults[0].text
    assert "Mend those first" in faults[-1].text
