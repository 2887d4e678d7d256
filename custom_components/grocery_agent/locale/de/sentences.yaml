language: de

expansion_rules:
  the: "[der|die|das|den|dem|mein[e|en]|unser[e|en]|ein[e|en]|diese[n]]"
  we_have: "(ich habe|ich hab|wir haben)"
  need: "(ich brauche|ich brauch|wir brauchen|wir benötigen|ich benötige)"
  want: "(ich (will|möchte|würde|werde|hätte)|wir (wollen|möchten|würden|werden|hätten)|lass uns|lasst uns)"
  must: "(ich muss|wir müssen|wir sollten) [noch]"
  list: "([der|die|den|dem|mein[e|er|en|em]|unser[e|er|en|em]] ([einkaufs][ ](liste|zettel|wagen|korb)|warenkorb|einkauf|bestellung)|[der|die|den|dem|meine[n|m]] {shop}[ (warenkorb|liste|bestellung)])"
  onto: "[mit] (auf|in|zu|zur|zum|im|bei|an) <list>"
  at_shop: "(bei|von|über|an) {shop}"
  put: "(setz|ergänz|schreib|pack|leg|tu|notier|wirf|schick|nimm)[e]"
  to_put: "([drauf|auf]setzen|[auf]schreiben|packen|legen|tun|hinzufügen|ergänzen|notieren)"
  buy: "(kauf|besorg|hol|bestell)[e] [mir|uns]"
  to_buy: "([ein|nach]kaufen|besorgen|holen|bestellen|mitbringen)"
  people: "(personen|person|leute|portionen|portion|gäste|esser)"
  for_n: "((für|fuer) {servings}[ <people>]|{servings} <people>|wir sind {servings}[ <people>])"
  makings: "([die|alle] (zutaten|sachen|einkäufe)|alles) (für|fuer|von|zu)"
  meal: "(essen|abendessen|gericht|rezept|mahlzeit)"
  meals: "(essen|abendessen|mahlzeiten|gerichte)"
  plan: "[neuen|neuer] ([wochen|essens|speise|menü]plan|[wochen]menü)"
  span: "([die|meine|unsere|eine|diese] [kommende|ganze] woche|{start}|[die] [nächsten|kommenden] {days} (tag|tage)|{weeks:days})"
  how: "([für] <span> [[und] <for_n>]|<for_n> [[und] [für] <span>])"
  on_day: "[am|für|von|vom] {day}[[ ]abend]"
  days_meal: "([das|dem|die|den] <meal> <on_day>|[den] <on_day>)"
  other: "([et]was anderes|ein (anderes|neues) <meal>)"
  swap: "(tausch|ersetz|wechsl|änder)[e]"
  to_swap: "([aus]tauschen|ersetzen|wechseln|ändern)"
  stars: "({stars} (stern|sterne|sternen)|[eine] {stars} von (5|fünf)[ (sterne|sternen)])"
  liked: "[(das|es|das essen) war] [sehr] (lecker|super|gut|köstlich|okay|mäßig|schlecht)"
  home: "[übrig] [da|im haus|zu hause|zuhause|daheim|im kühlschrank|vorrätig|auf vorrat]"
  is: "(ist|sind)"
  none: "kein[e|en]"
  packs: "(packung|packungen|päckchen|tüte|tüten|beutel|flasche|flaschen|dose|dosen|glas|gläser)"

lists:
  day: &days
    values:
      - { in: "(heute|heutige[n|s])", out: today }
      - { in: "(morgen|morgige[n|s])", out: tomorrow }
      - { in: übermorgen, out: day after tomorrow }
      - { in: "(gestern|gestrige[n|s])", out: yesterday }
      - { in: montag, out: monday }
      - { in: dienstag, out: tuesday }
      - { in: mittwoch, out: wednesday }
      - { in: donnerstag, out: thursday }
      - { in: freitag, out: friday }
      - { in: "(samstag|sonnabend)", out: saturday }
      - { in: sonntag, out: sunday }
  to: *days
  start: { values: [{ in: "[die] nächste woche", out: next week }] }
  weeks: { values: [{ in: "[die nächsten] (zwei|2) wochen", out: 14 }] }

