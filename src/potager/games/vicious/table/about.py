"""The game's description, and its options as the new-game form offers them."""

from potager.engine.kit import About, Field, FieldChoice
from potager.games.vicious.cards.card_types import VICIOUS
from potager.games.vicious.rules.all_cards import VERBS

_FERN = [
    FieldChoice("no_redraw", "Easier: no second Specialist", "If she can’t use one, she doesn’t draw again."),
    FieldChoice("wilds_count", "Easier: wasted Wild Blooms", "A Wild Bloom uses up one of her draws."),
    FieldChoice("four_plants", "Easier: four Plants", "She draws four a turn, not five."),
    FieldChoice("head_start", "Harder: head start", "She begins with five Plants in her garden."),
    FieldChoice("plants_wilds", "Harder: plants Wild Blooms", "They go where they help her most."),
    FieldChoice("smart_wormsworth", "Harder: choosy Wormsworth", "She digs out the Plants that she needs."),
    FieldChoice("scores_bonuses", "Harder: scores bonuses", "Her Victory Cards’ scoring effects count."),
]
_TEAMS = [
    FieldChoice(0, "No teams"),
    FieldChoice(2, "Two teams", players=[4, 6]),
    FieldChoice(3, "Three teams", players=[6]),
]

ABOUT = About(
    name="vicious",
    title="Vicious Gardens",
    blurb="Grow four Plots, harvest them for prizes, and send something nasty over the neighbours’ fence.",
    credit=(
        "Vicious Gardens is by Ross Bruggink, with solo rules made with Rafi Weiss, and is published by "
        "Atlas Games. This version is unofficial. Its pictures, Plant names and card costs are our stand-ins."
    ),
    least_players=1,
    most_players=6,
    fields=[
        Field("fern", "Fern", "Difficulty", "many", choices=_FERN, players=[1]),
        Field(
            "first", "The season", "First turn", "seat", None, "Who last killed a plant?", [], [2, 3, 4, 5, 6]
        ),
        Field(
            "teams", "The season", "Teams", "one", 0, "Teammates sit apart and take turns.", _TEAMS, [4, 6]
        ),
        Field(
            "victories_to_end",
            "The season",
            "Victory Cards to end it",
            "one",
            3,
            "More make a longer game. A team counts its cards together.",
            [FieldChoice(count, str(count)) for count in range(1, 9)],
        ),
        Field(
            "vicious_victories",
            "Vicious Victories",
            "Cheaper Victory Cards, with thorns",
            "many",
            choices=[FieldChoice(card.name, card.name, card.text) for card in VERBS if card.kind == VICIOUS],
            all_at_once=True,
        ),
        Field(
            "stacked_markers",
            "House rules",
            "Stacked markers",
            "flag",
            False,
            "Several Pollinators or Pestilence may share a Plot or card.",
        ),
        Field(
            "stashing",
            "House rules",
            "Stashing",
            "flag",
            False,
            "Draw up to four a turn, and hold up to seven.",
        ),
    ],
)
