"""A verb is one class: these two are known to no other file, and work everywhere."""

import random

import msgspec
import pytest

import potager
from potager.abilities.grammar import COUNT
from potager.envs.pettingzoo import PotagerEnv
from potager.games.nabis.cards.vocabulary import PHRASES
from potager.games.nabis.rules import count_phrases, pile_verbs, piles
from potager.games.nabis.rules import moves as m
from potager.games.nabis.rules.board import COMPOST, DECK
from potager.games.nabis.rules.verb import OnPermanents
from potager.games.nabis.sheet import reading
from potager.games.nabis.sheet.language import VERBS
from potager.model.language import Language
from potager.records.reading import read_record
from potager.records.recorder import Recorder
from tests.nabis.duel import KIT, NAMES, Table, deck, heirloom, load, plant, side, through_json, treatment


class Mend(OnPermanents):
    spelling = "mend {target}"
    wording = "remove all damage from {0}"
    for_fighters = True

    def change(self, board, permanent, step, amount):
        permanent.damage = 0

    def alters(self, permanent, step):
        return permanent.damage > 0


class Sow(pile_verbs.FromCompost):
    spelling = "sow chosen {group}"
    wording = "put a {0} from your Compost on your deck"

    def perform(self, board, frame, amount, move):
        card = m.index_of(move)
        piles.take_from_compost(board, frame.seat, card)
        board.player(frame.seat).deck.append(card)
        board.moved(frame.seat, card, COMPOST, DECK)
        board.emit_for(frame)


CARDS = [
    heirloom("once: mend chosen your plant", "Twine"),
    treatment("play: sow chosen plant; draw 1", "Seed Tray"),
    plant(name="Sprout", power=4, toughness=2),
    deck("Sprouts", "22 Sativa; 20 Sprout; 6 Twine; 12 Seed Tray"),
]


@pytest.fixture
def game(monkeypatch):
    verbs = [*VERBS, Mend(), Sow()]
    monkeypatch.setattr(reading, "LANGUAGE", Language(verbs, {**PHRASES, COUNT: count_phrases.PHRASES}))
    return load(*CARDS, decks=["Sprouts", "Sparks"])


def table_with(game, mine):
    return Table(game, game.from_position({"players": [mine, side()]}))


def test_its_card_prints_its_words(game):
    texts = {face.name: face.text for face in KIT.cards(game)}
    assert texts["Twine"] == "Once a turn: remove all damage from a friendly Plant."


def test_it_is_offered_only_when_it_would_change_something(game):
    assert not table_with(game, side("Twine", "Oak")).choices("use")
    table = table_with(game, side("Twine", {"name": "Oak", "damage": 2}))
    table.play("use Twine", "choose own Oak")
    assert "damage" not in table.me.cards["Oak"]
    assert table.log[-1] == "Twine removed all damage from Ann’s Oak."


def test_it_asks_at_the_table_and_is_saved_in_mid_choice(game):
    table = table_with(game, side("Sativa", hand=["Seed Tray"], compost=["Oak", "Spade", "Sprout"]))
    table.play("play Seed Tray")
    restored = KIT.restore(game, through_json(table.presenter.snapshot()))
    assert [choice.picks for choice in restored.prompt(NAMES).choices] == [
        ["compost/0:Sprout"],
        ["compost/0:Oak"],
    ]
    assert table.play("take Oak").me.hand == ["Oak"]


def test_bots_use_it_and_the_record_reads_back(game):
    recorder = Recorder(KIT, game, KIT.presenter(game.new(seed=2)))
    state, bot = recorder.presenter.state, potager.bot("greedy", seed=1)
    while not state.is_over:
        recorder.play([state.move_text(bot.choose(game, state.view(state.to_move)))])
    record = read_record(msgspec.json.encode(recorder.record(2, NAMES, [None, None])), "game")
    assert any(move.startswith("take ") for step in record.steps for move in step.moves)


def test_an_agent_has_an_action_for_each_of_its_answers(game):
    table, chooser, taken = PotagerEnv(game), random.Random(1), set()
    table.reset(seed=3)
    for agent in table.agent_iter(600):
        allowed = table.observe(agent)["action_mask"].nonzero()[0].tolist()
        action = chooser.choice(allowed) if allowed else None
        taken |= {table.action_names[action]} if allowed else set()
        table.step(action)
    assert "take Sprout" in taken
