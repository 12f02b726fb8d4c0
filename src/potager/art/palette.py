"""Every colour: of the pictures, the page, printed cards and the lab's report.

tools/palette_css.py runs this file before anything is installed, so it imports nothing.
"""

# The pictures' paints. Shades and highlights are derived, so that every picture is lit alike.
INK = "#3b2a1e"
WHITE = "#fffaec"
CREAM = "#f3e4bf"
STRAW = "#e8c777"
YELLOW = "#f5cd47"
GOLD = "#e3a92f"
ORANGE = "#ea862e"
RED = "#d5402f"
CRIMSON = "#b52a3e"
PEACH = "#f5b274"
PINK = "#ec8fa0"
BLUSH = "#f6c3bd"
MAGENTA = "#c24d86"
PLUM = "#7b3f72"
VIOLET = "#7e62b3"
LILAC = "#b79fd6"
BLUE = "#5381c4"
NAVY = "#44507f"
SKY = "#a9d0dc"
GLASS = "#d3e8df"
TEAL = "#3f8c85"
PINE = "#3f6f47"
GREEN = "#63963f"
LIME = "#9dbd4f"
PALE = "#cfdc96"
OLIVE = "#8c9443"
SAGE = "#9bb48f"
JADE = "#5fa878"
CLAY = "#cb6f42"
TAN = "#cc9d62"
WOOD = "#96653b"
SOIL = "#6b4830"
STONE = "#c2bcab"
STEEL = "#9fb0b3"
SOOT = "#4a4148"

BRIGHTS = (RED, ORANGE, YELLOW, PINK, MAGENTA, VIOLET, BLUE, CRIMSON, PEACH, LILAC)
GREENS = (GREEN, PINE, JADE, LIME, OLIVE, SAGE)

# The page's and the report's colours that follow the reader's scheme: light, then dark.
THEMED = {
    "paper": ("#fbf3df", "#272119"),
    "paper-deep": ("#f1e4c3", "#1d1812"),
    "paper-raised": ("#fffbf0", "#352d22"),
    "ink": (INK, "#f5ead0"),
    "ink-soft": ("#69543f", "#cdbb99"),
    "rule": ("#d6c296", "#5b4d38"),
    "accent": ("#2f5d38", "#a9d195"),
    "alarm": ("#a3301f", "#ffab94"),
    "alarm-wash": ("#fbe0d3", "#4d251b"),
    "hint": ("#6a35b5", "#d2b4ff"),
    "hint-wash": ("#f1e8fb", "#33264a"),
}

# What the report's charts add to those.
REPORT = {
    "rule-faint": ("#eadfc4", "#463c2c"),
    "leaf": ("#7fa372", "#74995f"),
    "band": ("#e4ecd3", "#3b452a"),
    "blue": ("#24568f", "#9cc4f5"),
    "blue-wash": ("#dde8f5", "#22344a"),
    "gold": ("#74520a", "#f3d27e"),
    "gold-wash": ("#fbeab6", "#4d3e15"),
    "heat-over": ("#d66a48", "#b0482c"),
    "heat-under": ("#5c92d0", "#3062a0"),
    "row-hover": ("#8064321a", "#8064321a"),
    "art-ground": ("#f1e4c3", "#f1e4c3"),
}

# Those that are the same in both schemes, such as a card's.
FIXED = {
    "white": "#ffffff",
    "cream": "#fbf3df",
    "card": "#fffbf0",
    "card-dim": "#e9dfc4",
    "card-spent": "#d7cdb3",
    "card-ink": INK,
    "card-ink-soft": "#69543f",
    "card-rule": "#e2d4b0",
    "card-trim": "#e3c16f",
    "outline": "#2b1f16",
    "leaf-deep": "#27402b",
    "primary": "#3a6b40",
    "primary-edge": "#1e3522",
    "danger": "#a3301f",
    "danger-edge": "#5e1a10",
    "focus": "#1458c4",
    # What can be played, whose turn it is, and what to notice.
    "sun": "#ffd45e",
    "sun-pale": "#ffe391",
    "sun-wash": "#f3c96940",
    "sun-glow": "#ffd45eaa",
    "amber": "#e9a51f",
    "amber-deep": "#b98a1c",
    "picked": "#1d9bb3",
    "picked-deep": "#14606f",
    "hinted": "#8b4de0",
    "hinted-deep": "#6a35b5",
    "hinted-glow": "#c9a2ffcc",
    "new": "#9fe0e8",
    "info": "#1f5f94",
    "connected": "#2c9a45",
    # Figures that rise and fall.
    "gain": "#35712f",
    "gain-bright": "#7dbb68",
    "gain-ink": "#17590f",
    "gain-wash": "#d9f5bf",
    "loss": "#b3261a",
    "loss-bright": "#e5482d",
    "loss-ink": "#8e1f10",
    "loss-wash": "#ffd9cb",
    "unlikely": "#fbd9b0",
    # Translucent, for any ground.
    "shade-1": "#00000022",
    "shade-2": "#00000033",
    "shade-3": "#00000048",
    "shade-4": "#00000066",
    "shade-5": "#00000088",
    "gloss-1": "#ffffff11",
    "gloss-2": "#ffffff22",
    "gloss-3": "#ffffff50",
    "gloss-4": "#ffffff80",
    "hover": "#88888833",
    "backdrop": "#1a140d99",
    # The tables.
    "soil": "#47311f",
    "soil-light": "#573c29",
    "timber-pale": "#e7c590",
    "timber-light": "#c79a62",
    "timber": "#a67644",
    "timber-dark": "#8a6038",
    "timber-deep": "#6d4323",
    "night": "#7c859f",
    "felt": "#5f4630",
    # Vicious Gardens.
    "lawn": "#6b9447",
    "lawn-stripe": "#628b41",
    "lawn-shade": "#14280f66",
    "bench": "#355e5d",
    "bench-light": "#3e6a68",
    "bench-edge": "#244445",
    "pollinator": "#fff1b8",
    "pestilence": "#c9d66b",
    "bird-bath": "#d7ecf3",
    # Marvin's Gardens.
    "dusk-top": "#33607a",
    "dusk-middle": "#2f7468",
    "dusk-bottom": "#2b6148",
    "dusk-shade": "#08212a99",
    "slate": "#33413a",
    "honey": "#f5b12e",
    "honey-edge": "#5b3a08",
    "health": "#5aa040",
    "health-low": "#dd7a1c",
    "health-lost": "#bfae8c",
    # NABIS.
    "glass-top": "#4d4570",
    "glass-middle": "#2f5a55",
    "glass-bottom": "#244a38",
    "glass-shade": "#0b161299",
    "glass-bar": "#d9ecd91f",
    "moss": "#414a36",
    "attack": "#ffb27d",
    "block": "#7fdcec",
    "counter": "#c9ec7a",
}