intents:
  propose_plan:
    data:
      - sentences:
          - "plan[e] [mir|uns] [<the> <meals>] <how> [<at_shop>]"
          - "plan[e] [mir|uns] (<the> <meals>|{dinners} <meals> [<how>]) [<at_shop>]"
          - "[<want>] [<the> <meals>|{dinners} <meals>] [<how>] [voraus|durch]planen [<at_shop>]"
          - "((erstell|mach|stell|schlag|schreib)[e] [mir|uns]|<need>|<want>) <the> <plan> [<how>] [zusammen|auf|vor] [<at_shop>]"
          - "[<want>] [mir|uns] <the> <plan> [<how>] (erstellen|machen|zusammenstellen|vorschlagen)"
          - "<plan> <how> [<at_shop>]"
          - "was (sollen|sollten|können|könnten|wollen) wir <span> (essen|kochen)"
          - "schick[e] <the> <plan> (an|zu) {shop}"
  confirm_plan:
    data:
      - sentences:
          - "(bestätig[e]|übernimm) (<the> (<plan>|vorschlag)|ihn)"
          - "<the> (<plan>|vorschlag) (bestätigen|übernehmen)"
          - "füll[e] <list>"
          - "[<put>] (alles|das|es|ab) <onto>"
  cancel_plan:
    data:
      - sentences:
          - "(verwirf|vergiss|(lösch|streich|stornier)[e]) (<the> (<plan>|vorschlag|woche)|ihn)"
          - "<the> (<plan>|vorschlag) (verwerfen|löschen|stornieren|abbrechen)"
  get_plan:
    data:
      - sentences:
          - "was (steht|ist|kommt) <on_day> (auf dem <plan>|geplant|auf den tisch|dran)"
          - "(zeig[e] [mir|uns]|was ist|wie ist) <the> (<plan>|vorschlag) [für diese woche]"
          - "[mir] <the> (<plan>|vorschlag) [an]zeigen"
          - "wie sieht <the> <plan> aus"
          - "was ((essen wir|gibt es|gibt's) diese woche [zu essen]|steht [diese woche] auf dem <plan>)"
  swap_dinner:
    data:
      - sentences:
          - "[nein] <swap> <days_meal> [(gegen|durch|mit|in|zu|auf) (<other>|{recipe})][ aus]"
          - "[nein] <swap> {dish}[ <meal>] [(gegen|durch|mit|in|zu) (<other>|{recipe})][ aus]"
          - "[<want>] (<days_meal>|{dish}) [(gegen|durch) {recipe}] <to_swap>"
          - "[<want>|mach|nimm] (<on_day> [lieber] <other>|[lieber] <other> <on_day>)[ (essen|kochen)]"
          - "<we_have> keine lust auf (<days_meal>|{dish})"
          - "<on_day> sind wir {servings}[ <people>]"
      - metadata: { directness: wish }
        sentences:
          - "(mach|koch|plan|setz)[e] {recipe} (am|für|auf) {day}[[ ]abend][ ein]"
          - "<want> <on_day> [lieber] {recipe} (essen|kochen|machen)"
          - "[an]statt {dish} lieber {recipe}"
          - "[lieber|mach|nimm] {recipe} [an]statt {dish}"
  skip_dinner:
    data:
      - sentences:
          - "((überspring|streich)[e] <days_meal>|lass <days_meal> (aus|ausfallen)|<days_meal> (überspringen|streichen))"
          - "wir (essen <on_day> auswärts|gehen <on_day> essen)"
  move_dinner:
    data:
      - sentences:
          - "(verschieb|verleg|schieb)[e] (<days_meal>|{dish}) auf {to}"
          - "[ver]tausch[e] <days_meal> (und|mit) {to}"
  add_recipe:
    data:
      - sentences:
          - "(füg|fueg)[e] <makings> {recipe} [<for_n>] [<onto>|<list>] hinzu [<for_n>]"
          - "(<put>|<buy>|<need>) <makings> {recipe} [<for_n>] [<onto>|<at_shop>] [ein|dazu] [<for_n>]"
          - "[<want>|<must>] <makings> {recipe} [<for_n>] [<onto>|<at_shop>] (<to_put>|<to_buy>)"
          - "<makings> {recipe} (<for_n>|<onto>)"
      - metadata: { directness: wish }
        sentences:
          - "(mach|koch|back)[e] [mir|uns] {recipe} [<for_n>] [<at_shop>]"
          - "[<want>] {recipe} [<for_n>] (machen|kochen|backen) [<for_n>]"
          - "wir (machen|kochen) {recipe} <for_n>"
      - metadata: { directness: bare }
        sentences:
          - "{recipe} <for_n>"
          - "<makings> {recipe}"
  add:
    data:
      - metadata: { directness: listing }
        sentences:
          - "<put> [mir|uns] {things} [<for_n>] <onto>[ (drauf|dazu|rein)]"
          - "<put> <onto> {things}"
          - "(füg|fueg)[e] ({things} [<for_n>] (<onto>|<list>)|(<onto>|<list>) {things}) hinzu"
      - metadata: { directness: imperative }
        sentences:
          - "(füg|fueg)[e] {things} [<for_n>] hinzu [<for_n>]"
          - "(kauf|besorg|notier)[e] [mir|uns] {things} [<for_n>] [<at_shop>][ (ein|nach)]"
          - "(schreib[e] {things} auf|<put> {things} dazu)"
          - "<must> {things} [<at_shop>] <to_buy>"
      - metadata: { directness: wish }
        sentences:
          - "(hol|bestell)[e] [mir|uns] {things} [<at_shop>]"
          - "[<want>] {things} [<for_n>] ([<onto>|<list>] hinzufügen|<onto> [<to_put>]|[<at_shop>] <to_buy>|aufschreiben|dazu)"
          - "(<need>|(uns|mir|es) (fehlt|fehlen)) {things}"
          - "{things} (muss|müssen|soll|sollen|kommt|kommen) [noch] <onto>"
          - "[für|auf] <list> {things}"
          - "(vergiss {things} nicht|{things} nicht vergessen)"
      - metadata: { directness: bare }
        sentences:
          - "{things}"
  get_cart:
    data:
      - sentences:
          - "was (steht|ist|liegt|haben wir|habe ich) [schon|noch|alles|gerade] (auf|in|im) <list>"
          - "(zeig[e] [mir|uns] <list>|lies [mir|uns] <list> vor|[mir] <list> ([an]zeigen|vorlesen))"
  rate_dinner:
    data:
      - sentences:
          - "[<liked>] [(gib|ich gebe|wir geben|bewerte) [ihm|es|das|(dem|das) <meal>] [mit]] <stars>"
          - "(das|es|das <meal>) (war|waren|bekommt|kriegt|verdient) <stars>"
          - "(gib|ich gebe|wir geben|bewert[e]) (<days_meal>|{recipe}) [mit] <stars>"
          - "(gib|ich gebe|wir geben|bewert[e]) (ihm|es|das|(dem|das) <meal>|<days_meal>|{recipe}) (mit [einer]|eine) {stars}"
          - "(<days_meal>|{recipe}) (war|bekommt|kriegt|verdient) <stars>[ wert]"
          - "<stars> für (das <meal>|<days_meal>|{recipe})"
  set_stock:
    data:
      - slots: { level: enough }
        sentences:
          - "[<we_have>|es <is>|es gibt] [noch] (genug|genügend|reichlich|ausreichend) {food} <home>"
          - "(<we_have>|es <is>) noch {food} [genug] <home>"
          - "{food} (haben wir|habe ich|<is>) (noch|[noch] (genug|genügend|reichlich|ausreichend)) <home>"
          - "{food} (reicht|reichen) noch"
      - slots: { level: low }
        sentences:
          - "[<we_have>|es <is>] (fast <none> {food} mehr|[nur] noch (kaum|wenig) {food}|nicht (mehr viel|genug) {food}) <home>"
      - slots: { level: out }
        sentences:
          - "(<we_have>|es <is>|es gibt) <none> {food} [mehr] <home>"
      - slots: { level: out }
        metadata: { directness: bare }
        sentences:
          - "<none> {food} mehr"
  get_stock:
    data:
      - sentences:
          - "was (wird knapp|ist fast (alle|leer)|geht [bald] aus)"
  search_recipes:
    data:
      - sentences:
          - "was (kann ich|können wir) (mit|aus) {query} (kochen|machen)"
          - "(such[e]|find[e]|zeig[e]|hast du|haben wir|gibt es|welche) [mir] [ein] (rezept|rezepte|gerichte|[et]was) [gibt es|haben wir|hast du] (mit|für) {query}"
          - "such[e] [im kochbuch] nach {query}"
  get_recipe:
    data:
      - sentences:
          - "wie ((mache|koche) ich|(macht|kocht) man|geht) {recipe} [<for_n>]"
          - "(zeig[e] [mir]|was ist|was sind) (das rezept|die zutaten) (für|von) {recipe} [<for_n>]"
          - "was (brauche ich|brauchen wir) für {recipe} [<for_n>]"
  compare_shops:
    data:
      - sentences:
          - "vergleich[e] [die] (läden|shops|preise) [(für|von) {things} [<for_n>]]"
          - "welcher (laden|shop) ist (günstiger|billiger|am (günstigsten|billigsten)) [für {things} [<for_n>]]"
          - "wo <is> {things} (günstiger|billiger|am (günstigsten|billigsten))"
  add_rule:
    data:
      - slots: { rule: keep_packs }
        sentences:
          - "(wir (haben|wollen)|halt[e]) immer {value} <packs> {food} <home>"
      - slots: { rule: avoid }
        sentences:
          - "[<want>] nie (wieder|mehr) {avoided}"
          - "(wir essen|ich esse) nie {avoided}"
          - "[ver]meide {avoided}"
          - "{who} (ist|bin|sind|reagiert|reagiere) [sehr|stark|hoch|auch] allergisch (gegen|auf) {avoided}"
          - "{who} (ist|bin|sind|reagiert|reagiere) [auch] (gegen|auf) {avoided} allergisch"
          - "{who} (hat|habe|hab|haben) [eine] [schwere|starke] (allergie|unverträglichkeit) (gegen|auf) {avoided}"
          - "{who} (hat|habe|hab|haben|leidet an|leide an) [eine|einer] {allergy}"
          - "{who} (ist|bin|sind) {allergy}"
          - "bei {who} wurde [eine] {allergy} (festgestellt|diagnostiziert)"
      - slots: { rule: avoid }
        metadata: { directness: bare }
        sentences:
          - "{who} (darf|dürfen|verträgt|vertrage|vertragen) (kein|keine|keinen) {avoided}[ essen]"
  cannot_remove:
    data:
      - sentences:
          - "(nimm|(entfern|lösch|streich)[e]) {query} (von|vom|aus) <list>[ (runter|raus)]"
  hello:
    data:
      - sentences:
          - "(hallo|moin|servus|guten (morgen|tag|abend))"
  thanks:
    data:
      - sentences:
          - "[super] (danke[[ ](schön|sehr|dir)]|vielen dank)"
  help:
    data:
      - sentences:
          - "(hilfe|was kannst du[ alles])"

