"""Splits a cell or a pattern into words, each in a form that hides how it was inflected."""

import re
from collections.abc import Mapping
from functools import lru_cache
from typing import NamedTuple

QUOTED = '"'  # The key of any words in quotes.
LINE_BREAK = "\n"

_PLAIN_MARKS = str.maketrans("\u2018’“”„−–\r{}", '\'\'"""--\n  ')
_TOKEN = re.compile(
    r"""(?P<quoted>"[^"\n]*"|(?<![\w'])'[^\n]+?'(?![\w']))"""
    r"|[0-9]+(?:[.,][0-9]+)*|[^\W\d_]+(?:'[^\W\d_]+|(?<=s)')?|(?P<hyphen>(?<=[^\W\d_])-(?=[^\W\d_]))|\n|\S"
)
_EVERY_GAME = {
    "an": "a",
    "the": "",
    "another": "a other",
    "every": "each",
    "whenever": "when",
    "each time": "when",
    "every time": "when",
    "has": "have",
    "you've": "you have",
    "are": "is",
    "does": "do",
    "cannot": "can't",
    "can not": "can't",
    "do not": "don't",
    "does not": "don't",
    "doesn't": "don't",
    "did not": "didn't",
    "fewer": "less",
    "colour": "color",
    "grey": "gray",
    "immediately": "",
    "round down": "",
    "rounded down": "",
    "&": "and",
    "~": "this",
    "cardname": "this",
    "→": ":",
    "- >": ":",
    "= >": ":",
}


class Token(NamedTuple):
    key: str
    typed: str
    start: int  # In the text.
    end: int
    after_comma: bool = False
    in_brackets: bool = False
    ends_in_s: bool = False  # A plural, or a verb such as "draws".


@lru_cache(maxsize=8192)
def stem(word: str) -> str:
    """The same for "ally", "allies" and "ally's". It need not be a word."""
    word = word.casefold().removesuffix("'s").replace("'", "")
    if _ends_in_s(word):
        word = word[:-1]
    if len(word) > 3 and word.endswith("e"):
        word = word[:-1]
    return word[:-1] + {"i": "y", "v": "f"}.get(word[-1], word[-1]) if len(word) > 2 else word


def _ends_in_s(word: str) -> bool:
    return len(word) > 3 and word.endswith("s") and not word.endswith(("ss", "'s")) and word != "this"


def _split(text: str) -> list[Token]:
    """Commas and brackets are marks on the words beside them, since people may put them anywhere."""
    found, after_comma, in_brackets = [], False, False
    for match in _TOKEN.finditer(text.translate(_PLAIN_MARKS)):
        word, (start, end) = match[0], match.span()
        if word in ",()":
            after_comma, in_brackets = True, in_brackets if word == "," else word == "("
        elif not match["hyphen"]:
            in_brackets = in_brackets and word not in ("|", LINE_BREAK)
            if match["quoted"]:
                found.append(Token(QUOTED, text[start + 1 : end - 1], start, end, after_comma, in_brackets))
            elif not (in_brackets and word == "."):
                key = "''" if word == QUOTED else stem(word) or word
                is_plural = _ends_in_s(word.casefold()) and not word.casefold().endswith("us")
                has_s = is_plural or word.casefold() in ("has", "is")
                found.append(Token(key, text[start:end], start, end, after_comma, in_brackets, has_s))
            after_comma = False
    return found


class Tokenizer:
    def __init__(self, synonyms: Mapping[str, str]) -> None:
        self._synonyms: dict[
            str, list[tuple[list[str], list[str]]]
        ] = {}  # By their first word, longest first.
        for typed, meant in sorted({**_EVERY_GAME, **synonyms}.items(), key=lambda each: -len(each[0])):
            keys = [token.key for token in _split(typed)]
            self._synonyms.setdefault(keys[0], []).append((keys, [token.key for token in _split(meant)]))

    def tokens(self, text: str) -> list[Token]:
        typed, found = _split(text), []
        at, after_comma = 0, False
        while at < len(typed):
            token = typed[at]._replace(after_comma=True) if after_comma else typed[at]
            for keys, meant in self._synonyms.get(token.key, ()):
                span = typed[at : at + len(keys)]
                if [each.key for each in span] == keys:
                    whole = token._replace(end=span[-1].end, ends_in_s=any(each.ends_in_s for each in span))
                    for number, key in enumerate(meant):
                        found.append(whole._replace(key=key, after_comma=whole.after_comma and not number))
                    at, after_comma = at + len(keys), token.after_comma and not meant
                    break
            else:
                found.append(token)
                at, after_comma = at + 1, False
        return found

    def keys(self, text: str) -> tuple[str, ...]:
        return tuple(token.key for token in self.tokens(text))
