"""The household's rules.yaml. Everything here blocks."""

from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace
from functools import cache
from pathlib import Path

from ...errors import InputError
from ...files.problem import ContentError
from ...files.text import read_text, write_atomically
from ...files.words import keyword
from ...food.diets.allergens import named_entry
from ...food.vocabulary.vocabulary import Vocabulary
from ...limits import MAX_RULES_BYTES
from ...locale import Language
from ...locale.phrases import say
from ..rules import Rules
from ..schema import DEFAULT_SETTINGS, Rule, RuleEntry, rule_named
from .editor import add_rule, remove_rule
from .reader import KnownWords, WordResolver, default_at_home, read_rules
from .yaml_edit import to_yaml
from .yaml_tree import has_no_keys


@dataclass(frozen=True, slots=True)
class KeptRules:
    """The diet and `avoid` as the household wrote them, kept in case the file or a recipe is lost."""

    diet: str = Rules().diet.value
    avoid: tuple[str, ...] = ()
    # A word under `avoid` may be one of these.
    aliases: Mapping[str, str] = field(default_factory=dict)
    # The words under `avoid` and `quotas` that a recipe made known. They are no slips, so they outlast that recipe.
    recipe_words: tuple[str, ...] = ()

    @property
    def holds_anything(self) -> bool:
        """Return whether these differ from the defaults."""
        return bool(self.avoid) or self.diet != Rules().diet

    def values(self) -> dict[str, object]:
        """Return the rules by name, as a file would hold them."""
        values = {Rule.DIET: self.diet, Rule.AVOID: list(self.avoid), Rule.ALIASES: dict(self.aliases)}
        return {rule.value: value for rule, value in values.items() if value}


@dataclass(frozen=True, slots=True)
class _ParsedRules:
    """The result of reading a text, with the inputs that decide whether it can be reused."""

    inputs: tuple[str, Vocabulary, Language]
    recipe_words: Mapping[str, bool]
    rules: Rules
    entries: tuple[RuleEntry, ...]

    @property
    def own_words(self) -> tuple[str, ...]:
        """Return the words that owe their meaning to a recipe. A group such as dairy has one without."""
        return tuple(sorted(word for word, known in self.recipe_words.items() if known and not named_entry(word)))


