"""Which cards are printed, and how many of each."""

from collections import Counter
from collections.abc import Sequence
from pathlib import Path

from msgspec import Struct
from msgspec.structs import replace

from potager.engine.decks import Counts, DeckBuilder
from potager.engine.errors import BadInput
from potager.engine.game import Json
from potager.engine.kit import Kit, Pile, Row
from potager.engine.presenter import CardFace
from potager.sheets.card_sets import examine
from potager.sheets.decks.files import listed_deck, open_deck
from potager.sheets.files import as_path, fault_list, read_file, read_set

MAX_CARDS = 6_000
BUILT_IN = "built-in"


class Selection(Struct):
    piles: list[Pile]
    notes: list[str]

    def copies(self) -> Counts:
        return _copies(self.piles)


def select(kit: Kit, options: Json, changed_since: str | None = None, one_each: bool = False) -> Selection:
    """The cards that a game's options call for. `changed_since` is a sheet's path, or `BUILT_IN`."""
    options = dict(options)
    whole, extra = (
        as_path(key, options.pop(key)) if key in options else None for key in ("cards", "extra_cards")
    )
    decks = options.pop("decks", []) if kit.about.has_decks else []
    expansion = bool(options.pop("expansion", False))
    rows = read_set(kit, whole, extra, expansion)
    kit.load(options, rows)  # A wrong option is refused here as it is everywhere.
    players = options.get("players")

    wanted = _deck_piles(kit.deck_builder(rows), decks) if kit.about.has_decks else kit.piles(rows, players)
    piles, notes = wanted, []
    if kit.is_published:
        boxed = kit.piles(_built_in(kit), players)
        piles, notes = _lacking(wanted, boxed), _to_take_out(wanted, boxed)
        if not _copies(piles):
            raise BadInput(
                f"Nothing to print. {kit.about.title} is a published game, so only the cards that your own "
                "sheet adds or changes are printed. "
                + ("This one has none." if whole or extra else "Give one with --cards or --extra-cards.")
            )
    if changed_since is not None:
        old_rows = _earlier_set(kit, changed_since, whole, extra, expansion)
        if kit.about.has_decks:
            owned = _earlier_decks(kit.deck_builder(old_rows), kit.deck_builder(rows), decks, wanted)
        else:
            owned = kit.piles(old_rows, players)
        notes = _to_take_out(wanted, owned)
        piles = _lacking(piles, _lacking(owned, boxed) if kit.is_published else owned)
        if not _copies(piles):
            since = "the built-in set" if changed_since == BUILT_IN else changed_since
            raise BadInput(" ".join([f"Nothing to print. No card is new or changed since {since}.", *notes]))
    if one_each:
        faces = {card.name: card for pile in piles for card, copies in pile.cards if copies}
        piles = [Pile(kit.about.title, [(card, 1) for card in faces.values()])]
    total = sum(_copies(piles).values())
    if total > MAX_CARDS:
        raise BadInput(
            f"That is {total:,} cards, and at most {MAX_CARDS:,} are printed at once. Try --one-each."
        )
    piles = [Pile(pile.name, [entry for entry in pile.cards if entry[1]]) for pile in piles]
    return Selection([pile for pile in piles if pile.cards], notes)


def _built_in(kit: Kit) -> list[Row]:
    return kit.card_rows(kit.load({}))


def _earlier_set(kit: Kit, given: str, whole: Path | None, extra: Path | None, expansion: bool) -> list[Row]:
    """Earlier additions lie on what today's lie on. Some sheets can be read in both ways."""
    if given == BUILT_IN:
        return _built_in(kit)
    path = as_path("changed-since", given)
    try:
        data = read_file(path)
    except BadInput as error:
        raise BadInput(f"{path}: {error}") from None
    report = examine(kit, data, path.name, "extra" if extra and not whole else None)
    if (whole or expansion) and extra and (report.use == "extra" or report.faults):
        return read_set(kit, whole, path, expansion)
    if report.faults:
        raise BadInput(fault_list(path, report.faults))
    return report.rows


