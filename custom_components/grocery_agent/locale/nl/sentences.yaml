language: nl

expansion_rules:
  the: "[de|het|mijn|m'n|ons|onze|een|deze|dit]"
  we_have: "(ik heb|we hebben|wij hebben)"
  want: "(ik wil|we willen|wij willen|laten we|ik ga|we gaan|ik zou|we zouden)"
  must: "(ik moet|we moeten|wij moeten) [nog]"
  list: "([de|het|mijn|m'n|ons|onze] ([boodschappen][ ]lijst[je]|boodschappenbriefje|[winkel]mand[je]|winkelwagen[tje]|[winkel]kar|boodschappen|bestelling)|[de|het|mijn|ons|onze] {shop}[ (mandje|lijst|bestelling)])"
  onto: "(op|aan|in|bij|naar) <list>"
  at_shop: "(bij|van|via|naar) {shop}"
  put: "(zet|doe|schrijf|gooi|stop|noteer|plaats|stuur)[ je]"
  to_put: "(zetten|doen|schrijven|gooien|toevoegen|erbij|bij)"
  buy: "(koop|haal|bestel)"
  to_buy: "(kopen|halen|bestellen|inslaan|meenemen|in huis halen)"
  people: "(personen|persoon|mensen|man|porties|portie|eters|gasten)"
  for_n: "(voor {servings}[ <people>]|{servings} <people>|we (zijn|eten) met [z'n] {servings}[ <people>])"
  makings: "([de|alle] (ingrediënten|ingredienten|boodschappen|spullen|benodigdheden)|alles) (voor|van)"
  meal: "(eten|avondeten|gerecht|maaltijd|diner|recept)"
  meals: "(eten|avondeten|maaltijden|gerechten|menu|diners)"
  plan: "[nieuw|nieuwe] ([week]menu|[week|maaltijd|eet]plan[ning])"
  span: "([de|mijn|onze|een|deze] [komende|hele] week|{start}|[de] [komende|volgende] {days} (dag|dagen)|{weeks:days})"
  how: "([voor] <span> [<for_n>]|<for_n> [[voor] <span>])"
  on_day: "[op|voor|van] {day}[[ ]avond]"
  days_meal: "([het|de] <meal> <on_day>|<on_day>)"
  other: "((iets|wat) anders|een (ander|andere|nieuw) <meal>)"
  swap: "(wissel|vervang|verander|ruil|wijzig|verwissel)"
  to_swap: "(wisselen|vervangen|veranderen|ruilen|wijzigen|omruilen)"
  stars: "({stars} (ster|sterren)|[een] {stars} (van de|uit|op) (5|vijf)[ sterren])"
  liked: "[(dat|het|het eten) was] (lekker|heerlijk|top|goed|oké|matig|vies)"
  home: "[over] [in huis|thuis|in de koelkast|in de kast|op voorraad]"
  is: "(is|zijn)"
  packs: "(pak|pakken|zak|zakken|doos|dozen|fles|flessen|blik|blikken|pot|potten)"

lists:
  day: &days
    values:
      - { in: "(vandaag|vanavond)", out: today }
      - { in: morgen, out: tomorrow }
      - { in: overmorgen, out: day after tomorrow }
      - { in: "gister[en]", out: yesterday }
      - { in: maandag, out: monday }
      - { in: dinsdag, out: tuesday }
      - { in: woensdag, out: wednesday }
      - { in: donderdag, out: thursday }
      - { in: vrijdag, out: friday }
      - { in: zaterdag, out: saturday }
      - { in: zondag, out: sunday }
  to: *days
  start: { values: [{ in: "[de] volgende week", out: next week }] }
  weeks: { values: [{ in: "[de komende] (twee|2) weken", out: 14 }] }

