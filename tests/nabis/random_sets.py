"""Makes up sets from the whole language, and plays games on them that check every promise of the rules."""

import random
import re
from collections import Counter
from dataclasses import replace
from functools import lru_cache

import msgspec
import numpy as np

import potager
from potager.abilities.grammar import KEYWORD, MAX_EFFECT_LENGTH, VERB, Ability, Link, Term
from potager.abilities.patterns import ANY
from potager.abilities.wording import spelling
from potager.engine.abridging import abridged
from potager.engine.events import CardName
from potager.envs.episode import Setup
from potager.games.nabis.cards import card_types as c
from potager.games.nabis.rules.events import NabisEvent
from potager.games.nabis.rules.mana_verbs import AddMana
from potager.games.nabis.sheet.language import LANGUAGE
from potager.games.nabis.sheet.reading import read_set
from potager.model.events import Common, Listener
from potager.records.reading import read_record
from potager.records.recorder import Recorder
from tests.abilities.phrases import MAX_DEPTH, Author, phrases_in, slots
from tests.nabis.duel import KIT, NAMES, PLAIN, card, deck, through_json

VERBS = LANGUAGE.vocabulary.categories[VERB]
SET_SIZE = 10
COSTS = ["1 green", "1 red", "1 any", "2 any", "1 green, 1 any", "1 black", "1 blue, 1 any", "free"]
KINDS = ["plant", "plant", "plant", "pest", "heirloom", "pesticide", "treatment", "treatment", "canna"]
# What the made-up cards name, and the tags that they go by.
STOCK = [
    *PLAIN[:4],
    card("plant", "", "Old Oak", power=2, toughness=3, tags="vine"),
    card("pest", "flying", "Drone", cost="1 red", power=1, toughness=1, tags="bee"),
]
_FIGHTER = next(each for each in LANGUAGE.vocabulary.categories["kind"] if "[fighter" in each.pattern)
_BETWEEN_STEPS = (
    NabisEvent.DIED,
    NabisEvent.PLAYED,
    NabisEvent.USED,
    NabisEvent.CHANGED_SIDES,
    NabisEvent.RELEASED,
    NabisEvent.REGENERATED,
    NabisEvent.CHAIN_STOPPED,
    Common.CARDS_MOVED,
)


class _Author(Author):
    """Most of its groups are wide, so that its cards find something to act on."""

    def _fill(self, slot, depth):
        if slot.joiner == ANY and self._chooser.random() < 0.6:
            return ()
        if slot.category == "kind" and self._chooser.random() < 0.5:
            return (Term(_FIGHTER),)
        return super()._fill(slot, depth)


def stored(row):
    """As a set keeps it, or None if it has a fault."""
    checked = KIT.check_rows([*STOCK, row])
    return None if checked.faults else checked.rows[len(STOCK)]


def _bare_row(chooser, name):
    kind = chooser.choice(KINDS)
    cells = {"tags": chooser.choice(["", "vine", "bee", "vine, bee"])}
    if kind == "plant" or (kind == "pest" and chooser.random() < 0.6):
        cells |= {"power": chooser.randint(0, 3), "toughness": chooser.randint(1, 4)}
    if kind == "canna":
        return card(kind, "", name, color=chooser.choice(["red", "green, blue", "none"]), **cells)
    return card(kind, "", name, cost="X any" if chooser.random() < 0.05 else chooser.choice(COSTS), **cells)


def _with_verb(author, chooser, verb):
    ability = author.ability()
    if verb.opens_modes:
        modes = [replace(author.step(), link=Link.MODE) for _ in range(2)]
        return replace(ability, steps=(replace(author.step(verb), per=None), *modes))
    if chooser.random() < 0.5:  # Some verbs can follow only one head.
        head = author.term_of(chooser.choice(_PLAIN_HEADS))
        return Ability((replace(author.step(verb), optional=False),), head)
    at = chooser.randrange(len(ability.steps))
    step = replace(author.step(verb), link=ability.steps[at].link)
    return replace(ability, steps=(*ability.steps[:at], step, *ability.steps[at + 1 :]))


_PLAIN_HEADS = [
    phrase
    for phrase in LANGUAGE.vocabulary.categories["trigger"]
    if phrase.pattern in ("play", "static", "dies", "tap", "when {other} dies", "when {other} enters")
]