roles:
  idle: >-
    der|die|das|den|dem|des|mein[e|en|em|er]|unser[e|en|em|er]|mir|uns|noch|etwas|mehr|und|so|wieder|schon wieder|
    leider|wirklich|echt|ganz|komplett|sehr|dann|ja|x|abend|alles so|genau|gleich|dringend|unbedingt|übrigens|wohl|
    ruhig|langsam|glaube ich
  a: ein|eine|einen
  to: auf|in|im|ins|an|am|zu|zum|zur|von|vom|mit|gegen|durch|bei|aus
  from: von|vom|aus
  for: für|fuer|zu|wir sind[ zu]|sind wir[ zu]
  who: ich|wir
  want: >-
    will|wollen|möchte|moechte|möchten|würde|würden|hätte|hätten|lass uns|lasst uns|muss|müssen|sollte|sollten|soll|
    sollen|(kannst|könntest|würdest) du|können wir|zeit für|lust auf|lieber|könnten wir
  help: hilf|helfen
  need: brauch[e|en]|bräuchte[n]|benötige[n]|fehlt|fehlen|nicht vergessen|vergiss nicht|denk[e] (an|dran)
  have: habe|hab|haben|hat
  be: ist|sind|es|gibt|gibt's|steht|stehen|liegt|liegen|bin|kommt|kommen|wird|werden|geben
  is: ist|sind
  was: war|waren|gab|gab's|hatte|hatten|fand|fanden|bekommt|bekommen|kriegt|kriegen|verdient|wert
  now: jetzt|schon|bisher|gerade|aktuell|momentan|bereits|alles|heute (früh|morgen)|vorhin|erstmal|fürs erste
  past: zuletzt|neulich|in letzter zeit|(letzte|vorige) woche
  what: >-
    was|welche[s|r]|zeig[e|en]|anzeigen|sehen|sag[e|en]|lies|vor|vorlesen|wissen|verrat[e]|
    wie (viel|viele|sieht|lautet)
  it: das ist|das sind|es|das|ihm|dafür
  them: welche|sie
  new: neu[e|en|er|es]|ganze
  week: woche|diese woche|dieser woche|kommende[n]|nächsten|naechsten|voraus|rest der woche
  day_unit: tag|tage|tagen|abende
  people: >-
    <people>|pers|leuten|erwachsene|mann
  star_unit: stern|sterne|sternen|sternchen|punkte|(von|/) (5|fünf)
  meal: >-
    <meal>|abendbrot|esse|gegessen|tisch|leckeres
  meals: mahlzeiten|gerichte
  menu: >-
    [wochen|essens|speise|menü|koch]plan[ung]|[wochen]menü|vorschlag|speisekarte
  plan: >-
    plan[e|en]|(ein|durch|voraus|vor)planen|überleg[e|en][ dir]|denk[e] dir|ausdenken|zusammenstellen|vorschlagen|
    schlag[e]|organisier[e|en]
  planned: dran|geplant|eingeplant|vorgesehen
  make: mach[e|en]|erstell[e|en]|stell[e]|zusammen|gib|generier[e|en]
  cook: koch[e|en]|back[e|en]|zubereiten|mach[e|en]
  makings: zutaten|sachen|einkäufe|alles|was (wir brauchen|ich brauche|man braucht)
  pick: such[e|en]|wähl[e|en]|aussuchen|find[e|en]|raus|raussuchen|heraussuchen|auswählen
  other: andere[s|n]|anders|[et]was (anderes|neues)|<swap>|<to_swap>|auswechseln|aendere|lieber|stattdessen|alternative
  dislike: >-
    (keine lust|keinen bock)[ auf]|gefällt (mir|uns) nicht|mag ich nicht|mögen wir nicht
  add: >-
    hinzufügen|hinzufuegen|hinzu|dazu|kauf[e|en]|(ein|nach)kaufen|besorg[e|en]|mitbringen|mitnehmen|aufschreiben|
    notier[e|en]|ergänz[e|en]|nachbestellen|draufsetzen|dazupacken
  put: >-
    setz[e|en]|schreib[e|en]|pack[e|en]|leg[e|en]|tu[e|n]|wirf|schmeiß|hau|nimm|nehmen|bring[e]|hol[e|en]|bestell[e|en]|
    füg[e]|fueg[e]|trag[e]|drin|rein|drauf
  along: mit|drauf|rein
  fetch: holen|bestellen|hol[e]|bestell[e]
  list: >-
    [einkaufs][ ](liste|zettel|wagen|korb)|warenkorb|bestellung|einkauf
  rate: bewert[e|en]|bewertung
  give: gib|geb[e|en]|vergebe
  praise: >-
    glatte|solide|klare|volle|gute|nur|lecker|super|gut|top|toll|klasse|köstlich|okay|mäßig|schlecht|richtig|total|
    fantastisch|mega
  home: >-
    mehr|übrig|da|im haus|zu hause|zuhause|daheim|im (kühlschrank|schrank|vorrat)|vorrätig|auf (vorrat|lager)|vorhanden
  still: immer noch|nur|geht|gehen|letzte[n]
  almost: fast|bald|beinahe|so gut wie|geht|gehen
  none: kein[e|en|er]
  out: ausgegangen|aufgebraucht|verbraucht|aufgegessen|ausgetrunken
  gone: alle|leer|aus
  low: knapp|wenig|kaum|zur neige|zu ende|nicht (mehr viel|mehr viele|genug|viel)|zu wenig
  enough: genug|genügend|reichlich|ausreichend|jede menge|massig|reicht|reichen|mehr als genug

