# What the chat understands. Templates are in hassil's syntax; docs/chat.md explains the wildcards and `directness`.

# Whose number words hassil reads in a template.
language: en

expansion_rules:
  the: "[the|my|our|this|that|a|an]"
  we: "(i|we)"
  we_have: "(i|we)( have|'ve|ve| still have|'ve still| have still| already have|'ve already)[ got]"
  we_are: "(we are|we're|were|i am|i'm|im)"
  is: "('s|s| is| are)"
  want: "(<we> (want|would like|wanna)[ to]|(i|we)('d|d) like[ to]|let's|lets|<we_are> going to|(i|we)'ll)"
  list: "([the|my|our] [shopping|grocery] (list|cart|basket|trolley)|[the|my|our] (groceries|shopping|order)|[the|my|our] {shop}[ (cart|basket|list|order)])"
  onto: "(to|on|onto|in|into) <list>"
  at_shop: "(at|from|on|with|via|for|to) {shop}"
  add: "(add|put|stick|throw|chuck|pop|toss|write|note|jot|include|place|send)[ (down|in)]"
  buy: "(buy|purchase|pick up|stock up on|shop for|restock)"
  get: "(get|grab|order|fetch)[ (me|us)]"
  people: "(people|persons|person|servings|serving|portions|portion|guests|adults|of us)"
  for_n: "(for {servings}[ <people>]|{servings} <people>|(serves|to serve|to feed) {servings}[ <people>]|[and] (there'll be|there will be|there are|we are|we're|we'll be|we will be) {servings}[ <people>])"
  makings: "([all] [the] (ingredients|groceries|shopping|stuff|things)[ <we> need]|(everything|all|what)[ [that] <we> need]) (for|of|to make|to cook)"
  meal: "(dinner|meal|supper|tea|dish|recipe|food)"
  meals: "(dinners|meals|menu|food|dinner|eating)"
  plan: "([weekly|week's|new] [meal|dinner|food] (plan|menu)|mealplan)"
  make: "(make|create|do|draw up|put together|come up with|give|suggest|propose|generate|prepare|build|sort out|work out|figure out|organise|organize|start)[ (me|us)]"
  span: "([the|my|our|a|this|one] [coming|whole|entire] week[ ahead]|{start}|[the] [next|coming] {days} (day|days)[ ahead][ of <meals>]|{weeks:days})"
  how: "([for] <span> [<for_n>]|<for_n> [[for] <span>]|[for] <span> (with|and) {dinners} <meals>)"
  on_day: "[on|for|this] {day}[ (night|evening)]"
  days_meal: "(<the> <meal> [of|from] <on_day>|{day}[ night]['s|s] <meal>|{day}[ night]['s])"
  other: "(something (else|different|new)|[a|some] (different|other|new) <meal>|another[ (one|<meal>)])"
  swap: "(swap|change|replace|switch|substitute|redo)[ out]"
  stars: "({stars} (star|stars)|[a] {stars} (out of|of) (5|five)[ stars]|{stars}/5)"
  liked: "(that|it|this|dinner) was (great|good|lovely|delicious|tasty|amazing|ok|okay|fine|bad|awful|terrible)"
  show: "(show|tell|read|give|list|remind)[ (me|us|out)]"
  left: "[left] [at home|in the house|in the fridge|in the cupboard|in stock]"
  packs: "(pack|packs|packet|packets|bag|bags|box|boxes|bottle|bottles|tin|tins|can|cans|jar|jars|carton|cartons)"

lists:
  day: &days
    values:
      - { in: "(today|tonight|this evening)", out: today }
      - { in: tomorrow, out: tomorrow }
      - { in: "[the] day after tomorrow", out: day after tomorrow }
      - { in: "(yesterday|last night)", out: yesterday }
      - { in: monday, out: monday }
      - { in: tuesday, out: tuesday }
      - { in: wednesday, out: wednesday }
      - { in: thursday, out: thursday }
      - { in: friday, out: friday }
      - { in: saturday, out: saturday }
      - { in: sunday, out: sunday }
  to: *days
  start: { values: [{ in: "[the] next week", out: next week }] }
  weeks: { values: [{ in: "([the next] (two|2) weeks|(a|the next) fortnight)", out: 14 }] }

