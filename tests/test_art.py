import csv
import os
import re
import subprocess
import sys
from hashlib import sha256
from importlib.resources import files
from xml.etree import ElementTree

import pytest

from potager.art import picture
from potager.art.catalogue import own_drawing
from potager.art.marvin import signs as marvin_signs
from potager.games.nabis.cards.card_types import GARDENER_RULES, KEYWORDS


def sheet(game: str) -> list[dict[str, str]]:
    """The game's built-in cards, and its expansion's."""
    paths = [files("potager") / f"games/{game}/cards/{name}.csv" for name in ("cards", "expansion")]
    texts = [path.read_text(encoding="utf-8") for path in paths if path.is_file()]
    rows = [row for text in texts for row in csv.DictReader(text.splitlines())]
    return [row for row in rows if row["kind"] not in ("setting", "deck")]


CARDS = [
    (row["name"], row["category"] if row["kind"] == "plant" else row["kind"]) for row in sheet("vicious")
]
CARDS += [(row["name"], row["family"] or row["kind"]) for row in sheet("marvin")]
CARDS += [(row["name"], f"nabis-{row['kind'].split()[-1]}") for row in sheet("nabis")]
COVERS = [("Vicious Gardens", "cover"), ("Marvin's Gardens", "cover"), ("NABIS: The Gardening", "cover")]
EMBLEMS = ["End of Season Token", "Plant Deck", "Specialist Deck", "Compost", "Retired", "Potager"]
EMBLEMS += ["Garden Deck", "Player Deck", "Discard", "Trophies", "Health", "Purchase", "Combat", "Honey"]
EMBLEMS += ["Green", "Black", "Blue", "Red", "Any", "Power", "Toughness", "HP", "Drowsy", "Counter"]
EMBLEMS += ["Deck", "Nabis Back", "Goal Deck"]
EMBLEMS += [*KEYWORDS, *GARDENER_RULES, "Token", "Borrowed", "Exile", "Attached", "Charge", "Shield"]
EMBLEMS += ["Frozen", "Tag", *marvin_signs.PICTURES]
DRAWN = [*CARDS, *((name, "emblem") for name in EMBLEMS), ("Fern", "gardener")]
MARVIN_KINDS = ["starter", "ally", "tool", "boon", "threat", "gnome", "effect"]
MARVIN_KINDS += ["astronomical", "geological", "meteorological", "disease"]
NABIS_KINDS = [f"nabis-{kind}" for kind in ("canna", "plant", "heirloom", "treatment", "pest", "pesticide")]
NABIS_KINDS += ["nabis-token"]
KINDS = [
    "fruit",
    "produce",
    "flower",
    "herb",
    "wild",
    "specialist",
    "victory",
    "vicious",
    "helper",
    "goal",
    "event",
    "cactus",
    "tree",
    "fungus",
    "gardener",
    "emblem",
    "?",
    *MARVIN_KINDS,
    *NABIS_KINDS,
]
ODD_NAMES = [
    "",
    " ",
    '"><script>alert(1)</script>',
    'Red Mole"/><script>alert(1)</script>',
    "&amp; ]]>",
    "庭師",
    "بستاني",
    "\0\ud800",
    "long " * 20_000,
]


def check(svg: str, view_box: str = "0 0 200 200", limit: int = 12_500) -> None:
    """Plain shapes only, within the size limit, with every reference inside the document."""
    root = ElementTree.fromstring(svg)
    assert root.get("viewBox") == view_box
    assert len(svg.encode()) <= limit
    for element in root.iter():
        tag = element.tag.removeprefix("{http://www.w3.org/2000/svg}")
        assert tag in {"svg", "defs", "g", "path", "use", "clipPath"}
        assert not element.text
        assert not {"style", "class", "filter"} & set(element.attrib)
    ids = re.findall(r' id="([^"]*)"', svg)
    assert len(ids) == len(set(ids))
    assert set(re.findall(r'(?:href="|url\()([^")]*)', svg)) <= {f"#{name}" for name in ids}


@pytest.mark.parametrize(("name", "kind"), DRAWN)
def test_every_card_has_a_sound_picture_of_its_own(name: str, kind: str) -> None:
    assert own_drawing(name, kind) is not None
    svg = picture(name, kind)
    check(svg)
    assert name not in svg


def test_no_two_cards_share_a_drawing() -> None:
    assert len({own_drawing(*card) for card in DRAWN}) == len(DRAWN)
    assert len({picture(*card) for card in DRAWN}) == len(DRAWN)


def test_each_game_has_a_wide_cover() -> None:
    assert len({own_drawing(*cover) for cover in COVERS} - {None}) == len(COVERS)
    for cover in [*COVERS, ("A game with no cover of its own", "cover")]:
        check(picture(*cover), "0 0 800 360", 70_000)


def outlines(svg: str) -> set[str]:
    return set(re.findall(r' d="([^"]*)"', svg))


@pytest.mark.parametrize(
    ("name", "kind", "original"),
    [
        ("Giant Mole", "threat", "Tunnelling Mole"),
        ("Silver Spade", "tool", "Sturdy Spade"),
        ("friendly OWLS", "ally", "Barn Owl"),
        ("Bunnies", "threat", "Bold Rabbit"),
        ("Mole Rake", "tool", "Iron Rake"),
        ("Weeping Willows", "nabis-plant", "Mother Willow"),
        ("Oak Weevil", "nabis-pest", "Vine Weevil"),
        ("Beetle Fern", "nabis-plant", "Nurse Fern"),
        ("Fern of the Storm", "nabis-plant", "Nurse Fern"),
        ("Copper Barrel", "nabis-heirloom", "Rain Barrel"),
        ("Sea Fog", "nabis-treatment", "Morning Mist"),
        ("Trap for Ants", "nabis-pesticide", "Sticky Trap"),
    ],
)
def test_a_name_that_mentions_a_subject_gets_a_variation_on_it(name: str, kind: str, original: str) -> None:
    ours, varied = outlines(picture(original, kind)), outlines(picture(name, kind))
    assert len(ours & varied) > 0.8 * len(ours)
    assert varied != ours


