"""The strongest decks in sentences and charts."""

from potager.lab.charts import Chart, Dots, Entry, Listing, Mark, Section, Table
from potager.lab.figures import spelt, worded
from potager.lab.studies.card_findings import show_face
from potager.lab.studies.strongest.decks import FoundDeck, find_decks
from potager.lab.studies.strongest.searchers import judge_of
from potager.lab.studies.study import Study, counted, listed
from potager.lab.tally import key

TOO_STRONG = 0.7  # Against the set's own decks.
_BLIND = 0.15  # A gap between the bots that is worth a note.


def run_decks(study: Study, games: int) -> None:
    found = find_decks(study, games)
    for deck, played in found:
        deck.replay = study.sample([played], key("wins", 0), f"{deck.name} wins")
    decks, rivals = [deck for deck, _ in found], list(study.playtest.decks())
    study.facts = {"judge": str(judge_of(study)), "rivals": rivals, "decks": decks}
    field = listed(rivals) if len(rivals) <= 2 else f"the set’s {len(rivals)} decks"
    measured = [deck for deck in decks if deck.wins.value is not None]
    if not measured:
        text = "The search bot played too few games to confirm any deck."
        if decks and decks[0].fast_wins.value is not None:
            text += f" With {study.bots}, {decks[0].name} wins {worded(decks[0].fast_wins, 'share')}."
        study.find("unsure", "decks", text)
    for deck in measured:
        if deck is measured[0] or (deck.wins.value or 0) >= TOO_STRONG:
            _judge(study, deck, field)
    for deck in measured:
        _compare_bots(study, deck)
    study.sections += [_results(study, decks, rivals, field), _lists(study, decks)]


def _judge(study: Study, deck: FoundDeck, field: str) -> None:
    line = spelt(TOO_STRONG, "share", 0)
    wins = f"wins {worded(deck.wins, 'share')} against {field}, with {judge_of(study)} in both seats"
    wins += f". Its bot {study.playtest.styles[deck.style]}." if deck.style else "."
    needs = [
        card for card, figure in deck.fast_wins_without.items() if figure.high + 0.1 < deck.fast_wins.low
    ]
    if needs:
        wins += f" The deck rests on {listed([f'{deck.cards[card]} copies of {card}' for card in needs])}."
    if deck.wins.low > TOO_STRONG:
        card = min(needs, key=lambda card: deck.fast_wins_without[card].high, default=next(iter(deck.cards)))
        show_face(study, study.rules, card)
        study.find("problem", "decks", f"The deck {deck.name} is too strong: it {wins}", deck.replay, card)
    elif deck.wins.high >= TOO_STRONG:
        text = f"The deck {deck.name} {wins} More games would tell whether it is over {line}."
        study.find("unsure", "decks", text, deck.replay)
    else:
        games = counted(study.runner.games, "game")
        text = f"A search of {games} found no deck that wins {line}. The best, {deck.name}, {wins}"
        study.find("fine", "decks", text, deck.replay)


def _compare_bots(study: Study, deck: FoundDeck) -> None:
    fast, slow = deck.fast_wins_unaided, deck.wins
    if fast.value is None or slow.value is None:
        return
    if fast.is_outside(slow.low, slow.high) and abs(fast.value - slow.value) > _BLIND:
        text = (
            f"The bots disagree about {deck.name}. Left to {study.player} in both seats, it wins "
            f"{worded(fast, 'share')} and not {spelt(slow.value, 'share', 0)}, so other studies will "
            f"{'underrate' if fast.value < slow.value else 'overrate'} it."
        )
        study.find("note", "decks", text)


def _results(study: Study, decks: list[FoundDeck], rivals: list[str], field: str) -> Section:
    bots = f"{judge_of(study)} in both seats"
    marks = [
        Mark(deck.name, deck.wins, "high", "too strong")
        if deck.wins.low > TOO_STRONG
        else Mark(deck.name, deck.wins)
        for deck in decks
    ]
    note = f"The dashed line is at {spelt(TOO_STRONG, 'share', 0)}."
    charts: list[Chart] = [Dots("Wins", bots, "share", marks, TOO_STRONG, note=note, is_wide=True)]
    rivals = [name for name in rivals if any(deck.against[name].value is not None for deck in decks)]
    rows: list[tuple[str, list[Entry | str]]] = [
        (
            deck.name,
            [*(Entry(deck.against[name], "share") for name in rivals), Entry(deck.turns_to_win, "number")],
        )
        for deck in decks
    ]
    charts.append(
        Table(
            "Against each deck" if rivals else "How long a win takes",
            bots,
            ["Deck", *rivals, "Turns to win"],
            rows,
        )
    )
    lead = f"The best that the search found, against {field}, on deals that it never saw."
    return Section("decks", "The strongest decks", lead, charts * bool(decks))


def _lists(study: Study, decks: list[FoundDeck]) -> Section:
    charts: list[Chart] = []
    for deck in decks:
        style = f"Its bot {study.playtest.styles[deck.style]}." if deck.style else ""
        marks = [Mark("As listed", deck.fast_wins)]
        marks += [Mark(f"Without {card}", figure) for card, figure in deck.fast_wins_without.items()]
        marks += [Mark("With no style", deck.fast_wins_unaided, "faint")] * bool(deck.style)
        charts += [
            Listing(deck.name, deck.text, style),
            Dots(f"What {deck.name} rests on", study.bots, "share", marks, 0.5),
        ]
    lead = (
        "Paste a list into the deck builder, or save it and give it to --decks. "
        "Beside each are its wins when cards from the set’s decks take the places of a main card."
    )
    return Section("lists", "Deck lists", lead, charts)
