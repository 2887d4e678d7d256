"""Foods that follow from others by rule: frozen mango, vegan sausage, mushroom sauce."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any, NamedTuple

from ...locale import ENGLISH, LANGUAGES, Language
from ..amounts.amount import Amount, BaseUnit
from ..folding import words_of
from .food import PRODUCE_AISLES, Aisle, Food, Form, Joins
from .inflection import GRAMMAR

NOT_VEGETARIAN = frozenset({"meat", "seafood", "rennet"})
NOT_VEGAN = NOT_VEGETARIAN | {"dairy", "lactose", "egg", "honey"}
GOODS = frozenset({Aisle.HOUSEHOLD, Aisle.CARE, Aisle.OTHER})

_NUTS = frozenset({"nuts", "tree nuts", "peanut", "almond", "cashew", "hazelnut", "walnut", "pistachio", "pine nut"})
_ANIMAL = frozenset({"meat", "seafood"})
_MEAT_SUBSTITUTES = frozenset({"tofu", "tempeh", "seitan", "meat substitute", "falafel"})
# What else a cut may be made of. A schnitzel only comes with mushrooms, and a sausage with lentils.
_MADE_OF = {
    "burger": {
        *("pulses", "mushroom", "beetroot", "pumpkin", "aubergine", "cauliflower", "broccoli", "spinach", "courgette"),
        *("carrot", "sweet potato", "celeriac", "jackfruit", "quinoa", "freekeh", "oats", "nuts", "halloumi", "paneer"),
    },
    **dict.fromkeys(("meatball", "mince"), frozenset({"pulses"})),
    **dict.fromkeys(("bolognese sauce", "ragout"), frozenset({"lentil", "mushroom"})),
    **dict.fromkeys(("carpaccio", "steak tartare"), frozenset({"beetroot", "courgette", "kohlrabi", "tomato"})),
    **dict.fromkeys(("pork shoulder", "shawarma", "gyros"), frozenset({"jackfruit"})),
    "steak": {"cauliflower", "celeriac", "aubergine", "cabbage", "watermelon"},
}
# These are named after their filling, so a vegetable one has no meat. A vegetable stew or sausage may well have.
_FILLED = frozenset({"dumpling", "maultaschen", "kebab", "paella", "sushi", "gravy", "bolognese sauce", "ragout"})
# The dairy foods that these plants imitate. Oat quark and pistachio cream are only flavoured with them.
_DAIRY_IMITATED_BY = {"soy": {"cream", "cheese"}, "tofu": {"cheese"}, "cashew": {"cream", "cheese"}, "oats": {"cream"}}
_OF_NUTS = frozenset({"milk", "butter"})
_MILLED = frozenset({Aisle.GRAINS, Aisle.SNACKS, Aisle.TINS, Aisle.VEGETABLES, Aisle.FRUIT})
# After a food of their own aisle these only repeat it: harissa paste, spaghetti noodles.
_REPEATS = frozenset({"paste", "powder", "sauce", "seasoning", "dip", "noodles", "pasta", "flour", "cheese", "bread"})
_NAMED_FIRST = frozenset({"sausage", "mince", "meatball", "burger", "schnitzel", "steak"})
_NO_FLAVOURS = frozenset({"salt", "sugar", "water", "oil"})
_MEAT_AND_FISH = frozenset({Aisle.MEAT, Aisle.FISH})


class _FormRule(NamedTuple):
    """The foods that can be preserved in a form, and the facts of the result."""

    # A tin of beer is just beer, and dry wine just wine.
    applies_to: frozenset[Aisle]
    aisle: Aisle
    keeps_days: int
    pack_grams: float


_FORMS = {
    Form.TINNED: _FormRule(PRODUCE_AISLES | _MEAT_AND_FISH | {Aisle.FROZEN}, Aisle.TINS, 730, 400),
    Form.DRIED: _FormRule(PRODUCE_AISLES | {Aisle.FISH}, Aisle.GRAINS, 365, 100),
    Form.FROZEN: _FormRule(
        PRODUCE_AISLES | _MEAT_AND_FISH | {Aisle.BAKERY, Aisle.CHILLED, Aisle.TINS}, Aisle.FROZEN, 180, 450
    ),
    Form.PLAIN: _FormRule(frozenset({Aisle.FROZEN, Aisle.TINS}), Aisle.CHILLED, 5, 250),
}


class _KindRule(NamedTuple):
    """A kind that is made without something."""

    lacks: frozenset[str]
    # Whether the foods that hold it go too. Vegan cheese is no cheese, but lactose-free milk is milk.
    is_imitation: bool = False


_KINDS = {
    "vegan": _KindRule(NOT_VEGAN, is_imitation=True),
    "vegetarian": _KindRule(NOT_VEGETARIAN, is_imitation=True),
    "dairy-free": _KindRule(frozenset({"dairy", "lactose", "rennet"}), is_imitation=True),
    "egg-free": _KindRule(frozenset({"egg"}), is_imitation=True),
    "gluten-free": _KindRule(frozenset({"gluten", "wheat", "rye", "spelt", "malt"})),
    "nut-free": _KindRule(_NUTS),
    "lactose-free": _KindRule(frozenset({"lactose"})),
    "alcohol-free": _KindRule(frozenset({"alcohol"})),
    "wholemeal": _KindRule(frozenset()),
}


class Kinds:
    """The listed foods, and those made from them. Each is made once, so foods compare by identity."""

    def __init__(self, listed: Mapping[str, Food], english: Mapping[str, Food]) -> None:
        """Keep the listed foods and groups by id, and by the keys of their English names."""
        self.listed = listed
        self.broad = frozenset(food.broader for food in listed.values())
        self._english = english
        self._made: dict[str, Food] = {}

    def get(self, food_id: str) -> Food | None:
        """Return a food or group, making it again where its id was stored in an earlier run."""
        if food := self.listed.get(food_id) or self._made.get(food_id):
            return food
        first, _, rest = food_id.partition(" ")
        if first in _KINDS or first in Form or first == "fresh":
            if not (food := self.get(rest)):
                return None
            made = self.of_kind(food, first) if first in _KINDS else self.in_form(food, _form_named(first))
            return made if made.id == food_id else None
        words = food_id.split(" ")
        for place in range(1, min(len(words), 5)):
            front, head = self.listed.get(" ".join(words[:place])), self.listed.get(" ".join(words[place:]))
            if front and head and (food := self.joined(front, head)) and food.id == food_id:
                return food
        return None

    def named(self, *words: str) -> Food | None:
        """Return the listed food whose English name is these words."""
        return self._english.get("".join(words_of(" ".join(words))))

    def ground(self, food: Food) -> Food | None:
        """Return a food's mince or powder, where that is another thing to buy."""
        if food.aisle is Aisle.MEAT:
            return self.joined(food, self.listed["mince"])
        return self.named(food.id, "powder") or (self.in_form(food, Form.DRIED) if "herbs" in food.contains else None)

    def in_form(self, food: Food, form: Form) -> Food:
        """Return a food tinned, dried, frozen or fresh; the food itself where that changes nothing."""
        if food.form is form:
            return food
        rule = _FORMS[form]
        base = self._without_form(food)
        if base.form is form:
            return base
        food_id = _id_of(form, base.id)
        if found := self._made.get(food_id) or self.named(food_id):
            return found
        is_pulse = "pulses" in base.contains and form is not Form.PLAIN and base.aisle in {Aisle.TINS, Aisle.GRAINS}
        # Sour cherries and anchovies are usually tinned, but can be had dried.
        is_tinned = form is Form.DRIED and base.aisle is Aisle.TINS and "dried" not in base.id
        is_special = is_pulse or (is_tinned and not base.contains.isdisjoint(("fruit", "seafood")))
        if not (base.aisle in rule.applies_to or is_special or (form is Form.PLAIN and "pasta" in base.contains)):
            return food
        aisle, grams = rule.aisle, rule.pack_grams
        if "herbs" in base.contains and base.aisle is Aisle.VEGETABLES:
            aisle, grams = Aisle.SPICES if form is Form.DRIED else aisle, 20
        elif form is Form.DRIED and (base.aisle is Aisle.FRUIT or (is_tinned and "fruit" in base.contains)):
            aisle = Aisle.SNACKS
        elif is_pulse and form is Form.DRIED:
            grams = 500
        broader = self.named(_id_of(form, base.broader)) if base.broader else None
        return self._make(
            base,
            _names(form, base),
            form=form,
            contains=base.contains | {"egg"} if form is Form.PLAIN and "pasta" in base.contains else base.contains,
            aisle=aisle,
            broader=broader.id if broader else None,
            keeps_days=rule.keeps_days,
            season=frozenset(),
            piece_grams=None if form is Form.DRIED else base.piece_grams,
            usual_pack=Amount(grams, BaseUnit.GRAM),
        )

    def of_kind(self, food: Food, kind: str) -> Food:
        """Return the vegan, gluten-free or other such kind of a food; the food itself where it is that already."""
        rule = _KINDS[kind]
        # Any cheese may be made with animal rennet, so whoever asks for a vegetarian one has to look for it.
        is_cheese = kind == "vegetarian" and food.aisle is Aisle.DAIRY and "cheese" in food.contains
        if (food.contains.isdisjoint(rule.lacks or {"wheat"}) and not is_cheese) or kind in food.id:
            return food
        food_id = _id_of(kind, food.id)
        if found := self._made.get(food_id) or self.named(food_id):
            return found
        if kind == "vegan" and (original := self.get(food.id.removeprefix("vegetarian "))) and original is not food:
            return self.of_kind(original, kind)
        names, contains = _names(kind, food), self.without(food.contains, kind)
        if not rule.is_imitation or (is_cheese and "rennet" not in food.contains):
            return self._make(food, names, contains=contains, broader=food.id)
        if food.aisle in _MEAT_AND_FISH and contains.isdisjoint(_ANIMAL):
            # Most are made of soya or wheat, and an allergy is no place for the benefit of the doubt.
            substitute = self.listed["meat substitute"]
            contains |= self.without(substitute.contains, kind)
            return self._make(food, names, contains=contains, broader=substitute.id, aisle=Aisle.CHILLED, keeps_days=14)
        if food.aisle is Aisle.DAIRY and "milk" not in contains:
            contains |= {"soy"}
        return self._make(food, names, contains=contains, broader=None)

    def without(self, contains: frozenset[str], kind: str) -> frozenset[str]:
        """Return what is left of a food's contents in a kind of it."""
        rule = _KINDS[kind]
        if not rule.is_imitation:
            return contains - rule.lacks
        return frozenset(part for part in contains if (food := self.get(part)) and rule.lacks.isdisjoint(food.contains))

    def joined(self, front: Food, head: Food) -> Food | None:
        """Return the food that a compound of two foods names, if any."""
        food_id = f"{front.id} {head.id}"
        if found := self._made.get(food_id) or self.named(food_id):
            return found
        # Tills put the animal last: Chipolata Rund.
        if front.id in _NAMED_FIRST and head.broader == "meat" and head.joins is not Joins.CUT:
            return self.joined(head, front)
        if same := _same_food(front, head):
            return same
        is_grain = front.joins is Joins.GROUP and head.aisle is Aisle.GRAINS
        is_plant_based = _replaces_milk(front, head)
        if (
            head.joins in {Joins.CLOSED, Joins.GROUP} and not (is_grain or is_plant_based)
        ) or front.joins is Joins.TAIL:
            return None
        names = {language: _compound(front, head, language) for language in LANGUAGES}
        if is_plant_based:
            return self._make(head, names, contains=front.contains | self.without(head.contains, "vegan"), broader=None)
        if replaces_meat(front, head):
            head = self.of_kind(head, "vegetarian")
            if front.id in head.contains:
                return head
        if _swaps_animal(front, head):
            contains = front.contains | self.without(head.contains, "vegetarian")
            return self._make(head, names, contains=contains, broader=None, aisle=_aisle_of_cut(front, head))
        # Millet flour holds no wheat.
        if head.joins is Joins.TAIL or (head.id == "flour" and front.aisle in _MILLED):
            return self._make(head, names, contains=front.contains, broader=None, joins=Joins.CLOSED)
        # The tuna salad of a shop is bound with mayonnaise.
        bound = self.listed["mayonnaise"].contains if head.id == "salad" and is_animal(front) else ()
        return self._make(head, names, contains=front.contains.union(head.contains, bound), broader=head.id)

    def _without_form(self, food: Food) -> Food:
        """Return the food that a tinned, dried, frozen or fresh one is a form of."""
        first, _, rest = food.id.partition(" ")
        return (self.get(rest) if first in Form or first == "fresh" else None) or food

    def _make(self, like: Food, names: Mapping[Language, tuple[str, str]], **changes: Any) -> Food:
        food_id = names[ENGLISH][0].lower()
        contains = changes.pop("contains", like.contains) | {food_id}
        return self._made.setdefault(food_id, replace(like, id=food_id, names=names, contains=contains, **changes))


