"""All that there is to a game in progress, and what its rules can do to it.

It is compiled, as is the model's board. The rules that call it are plain Python.
"""

from typing import TYPE_CHECKING, Any, Final, final

from mypy_extensions import i64

from potager.engine.chance import Chance
from potager.engine.errors import quoted, suggestion
from potager.engine.game import as_index
from potager.model import board as model
from potager.model import stack
from potager.model.abilities import NOT_BEGUN, Frame, Trigger
from potager.model.board import NO_SEAT, Phase
from potager.model.cards import Card
from potager.model.events import Common, Moved
from potager.model.zones import EVERYONE, SPECTATOR
from potager.prototype import triggers
from potager.prototype.knowledge import Knowledge
from potager.prototype.mistakes import Counters, Zones, mistake
from potager.prototype.moves import Move
from potager.prototype.narrator import PrototypeNarrator, shown
from potager.prototype.place import Place
from potager.sheets.names import Names

if TYPE_CHECKING:
    from potager.prototype.game import Prototype

PLAYING: Final = Phase(0, "playing")
# In these, what the name says happens once no question or ability is waiting.
ENDING_TURN: Final = Phase(1, "ending the turn")
PASSING_TURN: Final = Phase(2, "passing the turn")
ENDING_GAME: Final = Phase(3, "ending the game")
PHASES: Final = [PLAYING, ENDING_TURN, PASSING_TURN, ENDING_GAME]

_MAX_STEPS: Final = 10_000  # Of abilities, between two decisions.


@final
class Question:
    def __init__(self, seat: int, text: str, about: str) -> None:
        self.seat = seat
        self.text = text
        self.about = about


