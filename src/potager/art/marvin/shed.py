"""What else is kept in the shed."""

from potager.art.botany import blossom, leaf, mound, whorl
from potager.art.chance import Rng
from potager.art.fruit import apple, pear
from potager.art.geometry import cloud, lattice, oval, rays, seedhead
from potager.art.marvin.parts import DUSK, FUR, coin, egg, flame, glints, miniature, rock, seedling
from potager.art.palette import (
    BLUE,
    CLAY,
    CREAM,
    CRIMSON,
    GLASS,
    GOLD,
    GREEN,
    INK,
    LIME,
    ORANGE,
    PALE,
    PINE,
    PINK,
    RED,
    SKY,
    SOIL,
    SOOT,
    STEEL,
    STRAW,
    TAN,
    TEAL,
    WHITE,
    WOOD,
    YELLOW,
    light,
    mix,
    shade,
)
from potager.art.pen import (
    Drawing,
    at,
    bead,
    both,
    clipped,
    dashes,
    dots,
    form,
    gleam,
    join,
    line,
    marks,
    patch,
    pivot,
    put,
    shape,
    stamp,
    stipple,
    tube,
)
from potager.art.produce import pumpkin, tomato
from potager.art.props import drop, lawn


def wares(rng: Rng, x: float, y: float) -> str:
    """A heap of vegetables, 130 across."""
    crops = ((pear, -40, -24, 0.4), (tomato, 42, -2, 0.32), (pumpkin, 0, -12, 0.44), (apple, -40, 8, 0.26))
    return join(miniature(x + dx, y + dy, crop(rng), size) for crop, dx, dy, size in crops)


def seed_packet(rng: Rng) -> str:
    top = line("M40 38H160", RED, 30) + dashes("M52 38H148", CREAM, 2, 6, 5)
    packet = form("M48 20l13 5 13-5 13 5 13-5 13 5 13-5 13 5 13-5V172H48Z", CREAM, top, depth=5)
    label = (
        shape(oval(100, 104, 39, 42), SKY)
        + tube("M100 144V100", GREEN, 4)
        + put(leaf(GREEN, 18, veins=2), (100, 142, -52, 0.48), (100, 142, 52, 0.48))
        + at(100, 94, blossom(YELLOW, "pointed", 10, SOIL), size=0.68)
    )
    seed = stamp(shape("M0-10C10 2 6 9 0 9S-10 2 0-10Z", WOOD, 1.5), line("M0-3v8", CREAM))
    return pivot(100, 100, packet, label, line("M72 158h56", TAN, 4), turn=-9) + put(
        seed, (172, 152, 30, 1.1), (160, 182, 80, 1.1), (182, 178, -30, 1.1), (134, 186, -70, 1)
    )


def egg_money(rng: Rng) -> str:
    weave = marks(seedhead(88, 146, 58, 18, 22), "q8 4 18-2", WOOD, 1.6)
    return join(
        put(egg(TAN), (88, 70, 0, 1.35))
        + put(egg(), (52, 100, -18, 1.3))
        + put(egg(light(SKY)), (122, 98, 16, 1.3)),
        form("M14 112Q88 140 162 112C160 160 128 174 88 174S16 160 14 112Z", STRAW, weave),
        tube("M12 116l24 4M20 108l22 18M138 124l28-16", STRAW, 2.4),
        put(coin(), (126, 170, 0, 1), (162, 158, 10, 1.35)) + glints((176, 70, 1.2)),
    )


def garden_sieve(rng: Rng) -> str:
    mesh = join(f"M{x} 20l40 100M{x + 40} 20l-40 100" for x in range(-10, 190, 13))
    sieve = join(
        form("M20 68V98C20 146 180 146 180 98V68Z", TAN, dots([(40, 108), (100, 124), (160, 108)], None, 4)),
        form(
            oval(100, 68, 80, 38),
            WOOD,
            patch(oval(100, 84, 76, 34), GLASS),
            clipped(oval(100, 84, 76, 34), line(mesh, FUR, 1.5)),
            depth=3,
        ),
        put(rock(), (78, 90, 0, 0.42), (118, 94, 10, 0.32)),
        tube(oval(100, 68, 80, 38), STRAW, 5),
    )
    return (
        dots(lattice(74, 142, 5, 3, 13, 11), SOIL, 4) + pivot(100, 80, sieve, turn=-10) + mound(104, 190, 56)
    )