def _form_named(word: str) -> Form:
    return Form(word) if word in Form else Form.PLAIN


def _same_food(front: Food, head: Food) -> Food | None:
    """Return the part of a compound that already implies the other, if any."""
    is_group = front.joins is Joins.GROUP
    if head.aisle in GOODS or (front.aisle in GOODS and not is_group):
        return head if head.joins is not Joins.GROUP else None
    if front.id in head.contains or head.id.startswith(f"{front.id} "):
        return head
    if not is_group and (head.id in front.contains or front.id.endswith(f" {head.id}")):
        return front
    if head.id in _REPEATS and (front.aisle is head.aisle or (head.id == "powder" and front.aisle is Aisle.BAKING)):
        return front
    # Hirschgulasch is venison, although Gulasch alone is beef.
    if front.broader == "meat" and head.aisle is Aisle.MEAT and head.joins is Joins.OPEN and head.broader != "meat":
        return front
    # Sweets and biscuits flavour each other. Elsewhere a neighbour on the shelf does not: whole milk yoghurt.
    is_neighbour = front.aisle is head.aisle is not Aisle.SNACKS and not _swaps_animal(front, head)
    is_open = head.joins in {Joins.OPEN, Joins.CUT}
    return head if is_open and (is_neighbour or front.id in _NO_FLAVOURS) else None


