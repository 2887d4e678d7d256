"""Groups the terms of a name into clauses, and finds the food that they name."""

from collections.abc import Iterable
from dataclasses import dataclass, field

from ...locale import Language
from .food import PRODUCE_AISLES, Aisle, Food, Form, Joins
from .inflection import GRAMMAR
from .kinds import Kinds, is_animal
from .words import BY_PRODUCT, OPENERS, UNKNOWN, Clue, Role, Term, Word

# After a word that we do not know these say too little: XO sauce is not just any sauce.
_BROAD = frozenset(
    {
        *("sauce", "soup", "seasoning", "salad", "dressing", "dip", "spread", "syrup", "juice", "liqueur", "dough"),
        *("herbs", "vegetable", "fruit", "berry", "bean", "meat", "fish", "mixed nuts", "water", "pudding", "pie"),
    }
)
_VARIETIES = frozenset(
    {"red", "green", "yellow", "black", "brown", "smoked", "pickled", "salted", "unsalted", "skimmed", "semi-skimmed"}
)
_HAVE_BY_PRODUCTS = PRODUCE_AISLES | {Aisle.MEAT}
_ASIDES = frozenset({Role.HINT, Role.ORIGIN})


@dataclass(slots=True, eq=False)
class Mention:
    """A food in a name."""

    food: Food
    # The roles of the words that touch it, harmless ones aside.
    before: Role | None = None
    after: Role | None = None


@dataclass(slots=True)
class Clause:
    """A part of a name: `pasta`, `with bacon`."""

    opener: Role | None = None
    mentions: list[Mention] = field(default_factory=list)
    words: list[Word] = field(default_factory=list)
    clues: tuple[Clue, ...] = ()
    # What a weak word would name.
    weak: Mention | None = None

    def names(self, food: Food | None) -> bool:
        """Return whether the food, or one that it is made from, is named here."""
        return food is not None and any(mention.food.id in food.contains for mention in self.mentions)

    def meanings(self, *roles: Role) -> list[str]:
        """Return the meanings of the words with these roles."""
        return [word.meaning for word in self.words if word.role in roles]


def is_vague(food_id: str | None) -> bool:
    """Return whether a food is unknown, or so broad that it may hold anything."""
    return food_id is None or food_id in _BROAD


def clauses_of(terms: Iterable[Term | Clue], kinds: Kinds) -> list[Clause]:
    """Return the parts of a name. Words that come before any food belong to the first part."""
    clause = Clause()
    clauses = [clause]
    # The role of the last word that counted, and the last term of any kind.
    previous: Role | None = None
    last: Term | None = None
    for term in terms:
        if isinstance(term, Clue):
            clause.clues += () if previous is Role.WITHOUT else (term,)
            continue
        if previous is Role.WITHOUT:
            previous = None
        elif isinstance(term, Food):
            if previous in (Role.AND, Role.KIND):
                _drop_joined_kind(clause)
            clause.mentions.append(Mention(term, previous))
            previous = None
        elif term.role in _ASIDES:
            clause.words.append(term)
        elif term.role is Role.FREE and isinstance(last, Food) and clause.mentions:
            clause.mentions.pop()
        elif term.role in OPENERS or (term.role is Role.AND and clause.opener):
            # An aside without a food ends at the next part too: "lime to serve with peanuts".
            if clause.mentions or clause.weak or (clause.opener and term.role is not Role.AND):
                clauses.append(clause := Clause(term.role))
        # The "and" in "peeled and chopped" joins no foods.
        elif term.role is not Role.HARMLESS and (term.role, previous) != (Role.AND, Role.DESCRIPTIVE):
            _add_word(clause, term, previous, kinds)
            previous = term.role
        elif term.meaning == BY_PRODUCT.meaning:
            _mark_by_product(clause, last)
        last = term
    return _with_weak_foods(clauses)


def _mark_by_product(clause: Clause, last: Term | None) -> None:
    """Note that the plant or animal just named is not the thing itself: lamb fat."""
    if clause.mentions and (mention := clause.mentions[-1]).food is last and mention.food.aisle in _HAVE_BY_PRODUCTS:
        mention.after = Role.UNKNOWN_END