intents:
  propose_plan:
    data:
      - sentences:
          - "plan [<the> <meals>] <how> [vooruit|in] [<at_shop>]"
          - "plan (<the> <meals>|{dinners} (<meals>|avonden|keer eten) [<how>]) [<at_shop>]"
          - "[<want>] [<the> <meals>|{dinners} <meals>] [<how>] [vooruit] [in]plannen [<at_shop>]"
          - "(maak|doe|bedenk|verzin|geef [me|ons]|stel|<want>) <the> <plan> [samen|op|voor] [<how>] [samen|op] [<at_shop>]"
          - "[<want>] <the> <plan> [<how>] (maken|bedenken|samenstellen|opstellen) [<how>]"
          - "<we_have> <the> <plan> nodig [<how>]"
          - "<plan> <how> [<at_shop>]"
          - "wat (zullen|kunnen|moeten) we <span> (eten|koken)"
          - "stuur <the> <plan> naar {shop}"
  confirm_plan:
    data:
      - sentences:
          - "(bevestig|accepteer) (<the> (<plan>|voorstel)|het)"
          - "<the> (<plan>|voorstel) bevestigen"
          - "vul <list>"
          - "(zet|doe) (het|alles|ze) <onto>"
  cancel_plan:
    data:
      - sentences:
          - "(annuleer|verwijder|schrap|wis|vergeet|gooi) (<the> (<plan>|voorstel|week)|het)[ weg]"
          - "<the> (<plan>|voorstel) (annuleren|verwijderen|weggooien)"
  get_plan:
    data:
      - slots: { day: today }
        sentences:
          - "wat (eten we|eet ik|gaan we eten|schaft de pot)"
      - sentences:
          - "(toon|wat is) <the> (<plan>|voorstel) [(van|voor) deze week]"
          - "[laat] [me] <the> (<plan>|voorstel) [(van|voor) deze week] [laten] zien"
  swap_dinner:
    data:
      - sentences:
          - "[nee] <swap> <days_meal> [(voor|door|met|naar|in) (<other>|{recipe})][ om]"
          - "[nee] <swap> {dish}[ <meal>] [(voor|door|met|naar|in) (<other>|{recipe})][ om]"
          - "[<want>] (<days_meal>|{dish}) <to_swap> [(voor|door) {recipe}]"
          - "[<want>|doe|kies] (<on_day> [liever] <other>|[liever] <other> <on_day>)[ (eten|koken|kiezen)]"
          - "<we_have> geen (zin|trek) in (<days_meal>|{dish})"
          - "<on_day> (zijn|eten) we met [z'n] {servings}[ <people>]"
      - metadata: { directness: wish }
        sentences:
          - "(zet|plan|doe|maak|kook) {recipe} (op|voor) {day}[[ ]avond]"
          - "[doe|liever] {recipe} in plaats van {dish}"
      - metadata: { may_ask: true }
        sentences:
          - "(kan|mag) [er] <on_day> <other>"
  skip_dinner:
    data:
      - sentences:
          - "(sla <days_meal> over|schrap <days_meal>|<days_meal> overslaan)"
          - "we (eten|gaan) <on_day> (buiten de deur|uit eten|niet thuis)"
  move_dinner:
    data:
      - sentences:
          - "(verplaats|verschuif|schuif|verzet) (<days_meal>|{dish}) [door] naar {to}"
          - "(wissel|ruil|verwissel) <days_meal> (en|met) {to}[ om]"
  add_recipe:
    data:
      - sentences:
          - "voeg [je] <makings> {recipe} [<for_n>] ([<onto>] toe|toe <onto>) [<for_n>]"
          - "(<put>|<buy>) <makings> {recipe} [<for_n>] [<onto>|<at_shop>|in huis|erbij] [<for_n>]"
          - "[<want>|<must>] <makings> {recipe} [<for_n>] [<onto>|<at_shop>] (<to_put>|<to_buy>)"
          - "<makings> {recipe} (<for_n>|<onto>)"
          - "<we_have> <makings> {recipe} [<for_n>] nodig"
      - metadata: { directness: wish }
        sentences:
          - "(maak|kook|bak) {recipe} [<for_n>] [<at_shop>]"
          - "[<want>] {recipe} [<for_n>] (maken|koken|bakken) [<for_n>]"
          - "we (maken|koken) {recipe} <for_n>"
      - metadata: { directness: bare }
        sentences:
          - "{recipe} <for_n>"
  add:
    data:
      - metadata: { directness: listing }
        sentences:
          - "<put> {things} [<for_n>] <onto>[ (erbij|bij)]"
          - "<put> <onto> {things}"
          - "voeg [je] {things} [<for_n>] (<onto> toe|toe <onto>)"
      - metadata: { directness: imperative }
        sentences:
          - "voeg [je] {things} [<for_n>] toe [<for_n>]"
          - "voeg toe {things}"
          - "(koop|noteer) {things} [<for_n>] [<at_shop>]"
          - "schrijf {things} op"
          - "<put> ({things} (erbij|erop)|er {things} bij)"
          - "<must> {things} [<at_shop>] <to_buy>"
      - metadata: { directness: wish }
        sentences:
          - "(haal|bestel) {things} [<at_shop>|in huis]"
          - "(we|wij) moeten nog {things} hebben"
          - "(kan|kunnen|mag|mogen) er {things} (bij|<onto>)"
          - "[<want>] {things} [<for_n>] ([<onto>] toevoegen|toevoegen <onto>|<onto> [<to_put>]|[<at_shop>] <to_buy>|erbij)"
          - "[<we_have>|er (is|zijn)] {things} nodig"
          - "er (moet|moeten|mag|mogen|kan|kunnen) {things} (<onto>|(gehaald|gekocht|besteld) worden|worden (gehaald|gekocht|besteld)|komen|bij)"
          - "{things} (moet|moeten|mag|mogen) [nog] <onto>"
          - "[voor] <list> {things}"
          - "(vergeet {things} niet|{things} niet vergeten)"
      - metadata: { directness: bare }
        sentences:
          - "{things}"
  get_cart:
    data:
      - sentences:
          - "wat (staat|zit|ligt|hebben we|heb ik) [er] [nu|al|nog|allemaal] (op|in) <list>"
          - "(toon <list>|[laat] [me] <list> [laten] zien|lees <list> voor)"
          - "wat (moeten we|moet ik) [nog] (kopen|halen)"
  rate_dinner:
    data:
      - sentences:
          - "[<liked>] [[ik|we] (geef|geven) [het|dit|dat|het <meal>]] <stars>"
          - "(dat|het|dit|het <meal>) (was|krijgt|verdient) <stars>"
          - "[ik|we] (geef|geven|beoordeel|waardeer) (<days_meal>|{recipe}) [met] <stars>"
          - "[ik|we] (geef|geven|beoordeel) (het|dit|dat|het <meal>|<days_meal>|{recipe}) [met] een {stars}"
          - "(<days_meal>|{recipe}) (was|krijgt|verdient) <stars>[ waard]"
          - "[geef] <stars> (voor|aan) (het <meal>|<days_meal>|{recipe})"
  set_stock:
    data:
      - slots: { level: enough }
        sentences:
          - "[<we_have>|er <is>] [nog] (genoeg|voldoende|zat) {food} <home>"
          - "(<we_have>|er <is>) nog {food} [genoeg|zat] <home>"
          - "{food} (hebben we|heb ik|<is> er) (nog|[nog] (genoeg|voldoende|zat))"
      - slots: { level: low }
        sentences:
          - "[<we_have>|er <is>] (bijna geen {food} meer|(nog weinig|niet veel|niet genoeg) {food} [meer]) <home>"
      - slots: { level: out }
        sentences:
          - "(<we_have>|er <is>) geen {food} [meer] <home>"
          - "(we zijn|ik ben) door {food} heen"
      - slots: { level: out }
        metadata: { directness: bare }
        sentences:
          - "geen {food} meer"
  get_stock:
    data:
      - sentences:
          - "(hebben we|heb ik|<is> er) [nog] [genoeg] {food} <home>"
          - "hoeveel {food} (hebben we|<is> er) [nog] <home>"
          - "wat (is [er] bijna|raakt [er]|is [er]) op"
  search_recipes:
    data:
      - sentences:
          - "wat (kan ik|kunnen we) ((koken|maken) met {query}|met {query} (koken|maken))"
          - "(zoek|toon|heb je|hebben we|<is> er|welke) [een] (recept|recepten|gerechten|iets) [zijn er|hebben we|heb je] (met|voor) {query}"
          - "zoek [in het kookboek] naar {query}"
  get_recipe:
    data:
      - sentences:
          - "hoe (maak|kook) (ik|je) {recipe} [<for_n>]"
          - "(toon|wat is|wat zijn|geef) (het recept|de ingrediënten) (voor|van) {recipe} [<for_n>]"
          - "wat (heb ik|hebben we) nodig voor {recipe} [<for_n>]"
  compare_shops:
    data:
      - sentences:
          - "vergelijk [de] (winkels|prijzen) [(voor|van) {things} [<for_n>]]"
          - "welke winkel is ([het] goedkoopst|goedkoper) [voor {things} [<for_n>]]"
          - "waar <is> {things} ([het] goedkoopst|goedkoper)"
  add_rule:
    data:
      - slots: { rule: keep_packs }
        sentences:
          - "(we (hebben|houden|willen)|hou|houd) altijd {value} <packs> {food} <home>"
      - slots: { rule: avoid }
        sentences:
          - "[<want>] nooit meer {avoided}"
          - "(we eten|ik eet) nooit {avoided}"
          - "vermijd {avoided}"
          - "{who} (is|ben|zijn|blijkt) [erg|heel|zwaar|ernstig|ook] (allergisch|intolerant|overgevoelig) voor {avoided}"
          - "{who} (heeft|heb|hebben) [een] [ernstige|zware] (allergie|intolerantie) voor {avoided}"
          - "{who} (heeft|heb|hebben) [een] {allergy}"
          - "{who} (is|ben|zijn) {allergy}"
          - "bij {who} is [een] {allergy} (vastgesteld|geconstateerd)"
      - slots: { rule: avoid }
        metadata: { directness: bare }
        sentences:
          - "{who} ((mag|mogen|verdraagt|verdraag|verdragen) geen|(kan|kunnen) niet tegen) {avoided}[ (eten|hebben)]"
  cannot_remove:
    data:
      - sentences:
          - "(haal|verwijder|schrap|streep) {query} (van|uit) <list>[ (af|weg)]"
  hello:
    data:
      - sentences:
          - "(hallo|hoi|goe[de|ie][n](morgen|middag|avond|dag))"
  thanks:
    data:
      - sentences:
          - "[top|super|hartelijk] (bedankt|dank[ ](je|u)[[ ]wel]|dank)"
  help:
    data:
      - sentences:
          - "(hulp|wat (kun|kan) (je|jij) [allemaal] [doen])"