@final
class Board(model.Board):
    def __init__(self, rules: "Prototype", seed: int, chance: Chance) -> None:
        super().__init__(seed, chance, PLAYING)
        self.rules: Final = rules
        self.places: Final[dict[str, Place]] = rules._places
        self.players: Final[int] = rules._players
        self.sides: Final[list[int]] = rules._sides  # Each seat's team, or without teams its own number.
        # The names of the cards in each, top card last. Rules change them by `move`.
        self.zones: Final[dict[str, list[str]]] = Zones()
        self.counters: Final[dict[str, list[int]]] = Counters()  # One number a seat, which all can see.
        self.knowledge: Final[dict[str, Knowledge]] = {}  # Only of the zones of which something is known.
        self.out: list[int] = []  # In the order in which they were knocked out.
        self.named_winners: list[int] = []
        self.has_ended = False
        self.questions: list[Question] = []
        self.in_hand: Question | None = None  # The one being answered. It stays until that move is done.
        self.acting: i64 = NO_SEAT  # The owner of the ability that is running or asking.
        self.lines_told: i64 = 0
        self.offered: list[Move] | None = None  # The legal moves, once they have been worked out.
        self.spelt: list[str] = []  # And their spellings.

    def copy(self) -> "Board":
        twin = Board(self.rules, self.seed, Chance(self.chance.state))
        twin.copy_from(self)
        for zone, cards in self.zones.items():
            twin.zones[zone] = cards.copy()
        for name, numbers in self.counters.items():
            twin.counters[name] = numbers.copy()
        for zone, known in self.knowledge.items():
            twin.knowledge[zone] = known.copy()
        twin.out, twin.named_winners, twin.has_ended = self.out.copy(), self.named_winners, self.has_ended
        twin.questions, twin.offered = self.questions.copy(), self.offered
        twin.resume()
        return twin

    @property
    def seats(self) -> int:
        return self.players

    @property
    def is_over(self) -> bool:
        return self.has_ended

    @property
    def is_ending(self) -> bool:
        return self.phase is not PLAYING

    @property
    def names(self) -> Names:
        return self.rules.cards.names

    def card(self, number: i64) -> Card:
        return self.rules.cards.cards[number]

    @property
    def to_move(self) -> int:
        if self.in_hand is not None:
            return self.in_hand.seat
        return stack.chooser(self) if self.frames else self.turn

    # Where the game stands.

    @property
    def points(self) -> list[int]:
        return self.counters["points"]

    @property
    def round(self) -> int:
        return self.turns_taken // self.players + 1

    @property
    def is_last_of_round(self) -> bool:
        return self.turns_taken % self.players + self._to_next_turn() >= self.players

    @property
    def seat(self) -> int:
        """The seat that is acting: an ability's owner, or the one that is asked, or whose turn it is."""
        if self.acting != NO_SEAT:
            return self.acting
        return self.turn if self.in_hand is None else self.in_hand.seat

    @property
    def question(self) -> str:
        return "" if self.in_hand is None else self.in_hand.text

    @property
    def about(self) -> str:
        return "" if self.in_hand is None else self.in_hand.about

    @property
    def rivals(self) -> list[int]:
        return self.rivals_of(self.seat)

    def rivals_of(self, seat: int) -> list[int]:
        """Those of other teams who are still in, in the order of play."""
        sides = self.sides
        others = [(seat + step) % self.players for step in range(1, self.players)]
        return [other for other in others if sides[other] != sides[seat] and other not in self.out]

    def known(self, zone: str) -> list[str]:
        """The cards that the acting seat is sure are in it."""
        return self.known_to(zone, self.seat)

    def known_to(self, zone: str, viewer: int) -> list[str]:
        if self.places[zone].shows(viewer):
            return self.zones[zone].copy()
        known = self.knowledge.get(zone)
        return [] if known is None else self.named(known.cards(self.numbers(zone), viewer))

    def top_known_to(self, zone: str, viewer: int) -> list[str]:
        """Its top card, if the viewer is sure of that."""
        cards, known = self.zones[zone], self.knowledge.get(zone)
        if len(cards) == 1:
            return self.known_to(zone, viewer)
        is_placed = known is not None and len(cards) > 0 and known.is_placed(len(cards) - 1, viewer)
        return cards[-1:] if is_placed or self.places[zone].shows(viewer) else []

    def outsiders(self, zone: str) -> int:
        """The viewers who can't see into it."""
        return ((1 << self.players) - 1 | 1 << SPECTATOR) & ~self.places[zone].viewers

    def numbers(self, zone: str) -> list[int]:
        return self.rules.cards.numbers(self.zones[zone])

    # Cards.

    def move(self, card: str, source: str, target: str) -> None:
        """The topmost card of this name goes on top of `target`."""
        index = self._index(card, source)
        self._lose_places(source)  # Nobody sees from where in the zone it is taken.
        self._transfer(source, [index], target)

    def draw(self, source: str, target: str, count: int = 1) -> None:
        """So many cards from the top, or as many as there are."""
        size = len(self.zones[source])
        self._transfer(source, list(range(size - 1, max(size - count, 0) - 1, -1)), target)

    def shuffle(self, zone: str) -> None:
        self._lose_places(zone)
        self.chance.shuffle(self.zones[zone])

    def show(self, zone: str, to: object = None, top: int | None = None, card: str = "") -> None:
        """Let a seat, or else everyone, see a zone's cards, or so many from its top, or just this one."""
        seat = None if to is None else self.checked_seat(to)
        if seat is not None and self.rules._has_open_hands():
            raise mistake("a game with no hands needs `shows_in_secret = True` to show cards to one seat.")
        place, cards = self.places[zone], self.numbers(zone)
        viewers = self.outsiders(zone) & (EVERYONE if seat is None else 1 << seat)
        known = self.knowledge.get(zone) or Knowledge()
        if card:
            indices = [self._index(card, zone)]
            known.see_one(cards, cards[indices[0]], viewers)
        else:
            indices = list(range(len(cards) - 1, -1 if top is None else max(len(cards) - top, 0) - 1, -1))
            for index in indices:
                known.see(cards, index, viewers)
        self.keep(zone, known)
        if self.listener is not None:
            for index in indices:
                self.listener.moved(shown(cards[index], place.zone, place.owner, seat))

    def _index(self, card: str, zone: str) -> int:
        cards = self.zones[zone]
        for index in range(len(cards) - 1, -1, -1):
            if cards[index] == card:
                return index
        raise mistake(f"there is no {quoted(card)} in the zone {quoted(zone)}.")

    def _lose_places(self, zone: str) -> None:
        if zone in self.knowledge:
            self.knowledge[zone].lose_places(self.numbers(zone))

    def keep(self, zone: str, known: Knowledge) -> None:
        if known:
            self.knowledge[zone] = known
        else:
            self.knowledge.pop(zone, None)

    def _transfer(self, source: str, indices: list[int], target: str) -> None:
        """`indices` run downwards."""
        start, end, card_set = self.places[source], self.places[target], self.rules.cards
        if source == target and len(indices) > 1:  # The top card is drawn again and again.
            for _ in indices:
                self._transfer(source, indices[:1], target)
            return
        cards, arrived = self.zones[source], self.zones[target]
        for index in indices:
            if not end.admits(card_set.held_as[cards[index]]):
                raise mistake(f"the zone {quoted(target)} does not hold the kind of {quoted(cards[index])}.")
        if source in self.knowledge or start.viewers & ~end.viewers:
            known = self.knowledge.get(source) or Knowledge()
            taken = known.take(self.numbers(source), indices, start.viewers | end.viewers)
            self.keep(source, known)
            known = self.knowledge.get(target) or Knowledge()
            known.add(taken, len(arrived) - (len(indices) if source == target else 0), self.outsiders(target))
            self.keep(target, known)
        for index in indices:
            name = cards[index]
            if self.listener is not None:
                number = card_set.names.exact[name]
                self.listener.moved(Moved(number, start.zone, start.owner, end.zone, end.owner, index))
            arrived.append(cards.pop(index))
            if card_set.has_abilities and end.is_open:
                seat = self.seat if end.owner == NO_SEAT else end.owner
                self._set_off(self.rules._triggers[triggers.entering(end.zone.name)], name, seat)

    # Chance and the log.

    def roll(self, sides: int) -> int:
        if not 1 <= sides <= 1 << 32:
            raise mistake(f"a die can't have {quoted(sides)} sides.")
        self.reveal()
        return 1 + self.chance.below(sides)

    def reveal(self) -> None:
        """Somebody has learned something, so the move can't be undone."""
        if isinstance(self.listener, PrototypeNarrator):
            self.listener.reveal()

    def tell(self, sentence: str, **fields: object) -> None:
        """A line of the log. Beside `fields`, it may use `who`, `whose` and `cards`.

        `cards` are those moved or shown since the last line. They are named only to those who saw them.
        """
        self.lines_told += 1
        if isinstance(self.listener, PrototypeNarrator):
            self.listener.tell(sentence, fields)

    # Questions and abilities. They wait until the move in hand is done.

    def ask(self, seat: object, question: object, about: object = "") -> None:
        """The seat makes one move, during which `question` and `about` can be read. All can see both."""
        if not (question and isinstance(question, str) and isinstance(about, str)):
            raise mistake("a question needs some words, and what it is about must be text too.")
        self.questions.append(Question(self.checked_seat(seat), question, about))

    def trigger(self, trigger: str, card: str, seat: object = None) -> None:
        """Set off the card's abilities that have this trigger, for this seat or else the acting one."""
        if not self.rules._triggers:
            raise mistake(
                "cards have triggers only in a game that states effect_language = EffectLanguage()."
            )
        owner = self.seat if seat is None else self.checked_seat(seat)
        self._set_off(self.rules._triggers[trigger], self.rules.cards.faces[card].name, owner)

    def _set_off(self, trigger: Trigger, name: str, seat: int) -> None:
        """They go beneath those that are waiting, so abilities resolve in the order in which they arose."""
        card = self.card(self.names.exact[name])
        for ability in card.abilities:
            if ability.trigger is trigger:
                self.frames.insert(0, Frame(seat, card.number, 0, ability, NOT_BEGUN))

    def set_off_own(self, trigger: str) -> None:
        """For the face-up cards of the seat whose turn it is."""
        if self.rules.cards.has_abilities and self.turn not in self.out:
            for place in self.places.values():
                if place.is_open and place.owner == self.turn:
                    for name in self.zones[place.name]:
                        self._set_off(self.rules._triggers[trigger], name, self.turn)

    def resume(self) -> None:
        """Turn to the first question, or else to the ability on top, if there is one."""
        self.in_hand = self.questions[0] if self.questions else None
        self.acting = self.frames[-1].seat if self.frames and not self.questions else NO_SEAT

    def run_on(self) -> None:
        """Do all that is waiting, up to the next decision."""
        for _ in range(_MAX_STEPS):
            if self.out:
                self.questions = [each for each in self.questions if each.seat not in self.out]
                self._end_if_decided()
            if self.has_ended:
                self.frames.clear()
                self.questions, self.phase = [], PLAYING
            self.resume()
            if self.has_ended or self.questions:
                return
            if self.frames:
                if self.acting in self.out:
                    self.frames.pop()
                elif not stack.advance(self):
                    return
            elif self.phase is ENDING_GAME:
                self._finish()
            elif self.phase is PASSING_TURN:
                self._pass_turn()
            elif self.phase is ENDING_TURN or self.turn in self.out:
                self._close_turn()
            else:
                return
        self.reach_limit(_MAX_STEPS, "steps between two decisions")
        raise mistake(f"abilities have set each other off for {_MAX_STEPS:,} steps, with no end.")

    # The ends of turns, of players and of the game.

    def end_turn(self) -> None:
        if self.phase is PLAYING and not self.has_ended:
            self.phase = ENDING_TURN
            if not (self.frames or self.questions):
                self._close_turn()

    def end_game(self, *winners: object) -> None:
        """In place of `end_turn`. These seats win at once, with their teams. With none, most points win."""
        if not self.has_ended:
            self.named_winners = sorted({self.checked_seat(seat) for seat in winners})
            self.phase = ENDING_GAME
            if winners or not (self.frames or self.questions):
                self._finish()

    def knock_out(self, seat: object) -> None:
        """It takes no more turns, and is asked nothing more. The last team with a seat still in wins."""
        checked = self.checked_seat(seat)
        if checked not in self.out:
            self.out.append(checked)
            self.reveal()

    def sides_in(self) -> list[int]:
        return sorted({side for seat, side in enumerate(self.sides) if seat not in self.out})

    def _end_if_decided(self) -> None:
        if self.out and not self.has_ended and len(self.sides_in()) <= 1:
            self._finish()

    def _close_turn(self) -> None:
        self.phase = PASSING_TURN
        self.set_off_own(triggers.END)
        if not self.frames:
            self._pass_turn()

    def _pass_turn(self) -> None:
        self._end_if_decided()
        if not self.has_ended:
            self.rules.before_next_turn(self)
            self._end_if_decided()
        if self.phase is PASSING_TURN and not self.has_ended:
            steps = self._to_next_turn()  # A turn that is skipped counts, so that rounds keep their length.
            self.give_turn((self.turn + steps) % self.players)
            self.turns_taken += steps
            self.phase = PLAYING
            self.emit(Common.TURN_BEGAN, self.turn)
            self.set_off_own(triggers.START)

    def _to_next_turn(self) -> int:
        steps = 1
        while steps < self.players and (self.turn + steps) % self.players in self.out:
            steps += 1
        return steps

    def _finish(self) -> None:
        self.has_ended = True
        self.tell("The game is over.")

    def checked_seat(self, seat: Any) -> int:
        if not 0 <= as_index(seat) < self.players:
            raise mistake(f"there is no seat {quoted(seat)}; seats run from 0 to {self.players - 1}.")
        return as_index(seat)

    def checked_moves(self, given: Any) -> list[Move]:
        """What the rules offer, without repeats."""
        moves: list[Any] = list(given or ())
        for move in moves:
            if not issubclass(type(move), Move):
                raise mistake(f"moves() gave {quoted(move)}, which is not a Move.")
            verb, _, zone, target, target_zone, seat, option = move
            for named in (zone, target_zone):
                if named and named not in self.places:
                    hint = suggestion(named, self.places)
                    raise mistake(f"the move {quoted(verb)} has an unknown zone, {quoted(named)}.{hint}")
            for text in (target, target_zone, option):
                if not isinstance(text, str):
                    raise mistake(f"the move {quoted(verb)} names {quoted(text)}, which is not text.")
            if seat is not None:
                self.checked_seat(seat)
        return list(dict.fromkeys(moves))
