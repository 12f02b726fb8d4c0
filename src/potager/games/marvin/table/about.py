"""The game's description, and its options as the new-game form offers them."""

from potager.engine.kit import About, Field, FieldChoice
from potager.games.marvin.cards.card_set import MAX_PLAYERS, MIN_PLAYERS
from potager.games.marvin.rules.options import LENGTHS

ABOUT = About(
    name="marvin",
    title="Marvin’s Gardens",
    blurb="Build a deck of allies and tools, see off pests, weather storms, and go for the Golden Gnome.",
    credit=(
        "Marvin’s Gardens belongs to its makers, whose playtest rulebook we follow. This version is "
        "unofficial. No card list is public, so its cards, numbers and pictures are our stand-ins."
    ),
    least_players=MIN_PLAYERS,
    most_players=MAX_PLAYERS,
    fields=[
        Field(
            "length",
            "The contest",
            "Length",
            "one",
            "medium",
            "A longer game has a deeper Garden Deck.",
            [FieldChoice(length, length.capitalize()) for length in LENGTHS],
        ),
        Field(
            "first",
            "The contest",
            "First turn",
            "seat",
            None,
            "By the rules, the best card drawn goes first.",
        ),
    ],
    open_hands=True,
)