def _card_with(row, effect, chooser):
    """With the keywords that its words need, or None if it has a fault."""
    text = spelling(effect)
    if re.search("attached(?! to)|bearer", text):
        text = f"{chooser.choice(['equip 1 any', 'enchant fighter', 'enchant canna'])} | {text}"
    text = f"kicker 1 any | {text}" if "kicked" in text else text
    return stored(row | {"effect": text}) if len(text) < MAX_EFFECT_LENGTH else None


def random_card(chooser, name, verb):
    """A sound card that uses this verb, as a set keeps it."""
    author = _Author(LANGUAGE.vocabulary, chooser)
    while True:
        row = _bare_row(chooser, name)
        effect = (_with_verb(author, chooser, verb),)
        for _ in range(chooser.choice([0, 0, 1])):
            effect += (author.ability(),)
        if row["kind"] != "treatment" and chooser.random() < 0.4:
            effect = (*author.keywords(), *effect)
        found = _card_with(row, effect, chooser)
        if found and verb in phrases_of(found):  # A sheet may keep it in other words.
            return found


def _leading_to(phrase):
    """The phrases that it can stand within, by their category, nearest first."""
    categories = LANGUAGE.vocabulary.categories
    found = {name: [phrase] for name, phrases in categories.items() if phrase in phrases}
    for _ in range(MAX_DEPTH):
        for name, phrases in [each for each in categories.items() if each[0] not in found]:
            if outer := [each for each in phrases if any(slot.category in found for slot in slots(each))]:
                found[name] = outer
    return found


class _Insistent(_Author):
    """It takes one phrase, or one that leads to it, until it has used it."""

    def __init__(self, chooser, leads):
        super().__init__(LANGUAGE.vocabulary, chooser)
        self._leads = dict(leads)

    def _term(self, category, depth=0):
        leads = self._leads.pop(category, None)
        return self.term_of(self._chooser.choice(leads), depth) if leads else super()._term(category, depth)

    def _fill(self, slot, depth):
        return (
            (self._term(slot.category, depth),)
            if slot.category in self._leads
            else super()._fill(slot, depth)
        )


def card_using(chooser, phrase):
    """A sound card with a phrase that is no verb. Some need company that only their example gives."""
    leads = _leading_to(phrase)
    for tries in range(2000):
        author, row = _Insistent(chooser, leads), None
        effect = (_with_verb(author, chooser, chooser.choice(leads.get(VERB, VERBS))),)
        effect = (*author.keywords(), *effect) if phrase in leads.get(KEYWORD, ()) else effect
        if tries >= 3 and phrase.examples:
            row = stored(card(phrase.examples[0].on, phrase.examples[0].cell, "Card"))
        elif phrase in phrases_in(effect):
            row = _card_with(_bare_row(chooser, "Card"), effect, chooser)
        if row and phrase in phrases_of(row):
            return row
    raise AssertionError(f"No sound card was found with {phrase.pattern!r}.")


def phrases_of(row):
    return phrases_in(read_set([*STOCK, row]).cards[len(STOCK)].effect)


@lru_cache(maxsize=16)
def random_set(seed, size=24):
    """The sets of a few seeds in a row have every verb between them."""
    chooser = random.Random(seed)
    verbs = [VERBS[(seed * size + number) % len(VERBS)] for number in range(size)]
    cards = [random_card(chooser, f"Card {number}", verb) for number, verb in enumerate(verbs)]
    listed = [f"{-(-36 // size)} {each['name']}" for each in cards]
    listed += ["6 Sativa", "5 Auto", "4 Indica", "4 Hybrid", "3 Old Oak", "2 Drone"]
    return [*STOCK, *cards, deck("Mixed", "; ".join(listed))]


def census(position):
    """The cards that each seat owns, tokens apart."""
    pending, found = position["pending"], [Counter(), Counter()]
    for seat, player in enumerate(position["players"]):
        found[seat].update(player["hand"] + player["deck"] + player["compost"])
        found[seat].update(player.get("more", {}).get("exile", []))
        found[seat].update([pending["in_play"]] if pending["in_play"] and pending["payer"] == seat else [])
        for each in player["garden"]:
            owner = each.get("more", {}).get("owner")
            found[seat if owner is None else owner].update([] if each.get("token") else [each["name"]])
    return found


