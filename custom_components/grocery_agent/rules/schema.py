"""The rules that rules.yaml can hold. A new one takes a row in `Rule`, a field of `Rules`, and its phrases."""

from collections.abc import Callable
from dataclasses import KW_ONLY, dataclass, field
from enum import Enum, StrEnum, auto
from typing import Any, Self

from mashumaro import pass_through
from probatio import All, Boolean, Coerce

from ..files.problem import ContentError
from ..files.words import keyword
from ..food.diets.diet import Diet
from ..limits import MAX_CANDIDATES, MAX_PLAN_DAYS, MAX_QUANTITY, MAX_SERVINGS
from .file import validators as valid
from .file.validators import WEEKDAYS
from .file.yaml_tree import text_of
from .rules import Quota, Rules


class Shape(Enum):
    """How a rule is written."""

    SETTING = auto()
    WORDS = auto()
    # From a food, the entry's subject, to a value.
    MAP = auto()
    DATES = auto()


@dataclass(frozen=True, slots=True)
class RuleSchema:
    """How one rule is read."""

    shape: Shape
    # Reads a setting, or the value of one entry of a map, into a `RuleEntry.value`.
    validator: valid.Validator = text_of
    _: KW_ONLY
    # Turns that value into what `Rules` holds.
    convert: Callable[[Any], object] = lambda value: value
    # The field of `Rules`, where it is not the rule's name.
    field: str | None = None
    # An entry of a map, to show in errors.
    example: str = ""
    # Whether a subject may be a product's name, as in the ledger.
    names_products: bool = False


def _cents(price: float) -> int:
    return round(price * 100)


def _quota(bounds: dict[str, int]) -> Quota:
    return Quota(**bounds)


class Rule(StrEnum):
    """A key in rules.yaml, with its schema. A new file and `get_rules` list them in this order."""

    schema: RuleSchema

    # The default is for mypy, which checks look-ups such as Rule("diet") against this signature.
    def __new__(cls, name: str, schema: Any = None) -> Self:
        """Make a member whose value is its name in the file."""
        rule = str.__new__(cls, name)
        rule._value_, rule.schema = name, schema
        return rule

    SERVINGS = "servings", RuleSchema(Shape.SETTING, valid.number(0.5, MAX_SERVINGS))
    DAYS = "days", RuleSchema(Shape.SETTING, valid.whole_number(1, MAX_PLAN_DAYS))
    DINNERS = "dinners", RuleSchema(Shape.SETTING, valid.whole_number(0, MAX_PLAN_DAYS))
    NEW_RECIPES = "new_recipes", RuleSchema(Shape.SETTING, valid.whole_number(0, MAX_PLAN_DAYS))
    NO_REPEAT_WEEKS = "no_repeat_weeks", RuleSchema(Shape.SETTING, valid.whole_number(0, 104))
    CANDIDATES = "candidates", RuleSchema(Shape.SETTING, valid.whole_number(0, MAX_CANDIDATES))
    SEASONAL = "seasonal", RuleSchema(Shape.SETTING, All(valid.choice("booleans"), Boolean()))
    DIET = "diet", RuleSchema(Shape.SETTING, All(valid.choice("diets"), Coerce(Diet)))
    ALWAYS_AT_HOME = "always_at_home", RuleSchema(Shape.WORDS)
    WEEK_STARTS = "week_starts", RuleSchema(Shape.SETTING, valid.weekday, convert=WEEKDAYS.index)
    BUDGET = "budget", RuleSchema(Shape.SETTING, valid.price(1, MAX_QUANTITY), convert=_cents, field="budget_cents")
    AVOID = "avoid", RuleSchema(Shape.WORDS)
    QUOTAS = "quotas", RuleSchema(Shape.MAP, valid.quota, convert=_quota, example="pasta: {max: 1}")
    SUBSTITUTIONS = "substitutions", RuleSchema(Shape.MAP, example="pesto: fresh pesto")
    PRODUCTS = (
        "products",
        RuleSchema(Shape.MAP, valid.product_ids, example="milk: {picnic: s1010576}", names_products=True),
    )
    RESTOCK_DAYS = "restock_days", RuleSchema(Shape.MAP, valid.number(0.5, 730), example="milk: 6", names_products=True)
    KEEP_PACKS = "keep_packs", RuleSchema(Shape.MAP, valid.whole_number(0, 100), example="rice: 2", names_products=True)
    ALIASES = "aliases", RuleSchema(Shape.MAP, example="cilantro: coriander")
    AWAY = "away", RuleSchema(Shape.DATES)

    @property
    def field(self) -> str:
        """Return the field of `Rules` that this rule sets."""
        return self.schema.field or self.value


@dataclass(frozen=True, slots=True)
class RuleEntry:
    """One setting, or one entry of a list or map, in the household's words. Its subject is what removes it."""

    rule: Rule
    subject: str | None
    # It is JSON already, and a codec would coerce it to the first of these types.
    value: float | bool | str | dict[str, str] | dict[str, int] = field(
        metadata={"serialization_strategy": pass_through}
    )
    # The name of the product, where the file has it as a comment.
    comment: str | None = None
    # What a word under `avoid` stands for, or both ends of an absence.
    meaning: str | None = None

    @property
    def topic(self) -> str:
        """Return what it is about. Two entries with one topic cannot both hold."""
        return f"{self.rule}:{self.meaning or (self.subject or '').casefold()}"


DEFAULT_SETTINGS = {
    rule: default
    for rule in Rule
    if rule.schema.shape is Shape.SETTING and (default := getattr(Rules(), rule.field)) is not None
}
_RULES = {keyword(rule): rule for rule in Rule}


def rule_named(name: str) -> Rule:
    """Return the rule with this name, in any case and with spaces or hyphens for its underscores."""
    words = keyword(name)
    if words not in _RULES:
        raise ContentError("rules.unknown_rule", value=name, suggestion=_RULES.get(valid.closest(words, _RULES) or ""))
    return _RULES[words]
