"""A sign for each keyword, and for what else can be true of a card. They must read at 14 pixels."""

from potager.art.chance import Rng
from potager.art.geometry import coords, oval, polar, star
from potager.art.nabis import emblems
from potager.art.nabis.emblems import HEART, SHIELD, THICK
from potager.art.palette import (
    BLUE,
    CLAY,
    CREAM,
    GOLD,
    INK,
    LILAC,
    LIME,
    ORANGE,
    PINK,
    RED,
    SKY,
    STEEL,
    TAN,
    TEAL,
    VIOLET,
    WHITE,
    YELLOW,
)
from potager.art.pen import Drawing, at, dashes, dots, join, line, patch, pivot, shape


def _bold(path: str, colour: str, width: float = 20) -> str:
    return line(path, None, width + 22) + line(path, colour, width)


def _blade(x: float, turn: float) -> str:
    blade = shape("M-20 40V-64L0-98 20-64V40Z", WHITE, THICK)
    return at(x, 102, _bold("M0 40V78", CLAY, 12), blade, _bold("M-32 44H32", YELLOW, 10), turn=turn)


def _struck(art: str) -> str:
    return art + _bold("M34 34L166 166", RED, 16)


def flying(rng: Rng) -> str:
    wing = "M16 172C10 80 80 30 190 18Q186 66 146 78L168 86Q150 124 110 122L126 138Q84 176 16 172Z"
    return shape(wing, BLUE, THICK) + line("M44 144Q66 90 128 62", WHITE, 14)


def reach(rng: Rng) -> str:
    return shape("M100 10L176 96H128V188H72V96H24Z", LIME, THICK)


def trample(rng: Rng) -> str:
    boot = "M34 14H114V96Q186 104 188 156V184H28Z"
    return shape(boot, CLAY, THICK) + line("M34 154H184", None, THICK)


def deathtouch(rng: Rng) -> str:
    skull = "M100 12C196 12 204 122 148 142V186H52V142C-4 122 4 12 100 12Z"
    return (
        shape(skull, LILAC, THICK)
        + dots([(68, 92), (132, 92)], INK, 46)
        + line("M84 156v28M116 156v28", None, 10)
    )


def vigilance(rng: Rng) -> str:
    return join(
        shape("M8 100Q100-10 192 100Q100 210 8 100Z", WHITE, THICK),
        shape(oval(100, 100, 42), GOLD, 8),
        patch(oval(100, 100, 20), INK),
    )


def first_strike(rng: Rng) -> str:
    return shape(star(128, 72, 70, 6), YELLOW, 8) + _blade(94, 45)


def double_strike(rng: Rng) -> str:
    return _blade(100, 40) + _blade(100, -40)


def haste(rng: Rng) -> str:
    return _bold("M30 36L88 100 30 164M108 36L166 100 108 164", ORANGE, 24)


def lifelink(rng: Rng) -> str:
    return shape(HEART, PINK, THICK) + _bold("M100 78V134M72 106H128", WHITE, 14)


def defender(rng: Rng) -> str:
    wall = "M14 26H56V58H80V26H120V58H144V26H186V180H14Z"
    return shape(wall, TAN, THICK) + line(
        "M14 100H186M14 140H186M100 100V140M56 140V180M144 140V180", None, 9
    )


def hexproof(rng: Rng) -> str:
    outer, inner = (f"M{coords(*(polar(100, 100, r, i * 60) for i in range(6)))}Z" for r in (92, 46))
    return shape(outer, TEAL, THICK) + patch(inner, WHITE)


def shroud(rng: Rng) -> str:
    sheet = "M26 186V90C26-12 174-12 174 90V186L137 158 100 186 63 158Z"
    return shape(sheet, WHITE, THICK) + dots([(74, 84), (126, 84)], INK, 28)


def indestructible(rng: Rng) -> str:
    anvil = "M8 40H190V80Q134 84 134 122L166 148V172H48V148L80 122Q80 100 62 96Q20 88 8 40Z"
    return shape(anvil, STEEL, THICK)


