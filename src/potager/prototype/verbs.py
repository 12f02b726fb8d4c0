"""The verbs that every prototype's effect language has, as far as it has the zones for them."""

from potager.engine.events import Mention
from potager.prototype.board import Board
from potager.prototype.moves import Move
from potager.prototype.verb import Step, Verb


def spoken(name: str) -> str:
    return name.replace("_", " ")


def counter_forms(name: str) -> tuple[str, str]:
    """Its singular and its plural, where its ending gives them away."""
    words = spoken(name)
    if words.endswith("ies"):
        return words.removesuffix("ies") + "y", words
    is_plain = words.endswith("s") and not words.endswith(("ss", "us", "ves", "xes", "hes", "ses"))
    return words[:-1] if is_plain else words, words


class Ready(Verb):
    """All that these give away is in the cards that they move or show."""

    reveals = False
    route: tuple[str, ...] = ()  # From and to which of "deck", "hand" and "discard" it moves cards.


def _hand(board: Board, seat: int) -> str:
    return board.rules._own_zone("hand", seat)


class Draw(Ready):
    spelling, wording = "draw {number}", "draw {0} [card|cards]"
    also = ("draw {number} [card|cards]",)
    route = ("deck", "hand")

    def play(self, board: Board, step: Step) -> None:
        board.draw(board.rules._own_zone("deck", step.seat), _hand(board, step.seat), step.amount)
        board.tell("{player} drew {cards}.", player=Mention(step.seat))


class Draws(Draw):
    spelling, wording = "{player} draws {number}", "{0} draws {1} [card|cards]"
    also = ("{player} draws {number} [card|cards]",)


class Discard(Ready):
    spelling, wording = "discard {number}", "discard {0} [card|cards]"
    also = ("discard {number} [card|cards]",)
    route = ("hand", "discard")
    asks_player = True

    def moves(self, board: Board, step: Step) -> list[Move]:
        hand = _hand(board, step.seat)
        return [Move("discard", card, hand) for card in board.zones[hand]]

    def play(self, board: Board, step: Step) -> None:
        board.move(step.move.card, step.move.zone, board.rules._own_zone("discard", step.seat))
        board.tell("{player} discarded {cards}.", player=Mention(step.seat))


class Discards(Discard):
    spelling, wording = "{player} discards {number}", "{0} discards {1} [card|cards]"
    also = ("{player} discards {number} [card|cards]",)


class Take(Ready):
    spelling, wording = "take {number} from {player}", "take {0} [card|cards] at random from {1}"
    also = ("take {number} [card|cards] from {player}",)
    route = ("hand", "hand")

    def play(self, board: Board, step: Step) -> None:
        board.shuffle(_hand(board, step.seat))
        board.draw(_hand(board, step.seat), _hand(board, board.seat), step.amount)
        board.tell("{who} took {cards} from {player}.", player=Mention(step.seat))


class Gain(Ready):
    spelling, wording = "gain {number} {counter}", "gain {0} {1}"

    def play(self, board: Board, step: Step) -> None:
        _change(board, step, "gained", step.amount)


class Gains(Gain):
    spelling, wording = "{player} gains {number} {counter}", "{0} gains {1} {2}"


class Lose(Ready):
    spelling, wording = "lose {number} {counter}", "lose {0} {1}"

    def play(self, board: Board, step: Step) -> None:
        _change(board, step, "lost", -min(step.amount, max(board.counters[step.counter][step.seat], 0)))


class Loses(Lose):
    spelling, wording = "{player} loses {number} {counter}", "{0} loses {1} {2}"


def _change(board: Board, step: Step, did: str, by: int) -> None:
    board.counters[step.counter][step.seat] += by
    amount = f"{abs(by) or 'no'} {counter_forms(step.counter)[abs(by) != 1]}"
    board.tell("{player} {did} {amount}.", player=Mention(step.seat), did=did, amount=amount)


class LookAtTop(Ready):
    spelling, wording = "look at top {number} of {zone}", "look at the top {0} [card|cards] of {1}"
    also = ("look at the top {number} [card|cards] of {zone}",)

    def play(self, board: Board, step: Step) -> None:
        board.show(step.zone, board.seat, top=step.amount)
        board.tell("{who} looked at {cards} in the {zone}.", zone=_zone_word(board, step.zone))


class LookAt(Ready):
    spelling, wording = "look at {their_zone} of {player}", "look at the {0} of {1}"
    also = ("look at the {their_zone} of {player}",)

    def play(self, board: Board, step: Step) -> None:
        board.show(step.zone, board.seat)
        owner, zone = Mention(step.seat, "possessive"), _zone_word(board, step.zone)
        board.tell("{who} looked at {cards} in {owner} {zone}.", owner=owner, zone=zone)


class MoveTop(Ready):
    spelling, wording = "move {number} from {zone} to {zone}", "move the top {0} [card|cards] of {1} to {2}"
    also = ("move {number} [card|cards] from {zone} to {zone}",)

    def play(self, board: Board, step: Step) -> None:
        source, target = step.zones
        board.draw(source, target, step.amount)
        board.tell("{who} moved {cards} to the {zone}.", zone=_zone_word(board, target))


class Shuffle(Ready):
    spelling, wording = "shuffle {zone}", "shuffle {0}"
    reveals = True

    def play(self, board: Board, step: Step) -> None:
        board.shuffle(step.zone)
        board.tell("{who} shuffled the {zone}.", zone=_zone_word(board, step.zone))


class KnockOut(Ready):
    spelling, wording = "knock out {player}", "knock out {0}"

    def play(self, board: Board, step: Step) -> None:
        board.knock_out(step.seat)
        board.tell("{who} knocked out {player}.", player=Mention(step.seat))


def _zone_word(board: Board, zone: str) -> str:
    return spoken(board.places[zone].zone.name)