intents:
  propose_plan:
    data:
      - sentences:
          - "[<want>|help (me|us)[ to]] [meal] plan[ out] [<the> <meals>] [<how>] [<at_shop>]"
          - "[<want>] plan {dinners} (<meals>|<meal>) [<how>] [<at_shop>]"
          - "[<want>] (<make>|<we> need|<want>) <the> <plan> [<how>] [<at_shop>]"
          - "[<want>] (<make>|<we> need) <the> [{dinners}] (dinners|meals) <how> [<at_shop>]"
          - "[<want>] (<make>|plan) (this week|{start})('s|s) (<plan>|<meals>) [<for_n>] [<at_shop>]"
          - "[<want>] <make> a {days}[-| ]day <plan> [<for_n>] [<at_shop>]"
          - "[a] (meal plan|new plan|new menu|menu|plan) <how> [<at_shop>]"
          - "get <span> (planned|sorted)"
          - "what (should|shall|can|could) <we> (eat|cook|have) [for] <span>"
          - "(figure out|work out|decide) what (we're|we are|to) (eat|eating|cook|cooking) <how>"
          - "send <the> (plan|week) to {shop}"
  confirm_plan:
    data:
      - sentences:
          - "(confirm|accept|approve) (<the> (<plan>|proposal)|it)"
          - "fill <list>"
          - "(add|put) (it all|everything|all of it|it|them|that|the groceries) <onto>"
  cancel_plan:
    data:
      - sentences:
          - "(cancel|scrap|delete|drop|discard|forget|clear|throw away) <the> [week's] (<plan>|proposal|week)"
          - "(cancel|scrap|drop) it"
  get_plan:
    data:
      - slots: { day: today }
        sentences:
          - "what (are we|am i) (eating|having|cooking|making)[ for (dinner|supper|tea)]"
      - sentences:
          - "[<show>] what<is> (for (dinner|supper|tea)|on the menu|planned|cooking|the <meal>|the plan) <on_day>"
          - "what (are we|am i|do we|do i|will we|did we|did i) (eating|having|cooking|making|eat|have|cook) [for (dinner|supper|tea)] <on_day>"
          - "(what<is>|what was|<show>) {day}('s|s) (<meal>|menu)"
          - "(<show>|what<is>) (<the>|this week's) (<plan>|dinners|proposal) [[for] this week]"
          - "what (are we eating|are we having|<is> for dinner) this week"
          - "(dinner|supper|menu) <on_day>"
  swap_dinner:
    data:
      - sentences:
          - "[no] [<want>] <swap> <days_meal> [(for|to|with) <other>]"
          - "[no] [<want>] <swap> <days_meal> (for|to|with) {recipe} [<for_n>]"
          - "[no] <swap> ({dish}[ (<meal>|one)]|<meal> [number] {dish}) [(for|to|with) (<other>|{recipe})]"
          - "[<want>] [have|eat|cook|make|pick|choose|find|do] <other> <on_day>[ instead]"
          - "<on_day> <other>"
          - "<we> (don't|do not|dont) (want|fancy|feel like) (<days_meal>|{dish}) [(pick|choose|find) <other>]"
          - "<on_day> <we_are> {servings} <people>"
          - "(make|change) <days_meal> [to] <for_n>"
      - metadata: { directness: wish }
        sentences:
          - "[<want>] (have|eat|cook|make|put|plan|do) {recipe} <on_day> [<for_n>][ instead]"
          - "[<want>] (have|eat|cook|make|do) {recipe} instead of {dish}"
  skip_dinner:
    data:
      - sentences:
          - "(skip|cancel|drop) <days_meal>"
          - "<we_are> (eating out|not cooking) <on_day>"
  move_dinner:
    data:
      - sentences:
          - "(move|shift|push|postpone) (<days_meal>|{dish}) (to|until) {to}"
          - "(swap|switch) <days_meal> (and|with) {to}['s]"
  add_recipe:
    data:
      - sentences:
          - "[<want>] (<add>|<buy>|<get>|<we> need) <makings> {recipe} [<for_n>] [<onto>|<at_shop>]"
          - "<add> <makings> {recipe} <onto> <for_n>"
          - "<add> (the recipe [for] {recipe}|{recipe} (ingredients|recipe)) [<for_n>] [<onto>]"
          - "(ingredients|groceries|shopping) for {recipe} <for_n>"
      - metadata: { directness: wish }
        sentences:
          - "[<want>] (make|cook|bake|prepare)[ (me|us)] [some] {recipe} [<for_n>] [<at_shop>]"
          - "(<we_are> (making|cooking|baking)|<want> [have|eat]) {recipe} <for_n>"
      - metadata: { directness: bare }
        sentences:
          - "{recipe} <for_n>"
  add:
    data:
      - metadata: { directness: listing }
        sentences:
          - "[<want>|<we> need to|remember to|don't forget to] <add> {things} [<for_n>] <onto>"
          - "<add> {things} <onto> <for_n>"
          - "<add> <onto> {things}"
      - metadata: { directness: imperative }
        sentences:
          - "[<want>|<we> (need to|have to|must|should)|remember to|remind me to|don't forget to] (add|<buy>) {things} [<for_n>] [<at_shop>][ too]"
      - metadata: { directness: wish }
        sentences:
          - "[<we> (need to|have to|must|should)|remember to|remind me to] <get> {things} [<at_shop>]"
          - "[<we>] [still] (need|could use|could do with) {things} [<at_shop>]"
          - "(don't|dont|do not) forget {things}"
          - "{things} <onto>"
          - "[for] <list> {things}"
      - metadata: { directness: bare }
        sentences:
          - "{things}"
  get_cart:
    data:
      - sentences:
          - "[<show>] what(<is>| do <we> have| have <we> got) [already] (on|in) <list>"
          - "<show> <list>"
          - "what do <we> [still] need to (buy|get)"
  rate_dinner:
    data:
      - sentences:
          - "[<liked>] [[i|i'd|we|we'd] (give|rate) [it|that|this|[the] <meal>]] <stars>"
          - "(that|it|this|[the] <meal>) (was|gets|is|deserves) <stars>"
          - "[i|i'd|we|we'd] (give|rate) (<days_meal>|{recipe}) [with|as] <stars>"
          - "[i|i'd|we|we'd] rate (it|that|[the] <meal>|<days_meal>|{recipe}) [a] {stars}"
          - "[i|i'd|we|we'd] give (it|that|[the] <meal>|<days_meal>|{recipe}) a {stars}"
          - "(<days_meal>|{recipe}) (was|gets|is|deserves) <stars>"
          - "[give] <stars> (for|to) (it|that|[the] <meal>|<days_meal>|{recipe})"
  set_stock:
    data:
      - slots: { level: enough }
        sentences:
          - "[<we_have>|<we> [still] got|there<is>] [still] (enough|plenty of|lots of|loads of) {food} <left>"
          - "(<we> still (have|got)|(i|we)'ve still got|there<is> still) {food} <left>"
          - "<we_are> (good|fine|ok|stocked up|all set) (on|for) {food}"
      - slots: { level: low }
        sentences:
          - "[<we_are>] ([running|getting] (low|short) (on|of)|running out of|(almost|nearly|about) out of) {food}"
          - "{food}<is> (running (low|out)|getting low|low|(almost|nearly) [all] (gone|finished|empty|out))"
          - "(<we> (don't|do not) have|there (isn't|aren't)|[there<is>] not) (much|many|enough) {food} <left>"
      - slots: { level: out }
        sentences:
          - "(<we_have>|there<is>) no [more] {food} <left>"
          - "(<we> (don't|do not) have|<we> haven't got|there (isn't|aren't)) any [more] {food} <left>"
          - "{food}(<is>| has| have) [all] (gone|finished|empty|used up|run out)"
          - "(<we>|<we_have>) (used up|finished|used the last of) {food}"
      - slots: { level: out }
        metadata: { directness: bare }
        sentences:
          - "no more {food}"
  get_stock:
    data:
      - sentences:
          - "(are we|am i) (out of|[running] low on) {food}"
          - "how (much|many) {food} (do <we> have|(is|are) [there]) <left>"
          - "what(<is> running (low|out)| are we ([running] low on|[running] out of)| needs restocking)"
  search_recipes:
    data:
      - sentences:
          - "what (can|could|should) <we> (cook|make) (with|from|using) {query}"
          - "(find|search for|look for|<show>|do (you|we) have|are there|is there|[got] any|which|what) [a|some|any] (recipe|recipes|dishes|something) [are there|do we have] (with|for|using|use|have) {query}"
          - "(find|search|search for|<show>) [some] {query} recipes"
          - "search [the cookbook] for {query}"
  get_recipe:
    data:
      - sentences:
          - "how (do (i|we|you)|to) (make|cook) {recipe} [<for_n>]"
          - "(<show>|what<is>) the (recipe|ingredients) (for|of) {recipe} [<for_n>]"
          - "what do <we> need (for|to make) {recipe} [<for_n>]"
  compare_shops:
    data:
      - sentences:
          - "compare [the] (shops|stores|prices) [for [<makings>] {things} [<for_n>]]"
          - "(which|what) (shop|store) is (cheaper|cheapest) [for [<makings>] {things} [<for_n>]]"
          - "where (is|are) {things} (cheaper|cheapest)"
  add_rule:
    data:
      - slots: { rule: keep_packs }
        sentences:
          - "[<we>] always (keep|have) {value} <packs> of {food} <left>"
      - slots: { rule: avoid }
        sentences:
          - "never [buy|use|cook with] {avoided} again"
          - "<we> never (eat|want) {avoided}"
          - "[always] avoid {avoided}[ from now on]"
          - "{who}( is| are| am|'s|'re|'m|m) [very|really|severely|highly|also|now] (allergic|intolerant) to {avoided}"
          - "{who}( has| have|'s|'ve)[ got| developed] [a|an] [severe|serious|bad] (allergy|intolerance) to {avoided}"
          - "{who}( has| have|'s|'ve)[ got| developed] [a|an] {allergy}"
          - "{who}( is| are| am|'s|'re|'m) [a|also|now] {allergy}"
          - "{who} (was|were|has been|have been|got) [just] diagnosed (with|as) [a|an] {allergy}"
      - slots: { rule: avoid }
        metadata: { directness: bare }
        sentences:
          - "{who} (can't|cant|cannot|mustn't|must not) (have|eat|tolerate) [any] {avoided}"
  cannot_remove:
    data:
      - sentences:
          - "(remove|delete|take|cross|scratch) {query} (from|off|off of|out of) <list>"
  hello:
    data:
      - sentences:
          - "(hello|hi|hey|good (morning|afternoon|evening))[ there]"
  thanks:
    data:
      - sentences:
          - "[great|lovely|many] (thanks|thank you|cheers)[ (a lot|very much|so much)]"
  help:
    data:
      - sentences:
          - "(help|what can you do|what can i (say|ask))"

