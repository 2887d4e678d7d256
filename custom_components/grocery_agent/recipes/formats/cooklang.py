"""Reads Cooklang, in which the ingredients are marked in the steps. See https://cooklang.org/docs/spec/."""

from dataclasses import replace
import posixpath
import re

from ..markdown.facts import Fact, fact_named
from ..markdown.front_matter import front_matter_span, split_front_matter
from ..markdown.inline import plain
from ..markdown.stated import facts_in, plain_characters, stated_recipe
from ..recipe import BrokenRecipeError, IngredientText, Link, RecipeText, check_limits
from ..words import word_pattern

_COMMENT = re.compile(r"\[-(?:(?!\[-).)*?-\]|(?<![-\\])--(?!-)[^\n]*+|^```[^\n]*+", re.MULTILINE | re.DOTALL)
_METADATA = re.compile(r"^>> *+([^:\n]++):(.*)", re.MULTILINE)
# A step that stands straight under a note.
_UNDER_A_NOTE = re.compile(r"^>.*\n(?!>)(?=.*@)", re.MULTILINE)
_SECTION = re.compile(r"^(?:=++|#++ ) *+(.*?)[ =]*+$", re.MULTILINE)
_MARK = re.compile(
    r"""(?<!\\)(?P<sign>[@\#~])(?P<flags>[@&?+-]*+)(?P<step>\([^()\n]*+\))?
        (?: (?P<words>[^\s@\#~{}][^@\#~{}\n]{0,200}+)?\{(?P<amount>[^{}\n]*+)\}(?:\((?P<note>[^()\n]*+)\))?
          | (?P<word>(?:\w|[\U0001F300-\U0001FAFF])++) )""",
    re.VERBOSE,
)
_SURE_SIGN = re.compile(r"^```cook|(?<![\w\\`])@[^\s@{}][^@{}\n]{0,80}+\{[^{}\n]*+\}", re.MULTILINE)
_PLACEHOLDER = word_pattern(r"\{<names.placeholder>[%}]")
_FENCED = re.compile(r"^```cook\w*+\n(---\n.*?\n---\n)", re.MULTILINE | re.DOTALL)
_TIGHT_KEY = re.compile(r"^(\w[\w ]*?) *+:(?=[^\s/])", re.MULTILINE)
_SPACED_FRACTION = re.compile(r"(?<=\d) *+/ *+(?=\d)")


def is_cooklang(content: str) -> bool:
    """Return whether a text marks ingredients as Cooklang does, and not only to explain it."""
    return "@" in content and _SURE_SIGN.search(content) is not None and not _PLACEHOLDER().search(content)


def parse_cooklang(recipe_id: str, content: str) -> RecipeText:
    """Return the recipe in a file, or raise BrokenRecipeError."""
    content = plain_characters(content)
    # Cooklang's front matter is looser than YAML, which wants a space after the colon.
    end = span[1] if (span := front_matter_span(content)) else 0
    front, body = split_front_matter(_TIGHT_KEY.sub(r"\1: ", content[:end]) + content[end:])
    if fenced := _FENCED.search(body):
        front = split_front_matter(fenced[1])[0] | front
        body = body.replace(fenced[1], "", 1)
    for key, value in _METADATA.findall(body):
        if (fact := fact_named(key.strip())) and value.strip():
            front.setdefault(fact, []).append(value)
    facts = facts_in(front)
    # With several numbers of servings, each amount has as many values. The first of both counts.
    facts[Fact.SERVINGS] = [servings.partition("|")[0] for servings in facts[Fact.SERVINGS]]
    body = _UNDER_A_NOTE.sub(r"\g<0>\n", _METADATA.sub("", _COMMENT.sub("", body)))
    if title := re.match(r"\s*+# (.+)", body):
        facts[Fact.TITLE].append(plain(title[1]))
        body = body[title.end() :]

    lines, links, steps, notes = [], [], [], []
    sections = ["", *_SECTION.split(body)]
    for section, text in zip(sections[::2], sections[1::2], strict=True):
        lead = f"{section}: " if section else ""
        for paragraph in filter(None, map(str.strip, re.split(r"\n\s*\n", text))):
            if paragraph.startswith(">"):
                notes.append(" ".join(paragraph.replace(">", " ").split()))
                continue
            # One that names an earlier step stands for what that step made.
            for mark in _MARK.finditer(paragraph):
                if mark["sign"] == "@" and not mark["step"] and (name := _name(mark)):
                    lines.append(line := _ingredient(mark, section))
                    if "@" in mark["flags"] or _written(mark).startswith(("./", "../")):
                        links.append(Link(_written(mark).removesuffix(".cook"), name, line.text, is_file=True))
            steps.append(lead + " ".join(_MARK.sub(_in_prose, paragraph).replace("\\", "").split()))
            lead = ""
    if not lines:
        raise BrokenRecipeError("no_ingredients" if content.strip() else "empty")
    facts[Fact.DESCRIPTION] += notes[:1]
    recipe = stated_recipe(recipe_id, facts)
    return check_limits(
        replace(recipe, ingredients=tuple(lines), steps=tuple(steps), links=tuple(links), notes=tuple(notes[1:]))
    )


def _written(mark: re.Match[str]) -> str:
    return (mark["words"] or mark["word"] or "").partition("|")[0].strip()


def _name(mark: re.Match[str]) -> str:
    name = _written(mark)
    return posixpath.basename(name).removesuffix(".cook") if name.startswith(("./", "../")) else name


def _amount(mark: re.Match[str]) -> str:
    """Return a quantity and its unit, without the signs that say how it scales."""
    quantity, _, unit = (mark["amount"] or "").partition("%")
    return " ".join(f"{_SPACED_FRACTION.sub('/', quantity.partition('|')[0].strip(' =*'))} {unit}".split())


def _ingredient(mark: re.Match[str], section: str) -> IngredientText:
    amount = _amount(mark)
    text = ", ".join(filter(None, (f"{amount} {_name(mark)}".strip(), mark["note"])))
    return IngredientText(f"{text} (optional)" if "?" in mark["flags"] else text, section or None, amount, not amount)


def _in_prose(mark: re.Match[str]) -> str:
    return (_amount(mark) if mark["sign"] == "~" else "") or (mark["words"] or "").partition("|")[2] or _name(mark)