def _deck_piles(builder: DeckBuilder, decks: Sequence[str]) -> list[Pile]:
    """The decks that are named, or else all of the set's, and one of each card that they leave out."""
    if not decks:
        piles = [_pile(builder, deck.name, deck.cards) for deck in builder.catalogue.decks]
        dealt = _copies(piles)
        rest = [(entry.face, 1) for entry in builder.catalogue.cards if entry.face.name not in dealt]
        return _with_tokens(builder, [*piles, Pile("In no deck", rest)])
    piles = []
    for given in decks:
        deck = open_deck(builder, given)
        if deck.faults:
            raise BadInput(fault_list(given, deck.faults))
        if not any(deck.cards.values()):
            raise BadInput(f"Nothing to print in {given}: it lists no card.")
        piles.append(_pile(builder, deck.name, deck.cards))
    return _with_tokens(builder, piles)


def _with_tokens(builder: DeckBuilder, piles: list[Pile]) -> list[Pile]:
    return [*piles, Pile("Tokens", builder.tokens(_copies(piles)))]


def _earlier_decks(
    old: DeckBuilder, new: DeckBuilder, decks: Sequence[str], wanted: list[Pile]
) -> list[Pile]:
    if not decks:
        return _deck_piles(old, [])
    piles = []
    for given, pile in zip(decks, wanted[:-1], strict=True):
        if not listed_deck(new, given):  # A file's list is the same under both sheets.
            piles.append(_pile(old, pile.name, _copies([pile])))
        elif deck := listed_deck(old, given):
            piles.append(_pile(old, pile.name, deck.cards))
    return _with_tokens(old, piles)


def _pile(builder: DeckBuilder, name: str, counts: Counts) -> Pile:
    faces = (entry.face for entry in builder.catalogue.cards)
    return Pile(name, [(face, counts[face.name]) for face in faces if face.name in counts])


def _copies(piles: list[Pile]) -> Counter[str]:
    copies: Counter[str] = Counter()
    for pile in piles:
        for card, count in pile.cards:
            copies[card.name] += count
    return +copies


def _still_good(wanted: list[Pile], owned: list[Pile]) -> set[str]:
    """The names of the cards that read as they did. A label alone is no reason to print one again."""

    def faces(piles: list[Pile]) -> dict[str, CardFace]:
        return {card.name: replace(card, stand_in="") for pile in piles for card, _ in pile.cards}

    before = faces(owned)
    return {name for name, face in faces(wanted).items() if before.get(name) == face}


def _lacking(wanted: list[Pile], owned: list[Pile]) -> list[Pile]:
    """A pile keeps its own cards first, and then takes those that others no longer need."""
    good, spare = _still_good(wanted, owned), _copies(owned)
    held = {pile.name: _copies([pile]) for pile in owned}

    def short(card: CardFace, copies: int, at_hand: Counter[str]) -> tuple[CardFace, int]:
        taken = min(copies, at_hand[card.name], spare[card.name]) if card.name in good else 0
        spare[card.name] -= taken
        return card, copies - taken

    piles = [
        Pile(pile.name, [short(*entry, held.get(pile.name, Counter())) for entry in pile.cards])
        for pile in wanted
    ]
    return [Pile(pile.name, [short(*entry, spare) for entry in pile.cards]) for pile in piles]


def _to_take_out(wanted: list[Pile], owned: list[Pile]) -> list[str]:
    good, needed = _still_good(wanted, owned), _copies(wanted)
    notes = []
    for name, copies in _copies(owned).items():
        surplus = copies - needed[name] if name in good else copies
        if surplus > 0:
            old = "old " if needed[name] and name not in good else ""
            notes.append(f"Take out {surplus} {old}{'copy' if surplus == 1 else 'copies'} of {name}.")
    return notes
