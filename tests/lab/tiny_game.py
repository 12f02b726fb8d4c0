"""A fourth game, whose kit says nothing about the lab. Each turn, a player picks one of three pebbles."""

from potager.engine.chance import checked_seed, seeded
from potager.engine.errors import BadInput
from potager.engine.game import Game, State
from potager.engine.kit import About, Kit, Review
from potager.engine.options import whole, with_defaults
from potager.engine.stage import Card

NAMES = ["Agate", "Basalt", "Chalk", "Dolomite", "Emery", "Flint", "Granite", "Haematite"]


class Beach(State):
    """Each pick also scores a roll of a die, and the first player has a head start."""

    def __init__(self, game, seed):
        self.game, self.chance, self.picks = game, seeded(seed), 0
        self.first = self.chance.below(game.players)
        self.points = [game.settings["head_start"] * (seat == self.first) for seat in range(game.players)]
        self._lay_out()

    def _lay_out(self):
        row = list(range(len(self.game.rows)))
        self.chance.shuffle(row)
        self.row = row[:3]

    to_move = property(lambda self: (self.first + self.picks) % self.game.players)
    is_over = property(lambda self: self.picks == self.game.settings["rounds"] * self.game.players)
    _turn = property(lambda self: self.picks - self.is_over)

    def legal_moves(self):
        return [] if self.is_over else self.row

    def apply(self, move):
        self.points[self.to_move] += self.worth(move) + self.chance.below(12)
        self.picks += 1
        self._lay_out()

    def worth(self, move):
        return int(self.game.rows[move]["worth"])

    def move_text(self, move):
        return f"pick {self.game.rows[move]['name']}"

    def scores(self):
        return self.points.copy()

    def winners(self):
        return [seat for seat, points in enumerate(self.points) if points == max(self.points)]

    def _ratings(self):
        return [self.worth(move) for move in self.row]


class Pebbles(Game):
    name = "pebbles"

    def __init__(self, options, rows):
        self.settings = with_defaults(options, {"players": 2, "rounds": 3, "head_start": 0}, "Pebbles")
        whole(self.settings, "players", 2, 3)
        self.rows = rows

    players = property(lambda self: self.settings["players"])

    def _rule_options(self):
        return dict(self.settings)

    def new(self, seed=None):
        return Beach(self, checked_seed(seed))

    def _resample(self, state, seat, seed):
        return state


class PebblesKit(Kit):
    about = About("pebbles", "Pebbles", "", "", 2, 3, [])
    columns = ("name", "worth")

    def load(self, options, card_rows=None):
        return Pebbles(options, card_rows or [{"name": name, "worth": "10"} for name in NAMES])

    def review(self, card_rows):
        return Review(card_rows)

    def card_rows(self, game):
        return game.rows

    def cards(self, game):
        return [
            Card(row["name"], row["name"], "pebble", "Pebble", f"Worth {row['worth']}.") for row in game.rows
        ]

    def automata(self, game):
        return []

    def options_for(self, position):
        return {}

    def stage(self, state):
        raise BadInput("Pebbles has no table, and so no records.")

    def restore(self, game, snapshot):
        return self.stage(None)


KIT = PebblesKit()
