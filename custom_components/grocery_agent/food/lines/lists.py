"""Splits a line that names several foods into one ingredient for each."""

from collections.abc import Callable
from dataclasses import dataclass, replace

from ...locale import Language
from ..vocabulary.food import Aisle, Food, Joins
from ..vocabulary.inflection import GRAMMAR
from ..vocabulary.kinds import GOODS
from ..vocabulary.vocabulary import Vocabulary
from .amounts import AmountReader
from .ingredient import Ingredient
from .notes import is_more_of_the_same
from .syntax import SYNTAX

_MAX_ARTICLE_LETTERS = 3
_MAX_UNPUNCTUATED_WORDS = 30
_MAX_ITEM_WORDS = 6
_NO_FLAVOURS = GOODS | {Aisle.DAIRY, Aisle.BAKERY, Aisle.DRINKS}


def may_be_a_list(line: str, language: Language) -> bool:
    """Return whether a recipe's line may name several foods. This quick check rules out most lines."""
    syntax = SYNTAX[language]
    # Looking words up costs far less than a search.
    if "," not in line and ";" not in line and syntax.adders.isdisjoint(line.lower().split()):
        return False
    gap = next((match for match in syntax.separator.finditer(line) if match["gap"]), None)
    if gap is None:
        return False
    if gap[0].endswith(" ") or not line[0].isdigit() or line[gap.end() :].lstrip()[:1].isnumeric():
        return True
    # "Basil, mint and parsley" goes on after one word, and "onion, peeled and chopped" is told by that word.
    word, *more = line[gap.end() :].lower().split(maxsplit=2) or [""]
    if more and (word.endswith(",") or more[0] in syntax.conjunctions) and word.rstrip(",") not in syntax.modifiers:
        return True
    return not syntax.distributives.isdisjoint(line.lower().split()[:4])


def _is_a_flavour(food: Food) -> bool:
    return food.aisle not in _NO_FLAVOURS or "cheese" in food.contains


