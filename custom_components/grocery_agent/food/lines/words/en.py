"""English words in ingredient lines."""

from ...vocabulary.food import Form
from .table import Words

WORDS = Words(
    decimal_mark=".",
    units={
        "mg": "mg milligram/milligrams",
        "g": "g gm/gms gr grm/grms gram/grams gramme/grammes",
        "kg": "kg kgs kilo/kilos kilogram/kilograms kilogramme/kilogrammes",
        "oz": "oz ozs ounce/ounces",
        "lb": "lb lbs pound/pounds",
        "ml": "ml mls cc millilitre/millilitres milliliter/milliliters",
        "cl": "cl centilitre/centilitres centiliter/centiliters",
        "dl": "dl decilitre/decilitres deciliter/deciliters",
        "l": "l lt ltr/ltrs litre/litres liter/liters",
        "fl oz": "fl_oz floz fl_ounce/fl_ounces fluid_ounce/fluid_ounces fluid_oz",
        "pint": "pint/pints pt pts",
        "quart": "qt qts quart/quarts",
        "gallon": "gal gallon/gallons",
        "tsp": "tsp tsps t ts tspn teasp teaspoon/teaspoons teaspoonful/teaspoonfuls tea_spoon/tea_spoons",
        "dessertspoon": "dessertspoon/dessertspoons dsp dstspn",
        "tbsp": """tbsp tbsps T tb tbs tbps tbl tbls tblsp tbspn tablespoon/tablespoons tablespoonful/tablespoonfuls
            table_spoon/table_spoons spoon/spoons spoonful/spoonfuls""",
        "shot": "shot/shots jigger/jiggers",
        "ladle": "ladle/ladles ladleful/ladlefuls",
        "small cup": "teacup/teacups katori/katoris",
        "glass": "glass/glasses",
        "cup": "cup/cups metric_cup/metric_cups c cupful/cupfuls mug/mugs bowl_of/bowls_of",
        "drop": "drop/drops",
        "pinch": "pinch/pinches sprinkle sprinkling grind/grinds grating/gratings dusting",
        "dash": "dash/dashes shake/shakes",
        "capful": "capful/capfuls",
        "splash": "splash/splashes lug/lugs drizzle/drizzles glug/glugs squeeze/squeezes squirt/squirts",
        "dollop": "dollop/dollops",
        "scoop": "scoop/scoops",
        "knob": "knob/knobs nub/nubs pat/pats thumb/thumbs finger/fingers",
        "handful": "handful/handfuls handfull/handfulls fistful/fistfuls",
        "leaf": "leaf/leaves",
        "sprig": "sprig/sprigs branch/branches twig/twigs springs",
        "mm": "mm",
        "cm": "cm centimetre/centimetres centimeter/centimeters",
        "inch": 'inch/inches in " ” ″',
        "strip": "strip/strips",
        "cube": "cube/cubes square/squares",
        "wedge": "wedge/wedges",
        "slice": "slice/slices rasher/rashers",
        "sheet": "sheet/sheets",
        "stalk": "stalk/stalks rib/ribs stem/stems spear/spears",
        "stick": "stick/sticks",
        "clove": "clove/cloves",
        "piece": "piece/pieces pc/pcs no nos unit/units count ct item/items",
        "head": "head/heads",
        "bulb": "bulb/bulbs",
        "ear": "ear/ears",
        "ball": "ball/balls",
        "loaf": "loaf/loaves",
        "rack": "rack/racks",
        "pod": "pod/pods",
        "link": "link/links",
        "batch": "batch/batches recipe/recipes quantity/quantities serving/servings portion/portions",
        "bunch": "bunch/bunches bundle/bundles",
        "can": "tin/tins can/cans",
        "jar": "jar/jars",
        "bottle": "bottle/bottles",
        "pack": "pack/packs packet/packets package/packages pkg/pkgs pkt/pkts pk box/boxes carton/cartons tray/trays",
        "sachet": "sachet/sachets envelope/envelopes pouch/pouches",
        "bag": "bag/bags net/nets",
        "tub": "tub/tubs pot/pots container/containers punnet/punnets basket/baskets",
        "tube": "tube/tubes",
        "roll": "roll/rolls",
        "block": "block/blocks bar/bars cake/cakes",
        "crate": "crate/crates case/cases",
    },
    numbers={
        1 / 4: "a_quarter one_quarter one-quarter quarter_of_a quarter_of_an quarter",
        1 / 3: "a_third one_third one-third",
        1 / 2: "half_a half_an half_of_a half_of_an a_half one_half one-half half",
        2 / 3: "two_thirds two-thirds",
        3 / 4: "three_quarters three-quarters",
        1: "a an one",
        1.5: "one_and_a_half",
        2: "two a_couple couple a_pair",
        2.5: "two_and_a_half",
        3: "three",
        4: "four",
        5: "five",
        6: "six half_a_dozen half_dozen",
        7: "seven",
        8: "eight",
        9: "nine",
        10: "ten",
        11: "eleven",
        12: "twelve dozen",
        15: "fifteen",
        16: "sixteen",
        18: "eighteen",
        20: "twenty",
        24: "twenty-four",
        30: "thirty",
        50: "fifty",
    },
    multipliers={12: "dozen doz", 100: "hundred"},
    and_a_half="and_a_half",
    endings="",
    hedges="""about approx approximately around roughly circa up_to at_least some a_few few a_little little_bit_of
        a_little_bit_of a_bit_of several plenty_of lots_of additional more optional optionally a_touch_of scant heaping
        heaped generous level rounded a_scant a_generous a_heaping a_good a_heaped to_taste as_required
        as_needed""",
    ranges="to or",
    times="times -pack",
    each="each per apiece",
    distributives="each",
    in_all="total altogether combined",
    of="of from",
    conjunctions="and",
    alternatives="or and/or",
    plus="plus",
    sizes="""large lg small sm medium med big little tiny huge jumbo extra-large medium-large medium-size medium-sized
        small-medium medium-small large-sized small-sized good-sized good-size sized size heaped heaping level rounded
        scant generous good thin thick packed thumb-sized thumb-size largish smallish md med-large miniature plump
        bite-size bite-sized""",
    shapes="whole full entire",
    preparations="""chopped diced minced sliced grated shredded crushed peeled cubed julienned halved quartered trimmed
        rinsed drained washed cleaned seeded deseeded de-seeded cored pitted stoned stemmed hulled shelled shucked
        deveined melted softened beaten whisked sifted sieved toasted mashed crumbled torn snipped shaved squeezed
        fresh-squeezed cracked packed divided thawed defrosted cooked uncooked chilled warmed cooled soaked scrubbed
        smashed bruised separated zested juiced cut broken slivered picked prepared refrigerated steamed boiled pureed
        puréed slit room-temperature fine-ground fresh-ground skinned boned scalded dissolved husked sectioned segmented
        spiralized room_temperature stirred harvested weight""",
    brands="",
    treatments="ground roasted baked grilled fried",
    participle="[a-z]{2,}[^e ]ed",
    adverbs="""finely coarsely roughly thinly thickly freshly lightly loosely firmly tightly very well slightly fully
        gently just preferably fresh fine rough thin thick coarse diagonally deeply evenly barely partially""",
    qualities="""boneless skinless bone-in skin-on ripe fresh raw unsalted salted cold hot warm firm soft plain whole
        organic free-range lean sweet unsweetened dried frozen canned tinned ground roasted red green yellow white
        smooth creamy crusty dry unbleached natural neutral seedless waxy floury tart crisp mild strong young stale
        good-quality high-quality low-fat low-sodium nonfat day-old unpeeled flaky coarse fine light dark heavy
        reduced-fat reduced-sodium fat-free mixed brown black thick-cut granulated toasted unwaxed crunchy chunky bone
        skin old extra""",
    diets="""vegan vegetarian veggie plant-based meat-free gluten-free dairy-free lactose-free egg-free alcohol-free
        wholemeal""",
    choppings="chopped minced snipped torn",
    soakings="soaked",
    note_starts="""q.b for to plus such_as like as at about approx from into in with without if depending according
        optional preferably ideally e.g eg i.e see each that which you any weighing or_more or_to or_as or_so or_less
        or_use and_a_little and_more and_extra available mixed_with combined_with tossed_with blended_with whisked_with
        on by using including size adjust of_choice of_your_choice of_your_liking aka a.k.a i_use i_used i_like i_prefer
        somewhere seeds_removed stems_removed skin_removed rind_removed crusts_removed zest_only juice_only leaves_only
        white_and_light_green white_and_green white_part white_parts green_part green_parts""",
    parts="""juice zest rind peel seeds leaves yolk yolks white whites flesh kernels florets pulp segments meat grated
        finely freshly squeezed pared fresh strained the and minced chopped strips of a from thick end tender stems
        arils""",
    grades="type tipo no size grade number factor",
    numbered="spice spices grain up fat and & cheese_blend bean_mix bean_salad island minute alarm",
    exclusions="not no instead if substitute alternatively i we can also",
    optional="optional optionally if_desired if_you_like if_using if_liked",
    forms={
        Form.TINNED: "tinned canned from_a_can from_a_tin from_a_jar jarred in_a_can in_a_tin tin",
        Form.FROZEN: "frozen thawed defrosted",
        Form.DRIED: "dried",
        Form.PLAIN: "fresh",
    },
    shop_units={},
    shop_pieces="s each eggs capsules pods tablets washes wipes bags pairs pair",
    shop_singles="each single whole_plant",
    local="a an ten t c of as net fat no s dozen",
)
