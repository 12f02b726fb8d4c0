"""What happened, kept so that any seat can be shown its share without running a rule."""

from collections.abc import Callable, Sequence
from functools import cache
from string import Formatter
from typing import Any, Final, Literal, final

from msgspec import Struct


@final
class Mention(Struct, tag="seat"):
    """A seat in a sentence. It reads "you" to that seat. The form "own" is "their" to the others."""

    seat: int
    form: Literal["name", "possessive", "own"] = "name"


@final
class CardName(Struct, tag="card"):
    card: str


Words = list[str | Mention | CardName]


class Shift(Struct, array_like=True):
    """A card that went from one zone to another."""

    card: str
    source: str
    target: str


class Narration(Struct):
    words: Words
    shifts: list[Shift]


# The actor of what the rules do unasked, such as dealing.
NOBODY = -1
# The sentence with which a turn opens.
TURN: Final = "{whose} turn"
MAX_LISTED: Final = 40  # So that a sentence with the longest names still fits in a record.


class Event(Struct, omit_defaults=True):
    actor: int
    public: Narration
    status: Any
    # The same event with hidden cards named, for the seats in `seen_by`.
    private: Narration | None = None
    seen_by: list[int] = []
    opens_turn: bool = False
    # Its sentence takes the place of the last one: "planted A" grows to "planted A and B".
    continues: bool = False
    # Somebody learned something, so it can't be undone.
    reveals: bool = False

    def told_to(self, seat: int | None) -> Narration:
        return self.private if self.private is not None and seat in self.seen_by else self.public


def address(words: Words, names: Sequence[str], reader: int | None) -> list[str | CardName]:
    """The sentence as `reader` should read it."""
    parts: list[str | CardName] = []
    for word in words:
        if isinstance(word, str):
            parts.append(word if parts else word[:1].upper() + word[1:])
        elif type(word) is CardName:
            parts.append(word)
        elif word.seat == reader:
            pronoun = "you" if word.form == "name" else "your"
            parts.append(pronoun if parts else pronoun.capitalize())
        elif word.form == "own":
            parts.append("their")
        else:
            parts.append(names[word.seat] + ("’s" if word.form == "possessive" else ""))
    return parts


def plain(words: Words, names: Sequence[str], reader: int | None) -> str:
    return "".join(part if isinstance(part, str) else part.card for part in address(words, names, reader))


@cache
def _template(sentence: str) -> tuple[tuple[str, str], ...]:
    """Each stretch of text with the field that follows it. Either may be empty."""
    return tuple((text, field or "") for text, field, _, _ in Formatter().parse(sentence))


def filled(sentence: str, seat: int, fill: Callable[[str], Words]) -> Words:
    """A rule's sentence, in which `who` and `whose` are `seat`. `fill` gives the words of any other field."""
    words: Words = []
    for text, field in _template(sentence):
        if text:
            words.append(text)
        if field in ("who", "whose"):
            words.append(Mention(seat, "name" if field == "who" else "possessive"))
        elif field:
            words += fill(field)
    return words


def bot_of(seat: int) -> Words:
    """The bot that plays for a person who is away."""
    return [Mention(seat, "possessive"), " bot"]


def so_many(count: int, noun: str) -> str:
    """As in "a card" and "2 cards"."""
    return f"a {noun}" if count == 1 else f"{count} {noun}s"


def listed(items: Sequence[Words]) -> Words:
    """Joined as in "A, B and C"."""
    if len(items) > MAX_LISTED:
        items = [*items[: MAX_LISTED - 1], [f"{len(items) - MAX_LISTED + 1} more"]]
    words: Words = []
    for index, item in enumerate(items):
        if index:
            words.append(" and " if index == len(items) - 1 else ", ")
        words += item
    return words


def counted(names: list[str]) -> Words:
    """Cards, as in "A ×2 and B"."""
    copies: dict[str, int] = {}
    for name in names:
        copies[name] = copies.get(name, 0) + 1
    return listed([[CardName(name), f" ×{n}"] if n > 1 else [CardName(name)] for name, n in copies.items()])
