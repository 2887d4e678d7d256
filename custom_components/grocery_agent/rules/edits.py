"""Read and edit the house rules."""

from collections.abc import Callable
from functools import partial

from ..coordinator import GroceryCoordinator
from ..core.files import FileReader
from ..plans.edits import async_recheck, async_revise_proposals
from ..plans.planner import Planner
from .schema import RuleEntry


async def async_rule_entries(coordinator: GroceryCoordinator) -> list[RuleEntry]:
    """Return the rules as the household wrote them, defaults included."""
    return await _async_with_rules(coordinator, lambda files: files.rules.entries)


async def async_write_rule(
    coordinator: GroceryCoordinator, rule: str, value: object, *, subject: str | None = None, comment: str | None = None
) -> None:
    """Write a rule to the file, leaving the plans as they are."""
    await _async_with_rules(
        coordinator, lambda files: partial(files.rules.add, rule, value, subject=subject, comment=comment)
    )
    await coordinator.async_refresh()


async def async_add_rule(
    planner: Planner, rule: str, value: object, *, subject: str | None = None, comment: str | None = None
) -> list[RuleEntry]:
    """Write a rule, apply it to the plans, and return the entries that are new."""
    coordinator = planner.coordinator
    before = await async_rule_entries(coordinator)
    await async_write_rule(coordinator, rule, value, subject=subject, comment=comment)
    await _async_apply(planner)
    return [entry for entry in await async_rule_entries(coordinator) if entry not in before]


async def async_remove_rule(planner: Planner, rule: str, subject: str | None) -> list[RuleEntry]:
    """Remove a rule, and return the entries that went."""
    coordinator = planner.coordinator
    before = await async_rule_entries(coordinator)
    await _async_with_rules(coordinator, lambda files: partial(files.rules.remove, rule, subject))
    await coordinator.async_refresh()
    await _async_apply(planner)
    after = await async_rule_entries(coordinator)
    return [entry for entry in before if entry not in after]


async def async_restore_rules(coordinator: GroceryCoordinator) -> None:
    """Write a lost file anew, with the diet and `avoid` that it had."""
    language = coordinator.language
    await coordinator.async_with_files(lambda files: files.rules.restore(language))
    await coordinator.async_refresh()


async def _async_apply(planner: Planner) -> None:
    # A confirmed plan changes only for a rule that never bends. The rest wait for plan_week.
    await async_recheck(planner)
    await async_revise_proposals(planner)


async def _async_with_rules[T](coordinator: GroceryCoordinator, method: Callable[[FileReader], Callable[..., T]]) -> T:
    language = coordinator.language
    return await coordinator.async_with_files(lambda files: method(files)(**files.rule_context(language)))
