"""The Specialists who are characters, each in a cameo."""

from potager.art.botany import blossom, floret, leaf, mound, sprig
from potager.art.chance import Rng
from potager.art.clothes import (
    beret,
    bucket_hat,
    checks,
    collar,
    dungarees,
    flat_cap,
    hair,
    neckerchief,
    shirt,
    straw_hat,
)
from potager.art.faces import (
    JAWS,
    SKINS,
    brows,
    closed_eyes,
    eyes,
    freckles,
    head,
    moustache,
    mouth,
    nose,
    spectacles,
)
from potager.art.gardeners import stranger
from potager.art.geometry import Arc, around, cloud, oval, polar, rays, scalloped
from potager.art.palette import (
    BLUE,
    BLUSH,
    CLAY,
    CREAM,
    CRIMSON,
    GOLD,
    GREEN,
    INK,
    JADE,
    LILAC,
    LIME,
    MAGENTA,
    NAVY,
    OLIVE,
    ORANGE,
    PEACH,
    PINE,
    PINK,
    PLUM,
    RED,
    SAGE,
    SKY,
    SOIL,
    SOOT,
    STEEL,
    STONE,
    STRAW,
    TAN,
    TEAL,
    VIOLET,
    WHITE,
    WOOD,
    YELLOW,
    light,
    mix,
    shade,
)
from potager.art.pen import (
    Drawing,
    Part,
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
    scatter,
    shape,
    stipple,
    tube,
)
from potager.art.props import bee, bow, drop

_WEED = light(LIME, 0.25)


def cameo(backdrop: str, body: str, *face: Part, behind: str = "", tilt: float = 0) -> str:
    """A bust in a roundel. The shoulders stay inside it, and hats and ears break out."""
    disc = oval(100, 110, 84)
    return join(
        patch(disc, light(backdrop, 0.45)),
        dashes(oval(100, 110, 77), light(backdrop, 0.1), 7, 1, 4),
        shape(disc),
        pivot(100, 140, behind, turn=tilt) if behind else "",
        clipped(disc, body),
        shape("M28 153A84 84 0 0 0 172 153"),
        pivot(100, 140, *face, turn=tilt),
    )


def newcomer(rng: Rng) -> str:
    behind, body, face = stranger(rng)
    return cameo(rng.pick((SKY, LIME, GOLD, PINK, LILAC)), body, face, behind=behind, tilt=rng.wobble(6))


def beebeard(rng: Rng) -> str:
    skin = SKINS[1]
    swarm = [(70, 126), (130, 126), (76, 144), (100, 148), (124, 144), (88, 162), (113, 163), (100, 178)]
    coils = line("M58 58Q100 46 142 58M62 44Q100 34 138 44M72 31Q100 24 128 31")
    return cameo(
        SKY,
        shirt(TEAL, skin),
        head(skin, "square"),
        form(
            scalloped(
                [
                    (58, 108),
                    (80, 120),
                    (120, 120),
                    (142, 108),
                    (146, 132),
                    (138, 156),
                    (122, 176),
                    (100, 190),
                    (78, 176),
                    (62, 156),
                    (54, 132),
                ],
                0.2,
            ),
            shade(GOLD),
            stipple(100, 150, 44, 38, 50, INK, 2.6),
        ),
        (at(x, y, bee(), turn=rng.wobble(35), size=0.8, squash=1 if x > 95 else -1) for x, y in swarm),
        shape("M88 126Q100 142 113 125Z", WHITE),
        eyes(skin, 0.15, -2) + nose(skin, "bulb") + brows("sly", WOOD, 4),
        form(
            "M55 74C52 0 148 0 145 74Q100 60 55 74Z", STRAW, coils, shape("M92 52v-6a8 8 0 0 1 16 0v6Z", INK)
        ),
        put(bee(), (30, 62, -20, 0.9), (170, 52, 20, 0.9), (166, 116, -30, 0.75)),
    )


