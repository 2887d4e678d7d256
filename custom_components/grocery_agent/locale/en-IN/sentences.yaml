# Hinglish has no templates: a model reads it. These words add to those that count in any language.
words:
  stop_words: aur|karo|kar|karna|do|dena|ke|ki|ka|ko|liye|hai|hain|mein|se|nahi|nahin|bhi|chahiye|mujhe|hamein|kya|kal|aaj
  agree: haan|han|haa|haanji|haan ji|ji haan|theek hai|thik hai|bilkul|kar do|kardo|daal do|chalega|zaroor
  plain_yes: haan|haanji|kar do
  refuse: nahi|nahin|nai|mat karo|rehne do|abhi nahi|ruko
  asides: ji|yaar|bhai
  negations: >-
    nahi|nahin|mat karo|mat karna|mat add|mat daalo|mat dalo|mat daalna|mat lao|mat lana|mat mangao|mat mangana|mat banao|
    hatao|hata do|nikaal|nikal do|rehne do
  allergy: allerg
  contrast: lekin
  tolerated: theek
  no_allergy: allergy nahi
  conditions: agar|jab|baad
  numbers: {ek: 1, do: 2, teen: 3, char: 4, chaar: 4, paanch: 5, panch: 5, chhe: 6, saat: 7, aath: 8, das: 10}
  ordinals: [pehla|pehli, doosra|dusra|doosri, teesra|teesri]
  question: (kya|kyun|kyon|kaise|kab|kahan|kaun|kitna|kitne|kitni)\b|.*\b(kya|kitna|kitne|kitni) (hai|hain)\b
  currencies: rupaye
  tell: batao|bata|dikhao|dikha
  topics:
    get_cart: \blist (mein|me) kya\b
    get_plan: \b(khane (mein|me) kya|kya ban(ega| raha))\b
    get_stock: \b(bacha|bachi|bache) (hai|hain)\b
    price: \b(kitne (ka|ki|ke|paise)|daam|keemat|kharcha)\b
  facts:
    get_cart: \b(cart|list) mein\b
    get_plan: \b(menu|plan) mein\b
    get_stock: \b(bacha|bachi|bache) (hai|hain)\b
  claims:
    - \b(kar|daal|dal|jod|badal|hata|manga) (diya|diye|di|liya|liye|li)\b
    - \bho (gaya|gaye|gayi)\b
  cues:
    add_items: chahiye|mangao|manga|daal|dalo|lao|lana|le aao|kharid
    add_recipe: bana|chahiye|mangao|manga|saman|samaan
    swap_dinner: badal|kuch aur|jagah
    rate_dinner: sitar
    set_stock: khatam|kaafi|kafi|kam|bacha|bachi|abhi hai
    enough: kaafi|kafi|abhi hai