# Each seat's, or team's: a hue for lines, and a wash for behind its portrait.
SEATS = (
    ("#c98a00", "#f3c969"),
    ("#22899c", "#9fcfd6"),
    ("#d0536a", "#eeb0b6"),
    ("#5d9630", "#b9d68f"),
    ("#9468d0", "#cdb8e6"),
    ("#d9641e", "#f2b184"),
)

# Each kind's hue, dark enough for white lettering, and the wash behind its picture. "" is any other.
KINDS = {
    "vicious": {
        "": ("#5f6414", "#f0efc8"),
        "fruit": ("#b5352f", "#fbe1d3"),
        "produce": ("#a85a0c", "#fdeac4"),
        "flower": ("#8347a3", "#f1e1f0"),
        "herb": ("#3a7535", "#e6f0cf"),
        "wild": ("#17727f", "#d9f0ec"),
        "specialist": ("#5b3553", "#f6ecd9"),
        "victory": ("#24506e", "#fdf0bd"),
        "vicious": ("#46201a", "#f9c592"),
        "helper": ("#6d4a2a", "#e2eef3"),
        "goal": ("#a12d62", "#fbe6e4"),
        "event": ("#3d4466", "#dfe3f0"),
    },
    "marvin": {
        "": ("#12666d", "#d5eeea"),
        "starter": ("#77603c", "#f7edd0"),
        "ally": ("#3a7535", "#e6f0cf"),
        "tool": ("#a4481f", "#fbe3cf"),
        "boon": ("#8f6400", "#fdf0bd"),
        "threat": ("#62295a", "#f1dfec"),
        "gnome": ("#2b2456", "#ffdf7e"),
    },
    "nabis": {
        "": ("#6b5b45", "#f3ead2"),
        "green": ("#35712f", "#e3f0c9"),
        "black": ("#3d2a47", "#e4d8ea"),
        "blue": ("#1f5f94", "#d6ebf5"),
        "red": ("#ab3a20", "#fde0cc"),
    },
}

# A prototype's cards. On the page, each kind has an angle on the colour wheel.
PLAIN_ON_PAPER = ("#35573a", "#f1e4c3")
PLAIN_ON_PAGE = ("oklch(0.45 0.1 var(--angle))", "oklch(0.93 0.04 var(--angle))")

# Each back's hue, by its emblem.
BACKS = {
    "Potager": "#35573a",
    "Plant Deck": "#35573a",
    "Specialist Deck": KINDS["vicious"]["specialist"][0],
    "Goal Deck": KINDS["vicious"]["goal"][0],
    "Garden Deck": "#17484f",
    "Player Deck": "#6b4226",
    "nabis back": "#1d3b33",
}


def mix(first: str, second: str, share: float) -> str:
    """The first colour with a share of the second stirred in."""
    channels = ((int(first[i : i + 2], 16), int(second[i : i + 2], 16)) for i in (1, 3, 5))
    return "#" + "".join(f"{round(a + (b - a) * share):02x}" for a, b in channels)


def shade(colour: str, strength: float = 1) -> str:
    """Darker and richer. Adding black would turn the yellows muddy."""
    red, green, blue = (int(colour[i : i + 2], 16) for i in (1, 3, 5))
    leafy = green > red
    losses = (0.3, 0.22, 0.18) if leafy else (0.15, 0.25, 0.27 if red > blue else 0.17)
    if min(red, green, blue) > 185 and not leafy and green - blue > 8:
        losses = (0.12, 0.16, 0.27)  # Whites and creams go to parchment, not pink.
    channels = zip((red, green, blue), losses, strict=True)
    return "#" + "".join(f"{round(value * (1 - loss * strength)):02x}" for value, loss in channels)


def light(colour: str, share: float = 0.4) -> str:
    return mix(colour, "#fff8dc", share)


def css_variables(colours: dict[str, str]) -> str:
    return "".join(f"--{name}:{colour};" for name, colour in colours.items())


def themed_css(themed: dict[str, tuple[str, str]]) -> str:
    """CSS variables that follow the reader's scheme. Print is always light."""
    light_ones, dark_ones = (
        css_variables({name: pair[scheme] for name, pair in themed.items()}) for scheme in (0, 1)
    )
    return f":root{{{light_ones}}}\n@media screen and (prefers-color-scheme:dark){{:root{{{dark_ones}}}}}\n"