def _owned(board):
    """As `census`, and quick enough for every decision."""
    found = [each.hand + each.deck + each.compost + each.extras.exile for each in board.players]
    for permanent in board.permanents():
        if not permanent.is_token:
            found[permanent.owner].append(permanent.number)
    found[board.payer] += [board.in_play] * (board.in_play >= 0)
    return [sorted(cards) for cards in found]


def touched_moves(presenter, chooser):
    """What a player sends who touches things at random, through any drafts."""
    draft = ""
    while True:
        choices = presenter.prompt(NAMES, draft).choices
        assert len({tuple(choice.picks) for choice in choices}) == len(choices)
        # Ending the turn comes last, and is put off so that the Gardens fill.
        choice = chooser.choice(choices[:-1] if len(choices) > 1 and chooser.random() < 0.7 else choices)
        if choice.draft is None:
            assert choice.moves
            return list(choice.moves)
        draft = choice.draft


class _Tally(Listener):
    """Notes the verbs that are performed on a board, or that are at work there."""

    def __init__(self, verbs, board):
        self._verbs, self._board = verbs, board
        board.listener = self
        if board.frames and not board.owed and board.frames[-1].step.modes:
            self._note(board.frames[-1].step)

    def _note(self, step):
        self._verbs.add(type(step.verb).__name__)

    def moved(self, moved):
        pass

    def happened(self, event, seat, card, amount):
        board = self._board
        if event in (NabisEvent.PLAYED, NabisEvent.ADDED_CANNA):
            for ability in board.card(card).abilities:
                for step in ability.steps:
                    is_mana = isinstance(step.verb, AddMana) and board.card(card).mana
                    if ability.trigger is c.STATIC or is_mana:
                        self._note(step)
        elif event not in _BETWEEN_STEPS and board.frames and board.frames[-1].at >= 0:
            self._note(board.frames[-1].step)


def _told(events, seat):
    return [(event.told_to(seat).words, event.told_to(seat).shifts) for event in events]


@lru_cache(maxsize=4)
def _made_up_game(seed):
    game = KIT.load({"pests_block": seed % 3 > 0}, random_set(seed, SET_SIZE))
    return game, Setup(game)


def _middle_of_a_game(game, chooser):
    """So that little of it is spent on finding Canna."""
    position = game.new(chooser.randrange(1 << 30)).position()
    for player in position["players"]:
        cards = player["hand"] + player["deck"]
        garden = ["Sativa", "Sativa", "Auto", "Indica", "Hybrid", "Old Oak", "Drone"]
        for name in garden:
            cards.remove(name)
        cards.sort(key=lambda name: chooser.random() + 0.4 * (not name.startswith("Card")))
        player |= {"garden": garden, "hand": cards[:5], "deck": cards[5:17], "compost": cards[17:21]}
        player |= {"seen": [], "hp": 14}
    return game.from_position(position)


