"""What can be told of a message without understanding it."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
import unicodedata

from ...food.folding import words_of
from ...food.vocabulary.vocabulary import Vocabulary
from ...locale import LANGUAGES, Language
from .speech import Speech, load_speech

_LONGEST_FOOD = 3


@dataclass(frozen=True)
class Message:
    """What a person said."""

    text: str
    language: Language
    # By id, the foods that it names, in its own words.
    foods: Mapping[str, str]
    speech: Speech

    @cached_property
    def words(self) -> str:
        """Return the folded words, joined by spaces."""
        return " ".join(words_of(self.text))

    @cached_property
    def answer(self) -> bool | None:
        """Return whether it is a yes or a no and nothing more. "Yes, but" and "yes?" are neither."""
        speech = self.speech
        rest, agreed = speech.yes.subn(" ", self.words)
        if agreed and "?" not in self.text and not speech.aside.sub("", rest).strip() and is_plain(self.text):
            return True
        rest, refused = speech.no.subn(" ", self.words)
        return False if refused and not speech.aside.sub("", speech.yes.sub(" ", rest)).strip() else None

    @property
    def is_plain_yes(self) -> bool:
        """Return whether it is a yes that would also do for throwing something away."""
        return self.answer is True and not self.speech.aside.sub("", self.speech.plain_yes.sub("", self.words)).strip()

    def core(self, language: Language) -> tuple[str, bool]:
        """Return the text without its greetings and politeness, and whether it began like "can you"."""
        tongue = self.speech.tongues[language]
        text = " ".join(tongue.short_forms.get(word.lower(), word) for word in self.text.split(" "))
        text = tongue.filler.sub("", text).replace(", ,", ",").strip(" ,")
        if not words_of(text):
            return self.text, False
        if opening := tongue.opening.match(text):
            text = text[opening.end() :]
        text, requests = tongue.request.subn("", text)
        return text.strip(" ,"), bool(requests)

    @cached_property
    def asks_for_facts(self) -> bool:
        """Return whether it starts as a question does, and not as a request."""
        core, request = self.core(self.language)
        return not request and self.speech.question.match(" ".join(words_of(core))) is not None

    @property
    def is_question(self) -> bool:
        """Return whether it is any question other than a polite request."""
        return self.asks_for_facts or ("?" in self.text and not self.core(self.language)[1])

    @cached_property
    def topics(self) -> frozenset[str]:
        """Return what it asks about that only we can know: the cart, the plan, the stock or a price."""
        if not (self.is_question or self.speech.tell.search(self.words)):
            return frozenset()
        return frozenset(topic for topic, pattern in self.speech.topics.items() if pattern.search(self.words))

    @property
    def is_negated(self) -> bool:
        """Return whether it says not to do something, or to undo it."""
        return self.speech.negation.search(self.words) is not None


def read_message(text: str, vocabulary: Vocabulary, likeliest: Language) -> Message:
    """Return a message with its language, which is the likeliest unless its words say otherwise. This blocks."""
    speech = load_speech()
    text = unicodedata.normalize("NFC", text).replace("’", "'").strip()
    words = words_of(text)
    named = _foods_in(words, vocabulary, likeliest)

    def evidence(language: Language) -> tuple[int, bool]:
        own_names = sum(
            any(" ".join(words_of(name)) == phrase for name in vocabulary.spellings(food, language))
            for phrase, food in named.items()
        )
        return 2 * sum(word in speech.tongues[language].marks for word in words) + own_names, language == likeliest

    return Message(text, max(LANGUAGES, key=evidence), {food: phrase for phrase, food in sorted(named.items())}, speech)


def _foods_in(words: Sequence[str], vocabulary: Vocabulary, language: Language) -> dict[str, str]:
    phrases = {" ".join(words[at : at + size]) for size in range(1, _LONGEST_FOOD + 1) for at in range(len(words))}
    known = (phrase for phrase in phrases if vocabulary.knows(phrase, language))
    return {phrase: food.id for phrase in known if (food := vocabulary.find(phrase, language))}


def is_plain(text: str) -> bool:
    """Return whether a text has no sign that could turn its words around, as in "ok 👎"."""
    return all(unicodedata.category(sign) != "So" or sign in "👍👌✅🙂😊" for sign in text)