roles:
  idle: >-
    de|het|mijn|m'n|ons|onze|me|mij|nog|wat|meer|en|dus|er|toch|weer|alweer|alvast|echt|helemaal|heel|wel|dan|nou|hoor|
    x|avond|allemaal|precies|ook al|trouwens|z'n|gelijk|meteen|zo|dringend|volgens mij|als je wilt
  a: een|'n
  to: op|aan|in|bij|naar|van|met|door|om|te|uit|over
  from: van|uit
  for: voor|met|met z'n|met zijn|we (zijn|eten) met[ (z'n|zijn)]
  who: ik|we|wij
  want: >-
    wil|wilt|willen|zou|zouden|laten we|ga|gaan|moet|moeten|mag|mogen|kan|kun|kunnen|(kun|kan|wil|zou) (je|jij)|
    (kunt|wilt|zou) u|tijd (om|voor)|(zin|trek) in|liever|zin om
  help: help|helpen
  need: nodig|vergeet niet|niet vergeten|denk aan|missen|tekort
  have: heb|hebben|heeft
  be: is|zijn|staat|staan|zit|zitten|ligt|liggen|ben|wordt|worden
  is: is|zijn
  was: was|waren|had|hadden|vond|vonden|krijgt|krijgen|verdient|verdienen|waard|aten
  now: nu|al|momenteel|op dit moment|tot nu toe|vanochtend|vanmorgen|net|zojuist|voorlopig
  past: laatst|onlangs|de laatste tijd|(vorige|afgelopen) week
  what: >-
    wat|welk|welke|toon|laat|laten|zien|bekijk|bekijken|vertel|vertellen|zeg|zeggen|lees|voorlezen|weten|hoeveel|
    hoe ziet|eruit
  it: het is|het|dat|dit|die|hem|'m
  them: dat|die|ze
  new: nieuw|nieuwe|hele
  week: week|deze week|komende|aankomende|volgende|vooruit|rest van de week
  day_unit: dag|dagen|daags|daagse|avonden
  people: >-
    <people>|pers|volwassenen
  star_unit: ster|sterren|sterretjes|punten|(van de|van|uit|op|/) (5|vijf)
  meal: >-
    <meal>|eet|gegeten|avondmaal|avondmaaltijd|pot
  meals: maaltijden|gerechten|diners
  menu: >-
    [week]menu[tje]|[week|maaltijd|eet|menu]plan[ning]|[week|eet]schema|voorstel|week (menu|planning)
  plan: >-
    plan|plannen|inplannen|verzin|verzinnen|bedenk|bedenken|regel|regelen|samenstellen|opstellen|voorstellen|uitzoeken|
    in elkaar
  planned: gepland|ingepland
  make: maak|maken|doe|doen|geef|geven|stel|samen|genereer|schaft
  cook: kook|koken|bak|bakken|klaarmaken|bereiden|maak|maken
  makings: ingrediënten|boodschappen|spullen|benodigdheden|alles|wat (we nodig hebben|ik nodig heb|nodig is)
  pick: kies|kiezen|zoek|zoeken|verzin|verzinnen|bedenk|bedenken
  other: >-
    ander|andere|anders|(iets|wat) (anders|nieuws)|<swap>|<to_swap>|omwisselen|aanpassen|liever|in plaats daarvan|
    alternatief|ruil om
  dislike: geen (zin|trek)[ in]|(lust|lusten|wil|willen) (ik|we) niet
  add: >-
    toevoegen|voeg|erbij|erop|koop|kopen|bijkopen|inslaan|meenemen|opschrijven|noteer|noteren|aanvullen|bijbestellen|
    in huis halen
  put: >-
    zet|zetten|doe|doen|schrijf|schrijven|gooi|gooien|stop|stoppen|neem|nemen|breng|haal|halen|bestel|bestellen|pak|
    plaats|leg|toe
  along: mee|bij
  fetch: halen|bestellen|haal|bestel
  list: >-
    [boodschappen][ ]lijst[je]|boodschappenbriefje|[winkel]mand[je]|winkelwagen[tje]|[winkel]kar[retje]|bestelling|
    (de|mijn|onze) boodschappen
  rate: beoordeel|beoordelen|waardeer|cijfer|score
  give: geef|geven
  praise: >-
    dikke|ruime|magere|kleine|zeker|lekker|heerlijk|top|super|goed|prima|oké|matig|vies|geweldig|fantastisch|
    verrukkelijk|erg|slechts|volle
  home: meer|over|in huis|thuis|in de (koelkast|kast|vriezer|voorraadkast|keuken)|op voorraad
  still: nog steeds|alleen|laatste
  almost: bijna|haast|zo goed als|nauwelijks|amper|raakt|raken|begint|beginnen|te raken
  none: geen
  out: opgegeten|(zit|zitten)[ (weer|alweer|helemaal)] zonder|opgemaakt|opgebruikt|opgegaan|opgeraakt
  gone: op|leeg
  low: weinig|niet (veel|genoeg)|bodempje|te weinig
  enough: genoeg|voldoende|zat|volop|ruim|meer dan (genoeg|voldoende)