@pytest.mark.parametrize("kind", ["helper", "goal", "event", "victory", "berry"])
def test_a_new_vicious_gardens_card_shows_what_its_name_mentions(kind: str) -> None:
    ours = outlines(picture("Strawberry", "fruit"))
    assert len(ours & outlines(picture("Most Strawberries", kind))) > 0.8 * len(ours)
    assert len(ours & outlines(picture("Novelty", kind))) < 0.2 * len(ours)


def test_a_subject_is_a_whole_word() -> None:
    mole = outlines(picture("Tunnelling Mole", "threat"))
    assert len(mole & outlines(picture("Molecule", "threat"))) < 0.2 * len(mole)


@pytest.mark.parametrize(("name", "strongest"), [("Red Spade", 0), ("Green Spade", 1), ("Blue Spade", 2)])
def test_a_colour_in_the_name_dyes_the_picture(name: str, strongest: int) -> None:
    colours = [bytes.fromhex(found) for found in re.findall(r"#([0-9a-f]{6})", picture(name, "tool"))]
    totals = [sum(channel) for channel in zip(*colours, strict=True)]
    assert totals.index(max(totals)) == strongest


def test_variations_are_sound_and_differ() -> None:
    names = [f"{prefix} {name}" for name, kind in CARDS if kind in MARVIN_KINDS for prefix in ("New", "Tiny")]
    pictures = {picture(name, "boon") for name in names}
    assert len(pictures) == len(names)
    for svg in pictures:
        check(svg)


@pytest.mark.parametrize("kind", NABIS_KINDS)
@pytest.mark.slow("nabis-treatment", "nabis-heirloom", "nabis-pesticide", "nabis-token", "nabis-canna")
def test_any_subject_makes_a_sound_nabis_card(kind: str) -> None:
    for word in {word for name, _ in CARDS for word in name.split()}:
        check(picture(f"New {word}", kind), limit=15_000)


def test_a_pesticide_shows_its_target_on_the_label() -> None:
    weevil = outlines(picture("Vine Weevil", "nabis-pest"))
    assert weevil < outlines(picture("Weevil Bane", "nabis-pesticide"))
    assert not weevil & outlines(picture("Evil Bane", "nabis-pesticide"))


def test_a_pest_named_after_a_plant_is_not_that_plant() -> None:
    rose = outlines(picture("Rose", "flower"))
    assert rose & outlines(picture("Rose Bane", "nabis-plant"))
    assert not rose & outlines(picture("Rose Bane", "nabis-pest"))


@pytest.mark.parametrize(("name", "strongest"), [("Ruby Dawn", 0), ("Emerald Dawn", 1), ("Blue Dawn", 2)])
def test_a_colour_in_the_name_dyes_a_canna(name: str, strongest: int) -> None:
    leaflet = re.search(r'<path d="M0 0L[^"]*" fill="#(\w{6})"', picture(name, "nabis-canna"))
    assert leaflet
    colour = bytes.fromhex(leaflet[1])
    assert colour.index(max(colour)) == strongest


def test_a_variation_and_its_original_agree_about_ids() -> None:
    seen: dict[str, bytes] = {}
    for name in ("Tunnelling Mole", "Golden Mole", "Giant Mole"):
        for element in ElementTree.fromstring(picture(name, "threat"))[0]:
            content = ElementTree.tostring(element)
            assert seen.setdefault(element.attrib["id"], content) == content


def test_species_are_whole_words_in_any_case() -> None:
    assert own_drawing("the PEAR of doom", "fruit") is own_drawing("Pear", "fruit")
    assert own_drawing("Pearl", "fruit") is None
    assert own_drawing("Cherry Tomato", "produce") is own_drawing("Tomato", "produce")
    assert own_drawing("Rose Apple", "flower") is own_drawing("Rose", "flower")


@pytest.mark.parametrize("kind", [kind for kind in KINDS if kind != "wild"])
def test_new_names_get_pictures_that_differ(kind: str) -> None:
    pictures = {picture(f"Novelty {number}", kind) for number in range(40)}
    assert len(pictures) == 40
    for svg in pictures:
        check(svg)


@pytest.mark.parametrize("kind", KINDS)
def test_odd_names_are_safe(kind: str) -> None:
    for name in ODD_NAMES:
        check(picture(name, kind))


@pytest.mark.parametrize(
    "name",
    ["Plant Deck", "Specialist Deck", "Garden Deck", "Player Deck", "Nabis Back", "Goal Deck"],
)
def test_card_backs_are_cream_and_gold(name: str) -> None:
    drawn = picture(name, "emblem").split(">", 1)[1]
    assert set(re.findall(r"#[0-9a-f]{6}", drawn)) == {"#f3e4bf", "#e3a92f"}


def test_pictures_are_the_same_in_another_process() -> None:
    cards = [*DRAWN, *(("Novelty", kind) for kind in KINDS), *COVERS, ("Silver Gold Spade", "tool")]
    script = (
        "from hashlib import sha256; from potager.art import picture;"
        f"print(sha256(''.join(picture(*card) for card in {cards!a}).encode()).hexdigest())"
    )
    env = {**os.environ, "PYTHONHASHSEED": "1"}
    there = subprocess.run(
        [sys.executable, "-c", script], env=env, capture_output=True, text=True, check=True
    )
    assert there.stdout.strip() == sha256("".join(picture(*card) for card in cards).encode()).hexdigest()
