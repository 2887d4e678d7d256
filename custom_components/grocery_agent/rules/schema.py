"""The rules' names, and how each kind of value is read."""

from collections.abc import Mapping
from datetime import date
from difflib import get_close_matches
from enum import StrEnum

from yaml import Node, ScalarNode

from ..files.dates import DateOrder, infer_date_order, read_date
from ..files.numbers import read_number, without_currency
from ..files.problem import ContentError, on_line
from ..files.words import keyword
from ..food.diets.diet import Diet
from ..limits import MAX_CANDIDATES, MAX_PLAN_DAYS, MAX_QUANTITY, MAX_SERVINGS
from .file.yaml_tree import items_of, line_of, pairs_of, text_of
from .rules import Absence, Quota, Rules


class Rule(StrEnum):
    """A key in rules.yaml."""

    SERVINGS = "servings"
    DAYS = "days"
    DINNERS = "dinners"
    NEW_RECIPES = "new_recipes"
    NO_REPEAT_WEEKS = "no_repeat_weeks"
    CANDIDATES = "candidates"
    SEASONAL = "seasonal"
    DIET = "diet"
    ALWAYS_AT_HOME = "always_at_home"
    WEEK_STARTS = "week_starts"
    BUDGET = "budget"
    AVOID = "avoid"
    QUOTAS = "quotas"
    SUBSTITUTIONS = "substitutions"
    PRODUCTS = "products"
    RESTOCK_DAYS = "restock_days"
    KEEP_PACKS = "keep_packs"
    ALIASES = "aliases"
    AWAY = "away"


WORD_LISTS = frozenset({Rule.ALWAYS_AT_HOME, Rule.AVOID})
# Each with an entry to show when something else stands there.
MAPS = {
    Rule.QUOTAS: "pasta: {max: 1}",
    Rule.SUBSTITUTIONS: "pesto: fresh pesto",
    Rule.PRODUCTS: "milk: {picnic: s1010576}",
    Rule.RESTOCK_DAYS: "milk: 6",
    Rule.KEEP_PACKS: "rice: 2",
    Rule.ALIASES: "cilantro: coriander",
}
SETTINGS = frozenset(rule for rule in Rule if rule not in {*WORD_LISTS, *MAPS, Rule.AWAY})
DEFAULT_SETTINGS = {rule: getattr(Rules(), rule) for rule in SETTINGS - {Rule.WEEK_STARTS, Rule.BUDGET}}
WEEKDAYS = ("monday", "tuesday", "wednesday", "thursday", "friday", "saturday", "sunday")

type Setting = float | bool | str


def _spellings[T](meanings: Mapping[T, str]) -> dict[str, T]:
    return {word: meaning for meaning, words in meanings.items() for word in words.split(", ")}


_RULES = {keyword(rule.replace("_", " ")): rule for rule in Rule}
_CHOICES: dict[Rule, Mapping[str, Setting]] = {
    Rule.SEASONAL: _spellings(
        {True: "true, yes, on, ja, aan, an, waar, wahr", False: "false, no, off, nee, nein, uit, aus"}
    ),
    Rule.DIET: _spellings(
        {
            Diet.VEGAN: "vegan, veganistisch, veganist, plantaardig",
            Diet.VEGETARIAN: "vegetarian, veggie, vegetarisch, vegetarier, vega",
            Diet.PESCATARIAN: "pescatarian, pescetarian, pescotarisch, pescetarisch, pescatarisch, pescetarier",
            Diet.ANY: "any, all, everything, none, omnivore, omnivoor, omnivor, alles, geen, keine",
        }
    ),
    Rule.WEEK_STARTS: _spellings(
        {
            "monday": "monday, mon, maandag, ma, montag, mo",
            "tuesday": "tuesday, tue, dinsdag, dienstag, di",
            "wednesday": "wednesday, wed, woensdag, wo, mittwoch, mi",
            "thursday": "thursday, thu, donderdag, donnerstag, do",
            "friday": "friday, fri, vrijdag, vr, freitag, fr",
            "saturday": "saturday, sat, zaterdag, za, samstag, sonnabend, sa",
            "sunday": "sunday, sun, zondag, zo, sonntag, so",
        }
    ),
}
_RANGES: dict[Rule, tuple[float, float]] = {
    Rule.SERVINGS: (0.5, MAX_SERVINGS),
    Rule.DAYS: (1, MAX_PLAN_DAYS),
    Rule.DINNERS: (0, MAX_PLAN_DAYS),
    Rule.NEW_RECIPES: (0, MAX_PLAN_DAYS),
    Rule.NO_REPEAT_WEEKS: (0, 104),
    Rule.CANDIDATES: (0, MAX_CANDIDATES),
    Rule.BUDGET: (1, MAX_QUANTITY),
    Rule.QUOTAS: (0, MAX_PLAN_DAYS),
    Rule.RESTOCK_DAYS: (0.5, 730),
    Rule.KEEP_PACKS: (0, 100),
}
_FRACTIONAL = frozenset({Rule.SERVINGS, Rule.BUDGET, Rule.RESTOCK_DAYS})
_BOUNDS = _spellings(
    {"min": "min, minimum, at least, minstens, mindestens", "max": "max, maximum, at most, hoogstens, hochstens"}
)
_ENDS = _spellings({"from": "from, van, vanaf, von, ab", "to": "to, until, tot, t m, bis"})
_AWAY_EXAMPLE = "{from: 2027-02-13, to: 2027-02-19}"


