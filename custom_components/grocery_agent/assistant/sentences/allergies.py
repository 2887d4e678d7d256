"""An allergy that is told in words that no template has. It always becomes a question."""

import re

from ...food.diets.allergens import named_entry
from ...food.folding import words_of
from ...food.vocabulary.vocabulary import Vocabulary
from ...rules.schema import Rule
from ..tools.tool import Call
from .message import Message
from .reading import Command

_CLAUSE = re.compile(r"[^,.;:!?]+")


def told_allergy(message: Message, vocabulary: Vocabulary) -> Command | None:
    """Return the rule to avoid each food in a message that speaks of an allergy, and neither denies it nor asks."""
    speech, language = message.speech, message.language
    if not speech.allergy.search(message.words) or speech.no_allergy.search(message.words) or message.asks_for_facts:
        return None
    clauses = (
        one for one in _CLAUSE.findall(speech.contrast.sub(", ", message.text)) if not speech.tolerated.search(one)
    )
    words, named = [word.strip("()") for clause in clauses for word in clause.split()], []
    while words:
        for size in (2, 1):
            phrase = " ".join(words[:size])
            if vocabulary.knows(phrase, language) or (size == 1 and words_of(phrase) and named_entry(phrase)):
                named.append(phrase)
                break
        del words[:size]
    call = Call("add_rule", {"rule": Rule.AVOID.value, "value": ", ".join(dict.fromkeys(named))})
    return Command(call, language, sure=False, partial=True) if named else None
