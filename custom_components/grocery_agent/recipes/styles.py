"""The cuisine and the type of a dish, read from its title and tags, since few recipes state them."""

from ..food.folding import fold, words_of
from .recipe import Recipe

# Parts of folded English, Dutch and German words. A space is where a word starts or ends.
_STYLES = {
    "chinese": (" chinese", " chinees", " chinesi"),
    "french": (" french ", " frans ", " franse ", " franzosisch"),
    "greek": (" greek", " grieks", " griechisch"),
    "indian": (" india", " indisch"),
    "indonesian": (" indonesi",),
    "italian": (" italia", " italie"),
    "japanese": (" japan",),
    "mexican": (" mexica", " mexika", " taco ", " tacos ", " burrito", " enchilada", " quesadilla", " fajita"),
    "moroccan": (" moroccan", " marokka"),
    "thai": (" thai",),
    "burger": ("burger ", "burgers "),
    "curry": ("curry ", "curries ", "kerrie ", "masala ", " dal ", " daal ", " dahl ", " dhal "),
    "pancake": ("pancake", "pannenkoek", "pfannkuchen"),
    "pizza": ("pizza",),
    "salad": ("salad ", "salads ", "salade ", "salades ", "salat ", "salate "),
    "soup": ("soup ", "soups ", "soep ", "suppe ", "suppen "),
    "stew": (" stew ", " stews ", "stoof", "eintopf"),
    "stir-fry": ("stir fr", "stirfr", "roerbak", " wok"),
}
_STYLE_OF_PART = {part: style for style, parts in _STYLES.items() for part in parts}


def styles_of(recipe: Recipe) -> list[str]:
    """Return a dish's cuisine and type in one language, so that a "soep" and a "soup" count as alike."""
    found = _styles_in(" ".join((recipe.title, *sorted(recipe.tags))))
    if recipe.cuisine:
        found |= _styles_in(recipe.cuisine) or {fold(recipe.cuisine)}
    return sorted(found)


def has_label(recipe: Recipe, word: str) -> bool:
    """Return whether a word of the rules is a recipe's tag, cuisine or style."""
    if fold(word) in map(fold, (*recipe.tags, recipe.cuisine or "")):
        return True
    return word in _STYLES and word in styles_of(recipe)


def _styles_in(text: str) -> set[str]:
    spaced = f" {' '.join(words_of(text))} "
    return {style for part, style in _STYLE_OF_PART.items() if part in spaced}
