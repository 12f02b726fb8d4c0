"""The paint box. Shades and highlights are derived, so that every picture is lit alike."""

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
