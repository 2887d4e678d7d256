"""Dutch words in ingredient lines."""

from ...vocabulary.food import Form
from .table import Words

WORDS = Words(
    decimal_mark=",",
    units={
        "g": "g gr grs gram grammen",
        "hg": "ons",
        "metric pound": "pond",
        "kg": "kg kilo kilogram",
        "ml": "ml milliliter",
        "l": "l liter",
        "tsp": "tl t.l theel thl kl theelepel/theelepels theelepeltje/theelepeltjes koffielepel/koffielepels",
        "dessertspoon": "dessertlepel/dessertlepels",
        "tbsp": """el ell e.l eetl eetlepel/eetlepels lepel/lepels soeplepel/soeplepels lepeltje/lepeltjes
            juslepel/juslepels""",
        "shot": "borrelglas/borrelglazen borrelglaasje/borrelglaasjes",
        "ladle": "pollepel/pollepels opscheplepel/opscheplepels",
        "small cup": "kopje/kopjes kop/koppen tasje/tasjes",
        "glass": "glas/glazen glaasje/glaasjes",
        "cup": "cup/cups mok/mokken",
        "drop": "druppel/druppels druppeltje/druppeltjes drupje/drupjes drup",
        "pinch": """snufje/snufjes snuf/snuffen snuifje/snuifjes snuif mespunt/mespunten mespuntje/mespuntjes mp
            draai/draaien plukje/plukjes draadje/draadjes""",
        "capful": "dopje/dopjes dop/doppen",
        "splash": "scheut/scheuten scheutje/scheutjes kneepje/kneepjes kneep geut/geuten geutje/geutjes",
        "dollop": "toef/toeven toefje/toefjes klodder/klodders lik/likken likje/likjes",
        "scoop": "schep/scheppen schepje/schepjes",
        "knob": "klontje/klontjes klont/klonten duim/duimen",
        "handful": "handje/handjes hand/handen handvol handjevol hand_vol handje_vol pluk/plukken",
        "leaf": "blaadje/blaadjes blad/bladeren bladen",
        "sprig": "takje/takjes tak/takken sprietje/sprietjes spriet/sprieten steeltje/steeltjes",
        "cm": "cm centimeter",
        "strip": "reepje/reepjes",
        "cube": "blokje/blokjes tablet/tabletten",
        "wedge": "partje/partjes part/parten",
        "slice": "plak/plakken plakje/plakjes snee/sneden sneetje/sneetjes snede schijf/schijven schijfje/schijfjes",
        "sheet": "vel/vellen velletje/velletjes",
        "stalk": "stengel/stengels stengeltje/stengeltjes steel/stelen",
        "stick": "stokje/stokjes stok/stokken pijpje/pijpjes",
        "clove": "teen/tenen teentje/teentjes",
        "piece": "stuk/stuks st stuk/stukken stukje/stukjes moot/moten",
        "head": "krop/kroppen kropje/kropjes stronk/stronken stronkje/stronkjes struik/struiken struikje/struikjes",
        "bulb": "bol/bollen knol/knollen knolletje/knolletjes",
        "ear": "kolf/kolven",
        "ball": "bol/bollen bolletje/bolletjes",
        "batch": "recept/recepten portie/porties",
        "bunch": """bosje/bosjes bos/bossen bussel/bussels busseltje/busseltjes bundel/bundels tros/trossen
            plantje/plantjes""",
        "can": "blik/blikken blikje/blikjes",
        "jar": "pot/potten potje/potjes bokaal/bokalen",
        "bottle": "fles/flessen flesje/flesjes",
        "pack": """pak/pakken pakje/pakjes doos/dozen doosje/doosjes verpakking/verpakkingen schaal/schalen
            schaaltje/schaaltjes""",
        "sachet": "zakje/zakjes",
        "bag": "zak/zakken net/netten netje/netjes",
        "tub": "bakje/bakjes bak/bakken beker/bekers bekertje/bekertjes kuipje/kuipjes",
        "tube": "tube/tubes",
        "roll": "rol/rollen rolletje/rolletjes",
        "block": "blok/blokken reep/repen",
        "crate": "krat/kratten kratje/kratjes",
    },
    numbers={
        1 / 4: "een_kwart kwart",
        1 / 2: "een_halve een_half een_½ een_1/2 halve half",
        3 / 4: "driekwart",
        1: "een één eén",
        1.5: "anderhalf anderhalve",
        2: "twee",
        2.5: "tweeënhalf tweeënhalve",
        3: "drie",
        4: "vier",
        5: "vijf",
        6: "zes",
        7: "zeven",
        8: "acht",
        9: "negen",
        10: "tien",
        11: "elf",
        12: "twaalf",
        15: "vijftien",
        20: "twintig",
        100: "honderd",
        200: "tweehonderd",
        500: "vijfhonderd",
    },
    multipliers={0.5: "halve", 12: "dozijn", 100: "honderd"},
    and_a_half="en_een_half",
    endings="e",
    hedges="""ca circa ongeveer ong zo'n zo’n ruim minimaal maximaal max min wat een_beetje beetje een_klein_beetje
        klein_beetje een_paar paar enkele eventueel evt optioneel naar_smaak nog genoeg voldoende veel extra
        een_heel_klein_beetje plm plusminus pakweg zowat een_goede hooguit minstens heel_klein_beetje royaal
        flink_wat een_weinig weinig""",
    ranges="tot à a á of",
    times="keer maal -pak",
    each="à a á van elk elke per ieder",
    distributives="elk",
    in_all="totaal samen",
    of="van",
    conjunctions="en",
    alternatives="of en/of ofwel",
    plus="plus",
    sizes="""groot grote klein middelgroot middelgrote middel flink dik dikke dun dunne ruim royale afgestreken
        opgehoopt duimgroot duimgrote fors krap krappe vol volle goed mooi""",
    shapes="hele rond vierkant lang",
    preparations="""fijngesneden gesnipperd fijngesnipperd fijngehakt grofgehakt geperst uitgeperst gesmolten losgeklopt
        geklopt uitgelekt afgespoeld gewassen ontdooid gehalveerd geplet gekneusd verkruimeld geweekt schoongemaakt
        geprakt versgeperst versgemalen versgeraspt fijngeraspt afgekoeld gesplitst schoongeboend kleingesneden
        gehakte grofgesneden grofgeraspt grofgemalen geplette uitgeknepen fijngestampt fijngeknipt verdeeld afgegoten
        afgerist ontveld ontpeld platgeslagen opgeklopt stijfgeklopt stijfgeslagen geklutst bijgesneden gescheurd
        geschoond ontzaad gefileerd ontvliesd""",
    brands="ah conimex knorr lassie unox calvé tante fanny grand'italia",
    treatments="geraspt gemalen gekookt geroosterd gebakken gegrild gesneden geschild gepeld gezeefd ontpit",
    participle="[a-z]{0,6}ge[a-z]{3,}[dt]|(?:ver|ont)[a-z]{3,}d",
    adverbs="fijn grof dun heel zeer licht net vers goed knapperig krokant hard zacht klein",
    qualities="""vers verse rijp rijpe koud koude warm warme lauw lauwe zacht zachte rode groene gele witte gedroogd
        gedroogde geraspt geraspte gemalen gekookt gekookte geroosterd geroosterde biologisch biologische bio
        ongezouten diepvries bevroren rood groen geel wit zwarte bruine grove fijne volkoren gerookt fijn grof ijskoud
        heet kokend lauwwarm naturel ijskoude lauwwarme gaar gare rauw rauwe mager magere""",
    diets="vegan vega vegetarisch veganistisch plantaardig glutenvrij lactosevrij zuivelvrij alcoholvrij volkoren",
    choppings="gehakt fijngehakt gesneden fijngesneden",
    soakings="geweekt",
    note_starts="""voor om naar in uit op met zonder van bijv bijvoorbeeld bv zoals plus à á ca circa ongeveer optioneel
        eventueel evt liefst bij ter als indien zie per alleen of_meer en_extra gedroogd naar_smaak en_wat en_een_beetje
        erbij ik het_liefst mag kan die dat dit deze afhankelijk anders plm ong bijv_ kamertemperatuur maat""",
    parts="sap rasp schil zeste zest pitjes pitten merg blaadjes vruchtvlees dooier dooiers geraspte het de en van",
    grades="type tipo maat nr nummer",
    numbered="kruiden granen seizoenen kazen om_half en_half",
    exclusions="niet geen anders alternatief ik ook",
    optional="optioneel eventueel evt desgewenst indien_gewenst facultatief naar_wens",
    forms={
        Form.TINNED: "blik blikje uit_pot in_pot pot potje uit_een_pot ingeblikt ingeblikte",
        Form.FROZEN: "diepvries bevroren ontdooid ingevroren vriezer diepgevroren",
        Form.DRIED: "gedroogd gedroogde",
        Form.PLAIN: "vers verse",
    },
    shop_units={"ml": "mililiter mililiters", "kg": "kgrams"},
    shop_pieces="wasbeurten wasbeurt tabs doekjes koppen kop cups paar pads eieren",
    shop_singles="hele_plant per_set per_pakket",
    local="of a ons pond kl part steel net min max heel dun elf half als bak extra knol",
)
