"""What the running command has changed so far. Others may run meanwhile, so each write is noted as it is made."""

from collections import Counter
from contextvars import ContextVar
from dataclasses import dataclass, field, replace
from typing import Final

from ..cart.removal import LineRemoval, PackRemoval
from ..products.offer import Offer
from ..recipes.folder.edits import FileEdit
from ..rules.schema import Rule, RuleEntry
from .files import HouseholdFiles
from .parts import Part, changed_parts
from .state import State


@dataclass(frozen=True, slots=True)
class CartEdit:
    """One line or product of a cart as a shopper read it before and after. None is that it was not there."""

    shop: str
    key: str
    before: str | None
    after: str | None


@dataclass(frozen=True, slots=True)
class RulesEdit:
    """One edit of the rules file."""

    text_before: str
    digest_after: str
    removed: tuple[RuleEntry, ...]
    added: tuple[RuleEntry, ...]

    @property
    def topics(self) -> set[str]:
        """Return what it was about."""
        return {entry.topic for entry in (*self.removed, *self.added)}


@dataclass
class Recording:
    """The source of a command's `changes`, and of what `undo` takes back."""

    # For each part that it changed, the state before its first change and after its last.
    before: dict[Part, State] = field(default_factory=dict)
    after: dict[Part, State] = field(default_factory=dict)
    rules: list[RulesEdit] = field(default_factory=list)
    files: list[FileEdit] = field(default_factory=list)
    # By id, the titles of the recipes that those edits added, changed and removed.
    recipes_added: dict[str, str] = field(default_factory=dict)
    recipes_changed: dict[str, str] = field(default_factory=dict)
    recipes_removed: dict[str, str] = field(default_factory=dict)
    # The diet or `avoid`, if it asked for an entry that was there already.
    repeated: Rule | None = None
    cart: dict[object, CartEdit] = field(default_factory=dict)
    lines: list[LineRemoval] = field(default_factory=list)
    packs: list[PackRemoval] = field(default_factory=list)
    # By key, how many of the household's own packs or lines stopped counting towards a need.
    released: Counter[str] = field(default_factory=Counter)
    # The plans and additions whose carts it tried to fill or empty.
    filled: set[str] = field(default_factory=set)
    # The additions whose spare groceries it made use of.
    counted_on: set[str] = field(default_factory=set)
    is_undo: bool = False

    @property
    def cart_edits(self) -> list[CartEdit]:
        """Return the lines and products that are not as they were."""
        return [edit for edit in self.cart.values() if edit.before != edit.after]

    def note_state(self, old: State, new: State) -> None:
        """Note a commit."""
        for part in changed_parts(old, new):
            self.before.setdefault(part, old)
            self.after[part] = new

    def note_recipes(self, old: HouseholdFiles, new: HouseholdFiles) -> None:
        """Note what its edits of files did to the cookbook. In a file of several, only some may have changed."""
        paths = {edit.path for edit in self.files}
        before, after = (
            {key: files.recipes[key] for key, path in files.recipe_paths.items() if path in paths}
            for files in (old, new)
        )
        # A recipe gets another id when it gets company in its file, or loses it.
        titles = {recipe.title for recipe in before.values()} & {recipe.title for recipe in after.values()}
        self.recipes_added = {
            key: one.title for key, one in after.items() if key not in before and one.title not in titles
        }
        self.recipes_removed = {
            key: one.title for key, one in before.items() if key not in after and one.title not in titles
        }
        self.recipes_changed = {
            key: one.title for key, one in after.items() if key in before and (before[key] != one or "#" not in key)
        }

    def note_line(self, shop: str, key: str, before: str | None, after: str | None) -> None:
        """Note a write to a list. One that goes on from an earlier write makes one edit with it."""
        earlier = (
            place
            for place, edit in self.cart.items()
            if edit.shop == shop and (edit.after == before if before else (edit.before, edit.after) == (after, None))
        )
        self._note(next(earlier, len(self.cart)), CartEdit(shop, key, before, after))

    def note_packs(self, shop: str, key: str, offer: Offer, before: int, after: int) -> None:
        """Note how many packs of a product a cart had before and after a write."""
        product = f"{offer.name} ({offer.size})" if offer.size else offer.name
        texts = (f"{count}× {product}" if count else None for count in (before, after))
        self._note((shop, offer.id), CartEdit(shop, key, *texts))

    def _note(self, place: object, edit: CartEdit) -> None:
        earlier = self.cart.get(place)
        self.cart[place] = replace(earlier, after=edit.after) if earlier else edit


recording: Final = ContextVar[Recording | None]("recording", default=None)


def current_recording() -> Recording:
    """Return the running command's recording or, outside any command, one that nobody reads."""
    return recording.get() or Recording()
