"""A name can be seen, and tells its bearer from the others."""

import pytest

from potager.engine.errors import BadInput
from potager.server.names import checked_chat_text, checked_name, checked_player_name, look_alike

INVISIBLE = ["\u200b", "\u3164", "\u2800", "\u115f\u1160", "\uffa0", "\u00ad \u2060", "\ufe0f", "\U000e0041"]
SCOTLAND = "🏴\U000e0067\U000e0062\U000e0073\U000e0063\U000e0074\U000e007f"
WALES = "🏴\U000e0067\U000e0062\U000e0077\U000e006c\U000e0073\U000e007f"
SOUND = [
    "Zoë",
    "Zoe",
    "李明",
    "민준",
    "نیک\u200cبخت",
    "श्\u200dरी",
    "น้ำ",
    "ᠮᠣᠩ\u180bᠭᠣᠯ",
    "👩\u200d🌾",
    "❤\ufe0f",
]
SOUND += ["1\ufe0f\u20e3", "🇫🇷", SCOTLAND, WALES, "🫨", "⠁⠙⠁", "?", "Young", "You Li", "Jo Ann", "JoAnn"]


@pytest.mark.parametrize("text", [*INVISIBLE, "\u0301"], ids=ascii)
def test_what_cannot_be_seen_is_no_name_and_no_message(text):
    with pytest.raises(BadInput, match="The set’s name has no character that can be seen"):
        checked_name(text, "The set", 24)
    with pytest.raises(BadInput, match="no character that can be seen"):
        checked_chat_text(text)


@pytest.mark.parametrize("name", ["Ada’s bot", "Bo's Bot", "Your bot"])
def test_nobody_is_called_as_a_stand_in_is(name):
    with pytest.raises(BadInput, match="a bot that plays for someone"):
        checked_player_name(name, "Seat 1", 24)


@pytest.mark.parametrize("name", ["You", " yOU ", "Y\u200bou", "You\u3164", "\uff39\uff4f\uff55"], ids=ascii)
def test_nobody_is_called_you(name):
    with pytest.raises(BadInput, match="Choose another name"):
        checked_player_name(name, "Seat 1", 24)


def test_invisible_characters_make_no_other_name():
    for mark in INVISIBLE:
        assert look_alike("Ada", f"Ada{mark}")
        assert look_alike("Ada", f"A{mark.replace(' ', '')}da")
    assert look_alike("Jo Ann", "jo\u3164Ann")
    assert look_alike("Zoë", "Zoe\u200d\u0308")
    assert look_alike("🏴", "🏴\U000e0041")


def test_names_in_every_script_and_emoji_are_kept_as_typed_and_told_apart():
    for name in SOUND:
        assert checked_player_name(name, "Seat 1", 24) == name
        assert [other for other in SOUND if look_alike(name, other)] == [name]


def test_a_name_cannot_be_shown_back_to_front():
    assert checked_player_name("\u202euoY\u202c", "Seat 1", 24) == "uoY"
