"""The cuisine and the type of a dish, read from its title and tags, since few recipes state them."""

import re

from ..food.folding import fold
from ..food.recipe import Recipe

# Patterns for folded English, Dutch and German. Dutch and German put the type at the end of a compound.
_STYLES = {
    "chinese": r"\bchine[es]",
    "french": r"\b(?:french|franse?|franzosisch\w*)\b",
    "greek": r"\b(?:greek|grieks|griechisch)",
    "indian": r"\b(?:india|indisch)",
    "indonesian": r"\bindonesi",
    "italian": r"\bitali[ae]",
    "japanese": r"\bjapan",
    "mexican": r"\b(?:mexi[ck]a|tacos?\b|burrito|enchilada|quesadilla|fajita)",
    "moroccan": r"\b(?:moroccan|marokka)",
    "thai": r"\bthai",
    "burger": r"burgers?\b",
    "curry": r"(?:curry|curries|kerrie|masala|\bdh?a+h?l)\b",
    "pancake": r"pancake|pannenkoek|pfannkuchen",
    "pizza": r"pizza",
    "salad": r"(?:salads?|salades?|salate?)\b",
    "soup": r"(?:soups?|soep|suppen?)\b",
    "stew": r"\bstews?\b|stoof|eintopf",
    "stir-fry": r"stir.?fr|roerbak|\bwok",
}
_PATTERN = re.compile("|".join(f"({pattern})" for pattern in _STYLES.values()))
_NAMES = tuple(_STYLES)


def styles_of(recipe: Recipe) -> list[str]:
    """Return a dish's cuisine and type in one language, so that a "soep" and a "soup" count as alike."""
    cuisine = fold(recipe.cuisine or "")
    text = fold(" ".join((recipe.title, cuisine, *sorted(recipe.tags))))
    found = {_NAMES[match.lastindex - 1] for match in _PATTERN.finditer(text) if match.lastindex}
    if cuisine and not _PATTERN.search(cuisine):
        found.add(cuisine)
    return sorted(found)
