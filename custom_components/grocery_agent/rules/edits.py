"""Read and edit the house rules."""

from collections.abc import Callable
from functools import partial

from ..coordinator import Household
from ..core.files import FileReader
from ..core.refresh import async_refresh
from ..plans.actions.revise import async_recheck, async_revise_proposals
from .file.file import RuleEntry


async def async_rule_entries(household: Household) -> list[RuleEntry]:
    """Return the rules as the household wrote them, defaults included."""
    return await _async_with_rules(household, lambda files: files.rules.entries)


async def async_write_rule(
    household: Household, rule: str, value: object, *, subject: str | None = None, comment: str | None = None
) -> None:
    """Write a rule to the file, leaving the plans as they are."""
    await _async_with_rules(
        household, lambda files: partial(files.rules.add, rule, value, subject=subject, comment=comment)
    )
    await async_refresh(household)


async def async_add_rule(
    household: Household, rule: str, value: object, *, subject: str | None = None, comment: str | None = None
) -> list[RuleEntry]:
    """Write a rule, apply it to the plans, and return the entries that are new."""
    before = await async_rule_entries(household)
    await async_write_rule(household, rule, value, subject=subject, comment=comment)
    await _async_apply(household)
    return [entry for entry in await async_rule_entries(household) if entry not in before]


async def async_remove_rule(household: Household, rule: str, subject: str | None) -> list[RuleEntry]:
    """Remove a rule, and return the entries that went."""
    before = await async_rule_entries(household)
    await _async_with_rules(household, lambda files: partial(files.rules.remove, rule, subject))
    await async_refresh(household)
    await _async_apply(household)
    after = await async_rule_entries(household)
    return [entry for entry in before if entry not in after]


async def async_restore_rules(household: Household) -> None:
    """Write a lost file anew, with the diet and `avoid` that it had."""
    language = household.language
    await household.async_with_files(lambda files: files.rules.restore(language))
    await async_refresh(household)


async def _async_apply(household: Household) -> None:
    # A confirmed plan changes only for a rule that never bends. The rest wait for plan_week.
    await async_recheck(household)
    await async_revise_proposals(household)


async def _async_with_rules[T](household: Household, method: Callable[[FileReader], Callable[..., T]]) -> T:
    language = household.language
    return await household.async_with_files(lambda files: method(files)(**files.rule_context(language)))
