"""The effect language of Vicious Gardens. Its phrases mean queries, which building.py makes into steps."""

from typing import Final

from potager.abilities import grammar
from potager.abilities.grammar import Opening, Phrase, Vocabulary
from potager.games.vicious.rules.card_verbs import HARVEST, Move
from potager.games.vicious.rules.gardener_verbs import Points
from potager.games.vicious.rules.lasting import Lasting
from potager.games.vicious.sheet import count_words as counts
from potager.games.vicious.sheet import gardener_words as gardeners
from potager.games.vicious.sheet import lasting_words as lasting
from potager.games.vicious.sheet import moving_words as moving
from potager.games.vicious.sheet import nouns
from potager.games.vicious.sheet import place_words as places
from potager.games.vicious.sheet import scoring_words as scoring
from potager.games.vicious.sheet import trigger_words as triggers
from potager.games.vicious.sheet import verb_words as verbs
from potager.games.vicious.sheet.idioms import plainer
from potager.games.vicious.sheet.phrasing import FILLERS, example, says_of
from potager.model.verbs import ChooseOne

USUAL_HEADS: Final = {"specialist": "play", "event": "drawn", "goal": "score"}
_SYNONYMS: Final = {
    "player": "gardener",
    "opponent": "rival",
    "thief": "that gardener",
    "opposing player": "rival",
    "rival gardener": "rival",
    "rival player": "rival",
    "neighbor": "neighbour",
    "neighboring": "neighbouring",
    "game": "season",
    "vp": "point",
    "vps": "point",
    "pt": "point",
    "pts": "point",
    "victory point": "point",
    "affliction": "pestilence",
    "vegetable": "produce",
    "cacti": "cactus",
    "fungi": "fungus",
    "extra": "more",
    "additional": "more",
    "bonus": "more",
    "biggest": "largest",
    "compost pile": "compost",
    "compost heap": "compost",
    "retirement pile": "retired pile",
    "your own": "your",
    "their own": "their",
    "his or her": "their",
    "he or she": "they",
    "may not": "can't",
    "must": "",
    "directly": "",
    "straight": "",
    "simultaneously": "",
    "currently": "",
    "in total": "",
    "right away": "",
    "if able": "",
    "if possible": "",
    "if they do": "if you do",
    "if they don't": "if you don't",
    "if they can't": "if you can't",
    "a rival's pollinated plot is safe": "",  # From every card.
}


def _implied(opening: Opening) -> str:
    says = says_of(opening.step.verb)
    if opening.kind in USUAL_HEADS or not opening.kind:
        return "" if opening.follows else USUAL_HEADS.get(opening.kind, "play")
    if says.does is Points and "who" not in says.slots:
        return "" if opening.follows and not says.fields.get("is_final") else "score"
    if says.does is Lasting and not opening.states_duration:
        return "static"
    if opening.follows:
        return ""
    is_bargain = opening.is_paid_for or (says.does is Move and says.fields.get("what") == HARVEST)
    return "at will" if is_bargain and opening.kind != "plant" else "enter"


def _verbs() -> list[Phrase]:
    """ "Gain 2" is about points, so those come first."""
    choose = ChooseOne()
    cell = example("play: choose one: draw 2 plants; or gain 2 points")
    return [
        Phrase(choose, choose.spelling, choose.wording, choose.also, examples=(cell,), opens_modes=True),
        *scoring.VERBS.phrases,
        *verbs.VERBS.phrases,
        *moving.VERBS.phrases,
        *lasting.LASTING.phrases,
    ]


_CATEGORIES: Final = {
    grammar.TRIGGER: triggers.TRIGGER,
    grammar.COUNT: counts.COUNT,
    grammar.DURATION: triggers.DURATION,
    "who": gardeners.WHO,
    "whose": gardeners.WHOSE,
    "whom": gardeners.WHOM,
    "mine": nouns.MINE,
    "cards": nouns.CARDS,
    "noun": nouns.NOUN,
    "counted": nouns.COUNTED,
    "sort": nouns.SORT,
    "category": nouns.CATEGORY,
    "adjective": nouns.ADJECTIVE,
    "detail": nouns.DETAIL,
    "in": nouns.IN,
    "place": nouns.PLACE,
    "into": places.INTO,
    "deck": places.DECK,
    "spots": places.SPOTS,
    "ground": places.GROUND,
    "crop": places.CROP,
    "state": nouns.STATE,
    "size": places.SIZE,
    "guarded": lasting.GUARDED,
    "top": verbs.TOP,
    "drawn": verbs.DRAWN,
    "marker": verbs.MARKER,
    "grown": scoring.GROWN,
    "signed": scoring.SIGNED,
    "test": gardeners.TEST,
    "feat": counts.FEAT,
    "share": counts.SHARE,
    "shares": counts.SHARES,
    "period": counts.PERIOD,
    "watched": triggers.WATCHED,
}
VOCABULARY: Final = Vocabulary(
    {
        grammar.VERB: _verbs(),
        **FILLERS,
        **{name: category.phrases for name, category in _CATEGORIES.items()},
    },
    _SYNONYMS,
    _implied,
    subjects=("who",),
    reword=plainer,
)
