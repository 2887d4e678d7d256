"""Rules about a word that only a recipe made known, once that recipe is gone."""

from homeassistant.helpers import issue_registry as ir
import pytest

from custom_components.grocery_agent.const import DOMAIN
from tests.plans.conftest import recipes, refused, write_cookbook

from .helpers import House

LOSSES = {"deleted": lambda path: path.unlink(), "broken": lambda path: path.write_text("---\ntitle: [\n---\n")}


def write_special(home):
    home.write_recipe("special", "2 leeks", "1 tsp zorblat", tags="dinner, festive")


@pytest.fixture(params=LOSSES)
async def home(dated_home, request):
    write_cookbook(dated_home, 6)
    write_special(dated_home)
    dated_home.write("rules.yaml", "avoid: [zorblat]\nquotas:\n  festive: {min: 1}\n")
    await dated_home.set_up()
    LOSSES[request.param](dated_home.folder / "recipes/special.md")
    return dated_home


def unmatched(home):
    issue = ir.async_get(home.hass).async_get_issue(DOMAIN, "unmatched_rules")
    return issue and issue.translation_placeholders["words"]


@pytest.mark.parametrize("restart", [False, True])
async def test_planning_goes_on_with_a_note_and_a_repair(home, restart):
    if restart:
        await home.restart()
    plan = await home.act("plan_week")
    assert len(recipes(plan)) == 4
    assert any("festive" in note for note in plan["notes"])
    assert unmatched(home) == "`festive, zorblat`"


async def test_the_avoided_word_stays_in_force(home):
    await home.restart()
    added = await home.act("add_items_to_cart", text="zorblat paste")
    assert any("zorblat" in note for note in added["notes"])


async def test_the_repair_goes_when_the_recipe_is_back(home):
    await home.act("get_rules")
    write_special(home)
    assert "special" not in recipes(await home.act("plan_week"))
    assert unmatched(home) is None


async def test_the_repair_goes_with_the_rules_and_the_words_are_unknown_again(home):
    await home.act("remove_rule", rule="quotas", subject="festive")
    assert unmatched(home) == "`zorblat`"
    await home.act("remove_rule", rule="avoid", subject="zorblat")
    assert unmatched(home) is None
    with refused("invalid_rule"):
        await home.act("add_rule", rule="avoid", value="zorblat")


async def test_a_misspelt_allergen_is_still_refused(home):
    with refused("invalid_rule"):
        await home.act("add_rule", rule="avoid", value="penauts")
    home.write("rules.yaml", "avoid: [zorblat, penauts]\n")
    for _ in range(2):
        with refused("invalid_rules"):
            await home.act("plan_week")
        await home.restart()
    home.write("rules.yaml", "avoid: [zorblat, peanuts]\n")
    await home.act("plan_week")


def test_an_avoided_alias_does_not_outlive_its_meaning(tmp_path):
    house = House(tmp_path, "avoid: [goobers]\naliases: {goobers: peanut}\n")
    house.read()
    house.write("avoid: [goobers]\n")
    with refused("invalid_rules"):
        house.read()


@pytest.mark.parametrize(("word", "missed"), [("quick pasta", ("quick pasta",)), ("dairy", ())])
def test_a_lost_tag_keeps_its_meaning_and_a_group_needs_no_recipe(tmp_path, word, missed):
    house = House(tmp_path, f"quotas: {{{word}: {{min: 1}}}}\n")
    house.recipe_words = {word}
    house.read()
    house.recipe_words.clear()
    assert (list(house.read().quotas), house.file.unmatched) == ([word], missed)


@pytest.mark.parametrize(
    ("text", "removal"),
    [
        ("avoid: [penauts]", ("avoid", "penauts")),
        ("quotas: {festive: {min: 1}}", ("quotas", "festive")),
        ("keep_packs: {rice: many}", ("keep_packs", "rice")),
        ("servings: many", ("servings",)),
        ("away: [soon]", ("away",)),
    ],
)
def test_the_rule_that_breaks_the_file_can_be_removed(tmp_path, text, removal):
    assert House(tmp_path, f"days: 5\n{text}\n").remove(*removal).days == 5
