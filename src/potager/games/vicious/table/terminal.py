"""The table in plain text, for the terminal."""

from collections.abc import Sequence

from potager.engine.presenter import TextScene
from potager.games.vicious.cards.card_types import PLANT_TITLES, VICIOUS, is_plant
from potager.games.vicious.cards.plant_counts import CATEGORIES
from potager.games.vicious.rules.board import Board
from potager.games.vicious.rules.garden import Spot, action_names
from potager.games.vicious.rules.places import COMPOST, PLANT_DECK, RETIRED, SPECIALIST_DECK
from potager.games.vicious.rules.scoring import score
from potager.games.vicious.table.faces import cost_words, counted, text_of
from potager.model.board import NO_SEAT


def text_scene(board: Board, seat: int | None, names: Sequence[str]) -> TextScene:
    sizes = [len(board.pile(place)) for place in (PLANT_DECK, COMPOST, SPECIALIST_DECK, RETIRED)]
    above = [
        f"Round {board.round}{'' if board.token == NO_SEAT else ', the last'}. "
        + "Plant deck {}, Compost {}, Specialist deck {}, Retired {}.".format(*sizes)
    ]
    for card in board.offers():
        thorns = " (thorns)" if board.card(card).kind == VICIOUS else ""
        above.append(f"On offer: {board.card(card).name}{thorns} for {cost_words(board.card(card).cost)}")
    grid = [["Gardener", *PLANT_TITLES[:CATEGORIES], "Victory Cards", "Hand", "Score"]]
    grid += [_row(board, owner, names[owner]) for owner in range(board.options.seats)]
    below = []
    if seat is not None:
        garden = board.gardens[seat]
        held = sorted(set(garden.hand))
        plants = [counted(card, garden.copies(card)) for card in held if is_plant(card)]
        below.append(f"Plants in hand: {', '.join(plants) or 'none'}")
        for each in [board.card(card) for card in held if not is_plant(card)]:
            heading = f"{garden.copies(each.number)} {each.name} (costs {cost_words(each.cost)})"
            below.append(f"{heading}: {text_of(each, board.options)}")
        below += [
            f"In your garden, {board.card(won.slot).name}: {text_of(board.card(won.slot), board.options)}"
            for won in garden.victory
        ]
    return TextScene(above, grid, below)


def _row(board: Board, seat: int, name: str) -> list[str]:
    garden, teams = board.gardens[seat], board.options.teams
    notes = [f"{seat + 1} {name}"]
    notes += [f"team {seat % teams + 1}"] if teams else []
    notes += ["has the token"] if board.token == seat else []
    notes += [f"can’t {ban}" for ban in action_names(garden.banned)]
    plots = [
        _marked(f"{plot.plants}+{plot.wilds} wild" if plot.wilds else str(plot.plants or "-"), plot)
        for plot in garden.plots
    ]
    victory = "\n".join(_marked(board.card(card.slot).name, card) for card in garden.victory)
    hand = f"{garden.backs(PLANT_DECK)}P {garden.backs(SPECIALIST_DECK)}S"
    return [
        "\n".join(notes),
        *plots,
        victory,
        f"{len(garden.face_down)} down" if garden.is_fern else hand,
        str(score(board, seat)),
    ]


def _marked(text: str, spot: Spot) -> str:
    return text + " bath" * spot.bird_bath + " poll" * spot.pollinators + " pest" * spot.pestilence
