"""Finds a word in a name, and tells "with nuts" from "without nuts" and "nut free"."""

from collections.abc import Iterator, Sequence, Set

from ...food.product_names.parser import Token
from ...food.product_names.synonyms import find_synonyms, word_list
from ...food.vocabulary.words import Role

# A shorter word is part of others by chance.
_SHORTEST_PART = 4
_MOST_TOKENS = 3


def find_word(forms: Set[str], tokens: Sequence[Token], *, is_noun: bool) -> Iterator[tuple[frozenset[int], bool]]:
    """Yield where a name has a word, whole, split or in a compound, and whether it is denied there."""
    parts = [form for form in forms if len(form) >= _SHORTEST_PART]
    for last, token in enumerate(tokens):
        for first in range(max(last + 1 - _MOST_TOKENS, 0), last + 1):
            start = "".join(each.text for each in tokens[first:last])
            if any(start + form in forms for form in token.forms):
                places = frozenset(range(first, last + 1))
                yield places, is_denied_at(places, tokens)
        # A compound is what it ends in.
        may_hold = not is_noun or any(form.endswith(part) for form in token.forms for part in parts)
        part = max((part for part in parts if part in token.text), key=len, default="")
        if part and may_hold and token.forms.isdisjoint(forms):
            before, _, after = token.text.partition(part)
            is_opposite = before in word_list("opposites") or after.endswith(word_list("free"))
            yield frozenset({last}), is_opposite or is_denied_at({last}, tokens)


def is_denied_at(places: Set[int], tokens: Sequence[Token]) -> bool:
    """Return whether a name says that it is without what stands at some places."""
    return bool(denying_places(places, tokens))


def denying_places(places: Set[int], tokens: Sequence[Token]) -> list[int]:
    """Return the places of a "without" before some places, and of a "free" after them."""
    if not places:
        return []
    before, after = min(places) - 1, max(places) + 1
    while before >= 0 and tokens[before].is_modifier:
        before -= 1
    denying = [before] if before >= 0 and tokens[before].role is Role.WITHOUT else []
    if after < len(tokens) and tokens[after].role is Role.FREE:
        # It may start a phrase instead: organic free range.
        denying += [] if any(min(span) == after for span, _ in find_synonyms(tuple(tokens))) else [after]
    return denying
