"""Tables on which the card "It", and perhaps others, are typed in."""

from functools import cache

from potager.games import kit
from potager.sheets.examples import built_in_rows
from tests.vicious.table import Table

KIT = kit("vicious")
FURTHER = "cactus"
# Neither can be paid for by accident.
OFFERS = ["Old Dirt Bag", "Nefairyous Pixies"]


def card(kind, effect, name="It", **cells):
    usual = {"plant": {"category": FURTHER, "count": "9"}, "goal": {"points": "5"}}.get(kind, {})
    usual |= {"cost": "1 any", "count": "1"} if kind in ("victory", "vicious") else {}
    return {"name": name, "kind": kind, "count": "2", "effect": effect} | usual | cells


@cache
def box():
    return built_in_rows(KIT)


def checked(*cards):
    return KIT.check_rows([*box(), *cards])


def table(cards, *gardeners, options=None, piles=OFFERS, **position):
    cards = cards if isinstance(cards, list) else [cards]
    options = {"players": len(gardeners), "vicious_victories": True} | (options or {})
    game = KIT.load(options, [*box(), *cards])
    stated = {"seed": 1, "gardeners": list(gardeners), "victory_piles": [[top] for top in piles]}
    return Table(game, game.from_position(stated | position))


def played(effect, me, *others, cards=(), **position):
    """A free Specialist with this effect has just been played from the first hand."""
    me = me | {"hand": [*me["hand"], "It"]}
    return table([card("specialist", effect), *cards], me, *others, **position).play("use It")


def having(gardener, **holdings):
    return gardener | holdings


def held(table, key, seat=0):
    return table.gardeners[seat].get(key)
