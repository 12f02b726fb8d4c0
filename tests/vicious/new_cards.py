"""Adds cards that nothing else has an entry for, and plays them. test_new_cards.py runs this."""

import json
import random
from array import array

import potager
from benchmarks import soak
from potager.games import kit
from potager.games.vicious.cards.card_types import WILD
from potager.games.vicious.rules import moves as m
from potager.games.vicious.rules import specialists, victory_cards
from potager.games.vicious.rules.garden import PLANTING
from potager.games.vicious.rules.places import COMPOST, PLANT_DECK, RETIRED, at
from potager.games.vicious.rules.verb import Specialist, VictoryCard
from tests.vicious.table import fern, me, plot, rival, solo, vicious


class Handyman(Specialist):
    name = "Handyman"
    text = "Do two odd jobs."
    count = 12
    choices_asked = 2
    may_stop = True
    bans = PLANTING

    def find_targets(self, board, targets):
        """Every type of move."""
        mine, theirs = board.garden, board.gardens[(board.turn + 1) % board.seats]
        targets.offer(m.BAN, 0, theirs.seat)
        targets.offer_each_in(board, COMPOST)
        targets.offer_each_in(board, RETIRED)
        if board.can_draw(PLANT_DECK):
            targets.offer(m.DRAW, PLANT_DECK, 0)
        if theirs.plants_held:
            targets.offer(m.STEAL, PLANT_DECK, theirs.seat)
        for spot in mine.spots():
            targets.offer(m.GIVE, at(mine.seat, spot.slot), theirs.seat)
        for each in theirs.plots:
            if each.wilds:
                targets.offer_if_movable(board, WILD, at(theirs.seat, each.slot))
            if each.plants and mine.plots[0].plants:
                targets.offer(m.SWAP, at(mine.seat, 0), at(theirs.seat, each.slot))


class Seedsman(Specialist):
    name = "Seedsman"
    text = "Draw a Plant."
    count = 6
    cost = "2 any"

    def will_have_target(self, board, card, emptied):
        return True

    def perform(self, board, frame, amount, move):
        board.emit_for(frame)
        board.draw(PLANT_DECK, board.hand)

    def fern_plays(self, board, card):
        board.draw(PLANT_DECK, COMPOST)
        return True


class Wormery(VictoryCard):
    name = "Wormery"
    text = "Score 3 more. Once a turn, take a card from the Compost."
    cost = "1 any"
    is_usable = is_once_a_turn = True

    def find_targets(self, board, targets):
        targets.offer_each_in(board, COMPOST)

    def bonus(self, garden):
        return 3


NEW = ("Handyman", "Seedsman", "Wormery")


def the_rules_play_them():
    table = vicious(me(hand=["Handyman"], won=["Wormery"], herb=2), rival())
    assert table.state.scores() == [13, 0]
    assert table.play("use Handyman", "pay herb", "ban 2", "stop").rival.banned == ["plant"]
    assert table.play("use Wormery", "take herb").done == ["harvest", "Wormery"]
    table = solo(me(), fern(), turn=1, plant_deck=[*["herb"] * 4, "fruit", "flower"], specialist_deck=NEW[:2])
    assert (table.retired, table.compost) == (["Seedsman", "Handyman"], ["flower", "fruit"])


def greedy_tries_them_on_its_own_decks():
    table = vicious(me(hand=["Seedsman", "Handyman"], herb=5), rival(fruit=2))
    before = table.state.position()
    assert len(set(table.state._ratings())) > 2
    assert table.state.position() == before


def a_table_plays_them(options, seed):
    """Returns the first words of the new cards' answers."""
    game, chooser, answers = potager.load("vicious", **options), random.Random(seed), set()
    gardeners = [me(hand=["Handyman"] * 3, fruit=plot(4, wilds=2)), rival(herb=plot(4, wilds=4))]
    presenter = kit("vicious").presenter(game.from_position({"seed": seed, "gardeners": gardeners}))
    encoding = kit("vicious").encoding(game)
    bots = [
        potager.bot("random", seed),
        potager.bot("greedy", seed),
        potager.bot("search", seed, iterations=2),
    ]
    box = soak.census(presenter.state.position())
    opening = ["use Handyman", "pay fruit", "take wild from 2's herb"]
    for _ in range(250):
        state = presenter.state
        if state.is_over:
            break
        legal = {state.move_text(move) for move in state.legal_moves()}
        is_asking = state.position()["pending"]["card"] in NEW
        bot = chooser.choices(bots, [40, 8, 1])[0] if is_asking else bots[0]
        text = opening.pop(0) if opening else state.move_text(bot.choose(game, state.view(state.to_move)))
        if is_asking:
            answers |= {each.split()[0] for each in legal}
            assert len(encoding.actions.moves(state)) == len(legal) == len(state.legal_moves())
            encoding.observer.fill(array("f", bytes(4 * encoding.observer.size)), state, 0)
            presenter = kit("vicious").restore(game, json.loads(json.dumps(presenter.snapshot())))
            assert {choice.moves[0] for choice in presenter.prompt("ABCD").choices} == legal
        presenter.play(presenter.state.parse_move(text))
    soak.check_cards(presenter.state.position(), box)
    return answers


def an_older_set():
    """What a set from before these cards gives."""
    rows = [row for row in kit("vicious").card_rows(potager.load("vicious")) if row["name"] not in NEW]
    game = kit("vicious").load({"vicious_victories": True}, rows)
    encoding = kit("vicious").encoding(game)
    faces = [card.name for card in kit("vicious").cards(game)]
    return [game.new(seed=1).position(), encoding.actions.names, encoding.observer.size, faces]


if __name__ == "__main__":
    specialists.Handyman, specialists.Seedsman, victory_cards.Wormery = Handyman, Seedsman, Wormery
    the_rules_play_them()
    greedy_tries_them_on_its_own_decks()
    answers = a_table_plays_them({"players": 1}, 1) | a_table_plays_them({"players": 3}, 2)
    assert answers >= {"take", "put", "swap", "give", "steal", "ban", "draw", "stop"}, answers
    print(json.dumps(an_older_set()))
