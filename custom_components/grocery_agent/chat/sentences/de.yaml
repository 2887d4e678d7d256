# See en.yaml.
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
      - { in: heute, out: today }
      - { in: morgen, out: tomorrow }
      - { in: übermorgen, out: day after tomorrow }
      - { in: gestern, out: yesterday }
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
          - "was (sollen|können|wollen) wir <span> (essen|kochen)"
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
      - slots: { day: today }
        sentences:
          - "was (gibt es|gibt's|gibts) (zum (abendessen|essen|abendbrot)|zu essen)"
          - "was (essen|kochen) wir"
      - sentences:
          - "was (gibt es|gibt's|gibts|gab es|gab's|essen wir|kochen wir|koche ich|esse ich) <on_day> [zum (abendessen|essen|abendbrot)|zu essen]"
          - "was (gibt es|gibt's|gibts) (zum (abendessen|essen|abendbrot)|zu essen) <on_day>"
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
      - metadata: { force: wish }
        sentences:
          - "(mach|koch|plan|setz)[e] {recipe} (am|für|auf) {day}[[ ]abend][ ein]"
          - "<want> <on_day> [lieber] {recipe} (essen|kochen|machen)"
          - "<on_day> (lieber {recipe}|soll es {recipe} geben)"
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
      - metadata: { force: wish }
        sentences:
          - "(mach|koch|back)[e] [mir|uns] {recipe} [<for_n>] [<at_shop>]"
          - "[<want>] {recipe} [<for_n>] (machen|kochen|backen) [<for_n>]"
          - "wir (machen|kochen) {recipe} <for_n>"
      - metadata: { force: bare }
        sentences:
          - "{recipe} <for_n>"
          - "<makings> {recipe}"
  add:
    data:
      - metadata: { force: listing }
        sentences:
          - "<put> [mir|uns] {things} [<for_n>] <onto>[ (drauf|dazu|rein)]"
          - "<put> <onto> {things}"
          - "(füg|fueg)[e] ({things} [<for_n>] (<onto>|<list>)|(<onto>|<list>) {things}) hinzu"
      - metadata: { force: order }
        sentences:
          - "(füg|fueg)[e] {things} [<for_n>] hinzu [<for_n>]"
          - "(kauf|besorg|notier)[e] [mir|uns] {things} [<for_n>] [<at_shop>][ (ein|nach)]"
          - "(schreib[e] {things} auf|<put> {things} dazu)"
          - "<must> {things} [<at_shop>] <to_buy>"
      - metadata: { force: wish }
        sentences:
          - "(hol|bestell)[e] [mir|uns] {things} [<at_shop>]"
          - "[<want>] {things} [<for_n>] ([<onto>|<list>] hinzufügen|<onto> [<to_put>]|[<at_shop>] <to_buy>|aufschreiben|dazu)"
          - "(<need>|(uns|mir|es) (fehlt|fehlen)) {things}"
          - "{things} (muss|müssen|soll|sollen|kommt|kommen) [noch] <onto>"
          - "(vergiss {things} nicht|{things} nicht vergessen)"
      - metadata: { force: bare }
        sentences:
          - "{things}"
  get_cart:
    data:
      - sentences:
          - "was (steht|ist|liegt|haben wir|habe ich) [schon|noch|alles|gerade] (auf|in|im) <list>"
          - "(zeig[e] [mir|uns] <list>|lies [mir|uns] <list> vor|[mir] <list> ([an]zeigen|vorlesen))"
          - "was (müssen wir|muss ich) [noch] [ein]kaufen"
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
          - "{food} (<is> (fast|bald) (alle|leer|aus|aufgebraucht)|(wird|werden|<is>) [langsam] knapp|(geht|gehen) [langsam|bald] (aus|zur neige))"
          - "[<we_have>|es <is>] (fast <none> {food} mehr|[nur] [noch] (kaum|wenig|nicht mehr viel|nicht genug) {food}) <home>"
      - slots: { level: out }
        sentences:
          - "{food} <is> [schon] [wieder] (alle|leer|aus|aufgebraucht|ausgegangen)"
          - "(<we_have>|es <is>|es gibt) <none> {food} [mehr] <home>"
          - "<none> {food} mehr (da|im haus)"
          - "(uns|mir) <is> {food} ausgegangen"
      - slots: { level: out }
        metadata: { force: bare }
        sentences:
          - "<none> {food} mehr"
  get_stock:
    data:
      - sentences:
          - "(haben wir|habe ich|gibt es|gibt's) [noch] [genug] {food} <home>"
          - "<is> ([noch] [genug] {food} (da|im haus)|{food} [fast] (alle|leer))"
          - "wie viel[e] {food} (haben wir|<is>) [noch] <home>"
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
          - "[<want>] nie (wieder|mehr) {food}"
          - "(wir essen|ich esse) nie {food}"
          - "(ich bin|wir sind) allergisch gegen {food}"
          - "[ver]meide {food}"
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