def watering_can(rng: Rng) -> str:
    can = join(
        tube("M64 84C4 60 4 156 58 152M66 78C62 30 122 30 118 78", TEAL, 8),
        form("M122 134L160 76 170 84 128 164Z", TEAL, depth=3),
        form(
            "M56 78H128L136 172Q92 184 48 172Z",
            TEAL,
            line("M50 94Q92 102 134 94M46 158Q92 168 138 158", light(TEAL), 3),
            gleam("M64 108l-3 38"),
        ),
        shape(oval(92, 78, 36, 8), shade(TEAL, 2)) + at(94, 130, blossom(), size=0.5),
        at(
            166,
            78,
            shape("M-7 6L-20-14H20L7 6Z", GOLD),
            shape(oval(0, -14, 20, 7), YELLOW),
            dots([(-10, -14), (0, -14), (10, -14)], None, 2.6),
            turn=38,
        ),
    )
    return (
        at(-4, 0, pivot(100, 120, can, turn=14, size=0.9))
        + drop(184, 122, 1.2)
        + drop(168, 144, 1.2)
        + drop(186, 162, 1.2)
    )


def copper_sprayer(rng: Rng) -> str:
    copper = mix(CLAY, ORANGE, 0.35)
    return join(
        patch("M128 66L192 30Q202 66 192 104Z", SKY, 0.6)
        + dashes(rays(124, 66, 16, 70, (66, 78, 90, 102, 114)), BLUE, 3, 5, 5),
        tube("M58 72C6 64 8 140 40 140", GOLD, 7) + tube("M76 56V24", STEEL, 6) + tube("M58 22H94", WOOD, 11),
        tube("M84 66H120", GOLD, 8) + shape("M116 60L132 54V78L116 72Z", YELLOW),
        form("M60 50H92V94H60Z", GOLD, depth=4),
        form(
            "M58 90H94C100 106 130 112 130 150Q130 176 116 184H36Q22 176 22 150C22 112 52 106 58 90Z",
            copper,
            line("M20 136Q76 150 132 136", GOLD, 8),
            dots([(40, 140), (64, 143), (88, 143), (112, 140)], None, 3),
            gleam("M40 126q6-10 18-16", 5),
            depth=10,
        ),
        tube("M36 185H116M56 90H96", GOLD, 6),
    )


def harvest_basket(rng: Rng) -> str:
    weave = marks(lattice(26, 136, 7, 4, 22, 13), "q8 4 15 0", WOOD, 2.4)
    return (
        tube("M32 124C22-16 178-16 168 124", TAN, 8)
        + wares(rng, 102, 98)
        + form("M28 122H172L156 184Q100 194 44 184Z", STRAW, weave)
        + tube("M26 122Q100 130 174 122", TAN, 9)
    )


def brass_lantern(rng: Rng) -> str:
    return join(
        patch(oval(100, 112, 78), YELLOW, 0.35)
        + line(rays(100, 112, 62, 82, (55, 80, 105, 130, 230, 255, 280, 305)), GOLD, 4),
        tube(oval(100, 26, 16), GOLD, 4),
        shape("M60 72H140L130 162H70Z", light(YELLOW, 0.55)),
        shape("M90 134h20v28H90Z", WHITE) + at(100, 132, flame(), size=0.48),
        both(tube("M60 72L70 162", GOLD, 6)),
        form("M50 74L86 40H114L150 74Z", GOLD, gleam("M70 66l18-17", 3), depth=5),
        form("M66 160H134L146 186H54Z", GOLD, dots([(82, 174), (100, 174), (118, 174)], SOIL, 5), depth=5),
    )


def wheelbarrow(rng: Rng) -> str:
    return join(
        lawn(rng),
        tube("M12 84L62 128 150 148M66 130L58 176 96 138", WOOD, 7) + tube("M12 84l14 12", SOOT, 9),
        at(84, 74, seedling(), size=0.85)
        + tube("M134 80V46", GREEN)
        + at(134, 42, blossom(YELLOW), size=0.56),
        form(cloud(rng, 112, 90, 58, 22, 12, 0.3), SOIL, stipple(112, 80, 44, 8, 14, TAN, 2.6), depth=3),
        form("M42 88H184L144 136H68Z", RED, gleam("M62 100l12 22")) + tube("M40 88H186", RED, 6),
        shape(oval(150, 152, 29), SOOT)
        + shape(oval(150, 152, 20), CREAM)
        + line(rays(150, 152, 0, 20, range(0, 360, 45)), WOOD, 2.4)
        + at(150, 152, bead(6, RED)),
    )


