"""Which food a row of terms names."""

from collections.abc import Iterable
from dataclasses import dataclass, field

from ..const import Language
from .food import Food, Form, Joins
from .kinds import Kinds
from .words import Role, Term, Word

# After a word that we do not know these say too little: XO sauce is not just any sauce.
_BROAD = frozenset(
    {
        *("sauce", "soup", "seasoning", "salad", "dressing", "dip", "spread", "syrup", "juice", "liqueur", "dough"),
        *("herbs", "vegetable", "fruit", "berry", "bean", "meat", "fish", "mixed nuts", "water", "pudding", "pie"),
    }
)
_OPENERS = frozenset({Role.WITH, Role.FOR, Role.OR, Role.WITHOUT})
_UNKNOWN = frozenset({Role.UNKNOWN, Role.UNKNOWN_END})


@dataclass(slots=True)
class Clause:
    """A part of a name: `pasta`, `with bacon`."""

    opener: Role | None = None
    foods: list[Food] = field(default_factory=list)
    # For each food, the role of what stands right before it.
    before: list[Role | None] = field(default_factory=list)
    # The first unknown word's role after the last food.
    after: Role | None = None
    words: list[Word] = field(default_factory=list)

    def meanings(self, *roles: Role) -> list[str]:
        """Return the meanings of the words with these roles."""
        return [word.meaning for word in self.words if word.role in roles]


def clauses_of(terms: Iterable[Term], kinds: Kinds) -> list[Clause]:
    """Return the parts of a name. Words that come before any food belong to the first part."""
    clause = Clause()
    clauses = [clause]
    previous: Role | None = None
    follows_food = False
    for term in terms:
        if isinstance(term, Food):
            clause.foods.append(term)
            clause.before.append(previous)
            clause.after = previous = None
            follows_food = True
            continue
        role = term.role
        if role is Role.HARMLESS:
            continue
        if role in _OPENERS and (clause.foods or role is Role.WITHOUT or clause.meanings(Role.WEAK)):
            clauses.append(clause := Clause(role))
        elif role in _OPENERS:
            clause.opener = None if clause is clauses[0] else role
        elif role is Role.FREE and follows_food:
            del clause.foods[-1], clause.before[-1]
        else:
            clause.words.append(term)
            if role in _UNKNOWN and not clause.after:
                clause.after = role
        previous, follows_food = role, False
    if not any(clause.foods for clause in clauses if clause.opener is None):
        _promote_weak_word(clauses[0], kinds)
    return clauses


def _promote_weak_word(clause: Clause, kinds: Kinds) -> None:
    if (weak := clause.meanings(Role.WEAK)) and (food := kinds.get(weak[-1])):
        clause.foods.append(food)
        clause.before.append(Role.UNKNOWN if clause.meanings(Role.UNKNOWN) else None)
        clause.after = None if clause.words[-1].role not in _UNKNOWN else clause.words[-1].role


def ingredient_food(clause: Clause, language: Language, kinds: Kinds) -> Food | None:
    """Return the food that an ingredient's name means: its last food, as the words before it shape it."""
    if not clause.foods or clause.after is Role.UNKNOWN_END:
        return None
    # English writes a compound as separate words, so an unknown last word may be the thing itself.
    if clause.after and language is Language.EN:
        return None
    head, before = clause.foods[-1], clause.before[-1]
    if before is Role.UNKNOWN and head.id in _BROAD:
        return None
    if len(clause.foods) == 1:
        return described(head, clause, kinds)
    if before is Role.AND:
        return None
    food = kinds.joined(clause.foods[-2], head)
    return food and described(food, clause, kinds)


def described(food: Food, clause: Clause, kinds: Kinds) -> Food | None:
    """Return a food as the clause's other words make it: red, tinned, vegan."""
    if clause.words:
        for word in reversed(clause.words):
            if word.role is Role.ADJECTIVE:
                powder = word.meaning == "ground" and kinds.named(food.id, "powder")
                food = kinds.named(word.meaning, food.id) or powder or food
            elif word.role is Role.WEAK and word.meaning != food.id:
                food = kinds.named(food.id, word.meaning) or food
            elif word.role is Role.IMITATION:
                food = kinds.of_kind(food, "vegan")
        # Fresh or frozen leaves the choice to us.
        if len(forms := set(clause.meanings(Role.FORM))) == 1:
            food = kinds.in_form(food, Form(*forms))
        for kind in clause.meanings(Role.KIND):
            food = kinds.of_kind(food, kind)
    return None if food.joins in {Joins.TAIL, Joins.GROUP} else food
