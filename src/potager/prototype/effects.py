"""A prototype's effect language, made from its zones and counters, our verbs and the designer's."""

import re
from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from typing import NamedTuple

from potager.abilities import grammar
from potager.abilities.grammar import COUNT, NUMBER, TRIGGER, Effect, Phrase
from potager.abilities.parser import parse
from potager.abilities.patterns import slots_of
from potager.abilities.wording import head_spelling, step_spelling
from potager.engine.errors import BadInput, quoted, suggestion
from potager.model import language as model
from potager.model.abilities import MAX_TRIGGERS, Count, Trigger
from potager.model.language import selector_of, verbs_in
from potager.model.selectors import Scope, Selector
from potager.prototype import triggers, verbs
from potager.prototype.board import Board
from potager.prototype.mistakes import Triggers, mistake
from potager.prototype.verb import Named, Slot, Verb, named_in
from potager.prototype.verbs import Ready, counter_forms, spoken
from potager.prototype.zones import Zone
from potager.sheets.cells import Cells

_MAX_AMOUNT = 999
_PLAYERS = [
    Phrase(Scope.CHOSEN, "a rival", "a rival", ("chosen rival",)),
    Phrase(Scope.ALL, "each rival", "each rival", ("every rival",)),
    Phrase(Scope.IT, "that rival", "that rival"),
]

Counting = Callable[[Board, int], int]


class EffectLanguage(NamedTuple):
    """What a game adds to the ready words, and which of its zones those mean."""

    verbs: Sequence[type[Verb]] = ()
    triggers: Mapping[str, str] = {}  # How each is typed, and how it is printed.
    counts: Mapping[str, Counting] = {}  # Each is given the board and the ability's owner.
    deck: str = ""  # Normally the first zone,
    hand: str = ""  # the one called so,
    discard: str = ""  # and likewise.


class _Counted(Count[Board]):
    def __init__(self, counting: Counting) -> None:
        self._counting = counting

    def of(self, board: Board, selector: Selector, seat: int, serial: int) -> int:
        return max(self._counting(board, seat), 0)


class Language(model.Language):
    def __init__(self, stated: EffectLanguage, zones: tuple[Zone, ...], counters: tuple[str, ...]) -> None:
        by_name = self._by_name = {zone.name: zone for zone in zones}
        for name in filter(None, (stated.deck, stated.hand, stated.discard)):
            if name not in by_name:
                raise mistake(f"the effect language has no zone {quoted(name)}.{suggestion(name, by_name)}")
        roles = {"deck": zones[0].name, "hand": "hand", "discard": "discard"}
        roles = {role: getattr(stated, role) or usual for role, usual in roles.items()}
        self.zones = {role: by_name[name] for role, name in roles.items() if name in by_name}

        printed = _triggers(zones) | dict(stated.triggers)
        if len(printed) >= MAX_TRIGGERS:
            raise mistake(f"there are more than {MAX_TRIGGERS - 1} triggers, with one for each face-up zone.")
        self.triggers = Triggers({typed: Trigger(number) for number, typed in enumerate(printed, 1)})
        phrases = {
            TRIGGER: [Phrase(self.triggers[typed], _words(typed), text) for typed, text in printed.items()],
            COUNT: _counts(zones, counters)
            + [Phrase(_Counted(each), typed.casefold(), typed) for typed, each in stated.counts.items()],
            "player": _PLAYERS,
            "zone": [_zone(zone) for zone in zones],
            "their_zone": [
                Phrase(Named(Slot.ZONE, zone.name, "player"), _words(zone.name), spoken(zone.name))
                for zone in zones
                if zone.one_each
            ],
            "counter": [_counter(name, Named(Slot.COUNTER, name)) for name in counters],
        }
        every = [each for each in verbs_in(verbs) if isinstance(each, Ready)]
        ready = [each for each in every if {*each.route} <= {*self.zones}]
        own = [_checked(verb, [NUMBER, "player", "zone", "their_zone", "counter"]) for verb in stated.verbs]
        super().__init__([*own, *ready], phrases, _MAX_AMOUNT)
        self._with_every_verb = model.Language([*own, *every], phrases).vocabulary

    def _missing_role(self, cell: str) -> str:
        """A zone that one of our verbs in this cell needs, and that the game lacks."""
        with suppress(BadInput):
            for ability in parse(self._with_every_verb, cell):
                for verb in (step.verb.phrase.meaning for step in ability.steps):
                    for role in verb.route if isinstance(verb, Ready) else ():
                        if role not in self.zones:
                            return role
        return ""

    def read(self, cells: Cells) -> Effect:
        if role := self._missing_role(cells.text("effect")):
            mend = f'Call a zone {role}, or name one with EffectLanguage({role}="...").'
            cells.fault("effect", f"{quoted(cells.text('effect'))} needs a {role} zone. {mend}")
            return ()
        effect = cells.effect(self.vocabulary)
        for ability in effect:
            if ability.times:
                cause = "is not for a prototype. Start with a trigger alone, such as 'play:'."
                cells.fault("effect", f"{quoted(head_spelling(ability) + ':')} {cause}")
            has_chosen = False
            for step in ability.steps:
                scope, spelt = selector_of(step.verb).scope, quoted(step_spelling(step))
                has_chosen |= scope is Scope.CHOSEN
                if scope is Scope.IT and not has_chosen:
                    cells.fault("effect", f"In {spelt}, no rival has been chosen. Say 'a rival' first.")
                if step.verb.has_x and not step.x:
                    cells.fault("effect", f"In {spelt}, X stands for nothing. Add 'where X is' and a count.")
                if not self._may_pass(*self._route(step.verb)):
                    cells.fault("effect", f"{spelt} would put cards in a zone that holds another kind.")
        return effect

    def _route(self, term: grammar.Term) -> list[Zone]:
        """The zones from and to which one of our verbs moves cards, if it does."""
        verb = term.phrase.meaning
        if isinstance(verb, verbs.MoveTop):
            return [self._by_name[each.name] for each in named_in(term)]
        return [self.zones[role] for role in verb.route] if isinstance(verb, Ready) else []

    def _may_pass(self, start: Zone | None = None, end: Zone | None = None) -> bool:
        if start is None or end is None:
            return True
        return start.holds.lower() == end.holds.lower() or (end.seen_by == "all" and not end.holds)


