"""A year of menus on real recipes and catalogue packs, beside a random pick under the same rules."""

from collections import Counter, defaultdict
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from datetime import date, timedelta
from itertools import cycle
from math import ceil, exp, log, sqrt
from pathlib import Path
from random import Random
from statistics import fmean
from typing import NamedTuple

from custom_components.grocery_agent import locale
from custom_components.grocery_agent.food.amounts.amount import Amount, BaseUnit
from custom_components.grocery_agent.food.amounts.sizes import parse_size
from custom_components.grocery_agent.food.diets.diet import Diet
from custom_components.grocery_agent.food.vocabulary.food import Food
from custom_components.grocery_agent.food.vocabulary.vocabulary import Vocabulary, load_vocabulary
from custom_components.grocery_agent.locale import ENGLISH, Language
from custom_components.grocery_agent.plans.menu.days import spread_days
from custom_components.grocery_agent.plans.menu.inputs import MenuInputs
from custom_components.grocery_agent.plans.menu.menu import choose_menu
from custom_components.grocery_agent.plans.menu.options import DinnerOptions
from custom_components.grocery_agent.plans.menu.profile import Profiles, grams
from custom_components.grocery_agent.recipes.folder.folder import RecipeFolder
from custom_components.grocery_agent.recipes.needs import recipe_needs
from custom_components.grocery_agent.recipes.recipe import Recipe
from custom_components.grocery_agent.rules.rules import Rules
from tests.shared import DATA, Row, read_rows

from .scoring import argument_parser, write_rows

WEEKS = 52
PERISHABLE_DAYS = 30
RATED_SHARE = 0.8
# A line without an amount takes this much of a pack.
SOME = 0.25

type Packs = Mapping[str, tuple[Amount, int]]
type Planner = Callable[[MenuInputs, Sequence[date], Random], Mapping[date, str]]

STARTERS = locale.FOLDER / "en/starters"
# The weights were tuned on nl-ah with seeds from 1000 up, and on neither of these.
CATALOGUES = {"nl-jumbo": Language("nl"), "de-rewe": Language("de")}
HOUSEHOLDS = (
    Rules(),
    Rules(servings=2, diet=Diet.ANY),
    Rules(servings=3, dinners=5, diet=Diet.PESCATARIAN),
    Rules(servings=5, diet=Diet.ANY),
)


class Year(NamedTuple):
    """What a year came to."""

    waste_kg: float
    bought_kg: float
    stars: float
    dishes: float
    # The number of dishes that, eaten equally often, would be as varied: e to the power of the entropy.
    even_dishes: float
    # Different main ingredients, cuisines and types of dish.
    kinds_a_week: float
    # Fresh food that was cooked after its last good day.
    late_kg: float


@dataclass
class Lot:
    """What is left of one purchase."""

    grams: float
    last_day: date


@dataclass
class Fridge:
    """Buys whole packs on the first day of the week, uses the oldest first, and throws away what has expired."""

    packs: Packs
    lots: defaultdict[Food, list[Lot]] = field(default_factory=lambda: defaultdict(list))
    prices: dict[str, tuple[Amount, int]] = field(default_factory=dict)
    wasted: float = 0
    bought: float = 0
    # Bought for a dinner that comes after its last good day.
    late: float = 0

    def clear_out(self, today: date) -> dict[str, Amount]:
        """Throw away what has expired, and return what is left."""
        for food, lots in self.lots.items():
            if food.keeps_days <= PERISHABLE_DAYS:
                self.wasted += sum(lot.grams for lot in lots if lot.last_day < today)
            lots[:] = [lot for lot in lots if lot.last_day >= today and lot.grams > 0]
        return {
            food.id: Amount(sum(lot.grams for lot in lots), BaseUnit.GRAM) for food, lots in self.lots.items() if lots
        }

    def use(self, food: Food, amount: Amount | None, delivery: date, dinner: date) -> None:
        """Take what a dinner needs."""
        if food.id in self.packs:
            self.prices[food.id] = self.packs[food.id]
        size = self.packs[food.id][0] if food.id in self.packs else food.usual_pack or Amount(1, BaseUnit.COUNT)
        pack = grams(size, food) or 1
        wanted = grams(amount, food) or pack * SOME
        last_day = delivery + timedelta(food.keeps_days)
        if last_day < dinner:
            self.late += wanted
        for lot in self.lots[food]:
            if lot.last_day >= min(dinner, last_day):
                taken = min(lot.grams, wanted)
                lot.grams -= taken
                wanted -= taken
        if (count := ceil(wanted / pack - 1e-6)) > 0:
            self.lots[food].append(Lot(max(count * pack - wanted, 0), last_day))
            self.bought += count * pack * (food.keeps_days <= PERISHABLE_DAYS)


def true_stars(recipe: Recipe, seed: int) -> int:
    """Return what a household thinks of a dish: half from its ingredients and cuisine, half from the dish itself."""
    traits = sorted({line.key for line in recipe.ingredients} | {recipe.cuisine or ""})
    liking = sum(Random(f"{seed} {trait}").gauss() for trait in traits) / sqrt(len(traits))
    return min(5, max(1, round(3.7 + 0.7 * liking + 0.7 * Random(f"{seed} dish {recipe.id}").gauss())))


