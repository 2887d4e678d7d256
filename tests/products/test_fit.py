"""Which offers are the right food in the right form."""

import pytest

from custom_components.grocery_agent.food.product_names.traits import (
    load_brands,
    load_foods,
    load_traits,
    product_languages,
)
from custom_components.grocery_agent.food.vocabulary.vocabulary import load_vocabulary
from custom_components.grocery_agent.locale import load_words

from .offers import choose, counts, need, offer

RIGHT = [
    ("nl", "1 el kappertjes", "Kappertjes in azijn 100 g"),
    ("nl", "2 tl za'atar", "Verstegen Spice Blend Za'atar 27g"),
    ("nl", "1 blikje gecondenseerde melk", "Gecondenseerde melk met suiker"),
    ("de", "2 Orangen", "REWE Beste Wahl Orangen ca. 250g"),
    ("nl", "8 soft white rolls", "Zachte witte bolletjes"),
    ("nl", "2 red apples", "Appels rood"),
    ("en", "1 tsp red chilli powder", "Everest Zorbo Chilli Powder"),
    ("nl", "4 augurken", "Augurken zoetzuur 330 g"),
    ("nl", "2 el olijfolie", "Zorbo Quux olijfolie filtrato 500 ml"),
    ("en", "1 tbsp poppy seeds", "Popular Essentials Poppy Seeds (Gasagase)"),
    ("de", "100 g Buchweizen", "Dovgan Buchweizen 1kg"),
    ("de", "50 g Mohn", "Mohn ganze Samen 250g"),
    ("de", "50 ml Gemüsebrühe oder heller Fischfond", "Zorbo Quux Gemüsebrühe"),
    ("en-IN", "200 ml orange juice", "Orange Juice 1000 g"),
    ("nl", "1 tl gemalen koriander", "Korianderpoeder 40 g"),
    ("en", "1 tbsp til", "White Til"),
    ("de", "100 g Graupen", "Perlgraupen 250g"),
    ("de", "125 g Butter", "REWE Bio Butter mildgesäuert 250g"),
    ("de", "1 Pck. Kaffeebohnen", "Zorbo Crema Kaffeebohnen 1kg"),
    ("de", "50 g Pecorino", "Pecorino gerieben 60g"),
    ("de", "150 g geriebener Gouda", "Gouda am Stück 300g"),
    ("nl", "400 g sperziebonen", "Sperziebonen 450 g"),
    ("nl", "2 uien", "Gele uien 1 kg"),
    ("nl", "2 zoete aardappels", "Aardappelen zoet"),
    ("nl", "500 g kipdijfilet", "Dijfilet kip ca. 400 g"),
    ("nl", "3 sinaasappels", "Handsinaasappelen"),
    ("nl", "500 ml yoghurt", "Volle yoghurt"),
    ("nl", "2 el mayonaise", "Zaanse mayonaise"),
    ("nl", "6 eieren", "Vrije uitloop eieren M/L"),
    ("nl", "1 tl gedroogde dille", "Verstegen dille"),
    ("nl", "1 tl gedroogde basilicum", "Basilicum 12 g"),
    ("nl", "250 g diepvries frambozen", "Vriesverse frambozen"),
    ("nl", "250 g diepvries frambozen", "Frambozen 750 g"),
    ("nl", "1 blik tonijn", "Tonijnstukken in water"),
    ("nl", "1 l aardbeienyoghurt", "Yoghurt aardbei"),
    ("nl", "500 g glutenvrije pasta", "Pasta glutenvrij"),
    ("nl", "4 vegetarische worstjes", "Vega worstjes"),
    ("nl", "500 g volkoren pasta", "Penne volkoren"),
    ("de", "1 l laktosefreie Milch", "MinusL Milch"),
    ("nl", "vershoudfolie", "Bio 3 in 1 vershoudfolie"),
    ("nl", "300 g boerenkool", "Gesneden boerenkool"),
    ("en", "250 g lamb mince", "Mutton Mince"),
    ("nl", "1 zak chips", "Lay's chips paprika"),
    ("nl", "afwasmiddel", "Dreft afwasmiddel citroen"),
    ("nl", "kattenvoer", "Whiskas kattenvoer met zalm"),
    ("nl", "100 g ham", "Ham in plakjes"),
    ("de", "400 g Kabeljau", "Atlantisches Kabeljaufilet"),
    ("de", "100 g gemahlene Mandeln", "ja! Mandeln gemahlen"),
    ("de", "100 g Grana Padano", "Grana Padano 16 Monate"),
    ("en", "1 green pepper", "Capsicum Green"),
    ("en", "3 aloo", "Potato"),
    ("en", "2 tbsp mustard oil", "Mustard Oil (Cold Pressed)"),
    ("en", "4 chicken thighs", "Chicken Thighs, Skin-on & Bone-in"),
    ("en", "200 g blorvik", "Organic Blorvik"),
    ("nl", "6 mandarijnen", "Mandarijnen1 kg"),
    ("nl", "100 g ham", "Ontvette ham"),
    ("nl", "80 g havermout", "Volkoren havermout"),
    ("nl", "3 kruidnagels", "Kruidnagel 5 g"),
    ("de", "100 g Babyspinat", "Baby Blattspinat"),
    ("de", "1 EL Meerrettich (Glas)", "Meerrettich 145g"),
    ("de", "Weichspüler", "Weichspüler 1l, 38WL"),
    ("de", "250 g Eiernudeln", "Eiernudeln Spiralen"),
    ("de", "1 Pak Choi", "Mini Pak Choi"),
    ("de", "1 Dose Pfirsiche", "Pfirsiche halbe Frucht gezuckert 480g"),
    ("de", "2 EL Jalapeños (Glas)", "Jalapeños in Scheiben 215g"),
    ("nl", "1 blik lychees", "Lychees op lichte siroop"),
    ("nl", "100 g gruyère", "Gruyère harde kaas"),
    ("nl", "4 loempia's", "Groenten loempia 175 g"),
    ("en-IN", "1 cauliflower", "Cauliflower 400 g"),
    ("en", "3 tbsp sunflower oil", "Zorblat Quux Sunflower Oil 910 g"),
    ("de", "6 Semmelknödel", "Semmelknödel 6er 200g"),
    ("nl", "400 g sojayoghurt", "Soja plantaardig alternatief voor yoghurt"),
    ("nl", "boterhamzakjes", "Boterhamzakken met sluitstrips"),
    ("de", "1 Dose Heringsfilet in Tomatensauce", "Dovgan Hering in Tomatensauce 240g"),
    ("de", "250 g Ravioli", "Ravioli getrocknete Tomaten 250g"),
    ("de", "1 Glas Spargel", "ja! Stangenspargel 205g"),
    ("de", "1 Rolle Hefeteig", "Hefeteig mit Butter 500g"),
    ("nl", "1 el truffelolie", "Truffel smaak olie 250 ml"),
    ("nl", "1 blik makreel", "John West makreel olie 115 g"),
    ("nl", "100 g gemengde sla", "Melange jonge bladsla & rucola 150 g"),
    ("de", "1 l Vollmilch", "H-Milch 3,5%"),
    ("de", "1 Baguette", "Sauerteigbrot Baguette"),
    ("en", "1 tsp jeera", "Organic Cumin"),
    ("en", "1 cup mozzarella", "Shredded Mozzarella Cheese"),
    ("en", "200 g premium blorvik", "Blorvik"),
    ("nl", "100 g witte chocolade", "Witte chocolade reep"),
    ("de", "8 Scheiben Toastbrot", "Butter-Toastbrot"),
    ("de", "100 g Pekannüsse", "Pekannusskerne glutenfrei"),
    ("nl", "125 g zachte geitenkaas", "Geitenkaas naturel"),
    ("de", "1 TL weißer Pfeffer", "Pfeffer weiß gemahlen"),
    ("de", "1 l fettarme Milch", "H-Milch 1,5%"),
    ("de", "500 g Spätzle", "Frische Eierspätzle 500g"),
    ("en", "250 g mascarpone", "Italian Mascarpone Cheese"),
    ("nl", "2 kipschnitzels", "Kipschnitzel XXL 250 g"),
    ("de", "1 TL süßes Paprikapulver", "Paprika edelsüß 50g"),
    ("nl", "3 el pesto", "Basilicumpesto 120 g"),
    ("nl", "200 ml plantaardige room", "Alpro Plantaardige Variatie Op Kookroom 250ml"),
    # What a cook does, or may do either way, asks nothing of the product.
    ("en", "50 g Parmesan, grated", "Parmesan"),
    ("en", "50 g Parmesan, grated", "Grated Parmesan"),
    ("en", "1 aubergine, salted", "Aubergine"),
    ("en", "1 lettuce, washed and dried", "Lettuce"),
    ("de", "300 g grüne Bohnen, frisch oder TK", "Grüne Bohnen 500g"),
]
WRONG = [
    # A compound is what it ends in.
    ("nl", "water", "Waterfles 500 ml"),
    ("de", "100 g Buchweizen", "Buchweizenflocken 400g"),
    # Another kind than the one that was asked for.
    ("en", "200 g hakka noodles", "Udon Noodles"),
    ("nl", "1 tl sambal oelek", "Conimex Sambal Zorbo 200 g"),
    ("nl", "1 tl gemalen komijn", "Verstegen Komijnzaad 40 g"),
    ("nl", "1 tl gemalen koriander", "Verstegen Korianderblad 9 g"),
    ("nl", "50 g gerookte amandelen", "Amandelen 140 g"),
    ("de", "2 EL feine Haferflocken", "Kernige Haferflocken 500g"),
    ("de", "8 Scheiben Toastbrot", "Toastbrot Weizenvollkornsandwich 750g"),
    ("nl", "1 bol mozzarella", "Mozzarella geraspt"),
    ("nl", "500 g rode druiven", "Druiven wit pitloos 500 g"),
    # A flavour, or a second one.
    ("nl", "1 rode paprika", "Rode paprika smaak"),
    ("nl", "groene thee", "Groene thee citroen"),
    ("de", "30 g Pistazien", "Zorbo Quux Pistazie 75g"),
    ("de", "250 ml Orangensaft", "Blutorangensaft 1l"),
    ("nl", "3 el pesto", "Groene pesto kaas 225 g"),
    ("en", "2 tbsp sugar", "Zorbo Sugar Free"),
    ("en", "2 bananas", "Banana Leaf"),
    # What the weight or the volume gives away.
    ("de", "schwarzer Tee", "Schwarzer Tee 1,25l"),
    ("nl", "1 fles cola", "Cola 250 g"),
    ("en-GB", "200 ml orange juice", "Orange Juice 1000 g"),
    ("de", "250 g Tellerlinsen", "Braune Linsen 265g"),
    ("de", "1 TL getrockneter Thymian", "Thymian 15g"),
    ("nl", "2 takjes verse tijm", "Tijm 16 g"),
    ("nl", "400 g kipfilet", "Kipfilet ca. 110 g"),
    ("nl", "2 uien", "Uiensoep"),
    ("nl", "2 uien", "Gesneden uien"),
    ("nl", "2 uien", "Haring met uien"),
    ("nl", "1 prei", "Maggi prei"),
    ("nl", "2 appels", "Olvarit appel"),
    ("nl", "2 appels", "Appel 6+ maanden"),
    ("nl", "2 sinaasappels", "Sinaasappel 1 l"),
    ("nl", "1 citroen", "Afwasmiddel citroen"),
    ("nl", "400 g spinazie", "Hak spinazie"),
    ("nl", "1 bosje dille", "Verstegen dille"),
    ("nl", "250 g diepvries frambozen", "Frambozen 125 g"),
    ("nl", "450 g diepvriesspinazie", "Gewassen spinazie 600 g"),
    ("nl", "1 blik tomaten", "Tomaten 500 g"),
    ("nl", "1 blik kikkererwten", "Gedroogde kikkererwten"),
    ("nl", "500 ml yoghurt", "Yoghurt aardbei"),
    ("nl", "1 l aardbeienyoghurt", "Yoghurt naturel"),
    ("nl", "500 g glutenvrije pasta", "Pasta"),
    ("nl", "4 vegetarische worstjes", "Worstjes"),
    ("nl", "300 g kipfilet", "Vega kipfilet"),
    ("nl", "75 g ongezouten cashewnoten", "Gezouten cashewnoten"),
    ("nl", "thee", "Theeworst"),
    ("nl", "toiletpapier", "Vochtig toiletpapier"),
    ("de", "2 Lachsfilets", "Sheba Lachs"),
    ("de", "2 Lachsfilets", "Räucherlachs"),
    ("de", "500 ml Milch", "Katzenmilch"),
    ("de", "500 ml Milch", "Lindt Milch"),
    ("de", "1 l Vollmilch", "H-Milch 1,5%"),
    ("en", "decaf coffee", "Coffee"),
    ("nl", "1 tl zout", "Heinz 50% minder suikers & zout"),
    ("nl", "1 kippenbouillonblokje", "Kippenbouillon 340 ml"),
    ("nl", "250 g frambozen", "Frambozen rode bessen"),
    ("de", "300 g grüne Bohnen", "REWE Beste Wahl Grüne Bohnen 290g"),
    ("nl", "250 ml slagroom", "Slagroom spuitbus"),
    ("nl", "1 tl kerriepoeder", "Thaise groene curry"),
    ("de", "300 g Reis", "Milchreis"),
    ("de", "250 g Basmatireis", "Express Basmatireis"),
    ("de", "3 EL Olivenöl", "Sonnen & Olivenöl"),
    ("de", "1 Dose Kokosmilch", "Shampoo Kokosmilch"),
    ("de", "2 Bananen", "Bananentresor"),
    ("en", "jam", "Jam Tarts"),
    ("en", "1 tsp cumin seeds", "Cumin Powder (Jeera)"),
    ("en", "200 g blorvik", "Blorvik Soup"),
    ("en", "200 g blorvik", "Cheese with Blorvik"),
    ("en", "200 g blorvik", "Onions"),
    # Another version of the food.
    ("nl", "400 g penne", "Penne volkoren"),
    ("nl", "200 g hummus", "Hummus pikant"),
    ("nl", "200 ml kookroom", "Lactosevrije kookroom"),
    ("nl", "300 ml ongezoete sojamelk", "Sojadrink"),
    ("nl", "500 ml volle yoghurt", "Halfvolle yoghurt"),
    ("nl", "3 kruidnagels", "Kruidnagel gemalen"),
    ("de", "250 g Magerquark", "Quark 40%"),
    # Several doubts together.
    ("nl", "2 takjes rozemarijn", "Zorblat Quux Frob rozemarijn"),
    # The line's note.
    ("en", "1 can tuna, in water", "Tuna in sunflower oil"),
    ("en", "2 onions, sliced", "Sliced onions"),
    ("de", "500 ml Mandelmilch, ungesüßt", "Mandeldrink"),
    ("de", "1 TL Kümmel, ganz", "Kümmel gemahlen"),
    ("de", "100 g Cheddar, gerieben", "Cheddar in Scheiben"),
    ("de", "100 g Müsli", "Danone Activia Müsli"),
    ("nl", "500 ml yoghurt", "Plantaardig alternatief voor yoghurt"),
    ("nl", "3 tomaten", "Tomaten gepeld"),
    # The size.
    ("nl", "50 g pecorino", "Pecorino 750 ml"),
    ("nl", "1 verse ananas", "Ananas 175 g"),
    ("nl", "300 g diepvries tuinbonen", "Tuinbonen 660 g"),
    ("nl", "400 g snijbonen", "Snijbonen 680 g"),
    ("nl", "1 bosje munt", "Marokkaanse munt 20 stuks"),
    ("de", "2 EL Kakaopulver", "Kakao 0,5l"),
    ("de", "Müllbeutel, 35 l", "Müllbeutel 60l, 10 Stück"),
    # A cheese that is known, or says, to hold animal rennet.
    ("en", "100 g vegetarian emmental", "Emmental (animal rennet)"),
    ("en", "100 g vegetarian emmental", "Emmental, not vegetarian"),
    ("de", "100 g vegetarischer Emmentaler", "Emmentaler mit tierischem Lab"),
    ("en", "100 g vegetarian gruyère", "Gruyère"),
    # A French shop's names.
    ("en", "2 courgettes", "Velouté de courgettes"),
    ("en", "2 courgettes", "Courgettes farcies"),
    ("en", "100 g raisins", "Raisin blanc"),
    ("en", "2 oranges", "Jus d'orange"),
    ("nl", "2 tomaten", "Sauce tomate"),
    ("en", "2 onions", "Soupe à l'oignon"),
]


