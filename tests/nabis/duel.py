"""Set a small table with cards of its own, make moves by their spelling, and read the result.

A card is a name from `PLAIN`, or a row made on the spot: `treatment("play: draw 1")`, which costs 1 green.
In a Garden it may be `growing(card, tapped=True)`.
"""

import json
from functools import partial
from types import SimpleNamespace

from potager.games import kit

KIT = kit("nabis")
NAMES = ["Ann", "Bob"]


def card(kind, effect="", name="It", **cells):
    figures = {"power": 1, "toughness": 1} if kind == "plant" else {}
    cells = ({} if kind == "canna" else {"cost": "1 green"}) | figures | cells
    return {"name": name, "kind": kind, "effect": effect} | {key: str(cell) for key, cell in cells.items()}


plant, heirloom, treatment, pest, pesticide = (
    partial(card, kind) for kind in ("plant", "heirloom", "treatment", "pest", "pesticide")
)

PLAIN = [
    *[card("canna", name=name) for name in ("Sativa", "Indica", "Hybrid", "Auto")],
    plant(name="Sprout", power=2, toughness=2),
    plant(name="Oak", cost="1 green, 1 red", power=3, toughness=4),
    plant(name="Rock", cost="9 blue", power=0, toughness=9),
    pest(name="Aphid", cost="1 black", power=2, toughness=2),
    pest(name="Mould", cost="1 black"),
    heirloom(name="Spade"),
    pesticide(name="Spray"),
    treatment("play: damage 2 to chosen plant", "Snip", cost="1 red"),
    treatment("play: damage 3 to opponent", "Scorch", cost="1 red"),
    treatment("play: boost chosen fighter power 2 toughness 2", "Feed"),
]


def deck(name, listed):
    return {"name": name, "kind": "deck", "deck list": listed}


DECKS = [deck("Sprouts", "22 Sativa; 38 Sprout"), deck("Sparks", "22 Auto; 20 Snip; 18 Scorch")]


def rows(*more):
    """The whole set. A row with a name already in it takes that one's place."""
    return list({row["name"]: row for row in [*PLAIN, *DECKS, *more]}.values())


def load(*more, **options):
    return KIT.load(options, rows(*more))


def through_json(value):
    return json.loads(json.dumps(value))


def growing(card, **facts):
    return card, facts


def side(*garden, **rest):
    return {"deck": ["Rock"] * 5, "garden": list(garden)} | rest


class Table:
    """The keys of the position and of its `pending` are attributes too: `table.turn`, `table.phase`."""

    def __init__(self, game, state):
        self.game = game
        self.presenter = KIT.presenter(state)
        self.state = state
        self.log = []

    def __getattr__(self, key):
        position = self.state.position()
        return (position["pending"] | position)[key]

    def seat(self, seat):
        """As it sees itself, with `garden` as names, and `cards` and `figures` by the oldest of each name."""
        garden = self.state.view(seat)["players"][seat]["garden"]
        more = {
            "garden": [each["name"] for each in garden],
            "tapped": [each["name"] for each in garden if each["tapped"]],
            "cards": {each["name"]: each for each in reversed(garden)},
            "figures": {
                each["name"]: f"{each['power']}/{each['toughness']}"
                for each in reversed(garden)
                if "power" in each
            },
        }
        return SimpleNamespace(**self.players[seat] | more)

    me = property(lambda self: self.seat(0))
    rival = property(lambda self: self.seat(1))
    hp = property(lambda self: tuple(self.state.scores()))
    asked = property(lambda self: (self.state.to_move, self.phase))

    def play(self, *spellings):
        for spelling in spellings:
            for event in self.presenter.play(self.state.parse_move(spelling)):
                if event.public.words:
                    self.log.append("".join(map(_word, event.public.words)))
        return self

    def attack(self, *names):
        return self.play(*[f"attack with {name}" for name in names], "attack")

    def idle(self, turns=1):
        """Nobody does any more than they must."""
        last = self.turns_taken + turns
        while self.turns_taken < last and not self.state.is_over:
            self.state.apply(self.state.legal_moves()[-1])
        self.presenter = KIT.presenter(self.state)
        return self

    def choices(self, start=""):
        """The legal moves that begin with `start`, in alphabetical order."""
        spellings = [self.state.move_text(move) for move in self.state.legal_moves()]
        return sorted(spelling for spelling in spellings if spelling.startswith(start))

    def copy(self):
        return Table(self.game, self.state.copy())

    def explore(self):
        """Every distinct state that this turn can reach, and whether the turn is then over."""
        turn, seen, waiting = self.turn, set(), [self.state]
        while waiting:
            state = waiting.pop()
            assert state.legal_moves()
            for move in state.legal_moves():
                after = state.copy()
                after.apply(move)
                position = after.position()
                if (key := json.dumps(position)) not in seen:
                    seen.add(key)
                    has_ended = after.is_over or position["turn"] != turn
                    waiting += [] if has_ended else [after]
                    yield after, has_ended

    def outcomes(self, measure):
        """The values that `measure(table)` can take, over every way in which this turn can end."""
        return {measure(Table(self.game, state)) for state, has_ended in self.explore() if has_ended}


def _word(word):
    if isinstance(word, str):
        return word
    return word.card if hasattr(word, "card") else NAMES[word.seat] + "’s" * (word.form == "possessive")


def nabis(me=None, rival=None, *, cards=(), position=None, **options):
    """Seat 0 is at the start of its Garden phase, unless `position` has other keys."""
    made = list(cards)

    def named(each):
        if isinstance(each, tuple):
            return {"name": named(each[0]), **each[1]}
        if isinstance(each, dict):
            made.append(each)
            return each["name"]
        return each

    players = [
        {key: [*map(named, value)] if isinstance(value, list) else value for key, value in player.items()}
        for player in (me or side(), rival or side())
    ]
    game = load(*made, **options)
    return Table(game, game.from_position({"seed": 1, "players": players} | (position or {})))


def cast(effect, me=None, rival=None, **rest):
    """Seat 0 has played a Treatment with these steps, and tapped a Sativa of its own for it."""
    me = me or side()
    me = me | {
        "garden": [*me["garden"], "Sativa"],
        "hand": [treatment(f"play: {effect}"), *me.get("hand", [])],
    }
    return nabis(me, rival, **rest).play("play It")
