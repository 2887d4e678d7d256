"""What the lines of a shopping list say, and what we write on them."""

from collections.abc import Sequence
from dataclasses import replace

from ...core.snapshot import Snapshot
from ...food.amounts.measure import amount_of, total
from ...food.amounts.wording import shopping_amount, standard_size
from ...food.folding import fold
from ...food.lines.ingredient import Ingredient
from ...food.lines.parser import parse_line
from ...food.need import CHECK, Need
from ...locale import LANGUAGES
from ...locale.phrases import say
from ...recipes.needs import merge_needs
from ..journal import LineEntry, LineText
from ..shop import ListCart, ListLine


def amount_text(need: Need, snapshot: Snapshot) -> str:
    """Return how much to buy, as a shopper says it."""
    files = snapshot.files
    if need.key == CHECK:
        return need.written
    food = files.vocabulary.get(need.food)
    packaging = files.vocabulary.packaging(food)
    # A dinner's amount is listed in containers already, and packs of any size are so many more of those.
    size = packaging.size if need.recipes and packaging.container else food and standard_size(food, files.vocabulary)
    if need.packs and size:
        together = total([need.amount, size.times(need.packs)], food)
        return shopping_amount(together, food, files.vocabulary, files.language, metric=snapshot.metric)
    # A person's own figure, or a staple's usual one, is something that they buy already.
    amount = shopping_amount(
        need.amount, food, files.vocabulary, files.language, metric=snapshot.metric, in_packs=bool(need.recipes)
    )
    if amount and need.packs:
        return say(files.language, "plan.and_packs", amount=amount, count=need.packs)
    return f"{need.packs}×" if need.packs and need.packs > 1 else amount


def read_line(line: ListLine, snapshot: Snapshot) -> Ingredient:
    """Return what a line asks for. A description that is no amount becomes its note."""
    vocabulary, language = snapshot.files.vocabulary, snapshot.files.language
    named = parse_line(line.name, vocabulary, language)
    if not line.description:
        return named
    whole = parse_line(f"{line.description} {line.name}", vocabulary, language)
    if whole.quantity is not None and fold(whole.name) == fold(named.name):
        return replace(whole, food=named.food)
    return replace(named, note=line.description)


def is_check_line(line: ListLine) -> bool:
    """Return whether a line asks to look in the cupboard, and so is nothing to buy."""
    return fold(line.name).startswith(tuple(fold(say(language, "needs.check")) for language in LANGUAGES))


def reads_as(line: ListLine, wording: LineText | None) -> bool:
    """Return whether a line says what we wrote."""
    return wording is not None and fold(line.name) == fold(wording[0]) and fold(line.description) == fold(wording[1])


def as_one_text(wording: LineText) -> str:
    """Return a name with its description, for a sentence or a list that has no descriptions."""
    return f"{wording[0]} ({wording[1]})" if wording[1] else wording[0]


def summed_need(entries: Sequence[LineEntry], snapshot: Snapshot) -> Need:
    """Return all that a line with these entries asks for, including what a person had on it."""
    files, first = snapshot.files, entries[0]
    needs = [entry.need for entry in entries]
    if first.borrowed and first.was:
        theirs = read_line(ListLine(uid="", name=first.was[0], description=first.was[1]), snapshot)
        needs.append(replace(first.need, amount=amount_of(theirs, files.vocabulary), packs=None))
    need = needs[0] if len(needs) == 1 else merge_needs(needs, files.vocabulary, files.language)[0]
    # Who asks for eggs while a dinner takes nine wants more eggs.
    if (need.amount or need.packs) and any(one.requested and _is_bare(one.need) for one in entries):
        return replace(need, packs=(need.packs or 0) + 1)
    return need


def wording_of(entries: Sequence[LineEntry], line: ListLine | None, cart: ListCart, snapshot: Snapshot) -> LineText:
    """Return what a line says with these entries on it."""
    need = summed_need(entries, snapshot)
    kept = line if entries[0].borrowed or not cart.can_rename else None
    return worded(cart.name_for(need, snapshot.files.vocabulary), amount_text(need, snapshot), kept, cart)


def worded(name: str, amount: str, kept: ListLine | None, cart: ListCart) -> LineText:
    """Return a name and an amount as a list takes them. With descriptions, a line that is given keeps its name."""
    if cart.has_descriptions:
        return kept.name if kept else name, amount
    return as_one_text((name, amount)), ""


def _is_bare(need: Need) -> bool:
    """Return whether a person named a thing without saying how much."""
    return not (need.amount or need.packs or need.recipes)
