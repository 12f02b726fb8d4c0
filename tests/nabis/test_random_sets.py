"""Made-up sets that use the whole language keep every promise that the built-in set does."""

import random
from collections import Counter
from dataclasses import replace
from functools import cache

import pytest

import potager
from potager.abilities.parser import parse
from potager.abilities.wording import spelling
from potager.games.nabis.cards.card_types import KINDS, Card
from potager.games.nabis.sheet import ability_checks
from potager.games.nabis.sheet.language import LANGUAGE
from tests.abilities.phrases import Author, every_phrase, phrases_in
from tests.mangling import mangle
from tests.nabis.duel import KIT, NAMES, PLAIN, card, deck, through_json

SEEDS = range(8)
COSTS = ["1 green", "1 red", "1 any", "2 any", "1 green, 1 any", "free"]


@cache
def random_set(seed):
    chooser = random.Random(seed)
    author = Author(LANGUAGE.vocabulary, chooser)

    def is_sound(ability, kind, fights):
        trial = Card(0, "It", KINDS.index(kind), fights, [0] * 5, LANGUAGE.abilities((ability,)))
        return not ability_checks.faults(trial)

    def row(kind, name):
        fights = kind == "plant" or (kind == "pest" and chooser.random() < 0.6)
        effect, wanted = (), chooser.randint(1, 2)
        while len(effect) < wanted:
            ability = author.ability()
            for _ in range(60):  # The head is kept, or those that few steps can follow would never be seen.
                if is_sound(ability, kind, fights):
                    effect += (ability,) if len(spelling((ability,))) < 245 else ()
                    break
                ability = replace(ability, steps=(author.step(),))
        cells = {"power": chooser.randint(0, 3), "toughness": chooser.randint(1, 4)} if fights else {}
        cells |= {"color": "red"} if kind == "canna" else {"cost": chooser.choice(COSTS)}
        return card(kind, spelling(effect), name, **cells)

    kinds = ["plant", "plant", "plant", "pest", "heirloom", "pesticide", "treatment", "treatment"] * 5
    cards = [row(kind, f"{kind} {number}") for number, kind in enumerate([*kinds, "canna"])]
    cards.append(
        card("plant", "dies: recover this; damage 1 to chosen target", "Dock")
    )  # Too rare for chance.
    listed = "6 Sativa; 4 Auto; 4 Indica; 4 Hybrid; 1 canna 40; " + "; ".join(
        f"1 {each['name']}" for each in cards
    )
    return [*PLAIN[:4], *cards, deck("Mixed", listed)]


def census(position):
    pending, found = position["pending"], []
    for seat, player in enumerate(position["players"]):
        held = [pending["in_play"]] if pending["in_play"] and pending["payer"] == seat else []
        growing = [each["name"] for each in player["garden"]]
        found.append(Counter([*player["hand"], *player["deck"], *player["compost"], *growing, *held]))
    return found


def check_state(game, state, cards):
    moves, seat = state.legal_moves(), state.to_move
    assert census(state.position()) == cards
    assert bool(moves) != state.is_over
    assert [state.parse_move(state.move_text(move)) for move in moves] == moves
    sample = game.sample(through_json(state.view(seat)), 1)
    assert (sample.view(seat), sample.legal_moves()) == (state.view(seat), moves)


def touched_moves(presenter, chooser):
    """What a player sends who touches things at random, through any drafts."""
    draft = ""
    while True:
        choices = presenter.prompt(NAMES, draft).choices
        assert len({tuple(choice.picks) for choice in choices}) == len(choices)
        # Ending the turn comes last, and is put off so that the Gardens fill.
        choice = chooser.choice(choices[:-1] if len(choices) > 1 and chooser.random() < 0.7 else choices)
        if choice.draft is None:
            assert choice.moves
            return choice.moves
        draft = choice.draft


def hurried(state):
    """Through the rest of a chain, which may hold a thousand decisions. Nothing narrates a copy."""
    state = state.copy()
    while state._board.frames:
        state.apply(state.legal_moves()[-1])
    return state


