"""A year of menus on real recipes and catalogue packs, beside a random pick under the same rules."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from datetime import date
from itertools import cycle
from pathlib import Path
from random import Random
from statistics import fmean

from custom_components.grocery_agent import locale
from custom_components.grocery_agent.food.amounts.amount import Amount
from custom_components.grocery_agent.food.amounts.sizes import parse_size
from custom_components.grocery_agent.food.diets.diet import Diet
from custom_components.grocery_agent.food.vocabulary.vocabulary import Vocabulary, load_vocabulary
from custom_components.grocery_agent.locale import ENGLISH, Language
from custom_components.grocery_agent.plans.menu.days import spread_days
from custom_components.grocery_agent.plans.menu.menu import MenuInputs, choose_menu
from custom_components.grocery_agent.plans.menu.options import Options
from custom_components.grocery_agent.plans.menu.profile import grams
from custom_components.grocery_agent.recipes.folder.folder import RecipeFolder
from custom_components.grocery_agent.recipes.recipe import Recipe
from custom_components.grocery_agent.rules.rules import Rules
from tests.shared import DATA, Row, read_rows

from .menu_household import Packs, Planner, Year, live_year
from .scoring import argument_parser, write_rows

STARTERS = locale.FOLDER / "en/starters"
# The weights were tuned on nl-ah with seeds from 1000 up, and on neither of these.
CATALOGUES = {"nl-jumbo": Language("nl"), "de-rewe": Language("de")}
HOUSEHOLDS = (
    Rules(),
    Rules(servings=2, diet=Diet.ANY),
    Rules(servings=3, dinners=5, diet=Diet.PESCATARIAN),
    Rules(servings=5, diet=Diet.ANY),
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


def agent(tastes: MenuInputs, days: Sequence[date], _: Random) -> Mapping[date, str]:
    """Plan as the product does."""
    menu = choose_menu(tastes, days=days, count=tastes.rules.dinners, servings=tastes.rules.servings)
    return {dinner.date: dinner.recipe for dinner in menu.dinners}


def random_pick(tastes: MenuInputs, days: Sequence[date], random: Random) -> Mapping[date, str]:
    """Draw each day's dinner at random from the recipes that bend the rules least."""
    options = sorted(Options(tastes, days, tastes.rules.servings).others(()), key=lambda option: option.profile.dish)
    random.shuffle(options)
    evenings = spread_days(days, (), min(tastes.rules.dinners, len(options)), set())
    random.shuffle(evenings)
    week, new = {}, 0
    for day in evenings:
        bit, wants_new = 1 << days.index(day), new < tastes.rules.new_recipes
        drawn = min(
            options, key=lambda option: (not option.open_days & bit, option.new != wants_new, option.timing.wrong)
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
    shops = [read_packs(DATA / f"catalogue/{name}.jsonl.gz", vocabulary, tongue) for name, tongue in CATALOGUES.items()]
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
