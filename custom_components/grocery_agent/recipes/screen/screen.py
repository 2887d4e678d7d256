"""Screens a whole recipe: its lines, the rest of its text, and the recipes that it links to."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from enum import StrEnum

from ...food.lines.ingredient import Ingredient
from ...food.vocabulary.phrase import is_vague
from ...food.vocabulary.vocabulary import Vocabulary
from ...locale import Language
from ...locale.phrases import say
from ...rules.rules import Rules
from ...rules.screen import Conflict, screen_for
from ...rules.substitutions import Substitutions
from ..links import RecipeLinks
from ..recipe import Link, Recipe
from ..styles import has_label
from .prose import Certainty, ProseReader, UnlistedFood
from .sentences import passages_of


class FindingType(StrEnum):
    """The type of a finding. Each value is the name of its phrase."""

    DIET = "diet"
    AVOID = "avoid"
    # A line of unknown food, or a link that leads nowhere, cannot be cleared of what is avoided.
    UNPLACED = "unplaced"
    UNLINKED = "unlinked"
    # These only call for care.
    SUGGESTED = "suggested"
    UNSURE = "unsure"


_CAUTIONS = {Certainty.SUGGESTED: FindingType.SUGGESTED, Certainty.UNSURE: FindingType.UNSURE}


@dataclass(frozen=True, slots=True)
class Finding:
    """A reason to refuse a recipe or to warn of it, and the recipe's word that caused it."""

    ground: FindingType
    word: str

    @property
    def rules_out(self) -> bool:
        """Return whether the agent may not choose the recipe."""
        return self.ground not in _CAUTIONS.values()


def describe(findings: Iterable[Finding], title: str, rules: Rules, language: Language) -> list[str]:
    """Return a sentence for every type of finding, since any of them may be about an allergy."""
    diet = say(language, f"screen.{rules.diet}")
    findings = dict.fromkeys(findings)
    words = {ground: ", ".join(each.word for each in findings if each.ground is ground) for ground in FindingType}
    return [
        say(language, f"screen.{ground}", title=title, word=word, diet=diet) for ground, word in words.items() if word
    ]