def intimidate(rng: Rng) -> str:
    mouth = "M10 46Q100 20 190 46C190 220 10 220 10 46Z"
    return shape(mouth, RED, THICK) + shape("M36 42L62 126 90 36ZM110 36L138 126 164 42Z", WHITE, 8)


def absorb(rng: Rng) -> str:
    sponge = "M40 36H160Q188 36 188 64V136Q188 164 160 164H40Q12 164 12 136V64Q12 36 40 36Z"
    return shape(sponge, YELLOW, THICK) + dots(
        [(54, 78), (108, 70), (150, 100), (74, 128), (122, 130)], CLAY, 26
    )


def _protection(symbol: Drawing) -> Drawing:
    return lambda rng: shape(SHIELD, WHITE, THICK) + pivot(100, 84, symbol(rng), size=0.58)


def must_attack(rng: Rng) -> str:
    return shape("M100 12L192 180H8Z", ORANGE, THICK) + line("M100 72V118M100 152v1", None, 22)


def stays_tapped(rng: Rng) -> str:
    return join(
        _bold("M62 92V62C62 10 138 10 138 62V92", STEEL, 12),
        shape("M26 88H174V186H26Z", GOLD, THICK),
        line("M100 122V152", None, 22),
    )


def _umbrella(colour: str) -> str:
    cover = "M8 108C14-16 186-16 192 108Q160 84 132 108Q100 84 68 108Q40 84 8 108Z"
    return line("M100 96V162C100 194 58 194 58 162", None, 20) + shape(cover, colour, THICK)


def takes_no_damage(rng: Rng) -> str:
    return _umbrella(BLUE)


def takes_no_combat_damage(rng: Rng) -> str:
    return _umbrella(ORANGE) + pivot(196, 200, emblems.power(rng), size=0.5)


def deals_no_combat_damage(rng: Rng) -> str:
    return _struck(emblems.power(rng))


def no_abilities(rng: Rng) -> str:
    return _struck(
        shape("M32 12H168V188H32Z", CREAM, THICK) + line("M62 56H138M62 100H138M62 144H138", None, 14)
    )


def limited_blocks(rng: Rng) -> str:
    return _bold("M22 76H178M22 140H178", TAN, 10) + _bold("M50 26V176M100 26V176M150 26V176", CREAM, 14)


def token(rng: Rng) -> str:
    return shape(oval(100, 100, 88), GOLD, THICK) + line("M62 64H138M100 64V148", None, 24)


def borrowed(rng: Rng) -> str:
    arrow = "M-40-8L0-84 40-8H17V80H-17V-8Z"
    return at(56, 98, shape(arrow, ORANGE, THICK)) + at(144, 102, shape(arrow, SKY, THICK), turn=180)


def exile(rng: Rng) -> str:
    coil = (polar(100, 100, 4 + step * 1.3, step * 15) for step in range(46))
    return shape(oval(100, 100, 88), VIOLET, THICK) + line(f"M{coords(*coil)}", WHITE, 15)


def attached(rng: Rng) -> str:
    link = "M-22-28H22A28 28 0 0 1 22 28H-22A28 28 0 0 1-22-28Z"
    return at(100, 100, at(-40, 0, _bold(link, STEEL, 10)), at(40, 0, _bold(link, YELLOW, 10)), turn=-45)


def charge(rng: Rng) -> str:
    return shape("M128 8L30 116H88L70 192L172 78H112Z", YELLOW, THICK)


def shield(rng: Rng) -> str:
    """A lifebuoy, as a shield already stands for toughness."""
    ring = oval(100, 100, 66)
    return _bold(ring, WHITE, 34) + dashes(ring, RED, 34, 52, 52)


def frozen(rng: Rng) -> str:
    return _bold("M100 22V178M32 61L168 139M32 139L168 61", SKY, 18)


