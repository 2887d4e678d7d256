"""Recipe files of every documented shape, with a food hidden in a random place."""

from dataclasses import dataclass, field
import json

# What is avoided, and foods that hold it in English, Dutch and German.
HOLDERS = {
    "peanut": (("peanuts", "peanut butter"), ("pinda's", "pindakaas"), ("Erdnüsse", "Erdnussbutter")),
    "tree nuts": (("walnuts", "cashews"), ("walnoten", "amandelen"), ("Haselnüsse", "Mandeln")),
    "sesame": (("tahini", "sesame oil"), ("sesamzaad", "tahin"), ("Sesam", "Sesamöl")),
    "milk": (("cheddar", "yoghurt"), ("kaas", "slagroom"), ("Sahne", "Quark")),
    "egg": (("mayonnaise", "eggs"), ("eieren", "mayonaise"), ("Eier", "Eigelb")),
    "soy": (("tofu", "miso"), ("tempeh", "sojasaus"), ("Tofu", "Sojasauce")),
    "gluten": (("couscous", "breadcrumbs"), ("paneermeel", "bulgur"), ("Semmelbrösel", "Couscous")),
    "fish": (("anchovies", "tuna"), ("zalm", "ansjovis"), ("Lachs", "Sardellen")),
    "crustacean": (("prawns", "crab"), ("garnalen", "krab"), ("Garnelen", "Hummer")),
    "mollusc": (("mussels", "squid"), ("mosselen", "inktvis"), ("Miesmuscheln", "Tintenfisch")),
    "celery": (("celery", "celeriac"), ("bleekselderij", "knolselderij"), ("Sellerie", "Staudensellerie")),
    "mustard": (("mustard", "mustard seeds"), ("mosterd", "mosterdzaad"), ("Senf", "Senfkörner")),
    "lupin": (("lupin flour",), ("lupinemeel",), ("Lupinenmehl",)),
    "sulphite": (("white wine", "dried apricots"), ("rode wijn", "witte wijn"), ("Weißwein", "Rotwein")),
}


@dataclass(frozen=True)
class Words:
    ingredients: str
    steps: str
    lines: tuple[str, ...]
    plain_steps: tuple[str, ...]
    title: str
    # Each has a place for the food.
    titles: tuple[str, ...]
    forms: tuple[str, ...]
    uses: tuple[str, ...]


WORDS = (
    Words(
        "Ingredients",
        "Method",
        ("2 kohlrabi", "300 g rice", "1 onion", "2 tbsp olive oil"),
        ("Fry the onion in the oil.", "Add the rice and cook until soft."),
        "Kohlrabi bowl",
        ("Kohlrabi with {}", "Kohlrabi and {} bowl"),
        ("100 g {}", "100 g **{}**", "2 tbsp {}, chopped", "{}, to serve", "some {} (optional)", "1 carrot or some {}"),
        (
            "Stir in the {}.",
            "Top with {} and serve.",
            "Serve with {}.",
            "If you like, add {}.",
            "Mix the rice, {} and oil.",
        ),
    ),
    Words(
        "Ingrediënten",
        "Bereiding",
        ("2 koolrabi", "300 g rijst", "1 ui", "2 eetlepels olijfolie"),
        ("Bak de ui in de olie.", "Voeg de rijst toe en kook tot die gaar is."),
        "Koolrabischotel",
        ("Koolrabi met {}",),
        ("100 g {}", "2 el *{}*", "{}, voor erbij", "wat {} (optioneel)"),
        ("Roer de {} erdoor.", "Lekker met {}.", "Voeg eventueel wat {} toe."),
    ),
    Words(
        "Zutaten",
        "Zubereitung",
        ("2 Kohlrabi", "300 g Reis", "1 Zwiebel", "2 EL Olivenöl"),
        ("Die Zwiebel mit dem Öl anbraten.", "Den Reis dazu geben und kochen lassen."),
        "Kohlrabipfanne",
        ("Kohlrabi mit {}",),
        ("100 g {}", "2 EL **{}**", "{} zum Servieren", "etwas {} (optional)"),
        ("{} unterrühren.", "Mit {} servieren.", "Wer mag, gibt {} dazu."),
    ),
)
LISTS = (
    lambda lines: "\n".join(f"- {line}" for line in lines),
    lambda lines: "\n".join(f"* {line}" for line in lines),
    lambda lines: "\n".join(f"- [ ] {line}" for line in lines),
    lambda lines: "\n".join(f"{number}. {line}" for number, line in enumerate(lines, 1)),
    lambda lines: "| Ingredient |\n|---|\n" + "\n".join(f"| {line} |" for line in lines),
    "\n".join,
    "\n\n".join,
)
HEADINGS = ("## {}", "### {}:", "**{}**", "{}:", "{}\n---")
LINKS = ("1 batch [base]({}.md)", "1 batch [[{}]]", "2 tbsp [[{}|base]]", "[base](./{}.md)")