def play_out(seed):
    """Yields each position. A twin restored from the snapshot and a copy make every move too."""
    chooser = random.Random(seed)
    game = KIT.load({"redraw": seed % 2 == 0, "pests_block": seed % 3 > 0}, random_set(seed))
    presenter = KIT.presenter(game.new(seed=seed))
    state, cards, moves = presenter.state, census(presenter.state.position()), []
    assert presenter.opening()
    for _ in range(20_000):
        check_state(game, state, cards)
        assert presenter.text_scene(state.to_move, NAMES).grid
        yield game, state
        if state.is_over:
            return
        text, *moves = moves or touched_moves(presenter, chooser)
        move = state.parse_move(text)
        twin, copy = KIT.restore(game, through_json(presenter.snapshot())), state.copy()
        assert twin.scene(None) == presenter.scene(None)
        assert twin.play(move) == presenter.play(move)
        copy.apply(move)
        assert twin.state.position() == copy.position() == state.position()
        if state.position()["pending"]["chain"] > 30:
            state = hurried(state)
            presenter, moves = KIT.presenter(state), []
    pytest.fail("the game does not end")


def test_the_sets_use_the_whole_language():
    effects = tuple(
        parse(LANGUAGE.vocabulary, row.get("effect", "")) for seed in SEEDS for row in random_set(seed)
    )
    assert phrases_in(effects) == every_phrase(LANGUAGE.vocabulary)


@pytest.mark.parametrize("seed", SEEDS)
def test_a_random_set_plays_to_the_end(seed):
    *_, (game, state) = play_out(seed)
    assert state.winners()
    assert not any(mark in face.text for face in KIT.cards(game) for mark in ("[", "{", "  ", "Always"))


@pytest.mark.parametrize("seed", SEEDS[:3])
def test_the_greedy_bot_finishes_a_game_with_a_random_set(seed):
    game, bot = KIT.load({}, random_set(seed)), potager.bot("greedy", seed=seed)
    state = game.new(seed)
    while not state.is_over:
        state.apply(bot.choose(game, state.view(state.to_move)))
    assert state.winners()


def test_any_grammatical_card_is_refused_or_plays():
    chooser, outcomes = random.Random(1), Counter()
    author = Author(LANGUAGE.vocabulary, chooser)
    for _ in range(400):
        kind = chooser.choice(KINDS[1:])
        try:
            game = KIT.load({}, [*PLAIN, card(kind, spelling(author.effect()))])
        except potager.BadInput:
            outcomes["refused"] += 1
            continue
        outcomes["played"] += 1
        garden = ["Sativa", "Indica", "Hybrid", "Auto", "Oak", "Aphid", "Spade"]
        player = {"hand": ["It", "It"], "deck": ["It", "Auto"] * 3, "compost": ["Oak"], "garden": garden}
        state = game.from_position({"players": [player, player]})
        cards = census(state.position())
        while not state.is_over:
            state.apply(chooser.choice(state.legal_moves()))
        assert census(state.position()) == cards
    assert min(outcomes["refused"], outcomes["played"]) > 10


@pytest.mark.parametrize("seed", SEEDS[:2])
def test_a_mangled_position_or_view_is_refused_or_plays_on(seed):
    chooser, outcomes = random.Random(seed), Counter()
    strays = [None, True, -1, 0, 1, 2, 3, 10**12, 10**30, 0.5, "", "\ud800", [], {}, [[]], [1, 0], "Auto"]
    strays += [
        "plant 1",
        "treatment 6",
        ["pest 3"],
        "redraw",
        "draw",
        "attackers",
        "blockers",
        "discard",
        "over",
    ]
    for game, state in play_out(seed):
        for stated in (state.position(), state.view(0)):
            mangle(stated["pending"] if chooser.random() < 0.5 else stated, chooser, strays)
            try:
                odd = game.sample(stated, 1) if "seat" in stated else game.from_position(stated)
            except potager.BadInput:
                outcomes["refused"] += 1
                continue
            outcomes["read"] += 1
            for _ in range(3):
                assert game.from_position(odd.position()).position() == odd.position()
                if not odd.is_over:
                    odd.apply(chooser.choice(odd.legal_moves()))
    assert set(outcomes) == {"read", "refused"}
