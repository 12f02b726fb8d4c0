"""The strongest decks: a search with the fast bot, and then a measure of its finds with the search bot."""

from msgspec import Struct

from potager.engine.decks import Counts
from potager.lab import figures
from potager.lab.arms import Arm, Candidate, Player, shared_out
from potager.lab.figures import Figure
from potager.lab.studies.strongest.deck_search import DeckSearch
from potager.lab.studies.strongest.deck_space import DeckSpace
from potager.lab.studies.strongest.field import field_arm, field_seatings, result_of
from potager.lab.studies.strongest.racing import Race, distinct
from potager.lab.studies.strongest.searchers import judge_of, search_bot_games
from potager.lab.studies.study import Played, Study

# Shares of the games. The search has the rest.
_FINAL, _SHORTLIST, _SCOUTING, _EXPLAINING = 0.014, 0.004, 0.005, 0.04
_MAX_SHORTLIST, _MAX_FINALISTS = 6, 4
_GAMES_TO_SHORTLIST, _GAMES_A_FINALIST = 16, 48  # At least, for each.
_STYLE_MUST_GAIN = 0.1  # Or the search bot is left to play the deck its own way.
_KEY_CARDS = 3
_LEAST_KEY_COPIES = 4


class FoundDeck(Struct, rename={"text": "list"}):
    name: str
    cards: Counts
    wins: Figure  # With the search bot in both seats, on deals that the search never saw.
    against: dict[str, Figure]
    turns_to_win: Figure
    style: str | None  # What overrules the deck's bot, in all its figures but `fast_wins_unaided`.
    text: str = ""  # Its deck list.
    fast_wins: Figure = Figure()
    fast_wins_unaided: Figure = Figure()
    fast_wins_without: dict[str, Figure] = {}  # With each of its main cards replaced.
    replay: str | None = None


def find_decks(study: Study, games: int) -> list[tuple[FoundDeck, Played]]:
    """Best first, each with the games that confirmed it."""
    search, judge, end = DeckSearch(study), judge_of(study), study.runner.games + games
    final, shortlist, scouting = search_bot_games(
        study, games, [_FINAL, _SHORTLIST, _SCOUTING], _GAMES_A_FINALIST
    )
    wanted = max(1, min(_MAX_FINALISTS, final // _GAMES_A_FINALIST))
    listed = max(wanted, min(_MAX_SHORTLIST, shortlist // 2 // _GAMES_TO_SHORTLIST))
    found = search.run(games - final - shortlist - int(games * _EXPLAINING), scouting, listed)
    finalists = _finalists(study, judge, found, shortlist, wanted)
    names = _names(search.space, finalists)
    arms = [
        _arm(study, "final", each, share, judge, name)
        for each, name, share in zip(finalists, names, shared_out(final, [1.0] * len(names)), strict=True)
    ]
    decks = []
    for name, arm, (tally,) in zip(names, arms, study.runner.play("Confirming the best", arms), strict=True):
        (each,), result = arm.candidates, result_of(arm, tally)
        cards = search.space.chosen(each.deck) | each.deck
        deck = FoundDeck(name, cards, result.wins, result.against, result.turns_to_win, each.style or None)
        deck.text = search.space.builder.write(name, cards)
        decks.append((deck, Played(arm, tally)))
    _explain(study, search.space, [deck for deck, _ in decks], end - study.runner.games)
    return sorted(decks, key=lambda each: -(each[0].wins.value or 0))


def _arm(study: Study, stream: str, candidate: Candidate, deals: int, player: Player, name: str) -> Arm:
    return field_arm(study, stream, [candidate], deals, player, field_seatings(study.playtest, name))


def _finalists(
    study: Study, judge: Player, found: list[Candidate], games: int, count: int
) -> list[Candidate]:
    """The search bot plays each in a style, and in its own way. With too few games, the order stands."""
    first_style = next(iter(study.playtest.styles), "")
    ways = [(Candidate(each.deck), Candidate(each.deck, each.style or first_style)) for each in found]
    race, entrants = Race(study, judge), distinct([each for pair in ways for each in pair])
    if not entrants or games // len(entrants) < _GAMES_TO_SHORTLIST:
        return found[:count]
    race.play("Playing the shortlist", entrants, games // len(entrants))
    better = [
        styled if race.score(styled).mean > race.score(plain).mean + _STYLE_MUST_GAIN else plain
        for plain, styled in ways
    ]
    # The fast bot's favourites have had hundreds of games, so these few can't put them out.
    return (better[:2] + sorted(better[2:], key=lambda each: -race.score(each).mean))[:count]


def _names(space: DeckSpace, finalists: list[Candidate]) -> list[str]:
    """After their main cards, and unlike any other deck's."""
    taken = {deck.name for deck in space.builder.catalogue.decks}
    names: list[str] = []
    for each in finalists:
        first, *others = space.chosen(each.deck) or each.deck
        main = [first, *(card for card in others[:1] if each.deck[card] >= _LEAST_KEY_COPIES)]
        name = base = (" and ".join(main) if len(" and ".join(main)) <= 50 else main[0])[:50].strip()
        while name in taken:
            name = f"{base} ({len(names) + 1})" if name == base else name + "+"
        taken.add(name)
        names.append(name)
    return names


def _explain(study: Study, space: DeckSpace, decks: list[FoundDeck], games: int) -> None:
    """What the fast bot makes of each deck, and of the deck without each of its main cards."""
    trials: list[tuple[FoundDeck, str | None, Candidate]] = []
    for deck in decks:
        style = deck.style or ""
        trials.append((deck, None, Candidate(deck.cards, style)))
        trials += [(deck, None, Candidate(deck.cards))] * bool(style)
        trials += [
            (deck, card, Candidate(space.without(deck.cards, card), style))
            for card, count in list(space.chosen(deck.cards).items())[:_KEY_CARDS]
            if count >= _LEAST_KEY_COPIES
        ]
    shares = shared_out(games, [1.0] * len(trials))
    arms = [
        _arm(study, f"explaining {number}", candidate, share, study.player, deck.name)
        for number, ((deck, _, candidate), share) in enumerate(zip(trials, shares, strict=True))
    ]
    tallies = study.runner.play("Taking the best apart", arms)
    for (deck, card, candidate), (tally,) in zip(trials, tallies, strict=True):
        wins = figures.share(tally.sum("wins", 0))
        if card is not None:
            deck.fast_wins_without[card] = wins
        if card is None and candidate.style == (deck.style or ""):
            deck.fast_wins = wins
        if card is None and not candidate.style:
            deck.fast_wins_unaided = wins
