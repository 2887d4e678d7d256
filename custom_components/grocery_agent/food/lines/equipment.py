"""Tells the pots and tools that some recipes list from their ingredients."""

from functools import cache
from itertools import takewhile

from ...locale import Language
from ..folding import words_of
from ..vocabulary.food import Food
from ..vocabulary.kinds import GOODS
from ..vocabulary.vocabulary import Vocabulary
from ..vocabulary.words import Role, Word
from .ingredient import Ingredient

# Folded and without spaces. No food ends in one of these, so "pan", "pot" and "bowl" count only as part of a name.
_TOOLS = """
slowcooker pressurecooker ricecooker instantpot crockpot airfryer deepfryer dutchoven microwave steamer steamerbasket
blender stickblender immersionblender foodprocessor electricmixer whisk spatula tongs sieve strainer colander grater
peeler mandoline rollingpin thermometer skillet saucepan fryingpan saucepot stockpot ovensafepan ovenproofpan
bakingpan cakepan loafpan sheetpan roastingpan bakingdish casseroledish ovendish ovenproofdish bakingtray bakingsheet
bakingtin caketin loaftin muffintin roastingtin springformpan springformtin ramekin mixingbowl largebowl wok griddle
waffleiron mortarandpestle pestleandmortar knife choppingboard cuttingboard cheesecloth muslin masonjar glassjar
kitchenscale thermos funnel
koekenpan hapjespan steelpan braadpan soeppan grillpan snelkookpan wokpan ovenschaal braadslede bakplaat bakblik
bakvorm springvorm cakevorm taartvorm quichevorm muffinvorm keukenmachine staafmixer handmixer garde vergiet zeef
vijzel deegroller dunschiller snijplank knoflookpers citruspers kaasdoek weckpot weegschaal mengkom beslagkom stamper
kom kwastje
bratpfanne grillpfanne kochtopf backblech auflaufform backform kastenform tarteform muffinform muffinblech purierstab
kuchenmaschine stabmixer standmixer ruhrgerat schneebesen sieb morser nudelholz schneidebrett knoblauchpresse
waffeleisen einmachglas einmachglaser schraubglas schraubglaser kuchenwaage ruhrschussel springform
"""
_PLURAL_ENDINGS = ("", "s", "es", "e", "en", "nen")
_LONGEST_TOOL_WORDS = 3
_FOR = Word(Role.FOR)


@cache
def _tools() -> frozenset[str]:
    return frozenset(tool + ending for tool in _TOOLS.split() for ending in _PLURAL_ENDINGS)


def is_equipment(line: Ingredient, vocabulary: Vocabulary, language: Language) -> bool:
    """Return whether a line's name ends in a tool, and nothing else in it may be a food."""
    words = words_of(line.name)
    starts = range(max(len(words) - _LONGEST_TOOL_WORDS, 0), len(words))
    if (start := next((start for start in starts if "".join(words[start:]) in _tools()), None)) is None:
        return False
    lexicon = vocabulary.lexicons_for(words, language)[0]
    # A chicken skillet is something to eat, and so is a wok with vegetables. A tin for the cake is not.
    said = words_of(line.text)
    after = said[said.index(words[-1]) + 1 :] if words[-1] in said else said
    terms = [*lexicon.read(words[:start]), *takewhile(lambda term: term != _FOR, lexicon.read(after))]
    if any(isinstance(term, Food) and term.aisle not in GOODS for term in terms):
        return False
    return not any(map(lexicon.is_unknown, words[:start]))