def rule_named(name: str) -> Rule:
    """Return the rule with this name, in any case and with spaces or hyphens for its underscores."""
    words = keyword(name.replace("_", " "))
    if words not in _RULES:
        raise ContentError("rules.unknown_rule", value=name, suggestion=_RULES.get(_closest(words, _RULES) or ""))
    return _RULES[words]


def read_setting(rule: Rule, node: Node) -> Setting:
    """Return the value of a rule that has just one."""
    if rule not in _CHOICES:
        return read_rule_number(rule, node)
    return _choose(text_of(node), _CHOICES[rule])


def read_rule_number(rule: Rule, node: Node) -> float:
    """Return a number within the rule's range, as an int where it is whole."""
    text = text_of(node)
    number = read_number(without_currency(text) if rule is Rule.BUDGET else text)
    low, high = _RANGES[rule]
    if not low <= number <= high or not (number.is_integer() or rule in _FRACTIONAL):
        phrase = "rules.out_of_range" if rule in _FRACTIONAL else "rules.out_of_whole_range"
        raise ContentError(phrase, rule=rule, value=text, low=low, high=high)
    return int(number) if number.is_integer() else number


def read_quota(node: Node) -> Quota:
    """Return the least and most dinners."""
    bounds = {
        bound: int(read_rule_number(Rule.QUOTAS, value))
        for bound, value in _fields(node, _BOUNDS, "{min: 1, max: 2}").items()
    }
    if not bounds:
        raise ContentError("rules.no_value")
    quota = Quota(bounds.get("min", 0), bounds.get("max"))
    if quota.max is not None and quota.min > quota.max:
        raise ContentError("rules.min_above_max", min=quota.min, max=quota.max)
    return quota


def read_absences(node: Node) -> list[tuple[Absence, Node]]:
    """Return each stretch away with its item. A lone date is one day."""
    stretches = [(_ends(item), item) for item in items_of(node)]
    order = infer_date_order(text_of(end) for ends, _ in stretches for end in ends)
    absences = []
    for ends, item in stretches:
        first, last = (_date(end, order) for end in ends)
        if last < first:
            raise ContentError("rules.ends_before_start", line=line_of(item), first=first, last=last)
        absences.append((Absence(first, last), item))
    return absences


def _ends(item: Node) -> tuple[Node, Node]:
    if isinstance(item, ScalarNode):
        return item, item
    ends = _fields(item, _ENDS, _AWAY_EXAMPLE)
    if len(ends) < 2:
        raise ContentError("rules.needs_pairs", line=line_of(item), example=_AWAY_EXAMPLE)
    return ends["from"], ends["to"]


def _date(node: Node, order: DateOrder | None) -> date:
    with on_line(line_of(node)):
        return read_date(text_of(node), order)


def _fields(node: Node, names: Mapping[str, str], example: str) -> dict[str, Node]:
    fields: dict[str, Node] = {}
    for word, value, line in pairs_of(node, example):
        with on_line(line):
            name = _choose(word, names)
            if name in fields:
                raise ContentError("rules.duplicate", value=word, first=line_of(fields[name]))
            fields[name] = value
    return fields


def _choose[T](text: str, choices: Mapping[str, T]) -> T:
    word = keyword(text)
    if word not in choices:
        options = ", ".join(dict.fromkeys(str(choice).lower() for choice in choices.values()))
        raise ContentError("rules.not_a_choice", value=text, options=options, suggestion=_closest(word, choices))
    return choices[word]


def _closest(word: str, known: Mapping[str, object]) -> str | None:
    return next(iter(get_close_matches(word, known, n=1)), None)
