"""NABIS: The Gardening, as the rest of Potager meets it."""

from potager.cards.cells import refuse_faults
from potager.engine.game import Game, Json, State
from potager.engine.kit import Kit, Review, Row
from potager.engine.stage import Card, Stage
from potager.games.nabis.card_set import COLUMNS, CardSet, built_in
from potager.games.nabis.game import Nabis, NabisState
from potager.games.nabis.options import Options
from potager.games.nabis.stage.about import ABOUT
from potager.games.nabis.stage.faces import faces
from potager.games.nabis.stage.stage import NabisStage


def _options(game: Game) -> Options:
    assert isinstance(game, Nabis)
    return game._options


def _playable(card_rows: list[Row] | None) -> CardSet:
    cards = built_in() if card_rows is None else CardSet(card_rows)
    refuse_faults(cards.review)
    return cards


class NabisKit(Kit):
    about = ABOUT
    columns = tuple(COLUMNS)

    def review(self, card_rows: list[Row]) -> Review:
        return CardSet(card_rows).review

    def load(self, options: Json, card_rows: list[Row] | None = None) -> Game:
        return Nabis(Options(options, _playable(card_rows)))

    def card_rows(self, game: Game) -> list[Row]:
        return _options(game).set.review.rows

    def cards(self, game: Game) -> list[Card]:
        return faces(_options(game).cards)

    def automata(self, game: Game) -> list[str]:
        return []

    def options_for(self, position: object) -> Json:
        return {}

    def stage(self, state: State) -> Stage:
        assert isinstance(state, NabisState)
        return NabisStage(state)

    def restore(self, game: Game, snapshot: Json) -> Stage:
        return self.stage(game.from_position(snapshot["position"]))


KIT = NabisKit()
