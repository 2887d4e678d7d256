"""The facts about each recipe that the menu needs, cached between plans."""

from collections import defaultdict
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace
from functools import cached_property

from ...food.amounts.amount import Amount, BaseUnit
from ...food.amounts.measure import amount_of, convert
from ...food.folding import fold
from ...food.lines.ingredient import Ingredient
from ...food.vocabulary.everyday import lineage
from ...food.vocabulary.food import Aisle, Food
from ...food.vocabulary.vocabulary import Vocabulary
from ...recipes.needs import is_always_at_home
from ...recipes.recipe import Recipe
from ...recipes.screen.screen import Finding, RecipeScreen
from ...recipes.styles import has_label, styles_of
from ...recipes.translations import translations_of
from ...rules.rules import Rules

_USUAL_SERVINGS = 4
_USUAL_PIECE_GRAMS = 100
# These are in most dishes or used in small amounts, so they are never main ingredients.
_BACKGROUND_AISLES = frozenset({Aisle.SPICES, Aisle.SAUCES, Aisle.BAKING, Aisle.DRINKS, Aisle.ALCOHOL})
_BACKGROUND_FOODS = frozenset(
    {"onion", "garlic", "stock", "water", "oil", "butter", "milk", "tinned tomato", "passata"}
)
_FAMILIES = frozenset(
    {"pasta", "noodles", "rice", "potato", "bread", "lentil", "chickpea"}
    | {"tomato", "mushroom", "pumpkin", "chicken", "beef"}
)
# Dry grains and pulses swell, and make a dish more than their weight says.
_SWELLING = 2.5
_MAIN_INGREDIENTS = 2
_MAIN_GRAMS = 20


def dish_name(title: str) -> str:
    """Return a title in the form in which two files of the same dish are equal."""
    return "".join(filter(str.isalnum, fold(title))) or title


def grams(amount: Amount | None, food: Food | None) -> float | None:
    """Return roughly what an amount weighs: good enough to compare weeks, and never shown."""
    if amount is None:
        return None
    if weight := convert(amount, BaseUnit.GRAM, food):
        return weight.quantity
    return amount.quantity * (_USUAL_PIECE_GRAMS if amount.unit is BaseUnit.COUNT else 1)