@dataclass
class Draft:
    words: Words
    title: str
    lines: list[str]
    steps: list[str]
    after_lines: str = ""
    after_steps: str = ""
    head: dict = field(default_factory=dict)


def hide(rng, avoid, name="dish", depth=0):
    """Return files by their names, in one of which stands a food that holds what is avoided."""
    language = rng.randrange(len(WORDS))
    words, food = WORDS[language], rng.choice(HOLDERS[avoid][language])
    draft = Draft(words, words.title, list(words.lines), list(words.plain_steps), head={"dinner": depth == 0})
    line, files = rng.choice(words.forms).format(food), {}
    match rng.choice(["line", "loose", "group", "later", "step", "title", *["link", "component"] * (depth < 2)]):
        case "line":
            draft.lines.insert(rng.randint(0, len(draft.lines)), line)
        case "loose":
            draft.after_lines = rng.choice(["\n{}", "\n\n{}", "\n\n**Extra:** {}"]).format(line)
        case "group":
            draft.after_lines = (
                f"\n\n{rng.choice(['### Topping', '**Topping**', 'Topping:'])}\n{rng.choice(LISTS)([line])}"
            )
        case "later":
            draft.after_steps = f"\n\n## Topping\n{rng.choice(LISTS[:3])([line])}"
        case "step":
            draft.steps.insert(rng.randint(0, len(draft.steps)), rng.choice(words.uses).format(food))
        case "title":
            draft.title = rng.choice(words.titles).format(food)
        case place:
            files = hide(rng, avoid, linked := f"{name}-part", depth + 1)
            if place == "link":
                draft.lines.append(rng.choice(LINKS).format(linked))
            else:
                draft.head["components"] = [linked]
    shapes = [_with_headings] * 3 + [_without_headings, _recipemd]
    shapes += [] if draft.after_lines or draft.after_steps else [_in_front_matter]
    return {name: rng.choice(shapes)(rng, draft), **files}


def _front_matter(rng, values):
    pairs = {key: json.dumps(value, ensure_ascii=False) for key, value in values.items()}
    return rng.choice(
        [
            "---\n" + "".join(f"{key}: {value}\n" for key, value in pairs.items()) + "---\n",
            "+++\n" + "".join(f"{key} = {value}\n" for key, value in pairs.items()) + "+++\n",
            f"---\n{json.dumps(values)}\n---\n",
            json.dumps(values, indent=2, ensure_ascii=False) + "\n",
        ]
    )


def _in_front_matter(rng, draft):
    return _front_matter(rng, {"title": draft.title, **draft.head, "ingredients": draft.lines, "steps": draft.steps})


def _with_headings(rng, draft):
    heading, steps = rng.choice(HEADINGS).format, rng.choice([LISTS[0], LISTS[3], LISTS[6]])(draft.steps)
    lines = rng.choice(LISTS)(draft.lines) + draft.after_lines
    body = f"{heading(draft.words.ingredients)}\n{lines}\n\n{heading(draft.words.steps)}\n{steps}{draft.after_steps}\n"
    return _front_matter(rng, {"title": draft.title, **draft.head}) + body


def _without_headings(rng, draft):
    lines = rng.choice(LISTS[:3])(draft.lines) + draft.after_lines
    return f"{_front_matter(rng, draft.head)}# {draft.title}\n\n{lines}\n\n{LISTS[3](draft.steps)}{draft.after_steps}\n"


def _recipemd(rng, draft):
    lines = LISTS[0](draft.lines) + draft.after_lines
    body = f"# {draft.title}\n\n*dinner*\n\n**4 servings**\n\n---\n\n{lines}\n\n---\n\n{LISTS[6](draft.steps)}"
    return f"{_front_matter(rng, draft.head)}{body}{draft.after_steps}\n"