def _with_weak_foods(clauses: list[Clause]) -> list[Clause]:
    """Let a weak word name its food where no other is named."""
    for clause in clauses:
        if clause.weak and not clause.mentions and clause.weak.before not in UNKNOWN:
            clause.mentions.append(clause.weak)
    return clauses


def _drop_joined_kind(clause: Clause) -> None:
    """Forget the "veggie" of "veggie and chicken" and "chicken and veggie soup", which leaves the chicken as it is."""
    roles = [word.role for word in clause.words[-2:]]
    if roles == [Role.KIND, Role.AND] and not clause.mentions:
        del clause.words[-2]
    elif roles == [Role.AND, Role.KIND] and any(is_animal(mention.food) for mention in clause.mentions):
        del clause.words[-1]


def _add_word(clause: Clause, word: Word, previous: Role | None, kinds: Kinds) -> None:
    clause.words.append(word)
    touched = clause.mentions[-1] if clause.mentions else clause.weak
    if word.role in UNKNOWN and touched:
        touched.after = touched.after or word.role
    elif word.role is Role.WEAK:
        mention = Mention(kinds.listed[word.meaning], previous)
        if previous is Role.AND and mention.food.aisle is Aisle.MEAT:
            clause.mentions.append(mention)
        elif not clause.mentions:
            clause.weak = mention
        # It still changes the food before it where the data lists the two together: fennel seeds.
        elif food := kinds.named(clause.mentions[-1].food.id, word.meaning):
            clause.mentions[-1].food = food


def ingredient_food(clause: Clause, language: Language, kinds: Kinds) -> Food | None:
    """Return the food that an ingredient's name means: its last food, as the words before it shape it."""
    if not clause.mentions:
        return None
    head = clause.mentions[-1]
    # Where a compound is written as separate words, an unknown last word may be the thing itself.
    if head.after is Role.UNKNOWN_END or (head.after and not GRAMMAR[language].joins_compounds):
        return None
    if head.food.id in _BROAD and (head.before in UNKNOWN or clause.meanings(*_ASIDES)):
        return None
    food: Food | None = head.food
    if len(clause.mentions) > 1 and head.before is Role.AND:
        return None
    if len(clause.mentions) > 1 and head.before in {None, Role.WEAK}:
        food = kinds.joined(clause.mentions[-2].food, head.food)
    return food and described(food, clause, kinds)


def narrows(clause: Clause, food: Food, kinds: Kinds) -> bool:
    """Return whether a clause names a kind of its food that is not listed."""
    *others, head = clause.mentions
    if head.before is Role.AND:
        return False
    if others and (food.id not in kinds.listed or others[-1].food.id not in food.contains):
        return True
    if others and others[-1].food is food and food.broader == "meat" and head.food.id not in food.contains:
        return True
    # A cut that is not listed: pork cheeks.
    if food.broader == "meat" and clause.meanings(Role.HINT):
        return True
    if any(word in _VARIETIES and word not in food.id for word in clause.meanings(Role.ADJECTIVE)):
        return True
    # Before anything but a broad food an unknown word is mostly praise or a brand.
    is_broad = food.joins is Joins.OPEN or food.id in kinds.broad
    return head.before is Role.UNKNOWN_START or (is_broad and head.before is Role.UNKNOWN)


def described(food: Food, clause: Clause, kinds: Kinds) -> Food | None:
    """Return a food with the clause's adjectives, form and kinds applied: red, tinned, vegan."""
    forms, wanted = set(), set()
    for word in reversed(clause.words):
        if word.role is Role.ADJECTIVE:
            food = kinds.named(word.meaning, food.id) or (word.meaning == "ground" and kinds.ground(food)) or food
        elif word.role is Role.FORM:
            forms.add(word.meaning)
        elif word.role in {Role.KIND, Role.IMITATION}:
            wanted.add(word.meaning)
    # In this order vegan comes before dairy-free, which then has nothing to add.
    for kind in sorted(wanted, reverse=True):
        food = kinds.of_kind(food, kind)
    # Fresh or frozen leaves the choice to us.
    if len(forms) == 1:
        food = kinds.in_form(food, Form(*forms))
    return None if food.joins in {Joins.TAIL, Joins.GROUP} else food