@dataclass(frozen=True, eq=False)
class Profile:
    """A recipe's facts under the house rules. Most are worked out on first use, since not every recipe is a dinner."""

    recipe: Recipe
    dish: str
    lines: tuple[Ingredient, ...]
    # The recipes that it links to, and theirs.
    parts: tuple[Recipe, ...]
    # The screen's findings, up to the first that rules the recipe out.
    findings: tuple[Finding, ...]
    rules: Rules
    vocabulary: Vocabulary

    @cached_property
    def obstacle(self) -> Finding | None:
        """Return the screen's finding that rules the recipe out, if any."""
        return next((finding for finding in self.findings if finding.rules_out), None)

    @cached_property
    def keys(self) -> frozenset[str]:
        """Return the key of each line."""
        return frozenset(line.key for line in self.lines)

    @cached_property
    def foods(self) -> dict[str, Food]:
        """Return the known foods by id, in the recipe's order."""
        return {food.id: food for line in self.lines if (food := self.vocabulary.get(line.food))}

    @cached_property
    def seasonal_foods(self) -> tuple[Food, ...]:
        """Return the foods that have a season."""
        return tuple(food for food in self.foods.values() if food.season)

    @cached_property
    def traits(self) -> tuple[str, ...]:
        """Return the foods, tags and cuisine from which a rating is predicted."""
        labels = sorted({*self.recipe.tags, (self.recipe.cuisine or "").casefold()} - {""})
        return (*self.foods, *(f"#{label}" for label in labels))

    @cached_property
    def unknown_share(self) -> float:
        """Return the share of the recipe's lines whose food is not known."""
        return sum(line.food is None for line in self.lines) / max(len(self.lines), 1)

    @cached_property
    def quotas(self) -> frozenset[str]:
        """Return the quotas that the recipe counts towards."""
        return frozenset(
            word
            for word in self.rules.quotas
            if word in self.keys or has_label(self.recipe, word) or word in self._tag_foods or self._has_kind(word)
        )

    @cached_property
    def weights(self) -> dict[str, float]:
        """Return the grams of each thing to buy, as written. Zero stands for "some"."""
        weights: defaultdict[str, float] = defaultdict(float)
        for line in self.lines:
            if not is_always_at_home(line, self.rules, self.vocabulary):
                weights[line.key] += grams(amount_of(line, self.vocabulary), self.vocabulary.get(line.food)) or 0
        return dict(weights)

    @cached_property
    def mains(self) -> tuple[Food, ...]:
        """Return the main ingredients, the bulkiest first."""
        bulk = {
            food: weight * (_SWELLING if food.aisle is Aisle.GRAINS else 1)
            for key, weight in self.weights.items()
            if (food := self.foods.get(key))
            and food.aisle not in _BACKGROUND_AISLES
            and not 0 < self.grams_each(key) < _MAIN_GRAMS
            and _BACKGROUND_FOODS.isdisjoint(lineage(key, self.vocabulary))
        }
        return tuple(sorted(bulk, key=lambda food: -bulk[food])[:_MAIN_INGREDIENTS])

    @cached_property
    def variety_traits(self) -> tuple[str, ...]:
        """Return the styles and main ingredients that should vary in a week. Penne counts as pasta."""
        mains = dict.fromkeys(
            next(filter(_FAMILIES.__contains__, lineage(food.id, self.vocabulary)), food.id) for food in self.mains
        )
        return (*mains, *(f"#{style}" for style in styles_of(self.recipe)))

    def grams_each(self, key: str) -> float:
        """Return the grams of a food in one serving."""
        return self.weights.get(key, 0) / (self.recipe.feeds or self.recipe.servings or _USUAL_SERVINGS)

    @cached_property
    def _tag_foods(self) -> frozenset[str]:
        """Return the foods that the tags name, since quotas are keyed by food id."""
        language = self.recipe.language
        return frozenset(food for tag in self.recipe.tags if (food := self.vocabulary.food_or_group(tag, language)))

    def _has_kind(self, word: str) -> bool:
        """Return whether the recipe has a kind of this food or group. Fish sauce does not count as fish."""
        named = self.vocabulary.get(word)
        is_hidden = named is not None and named.aisle in (Aisle.DAIRY, Aisle.BAKING)
        return any(
            self.vocabulary.is_a(food.id, word)
            or (word in food.contains and not is_hidden and food.aisle not in (Aisle.SAUCES, Aisle.SPICES))
            for food in self.foods.values()
        )


class Profiles:
    """Caches profiles while their recipes, the rules and the vocabulary stay the same."""

    def __init__(self) -> None:
        """Start with none."""
        self._known: tuple[object, object, object, Mapping[str, Profile]] = (None, None, None, {})

    def of(self, recipes: Mapping[str, Recipe], rules: Rules, vocabulary: Vocabulary) -> Mapping[str, Profile]:
        """Return the profile of each recipe, and forget those of recipes that are gone."""
        basis = (vocabulary, rules.always_at_home, rules.substitutions, set(rules.quotas))
        bans = (rules.diet, rules.avoid)
        old_basis, old_bans, old_recipes, known = self._known
        if basis != old_basis:
            known = {}
        elif recipes is old_recipes and bans == old_bans:
            return known
        screen = RecipeScreen(recipes, rules, vocabulary)
        profiles, originals = {}, translations_of(recipes.values(), vocabulary)
        for key, recipe in recipes.items():
            profile, parts = known.get(key), screen.links.reached_from(recipe)
            dish = dish_name(originals.get(key, recipe).title)
            if profile is None or profile.recipe is not recipe or profile.dish != dish:
                findings = _until_ruled_out(screen.findings(recipe))
                profile = Profile(recipe, dish, screen.lines(recipe), parts, findings, rules, vocabulary)
            elif bans != old_bans or parts != profile.parts:
                findings = _until_ruled_out(screen.findings(recipe))
                if (parts, findings) != (profile.parts, profile.findings):
                    profile = replace(profile, parts=parts, findings=findings)
            if recipe.dinner and profile.obstacle is None:
                # Worked out now, so that the first plan is as quick as the others.
                _ = profile.variety_traits, profile.traits
            profiles[key] = profile
        self._known = (basis, bans, recipes, profiles)
        return profiles


def _until_ruled_out(findings: Iterable[Finding]) -> tuple[Finding, ...]:
    found = []
    for finding in findings:
        found.append(finding)
        if finding.rules_out:
            break
    return tuple(found)