class RecipeScreen:
    """Screens the recipes of one cookbook under one set of rules."""

    def __init__(self, recipes: Mapping[str, Recipe], rules: Rules, vocabulary: Vocabulary) -> None:
        """Take the recipes that links may lead to."""
        self.links = RecipeLinks(recipes)
        self._screen = screen_for(rules, vocabulary)
        self._substitutions = Substitutions(rules.substitutions, vocabulary)
        self._vocabulary = vocabulary

    def lines(self, recipe: Recipe) -> tuple[Ingredient, ...]:
        """Return a recipe's lines as they are bought, those of its parts included."""
        return self._as_bought(recipe.all_ingredients)

    def _as_bought(self, lines: Sequence[Ingredient]) -> tuple[Ingredient, ...]:
        return tuple(line for line, _ in self._substitutions.apply(lines))

    def findings(self, recipe: Recipe) -> Iterator[Finding]:
        """Yield the findings in a recipe and in those that it links to, the cheapest checks first."""
        if not (self._screen.avoid or self._screen.forbidden):
            return
        # Each part, and whether it is only suggested. One that is also cooked in is looked at again.
        waiting, seen = [(recipe, False)], {(recipe.id, False)}
        for part, is_suggested in waiting:
            links = list(self.links.of(part))
            for finding in self._own_findings(part, links):
                named = finding if part is recipe else replace(finding, word=f"{finding.word} ({part.title})")
                if not is_suggested:
                    yield named
                elif finding.ground is FindingType.AVOID:
                    yield replace(named, ground=FindingType.SUGGESTED)
            for link, targets in links:
                if (only_suggests := _only_suggests(link, part)) and is_suggested:
                    continue
                for target in targets:
                    if seen.isdisjoint({(target.id, False), key := (target.id, is_suggested or only_suggests)}):
                        seen.add(key)
                        waiting.append((target, key[1]))

    def _own_findings(self, recipe: Recipe, links: Sequence[tuple[Link, list[Recipe]]]) -> Iterator[Finding]:
        screen, lines = self._screen, self._as_bought(recipe.ingredients)
        # The foods alone settle most recipes, and reading a line's text costs far more.
        by_food = [screen.line(line.food, "") for line in lines]
        for line, conflict in zip(lines, by_food, strict=True):
            yield from _findings(conflict, line.name)
        for line, told in zip(lines, by_food, strict=True):
            conflict = screen.line(line.food, line.text)
            yield from _findings(Conflict(conflict.diet > told.diet, conflict.avoid - told.avoid), line.text)
        if screen.avoid:
            yield from _unknown_parts(lines, links, recipe, self._vocabulary)
            yield from (
                Finding(FindingType.AVOID, word) for word in sorted(screen.own_words) if has_label(recipe, word)
            )
        yield from self._text_findings(recipe)

    def _text_findings(self, recipe: Recipe) -> Iterator[Finding]:
        """Yield the findings in the title, headings, remarks and steps. Of these, only remarks can break a diet."""
        screen = self._screen
        if not (screen.avoid or recipe.remarks):
            return
        prose = ProseReader(recipe, self._vocabulary, screen.avoid | screen.forbidden)
        for heading in (recipe.title, *recipe.headings):
            yield from self._avoided(prose.heading(heading))
        for food in (food for remark in recipe.remarks for food in prose.text(remark)):
            if food.certainty is Certainty.UNSURE:
                yield from self._avoided([food])
            else:
                yield from _findings(screen.contents(food.contents), food.name)
        for text in (recipe.title, *recipe.headings, *recipe.remarks) if screen.own_words else ():
            yield from (Finding(FindingType.AVOID, word) for word in sorted(screen.own_words_in(text)))
        for step in recipe.steps if screen.avoid else ():
            yield from self._avoided(prose.text(step))
            for passage in prose.passages(step) if screen.own_words_in(step) else ():
                ground = FindingType.SUGGESTED if passage.is_suggestion else FindingType.AVOID
                yield from (Finding(ground, word) for word in sorted(screen.own_words_in(passage.text)))

    def _avoided(self, foods: Iterable[UnlistedFood]) -> Iterator[Finding]:
        for food in foods:
            if self._screen.contents(food.contents).avoid:
                yield Finding(_CAUTIONS.get(food.certainty, FindingType.AVOID), food.name)


def _findings(conflict: Conflict, word: str) -> Iterator[Finding]:
    if conflict.diet:
        yield Finding(FindingType.DIET, word)
    if conflict.avoid:
        yield Finding(FindingType.AVOID, word)


def _unknown_parts(
    lines: Sequence[Ingredient], links: Sequence[tuple[Link, list[Recipe]]], recipe: Recipe, vocabulary: Vocabulary
) -> Iterator[Finding]:
    """Yield a finding for each line of unknown food and each broken link."""
    vague = {line.text for line in lines if is_vague(line.food)}
    for link, targets in links:
        if targets:
            continue
        # Notes in Obsidian link to any word, but [[Sunday sauce]] is something to eat.
        last = vocabulary.find(link.label.rpartition(" ")[2], recipe.language)
        if (link.is_file or link.text in vague or (last and is_vague(last.id))) and not _only_suggests(link, recipe):
            yield Finding(FindingType.UNLINKED, link.target)
    linked = {link.text for link, _ in links}
    for line in lines:
        if line.food is None and not line.equipment and line.text not in linked:
            yield Finding(FindingType.UNPLACED, line.name or line.text)


def _only_suggests(link: Link, recipe: Recipe) -> bool:
    """Return whether a link stands in a serving suggestion."""
    if not link.in_steps:
        return False
    passages = [each for each in passages_of(link.text, recipe.language) if each.has(link.label)]
    return bool(passages) and all(passage.is_suggestion for passage in passages)
