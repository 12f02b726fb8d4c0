"""Card backs, piles, and the icons for the four numbers. Icons have few shapes and a thick line."""

from potager.art.botany import leaf, whorl
from potager.art.chance import Rng
from potager.art.geometry import around, oval, star
from potager.art.marvin.parts import hexagon
from potager.art.palette import (
    BLUE,
    CREAM,
    GOLD,
    GREEN,
    NAVY,
    ORANGE,
    PINK,
    RED,
    TAN,
    TEAL,
    WHITE,
    YELLOW,
    mix,
    shade,
)
from potager.art.pen import Drawing, at, both, dots, form, gleam, join, line, patch, put, shape, stamp, tube
from potager.art.props import gilt_leaf


def health(rng: Rng) -> str:
    heart = "M100 190C60 156 10 128 10 78C10 28 78 20 100 66C122 20 190 28 190 78C190 128 140 156 100 190Z"
    veins = line(
        "M100 74V166M100 96Q72 94 48 72M100 96Q128 94 152 72M100 132Q78 130 62 114M100 132Q122 130 138 114",
        PINK,
        7,
    )
    return tube("M100 66Q96 30 118 14", GREEN, 15) + patch(heart, RED) + veins + line(heart, None, 12)


def purchase(rng: Rng) -> str:
    device = patch("M66 134C52 84 86 62 136 64C138 114 116 148 66 134Z", shade(GOLD, 1.7))
    return (
        shape(oval(100, 100, 88), YELLOW, 12)
        + line(oval(100, 100, 67), GOLD, 9)
        + device
        + line("M70 130L112 88", YELLOW, 8)
    )


def combat(rng: Rng) -> str:
    shield = "M100 8Q136 28 178 26C184 110 160 164 100 192C40 164 16 110 22 26Q64 28 100 8Z"
    shovel = line("M0-34V48", WHITE, 11) + patch("M-18-32V-56Q-14-72 0-80Q14-72 18-56V-32Z", WHITE)
    pick = line("M0-64V48", WHITE, 11) + patch("M-36-44Q-18-61 0-61T36-44Q0-50-36-44Z", WHITE)
    return (
        shape(shield, mix(BLUE, NAVY, 0.45), 12)
        + at(102, 110, shovel, turn=42)
        + at(100, 110, pick, turn=-42)
    )


def honey(rng: Rng) -> str:
    bead_of_honey = patch(
        "M100 44C112 72 136 92 136 116C136 160 64 160 64 116C64 92 88 72 100 44Z", "#fff0b8"
    )
    return shape(hexagon(100, 100, 92), "#e8861c", 12) + bead_of_honey


def garden_deck(rng: Rng) -> str:
    return join(
        at(100, 100, whorl(stamp(put(gilt_leaf(GOLD), (0, -78, 52, 0.44))), 24)),
        line(oval(100, 100, 77) + oval(100, 100, 71), GOLD, 1.5),
        patch(
            "M68 98C76 72 86 50 104 40Q118 36 124 48Q112 46 112 54C118 70 128 82 132 98Q100 86 68 98Z", GOLD
        ),
        patch(
            "M70 104Q76 120 88 115Q100 128 112 115Q124 120 130 104"
            "C138 134 116 152 100 164C84 152 62 134 70 104Z",
            CREAM,
        ),
        dots([(100, 110)], GOLD, 15) + dots([(86, 103), (114, 103)], CREAM, 6),
        patch(star(50, 96, 11) + star(150, 96, 11) + star(68, 62, 6) + star(138, 66, 6), CREAM),
    )


def player_deck(rng: Rng) -> str:
    half = join(
        patch("M88 88C70 58 38 62 42 82C46 98 70 98 88 92ZM86 98C64 102 54 114 62 122Q78 128 86 98Z", CREAM),
        line("M96 64Q92 50 82 48", GOLD, 2.6),
    )
    stripes = "M85 104H115L118 114H82ZM82 119H118L116 129H84ZM86 134H114Q108 146 100 156Q92 146 86 134Z"
    return join(
        line(hexagon(100, 100, 96) + hexagon(100, 100, 79), GOLD, 2),
        dots(around(100, 100, 87.5, 87.5, 6), CREAM, 5),
        both(half),
        patch(oval(100, 69, 10, 8) + oval(100, 90, 12, 11) + stripes, GOLD),
    )


def discard(rng: Rng) -> str:
    card = "M-38-54H38Q46-54 46-46V46Q46 54 38 54H-38Q-46 54-46 46V-46Q-46-54-38-54Z"
    back = stamp(form(card, TEAL, line("M-38-46H38V46H-38Z", GOLD, 2), depth=4))
    top = form(
        card,
        CREAM,
        line("M-38-46H38V46H-38Z", TAN, 2),
        at(-4, 36, leaf(ORANGE, 17, "lobed"), size=1.2),
        depth=4,
    )
    return put(back, (72, 100, -24, 1.15), (98, 94, -4, 1.15)) + at(124, 112, top, turn=18, size=1.15)


def trophies(rng: Rng) -> str:
    return join(
        both(tube("M56 40C8 22 18 98 74 100", GOLD, 8)),
        form("M90 116Q96 146 74 160H126Q104 146 110 116Z", GOLD, depth=4),
        form("M50 24H150C152 92 132 124 100 124S48 92 50 24Z", YELLOW, gleam("M62 42q0 30 10 48"), depth=10),
        tube("M48 24H152", GOLD, 7) + shape(hexagon(100, 70, 24), ORANGE),
        form("M62 158H138L146 188H54Z", TEAL, shape("M82 167h36v12H82Z", CREAM, 1.2), depth=4),
    )


PICTURES: dict[str, Drawing] = {
    "garden deck": garden_deck,
    "player deck": player_deck,
    "discard": discard,
    "trophies": trophies,
    "health": health,
    "purchase": purchase,
    "combat": combat,
    "honey": honey,
}