@pytest.mark.parametrize(("language", "line", "name"), RIGHT)
def test_is_the_food(language, line, name):
    assert choose(line, [offer(name)], language)


@pytest.mark.parametrize(("language", "line", "name"), WRONG)
def test_is_not_the_food(language, line, name):
    assert choose(line, [offer(name)], language) is None


@pytest.mark.parametrize(
    ("language", "line", "better", "cheaper"),
    [
        ("nl", "2 uien", "Gele uien", "Rode uien"),
        ("nl", "300 ml ongezoete sojamelk", "Sojadrink zonder suikers", "Sojadrink"),
        ("nl", "75 g cashewnoten", "Cashewnoten", "Gezouten cashewnoten"),
        ("nl", "1 rodekool", "Rode kool 1 stuk", "Rode kool 690 g"),
        ("nl", "300 g kipfilet", "Kipfilet 600 g", "Kipfilet 150 g"),
        ("nl", "1 bosje bieslook", "Bieslook 20 g", "Bieslook 50 g"),
        ("nl", "400 g wortels", "Wortelen 500 g", "Wortelen 680 g"),
        ("nl", "2 el olijfolie", "Olijfolie 500 ml", "Olijfolie 150 g"),
        ("de", "200 g Schmand", "Schmand", "Saure Sahne"),
        ("de", "Waschmittel", "Waschmittel", "Gardinenwaschmittel"),
        ("de", "1 TL Pfeffer", "Pfeffer schwarz gemahlen", "Pfeffer schwarz ganz"),
        ("de", "2 Dosen Thunfisch im eigenen Saft", "Thunfisch in Wasser", "Thunfisch"),
        ("nl", "1 blik sardines in olijfolie", "Sardines in olijfolie", "Sardines in zonnebloemolie"),
        ("de", "200 g Erbsen (TK)", "Erbsen 1kg", "Erbsen 280g"),
        ("de", "1 Dose Kichererbsen", "Kichererbsen 265g", "Kichererbsen 500g"),
        ("de", "200 g Milchreis", "Milchreis 500g", "Milchreis 200g"),
        ("de", "Hefeteig", "Hefeteig 450g", "Hefeteig 32g"),
        ("nl", "200 ml slagroom", "Slagroom 250 ml", "Slagroom 250 g"),
        ("nl", "1 el sriracha", "Sriracha", "Zorblat Quux sriracha"),
        ("en", "Coca-Cola zero", "Coca-Cola Zero Sugar", "Cola"),
    ],
)
def test_the_better_fit_beats_the_price(language, line, better, cheaper):
    assert list(counts(choose(line, [offer(cheaper, price=10), offer(better, price=300)], language))) == [better]


