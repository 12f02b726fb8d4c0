"""What is refused before a study joins the queue. Its command checks the rest."""

import re

from potager.engine.errors import BadInput, quoted, suggestion
from potager.engine.game import Game, Json
from potager.engine.kit import Kit, Row
from potager.server.features.lab import limits
from potager.server.features.lab.messages import (
    ComparePlan,
    DeckTestPlan,
    NamedDeck,
    PrintPlan,
    Span,
    StudyRequest,
    SweepPlan,
    TunePlan,
)


def check_request(kit: Kit, request: StudyRequest, cards: list[Row], other: list[Row] | None) -> None:
    plan = request.plan
    if isinstance(plan, PrintPlan):
        kit.load(request.options, cards)
        _check_printing(kit, plan, cards, request.decks)
        return
    game = checked_game(kit, request.options, cards, request.decks)
    if not 1 <= plan.games <= limits.MAX_GAMES:
        raise BadInput(f"A study here plays 1 to {limits.MAX_GAMES:,} games, not {plan.games:,}.")
    if other is not None and not isinstance(plan, ComparePlan):
        raise BadInput("Only a comparison or a printing takes a second sheet.")
    match plan:
        case ComparePlan():
            new = checked_game(kit, request.options | plan.new_options, other or cards, request.decks)
            if new.options == game.options and kit.card_rows(new) == kit.card_rows(game):
                raise BadInput("The two sides have the same cards and rules, so there is nothing to compare.")
        case SweepPlan():
            _check_span(plan.span)
        case TunePlan():
            _check_tuning(plan)
        case DeckTestPlan():
            _check_named([plan.deck], deck_names(kit, kit.card_rows(game)))


def checked_game(kit: Kit, options: Json, cards: list[Row], decks: list[NamedDeck]) -> Game:
    """A command lets options name files. `Kit.load` does not, so what passes here names none."""
    for deck in decks:
        playtest = kit.playtest({}, kit.load(options | {"decks": None}, cards))
        if errors := kit.deck_builder(cards).legality(deck.cards, options.get("max_copies")).errors:
            raise BadInput(f"{deck.name} can't be played in this study. {errors[0]}")
        cards = playtest.rows_with_deck(deck.name, deck.cards)
    return kit.load(options, cards)


def deck_names(kit: Kit, cards: list[Row]) -> list[str]:
    return [deck.name for deck in kit.deck_builder(cards).catalogue.decks]


def _check_span(span: Span) -> None:
    values = len(range(span.low, span.high + 1, span.step))
    if not 2 <= values <= limits.MAX_VALUES:
        raise BadInput(
            f"{span.number} must take 2 to {limits.MAX_VALUES} values. "
            f"From {span.low} to {span.high} in steps of {span.step}, it takes {values}."
        )


def _check_tuning(plan: TunePlan) -> None:
    for what, chosen in ("numbers", plan.spans), ("targets", plan.targets):
        if not 1 <= len(chosen) <= limits.MAX_TUNED:
            raise BadInput(f"Tuning takes 1 to {limits.MAX_TUNED} {what}, not {len(chosen)}.")
    for span in plan.spans:
        _check_span(span)
    for target in plan.targets:
        if target.low >= target.high:
            raise BadInput(f"The target for {target.measure} must end above {target.low:g}, where it starts.")


def _check_printing(kit: Kit, plan: PrintPlan, cards: list[Row], decks: list[NamedDeck]) -> None:
    if not re.fullmatch(r"[\w +-]*", plan.font):
        raise BadInput(f"{quoted(plan.font)} is not the name of a font family, such as Noto Sans JP.")
    if not re.fullmatch(r"(https?://[^\x00-\x20]+)?", plan.pictures_url):
        raise BadInput("The pictures’ address must start with https:// or http://, and have no space.")
    if plan.decks:
        _check_named(plan.decks, deck_names(kit, cards))
    for deck in decks:  # An unfinished one can be printed.
        builder = kit.deck_builder(cards)
        if faults := builder.read(builder.write("", deck.cards)).faults:
            raise BadInput(f"{deck.name} can't be printed from this sheet. {faults[0].text}")


def _check_named(chosen: list[str], names: list[str]) -> None:
    for name in chosen:
        if name not in names:
            raise BadInput(f"This set has no deck {quoted(name)}.{suggestion(name, names)}")
