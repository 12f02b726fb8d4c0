"""An ability that could never do anything is a fault in a sheet, and still plays in a stored set."""

import pytest

from potager.games.nabis.cards.card_types import KINDS
from potager.sheets.card_sets import STORED_SHEETS, examine, write_sheet
from potager.sheets.cells import DeadAbility
from tests.marvin import contest
from tests.nabis import duel

# A kind of card, an effect that can never work on it, and the nearest one that can.
PAIRS = [
    ("plant", "blocked: sneak this", "attack: sneak this"),
    ("plant", "hit: sneak chosen your plant", "start: sneak chosen your plant"),
    ("plant", "once: sneak chosen enemy plant", "once: sneak chosen plant"),
    ("plant", "block: forbid it to attack", "dies: forbid chosen enemy plant to attack"),
    ("plant", "start: forbid chosen enemy plant to attack", "start: forbid this to attack"),
    ("plant", "blocked: forbid it to block", "attack: forbid chosen enemy plant to block"),
    ("plant", "attack: forbid this to block", "when enemy plant attacks: forbid this to block"),
    ("plant", "static: forbid all attacking plants to attack", "static: sneak all attacking plants"),
    ("plant", "hit: prevent combat damage", "block: prevent combat damage"),
    ("plant", "end: boost this power 2", "end: counter 2 on this"),
    ("plant", "end: weaken all plants power 1", "end: weaken all plants toughness 1"),
    ("plant", "end: boost this toughness 2", "end: boost this toughness 2; damage 2 to all plants"),
    ("plant", "attack: wake this", "attack: wake chosen your plant"),
    ("plant", "start: wake all your plants", "start: replant chosen plant; wake it"),
    ("plant", "attack: tap this", "attack: untap this"),
    ("plant", "tap: tap this", "tap: untap this; tap this"),
    ("plant", "start: untap this", "end: untap this"),
    ("treatment", "play: untap chosen untapped plant", "play: untap chosen tapped plant"),
    ("plant", "play: damage 2 to chosen attacking fighter", "dies: damage 2 to chosen attacking fighter"),
    ("heirloom", "tap: destroy chosen blocking plant", "when you heal: destroy chosen blocking plant"),
    ("plant", "attack: tap all blocking plants", "blocked: tap all blocking plants"),
    ("plant", "attack: destroy all enemy attacking plants", "block: destroy all enemy attacking plants"),
    ("plant", "hit: heal 1 per your attacking plant", "attack: heal 1 per your attacking plant"),
    ("plant", "when you play pest: tap all blocking plants", "when you play card: tap all blocking plants"),
    ("treatment", "play: destroy chosen tapped untapped card", "play: destroy chosen tapped red card"),
    ("treatment", "play: destroy chosen attacking blocking card", "play: destroy chosen attacking card"),
    ("treatment", "play: find green red canna", "play: find green red card"),
    ("treatment", "play: recover chosen heirloom with power up to 2", "play: recover chosen heirloom"),
    ("treatment", "play: heal 1 per your treatment", "play: heal 1 per treatment in compost"),
    ("treatment", "play: destroy chosen plant; damage 1 to it", "play: damage 1 to chosen plant; destroy it"),
    ("plant", "play: may return chosen pest to hand; tap it", "block: may destroy it; damage 1 to it"),
    ("plant", "block: tap it; recover chosen plant; destroy it", "block: recover chosen plant"),
    ("plant", "once: destroy this; counter 1 on this", "once: may destroy this; counter 1 on this"),
    ("plant", "once: destroy this; heal 1 per counter on this", "once: heal 1 per counter on this"),
    ("treatment", "play: tap chosen heirloom; counter 1 on it", "play: tap chosen pest; counter 1 on it"),
    ("heirloom", "when you play treatment: destroy it", "when you play card: destroy it"),
    ("heirloom", "when you play canna: add canna", "when opponent plays canna: add canna"),
    (
        "treatment",
        "play: destroy all plants; tap all plants",
        "play: destroy all your plants; tap all plants",
    ),
    ("plant", "start if no your plants: draw 1", "start if no your other plants: draw 1"),
    ("plant", "dies if no plants in compost: draw 1", "dies if no your plants: draw 1"),
    ("plant", "play if no hp: draw 1", "play if at most 1 hp: draw 1"),
    (
        "plant",
        "play if at least 5 hp: draw 1 if at most 4 hp",
        "play if at least 4 hp: draw 1 if at most 4 hp",
    ),
    (
        "plant",
        "static: sneak this | blocked: draw 1",
        "static if no enemy pests: sneak this | blocked: draw 1",
    ),
    ("plant", "play: destroy this | attack: draw 1", "play: destroy this | dies: draw 1"),
    ("ally", "play if no allies in hand: draw 1", "buy if no allies in hand: draw 1"),
    ("ally", "play if no health: draw 1", "play if at most 1 health: draw 1"),
    ("ally", "play: draw 1 if at least 11 health", "play: draw 1 if at least 10 health"),
    ("ally", "play: draw 1 per 11 health", "play: draw 1 per 10 health"),
    ("ally", "buy if no allies in discard: draw 1", "buy if no tools in discard: draw 1"),
    ("ally", "play: draw 1 per tool in hand if no tools in hand", "play: draw 1 if no tools in hand"),
    ("ally", "once: discard this; discard this", "once: may discard this; discard this"),
    ("ally", "buy: put this on deck; put this on deck", "buy: draw 1; put this on deck"),
    ("ally", "play: discard this | once: draw 1", "play: discard this | play if no allies in hand: draw 1"),
    ("threat", "end if no threats in zone: damage 1", "end if no health: damage 1"),
    ("threat", "beat if no trophies: draw 1", "beat if no threats in zone: draw 1"),
    ("threat", "zone: discard all threats | beat: draw 1", "zone: discard all tools | beat: draw 1"),
    (
        "tool",
        "once: discard all threats; weaken chosen threat by 1",
        "once: discard all threats; reveal 1; weaken chosen threat by 1",
    ),
    (
        "tool",
        "once: discard all effects; heal 1 per disease in zone",
        "once: discard all diseases; heal 1 per effect in zone",
    ),
]


