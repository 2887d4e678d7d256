"""What a person's request asks beyond its food: a size, a variant, a brand or a purpose."""

from collections.abc import Container, Iterable, Iterator, Sequence, Set
from dataclasses import dataclass, replace
from itertools import chain

from ...food.amounts.sizes import without_size
from ...food.folding import fold, words_of
from ...food.product_names.marks import Mark, find_marks
from ...food.product_names.natures import Nature
from ...food.product_names.parser import ProductName, Token
from ...food.product_names.synonyms import FOR_BREAD, find_synonyms, word_list
from ...food.product_names.traits import WRONG, Trait, runs
from ...food.vocabulary.food import Aisle, Food
from ...food.vocabulary.words import Role
from ...locale import LANGUAGES
from ..offer import Offer
from .flavours import NATURAL, is_flavoured
from .mentions import denying_places, find_word, is_denied_at
from .query import Query

# Shops do not grade their onions.
_SIZES = ("large", "medium", "small")
_CHILDREN = "children"
_PEOPLE = (_CHILDREN, "men", "women")
_PUNCTUATION = "()[],.;:!?\"'"


@dataclass(frozen=True, slots=True, kw_only=True)
class Wish:
    """Some words of a request. A name may have them as they are, or by what they mean."""

    # As the person wrote them.
    words: str
    forms: frozenset[str] = frozenset()
    meaning: str | None = None
    trait: Trait | None = None
    food: Food | None = None
    mark: Mark | None = None
    # It follows a word such as "without".
    is_denied: bool = False
    # A product is better with it, but can do without.
    is_optional: bool = False
    # It is the food's own name, which a product may give in other words.
    is_subject: bool = False
    # It says who the product is for, which counts only where a shop has one for them.
    is_recipient: bool = False
    # Any product without a flavour meets it.
    is_unflavoured: bool = False


