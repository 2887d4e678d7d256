"""A rules file to try things on."""

from custom_components.grocery_agent.food.vocabulary.vocabulary import load_vocabulary
from custom_components.grocery_agent.locale import ENGLISH
from custom_components.grocery_agent.rules.file.file import RulesFile


class House:
    """A rules file, a language, and the words in the household's recipes."""

    def __init__(self, folder, text=None, language=ENGLISH):
        self.file = RulesFile(folder / "rules.yaml")
        self.recipe_words = {"quick", "zorblat"}
        self.wording = {
            "vocabulary": load_vocabulary(),
            "language": language,
            "known_words": lambda word: word.casefold() in self.recipe_words,
        }
        if text is not None:
            self.write(text)

    @property
    def text(self):
        return self.file.path.read_bytes().decode()

    def write(self, text):
        self.file.path.write_bytes(text.encode())

    def read(self):
        return self.file.read(**self.wording)

    def entries(self):
        return self.file.entries(**self.wording)

    def add(self, rule, value, subject=None, comment=None):
        return self.file.add(rule, value, subject=subject, comment=comment, **self.wording)

    def remove(self, rule, subject=None):
        return self.file.remove(rule, subject, **self.wording)
