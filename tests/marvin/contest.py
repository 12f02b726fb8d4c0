"""Set a small table with cards of its own, make moves by their spelling, and read the result.

A card is a name from `PLAIN`, one of the rulebook's six, or a row made on the spot: `ally("play: draw 1")`.
"""

import json
from functools import partial

from potager.games import kit

KIT = kit("marvin")
GNOME = "Golden Gnome"
SHEERS, ABODES, DROUGHT, FUNGUS = "Sheers", "Humble Abodes", "Dangerous Drought", "Black Spot Fungus"
DECAY, CORNUCOPIA = "Death & Decay", "Cornucopia"


def card(kind, effect="", name="It", **cells):
    price = {"ally": "cost", "tool": "cost", "boon": "cost", "threat": "strength"}.get(kind)
    cells = ({price: 1} if price else {}) | cells
    return {"name": name, "kind": kind, "effect": effect} | {key: str(cell) for key, cell in cells.items()}


ally, tool, boon, threat, effect = (
    partial(card, kind) for kind in ("ally", "tool", "boon", "threat", "effect")
)


def setting(name, *numbers):
    """One number for every player count, or one each."""
    numbers = numbers * 4 if len(numbers) == 1 else numbers
    return {"name": name, "kind": "setting"} | {f"{n} players": str(numbers[n - 2]) for n in range(2, 6)}


SETTINGS = [
    setting("short game", 10, 11, 12, 13),
    setting("medium game", 20, 21, 22, 23),
    setting("long game", 30, 31, 32, 33),
    setting("gnome price", 8, 7, 6, 5),
    setting("gnome honey", 6, 5, 4, 3),
    setting("gnome requires", 4, 3, 2, 1),
    setting("garden health", 10),
    card("gnome", name=GNOME),
]
PLAIN = [
    card("starter", name="Blank", count=6),
    card("starter", name="Coin", count=2, purchase=1),
    card("starter", name="Stick", count=2, combat=1),
    ally(name="Purse", count=4, cost=40, purchase=4),
    tool(name="Spade", count=4, cost=40, combat=4),
    ally(name="Helper", count=4, cost=4, purchase=1, honey=1),
    tool(name="Rake", count=4, cost=3, combat=1, honey=1),
    boon(name="Hive", count=4, cost=8, honey=3),
    ally(name="Palace", count=4, cost=200),
    threat(name="Mole", count=4, strength=4, honey=2),
    threat(name="Dragon", count=4, strength=200, honey=9),
    effect("end: heal 2", name="Rain", family="meteorological"),
]
NAMED = [
    row
    for row in KIT.card_rows(KIT.load({}))
    if row["name"] in (SHEERS, ABODES, DROUGHT, FUNGUS, DECAY, CORNUCOPIA)
]


def rows(*more):
    """The whole set. A row with a name already in it takes that one's place."""
    return list({row["name"]: row for row in [*SETTINGS, *PLAIN, *NAMED, *more]}.values())


def load(*more, **options):
    return KIT.load(options, rows(*more))


class Keys:
    def __init__(self, stated):
        self.__dict__.update(stated)


class Table:
    """The keys of the position and of its `pending` are attributes too: `table.zone`, `table.combat`."""

    def __init__(self, game, state):
        self.game = game
        self.state = state

    def __getattr__(self, key):
        position = self.state.position()
        return (position["pending"] | position)[key]

    def seat(self, seat):
        return Keys(self.players[seat])

    me = property(lambda self: self.seat(0))
    rival = property(lambda self: self.seat(1))
    pools = property(lambda self: (self.purchase, self.combat))

    def play(self, *spellings):
        for spelling in spellings:
            self.state.apply(self.state.parse_move(spelling))
        return self

    def idle(self, turns=1):
        return self.play(*["tend", "end turn"] * turns)

    def choices(self, start=""):
        """The legal moves that begin with `start`, in alphabetical order."""
        spellings = [self.state.move_text(move) for move in self.state.legal_moves()]
        return sorted(spelling for spelling in spellings if spelling.startswith(start))

    def copy(self):
        return Table(self.game, self.state.copy())

    def prices(self):
        """What it takes to buy or beat each Zone card, as the table shows it."""
        return [slot.price for slot in KIT.presenter(self.state.copy()).scene(None).status.zone]

    def outcomes(self, measure):
        """The values that `measure(table)` can take, over every way in which this turn can end."""
        found, seen, waiting = set(), set(), [self]
        while waiting:
            table = waiting.pop()
            for spelling in table.choices():
                after = table.copy().play(spelling)
                if (key := json.dumps(after.state.position())) not in seen:
                    seen.add(key)
                    if after.state.is_over or after.turn != self.turn:
                        found.add(measure(after))
                    else:
                        waiting.append(after)
        return found


def marvin(*hand, zone=(), garden_deck=("Palace",) * 20, rivals=({},), cards=(), seed=1, **me):
    """Seat 0 is about to open its turn. `me` is the rest of its keys, and `cards` are further rows."""
    made = list(cards)

    def names(pile):
        made.extend(each for each in pile if isinstance(each, dict))
        return [each["name"] if isinstance(each, dict) else each for each in pile]

    players = [
        {"deck": ["Blank"] * 10} | {key: names(v) if isinstance(v, list) else v for key, v in player.items()}
        for player in [me | {"hand": list(hand)}, *rivals]
    ]
    position = {"seed": seed, "players": players, "zone": names(zone), "garden_deck": names(garden_deck)}
    game = load(*made, players=len(players))
    return Table(game, game.from_position(position))


def tended(*hand, **rest):
    return marvin(*hand, **rest).play("tend")


def health(table):
    return table.me.health
