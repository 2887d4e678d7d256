"""The agent's own sentences."""

from string import Formatter

from custom_components.grocery_agent.const import Language
from custom_components.grocery_agent.phrases import load_phrases


def placeholders(wording):
    plural = wording[-1] if isinstance(wording, list) else wording
    return {name for _, name, _, _ in Formatter().parse(plural) if name}


def test_every_phrase_has_every_language_with_the_same_values():
    for key, wordings in load_phrases().items():
        assert set(wordings) == set(Language), key
        assert all(placeholders(wording) == placeholders(wordings["en"]) for wording in wordings.values()), key
