"""A household with no recipes but those that a test writes."""

import pytest


@pytest.fixture
async def home(dated_home):
    await dated_home.set_up(starters=False)
    return dated_home


async def plan_with(home, rules, **files):
    """Plan a week under these rules, from recipe files of which only `dish` is a dinner."""
    home.write("rules.yaml", f"no_repeat_weeks: 0\ndinners: 1\n{rules}")
    home.write_recipe("plain", "2 carrots")
    for name, text in files.items():
        home.write(f"recipes/{name.replace('_', ' ')}.md", text)
    return await home.act("plan_week", dinners=2, review=True)


def dish(ingredients, steps="1. Cook.", title="Tuesday bowl", head=""):
    return f"---\ntitle: {title}\ndinner: true\n{head}---\n## Ingredients\n{ingredients}\n\n## Steps\n{steps}\n"


def part(*lines, title="Part"):
    return f"---\ntitle: {title}\ndinner: false\n---\n## Ingredients\n" + "".join(f"- {line}\n" for line in lines)
