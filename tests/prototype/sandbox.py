"""A game whose rules a test states in a line or two."""

import json

from potager.engine.events import plain
from potager.prototype import Move, Prototype, Zone
from potager.prototype.card_set import CardSet
from potager.prototype.presenter import PrototypePresenter

NAMES = ["Ada", "Bo", "Cy", "Di"]
TREES = dict.fromkeys(["Ash", "Box", "Elm", "Fir", "Oak", "Yew"], "")


class Sandbox(Prototype):
    """Play a card for its `play:` abilities, or pass."""

    title = "Sandbox"
    zones = (
        Zone("deck", "nobody"),
        Zone("box", "nobody"),
        Zone("discard", "all"),
        Zone("hand", "owner", one_each=True),
        Zone("bed", "all", one_each=True),
    )
    counters = ("seeds",)

    def moves(self, board):
        hand = f"hand/{board.seat}"
        return [*(Move("play", card, hand) for card in board.zones[hand]), Move("pass")]

    def play(self, board, move):
        if move.card:
            board.move(move.card, move.zone, f"bed/{board.seat}")
            board.tell("{who} played {cards}.")
            if self.effect_language:
                board.trigger("play", move.card)
        board.end_turn()


def card_set(rules, effects):
    rows = [{"name": name, "count": "3", "effect": effect} for name, effect in effects.items()]
    return CardSet(rows, rules)


def sandbox(effects=None, players=3, **stated):
    rules = type("Sandbox", (Sandbox,), stated)
    cards = card_set(rules, TREES | (effects or {}))
    assert cards.checked.faults == []
    return rules({"players": players, "first": 0}, cards)


class Table:
    """It is saved and opened again before every move. Zones are given as `hand_0=[...]`, top card first."""

    def __init__(self, game, position=None, **zones):
        zones = {zone.replace("_", "/"): cards for zone, cards in zones.items()}
        self.game, self.events = game, []
        self.presenter = PrototypePresenter(game.from_position({"zones": zones, **(position or {})}))

    @property
    def state(self):
        return self.presenter.state

    @property
    def board(self):
        return self.state._board

    def play(self, *moves):
        for move in moves:
            saved = json.loads(json.dumps(self.state.position()))
            self.presenter = PrototypePresenter(self.game.from_position(saved))
            assert self.state.position() == saved
            self.last = self.presenter.play(self.state.parse_move(move))
            self.events += self.last
        return self

    def choices(self):
        return [self.state.move_text(move) for move in self.state.legal_moves()]

    def prompt(self):
        return self.presenter.prompt(NAMES)

    def log(self, seat=None):
        lines = [plain(each.told_to(seat).words, NAMES, seat) for each in self.events if not each.opens_turn]
        return list(filter(None, lines))

    def known(self, zone, seat):
        """As the view has it, with a card's place if that is known."""
        entries = self.state.view(seat).get("known", {}).get(zone, [])
        return [(each["card"], each["place"]) if "place" in each else each["card"] for each in entries]