words:
  short_forms: { mn: mijn, zn: "z'n", "'k": ik, "'t": het }
  day_endings: "[[ ]avond]"
  week_endings: ""
  parties: { tweeën: 2, drieën: 3, vieren: 4, vijven: 5, zessen: 6, zevenen: 7, achten: 8, negenen: 9, tienen: 10 }
  samples: plan 3 dagen voor twee|plan twee maaltijden|twee sterren|hou altijd twee pakken rijst
  markers: >-
    de|het|een|en|voor|ik|je|jij|wat|hebben|heb|nodig|graag|nee|niet|geen|met|op|zet|voeg|toe|maak|koop|zijn|hoe|lijst|
    eten|vanavond|vandaag|bedankt|nog|van|dat|twee|drie|nooit|altijd|doe|maar|mijn|hoor|wil|kun|naar|goed|dank|we|is|in|
    of|was|ja|morgen|me|plan|week|vier|die|er|had|even|alles|want|hier|prima
  stop_words: >-
    de|het|ik|je|jij|jou|u|hij|zij|ze|we|wij|jullie|me|mij|ons|dit|dat|deze|die|is|zijn|was|waren|ben|heb|hebt|heeft|
    hebben|had|wordt|zal|zou|moet|moeten|mag|kan|wil|ga|gaat|hoeft|staat|zit|naar|voor|op|in|aan|bij|uit|als|tenzij|
    wanneer|omdat|of|dan|waarom|wat|hoe|wie|waar|welke|later|straks|morgen|vandaag|vanavond|gisteren|volgende|al|
    misschien|alleen|behalve|minder|te|genoeg|iets|alles|niets|niks|er|hier|weg|zet|koop|gekocht|hou|lust|vind|nooit|
    mijn|lijst|lijstje|af|door|geen|niet|meer|eet|eten|vermijd
  articles: de|het|mijn|onze|ons|nog wat|nog|wat|meer|weer
  conjunctions: en|en dan
  openings: >-
    oh|o ja|en|ok|oké|oke|hé|hey|hoi|hallo|nou|eh|ja|nee,|trouwens|dan|ehm|uh|uhm|euh|zeg,|joh|goedemorgen|goeiemorgen|
    oh ja|sorry|hee|top
  requests: kun je|kan je|kun jij|kunt u|wil je|wil jij|zou je|kunnen we|wilt u|zou u|mag ik|kan ik|zou jij|kan jij
  fillers: >-
    alsjeblieft|eigenlijk|alstublieft|aub|svp|graag|even|ff|effe|ook|maar|eens|gewoon|snel|bedankt|voor me|voor mij|
    voor ons|a.u.b.|s.v.p.|eventjes|alvast|dankjewel|dank je wel|dank je|thanks|echt|dringend
  agree: >-
    ja|jazeker|jawel|jep|oké|oke|okido|prima|is goed|dat is goed|helemaal goed|akkoord|graag|doe maar|doe dat|
    doe dat maar|doen|zeker|natuurlijk|tuurlijk|bevestig|bevestigen|top|super|perfect|klinkt goed|ziet er goed uit|
    ga je gang|goed zo|goed|voeg toe|voeg maar toe|bestel maar|toevoegen|bewaar maar|waarom niet|jaa|jaja|jup|yes|
    uitstekend|mooi|lekker|geweldig|helemaal top|klopt|afgesproken|goedgekeurd|gaan we doen|laten we dat doen|doen we|
    dat doen we|kom maar op|vooruit|ziet er lekker uit|ziet er prima uit|zet maar op de lijst|mee eens|okee|is prima|
    is top
  plain_yes: ja|jazeker|jawel|oké|doe maar
  refuse: >-
    nee|neen|nope|niet doen|doe maar niet|liever niet|nog niet|nu niet|toch niet|laat maar|laat maar zitten|hoeft niet|
    annuleer|annuleren|vergeet het|stop|wacht|later|geen van beide
  asides: >-
    hoor|graag|alsjeblieft|dank je|dankjewel|dank je wel|bedankt|zo|dan|nou|even|helemaal|heel|joh|klinkt|lijkt me|echt|
    wel|eh|voor mij|wat mij betreft|alles|ziet er|uit|dat is|het is|dit is|dat klinkt|dat ziet er|dat lijkt me|dat
  negations: >-
    niemand|
    niet|geen|nooit|niets|niks|nee|verwijder|verwijderen|schrap|annuleer|van de lijst|van het lijstje|van mijn lijst|
    van de boodschappenlijst|uit het mandje|uit mijn mandje|eraf|eruit|behalve|tenzij|in plaats van
  allergy: allerg|intoleran|coeliakie|gevoelig
  contrast: maar
  tolerated: wel|prima
  no_allergy: \b(niet|geen) (\w+ ){0,2}\w*(allerg|intol)|\b(niemand|negatief)\b|heen ?gegroeid|ontgroeid
  conditions: als|wanneer|zodra|mocht|indien|later|straks|volgende|misschien|zei|zegt|stel
  ordinals: [eerste, tweede|twee, derde|drie, vierde|vier, vijfde|vijf]
  question: >-
    (wat|waarom|hoe|hoeveel|hoelang|wanneer|waar|wie|welke?|zijn|staat|zit|zal|zullen|ligt|liggen|(heb|hebben|moet|moeten|willen|ben) (je|jij|ik|we|wij))\b
  currencies: euro|eur
  tell: vertel|toon|zien|lees|zeg|weten
  topics:
    get_cart: (mandje|winkelmand|winkelwagen|lijst|lijstje|bestelling|\bhet totaal)\b
    get_plan: \b(weekmenu|weekplan|planning|gepland|het (plan|voorstel)|(eten|aten) we)\b
    get_stock: \b((hebben we|heb ik|is er|zijn er) (nog|genoeg)|op voorraad|bijna op)\b
    price: \b(kost|kosten|kostte|prijs|prijzen|hoe duur|betalen)\b
  facts:
    get_cart: \b((op|in) (je|jouw|jullie|uw|de|het) \w*(lijst|lijstje|mandje|mand|wagen)|\w*(lijst|lijstje|mandje|mand|wagen) (is|bevat|heeft))\b
    get_plan: \b(op (je|jouw|jullie|het) \w*menu|sta(at|an) gepland)\b
    get_stock: \b(je hebt|jullie hebben) (nog|genoeg)\b
  claims:
    - \b(heb|heeft|hebben|is|zijn)\b.*\b(toegevoegd|gezet|besteld|bevestigd|opgeslagen|bewaard|gewisseld|vervangen|gewijzigd|aangepast|verwijderd|geannuleerd|genoteerd|beoordeeld|gevuld)\b
    - ^(ok |oke |prima )?(gedaan|klaar|toegevoegd|besteld|bevestigd|opgeslagen|genoteerd|geregeld)\b
    - \b(ik heb|heb ik)\b.* (\w{2,3})?ge\w{3,}(t|d|en)$
    - \bik (voeg|zet|bestel|bevestig|noteer)\b
    - \b(staat|staan|zit|zitten)( \w+){0,4} (op|in) (je|jouw|jullie|de|het) \w*(lijst|lijstje|mandje|wagen)\b
  cues:
    add_items: voeg|toevoeg|koop|kopen|nodig|zet|haal|halen|bestel|lijst|boodschappen|mandje|winkel|erbij|stuur
    add_recipe: voeg|toevoeg|koop|kopen|nodig|zet|haal|bestel|maak|maken|kook|koken|ingredi|boodschappen|stuur
    swap_dinner: wissel|vervang|verander|ruil|ander|liever|in plaats|geen zin
    rate_dinner: ster|beoordeel|cijfer
    set_stock: genoeg|voldoende|zat|is op|zijn op|bijna|leeg|geen|nog|laatste
    enough: genoeg|voldoende|zat
