"""Reading and writing rules.yaml through the coordinator, with no effect on the plans."""

from collections.abc import Callable, Iterable
from contextlib import suppress
from functools import partial

from ..coordinator import GroceryCoordinator
from ..core.files import FileReader
from ..core.memo import digest
from ..core.recording import RulesEdit, current_recording
from ..errors import InputError
from .file.file import RulesFile
from .schema import RuleEntry


async def async_rule_entries(coordinator: GroceryCoordinator) -> list[RuleEntry]:
    """Return the rules as the household wrote them, defaults included."""
    language = coordinator.language
    return await coordinator.async_with_files(lambda files: files.rules.entries(**files.rule_context(language)))


async def async_write_rule(
    coordinator: GroceryCoordinator, rule: str, value: object, *, subject: str | None = None, comment: str | None = None
) -> RulesEdit:
    """Write a rule to the file."""
    return await _async_edit(coordinator, lambda file: partial(file.add, rule, value, subject=subject, comment=comment))


async def async_erase_rule(coordinator: GroceryCoordinator, rule: str, subject: str | None) -> RulesEdit:
    """Take a rule, or one entry of it, out of the file."""
    return await _async_edit(coordinator, lambda file: partial(file.remove, rule, subject))


async def async_revert_rules(coordinator: GroceryCoordinator, edit: RulesEdit) -> None:
    """Take an edit back. If the file has not changed since, it is as it was to the letter."""
    language = coordinator.language

    def revert(file: RulesFile) -> Callable[..., object]:
        text = edit.text_before if digest(file.text(language)) == edit.digest_after else None
        return partial(file.revert, text, edit.added, edit.removed)

    await _async_edit(coordinator, revert)


async def async_restore_rules(coordinator: GroceryCoordinator) -> None:
    """Write a lost file anew, with the diet and `avoid` that it had."""
    language = coordinator.language
    await coordinator.async_with_files(lambda files: files.rules.restore(language))
    await coordinator.async_refresh()


async def _async_edit(
    coordinator: GroceryCoordinator, method: Callable[[RulesFile], Callable[..., object]]
) -> RulesEdit:
    """Call a method of the rules file with what it needs to know of words, and note what it changed."""
    language = coordinator.language

    def edit(files: FileReader) -> RulesEdit:
        file, context = files.rules, files.rule_context(language)
        text, before = file.text(language), None
        # The edit may be the very one that mends the file.
        with suppress(InputError):
            before = file.entries(**context)
        method(file)(**context)
        after = file.entries(**context)
        before = before or after
        return RulesEdit(text, digest(file.text(language)), _not_among(before, after), _not_among(after, before))

    made = await coordinator.async_with_files(edit)
    current_recording().rules.append(made)
    await coordinator.async_refresh()
    return made


def _not_among(entries: Iterable[RuleEntry], others: Iterable[RuleEntry]) -> tuple[RuleEntry, ...]:
    known = [(other.topic, other.value) for other in others]
    return tuple(entry for entry in entries if (entry.topic, entry.value) not in known)
