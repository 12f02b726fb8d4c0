"""How this game's phrases are written down, and how a parsed term becomes a `Query`."""

import re
from typing import Any, Final, final

from potager.abilities.grammar import Example, Phrase, Term, X
from potager.abilities.patterns import slots_of
from potager.abilities.wording import term_spelling
from potager.engine.errors import BadInput
from potager.games.vicious.cards import query as q
from potager.games.vicious.cards.query import Query
from potager.games.vicious.rules.card_verbs import PLANT_FROM_DECK

_SLOT: Final = re.compile(r"\{[^{}]*\}")
_NOUNS: Final = re.compile(
    r"\b(plot|fruit|produce|flower|herb|specialist|pollinator|pestilence|pollinated|afflicted|retired pile"
    r"|(?:victory|wild|bird) (?:\[[^]]*\]|card|bloom|bath)|victory(?= pile)|(?<=the )compost|plant(?= deck)"
    r"|plant(?=\|plants)|(?<=\|)plant(?=s\])|(?<=the )plant(?=s there))"
)
_BITS: Final = ("sorts", "states", "categories", "grounds")
_ROLES: Final = ("who", "whose", "to")
_NESTED: Final = ("rank", "test", "onto", "but")

FILLERS: Final[dict[str, list[Phrase]]] = {}


@final
class Says:
    """A phrase's meaning: the fields of a query that it sets.

    `slots` says where the meaning of each slot goes, if not into the same query as it stands: a gardener's
    role, a query's attribute, or "part". For a number or a word, it is the field. The field `gardener` is
    whichever role is in hand. `unless_said` are set last, if nothing else has set them.
    """

    def __init__(
        self, does: Any = None, slots: str = "", unless_said: dict[str, int] | None = None, **fields: Any
    ) -> None:
        self.does: Final = does  # A verb's class, or a trigger.
        self.slots: Final = slots.split()
        self.unless_said: Final = unless_said or {}
        self.fields: Final = fields


def says_of(term: Term) -> Says:
    meaning = term.phrase.meaning
    return meaning if isinstance(meaning, Says) else Says()


def query_of(term: Term, role: str) -> Query:
    """As the words stand, with nothing yet assumed. `role` is that of a gardener whom it names directly."""
    query = Query()
    _fill(query, term, role, set())
    return query


def _fill(query: Query, term: Term, role: str, said: set[str]) -> None:
    says = says_of(term)
    for name, value in says.fields.items():
        _set(query, role if name == "gardener" else name, value, said, term)
        if name == "gardener" and value & q.SIDE in (q.MOST, q.FEWEST):
            _set(query, "narrowed", role, said, term)
    for at, (slot, part) in enumerate(zip(slots_of(term.phrase.pattern), term.parts, strict=True)):
        where = says.slots[at] if at < len(says.slots) and says.slots[at] != "-" else ""
        if isinstance(part, int):
            _set(query, where or "number", 1 if part == X else part, said, term)
        elif isinstance(part, str):
            _set(query, where or ("name" if slot.category == "name" else "tag"), str(part), said, term)
        elif where == "part":
            query.parts += [query_of(inner, "whose") for inner in part]
        elif where in _NESTED:
            _set(query, where, query_of(part[0], "whose"), said, term)
            if where in ("rank", "test"):
                _set(query, "narrowed", role, said, term)
        else:
            for inner in part:
                _fill(query, inner, where if where in _ROLES else role, said)


def _set(query: Query, name: str, value: Any, said: set[str], term: Term) -> None:
    if name in _BITS:
        value |= getattr(query, name)
    elif name in said and getattr(query, name) != value:
        raise BadInput(f"'{term_spelling(term)}' disagrees with the words beside it. Keep one of them.")
    said.add(name)
    setattr(query, name, value)


def filler(name: str, pattern: str, *also: str) -> str:
    """A slot for words that mean nothing. Written out in each pattern, their forms would multiply."""
    FILLERS[name] = [Phrase(Says(), pattern, "", also)]
    return f"{{{name}}}"


def printed(pattern: str) -> str:
    """The same words, with the rulebook's capitals."""
    numbers = iter(range(len(pattern)))
    text = _SLOT.sub(lambda _: f"{{{next(numbers)}}}", pattern)
    return _NOUNS.sub(lambda noun: noun[0].title(), text).replace("'", "’")


def example(cell: str, note: str = "") -> Example:
    """Of a kind of card that suits its head, unless it starts with another and a slash."""
    kind, slash, rest = cell.partition("/")
    if slash:
        return Example(kind, rest, note)
    return Example({"play": "specialist", "drawn": "event"}.get(cell.split(":")[0], "victory"), cell, note)


@final
class Category:
    """Its phrases, as they are added. An example is `frame` around a phrase's `ex`, or its pattern."""

    def __init__(self, frame: str = "{}") -> None:
        self.phrases: Final[list[Phrase]] = []
        self._frame: Final = frame

    def add(
        self,
        says: Says,
        pattern: str,
        *also: str,
        ex: str = "",
        note: str = "",
        text: str | None = None,
        **more: Any,
    ) -> None:
        """An `ex` with a colon is a whole cell."""
        words = ex or re.sub(r"\[([^|]*)\|[^]]*\]", r"\1", pattern)
        cell = words if ":" in words else self._frame.format(words).strip()
        wording = printed(pattern) if text is None else text
        self.phrases.append(Phrase(says, pattern, wording, also, examples=(example(cell, note),), **more))


def add_verb(
    verbs: Category,
    says: Says,
    pattern: str,
    *also: str,
    ex: str,
    note: str = "",
    others: str = "",
    **more: Any,
) -> None:
    """With `others`, an example's subject, it can have one: "each rival draws", "each rival may draw"."""
    verbs.add(says, pattern, *also, ex=ex, note=note, **more)
    if not others:
        return
    first, _, rest = pattern.partition(" ")
    does = f"{first}{'es' if first.endswith(('s', 'h')) else 's'}"
    slots = " ".join(["who", *says.slots])
    for may, verb in ((False, does), (True, f"may {first}")):
        if may and (not says.does.repeats or says.fields.get("what") == PLANT_FROM_DECK):
            continue
        cell = re.sub(rf"\b{first}\b(?!.*; )", f"{others} {verb}", ex, count=1).replace("your", "their")
        spellings = [
            f"{{who}} {'(may|can) ' * may}{each}" for each in ([pattern] if may else []) + list(also)
        ]
        meaning = Says(says.does, slots, says.unless_said, **says.fields, may=may)
        # After "may", a following step would be read as having the same subject.
        text = {"text": f"{printed(f'{{who}} {does} {rest}')} if they wish"} if may else {}
        verbs.add(meaning, f"{{who}} {verb} {rest}", *spellings, ex=cell, **more | text)
