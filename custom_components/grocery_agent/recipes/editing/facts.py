"""Gives a recipe's text a tag or a picture, in whatever format it is written."""

import json

from ..formats.fields import listed
from ..formats.files import is_json
from ..markdown.editing import with_fact, with_tag, without_tag
from ..markdown.facts import Fact, split_tags
from ..recipe import BrokenRecipeError
from .source import Source

_JSON_TAGS = ("recipeCategory", "keywords")


def tagged(source: Source, text: str, tag: str, *, is_tagged: bool) -> str:
    """Return a text with a tag or without it, or raise BrokenRecipeError."""

    def has_tag(text: str) -> bool:
        return tag.lower() in map(str.lower, source.read(text).recipe.tags)

    if has_tag(text) == is_tagged:
        return text
    if is_json(source.path, text):
        changed = _tagged_json(_record(text), tag, is_tagged=is_tagged)
    else:
        changed = (
            with_tag(text, tag, below_title=_is_title_first(source, text)) if is_tagged else without_tag(text, tag)
        )
    if has_tag(changed) != is_tagged:
        raise BrokenRecipeError("edit_by_hand")
    return changed


def pictured(source: Source, text: str, name: str) -> str:
    """Return a text that names a picture beside its file, or raise BrokenRecipeError."""
    if is_json(source.path, text):
        changed = _dumped(_record(text) | {"image": name})
    else:
        changed = with_fact(text, Fact.IMAGE, name, below_title=_is_title_first(source, text))
    if not (source.read(changed).recipe.image or "").endswith(name):
        raise BrokenRecipeError("edit_by_hand")
    return changed


def _is_title_first(source: Source, text: str) -> bool:
    """Return whether a fact can go below the title. A file of several recipes has one front matter for all."""
    return bool(source.others) or (text.lstrip().startswith("# ") and "@" not in text)


def _record(text: str) -> dict[str, object]:
    if not isinstance(record := json.loads(text, strict=False), dict):
        raise BrokenRecipeError("edit_by_hand")
    return record


def _tagged_json(record: dict[str, object], tag: str, *, is_tagged: bool) -> str:
    for key in _JSON_TAGS:
        tags = split_tags(map(str, listed(record.get(key))))
        wanted = [each for each in tags if each.lower() != tag.lower()] + [tag] * (is_tagged and key == _JSON_TAGS[-1])
        if tuple(wanted) != tags:
            record[key] = ",".join(wanted)
    return _dumped(record)


def _dumped(record: dict[str, object]) -> str:
    return json.dumps(record, ensure_ascii=False, indent=2) + "\n"
