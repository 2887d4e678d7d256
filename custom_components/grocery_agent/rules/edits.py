"""Reading and writing rules.yaml through the coordinator, with no effect on the plans."""

from collections.abc import Callable
from functools import partial

from ..coordinator import GroceryCoordinator
from ..core.files import FileReader
from .schema import RuleEntry


async def async_rule_entries(coordinator: GroceryCoordinator) -> list[RuleEntry]:
    """Return the rules as the household wrote them, defaults included."""
    return await async_with_rules(coordinator, lambda files: files.rules.entries)


async def async_write_rule(
    coordinator: GroceryCoordinator, rule: str, value: object, *, subject: str | None = None, comment: str | None = None
) -> None:
    """Write a rule to the file, leaving the plans as they are."""
    await async_with_rules(
        coordinator, lambda files: partial(files.rules.add, rule, value, subject=subject, comment=comment)
    )
    await coordinator.async_refresh()


async def async_restore_rules(coordinator: GroceryCoordinator) -> None:
    """Write a lost file anew, with the diet and `avoid` that it had."""
    language = coordinator.language
    await coordinator.async_with_files(lambda files: files.rules.restore(language))
    await coordinator.async_refresh()


async def async_with_rules[T](coordinator: GroceryCoordinator, method: Callable[[FileReader], Callable[..., T]]) -> T:
    """Call a method of the rules file with what it needs to know of words."""
    language = coordinator.language
    return await coordinator.async_with_files(lambda files: method(files)(**files.rule_context(language)))