@dataclass(frozen=True, slots=True)
class ListReader:
    """Reads lists in one language."""

    parse: Callable[[str], Ingredient]
    vocabulary: Vocabulary
    language: Language

    def request(self, line: str) -> list[Ingredient]:
        """Return the ingredients in a request, where a comma or "and" starts a new one unless it clearly does not."""
        texts: list[str] = []
        for gap, segment in self._segments(line):
            if texts and self._continues(texts[-1], gap, segment):
                texts[-1] += gap + segment
            elif any(map(str.isalnum, segment)):
                texts.append(segment)
        return [item for text in texts for item in self._split_unpunctuated(text) or [self.parse(text)]]

    def _split_unpunctuated(self, text: str) -> list[Ingredient]:
        """Return the ingredients in "milk eggs bread", or none where the words may as well name one thing."""
        words = text.split()
        items = self._in_a_row(words) if 1 < len(words) <= _MAX_UNPUNCTUATED_WORDS else []
        return items if len(items) > 1 and self._are_separate_items(items) else []

    def _in_a_row(self, words: list[str]) -> list[Ingredient]:
        """Return the foods that the words name one after another, or none if any word is left over."""
        items: list[Ingredient] = []
        while words:
            starts = (self.parse(" ".join(words[:end])) for end in range(min(len(words), _MAX_ITEM_WORDS), 0, -1))
            if not (item := next(filter(self._is_just_a_food, starts), None)):
                return []
            items.append(item)
            words = words[len(item.text.split()) :]
        return items

    def _is_just_a_food(self, item: Ingredient) -> bool:
        return not item.note and item.text.endswith(item.name) and self.vocabulary.knows(item.name, self.language)

    def _are_separate_items(self, items: list[Ingredient]) -> bool:
        """Return whether foods in a row cannot be one food after its flavours, as in "tomato basil soup"."""
        *flavours, last = foods = [self.vocabulary.get(item.food) for item in items]
        if any(item.quantity for item in items[1:]):
            return True
        # Where a flavour is always singular, a plural is a thing of its own.
        if GRAMMAR[self.language].singular_modifiers and any(
            food and food.names[self.language][0] != item.name.lower() == food.names[self.language][1]
            for food, item in zip(flavours, items, strict=False)
        ):
            return True
        takes_flavours = last is not None and last.joins is not Joins.CLOSED
        return len(foods) > 2 and not (takes_flavours and all(food and _is_a_flavour(food) for food in flavours))

    def recipe_line(self, line: str) -> list[Ingredient]:
        """Return the ingredients in a recipe's line. A comma starts a note unless a food clearly follows."""
        (_, first), *rest = self._segments(line)
        syntax = SYNTAX[self.language]
        texts, shared = [first], self._shared_amount(first)
        if (shared or first.rpartition(" ")[2].lower() in syntax.modifiers) and (
            kinds := self._split_shared_noun(line, shared)
        ):
            return [self.parse(kind) for kind in kinds]
        in_a_row = bool(shared) or self._is_a_row_of_foods(first, rest)
        # "Honey, syrup, or sugar" asks for one of them.
        in_note = any(not syntax.alternatives.isdisjoint(segment.lower().split()[:1]) for _, segment in rest)
        for gap, segment in rest:
            in_note = in_note or not self._starts_ingredient(texts, gap, segment, in_a_row=in_a_row)
            if in_note:
                texts[-1] += gap + segment
                # "1 cup plus 2 tbsp" and "red and green peppers" have not reached their name yet.
                in_note = not self._lacks_name(texts[-1].removesuffix(gap + segment))
            else:
                texts.append(shared + segment.strip())
        items = [self.parse(text) for text in texts]
        all_optional = syntax.optional_start.match(line.lower())
        return [replace(item, optional=True) for item in items] if all_optional else items

    def seasonings(self, item: Ingredient) -> list[Ingredient]:
        """Return the ingredients in "a pinch of pepper salt", which has lost its "and". None for any other line."""
        words = item.name.split()
        if not 1 < len(words) <= _MAX_ITEM_WORDS or not (items := self._in_a_row(words)):
            return []
        foods = [self.vocabulary.get(one.food) for one in items]
        # Without both it may be one thing, as cumin salt is.
        if not all(food and food.aisle is Aisle.SPICES for food in foods) or not all(
            any(self.vocabulary.is_a(one.food, basic) for one in items) for basic in ("salt", "black pepper")
        ):
            return []
        before, _, after = item.text.partition(item.name)
        return [self.parse(f"{before}{one.text}{after}") for one in items]

    def _split_shared_noun(self, line: str, shared: str) -> list[str]:
        """Return the ingredients in "1 red and 1 green pepper", where all share the last one's noun."""
        syntax = SYNTAX[self.language]
        describing = syntax.qualities | syntax.sizes
        kinds: list[str] = []
        # Brackets are left to the last part, since they may hold a comma.
        text, bracket, aside = line.partition("(")
        for part in syntax.separator.split(text)[::2]:
            start = (measure := AmountReader(part.strip(), syntax).read()).start if part.strip() else 0
            amount = f"{part.strip()[:start]} " if start and measure.main.low else shared
            words = [word for word in part.strip()[start:].split() if word.lower() not in syntax.distributives]
            if not (amount and words and words[0].lower() in describing):
                return []
            kinds.append(amount + words[0])
            if noun := words[1:]:
                ending = " ".join(noun) + text[text.rindex(part) + len(part.rstrip()) :] + bracket + aside
                return [f"{kind} {ending}" for kind in kinds] if len(kinds) > 1 else []
        return []

    def _is_a_row_of_foods(self, first: str, rest: list[tuple[str, str]]) -> bool:
        """Return whether an amount is followed by nothing but foods of one aisle: "15 g basil, mint and parsley"."""
        names = [segment.strip() for _, segment in rest]
        if len(rest) < 2 or not rest[-1][0].endswith(" "):
            return False
        if not all(self.vocabulary.knows(name, self.language) for name in names):
            return False
        foods = [self.vocabulary.get(self.parse(text).food) for text in (first, *names)]
        # "Mince, beef and pork" is one thing.
        aisles = {food and food.aisle for food in foods}
        return len(aisles) == 1 and aisles.isdisjoint({None, Aisle.MEAT})

    def _segments(self, line: str) -> list[tuple[str, str]]:
        """Return the segments between commas and conjunctions outside brackets, each with the gap before it."""
        segments, gap, start = [], "", 0
        for match in SYNTAX[self.language].separator.finditer(line):
            if match["gap"] and not self._pairs_words(line[start : match.start()], match[0], line[match.end() :]):
                segments.append((gap, line[start : match.start()]))
                gap, start = match[0], match.end()
        return [*segments, (gap, line[start:])]

    def _pairs_words(self, before: str, gap: str, after: str) -> bool:
        """Return whether a conjunction joins two words of one thing: "red and green", "juice and zest"."""
        syntax = SYNTAX[self.language]
        left, right = before.lower().split(), "".join(after.lower().split(maxsplit=1)[:1]).rstrip(",;")
        if not (left and gap.endswith(" ")):
            return False
        if syntax.parts.issuperset(left) and right in syntax.parts and len(right) > _MAX_ARTICLE_LETTERS:
            return True
        return left[-1].endswith("-") or (left[-1] in syntax.qualities and right in syntax.qualities)

    def _shared_amount(self, text: str) -> str:
        """Return the amount of "1 tsp each salt and pepper", or nothing."""
        syntax = SYNTAX[self.language]
        reader = AmountReader(text, syntax)
        measure = reader.read()
        amount, name = reader.lower[: measure.start].split(), reader.lower[measure.start :].replace(":", " ").split()
        is_shared = measure.main.low and not syntax.distributives.isdisjoint(amount[:1] + name[:1])
        return f"{text[: measure.start].strip()} " if is_shared else ""

    def _continues(self, text: str, gap: str, segment: str) -> bool:
        """Return whether a segment belongs to the text before it."""
        syntax = SYNTAX[self.language]
        words = segment.lower().split()
        if not words:
            return False
        if words[0] in syntax.alternatives or self._lacks_name(text) or self._lacks_name(segment):
            return True
        if self._is_one_name(text, gap, segment) or (words[0][0] == "(" and self._is_a_remark(segment)):
            return True
        note = syntax.note_start.match(f" {' '.join(words)}")
        if note is None or words[0][0].isdigit():
            return False
        item = self.parse(segment)
        if note["done"] or gap.endswith(" ") or self.vocabulary.knows(segment, self.language):
            return item.food is None and item.quantity is None
        return item.quantity is None

    def _is_a_remark(self, segment: str) -> bool:
        """Return whether a segment that opens with a bracket asks for nothing: "(to taste)"."""
        return segment.rstrip().endswith(")") and self.parse(segment).food is None

    def _lacks_name(self, text: str) -> bool:
        """Return whether a text holds amounts and descriptions, but no name."""
        syntax = SYNTAX[self.language]
        reader = AmountReader(text.strip(), syntax)
        measure = reader.read()
        rest = reader.lower[measure.start : measure.end].replace(",", " ")
        if not rest.strip():
            is_food = self.vocabulary.knows(reader.lower.rpartition(" ")[2], self.language)
            return measure.main.unit == "pinch" or not is_food
        only_describes = all(word in syntax.modifiers or word in syntax.parts for word in rest.split())
        return only_describes and not self.vocabulary.knows(rest, self.language)

    def _is_one_name(self, text: str, gap: str, segment: str) -> bool:
        """Return whether a conjunction stands inside a name: "macaroni and cheese"."""
        before, after = text.split(), segment.split()
        return gap.endswith(" ") and any(
            self.vocabulary.knows(" ".join([*before[-back:], gap.strip(), *after[:ahead]]), self.language)
            for back in (1, 2)
            for ahead in (1, 2, 3)
        )

    def _starts_ingredient(self, texts: list[str], gap: str, segment: str, *, in_a_row: bool) -> bool:
        """Return whether a segment of a recipe's line is a further ingredient."""
        syntax = SYNTAX[self.language]
        is_conjunction = gap.endswith(" ")
        last = self.parse(texts[-1])
        opening = segment.lower().split()[:1]
        if not opening or self._continues(texts[-1], gap, segment):
            return False
        if opening[0][0].isnumeric() and is_more_of_the_same(segment.strip(), syntax):
            return False
        # "Frisch" opens a note after a comma, but a food in "Salz und frisch gemahlener Pfeffer".
        may_describe = opening[0] in syntax.modifiers or opening[0] in syntax.hedges
        if opening[0] in syntax.note_starts and not (is_conjunction and may_describe):
            return False
        # Dutch "peterselie, gehakt" is chopped parsley, with no mince.
        if not is_conjunction and syntax.participle.fullmatch(segment.strip().lower()):
            return False
        item = self.parse(segment)
        if last.quantity and not (item.quantity or is_conjunction or in_a_row or len(texts) > 1):
            return False
        # In "cream cheese with chives and onions" the conjunction belongs to the note.
        if not (item.quantity or last.text.rstrip(")").endswith(last.name) or last.quantity is None):
            return False
        return self._are_two_foods(last, item, is_conjunction=is_conjunction, in_a_list=len(texts) > 1)

    def _are_two_foods(self, last: Ingredient, item: Ingredient, *, is_conjunction: bool, in_a_list: bool) -> bool:
        """Return whether the second of two readings names another food, and does not describe the first."""
        syntax = SYNTAX[self.language]
        words = item.name.lower().split()
        if not syntax.alternatives.isdisjoint(words) and not is_conjunction:
            return False
        if item.food is None or last.food is None:
            if item.food and item.quantity and last.quantity and is_conjunction:
                return True
            return last.quantity is None and (in_a_list or (is_conjunction and bool(last.food) and len(words) == 1))
        # "Pasta, spaghetti", "fruit such as pear and apple" and "lemon zest and juice" each go on about the first.
        if self.vocabulary.is_a(item.food, last.food) and (last.note or not is_conjunction):
            return False
        if not item.quantity and last.note and syntax.example.search(last.note.lower()):
            return False
        if syntax.parts.issuperset(words) and last.name.lower().split()[-1] in syntax.parts:
            return False
        if (item.quantity and is_conjunction) or in_a_list:
            return True
        # "Tomato and basil sauce" is one sauce.
        if len(words) > 1 and self.vocabulary.knows(f"{last.name} {words[-1]}", self.language):
            return False
        return syntax.modifiers.issuperset(words[:-1]) or self.vocabulary.knows(item.name, self.language)