def compost_bin(rng: Rng) -> str:
    ribs = line("M40 92Q100 104 160 92M34 122Q100 134 166 122", shade(PINE, 2), 2)
    return join(
        put(leaf(GOLD, 16), (70, 66, -46, 0.75)) + at(132, 66, shape("M-10 0L2-34 12 0Z", ORANGE), turn=50),
        form(cloud(rng, 100, 66, 44, 16, 10, 0.3), SOIL, depth=3),
        form("M52 68H148L164 180Q100 194 36 180Z", PINE, ribs, gleam("M60 84l-8 66"))
        + tube("M50 68Q100 76 150 68", PINE, 7),
        at(
            108,
            36,
            tube("M-12-12v-10h24v10", PINE, 4),
            form("M-52 4C-44-20 44-20 52 4Z", GREEN, depth=4),
            turn=14,
        ),
        shape("M74 186V144H126V186Z", INK) + mound(100, 190, 44),
        tube("M96 178C90 158 112 168 110 152", PINK, 9) + dots([(108, 151), (113, 151)], None, 2.4),
        put(leaf(PALE, 19, veins=2), (100, 130, -38, 0.55), (100, 130, 38, 0.55)),
    )


def cold_frame(rng: Rng) -> str:
    lid = "M42 108L24 28H164L172 108Z"
    return join(
        shape(lid, light(SKY, 0.3))
        + gleam("M50 62l22-20M56 76l30-28M116 64l22-20", 5)
        + tube(lid + "M94 28L106 108", WHITE, 6),
        shape("M42 108H172L184 146H16Z", SOIL) + tube("M22 144L26 32", WOOD, 3.4),
        put(seedling(LIME), (62, 146, -4, 0.9), (104, 146, 0, 1), (146, 146, 5, 0.9)),
        form(
            "M14 142H186V184H14Z",
            TAN,
            line("M14 163H186") + line("M40 152h50M104 174h56", WOOD),
            dots([(24, 152), (176, 152), (24, 174), (176, 174)], None, 3.4),
            depth=5,
        ),
    )


def garden_bonfire(rng: Rng) -> str:
    log = stamp(
        form("M-62-11H62V11H-62Z", WOOD, line("M-44-3h40M8 4h36", SOIL), depth=4),
        shape(oval(62, 0, 8, 11), STRAW),
        dots([(62, 0)], WOOD, 5),
    )
    return join(
        at(100, 166, flame(RED, ORANGE), size=1.55) + at(100, 166, flame(YELLOW, WHITE), size=0.7),
        at(100, 168, log, turn=13) + at(100, 168, log, turn=-13, squash=-1),
        put(leaf(GOLD, 17, "lobed", veins=2), (34, 60, -30, 0.5), (166, 56, 30, 0.45))
        + glints((22, 104, 0.8), (180, 100, 0.9), (140, 20, 0.7), colour=ORANGE),
    )


def almanac(rng: Rng) -> str:
    device = join(
        shape(oval(106, 92, 36), DUSK),
        at(
            94,
            82,
            whorl(stamp(shape("M-4-12L0-22 4-12Z", YELLOW, 1)), 10),
            shape(oval(0, 0, 13), YELLOW, 1.4),
        ),
        shape("M122 86C140 104 118 128 100 114C116 116 126 102 122 86Z", CREAM, 1.4),
    )
    book = join(
        form("M40 160H160V184H52Q38 182 40 160Z", CREAM, line("M52 172H158M52 178H158", TAN), depth=3),
        shape("M118 168h16v26l-8-7-8 7Z", TEAL),
        form(
            "M52 18H162V164H52Q40 164 38 174V32Q38 18 52 18Z",
            CRIMSON,
            line("M56 18V164", shade(CRIMSON, 2), 2),
            line("M66 28H152V154H66ZM38 44H56M38 136H56", GOLD, 3),
            depth=5,
        ),
        device + line("M84 42h48M88 140h40", GOLD, 4),
    )
    return pivot(100, 100, book, turn=-8, size=0.96)


SUBJECTS: dict[Drawing, str] = {
    seed_packet: "seed packet",
    egg_money: "egg",
    garden_sieve: "sieve riddle",
    watering_can: "watering can",
    copper_sprayer: "sprayer spray mister",
    harvest_basket: "basket trug hamper",
    brass_lantern: "lantern lamp",
    wheelbarrow: "wheelbarrow barrow cart",
    compost_bin: "compost bin",
    cold_frame: "frame cloche",
    garden_bonfire: "bonfire fire wildfire",
    almanac: "almanac book journal guide",
}