def botanist(rng: Rng) -> str:
    skin = SKINS[4]
    behind, fringe = hair(rng, "bun", SOOT)
    lens = join(
        tube("M136 118L158 158", WOOD, 8),
        patch(oval(122, 96, 24), light(skin, 0.25)),
        shape("M104 96Q122 74 141 96Q122 116 104 96Z", WHITE),
        dots([(121, 96)], GREEN, 19) + dots([(121, 96)], None, 11) + dots([(118, 92)], WHITE, 4),
        line("M110 87l-3-5M119 84l-1-6M129 85l2-6", None, 1.8),
        tube(oval(122, 96, 24), GOLD, 4),
        shape(oval(153, 150, 11, 12), skin) + line("M144 146l9-3M146 153l9-3"),
    )
    return cameo(
        LIME,
        shirt(WHITE, skin) + collar(GOLD) + at(54, 188, leaf(GREEN, 12, "lobed"), turn=-14, size=0.7),
        head(skin, "pointed") + eyes(skin, 0.5, 2) + mouth("smirk") + nose(skin) + fringe,
        line("M74 84l18 2", None, 3),
        lens,
        behind=tube("M72 22L130 40", RED, 4) + behind,
        tilt=-4,
    )


def curmudgeon(rng: Rng) -> str:
    skin = SKINS[0]
    tuft = shape("M64 72L46 76 53 82 42 90 54 92 60 98Z", WHITE)
    brow = shape("M96 92L70 86 62 74 74 77 74 71 84 78 87 74 98 85Z", WHITE, 1.7)
    return cameo(
        STEEL,
        shirt(WOOD, skin, checks(INK)) + tube("M76 150Q100 170 124 150M114 162l6 28", CRIMSON, 13),
        both(tuft) + head(skin, "plump") + eyes(skin, 0.48, -3),
        stipple(100, 136, 28, 9, 30, STEEL, 1.4),
        both(line("M76 107q6 3 12 1M86 118Q74 126 76 140")),
        mouth("frown") + nose(mix(skin, RED, 0.2), "bulb"),
        flat_cap(OLIVE) + both(brow),
        drop(150, 50, 0.7) + drop(166, 58, 0.7) + drop(178, 46, 0.7),
        form(cloud(rng, 160, 26, 25, 12, 8), STEEL, depth=4),
    )


def hareman(rng: Rng) -> str:
    fur = TAN
    skull = (
        "M100 62C124 62 132 82 134 102L146 116 138 118 142 128C128 144 116 150 100 150"
        "C84 150 72 144 58 128L62 118 54 116 66 102C68 82 76 62 100 62Z"
    )
    gourd = (
        "M152 118C168 118 166 136 166 142C192 156 184 192 154 192"
        "C124 192 116 158 140 142C140 134 136 118 152 118Z"
    )
    return cameo(
        PINK,
        shirt(PINE, WHITE) + collar() + at(100, 164, bow(GOLD), size=0.6),
        form(
            "M80 76C58 50 56 18 68 6C88 18 98 46 96 70Z",
            fur,
            patch("M85 66Q68 42 70 20Q88 40 85 66Z", PINK),
            depth=4,
        ),
        form(
            "M104 70C102 44 114 16 130 14C142 30 134 56 120 76Z",
            fur,
            patch("M113 66Q112 42 126 28Q128 50 113 66Z", PINK),
            depth=4,
        ),
        form("M124 16C142 8 162 28 164 50C146 46 130 34 124 16Z", fur, depth=4),
        form(skull, fur, patch(oval(100, 134, 26, 20), CREAM), line("M96 70v8M103 69v8", WOOD), depth=5),
        eyes(fur, 0.45, 3) + brows("sly"),
        shape("M93 128v13h14v-13M100 130v11", WHITE, 1.6),
        both(
            shape("M100 114C84 108 76 130 90 132Q98 132 100 125", WHITE, 1.6),
            line("M84 120L44 108M83 124L40 128", None, 1.1),
        ),
        shape("M92 111Q100 107 108 111L100 120Z", PINK, 1.6),
        tube("M152 120q0-10 8-14", OLIVE, 4),
        form(
            gourd,
            ORANGE,
            line("M147 128C150 150 128 160 142 188M154 128V190M159 136C164 156 178 166 166 188", YELLOW, 2.4),
        ),
        shape("M116 166C130 154 144 166 136 176Q126 184 114 178Z", fur) + line("M129 166l8 2M127 172l8 3"),
    )


