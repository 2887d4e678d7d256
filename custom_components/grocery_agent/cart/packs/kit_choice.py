"""Decide which parts of a shop's recipe go in the cart, and which get another product."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from ...coordinator import GroceryCoordinator
from ...core.files import HouseholdFiles
from ...food.amounts.measure import amount_of
from ...food.lines.ingredient import Ingredient
from ...food.lines.parser import parse_line
from ...food.need import Need
from ...products.finder import ProductFinder, ProductRequest
from ...products.offer import Packs
from ...products.packs.coverage import counted, uncovered
from ...rules.substitutions import Substitutions
from ..shop import Kit, KitPart
from .pricing import PricingInputs


@dataclass(frozen=True, slots=True)
class KitSelection:
    """A part that goes in the cart."""

    part: KitPart
    # Empty for an ingredient that has no name.
    key: str
    # The part's own packs, unless a standing rule wants others.
    packs: tuple[Packs, ...]

    @property
    def swapped(self) -> bool:
        """Return whether the account's copy of the recipe has to be edited."""
        return self.packs != self.part.packs


@dataclass(frozen=True, slots=True)
class _Meaning:
    part: KitPart
    line: Ingredient
    substituted: bool


async def async_pick_parts(
    coordinator: GroceryCoordinator, finder: ProductFinder, kit: Kit, inputs: PricingInputs
) -> list[KitSelection]:
    """Return the parts to send. What is left out is at home, covered already, or better bought loose."""
    files = coordinator.files
    needs = {item.need.key: item.need for item in inputs.request.items if kit.recipe in item.need.recipes}
    # Once a rule has swapped a part, its name is that of the new product, and the cookbook may not know yet.
    by_product = {claim.offer.id: claim.key for claim in inputs.journal.claims_of(inputs.request.owner)}
    by_product |= {product: key for key in needs if (product := finder.rule_for(key))}
    picks = []
    for meaning in await coordinator.hass.async_add_executor_job(_read, kit, files):
        part, line = meaning.part, meaning.line
        keys = (line.key, *(by_product.get(packs.offer.id) for packs in part.packs))
        if not any(map(str.isalnum, line.key)):
            if part.available and not files.rules.avoid and not any(map(files.screen.product, _names(part.packs))):
                picks.append(KitSelection(part, "", part.packs))
        elif (
            (need := next((needs[key] for key in keys if key in needs), None))
            and not _is_bought_apart(need, part, inputs, files)
            and (packs := await _async_packs(finder, meaning, need, files))
        ):
            picks.append(KitSelection(part, need.key, packs))
    return picks if any(pick.key for pick in picks) else []


def _read(kit: Kit, files: HouseholdFiles) -> list[_Meaning]:
    parts = [part for part in kit.parts if part.standard]
    recipe = files.recipes.get(kit.recipe)
    lines = [parse_line(part.text, files.vocabulary, recipe.language if recipe else files.language) for part in parts]
    bought = Substitutions(files.rules.substitutions, files.vocabulary).apply(lines)
    return [_Meaning(part, new, new is not old) for part, old, (new, _) in zip(parts, lines, bought, strict=True)]


def _names(packs: Sequence[Packs]) -> list[str]:
    return [each.offer.name for each in packs]


def _is_bought_apart(need: Need, part: KitPart, inputs: PricingInputs, files: HouseholdFiles) -> bool:
    """Return whether a person chose a product for this once, or other packs cover the whole need."""
    if need.key in inputs.request.products:
        return True
    loose = [claim for claim in inputs.journal.claims_of(inputs.request.owner, need.key) if not claim.recipe]
    own_products = counted(part.packs)
    covering: Sequence[Packs] = [
        *inputs.supplied(need.key),
        *(each for each in inputs.theirs(need) if each.offer.id in own_products),
        *(Packs(claim.offer, claim.gone if claim.ours else claim.settled) for claim in loose),
    ]
    return uncovered(need, covering, files.vocabulary) is None


async def _async_packs(
    finder: ProductFinder, meaning: _Meaning, need: Need, files: HouseholdFiles
) -> tuple[Packs, ...]:
    part = meaning.part
    ruled = finder.rule_for(need.key)
    is_allowed = all(files.screen.allows(name, need) for name in _names(part.packs))
    own = part.packs if part.available and is_allowed else ()
    if ruled in counted(part.packs) or not (ruled or meaning.substituted):
        return own
    # The shop keeps an edit, so a stand-in for this week is bought loose instead.
    line_need = replace(need, amount=amount_of(meaning.line, files.vocabulary), packs=None)
    choice = await finder.async_choose(ProductRequest(need=line_need, ruled=ruled))
    if choice is None or choice.instead_of:
        return ()
    if counted(choice.packs).keys() == counted(part.packs).keys():
        return own
    return choice.packs if part.available else ()
