"""The agent's own sentences."""

from string import Formatter

import pytest

from custom_components.grocery_agent.locale import ENGLISH, LANGUAGES, load_words


def placeholders(language):
    return {
        (topic, name): {
            field for _, field, _, _ in Formatter().parse(text["other"] if isinstance(text, dict) else text) if field
        }
        for topic, phrases in load_words(language, "phrases").items()
        for name, text in phrases.items()
    }


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_language_has_every_phrase_with_the_same_values(language):
    assert placeholders(language) == placeholders(ENGLISH)
