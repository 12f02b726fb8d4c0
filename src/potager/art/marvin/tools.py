"""Hand tools. A head points up from the origin, and `hafted` gives it a handle."""

from potager.art.botany import leaf, mound, palmate
from potager.art.chance import Rng
from potager.art.clothes import shears
from potager.art.geometry import oval, rays, seedhead, spread
from potager.art.marvin.parts import FUR, glints, seedling, wheat
from potager.art.palette import (
    CLAY,
    CREAM,
    GOLD,
    GREEN,
    ORANGE,
    RED,
    SOOT,
    STEEL,
    STONE,
    STRAW,
    TAN,
    TEAL,
    WHITE,
    WOOD,
    light,
    mix,
    shade,
)
from potager.art.pen import (
    Drawing,
    at,
    bead,
    dots,
    form,
    gleam,
    join,
    line,
    marks,
    patch,
    put,
    shape,
    stipple,
    tube,
)


def spade_head(metal: str = STEEL) -> str:
    plate = form("M-30-8H30V-52Q28-76 0-88Q-28-76-30-52Z", metal, gleam("M-20-20V-52q1-10 8-16"))
    return (
        plate
        + form("M-8 12V-14L0-44 8-14V12Z", shade(metal, 0.6), depth=3)
        + tube("M-31-8h20M11-8h20", metal, 4)
    )


def fork_head(metal: str = STEEL, tines: int = 4) -> str:
    prongs = join(f"M{x:.0f}-20Q{x * 1.2:.0f}-50 {x:.0f}-86" for x in spread(-28, 28, tines)[1:-1])
    return tube(f"M-28-86C-36-30-34-14 0-14S36-30 28-86{prongs}M0 10V-14", metal, 7)


def rake_head(metal: str = STEEL, tines: int = 7) -> str:
    teeth = join(f"M{x:.0f}-40q-5-16 1-32" for x in spread(-48, 48, tines))
    return tube(teeth, metal, 5) + tube("M-26-38L0-4 26-38", metal, 4) + tube("M-50-40H50M0 10V-6", metal, 9)


def hoe_head(metal: str = STEEL) -> str:
    edge = patch("M-80-90H-66V0H-80Z", light(metal, 0.6))
    return tube("M0 10V-36Q0-62-26-54", metal, 8) + form(
        "M-24-66L-72-80Q-80-50-72-18L-24-40Z", metal, edge, depth=5
    )


def pick_head(metal: str = STEEL) -> str:
    points = form("M-66-24Q-40-68 0-68T66-24Q36-46 0-46T-66-24Z", metal, depth=4)
    return tube("M0 10V-72", WOOD, 10) + points + form("M-11-70H11V-42H-11Z", metal, depth=3)


def hafted(head: str, wood: str = TAN, *, grip: str = "") -> str:
    """A tool 210 long about the origin, with a D-shaped handle if `grip` gives its colour."""
    handle = tube("M0 70C-20 76-19 88-18 100H18C19 88 20 76 0 70Z", grip, 7) if grip else ""
    return tube(f"M0-20V{68 if grip else 104}", wood, 11) + handle + at(0, -18, head)


def sturdy_spade(rng: Rng) -> str:
    return (
        mound(74, 188, 60)
        + at(102, 104, hafted(spade_head(), grip=RED), turn=210, size=0.92)
        + mound(62, 190, 46)
    )


def pitchfork(rng: Rng) -> str:
    straws = marks(seedhead(134, 156, 34, 26, 14), "l3 10", WOOD)
    hay = form(
        "M80 188C84 150 104 112 136 112S184 150 188 188"
        "L174 183 164 190 150 184 136 191 122 184 108 190 96 183Z",
        STRAW,
        straws,
    )
    wisps = tube("M136 114l-6-12M140 114l8-12M166 132l12-6", STRAW, 2)
    return wisps + hay + at(72, 108, hafted(fork_head(), WOOD), turn=26, size=0.9)


