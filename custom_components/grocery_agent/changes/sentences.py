"""What a command changed, in sentences. They come from comparing before and after, so none can be forgotten."""

from collections import defaultdict
from collections.abc import Iterable, Iterator

from ..core.memo import digest
from ..core.parts import PartKind
from ..core.recording import CartEdit, Recording, RulesEdit
from ..core.snapshot import Snapshot
from ..locale import Language
from ..locale.formats import format_list
from ..locale.phrases import say
from ..rules.sentences import describe
from .plan_sentences import PlanWords

_TITLES_NAMED = 5


def describe_changes(recording: Recording, snapshot: Snapshot) -> list[str]:
    """Return what changed in the rules, the cookbook, the plans and the carts."""
    plans = (part for part in recording.before if part.kind is PartKind.PLAN)
    written = {edit.key for edit in recording.cart_edits}
    sentences = (
        *(sentence for edit in recording.rules for sentence in _rule_changes(edit, snapshot)),
        *_cookbook_changes(recording, snapshot.files.language),
        *(
            sentence
            for part in plans
            for sentence in PlanWords(snapshot, written).changes(
                part.key, recording.before[part], recording.after[part]
            )
        ),
        *_cart_changes(recording.cart_edits, snapshot),
    )
    return list(dict.fromkeys(sentences))


def describe_opinions(recording: Recording, snapshot: Snapshot) -> Iterator[str]:
    """Yield what changed besides: a rule asked for again, ratings, stock reports and, if nothing else, the picks."""
    files = snapshot.files
    if recording.repeated:
        yield say(files.language, "changes.rule_repeated")
    for part in recording.before:
        if part.kind is PartKind.RATING:
            title = recipe.title if (recipe := files.recipes.get(part.key)) else part.key
            yield say(files.language, "changes.rating", title=title)
        elif part.kind is PartKind.STOCK_REPORT:
            food = files.vocabulary.get(part.key)
            yield say(files.language, "changes.stock_report", name=food.names[files.language][0] if food else part.key)
        elif part.kind is PartKind.PICKS and len(recording.before) == 1:
            yield say(files.language, "changes.picks")


def _rule_changes(edit: RulesEdit, snapshot: Snapshot) -> Iterator[str]:
    language = snapshot.files.language
    replaced = {entry.topic for entry in edit.added}
    for phrase, entries in (
        ("changes.rule_added", edit.added),
        ("changes.rule_removed", [entry for entry in edit.removed if entry.topic not in replaced]),
    ):
        yield from (say(language, phrase, rule=describe(entry, language, snapshot.currency)) for entry in entries)
    if not edit.topics and digest(edit.text_before) != edit.digest_after:
        yield say(language, "changes.rules_edited")


def _cookbook_changes(recording: Recording, language: Language) -> Iterator[str]:
    recipes = {
        "added": recording.recipes_added,
        "changed": recording.recipes_changed,
        "removed": recording.recipes_removed,
    }
    for how, titles in recipes.items():
        if len(titles) > _TITLES_NAMED:
            yield say(language, f"changes.many_recipes_{how}", count=len(titles))
        elif titles:
            yield say(language, f"changes.recipes_{how}", titles=format_list(titles.values(), language))
    if recording.files and not any(recipes.values()):
        yield say(language, "changes.recipes_changed", titles=recording.files[-1].path)


def _cart_changes(edits: Iterable[CartEdit], snapshot: Snapshot) -> Iterator[str]:
    language, names = snapshot.files.language, {shop.cart.id: shop.cart.name for shop in snapshot.shops}
    groups = defaultdict(list)
    for edit in edits:
        if edit.before and edit.after:
            groups[edit.shop, "changed"].append(say(language, "changes.instead", old=edit.before, new=edit.after))
        else:
            groups[edit.shop, "added" if edit.after else "removed"].append(edit.after or edit.before or "")
    for (shop, how), texts in groups.items():
        yield say(language, f"changes.cart_{how}", shop=names.get(shop, shop), items=format_list(texts, language))
