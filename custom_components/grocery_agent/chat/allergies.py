"""An allergy that is told in words that no template has. It always becomes a question."""

from ..food.allergens import named_entry
from ..food.folding import words_of
from ..food.vocabulary import Vocabulary
from ..storage.rule_values import Rule
from .message import Message
from .reading import Command
from .tool import Call


def told_allergy(message: Message, vocabulary: Vocabulary) -> Command | None:
    """Return the rule to avoid each food in a message that speaks of an allergy, and neither denies it nor asks."""
    speech, language = message.speech, message.language
    if not speech.allergy.search(message.words) or speech.no_allergy.search(message.words) or message.asks_for_facts:
        return None
    words, named = [word.strip(",.;:!?()") for word in message.text.split()], []
    while words:
        for size in (2, 1):
            phrase = " ".join(words[:size])
            if vocabulary.knows(phrase, language) or (size == 1 and words_of(phrase) and named_entry(phrase)):
                named.append(phrase)
                break
        del words[:size]
    call = Call("add_rule", {"rule": Rule.AVOID.value, "value": ", ".join(dict.fromkeys(named))})
    return Command(call, language, sure=False, partial=True) if named else None