def landscaper(rng: Rng) -> str:
    skin = SKINS[3]
    spade = tube("M36 172V70", WOOD, 7) + form(
        "M18 74V40Q20 20 36 12Q52 20 54 40V74Z",
        STEEL,
        line("M36 74V44", None, 2),
        gleam("M24 64V40", 3),
        depth=5,
    )
    return cameo(
        GOLD,
        shirt(RED, skin, checks(INK)) + dungarees(NAVY),
        head(skin, "square") + stipple(100, 136, 32, 10, 36, SOIL, 1.4),
        eyes(skin, 0.4, -3, wink=True) + mouth("smirk") + moustache(SOOT) + nose(skin, "broad"),
        tube("M138 92l16-22", YELLOW, 3.4) + bucket_hat(PINE) + brows("sly", SOOT, 3.4),
        spade,
        shape("M26 140C46 130 54 144 50 160C44 170 22 168 24 152Z", GOLD) + line("M25 147h14M25 155h14"),
        tilt=3,
    )


def mother_nature(rng: Rng) -> str:
    skin = SKINS[5]
    foliage = leaf(LIME, 17, veins=2)
    mane = form(
        cloud(rng, 100, 100, 62, 66, 14), PINE, marks(around(100, 106, 53, 54, 14), "q7 2 4 10", LIME)
    )
    return cameo(
        YELLOW,
        shirt(JADE, skin) + put(foliage, (100, 176, -66, 0.7), (100, 176, 66, 0.7)),
        head(skin) + closed_eyes() + brows("mild") + nose(skin) + mouth("smile"),
        (at(*polar(100, 92, 38, a), foliage, turn=a * 1.5, size=0.55) for a in (-88, 88, -62, 62, -30, 30)),
        put(blossom(PINK), (72, 62, 0, 0.42), (128, 62, 20, 0.42)),
        at(100, 52, blossom(WHITE), size=0.5),
        scatter(bead(5, RED), [(58, 118), (142, 118), (60, 80), (140, 80)]),
        behind=both(tube("M78 48Q60 34 58 14M66 36Q48 38 38 28M61 27l12-12", WOOD, 4)) + mane,
        tilt=-4,
    )


def wormsworth(rng: Rng) -> str:
    skin = mix(PINK, PEACH, 0.4)
    body = "M100 60C130 60 138 86 134 112C130 140 116 150 130 200H74C62 160 70 150 66 112C62 86 72 60 100 60Z"
    rings = line("M66 140q30 12 60 0M66 166q28 10 56 0M68 178q28 10 58 0", shade(skin, 2), 1.6)
    tail = "M150 190C168 160 144 150 160 128"
    return cameo(
        SAGE,
        tube(tail, skin, 15)
        + dashes(tail, shade(skin, 2), 14, 1.3, 8)
        + form(body, skin, rings)
        + mound(reach=74, y=192),
        shape("M68 146Q96 156 124 146L122 158Q96 166 68 157Z", WHITE) + at(96, 160, bow(CRIMSON), size=0.75),
        eyes(skin, 0.5, 0) + brows("sly") + line("M93 132q8 4 15-1", None, 2),
        at(0, -6, moustache(WHITE)),
        patch(oval(117, 96, 14), WHITE, 0.3)
        + tube(oval(117, 96, 14), GOLD, 2)
        + dashes("M131 100Q146 130 124 150", WOOD, 2, 2, 1.5),
        pivot(
            100,
            60,
            form(
                "M74 62L68 14Q100 4 132 14L126 62Z",
                SOOT,
                line("M70 50Q100 56 130 50", CRIMSON, 10),
                gleam("M79 20l2 20", 3),
            ),
            shape("M52 56Q100 70 148 56C146 78 54 78 52 56Z", SOOT),
            turn=-8,
        ),
    )


