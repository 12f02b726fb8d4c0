"""Where the same words mean something narrower on some cards, they are changed for words that say so."""

from typing import Final

from potager.abilities.grammar import Term
from potager.abilities.wording import term_spelling
from potager.engine.errors import BadInput
from potager.games.vicious.cards import card_types as c
from potager.games.vicious.cards import query as q
from potager.games.vicious.rules import gardener_verbs as gv
from potager.games.vicious.rules.card_verbs import Move
from potager.games.vicious.rules.spot_verbs import TakePlot
from potager.games.vicious.sheet.count_words import COUNT
from potager.games.vicious.sheet.gardener_words import WHO
from potager.games.vicious.sheet.lasting_words import LASTING
from potager.games.vicious.sheet.phrasing import query_of, says_of
from potager.games.vicious.sheet.scoring_words import VERBS

_PHRASES: Final = {
    phrase.pattern: phrase for category in (COUNT, WHO, LASTING, VERBS) for phrase in category.phrases
}
_NOBODY: Final = {"each gardener": "nobody", "each rival": "no rival"}
_RANKS: Final = {q.EACH | q.MOST: "most", q.EACH | q.FEWEST: "fewest"}


def as_meant(verb: Term, kind: int) -> Term:
    if kind & c.STAYING and says_of(verb).does is gv.Points:
        verb = _as_added(verb)
    return _as_nobody(_among_rivals(verb) if kind != c.EVENT and _needs_a_rival(verb) else verb)


def _as_nobody(verb: Term) -> Term:
    """ "Each rival can't plant" is better put as "no rival can plant"."""
    if verb.phrase.pattern.startswith("{whom} can't "):
        subject = _NOBODY.get(term_spelling(verb.terms[0]))
        if phrase := _PHRASES.get(verb.phrase.pattern.replace("{whom} can't", f"{subject} can")):
            return Term(phrase, verb.parts[1:])
    return verb


def _as_added(verb: Term) -> Term:
    """A Victory Card or a helper keeps its points, whatever else it is "worth"."""
    if says_of(verb).fields.get("what") != gv.INSTEAD:
        return verb
    signed = verb.terms[0]
    sign = says_of(signed).fields.get("sign", 1)
    pattern = "worth {number} more [point|points]" if sign > 0 else "forfeit {number} [point|points]"
    return Term(_PHRASES[pattern], signed.parts) if sign else verb


def _needs_a_rival(verb: Term) -> bool:
    """Nobody steals from, gives to or swaps with themselves."""
    does = says_of(verb).does
    try:
        query = query_of(verb, "who")
    except BadInput:
        return False  # Building it says why.
    if query.who != q.YOU or getattr(query, query.narrowed) not in _RANKS:
        return False
    if does is not Move:
        return does in (TakePlot, gv.PassHands, gv.ShowHand, gv.Points)
    if query.into >= q.DISCARDS or query.onto is not None or query.zone > q.HAND:
        return False
    return (query.to if query.narrowed == "whose" else query.whose) in (q.UNSAID, q.YOU)


def _among_rivals(term: Term) -> Term:
    if word := _RANKS.get(says_of(term).fields.get("gardener", q.UNSAID)):
        points = ((Term(_PHRASES["[point|points]"]),),)
        return Term(_PHRASES[f"the rival with the {word} {{count}}"], term.parts or points)
    parts = [tuple(map(_among_rivals, part)) if isinstance(part, tuple) else part for part in term.parts]
    return Term(term.phrase, tuple(parts))