def test_the_households_wording_is_preferred():
    offers = [offer("Tofu", price=100), offer("Taifun tofu", price=300)]
    assert counts(choose(need("tofu", wording="Taifun tofu"), offers)) == {"Taifun tofu": 1}


def test_a_stated_brand_is_no_unknown_word_but_speaks_against_fresh_produce():
    assert choose("1 mango", [offer("Zorblat Quux Mango 190 g", brand="Zorblat Quux")]) is None
    assert choose("2 Karotten", [offer("Zorblat Karotten 300g", brand="Zorblat")], "de") is None
    offers = [offer("Rice", price=200), offer("Zorblat Quux Frob Rice", brand="Zorblat Quux Frob")]
    assert list(counts(choose("rice", offers))) == ["Zorblat Quux Frob Rice"]


def test_a_stated_brand_tells_the_kind():
    offers = [offer("Schär Penne", brand="Schär")]
    assert choose("500 g Penne", offers, "de") is None
    assert choose("500 g glutenfreie Nudeln", offers, "de")


def test_two_names_for_one_food_are_no_compound():
    assert choose(need("1 blik tomaten", "nl", written="tomaten, tomaat"), [offer("Tomaten 500 g")], "nl") is None


def test_a_kind_within_a_stated_brand_counts():
    offers = [offer("AH Glutenvrij Spaghetti", brand="AH Glutenvrij")]
    assert choose("400 g spaghetti", offers, "nl") is None
    assert choose("400 g glutenvrije spaghetti", offers, "nl")


def test_a_stated_brand_that_is_also_a_word_says_nothing():
    assert choose("8 Maultaschen", [offer("Bürger Maultaschen", brand="Bürger")], "de")


@pytest.mark.parametrize("name", ["", "   ", "&&&", "123", "🧅", "ui " * 5000, "x" * 100_000])
def test_an_odd_name_is_no_match(name):
    assert choose("1 prei", [offer(name, size=name, brand=name)], "nl") is None


def test_the_data_names_only_what_exists():
    assert [food for foods in load_foods().values() for food in foods if not load_vocabulary().get(food)] == []
    traits = {*load_traits().values(), *load_brands().values()}
    ids = {trait.id for trait in traits}
    assert {name for trait in traits for name in trait.opposite} <= ids
    assert {name for language in product_languages() for name in load_words(language, "products")["traits"]} <= ids


def test_a_word_of_the_note_beats_the_price():
    offers = [offer("Zorbo Senf Quux", price=50), offer("Zorbo Senf Blarg")]
    assert counts(choose("1 EL Senf, Blarg", offers, "de")) == {"Zorbo Senf Blarg": 1}