class RulesFile:
    """Reads the rules, and changes one at a time without touching the rest."""

    def __init__(self, path: Path) -> None:
        """Point at the file, which need not exist."""
        self.path = path
        # From the last good read. These apply while the file is lost, which means missing or empty.
        self.kept: KeptRules | None = None
        self.is_lost = False
        # The words in the last good read that no recipe has any more.
        self.unmatched: tuple[str, ...] = ()
        self._last: _ParsedRules | None = None

    def read(self, vocabulary: Vocabulary, language: Language, known_words: KnownWords) -> Rules:
        """Return the rules; the same object while nothing changed. `known_words` tells what the recipes hold."""
        known_words = cache(known_words)
        parsed = self._read(self.text(language), WordResolver(vocabulary, language, known_words))
        self.unmatched = tuple(word for word in parsed.own_words if not known_words(word))
        return self._keep(parsed)

    def read_kept(self, vocabulary: Vocabulary, language: Language) -> Rules:
        """Return the defaults with the kept rules, for when the file has not been readable since the start."""
        text = _template(language, self.kept.values() if self.kept else {})
        return read_rules(text, WordResolver(vocabulary, language, lambda _: True))[0]

    def restore(self, language: Language) -> None:
        """Write the kept rules to the file, if it is still lost."""
        text = self.text(language)
        if self.is_lost:
            write_atomically(self.path, text)

    def entries(self, vocabulary: Vocabulary, language: Language, known_words: KnownWords) -> list[RuleEntry]:
        """Return the rules as the household wrote them, defaults included."""
        return list(self._read(self.text(language), WordResolver(vocabulary, language, known_words)).entries)

    def create(self, language: Language, values: Mapping[str, object]) -> None:
        """Write a commented file with these settings, unless there is one or it was lost with an allergy in it."""
        if not (self.path.exists() or (self.kept and self.kept.holds_anything)):
            write_atomically(self.path, _template(language, {**values, **(self.kept.values() if self.kept else {})}))

    def add(
        self,
        rule: str,
        value: object,
        *,
        subject: str | None = None,
        comment: str | None = None,
        vocabulary: Vocabulary,
        language: Language,
        known_words: KnownWords,
    ) -> Rules:
        """Change a setting, add to a list, or set the subject's entry in a map."""
        return self._edit(
            lambda text, resolver: add_rule(text, rule_named(rule), subject, value, comment, resolver),
            WordResolver(vocabulary, language, known_words),
        )

    def remove(
        self, rule: str, subject: str | None, vocabulary: Vocabulary, language: Language, known_words: KnownWords
    ) -> Rules:
        """Remove the subject's entry or, without a subject, put the rule back to its default."""
        return self._edit(
            lambda text, resolver: remove_rule(text, rule_named(rule), subject, resolver),
            WordResolver(vocabulary, language, known_words),
        )

    def revert(
        self,
        text: str | None,
        added: Sequence[RuleEntry],
        removed: Sequence[RuleEntry],
        *,
        vocabulary: Vocabulary,
        language: Language,
        known_words: KnownWords,
    ) -> Rules:
        """Take an edit back: to the text before it or, where others followed, entry by entry."""

        def by_entry(text: str, resolver: WordResolver) -> str:
            for entry in added:
                text = remove_rule(
                    text, entry.rule, entry.meaning if entry.rule is Rule.AWAY else entry.subject, resolver
                )
            for entry in removed:
                text = add_rule(text, entry.rule, entry.subject, entry.value, entry.comment, resolver)
            return text

        # A word that was accepted once is no slip, though its recipe may have gone since.
        words = {entry.subject for entry in removed}
        resolver = WordResolver(vocabulary, language, lambda word: word in words or known_words(word))
        return self._edit(by_entry if text is None else lambda _text, _resolver: text, resolver)

    def _edit(self, change: Callable[[str, WordResolver], str], resolver: WordResolver) -> Rules:
        """Write the changed text, but only once it has been read back as valid rules."""
        text = self.text(resolver.language)
        aliases: Mapping[str, str] = {}
        # The change may be the very one that mends the file.
        with suppress(InputError):
            aliases = self._read(text, resolver).rules.aliases
        try:
            edited = change(text, resolver.with_aliases(aliases))
            parsed = self._parse(edited, resolver)
        except ContentError as error:
            # If the file was already broken, report that with its line instead.
            self._read(text, resolver)
            raise InputError("invalid_rule", cause=error.cause(resolver.language)) from error
        if edited != text:
            write_atomically(self.path, edited)
        return self._keep(parsed)

    def _keep(self, parsed: _ParsedRules) -> Rules:
        avoid = tuple(str(entry.subject) for entry in parsed.entries if entry.rule is Rule.AVOID)
        self.kept = KeptRules(parsed.rules.diet.value, avoid, parsed.rules.aliases if avoid else {}, parsed.own_words)
        return parsed.rules

    def text(self, language: Language) -> str:
        """Return the file's text or, if it is lost, its comments with the kept rules."""
        text = read_text(self.path, MAX_RULES_BYTES, language) if self.path.exists(follow_symlinks=False) else ""
        self.is_lost = bool(self.kept and self.kept.holds_anything and has_no_keys(text))
        if not (self.is_lost and self.kept):
            return text
        comments = [line for line in text.split("\n") if line.lstrip().startswith("#")]
        if not comments:
            return _template(language, self.kept.values())
        return "\n".join([*comments, *(f"{rule}: {to_yaml(value)}" for rule, value in self.kept.values().items()), ""])

    def _read(self, text: str, resolver: WordResolver) -> _ParsedRules:
        try:
            return self._parse(text, resolver)
        except ContentError as error:
            cause = error.cause(resolver.language)
            raise InputError("invalid_rules", file=self.path.name, line=error.line or 1, cause=cause) from error

    def _parse(self, text: str, resolver: WordResolver) -> _ParsedRules:
        if kept := self.kept:
            accepted = set(map(keyword, (*kept.recipe_words, *(kept.avoid if self.is_lost else ()))))
            known_words = resolver.known_words
            resolver = replace(resolver, known_words=lambda word: keyword(word) in accepted or known_words(word))
        inputs = (text, resolver.vocabulary, resolver.language)
        last = self._last
        if (
            last
            and last.inputs == inputs
            and all(resolver.known_words(word) == known for word, known in last.recipe_words.items())
        ):
            return last
        if len(text.encode()) > MAX_RULES_BYTES:
            raise ContentError("rules.full")
        asked: dict[str, bool] = {}
        recording = replace(resolver, known_words=lambda word: asked.setdefault(word, resolver.known_words(word)))
        self._last = _ParsedRules(inputs, asked, *read_rules(text, recording))
        return self._last


def _template(language: Language, values: Mapping[str, object]) -> str:
    """Return a first file: each rule under its explanation, and those that are unset as examples."""
    settings = {**DEFAULT_SETTINGS, Rule.ALWAYS_AT_HOME: default_at_home(language)}
    settings.update({Rule(rule): value for rule, value in values.items() if value is not None})
    parts = [say(language, "rules_template.heading")]
    for rule in Rule:
        explanation, *example = say(language, f"rules_template.{rule}").split("\n")
        lines = [f"{rule}: {to_yaml(settings[rule])}"] if rule in settings else [f"# {line}" for line in example]
        parts.append("\n".join((f"# {explanation}", *lines)))
    return "\n\n".join(parts) + "\n"
