"""Translations, icons and services.yaml agree with the code and with each other."""

import json
from pathlib import Path
import re

import probatio
import pytest
import yaml

from custom_components import grocery_agent
from custom_components.grocery_agent.services import ACTIONS

ROOT = Path(grocery_agent.__file__).parent
ENGLISH = json.loads((ROOT / "translations/en.json").read_text())


def leaves(tree, path=()):
    for key, value in tree.items():
        yield from leaves(value, (*path, key)) if isinstance(value, dict) else [((*path, key), value)]


def placeholders(tree):
    return {path: set(re.findall(r"{(\w+)}", text)) for path, text in leaves(tree)}


@pytest.mark.parametrize("language", ["nl", "de"])
def test_every_string_is_translated_with_the_same_placeholders(language):
    assert placeholders(json.loads((ROOT / f"translations/{language}.json").read_text())) == placeholders(ENGLISH)


@pytest.mark.parametrize("file", sorted((ROOT / "translations").glob("*.json")), ids=lambda file: file.stem)
def test_strings_keep_to_hassfests_rules(file):
    for path, text in leaves(json.loads(file.read_text())):
        assert text == text.strip(), path
        assert not re.search(r"'{\w+}'|<[a-z].*?>|https?://", text), path


def test_every_action_and_field_is_described():
    services = yaml.safe_load((ROOT / "services.yaml").read_text())
    icons = json.loads((ROOT / "icons.json").read_text())["services"]
    assert set(services) == set(ENGLISH["services"]) == set(icons) == {action.name for action in ACTIONS}
    for action in ACTIONS:
        described = (services[action.name] or {}).get("fields", {})
        required = {str(key): isinstance(key, probatio.Required) for key in action.schema.schema}
        assert {name: field.get("required", False) for name, field in described.items()} == required, action.name
        assert set(ENGLISH["services"][action.name].get("fields", {})) == set(required), action.name


def test_every_error_has_a_message_and_every_message_an_error():
    source = "\n".join(file.read_text() for file in ROOT.rglob("*.py"))
    raised = set(re.findall(r'\b(?:Grocery|Input|Shop\w*|Model|DamagedStore)Error\(\s*"(\w+)"', source))
    assert raised <= set(ENGLISH["exceptions"])
    assert [key for key in ENGLISH["exceptions"] if f'"{key}"' not in source] == []
