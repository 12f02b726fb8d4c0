"""A sign for each keyword and built-in tag, and for what else can be true. They must read at 14 pixels."""

from potager.art.chance import Rng
from potager.art.geometry import coords, oval, polar, star
from potager.art.palette import CLAY, CREAM, GREEN, LILAC, NAVY, ORANGE, RED, SKY, STEEL, TAN, WHITE, YELLOW
from potager.art.pen import Drawing, at, line, patch, shape

_THICK = 12


def _card(x: float, y: float, colour: str, turn: float = 0) -> str:
    return at(x, y, shape("M-48-68H48V68H-48Z", colour, _THICK), turn=turn)


def _arrow(colour: str) -> str:
    """It goes round."""
    arc = "M152 62A64 64 0 1 0 162 116"
    return line(arc, None, 46) + shape("M186 18V98H106Z", colour, _THICK) + line(arc, colour, 24)


def lasting(rng: Rng) -> str:
    """A drawing pin."""
    head = shape("M-36-88H36V-62L24-54V-14L54 18V32H-54V18L-24-14V-54L-36-62Z", RED, _THICK)
    return at(104, 98, line("M0 30V104", None, 18), head, turn=35)


def lasts(rng: Rng) -> str:
    glass = "M46 20H154Q154 76 112 100Q154 124 154 180H46Q46 124 88 100Q46 76 46 20Z"
    sand = patch("M66 62H134L100 98ZM54 176L100 128 146 176Z", ORANGE)
    return shape(glass, WHITE, _THICK) + sand + line("M34 18H166M34 182H166", None, 22)


def guard(rng: Rng) -> str:
    tower = "M32 14H66V42H84V14H116V42H134V14H168V76L150 92V188H50V92L32 76Z"
    return shape(tower, STEEL, _THICK) + patch("M78 188V140A22 22 0 0 1 122 140V188Z", NAVY)


def defence(rng: Rng) -> str:
    joints = line("M12 78H188M12 122H188M100 34V78M60 78V122M140 78V122M100 122V166", CREAM, 10)
    wall = "M12 34H188V166H12Z"
    return patch(wall, CLAY) + joints + line(wall, None, _THICK)


def rooted(rng: Rng) -> str:
    roots = "M100 70V184M100 96Q50 104 30 164M100 96Q150 104 170 164"
    return line(roots, None, 36) + line(roots, TAN, 16) + shape("M46 14H154L136 84H64Z", GREEN, _THICK)


def either_pool(rng: Rng) -> str:
    return shape("M100 14A86 86 0 0 0 100 186Z", YELLOW, _THICK) + shape(
        "M100 14Q136 32 180 30C184 110 160 160 100 186Z", NAVY, _THICK
    )


def every_tag(rng: Rng) -> str:
    return shape(star(100, 100, 96, 6), LILAC, _THICK)


def copy(rng: Rng) -> str:
    return _card(74, 82, SKY) + _card(126, 118, WHITE)


def cards(rng: Rng) -> str:
    return _card(70, 100, SKY, -16) + _card(128, 102, CREAM, 14)


def extra_turn(rng: Rng) -> str:
    return _arrow(GREEN)


def buy(rng: Rng) -> str:
    basket = shape("M14 90H186L160 184H40Z", TAN, _THICK) + line("M76 112V162M124 112V162", None, _THICK)
    return line("M48 90C48 -4 152 -4 152 90", None, 18) + basket


def night(rng: Rng) -> str:
    return shape(oval(100, 100, 92), NAVY, 6) + patch(
        "M106 32A68 68 0 1 0 166 120A54 54 0 0 1 106 32Z", YELLOW
    )


def fair(rng: Rng) -> str:
    tent = "M100 12L190 104H172V184H28V104H10Z"
    stripes = patch("M100 12L72 104V184H128V104Z", WHITE)
    return patch(tent, RED) + stripes + line(tent + "M28 104H172", None, _THICK)


def clockwork(rng: Rng) -> str:
    teeth = [(64, -17), (92, -10), (92, 10), (64, 17)]
    rim = (polar(100, 100, radius, tooth * 60 + angle) for tooth in range(6) for radius, angle in teeth)
    return shape(f"M{coords(*rim)}Z", ORANGE, _THICK) + shape(oval(100, 100, 24), WHITE, _THICK)


PICTURES: dict[str, Drawing] = {
    drawing.__name__.replace("_", " "): drawing
    for drawing in (
        *(lasting, lasts, guard, defence, rooted, either_pool, every_tag),
        *(copy, cards, extra_turn, buy, night, fair, clockwork),
    )
}
