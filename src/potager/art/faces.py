"""Heads and features. A head spans x 60 to 140 and y 48 to 148, with its eyes at y 96."""

from potager.art.geometry import num, oval
from potager.art.palette import CRIMSON, GOLD, INK, PINK, RED, WHITE, mix, shade
from potager.art.pen import (
    at,
    both,
    clipped,
    dots,
    form,
    gleam,
    join,
    line,
    patch,
    scatter,
    shape,
    stamp,
    tube,
)

SKINS = ("#fadbb9", "#f2c197", "#dfa674", "#c68a58", "#aa7249", "#8f5e40")

JAWS = {
    "oval": "M100 48C128 48 140 68 139 98C138 128 120 148 100 148C80 148 62 128 61 98C60 68 72 48 100 48Z",
    "plump": "M100 48C126 48 137 66 138 92C152 128 128 149 100 149C72 149 48 128 62 92C63 66 74 48 100 48Z",
    "square": "M100 48C128 48 139 64 139 96C141 136 130 148 100 149C70 148 59 136 61 96C61 64 72 48 100 48Z",
    "pointed": "M100 48C128 48 141 68 139 98C137 124 114 150 100 151C86 150 63 124 61 98C59 68 72 48 100 48Z",
}

NOSES = {
    "button": "M95 105C87 114 96 119 102 117Q112 115 105 105",
    "bulb": "M95 100C82 110 88 122 101 121C114 121 118 109 105 100",
    "long": "M102 95Q106 106 113 113Q110 120 97 118",
    "broad": "M94 104Q84 112 91 116Q100 122 109 116Q116 112 106 104",
}

BROWS = {
    "sly": "M73 83q10-2 19 3M108 81q9-10 20-2",
    "cross": "M72 80q12 1 22 9M106 89q10-8 22-9",
    "mild": "M74 83q8-7 17-2M109 81q9-5 17 2",
    "worried": "M73 86q11 0 18-8M109 78q7 8 18 8",
}


def head(skin: str, jaw: str = "oval") -> str:
    ear = shape("M64 92C50 84 49 112 64 113Z", skin) + line("M60 97q-4 2-1 8", shade(skin, 2))
    return both(ear) + form(
        JAWS[jaw], skin, patch(oval(75, 115, 9, 7) + oval(125, 115, 9, 7), RED, 0.25), depth=5
    )


def eyes(skin: str, lid: float = 0.4, look: float = 3, *, wink: bool = False) -> str:
    """A pair of eyes. Lower the lids and look sideways for slyness."""
    ball = oval(0, 0, 9, 8)
    edge = num(-8 + 16 * lid)
    inside = join(
        patch(ball, WHITE),
        dots([(look, 1)], None, 9),
        dots([(look - 1, 1 if lid > 0.3 else -1)], WHITE, 2.4),
        shape(f"M-12 {edge}q12-3 24 0V-14H-12Z", shade(skin, 0.6), 2.4),
    )
    one = stamp(clipped(ball, inside), shape(ball, width=1.5))
    if wink:
        return at(116, 96, one) + line("M75 98q9-7 18 0M75 98l-3-3", None, 2.6)
    return scatter(one, [(84, 96), (116, 96)])


def closed_eyes() -> str:
    return both(line("M75 95q9 9 18 0M77 98l-4 3M81 100l-2 4", None, 2.2))


def brows(mood: str, colour: str = INK, width: float = 3) -> str:
    return tube(BROWS[mood], colour, width) if width > 3 else line(BROWS[mood], colour, width)


def nose(skin: str, cut: str = "button") -> str:
    return shape(NOSES[cut], mix(skin, RED, 0.12), 1.8) + gleam("M97 110h2", 2.4)


def mouth(mood: str) -> str:
    if mood == "grin":
        outline = "M81 124Q100 131 121 121C116 144 88 145 81 124Z"
        teeth = patch("M78 118H124V127Q100 138 78 130Z", WHITE) + patch(oval(102, 142, 10, 5), PINK)
        return patch(outline, shade(CRIMSON, 2)) + clipped(outline, teeth) + shape(outline + "M118 119l6 4")
    if mood == "lips":
        lips = "M87 128Q95 122 100 126Q106 121 115 125Q110 137 100 136Q92 136 87 128Z"
        return shape(lips, CRIMSON, 1.3) + line("M85 127Q100 133 117 124", None, 1.6)
    lines = {
        "smirk": "M87 129Q104 136 118 123M115 121l6 4M96 138h8",
        "smile": "M84 125Q100 140 116 125M82 127l4-4M118 127l-4-4",
        "frown": "M84 135Q100 122 116 135M95 137q5-2 10 0",
    }
    return line(lines[mood], None, 2.2)


def freckles(skin: str) -> str:
    return dots([(73, 111), (79, 114), (74, 117), (127, 111), (121, 114), (126, 117)], shade(skin, 2.2), 1.9)


def spectacles(colour: str = GOLD) -> str:
    lenses = oval(83, 96, 14) + oval(117, 96, 14)
    return patch(lenses, WHITE, 0.2) + tube(lenses + "M97 94q3-3 6 0M69 94l-8-3M131 94l8-3", colour, 1.6)


def moustache(colour: str) -> str:
    half = "M100 118C88 110 82 126 68 117C68 134 92 134 100 124Z"
    return both(shape(half, colour), line("M94 122q-8 6-16 4", shade(colour, 2), 1))


def beard(colour: str, length: int = 166) -> str:
    outline = (
        f"M61 104Q70 122 84 120H116Q130 122 139 104C146 140 126 {length - 8} 100 {length}"
        f"C74 {length - 8} 54 140 61 104Z"
    )
    strands = line(
        "M72 130q2 12 10 20M90 144q0 8 4 14M108 144q1 8-3 14M128 130q-2 12-10 20", shade(colour, 2)
    )
    return form(outline, colour, strands, depth=5) + shape("M90 128Q100 142 111 127Z", WHITE, 1.6)
