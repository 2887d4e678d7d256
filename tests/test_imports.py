"""Imports point one way, and pure logic imports nothing of Home Assistant. See docs/architecture.md."""

from itertools import combinations

import grimp
import pytest

ROOT = "custom_components.grocery_agent"
# A module imports only from its own part and from those before it.
ORDER = (
    *("const", "limits", "locale", "errors", "access", "store", "food", "files", "models", "rules", "recipes"),
    *(
        "history",
        "products",
        "stock",
        "cart",
        "shops",
        "plans",
        "changes",
        "core",
        "coordinator",
        "assistant",
        "frontend",
    ),
)
STATE = (ORDER.index("core"), ORDER.index("coordinator"))
PURE = (
    *("locale", "food", "rules.rules", "rules.screen", "recipes.reading", "recipes.screen", "recipes.needs"),
    *("products.choice", "products.matching", "products.packs", "stock.forecast", "stock.restock"),
    *("plans.menu", "plans.revision"),
)


@pytest.fixture(scope="module")
def graph():
    return grimp.build_graph("custom_components", include_external_packages=True, cache_dir=None)


def imports(graph):
    ours = graph.find_descendants(ROOT)
    return [(module, other) for module in ours for other in graph.find_modules_directly_imported_by(module) & ours]


def rank(module):
    part = module.removeprefix(f"{ROOT}.").partition(".")[0]
    return ORDER.index(part) if part in ORDER else len(ORDER)


def test_a_feature_imports_only_those_below_it(graph):
    """Actions put the features together, and any use case may read and commit the state."""
    actions = graph.find_downstream_modules(f"{ROOT}.core.runtime")
    upward = [(module, other) for module, other in imports(graph) if rank(other) > rank(module)]
    assert [pair for pair in upward if pair[0] not in actions and rank(pair[1]) not in STATE] == []


def test_no_feature_imports_the_assistant_the_frontend_or_a_platform(graph):
    top = ORDER.index("assistant")
    assert [pair for pair in imports(graph) if rank(pair[0]) < rank(pair[1]) >= top] == []


@pytest.mark.parametrize("part", PURE)
def test_pure_logic_imports_nothing_of_home_assistant(graph, part):
    for outside in ("homeassistant", "aiohttp"):
        assert not graph.chain_exists(f"{ROOT}.{part}", outside, as_packages=True)


def test_benchmarks_tests_and_demo_import_one_way():
    folders = ("demo", "tests", "benchmarks")
    graph = grimp.build_graph(*folders, cache_dir=None)
    for lower, higher in combinations(folders, 2):
        assert not graph.direct_import_exists(importer=lower, imported=higher, as_packages=True), (lower, higher)
