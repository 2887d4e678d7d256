"""A message's language and form: whether it is a yes, a no, a question or a negation."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cache, cached_property
from pathlib import Path
import tomllib
from typing import Final
import unicodedata

from ...food.folding import words_of
from ...food.vocabulary.vocabulary import Vocabulary
from ...locale import LANGUAGES, Language, language_code
from .words import ChatWords, LanguageWords, folded_pattern, load_chat_words

LONGEST_FOOD: Final = 3

_OTHER_LANGUAGES: Final = Path(__file__).with_name("other_languages.toml")
_QUESTION_MARKS: Final = frozenset("?¿？؟")


@dataclass(frozen=True)
class Message:
    """What the user said."""

    text: str
    language: Language
    # By food id, the message's words for it.
    foods: Mapping[str, str]
    chat_words: ChatWords

    @property
    def own_words(self) -> LanguageWords:
        """Return the words of the message's language."""
        return self.chat_words.languages[self.language]

    @cached_property
    def folded(self) -> str:
        """Return the folded words, joined by spaces."""
        return " ".join(words_of(self.text))

    @cached_property
    def answer(self) -> bool | None:
        """Return whether it is a yes or a no and nothing more. "Yes, but" and "yes?" are neither."""
        chat_words = self.chat_words
        rest, agreed = chat_words.yes.subn(" ", self.folded)
        if (
            agreed
            and "?" not in self.text
            and not chat_words.aside.sub("", rest).strip()
            and _has_no_odd_emoji(self.text)
        ):
            return True
        rest, refused = chat_words.no.subn(" ", self.folded)
        return False if refused and not chat_words.aside.sub("", chat_words.yes.sub(" ", rest)).strip() else None

    @property
    def is_plain_yes(self) -> bool:
        """Return whether it is a literal yes, and not praise such as "looks good"."""
        rest = self.chat_words.plain_yes.sub("", self.folded)
        return self.answer is True and not self.chat_words.aside.sub("", rest).strip()

    def core(self, language: Language) -> tuple[str, bool]:
        """Return the text without its greetings and politeness, and whether it began like "can you"."""
        own = self.chat_words.languages[language]
        text = " ".join(own.short_forms.get(word.lower(), word) for word in self.text.split(" "))
        text = own.filler.sub("", text).replace(", ,", ",").strip(" ,")
        if not words_of(text):
            return self.text, False
        if opening := own.opening.match(text):
            text = text[opening.end() :]
        text, requests = own.request.subn("", text)
        return text.strip(" ,"), bool(requests)

    @cached_property
    def asks_for_facts(self) -> bool:
        """Return whether it starts as a question does, and not as a request."""
        core, request = self.core(self.language)
        return not request and self.chat_words.question.match(" ".join(words_of(core))) is not None

    @property
    def is_question(self) -> bool:
        """Return whether it is any question other than a polite request."""
        return self.asks_for_facts or ("?" in self.text and not self.core(self.language)[1])

    @cached_property
    def topics(self) -> frozenset[str]:
        """Return which of the cart, the plan, the stock and prices it asks about."""
        if not (self.is_question or self.chat_words.tell.search(self.folded)):
            return frozenset()
        return frozenset(topic for topic, pattern in self.chat_words.topics.items() if pattern.search(self.folded))

    @property
    def is_negated(self) -> bool:
        """Return whether it says not to do something, or to undo it."""
        return self.chat_words.negation.search(self.folded) is not None


def read_message(text: str, vocabulary: Vocabulary, likeliest: Language) -> Message:
    """Return a message with its language, which is the likeliest unless its words say otherwise. This blocks."""
    chat_words = load_chat_words()
    text = unicodedata.normalize("NFC", text).replace("’", "'").strip()
    words = words_of(text)
    named = _foods_in(words, vocabulary, likeliest)

    def evidence(language: Language) -> tuple[int, bool]:
        own_names = sum(
            any(" ".join(words_of(name)) == phrase for name in vocabulary.spellings(food, language))
            for phrase, food in named.items()
        )
        markers = sum(word in chat_words.languages[language].markers for word in words)
        return 2 * markers + own_names, language == likeliest

    foods = {food: phrase for phrase, food in sorted(named.items())}
    return Message(text, max(LANGUAGES, key=evidence), foods, chat_words)


def _foods_in(words: Sequence[str], vocabulary: Vocabulary, language: Language) -> dict[str, str]:
    phrases = {" ".join(words[at : at + size]) for size in range(1, LONGEST_FOOD + 1) for at in range(len(words))}
    known = (phrase for phrase in phrases if vocabulary.knows(phrase, language))
    return {phrase: food.id for phrase in known if (food := vocabulary.find(phrase, language))}


def is_foreign_yes(text: str, tag: str) -> bool:
    """Return whether a text is a yes and nothing more, in a language that has no folder. This blocks."""
    languages = _load_other_languages()
    words = languages.get(language_code(tag), {})
    yes = folded_pattern(f"{words.get('yes', '')}|{languages['any']['yes']}".split("|"))
    rest, agreed = yes.subn("", " ".join(words_of(text)))
    rest = folded_pattern(words.get("asides", "").split("|")).sub("", rest)
    return bool(agreed) and not rest.strip() and _QUESTION_MARKS.isdisjoint(text) and _has_no_odd_emoji(text)


@cache
def _load_other_languages() -> dict[str, dict[str, str]]:
    return tomllib.loads(_OTHER_LANGUAGES.read_text(encoding="utf-8"))


def _has_no_odd_emoji(text: str) -> bool:
    """Return whether a text has no sign that could turn its words around, as in "ok 👎"."""
    return all(unicodedata.category(sign) != "So" or sign in "👍👌✅🙂😊" for sign in text)