def iron_rake(rng: Rng) -> str:
    fallen = put(palmate(ORANGE, 0.5, -0.1), (150, 180, 30, 0.8)) + put(leaf(GOLD), (120, 184, -50, 0.7))
    return fallen + at(88, 108, hafted(rake_head(mix(STEEL, SOOT, 0.45))), turn=34, size=0.94)


def old_hoe(rng: Rng) -> str:
    rust = dots([(40, 160), (54, 168), (48, 150), (78, 166)], CLAY, 6)
    edge = line("M24 172L98 182", light(STEEL, 0.7), 10)
    return join(
        at(150, 182, seedling()) + mound(100, 190, 84),
        tube("M70 94L178 18", WOOD, 11) + tube("M134 40l9 12M140 36l9 12M146 32l9 12", CREAM),
        tube("M84 84L60 101Q46 112 60 134", STEEL, 9),
        form("M34 134Q62 120 92 138L98 182 22 174Z", STEEL, rust, edge),
    )


def hand_trowel(rng: Rng) -> str:
    scoop = form(
        "M0 0L-30-12C-34-50-18-80 0-98C18-80 34-50 30-12Z",
        light(STEEL, 0.2),
        line("M0-6V-62", shade(STEEL, 2), 2),
        gleam("M-20-24q0-24 10-44"),
    )
    handle = form("M-9 26C-20 70-14 92 0 92S20 70 9 26Z", TEAL, dots([(0, 79)], None, 7), depth=5)
    tool = at(90, 100, scoop, tube("M0-12V22", STEEL, 7), handle, shape("M-10 18h20v11h-20Z", GOLD), turn=36)
    return at(152, 180, seedling(), size=0.9) + mound(152, 188, 32) + tool


def scythe(rng: Rng) -> str:
    return join(
        put(wheat(68), (120, 190, -5, 1), (140, 190, 3, 1), (156, 190, 15, 1)),
        tube("M48 134l26 8M56 92L32 84", WOOD, 8),
        tube("M26 186C66 140 44 80 66 20", TAN, 10),
        form(
            "M62 18C120 0 176 30 190 92C160 54 116 42 58 50Z",
            STEEL,
            line("M60 47C116 38 160 50 188 88", WHITE, 7),
            line("M70 26Q130 14 166 48", shade(STEEL, 2)),
            depth=3,
        ),
        tube("M54 28l17 4M52 38l17 4", GOLD, 4),
    )


def sheers(rng: Rng) -> str:
    clippings = put(leaf(GREEN, 18, veins=2), (96, 56, 8, 0.7), (52, 96, -70, 0.55), (146, 104, 84, 0.55))
    return clippings + at(100, 106, at(0, 0, shears(TEAL), squash=1.35), turn=6)


def whetstone(rng: Rng) -> str:
    wheel = form(
        oval(96, 92, 60), STONE, stipple(96, 92, 52, 52, 40, FUR, 2.2), line(oval(96, 92, 46), FUR), depth=9
    )
    return join(
        wheel,
        tube("M96 92L48 186M96 92L144 186M64 160H128", WOOD, 11),
        tube("M96 92L130 112H160", SOOT, 5) + tube("M150 112h26", RED, 11),
        at(96, 92, bead(11, GOLD)),
        at(
            92,
            26,
            form("M-30-9H30Q54-8 66 4H-30Z", light(STEEL), depth=3),
            tube("M-66-3H-32", CLAY, 12),
            turn=4,
        ),
        line(rays(146, 42, 16, 36, (70, 100, 130)), ORANGE, 3.4) + glints((178, 20, 1.1), (184, 78, 0.8)),
    )


SUBJECTS: dict[Drawing, str] = {
    sturdy_spade: "spade shovel",
    pitchfork: "pitchfork fork",
    iron_rake: "rake",
    old_hoe: "hoe",
    hand_trowel: "trowel",
    scythe: "scythe sickle",
    sheers: "sheers shears secateurs scissors clippers",
    whetstone: "whetstone grindstone",
}