def _weed(backdrop: str, jersey: str, crown: str, features: str, tilt: float) -> str:
    """What the twins share: a green bud of a head, a striped jersey and ragged leaves for arms."""
    arm = at(70, 172, leaf(GREEN, 14, "lobed"), turn=-46, size=0.9)
    return cameo(
        backdrop,
        shirt(jersey, GREEN, line("M20 168H180M20 184H180", WHITE, 6)) + both(arm) + collar(),
        crown,
        form(JAWS["plump"], _WEED, patch(oval(73, 116, 9, 7) + oval(127, 116, 9, 7), ORANGE, 0.35), depth=5),
        shape("M56 80Q58 46 100 46T144 80L130 66 124 74 112 62 100 72 88 62 76 74 70 66Z", GREEN),
        features + nose(_WEED) + freckles(_WEED),
        tilt=tilt,
    )


def weedledee(rng: Rng) -> str:
    """The dandelion twin: yellow, and delighted with himself."""
    florets = line(rays(100, 86, 50, 62, range(-115, 116, 10)), GOLD, 2)
    crown = join(
        form(cloud(rng, 100, 76, 66, 58, 26, 0.9), YELLOW, florets, depth=5),
        shape(cloud(rng, 100, 76, 50, 42, 20, 0.9), light(YELLOW), 1.4),
    )
    return _weed(SKY, GOLD, crown, eyes(_WEED, 0.3, 4) + brows("sly") + mouth("grin"), 6)


def weedledum(rng: Rng) -> str:
    """The thistle twin: purple, prickly and put out."""
    tuft = "M74 70L42 36 62 42 54 18 76 32 78 8 93 28 102 5 110 28 126 9 126 33 148 20 139 43 158 38 126 70Z"
    crown = join(
        shape(scalloped(around(100, 100, 60, 56, 16), -0.6), GREEN),
        form(tuft, MAGENTA, line(rays(100, 92, 30, 62, range(-40, 41, 10)), BLUSH), depth=5),
    )
    scowl = eyes(_WEED, 0.48, -4) + brows("cross") + mouth("frown") + shape("M105 129l2-7 5 10Z", WHITE, 1.2)
    return _weed(PEACH, PLUM, crown, scowl, -6)


def bumpkin(rng: Rng) -> str:
    ribs = line("M82 60Q58 100 80 146M118 60Q142 100 120 146", shade(ORANGE, 1.4), 1.6)
    return cameo(
        LIME,
        shirt(CREAM, STRAW, checks(RED)) + dungarees(),
        form(
            "M100 58C60 46 42 80 44 106C46 140 74 156 100 150C126 156 154 140 156 106C158 80 140 46 100 58Z",
            ORANGE,
            ribs,
        ),
        eyes(ORANGE, 0.35, 0) + brows("worried") + freckles(ORANGE),
        shape("M76 120Q100 130 124 118C118 146 84 146 76 120Z", shade(CRIMSON, 2))
        + shape("M90 124v9h8v-8M103 125v8h8l-1-10", WHITE, 1.3),
        nose(ORANGE),
        tube("M120 126Q146 126 162 112", STRAW, 1.6)
        + at(160, 114, leaf(STRAW, 11, "toothed"), turn=50, size=0.5),
        tube("M100 26q0-10 10-15", OLIVE, 7) + straw_hat(TEAL),
        tilt=-5,
    )