class CheckedGame:
    """It checks this `share` of its decisions, and keeps a record if that is all of them."""

    def __init__(self, seed, set_seed=None, share=1.0):
        self.chooser, self.share = random.Random(seed), share
        self.game, self.setup = _made_up_game(seed if set_seed is None else set_seed)
        self.state = _middle_of_a_game(self.game, self.chooser)
        self.presenter = KIT.presenter(self.state)
        self.recorder = Recorder(KIT, self.game, self.presenter) if share == 1 else None
        self.cards = census(self.state.position())
        self._owned = _owned(self.state._board)
        self.verbs = set()
        self.named = [set(), set()]  # To each seat, by the log.

    def states(self):
        """Yields each that it checks, and then plays on from it."""
        moves, bot, state = [], potager.bot("greedy", seed=1), self.state
        for _ in range(50_000):
            if self.chooser.random() >= self.share and not state.is_over:
                self._play_unchecked()
                moves = []
                continue
            self._check_state()
            yield state
            if state.is_over:
                return
            if self.recorder is None:
                self.presenter = KIT.presenter(state)
            if not moves and self.chooser.random() < 0.15:
                moves = [state.move_text(bot.choose(self.game, state.view(state.to_move)))]
            text, *moves = moves or touched_moves(self.presenter, self.chooser)
            self._play(text)
            while state._board.chain > 30:  # A chain may hold a thousand decisions.
                self._tell(state.move_text(state.legal_moves()[-1]))
                moves = []
        raise AssertionError("The game does not end.")

    def _play_unchecked(self):
        moves = self.state.legal_moves()
        is_put_off = len(moves) > 1 and self.chooser.random() < 0.4 and self.state._board.chain <= 30
        _Tally(self.verbs, self.state._board)
        self.state.apply(self.chooser.choice(moves[:-1] if is_put_off else moves))
        assert _owned(self.state._board) == self._owned

    def _tell(self, text):
        if self.recorder is None:
            return abridged(self.presenter.play(self.state.parse_move(text)))
        events = self.recorder.play([text])
        self._hear(events)
        return events

    def _check_state(self):
        game, state = self.game, self.state
        position, moves = state.position(), state.legal_moves()
        assert census(position) == self.cards
        assert bool(moves) != state.is_over
        spellings = [state.move_text(move) for move in moves]
        assert len(set(spellings)) == len(moves)
        assert [self.setup.actions.names[action] for action in self.setup.actions.moves(state)] == spellings
        if not state.is_over:
            view = through_json(state.view(state.to_move))
            sample = game.sample(view, 1)
            assert (sample.view(state.to_move), sample.legal_moves()) == (view, moves)

    def _play(self, text):
        """A twin that is read from the position, as undo does it, and a copy make the move too."""
        state, seat = self.state, self.chooser.randrange(2)
        move = state.parse_move(text)
        twin, copy = KIT.restore(self.game, through_json(self.presenter.snapshot())), state.copy()
        assert twin.state.position() == state.position()
        is_watched = state._board.frames or self.share < 1 or self.chooser.random() < 0.3
        other = self._other_world(seat) if is_watched else None
        _Tally(self.verbs, copy._board)
        copy.apply(move)
        chance = state._board.chance.state
        events = self._tell(text)
        retold = abridged(twin.play(move))
        assert retold == events
        assert twin.state.position() == copy.position() == state.position()
        if other is not None and state._board.chance.state == chance:
            self._check_secrecy(other, seat, move, events)

    def _other_world(self, seat):
        """A state that this seat can't tell from the real one."""
        view = self.state.view(seat)
        other = self.game.sample(view, self.chooser.randrange(1000))
        assert other.view(seat) == view
        assert other.to_move == self.state.to_move
        assert np.array_equal(self.setup.observe(other, seat), self.setup.observe(self.state, seat))
        assert KIT.presenter(other.copy()).scene(seat) == self.presenter.scene(seat)
        return other

    def _check_secrecy(self, other, seat, move, events):
        """The log tells no more than the view does, but for cards that are revealed or shuffled away."""
        moves = other.legal_moves()
        alike = [each for each in moves if each & 31 == move & 31]
        is_shown = any(re.search("revealed|shuffled", str(event.public.words)) for event in events)
        if move in moves or (alike and not is_shown):
            told = KIT.presenter(other).play(move if move in moves else alike[0])
            if other.view(seat) == self.state.view(seat) and not is_shown:
                assert _told(abridged(told), seat) == _told(events, seat)

    def _hear(self, events):
        """A view names no hidden card that the log has not named to its seat."""
        for seat, named in enumerate(self.named):
            for words, shifts in _told(events, seat):
                named.update(word.card for word in words if isinstance(word, CardName))
                named.update(shift.card for shift in shifts)
            players = self.state.view(seat)["players"]
            known = set(players[1 - seat]["hand"])
            known.update(sight[2] for each in players for sight in each.get("more", {}).get("sights", []))
            assert known - {None} <= named or len(events) > 20  # A long chain's log is abridged.

    def check_replay(self):
        record = self.recorder.record(0, NAMES, [None, None])
        assert len(read_record(msgspec.json.encode(record), "game").steps) == len(record.steps)


def play_random_game(seed: int, set_seed: int | None = None, share: float = 1.0) -> set[str]:
    """Plays a game on a made-up set, and returns the names of the verb classes performed.

    The slow checks are made at this share of its decisions, and at the end.
    """
    checked = CheckedGame(seed, set_seed, share)
    *_, state = checked.states()
    assert state.winners()
    if checked.recorder is not None:
        checked.check_replay()
    return checked.verbs
