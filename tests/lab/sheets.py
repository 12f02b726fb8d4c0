"""Sets so small that a game takes a moment, even uncompiled."""

from pathlib import Path

NAMES = ["Agate", "Basalt", "Chalk", "Dolomite", "Emery", "Flint", "Granite", "Haematite"]


def _saved(name, lines):
    Path(name).write_text("\n".join(lines), encoding="utf-8")
    return name


def pebbles(name="pebbles.csv", **worths):
    """Its cards are all alike."""
    worths = dict.fromkeys(NAMES, 10) | worths
    return _saved(name, ["name,count,worth", *(f"{each},2,{worth}" for each, worth in worths.items())])


def even_pebbles():
    """The flags for it, with the quickest bot, as there is nothing to choose."""
    return "pebbles", "--cards", pebbles(), "--bot", "random"


def marvin(*planted):
    """Its allies are all alike."""
    return _saved(
        "marvin.csv",
        [
            "name,kind,count,cost,purchase,honey,2 players,3 players,4 players,5 players",
            "medium game,setting,,,,,16,16,16,16",
            "Penny,starter,10,,1,0",
            *(f"{name},ally,3,3,1,3" for name in NAMES[:5]),
            *planted,
        ],
    )


def nabis(*planted):
    """Its Treatments are all alike, and a planted card is in no deck."""
    deck = "; ".join(["20 Sativa", *(f"10 {name}" for name in NAMES[:4])])
    return _saved(
        "nabis.csv",
        [
            "name,kind,cost,power,toughness,effect,deck list",
            *(f"{name},treatment,1 green,,,play: damage 7 to opponent" for name in NAMES[:4]),
            f"Plain,deck,,,,,{deck}",
            *planted,
        ],
    )
