"""What the table says about using particular cards. A card needs no entry: each part has a plain default."""

from typing import Final, NamedTuple

from potager.games.vicious.cards.card_types import Card
from potager.games.vicious.rules import markers, specialists, vicious_cards, victory_cards


class CardPrompts(NamedTuple):
    question: str = ""  # The default is the card's text.
    no_target: str = "It has nothing to act on now."
    solo_question: str = ""
    second_question: str = ""
    needs: str = ""  # To pay for a Victory Card's ability.
    other_plot: str = ""  # Why a Plot that it could reach is no target.


_BANNED_ALREADY: Final = "Everyone else has that ban already."
_NONE_UNPOLLINATED: Final = "No other garden has an unpollinated Victory Card."
_DEFAULT: Final = CardPrompts()
_PROMPTS: Final[dict[type, CardPrompts]] = {
    markers.Pollinator: CardPrompts(
        "Choose a Plot or Victory Card for the Pollinator to shield from rivals.",
        "There is no Plot or Victory Card that can take a Pollinator.",
    ),
    markers.Pestilence: CardPrompts(
        "Choose a Plot for Pestilence to spoil, or a Victory Card for it to switch off.",
        "There is no Plot or Victory Card that Pestilence can reach.",
    ),
    markers.BirdBath: CardPrompts(
        "Choose a Plot for the Bird Bath, which doubles its points.",
        "There is no Plot that can take the Bird Bath.",
    ),
    specialists.Beebeard: CardPrompts(
        "Choose a Pollinator or Pestilence to move.",
        "There is no Pollinator or Pestilence left for him to move.",
    ),
    specialists.Botanist: CardPrompts(
        "Take a Specialist from the Retired Pile.", "The Retired Pile is empty."
    ),
    specialists.Curmudgeon: CardPrompts(
        "Choose a card back to steal from another hand.",
        "Nobody else holds a card.",
        solo_question="Choose a deck to draw from. Then Fern loses a Plant.",
    ),
    specialists.Hareman: CardPrompts(
        "Choose a Victory Card to swap.", "There are no two Victory Cards that he may swap."
    ),
    specialists.Landscaper: CardPrompts(
        "Choose a Plot to take from.",
        "No Plant would be left for him to move, once he is paid.",
        second_question="Move a second Plant, or stop.",
    ),
    specialists.MotherNature: CardPrompts(
        "Choose a Plot to swap.",
        "She needs two Plots of one category that she may swap, once she is paid.",
        other_plot="No other garden has a Plot of that category that she may swap.",
    ),
    specialists.Wormsworth: CardPrompts("Take a card from the Compost.", "The Compost is empty."),
    specialists.Weedledee: CardPrompts("Choose who can’t plant next turn.", _BANNED_ALREADY),
    specialists.Weedledum: CardPrompts("Choose who can’t harvest next turn.", _BANNED_ALREADY),
    victory_cards.MisterBumbles: CardPrompts(
        "Choose which of your Plots gives a Plant.", "There is no Plant that he may trade for one of yours."
    ),
    victory_cards.Greenhouse: CardPrompts("Choose a Victory Card to swap it for.", _NONE_UNPOLLINATED),
    victory_cards.Manure: CardPrompts(
        "Choose a Victory Card to take.", _NONE_UNPOLLINATED, needs="seven cards in one Plot"
    ),
    victory_cards.Terrarium: CardPrompts(needs="a Wild Bloom in a Plot"),
    vicious_cards.DubiousApple: CardPrompts(
        "Choose the Plot that you give for it.",
        "You have no Plot to give for it, or a rival’s Pollinator guards it.",
    ),
}


def prompts_of(card: Card) -> CardPrompts:
    return _PROMPTS.get(type(card.verb), _DEFAULT)