class Wishes:
    """The wishes in one request."""

    def __init__(self, query: Query) -> None:
        """Read the words that the query was asked in."""
        self._query = query
        marks = find_marks(query.text)
        self.all = [Wish(words=self._as_written(words_of(mark.words)), mark=mark) for mark in marks]
        # How much to buy is the need's amount, and no wish.
        in_sizes = set(words_of(query.text)).difference(words_of(without_size(query.text)))
        self.all += self._word_wishes(in_sizes.union(*(words_of(mark.words) for mark in marks)))
        # A name need not say that it is plain, but must not say otherwise.
        plain = [wish for wish in self.all if wish.trait and wish.trait.id == NATURAL and not wish.is_denied]
        self.all += [Wish(words=wish.words, is_unflavoured=True) for wish in plain if query.food]

    def _word_wishes(self, in_numbers: Set[str]) -> Iterator[Wish]:
        tokens = self._query.asked.tokens
        purpose = next((place for place, token in enumerate(tokens) if place and _is_for(token)), len(tokens))
        taken = {place for place, token in enumerate(tokens) if token.text in in_numbers}
        asides = {place for place, token in enumerate(tokens) if _is_aside(token, tokens[:place])}
        dishes = {min(span.places) for span in self._query.asked.traits if span.trait.id == "made_into"}
        for places, wish in self._readings():
            if not taken.isdisjoint(places) or (places <= asides and not wish.meaning):
                continue
            taken |= places
            first = min(places)
            # The dish that something is for is not on its label, nor are the teeth of "for sensitive teeth".
            is_context = first > purpose and (
                wish.food is not None or first in dishes or first - 1 not in {purpose, *asides}
            )
            is_denied = is_denied_at(places, tokens)
            yield replace(
                wish,
                is_denied=is_denied,
                is_optional=wish.is_optional or (is_context and not is_denied),
                is_recipient=first > purpose and not is_denied and self._is_recipient(wish, places),
            )

    def _is_recipient(self, wish: Wish, places: Set[int]) -> bool:
        """Return whether the words after "for" name people for whom the ordinary product will do."""
        query, food = self._query, self._query.food
        # An unknown thing may be a medicine.
        if food is None or food.aisle is Aisle.CARE or "medicine" in food.contains:
            return False
        if wish.meaning:
            return wish.meaning in _PEOPLE and not (wish.meaning == _CHILDREN and "alcohol" in food.contains)
        if not wish.forms.isdisjoint(word_list("people")):
            return True
        # With goods, a capital is as likely to be what they must fit: "filters for Brita".
        asked = query.asked
        known = asked.brand.union(*(span.places for span in asked.traits), *(span.places for span in asked.foods))
        is_name = wish.words.istitle() and known.isdisjoint(places) and wish.forms.isdisjoint(word_list("dieters"))
        return is_name and {Nature.GOODS, Nature.PET}.isdisjoint(query.natures)

    def _readings(self) -> Iterator[tuple[frozenset[int], Wish]]:
        """Yield what the request's tokens may mean, the most exact reading first."""
        asked, food = self._query.asked, self._query.food
        for span in asked.traits:
            if (span.trait.missing or 0) >= WRONG:
                yield span.places, self._wish(span.places, trait=span.trait)
        for place in sorted(set(self._subject_places()) - _proper_names(asked.tokens)):
            yield frozenset({place}), replace(self._wish({place}), is_subject=True)
        for places, meaning in find_synonyms(asked.tokens):
            is_optional = meaning == FOR_BREAD or (meaning in _SIZES and Nature.PRODUCE in self._query.natures)
            yield places, replace(self._wish(places), meaning=meaning, is_optional=is_optional)
        for span in asked.traits:
            is_implied = span.trait.unsaid or bool(food and span.trait.form is food.form)
            if span.places and (span.trait.has_synonyms or is_implied):
                yield span.places, replace(self._wish(span.places, trait=span.trait), is_optional=is_implied)
        for other in asked.foods:
            # Not all crisps are Pringles, nor is all black tea Earl Grey.
            is_kind = food and self._query.vocabulary.is_a(other.food.id, food.id)
            if not (is_kind or self._is_asked_food(other.food)) and other.places.isdisjoint(asked.brand):
                yield other.places, replace(self._wish(other.places), food=other.food)
        for place, token in enumerate(asked.tokens):
            if token.role is not Role.WITHOUT:
                yield frozenset({place}), self._wish({place})

    def _subject_places(self) -> list[int]:
        """Return the places of the words that only name the food. In "Earl Grey tea" that is just the last."""
        query, asked = self._query, self._query.asked
        if query.food is None:
            return []
        named = {place for span in asked.foods if self._is_asked_food(span.food) for place in span.places}
        if not named:
            # A request need not be in the shop's language.
            spellings = words_of(" ".join(chain(*(query.vocabulary.spellings(query.food.id, it) for it in LANGUAGES))))
            return [place for place, token in enumerate(asked.tokens) if not token.forms.isdisjoint(spellings)]
        usual = fold(" ".join(chain(*query.food.names.values())))
        tokens = {place: asked.tokens[place] for place in sorted(named - asked.brand)}
        plain = [place for place, token in tokens.items() if any(form in usual for form in token.forms)]
        is_food = (place for place, token in tokens.items() if query.parser.parse(token.text).foods)
        # A compound is one word, however it is spaced: "wc papier".
        names = query.vocabulary.spellings(query.food.id, query.language)
        compounds = {"".join(words_of(name)) for name in names if "-" in name and " " not in name}
        is_compound = "".join(token.text for token in tokens.values()) in compounds
        return sorted({*plain, *is_food}) if plain and not is_compound else list(tokens)

    def _is_asked_food(self, food: Food) -> bool:
        return self._query.food is not None and self._query.vocabulary.is_a(self._query.food.id, food.id)

    def _wish(self, places: Set[int], trait: Trait | None = None) -> Wish:
        tokens = self._query.asked.at(places)
        # The remark for "without raisins" must not be "raisins".
        shown = self._query.asked.at({*places, *denying_places(places, self._query.asked.tokens)})
        start = "".join(token.text for token in tokens[:-1])
        forms = frozenset(start + form for form in tokens[-1].forms)
        return Wish(words=self._as_written(token.text for token in shown), forms=forms, trait=trait)

    def _as_written(self, parts: Iterable[str]) -> str:
        """Return the person's own words for some folded words, or parts of them."""
        written = [word.strip(_PUNCTUATION) for word in self._query.text.split()]
        whole = {part: word for word in written for part in words_of(word)}
        words = (whole.get(part) or next((word for word in written if part in fold(word)), part) for part in parts)
        return " ".join(dict.fromkeys(words))

    def met(self, offer: Offer) -> dict[Wish, frozenset[int]]:
        """Return the wishes that an offer meets, each with the places in its name that say so."""
        name = self._query.parser.parse(offer.name, offer.brand)
        found = ((wish, self._places(wish, offer, name)) for wish in self.all)
        return {wish: places for wish, places in found if places is not None}

    def lacking(self, met: Container[Wish]) -> list[Wish]:
        """Return the other wishes that keep an offer from being bought, apart from that for the food itself."""
        return [wish for wish in self.all if not (wish in met or wish.is_optional or wish.is_subject)]

    def _places(self, wish: Wish, offer: Offer, name: ProductName) -> frozenset[int] | None:
        if wish.is_unflavoured:
            return None if is_flavoured(self._query, name) else frozenset()
        if wish.mark:
            # People leave the sign out: "milk 3.5".
            marks = (wish.mark, replace(wish.mark, unit=wish.mark.unit or "%"))
            return frozenset() if any(mark.is_among(find_marks(offer.name)) for mark in marks) else None
        mentions = list(self._mentions(wish, name))
        if agreeing := [places for places, is_denied in mentions if is_denied == wish.is_denied]:
            return frozenset[int]().union(*agreeing)
        if wish.is_denied:
            # A name tells of a flavour or of pieces, but keeps quiet about most of what is in the product.
            is_met = not mentions and wish.meaning in word_list("always_named")
        elif wish.trait and wish.trait.kinds:
            is_met = any(wish.trait.kinds[0] in trait.kinds for trait in name.all_traits)
        else:
            is_met = not wish.forms.isdisjoint(words_of(offer.brand or ""))
        return frozenset() if is_met else None

    def _mentions(self, wish: Wish, name: ProductName) -> Iterator[tuple[frozenset[int], bool]]:
        """Yield where a name speaks of a wish's thing, and whether it says that it is without it."""
        is_a = self._query.vocabulary.is_a
        meant = [places for places, meaning in find_synonyms(name.tokens) if meaning == wish.meaning]
        meant += [span.places for span in name.traits if span.trait is wish.trait]
        meant += [span.places for span in name.foods if wish.food and is_a(span.food.id, wish.food.id)]
        yield from ((places, is_denied_at(places, name.tokens)) for places in meant)
        yield from find_word(wish.forms, name.tokens, is_noun=wish.is_subject or len(self.all) == 1)


def _proper_names(tokens: Sequence[Token]) -> set[int]:
    """Return the places of the brands and varieties, which name a food but not just any of it: Nutella, Merlot."""
    names = word_list("proper_names")
    return {
        place
        for places in runs(len(tokens))
        for form in tokens[places[-1]].forms
        if " ".join([*(token.text for token in tokens[places.start : places[-1]]), form]) in names
        for place in places
    }


def _is_for(token: Token) -> bool:
    return token.role is Role.FOR or token.text in word_list("purposes")


def _is_aside(token: Token, before: Sequence[Token]) -> bool:
    """Return whether a token asks nothing. A letter does after a word: vitamin D."""
    is_letter = len(token.text) == 1 and token.text.isalpha() and bool(before) and not before[-1].is_filler
    return token.text in word_list("asides") or _is_for(token) or (token.is_filler and not is_letter)