def _checked(verb: type[Verb], slots: list[str]) -> Verb:
    for part in ("spelling", "wording"):
        if not hasattr(verb, part):
            raise mistake(f"the verb {verb.__name__} needs a {part}.")
    used = [slot.category for slot in slots_of(verb.spelling)]
    for slot in used:
        if slot not in slots:
            raise mistake(
                f"the verb {verb.__name__} can't have the slot {quoted(slot)}.{suggestion(slot, slots)}"
            )
    for field in re.findall(r"\{(.*?)\}", verb.wording):
        if field not in map(str, range(len(used))):
            raise mistake(
                f"the wording of {verb.__name__} has {{{field}}}. It numbers its slots, from {{0}}."
            )
    return verb()


def _words(name: str) -> str:
    """As the parser splits them."""
    return " ".join(re.findall(r"[^\W\d_]+(?:-[^\W\d_]+)*|\d+|[^\s_]", name.casefold()))


def _place(zone: Zone) -> str:
    return f"{'your' if zone.one_each else 'the'} {spoken(zone.name)}"


def _triggers(zones: tuple[Zone, ...]) -> dict[str, str]:
    found = {"play": "", triggers.START: "start of your turn", triggers.END: "end of your turn"}
    entered = [zone for zone in zones if zone.seen_by == "all"]
    return found | {triggers.entering(zone.name): f"when this enters {_place(zone)}" for zone in entered}


def _zone(zone: Zone) -> Phrase:
    named = Named(Slot.ZONE, zone.name, "owner" if zone.one_each else "")
    return Phrase(named, _words(zone.name), _place(zone), (_words(_place(zone)),))


def _counter(name: str, meaning: object) -> Phrase:
    one, many = counter_forms(name)
    *first, last = _words(many).split()
    return Phrase(meaning, " ".join([*first, f"[{_words(one).split()[-1]}|{last}]"]), f"[{one}|{many}]")


def _counts(zones: tuple[Zone, ...], counters: tuple[str, ...]) -> list[Phrase]:
    def size(zone: Zone) -> Phrase:
        count = _Counted(lambda board, seat: len(board.zones[zone.of(seat)]))
        typed, printed = (f"[card|cards] in {_words(each)}" for each in (zone.name, _place(zone)))
        return Phrase(count, typed, f"[card|cards] in {_place(zone)}", (printed,))

    def amount(name: str) -> Phrase:
        return _counter(name, _Counted(lambda board, seat: board.counters[name][seat]))

    rivals = _Counted(lambda board, seat: len(board.rivals_of(seat)))
    return [*map(size, zones), *map(amount, counters), Phrase(rivals, "[rival|rivals]", "[rival|rivals]")]
