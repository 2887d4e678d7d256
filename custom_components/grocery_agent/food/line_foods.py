"""Decides which food a line means, from its name, its unit and its notes."""

from ..const import Language
from .food import Food, Form
from .line_names import Naming
from .line_words import Lexicon
from .vocabulary import Vocabulary

_FORM_OF_UNIT = {"can": Form.TINNED, "jar": Form.TINNED}


def choose_food(
    naming: Naming, unit: str | None, vocabulary: Vocabulary, language: Language, lexicon: Lexicon
) -> Food | None:
    """Return the food that a line asks for."""
    name = lexicon.alternative.split(naming.name, maxsplit=1)[0]
    food = vocabulary.find(name, language)
    if food is None or food.form is not Form.PLAIN:
        return food
    form = _FORM_OF_UNIT.get(unit or "")
    if not form and (word := lexicon.form.search(" ".join([naming.lead, *naming.notes]).lower())):
        form = lexicon.forms[word[0]]
    return vocabulary.in_form(food, form) if form else food
