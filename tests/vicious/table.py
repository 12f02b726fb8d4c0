"""Set a small table, make moves by their spelling, and read the result in the words it was set in.

Seats count from 0. Moves count gardeners from 1, so in "take fruit from 2" the 2 is `table.rival`.
"""

import potager

CATEGORIES = ("fruit", "produce", "flower", "herb")
_EMPTY_PLOT = {"plants": 0, "wilds": 0, "pollinators": 0, "pestilence": 0, "bird_bath": False}


def plot(plants, **rest):
    return _EMPTY_PLOT | {"plants": plants} | rest


def marked(thing, pollinators=0, pestilence=0, **rest):
    """A Plot of so many Plants, or the Victory Card of this name, under markers."""
    markers = {"pollinators": pollinators, "pestilence": pestilence}
    return {"name": thing} | markers if isinstance(thing, str) else plot(thing, **markers, **rest)


def pollinated(thing, **rest):
    return marked(thing, pollinators=1, **rest)


def afflicted(thing, **rest):
    return marked(thing, pestilence=1, **rest)


def gardener(hand=(), won=(), banned=(), face_down=0, **plots):
    return {
        "hand": list(hand),
        "victory": [marked(card) if isinstance(card, str) else card for card in won],
        "banned": list(banned),
        "face_down": face_down,
        "plots": {name: plot(size) if isinstance(size, int) else size for name, size in plots.items()},
    }


me = rival = mate = fern = gardener


class Garden:
    """One gardener's cards. A Plot of plain Plants is a number, and an unmarked Victory Card a name."""

    def __init__(self, stated):
        self.hand = sorted(stated["hand"])
        self.banned = stated["banned"]
        self.face_down = stated["face_down"]
        self.plots = {
            name: one["plants"] if one == plot(one["plants"]) else one
            for name, one in stated["plots"].items()
        }
        self.won = [card["name"] if card == marked(card["name"]) else card for card in stated["victory"]]


class Table:
    """The keys of the position are attributes too: `table.token`, `table.compost` and so on."""

    def __init__(self, game, state):
        self.game = game
        self.state = state

    def __getattr__(self, key):
        return self.state.position()[key]

    def seat(self, seat):
        return Garden(self.gardeners[seat])

    me = property(lambda self: self.seat(0))
    rival = fern = property(lambda self: self.seat(1))
    mate = property(lambda self: self.seat(self.game.options["teams"]))

    def play(self, *spellings):
        for spelling in spellings:
            self.state.apply(self.state.parse_move(spelling))
        return self

    def choices(self, start=""):
        """The legal moves that begin with `start`, in alphabetical order."""
        spellings = [self.state.move_text(move) for move in self.state.legal_moves()]
        return sorted(spelling for spelling in spellings if spelling.startswith(start))

    def can(self, spelling):
        return spelling in self.choices()

    def end_turn(self):
        """End the turn, resupplying with Specialists so that the Plant deck stays as it was set."""
        self.play("end turn")
        while self.can("draw specialist"):
            self.play("draw specialist")
        return self

    def buy(self, card):
        """Buy a card with the first payment offered."""
        self.play(f"buy {card}")
        while self.choices("pay"):
            self.play(self.choices("pay")[0])
        return self

    def copy(self):
        return Table(self.game, self.state.copy())

    def known(self, owner, to):
        """The cards in a hand that the seat `to` can name."""
        return sorted(self.state.view(to)["gardeners"][owner]["hand"])


def vicious(*gardeners, piles=(), options=None, **position):
    """A table with the Vicious cards in the box. `piles` names the top Victory Cards."""
    game = potager.load("vicious", **{"players": len(gardeners), "vicious_victories": True} | (options or {}))
    stated = {"seed": 1, "gardeners": list(gardeners), "victory_piles": [[top] for top in piles]}
    return Table(game, game.from_position(stated | position))


def teams(count, *gardeners, options=None, **position):
    return vicious(*gardeners, options={"teams": count} | (options or {}), **position)


def solo(you, her, *, variations=(), options=None, **position):
    """A solo table. Unless `piles` says otherwise, both Victory Cards on offer need three Fruit and more."""
    position.setdefault("piles", ["Old Dirt Bag", "Mister Bumbles"])
    options = {"players": 1, "fern": list(variations)} | (options or {})
    return vicious(you, her, options=options, **position)


def pays(*plants):
    return [f"pay {plant}" for plant in plants]


def payments(table):
    """Every way to finish the payment under way, each as the moves that make it."""
    moves = table.choices("pay") + (table.choices("use") if table.pending["step"] == "buying" else [])
    if not moves:
        return [[]]
    return [[move, *rest] for move in moves for rest in payments(table.copy().play(move))]