words:
  samples: plane 3 tage für zwei|plane zwei gerichte|zwei sterne|halte immer zwei packungen reis
  marks: >-
    der|das|dem|und|für|ich|du|wir|haben|brauchen|bitte|nein|nicht|kein|keine|mit|auf|füge|hinzu|mach|kauf|ist|sind|
    liste|essen|heute|danke|noch|von|ein|eine|einen|zwei|drei|nie|immer|mir|meine|gibt|es|zu|zum|woche|kannst|gut|gerne|
    was|in|ja|morgen|also|so|man|will|an|am|plan|vier|die|den|er|alles|hier|prima
  glue: >-
    der|die|das|den|dem|ich|du|er|sie|es|wir|ihr|mir|mich|dir|dich|uns|dies|diese|ist|sind|war|waren|bin|habe|hab|hast|
    hat|haben|wird|werden|soll|muss|darf|kann|will|steht|zu|zum|zur|für|auf|in|im|an|am|bei|aus|von|vom|wenn|falls|ob|
    weil|aber|oder|dann|warum|was|wie|wer|wo|welche|später|morgen|heute|gestern|nächste|schon|vielleicht|nur|außer|
    mein|meine|meiner|meinem|unserer|unserem|liste|einkaufsliste|weniger|genug|alle|alles|nichts|da|hier|weg|gekauft|mag|liebe|nie|kein|keine|keinen|nicht|mehr|wieder|essen|esse|gegen
  articles: der|die|das|den|dem|meine|unsere|noch etwas|noch|etwas|mehr|wieder
  openings: oh|ach|ach ja|und|ok|okay|also|hey|hallo|na|äh|ja|jawohl|klar|nein,|aber|übrigens|dann|jetzt
  requests: kannst du|könntest du|würdest du|können sie|können wir|magst du
  fillers: bitte|eigentlich|denn|mal|auch|doch|gern|gerne|einfach|schnell|kurz|eben|danke|für mich|für uns
  agree: >-
    ja|jawohl|jo|jap|jup|klar|na klar|sicher|natürlich|gern|gerne|in ordnung|einverstanden|passt|das passt|genau|super|
    perfekt|prima|gut so|sehr gut|klingt gut|sieht gut aus|mach das|mach es|mach mal|los|leg los|bestätigen|bestätige|
    auf jeden fall|alles klar|hinzufügen|speichern|warum nicht
  plain_yes: ja|jawohl|klar|mach das
  refuse: >-
    nein|nee|ne|nö|lieber nicht|doch nicht|noch nicht|jetzt nicht|bitte nicht|besser nicht|lass es|lass mal|lass das|
    abbrechen|stopp|warte|moment|später|vergiss es|keins|keines|weder noch|auf keinen fall
  asides: bitte|gern|gerne|danke|danke schön|so|dann|ach|sehr
  negations: >-
    nicht|kein|keine|keinen|keiner|nie|niemals|nichts|nein|entferne|entfernen|lösch|lösche|löschen|streich|streiche|
    von der liste|von der einkaufsliste|vom einkaufszettel|aus dem warenkorb|runter|raus|außer|statt|anstatt
  ordinals: [erste|ersten|erstes, zweite|zweiten|zweites|zwei, dritte|dritten|drittes|drei, vierte|vierten, fünfte]
  question: >-
    (was|warum|wieso|wie|wieviel|wann|wo|wer|welche[rsn]?|ist|sind|steht|gibts?|soll|sollen|(hast|habe|haben|muss|mussen) (du|ich|wir))\b
  claims:
    - \b(habe|hab|ist|sind|wurde|wurden)\b.*\b(hinzugefugt|gesetzt|gelegt|bestellt|bestatigt|gespeichert|getauscht|ersetzt|geandert|entfernt|storniert|verworfen|notiert|bewertet|gefullt)\b
    - ^(ok |okay |alles )?(erledigt|fertig|hinzugefugt|bestellt|bestatigt|gespeichert|notiert)\b
    - \bich (fuge|setze|bestelle|bestatige|notiere)\b
    - \b(steht|stehen|liegt|liegen|ist|sind)( \w+){0,4} (auf|in|im)( \w+)? \w*(liste|warenkorb|zettel)\b
  cues:
    add_items: füg|hinzu|kauf|einkauf|brauch|setz|schreib|hol|besorg|bestell|liste|warenkorb|fehl|schick
    add_recipe: füg|hinzu|kauf|einkauf|brauch|setz|besorg|bestell|mach|koch|back|zutat|schick
    swap_dinner: tausch|ersetz|wechs|änder|lieber|statt|keine lust
    rate_dinner: stern|bewert|punkte
    set_stock: genug|genüg|reich|alle|leer|knapp|kein|noch|aufgebraucht|ausgegangen|letzte
    enough: genug|genüg|reich|ausreich