# Keywords by role, for commands in any word order. assistant/sentences/keywords.py has the rules that use the roles.
roles:
  idle: >-
    the|my|our|some|any|more|and|so|me|us|really|right|then|again|too|all|very|quite|completely|totally|x|night|evening|
    yet|exactly|definitely|honestly|looks like|seems|fyi|btw|while you're at it|when you get a chance|
    if you (can|could)|asap
  a: a|an
  to: to|on|onto|in|into|of|from|with|about|by|as|over
  from: from|of
  for: for|serves|serving|feeds|to (feed|serve)|(we're|we are|we'll be|we will be|there'll be|there will be)
  who: i|we|i'm|we're|i've|we've|i'd|we'd|i am
  want: >-
    want|wanna|would (like|love)|(i'd|we'd) (like|love|prefer|rather)|let's|let me|going to|gonna|have to|got to|
    gotta|must|should|need to|needs to|(can|could|would|will) (you|we|i)|mind|fancy|feel like|time to|how about|
    remember to|remind me to|make sure (to|you|we)|be able to|i'll have|i'll take|i'm after
  help: help
  need: need|could (use|do with)|(don't|do not) forget[ to]|(will|we'll|i'll) need|are missing|missing
  have: have|has|having|got|do (we|i) have|i've|we've
  be: is|are|be|there|there's|we're|i'm|i am
  is: is|are|has|have|we're|i'm
  was: was|were|had|did|gets|deserves|deserved|earns
  now: now|so far|currently|at the moment|already|this morning|just now|earlier|for now|for a while
  past: lately|recently|last week
  what: >-
    what|what's|whatre|which|show|tell|remind|read[ out]|see|check|view|display|know|hear|look at|do|does|will|
    how (much|many)|anything
  it: it|that|this|one|that's|it's
  them: it|them|that|those
  new: new|fresh|weekly|whole|entire|full|quick
  week: week|week's|this week|this week's|coming|upcoming|next|ahead|following|week ahead|rest of the week
  day_unit: day|days|night|nights|days' worth|evenings
  people: >-
    <people>|ppl|pax|mouths
  star_unit: star|stars|points|(out of|of|/) (5|five)
  meal: >-
    <meal>|eat|eating|eats|lunch|mains
  meals: meals|dinners|suppers|dishes
  menu: menu|menus|plan|plans|mealplan|meal (plan|planning)|schedule|proposal
  plan: >-
    plan|planning|plan out|schedule|come up with|(figure|work|sort|map) out|sort|think (of|up)|decide|suggest|propose|
    organi(s|z)e|draw up|put together|line up|set up|sorted|(knock|throw) together|pick out|map
  planned: planned|scheduled|lined up|coming up
  make: make|making|do|create|generate|build|give|get|prepare|start|write
  cook: cook|cooking|bake|baking|whip up|making|make|prepare
  makings: >-
    ingredients|ingredient|groceries|shopping|stuff|things|everything|supplies|bits|what (we|i) need|what's needed|
    what it takes
  pick: pick|choose|find|suggest|try|go with
  other: >-
    other|another|different|else|something (else|different|new)|(swap|switch|change|sub)[ (out|up)]|swapping|changing|
    replace|replacing|substitute|redo|instead|alternative|switching
  dislike: >-
    (don't|do not) (want|like|fancy|feel like)|not (feeling|keen on|in the mood for)|sick of|tired of|hate|hates
  add: >-
    add|adding|added to|buy|buying|purchase|restock|reorder|(pick|picking|stock|top) up|stock up on|shop|shop for|
    (write|note|jot) down|put down
  put: >-
    put|putting|get|getting|grab|grabbing|order|ordering|stick|throw|chuck|pop|toss|include|bung|slap|write|note|
    place|go|goes|pick
  fetch: get|grab|order|getting|grabbing|ordering|bring|fetch
  list: >-
    [(shopping|grocery|groceries) ](list|cart|basket|trolley)|(the|my|our) (order|shop|shopping)
  rate: rate|rating|rated|score|mark
  give: give|giving|say
  praise: >-
    solid|easy|easily|strong|only|great|good|lovely|delicious|tasty|amazing|awesome|fantastic|excellent|brilliant|
    perfect|yummy|ok|okay|fine|decent|meh|bland|bad|awful|terrible|loved|liked|hated|enjoyed|full
  home: left|at home|in the (house|fridge|freezer|cupboard|pantry|kitchen)|in stock|on hand|anymore
  still: still|only|last
  almost: almost|nearly|about to|practically|barely|hardly|pretty much
  none: no|none|zero|(don't|do not) have|haven't got|haven't|isn't any|aren't any
  out: >-
    (ran|run) out[ of]|out of|outta|used up|(used|ate|drank|finished|eaten|had) the last[ of]|all gone|ran through|
    none left
  gone: gone|finished|empty|out
  low: >-
    [(running|getting|a bit) ](low|short) (on|of)|(running|getting) (low|short)|running out[ of]|not (much|many|enough)|
    (don't|do not) have (much|many|enough)|(barely|hardly) any|down to the last
  enough: >-
    enough|sufficient|(plenty|lots|loads|tons|heaps|a lot|a ton)[ of]|
    (good|fine|ok|okay|sorted|covered|stocked|stocked up) (on|for)|well stocked[ on]|more than enough

# "|" separates phrases. A pattern is a regular expression over folded text: lower case, without accents or apostrophes.
words:
  # Spoken or texted forms, and how they are written.
  short_forms: { u: you, ya: you, tmrw: tomorrow, tmr: tomorrow, tonite: tonight, 2nite: tonight, wats: "what's", gimme: give me }
  # Templates for what may follow a day, and "next week" or "two weeks".
  day_endings: "[s][ (night|nights|evening|evenings)]"
  week_endings: "[s]"
  # Number words that count only people, as the German "zu viert".
  parties: {}
  # Commands with each kind of number, which are parsed ahead to speed up the first message.
  samples: plan 3 days for two|plan two dinners|rate it two stars|always keep two bags of rice
  # Common words that tell the language of a message. One that two languages list counts for neither.
  markers: >-
    the|and|add|for|to|my|our|i|you|what|whats|have|need|please|yes|no|not|dont|with|it|on|can|make|buy|some|are|how|
    list|dinner|tonight|tomorrow|today|thanks|out|this|that|a|two|three|four|never|always|yeah|do|we|is|in|of|was|also|
    me|plan|week|so|man|will|had|an|am|want|even|den|die
  # Words that make a sentence, and that no list of groceries has.
  stop_words: >-
    the|i|im|ive|you|your|yourself|he|she|it|its|we|they|me|us|them|him|her|this|that|these|those|is|are|was|were|be|
    been|am|has|have|had|do|does|did|will|would|should|could|might|to|from|for|on|in|into|at|if|unless|when|whether|
    because|but|or|then|than|why|what|how|who|where|which|later|tomorrow|today|tonight|yesterday|next|last|already|
    maybe|perhaps|only|except|instead|less|too|enough|left|up|out|off|something|anything|everything|nothing|all|there|
    my|our|list|cart|here|put|add|added|bought|got|like|love|hate|never|no|not|more|any|eat|buy|again|avoid|sure
  # Dropped before a food or a title.
  articles: the|my|our|some more|more
  # What joins two commands or two groceries.
  conjunctions: and|and then
  # Dropped from the start of a message.
  openings: >-
    oh|and|ok|okay|so|hey|hi|hello|well|um|uh|yes|yeah|no,|but|actually|now|right|then|alright|er|erm|uhm|umm|uhh|hmm|
    yo|right so|by the way|btw|good morning|morning|quick one|sorry|listen|go ahead and|i think|cool|great
  # What starts a polite request, which is no question.
  requests: >-
    can you|could you|would you|will you|can we|could we|can i|could i|i want you to|i'd like you to|would you mind|
    do you mind|do you think you could|any chance you could|i need you to|may i
  # Dropped anywhere.
  fillers: >-
    please|actually|pls|also|as well|just|quickly|kindly|thanks|thank you|for me|for us|plz|thx|thanks a lot|cheers|
    real quick|really|definitely|urgently
  # A yes. This key and those below count in a message of any language.
  agree: >-
    yes|yeah|yep|yup|yea|aye|y|sure|ok|okay|alright|all right|of course|absolutely|definitely|certainly|confirm|
    confirmed|go ahead|go for it|go on|do it|do that|please do|lets do it|sounds good|sounds great|looks good|
    looks great|looks fine|perfect|great|why not|add it|add them|add that|save it|yes keep it|that works|fine by me|
    i agree|yes sir|yess|k|kk|okey|okie dokie|sure thing|good|fine|cool|nice|awesome|brilliant|excellent|love it|
    i love it|i like it|works|works for me|approved|approve|accept|agreed|affirmative|correct|lets go|go with that|
    lets go with that|send it|order it|thatll do|happy with that|you bet|deal|that'll work|that will work|that will do|
    that should work|sounds like a plan
  # A yes that cannot be praise for things as they are. Only these cancel a plan or skip a dinner.
  plain_yes: yes|yeah|yep|yup|sure|ok|okay|go ahead|do it
  refuse: >-
    no|nope|nah|n|dont|do not|dont do it|not now|not yet|not today|never mind|nevermind|cancel|stop|wait|hold on|later|
    maybe later|forget it|leave it|neither|none|rather not|id rather not|no way
  # What may stand beside a yes or a no.
  asides: >-
    please|thanks|thank you|to me|then|oh|well|hmm|um|that|this|thats|lovely|now|sounds|looks|seems|its|all|very|really|
    pretty|for me|with me|cheers|and|uh|a lot|that is|this is|it is|it sounds|it looks|thanks a lot|thank you very much|
    so much
  negations: >-
    nobody|noone|isnt|arent|hasnt|havent|
    no|not|dont|doesnt|didnt|wont|cant|shouldnt|neednt|never|nothing|none|neither|stop|remove|delete|cancel|undo|skip|
    off the|off my|off our|from the list|from my list|from the cart|from my cart|out of the|except|unless|instead
  # A pattern that tells "has a nut allergy" from "has nuts".
  allergy: allerg|intoleran|c(o)?eliac|sensitiv|epi ?pen|anaphyla
  # What starts a new clause, and what says in it that a food is fine.
  contrast: but
  tolerated: fine|ok|okay
  # A pattern that denies an allergy.
  no_allergy: \b(not|no|isnt|arent|never) (\w+ ){0,2}(allerg|intol)|\b(nobody|no one|outgr|grown out|negative)
  # What postpones a request, or quotes someone else.
  conditions: if|when|whenever|once|in case|later|after|before|next|maybe|said|says|suppose
  # How the first to the fifth option is named, and what may follow: "the second one".
  ordinals: [1|first|former, 2|second|two, 3|third|three, 4|fourth|four, 5|fifth|five]
  after_ordinal: one
  # A pattern for the start of a question.
  question: >-
    (what|whats|why|how|hows|when|where|who|which|is|are|was|does|did|should|shall|has|(am|do|have|were) (we|i|you))\b
  # Words that make a model's reply a claim about prices.
  currencies: euro|euros|eur|dollar|dollars|usd|gbp|chf|inr|rs|rupee|rupees|cents
  # Verbs that ask as a question does: "show me".
  tell: tell|show|read|remind|know|wonder
  # Patterns for how a user asks about a topic, and under `facts` for how a model states something about it.
  topics:
    get_cart: \b(cart|basket|trolley|shopping list|grocery list|(the|my|our) (list|order|total|bill))\b
    get_plan: \b(menu|meal plan|(the|my|our) (plan|proposal)|planned|whats for|is for dinner|we (eating|having|eat|ate))\b
    get_stock: \b(do (we|i) (still )?have (any|enough|some)|we (still )?got (any|enough)|running (low|out)|in stock|(we|i) (out of|low on))\b
    price: \b(costs?|prices?|how expensive|to pay|spen[dt] on|how much (is|are|was|were) (a|an|the|my|our|it|that|this|all))\b
  facts:
    get_cart: \b((in|on) (your|the) (shopping |grocery )?(cart|basket|trolley|list)|your (shopping |grocery )?(cart|basket|list|order|total|bill) (\w+ )?(is|has|holds|contains|includes|shows|comes|totals))\b
    get_plan: \b(on (your|the) (menu|plan)|your (meal )?(plan|menu) (\w+ )?(is|has|includes))\b
    get_stock: \b(you (still )?have (enough|plenty|no)|you(re| are) (out of|running low|low on))\b
  # Patterns for how a model says that it changed something.
  claims:
    - \b(i|ive|we|weve|ill|im|i have|i will|i am)( \w+){0,2} (added|add|adding|put|putting|placed|ordered|confirmed|saved|swapped|changed|replaced|removed|cancell?ed|rated|noted|updated|planned|created|recorded|marked|filled|sent)\b
    - \b(ive|i have)( now| just| also| already)? (\w\w+ed|given|set|made|taken|done|written)\b
    - ^(ok |okay |sure |great |all )?(done|added|adding|ordered|confirmed|saved|swapped|removed|cancell?ed|noted|updated|set$)\b
    - \b(has|have|s) (now )?been (added|put|placed|ordered|confirmed|saved|swapped|changed|removed|cancell?ed|rated|noted|updated|filled)\b
    - \b(plan|order|rule|cart|list|rating) (is |was )?(now )?(confirmed|placed|saved|filled|cancell?ed|updated|added)\b
    - \b(added|now|is|are|its|theyre)( \w+){0,4} (to|in|on) (your|the) (shopping |grocery )?(cart|list|basket)\b
  # By tool, the starts of words that ask for it. Without one, a model's call waits for a yes.
  cues:
    add_items: add|buy|need|get|put|order|list|cart|basket|grab|pick up|want|shop|send
    add_recipe: add|buy|need|get|order|list|cart|make|making|cook|bak|ingredient|shop|send|prepare
    swap_dinner: swap|change|replace|instead|else|other|another|different|rather|switch|fancy
    rate_dinner: star|rate|rating|out of|score
    set_stock: enough|plenty|out|low|left|gone|finished|empty|still|last|used up
    enough: enough|plenty|lots|loads|still