def great_aunt_bev(rng: Rng) -> str:
    skin = SKINS[0]
    frame = tube("M64 82Q86 82 97 92C98 112 68 114 68 92ZM97 93h3", CRIMSON, 2.4)
    return cameo(
        TEAL,
        shirt(PLUM, skin) + scatter(bead(4.6, WHITE), [polar(100, 146, 26, a) for a in range(105, 260, 19)]),
        head(skin, "plump") + eyes(skin, 0.5, 3) + both(frame, line("M86 118q-8 6-7 14")),
        nose(skin, "long") + mouth("lips") + dots([(122, 132)], None, 2.6),
        scatter(bead(6, RED), [(54, 120), (146, 120)]),
        form("M42 70C50 44 150 40 160 62C140 76 120 68 100 68S60 82 42 70Z", MAGENTA, depth=4),
        put(leaf(GREEN, 17, veins=2), (76, 54, -62, 0.7), (124, 48, 62, 0.7)),
        form("M98 14C108 14 106 26 114 36C122 58 78 60 84 38C92 26 88 14 98 14Z", YELLOW, depth=4)
        + line("M98 15l3-8", None, 3),
        scatter(bead(6.5, VIOLET), [(120, 34), (130, 40), (118, 45), (138, 50), (127, 52), (136, 61)]),
        at(78, 46, bead(14, RED)) + at(104, 52, bead(11, ORANGE)),
        behind=form(cloud(rng, 100, 90, 54, 36, 14), light(LILAC, 0.3), depth=4),
        tilt=3,
    )


def florist(rng: Rng) -> str:
    skin = SKINS[2]
    behind, fringe = hair(rng, "bob", shade(CLAY, 0.6))
    return cameo(
        LILAC,
        shirt(WHITE, skin, line("M20 166H180M20 178H180M20 190H180", NAVY, 4)) + neckerchief(RED),
        head(skin, "pointed") + eyes(skin, 0.42, -3) + nose(skin) + mouth("lips") + fringe + brows("sly"),
        beret(),
        put(leaf(GREEN, 14, veins=2), (46, 156, -40, 0.85), (50, 158, 62, 0.7), (46, 150, -6, 0.9)),
        form("M22 150L58 192 76 148Z", CREAM, depth=5),
        put(blossom(PINK), (28, 142, 0, 0.46), (66, 146, 20, 0.42)),
        at(46, 126, blossom(YELLOW, centre=CLAY), size=0.46),
        at(48, 152, floret(BLUE, 11)),
        behind=behind,
        tilt=4,
    )


def herbalist(rng: Rng) -> str:
    skin = SKINS[2]
    hood = form(
        "M124 12C112 28 150 50 154 100C158 140 130 160 100 162C70 160 42 140 46 100C48 46 80 14 124 12Z",
        PINE,
        patch(oval(100, 100, 45, 52), shade(PINE, 2.5)),
    )
    herb = sprig(Arc((0, 0), (0, -40), 5), leaf(LIME, 16, veins=0), 3, (0.3, 0.24))
    return cameo(
        GOLD,
        shirt(PINE, skin),
        form(JAWS["pointed"], skin, depth=5) + hair(rng, "long", WHITE)[1],
        eyes(skin, 0.4, 0) + brows("sly", STONE) + both(line("M72 100l-5 3M77 108q6 3 11 1")),
        nose(skin, "long") + mouth("smile") + spectacles(GOLD),
        put(herb, (56, 82, -22, 1), (88, 170, -62, 1)),
        tube("M108 172L142 144", TAN, 8),
        form(
            "M70 166Q100 172 130 166C130 182 120 188 114 189L118 194H82L86 189C80 188 70 182 70 166Z",
            STONE,
            depth=5,
        ),
        both(shape(oval(70, 178, 8, 9), skin)),
        behind=hood,
    )


PICTURES: dict[str, Drawing] = {
    "beebeard": beebeard,
    "botanist": botanist,
    "curmudgeon": curmudgeon,
    "hareman of the gourd": hareman,
    "landscaper": landscaper,
    "mother nature": mother_nature,
    "wormsworth": wormsworth,
    "weedledee": weedledee,
    "weedledum": weedledum,
    "bumpkin": bumpkin,
    "great aunt bev": great_aunt_bev,
    "florist": florist,
    "herbalist": herbalist,
}