words:
  short_forms:
    { ne: eine, "'ne": eine, nen: einen, "'nen": einen, "'n": ein, heut: heute, einmal: "1", zweimal: "2", dreimal: "3", fuer: für, naechste: nächste }
  day_endings: "[s][[ ]abend]"
  week_endings: ""
  parties: { zweit: 2, dritt: 3, viert: 4, fünft: 5, sechst: 6, siebt: 7, neunt: 9, zehnt: 10 }
  samples: plane 3 tage für zwei|plane zwei gerichte|zwei sterne|halte immer zwei packungen reis
  markers: >-
    der|das|dem|und|für|ich|du|wir|haben|brauchen|bitte|nein|nicht|kein|keine|mit|auf|füge|hinzu|mach|kauf|ist|sind|
    liste|essen|heute|danke|noch|von|ein|eine|einen|zwei|drei|nie|immer|mir|meine|gibt|es|zu|zum|woche|kannst|gut|gerne|
    was|in|ja|morgen|also|so|man|will|an|am|plan|vier|die|den|er|alles|hier|prima
  stop_words: >-
    der|die|das|den|dem|ich|du|er|sie|es|wir|ihr|mir|mich|dir|dich|uns|dies|diese|ist|sind|war|waren|bin|habe|hab|hast|
    hat|haben|wird|werden|soll|muss|darf|kann|will|steht|zu|zum|zur|für|auf|in|im|an|am|bei|aus|von|vom|wenn|falls|ob|
    weil|aber|oder|dann|warum|was|wie|wer|wo|welche|später|morgen|heute|gestern|nächste|schon|vielleicht|nur|außer|
    mein|meine|meiner|meinem|unserer|unserem|liste|einkaufsliste|weniger|genug|alle|alles|nichts|da|hier|weg|gekauft|mag|liebe|nie|kein|keine|keinen|nicht|mehr|wieder|essen|esse|gegen
  articles: der|die|das|den|dem|meine|unsere|noch etwas|noch|etwas|mehr|wieder
  conjunctions: und|und dann
  openings: >-
    oh|ach|ach ja|und|ok|okay|also|hey|hallo|na|äh|ja|jawohl|klar|nein,|aber|übrigens|dann|jetzt|ähm|öhm|hm|hi|moin|du,|
    sag mal|guten morgen|achso|ach so|so|super
  requests: >-
    kannst du|könntest du|würdest du|können sie|können wir|magst du|könnten sie|würden sie|kannste|könnt ihr|kann ich|
    könnten wir
  fillers: >-
    bitte|eigentlich|denn|mal|auch|doch|gern|gerne|einfach|schnell|kurz|eben|danke|für mich|für uns|vielen dank|
    dankeschön|noch mal|nochmal|wirklich|dringend
  agree: >-
    ja|jawohl|jo|jap|jup|klar|na klar|sicher|natürlich|gern|gerne|in ordnung|einverstanden|passt|das passt|genau|super|
    perfekt|prima|gut so|sehr gut|klingt gut|sieht gut aus|mach das|mach es|mach mal|los|leg los|bestätigen|bestätige|
    auf jeden fall|alles klar|hinzufügen|speichern|warum nicht|jaa|joa|jep|jepp|okidoki|gut|toll|top|klasse|wunderbar|
    spitze|lecker|bestens|richtig|stimmt|abgemacht|machen wir|so machen wir das|so machen wirs|nehmen wir|nehme ich|
    geht klar|geht in ordnung|gefällt mir|sieht super aus|sieht lecker aus|hört sich gut an|von mir aus|meinetwegen|
    übernehmen|unbedingt|ist gut|ist okay|ist in ordnung
  plain_yes: ja|jawohl|klar|mach das
  refuse: >-
    nein|nee|ne|nö|lieber nicht|doch nicht|noch nicht|jetzt nicht|bitte nicht|besser nicht|lass es|lass mal|lass das|
    abbrechen|stopp|warte|moment|später|vergiss es|keins|keines|weder noch|auf keinen fall
  asides: >-
    bitte|gern|gerne|danke|danke schön|so|dann|ach|sehr|klingt|doch|echt|mal|äh|für mich|alles|schon|vielen dank|sieht|
    aus|hört sich|an|das ist|das klingt|das sieht|das hört sich|das|danke dir|dankeschön
  negations: >-
    niemand|
    nicht|kein|keine|keinen|keiner|nie|niemals|nichts|nein|entferne|entfernen|lösch|lösche|löschen|streich|streiche|
    von der liste|von der einkaufsliste|vom einkaufszettel|aus dem warenkorb|runter|raus|außer|statt|anstatt
  allergy: allerg|intoleran|unvertr|zoe?liakie
  contrast: aber
  tolerated: geht|gehen|okay
  no_allergy: \b(nicht|kein\w*) (\w+ ){0,3}\w*(allerg|intol)|\b(niemand|negativ|nicht mehr)\b|verwachsen
  conditions: wenn|falls|sobald|sollte|später|nachher|nächste|vielleicht|sagt|sagte|gesagt
  ordinals: [erste|ersten|erstes, zweite|zweiten|zweites|zwei, dritte|dritten|drittes|drei, vierte|vierten, fünfte]
  question: >-
    (was|warum|wieso|wie|wieviel|wann|wo|wer|welche[rsn]?|ist|sind|steht|gibts?|soll|sollen|fehlt|fehlen|(hast|hab|habe|haben|muss|mussen|brauch|brauche|brauchen|benotigen|wollen|sollten) (du|ich|wir))\b
  currencies: euro|eur|chf
  tell: zeig|zeige|sag|sage|lies|nenn|nenne|wissen
  topics:
    get_cart: (warenkorb|einkaufswagen|einkaufszettel|liste|bestellung|summe)\b
    get_plan: \b((wochen|speise|essens)plan|geplant|(der|dem|den|im) (plan|vorschlag)|essen wir|(zum abendessen|zu essen)$)\b
    get_stock: \b((haben wir|habe ich) (noch|genug)|vorratig|wird knapp)\b
    price: \b(kostet|gekostet|preise?|wie teuer|bezahlen)\b
  facts:
    get_cart: \b((auf|in|im)( \w+)? \w*(liste|warenkorb|zettel|wagen)|\w*(liste|warenkorb|wagen) (ist|enthalt|hat))\b
    get_plan: \b((auf|in|im)( \w+)? \w*plan|(ist|sind) geplant)\b
    get_stock: \b(du hast|ihr habt|sie haben) (noch|genug)\b
  claims:
    - \b(habe|hab|ist|sind|wurde|wurden)\b.*\b(hinzugefugt|gesetzt|gelegt|bestellt|bestatigt|gespeichert|getauscht|ersetzt|geandert|entfernt|storniert|verworfen|notiert|bewertet|gefullt)\b
    - ^(ok |okay |alles )?(erledigt|fertig|hinzugefugt|bestellt|bestatigt|gespeichert|notiert)\b
    - \b(ich habe?|habe? ich)\b.* (\w{2,3})?ge\w{3,}(t|en)$
    - \bich (fuge|setze|bestelle|bestatige|notiere)\b
    - \b(steht|stehen|liegt|liegen|ist|sind)( \w+){0,4} (auf|in|im)( \w+)? \w*(liste|warenkorb|zettel)\b
  cues:
    add_items: füg|hinzu|kauf|einkauf|brauch|setz|schreib|hol|besorg|bestell|liste|warenkorb|fehl|schick
    add_recipe: füg|hinzu|kauf|einkauf|brauch|setz|besorg|bestell|mach|koch|back|zutat|schick
    swap_dinner: tausch|ersetz|wechs|änder|lieber|statt|keine lust
    rate_dinner: stern|bewert|punkte
    set_stock: genug|genüg|reich|alle|leer|knapp|kein|noch|aufgebraucht|ausgegangen|letzte
    enough: genug|genüg|reich|ausreich