def live_year(
    planner: Planner, recipes: Mapping[str, Recipe], packs: Packs, rules: Rules, vocabulary: Vocabulary, seed: int
) -> Year:
    """Plan, buy, cook and rate for a year, from a first week with no history."""
    random, fridge = Random(seed), Fridge(packs)
    profiles = Profiles().of(recipes, rules, vocabulary)
    start = date(2027, 1, 2) + timedelta(weeks=random.randrange(WEEKS))
    ratings: dict[str, int] = {}
    eaten: dict[str, list[date]] = {}
    stars, mains = [], []
    for _ in range(WEEKS):
        inputs = MenuInputs(
            recipes=recipes,
            profiles=profiles,
            rules=rules,
            vocabulary=vocabulary,
            language=ENGLISH,
            ratings=ratings,
            eaten=eaten,
            at_home=fridge.clear_out(start),
            prices=fridge.prices,
            country="NL",
            latitude=52,
        )
        week = planner(inputs, [start + timedelta(day) for day in range(7)], random)
        for day, key in sorted(week.items()):
            for need in recipe_needs(recipes[key], rules.servings, rules, vocabulary, ENGLISH):
                if food := vocabulary.get(need.food):
                    fridge.use(food, need.amount, start, day)
            eaten.setdefault(key, []).append(day)
            stars.append(true_stars(recipes[key], seed))
            if Random(f"{seed} {day} {key}").random() < RATED_SHARE:
                ratings[key] = stars[-1]
        mains.append(len({trait for key in week.values() for trait in inputs.profiles[key].variety_traits}))
        start += timedelta(weeks=1)
    fridge.clear_out(start)
    times = Counter({key: len(days) for key, days in eaten.items()})
    evenness = exp(-sum(count / times.total() * log(count / times.total()) for count in times.values()))
    return Year(
        fridge.wasted / 1000, fridge.bought / 1000, fmean(stars), len(times), evenness, fmean(mains), fridge.late / 1000
    )


def read_packs(catalogue: Path, vocabulary: Vocabulary, language: Language) -> Packs:
    """Return, for each food, the catalogue's product of middle size."""
    found: defaultdict[str, list[tuple[Amount, int]]] = defaultdict(list)
    for row in read_rows(catalogue):
        size = parse_size(row["size"] or row["name"])
        if size and size.amount.quantity and row["price"] and (food := vocabulary.find_product(row["name"], language)):
            found[food.id].append((size.amount, round(row["price"] * 100)))
    return {
        key: sorted(packs, key=lambda pack: grams(pack[0], vocabulary.get(key)) or 0)[(len(packs) - 1) // 2]
        for key, packs in found.items()
    }


def agent(inputs: MenuInputs, days: Sequence[date], _: Random) -> Mapping[date, str]:
    """Plan as the product does."""
    menu = choose_menu(inputs, days=days, count=inputs.rules.dinners, servings=inputs.rules.servings)
    return {dinner.date: dinner.recipe for dinner in menu.dinners}


def random_pick(inputs: MenuInputs, days: Sequence[date], random: Random) -> Mapping[date, str]:
    """Draw each day's dinner at random from the recipes that bend the rules least."""
    options = sorted(
        DinnerOptions(inputs, days, inputs.rules.servings).others(()), key=lambda option: option.profile.dish
    )
    random.shuffle(options)
    evenings = spread_days(days, (), min(inputs.rules.dinners, len(options)), set())
    random.shuffle(evenings)
    week, new = {}, 0
    for day in evenings:
        bit, wants_new = 1 << days.index(day), new < inputs.rules.new_recipes
        drawn = min(
            options,
            key=lambda option: (not option.open_days & bit, option.new != wants_new, option.season_fit.out_of_season),
        )
        options.remove(drawn)
        new += drawn.new
        week[day] = drawn.profile.recipe.id
    return week


def compare(recipes: Mapping[str, Recipe], shops: Sequence[Packs], vocabulary: Vocabulary, seeds: range) -> list[Row]:
    """Print the mean year of both planners over the same households, and return each household's."""

    def years(planner: Planner) -> list[Year]:
        return [
            live_year(planner, recipes, shops[seed // len(HOUSEHOLDS) % len(shops)], rules, vocabulary, seed)
            for seed, rules in zip(seeds, cycle(HOUSEHOLDS))
        ]

    ours, theirs = years(agent), years(random_pick)
    print(f"{'':8}" + "".join(f"{name:>14}" for name in Year._fields))
    for name, found in (("agent", ours), ("random", theirs)):
        print(f"{name:8}" + "".join(f"{fmean(column):14.2f}" for column in zip(*found, strict=True)))
    ratios = [one.waste_kg / other.waste_kg for one, other in zip(ours, theirs, strict=True)]
    overall = sum(year.waste_kg for year in ours) / sum(year.waste_kg for year in theirs)
    print(f"waste: {overall:.2f} of random; {min(ratios):.2f} to {max(ratios):.2f} over {len(seeds)} households")
    return [
        {"seed": seed, "agent": one._asdict(), "random": other._asdict()}
        for seed, one, other in zip(seeds, ours, theirs, strict=True)
    ]


def main() -> None:
    """Run the benchmark."""
    parser = argument_parser(__doc__, DATA / "recipes/markdown")
    parser.add_argument("--households", type=int, default=16)
    parser.add_argument("--seed", type=int, default=0, help="the first household's")
    arguments = parser.parse_args()
    vocabulary = load_vocabulary()
    shops = [
        read_packs(DATA / f"catalogue/{name}.jsonl.gz", vocabulary, language) for name, language in CATALOGUES.items()
    ]
    seeds = range(arguments.seed, arguments.seed + arguments.households)
    rows: list[Row] = []
    for name, folder in ((arguments.input.name, arguments.input), ("starters", STARTERS)):
        recipes = RecipeFolder(folder).scan(vocabulary, ENGLISH).recipes
        print(f"\n{name}: {sum(recipe.dinner for recipe in recipes.values())} dinners")
        rows += ({"recipes": name, **row} for row in compare(recipes, shops, vocabulary, seeds))
    if arguments.answers:
        write_rows(arguments.answers, rows)


if __name__ == "__main__":
    main()