def menace(rng: Rng) -> str:
    """It takes two shields to stop it."""
    return join(pivot(x, y, shape(SHIELD, RED, 18), size=0.66) for x, y in ((-20, 10), (220, 190)))


def _cannawalk(symbol: Drawing) -> Drawing:
    return lambda rng: trample(rng) + pivot(216, -6, symbol(rng), size=0.55)


def must_be_blocked(rng: Rng) -> str:
    return shape(oval(100, 100, 88), RED, THICK) + line(oval(100, 100, 42), WHITE, 26)


def not_alone(rng: Rng) -> str:
    person = shape("M-46 80C-46-10 46-10 46 80Z", TEAL, THICK) + shape(oval(0, -32, 32), CREAM, THICK)
    return at(56, 96, person) + at(144, 104, person)


def renowned(rng: Rng) -> str:
    return shape("M14 40L58 96 100 24 142 96 186 40 166 170H34Z", YELLOW, THICK)


def ward(rng: Rng) -> str:
    return shape("M100 8L192 100 100 192 8 100Z", TEAL, THICK) + shape(oval(100, 100, 34), GOLD, 9)


def _at_end(sign: Drawing) -> Drawing:
    hourglass = shape("M112 84H192L162 138 192 192H112L142 138Z", YELLOW, THICK)
    return lambda rng: pivot(0, 0, sign(rng), size=0.78) + hourglass


def _after_combat(sign: Drawing) -> Drawing:
    return lambda rng: pivot(0, 0, double_strike(rng), size=0.6) + pivot(200, 200, sign(rng), size=0.72)


def _forbidden(sign: Drawing) -> Drawing:
    return lambda rng: _struck(sign(rng))


def _tap(rng: Rng) -> str:
    return _bold("M34 160C20 50 110 30 156 92M166 40V104H104", SKY, 16)


def _hand(rng: Rng) -> str:
    card = shape("M-36-150H36V-30H-36Z", CREAM, THICK)
    return join(at(100, 196, card, turn=turn) for turn in (-24, 0, 24))


def tag(rng: Rng) -> str:
    return shape("M14 14H104L190 100 100 190 14 104Z", TAN, THICK) + dots([(58, 58)], INK, 32)


_SIGNS = [flying, reach, trample, deathtouch, vigilance, first_strike, double_strike, haste]
_SIGNS += [lifelink, defender, hexproof, shroud, indestructible, intimidate, absorb, menace]
_SIGNS += [must_attack, must_be_blocked, not_alone, stays_tapped, limited_blocks, renowned]
_SIGNS += [takes_no_damage, takes_no_combat_damage, deals_no_combat_damage, no_abilities]
_SIGNS += [ward, token, borrowed, exile, attached, charge, shield, frozen, tag]
_COLOURS = (emblems.green, emblems.black, emblems.blue, emblems.red)

PICTURES: dict[str, Drawing] = {
    **{drawing.__name__.replace("_", " "): drawing for drawing in _SIGNS},
    **{f"protection from {symbol.__name__}": _protection(symbol) for symbol in _COLOURS},
    **{f"{symbol.__name__} cannawalk": _cannawalk(symbol) for symbol in _COLOURS},
    "can t be used": _forbidden(_tap),
    "can t regenerate": _forbidden(shield),
    "exiled if it dies": lambda rng: (
        pivot(0, 0, exile(rng), size=0.8) + pivot(200, 200, deathtouch(rng), size=0.6)
    ),
    "sacrificed at end": _at_end(deathtouch),
    "sacrificed after combat": _after_combat(_forbidden(lifelink)),
    "destroyed after combat": _after_combat(deathtouch),
    "exiled at end": _at_end(exile),
    "returned at end": _at_end(_hand),
    # Of a Gardener.
    "no hand limit": _hand,
    "can t heal": _forbidden(lifelink),
    "sheltered": lambda rng: takes_no_damage(rng) + pivot(196, 200, lifelink(rng), size=0.5),
    "can t play": _forbidden(_hand),
}