def is_animal(food: Food) -> bool:
    """Return whether a food holds meat or seafood."""
    return not food.contains.isdisjoint(_ANIMAL)


def replaces_meat(front: Food, head: Food) -> bool:
    """Return whether a food stands in for the meat of the one after it: tofu sausage, mushroom burger."""
    if front.id == "meat substitute":
        return head.aisle in _MEAT_AND_FISH
    if is_animal(front):
        return False
    is_substitute = front.id == "soy" or not front.contains.isdisjoint(_MEAT_SUBSTITUTES)
    if (is_substitute and head.joins is Joins.CUT) or (front.id == "vegetable" and head.id in _FILLED):
        return True
    return not front.contains.isdisjoint(_MADE_OF.get(head.id, ()))


def _replaces_milk(front: Food, head: Food) -> bool:
    """Return whether a plant stands in for the milk of the food after it: walnut butter, soya cream cheese."""
    if front.aisle is Aisle.SNACKS and front.joins is Joins.CLOSED and "nuts" in front.contains and head.id in _OF_NUTS:
        return True
    return head.aisle is Aisle.DAIRY and not head.contains.isdisjoint(_DAIRY_IMITATED_BY.get(front.id, ()))


def _swaps_animal(front: Food, head: Food) -> bool:
    return head.joins is Joins.CUT and is_animal(front)


def _aisle_of_cut(animal: Food, cut: Food) -> Aisle:
    return Aisle.FISH if "seafood" in animal.contains and cut.aisle is Aisle.MEAT else cut.aisle


def _id_of(kind: str, food_id: str) -> str:
    """Return the id of a form or kind of a food, which is its English name."""
    return GRAMMAR[ENGLISH].kinds[kind].format(food_id)


def _names(kind: str, food: Food) -> dict[Language, tuple[str, str]]:
    """Return the singular and plural of a form or kind of a food in each language."""
    return {
        language: (GRAMMAR[language].kinds[kind].format(singular), GRAMMAR[language].kinds[kind].format(plural))
        for language, (singular, plural) in food.names.items()
    }


def _compound(front: Food, head: Food, language: Language) -> tuple[str, str]:
    """Return the singular and plural of a compound: tomato soup, tomatensoep, Tomatensuppe."""
    first, several = front.names[language]
    singular, plural = head.names[language]
    grammar = GRAMMAR[language]
    if not grammar.joins_compounds or " " in first + singular:
        return f"{first} {singular}", f"{first} {plural}"
    if grammar.plural_in_compounds.fullmatch(f"{first}/{several}"):
        first = several
    return first + singular.lower(), first + plural.lower()
