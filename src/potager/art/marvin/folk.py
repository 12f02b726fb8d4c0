"""Gnomes, fairies and their less friendly neighbours."""

from ..faces import SKINS
from ..geometry import oval
from ..palette import CRIMSON, GLASS, RED, SOIL, WHITE, YELLOW, mix, shade
from ..pen import Part, both, form, gleam, join, line, patch, shape, tube
from .parts import beady, smiley


def gnome(
    hat: str, coat: str, *held: Part, skin: str = SKINS[0], whiskers: str = WHITE, boots: str = SOIL
) -> str:
    """A gnome who fills the picture. What he holds goes under his hands, at (44, 142) and (157, 112)."""
    belt = shape("M50 154Q100 166 150 154V164Q100 176 50 164Z", boots) + shape("M92 158h16v14H92Z", YELLOW)
    strands = line("M80 110q2 12 8 20M100 120v22M120 110q-2 12-8 20", shade(whiskers, 2))
    return join(
        both(form("M97 170V191H64C60 176 78 176 80 170Z", boots, depth=3)),
        tube("M74 116Q54 124 46 139M126 116Q146 128 155 115", coat, 14),
        form("M72 104C56 126 56 156 62 174Q100 184 138 174C144 156 144 126 128 104Z", coat, belt),
        *held,
        shape(oval(44, 142, 8) + oval(157, 112, 8), skin),
        both(shape("M74 78L58 73Q58 94 74 95Z", skin)),
        shape(oval(100, 84, 30, 26), skin),
        patch(oval(80, 91, 6, 5) + oval(120, 91, 6, 5), RED, 0.3),
        form(
            "M70 88Q78 102 100 97Q122 102 130 88C140 120 118 142 100 154C82 142 60 120 70 88Z",
            whiskers,
            strands,
            depth=4,
        ),
        shape("M92 106q8 13 16 0Z", CRIMSON, 1.5),
        both(shape("M100 96Q86 93 78 106Q94 111 100 102Z", whiskers, 1.6)),
        shape(oval(100, 93, 8, 7), mix(skin, RED, 0.22), 1.7),
        beady((87, 82), (113, 82), size=6.5),
        form(
            "M65 77C72 50 84 22 104 9Q120 3 129 18Q114 14 114 25C120 42 130 58 135 77Q100 62 65 77Z",
            hat,
            gleam("M80 58q5-18 14-30", 3),
        ),
    )


def fairy(dress: str, locks: str, *held: Part, skin: str = SKINS[1], wings: str = GLASS) -> str:
    """A fairy in flight. What she holds goes under her hands, at (62, 128) and (146, 104)."""
    veins = line("M90 104Q56 76 32 56M88 114Q62 126 48 146", shade(wings, 1.6))
    wing = form(
        "M94 108C76 52 22 24 16 52C12 82 46 106 76 112C30 118 26 164 50 162Q80 156 94 112Z",
        wings,
        veins,
        depth=4,
    )
    return join(
        both(wing),
        tube("M92 150L90 182l-8 5M108 150l6 20-8 13", skin, 5),
        tube("M90 102Q76 122 63 127M110 102Q130 118 145 105", skin, 5),
        form(
            "M88 94H112L114 116Q134 134 138 156L120 150 112 164 100 153 87 164 80 150 62 156Q66 134 86 116Z",
            dress,
            line("M94 120L80 150M100 120v32M106 120l14 30", shade(dress, 2)),
            depth=5,
        ),
        tube("M87 117H113", YELLOW),
        *held,
        shape(oval(62, 128, 5) + oval(146, 104, 5), skin),
        form("M100 34C62 34 66 70 62 90Q76 100 100 90Q124 100 138 90C134 70 138 34 100 34Z", locks, depth=4),
        both(shape("M78 64L58 56Q62 78 78 78Z", skin)),
        shape(oval(100, 70, 26, 25), skin),
        shape("M72 68C68 30 132 30 128 68Q112 62 106 50Q94 64 72 68Z", locks),
        smiley(100, 72),
    )