def table_for(kind):
    """The two games have no kind in common."""
    return duel if kind in KINDS else contest


def faults(kind, effect):
    table = table_for(kind)
    return table.KIT.check_rows(table.rows(table.card(kind, effect))).faults


@pytest.mark.parametrize(("kind", "dead", "sound"), PAIRS)
def test_what_can_never_work_is_refused_and_its_neighbour_is_not(kind, dead, sound):
    (fault,) = faults(kind, dead)
    assert (type(fault), fault.column, "never" in fault.text) == (DeadAbility, "effect", True)
    assert faults(kind, sound) == []


def test_the_most_health_is_the_sets_own():
    rows = contest.rows(contest.ally("play if at least 11 health: draw 1"))
    assert not contest.KIT.check_rows([*contest.rows(rows[-1], contest.setting("garden health", 12))]).faults


@pytest.mark.parametrize(("kind", "dead"), [PAIRS[0][:2], PAIRS[-1][:2]])
def test_a_stored_set_with_one_still_plays_and_can_be_studied(kind, dead, monkeypatch):
    table = table_for(kind)
    rows = [row for row in table.rows(table.card(kind, dead)) if row["kind"] != "deck"]
    game = table.KIT.load({}, rows)
    assert dead in [row["effect"] for row in table.KIT.card_rows(game)]
    state = game.new(1)
    while not state.is_over:
        state.apply(state.legal_moves()[0])
    sheet = write_sheet(table.KIT, table.KIT.card_rows(game), "csv")
    assert examine(table.KIT, sheet, "it.csv", "whole").faults
    assert examine(table.KIT, sheet, "it.csv", "whole", is_stored=True).rows
    monkeypatch.setenv(STORED_SHEETS, "1")
    assert examine(table.KIT, sheet, "it.csv").rows
