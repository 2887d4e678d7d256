// Runs in every frame of the agent's tab, in a world of its own that the page's scripts cannot reach.
// It only reads, and stops clicks that do not land on what was checked. Python decides; see reading.py and guard.py.
(() => {
  const CONTROL = "button, a, input, label, [role=button], [onclick]";
  const AMOUNT = /^[-−–+]? ?(?:₹|rs\.?) ?[\d,]+(?:\.\d+)?$|^free$/i;
  const ADD = /^\+? ?add( to cart)? ?\+?$/i;
  const CART = /^((my|view) )?cart$|^\d+ items?$/i;
  const SHARE = /^share( cart)?$/i;
  const CLOSE = /^([×✕✖x]|close|dismiss|not now|no,? thanks|maybe later)$/i;
  const MAX_CHARS = 300;
  const MAX_LINES = 500;

  /** @type {Element[]} What the last reading handed to Python, by number. */
  let known = [];
  /** @type {Map<Element, {node: Node, parent: Element, text: string}[]>} */
  let linesByElement = new Map();
  const tiles = new WeakSet();
  let armed = null;
  /** @type {boolean | null} Null on a page that was not aimed at. */
  let landed = null;

  const tidy = (text) =>
    (text ?? "").replace(/\s+/g, " ").replaceAll("’", "'").trim().slice(0, MAX_CHARS).toWellFormed();
  const shown = (element) => element.checkVisibility({ visibilityProperty: true });
  const all = (root, selector) => (selector ? [...root.querySelectorAll(selector)].filter(shown) : []);
  const first = (root, selector) => all(root, selector)[0];
  const number = (element) => (element ? known.push(element) - 1 : null);
  const linesIn = (element) => linesByElement.get(element) ?? [];
  const textIn = (element) =>
    linesIn(element)
      .map((line) => line.text)
      .join(" ") || null;
  const hintOf = (element) => tidy(element.getAttribute("aria-label") ?? element.getAttribute("title"));
  const isAmount = (line) => AMOUNT.test(line.text);
  const isWordy = (line) => /\p{L}{3}/u.test(line.text) && !isAmount(line) && !ADD.test(line.text);
  const begins = (line, phrases) => phrases.some((phrase) => line.text.toLowerCase().startsWith(phrase.toLowerCase()));

  const isControl = (element) => element.matches(CONTROL) || getComputedStyle(element).cursor === "pointer";

  function lineage(element) {
    const chain = [];
    for (let each = element; each && each !== document.documentElement; each = each.parentElement) chain.push(each);
    return chain;
  }

  const isStruck = (element) =>
    lineage(element)
      .slice(0, 3)
      .some((each) => getComputedStyle(each).textDecorationLine.includes("line-through"));

  const layerOf = (element) =>
    lineage(element).findLast(
      (each) => each.matches("dialog, [role=dialog]") || getComputedStyle(each).position === "fixed",
    );

  /** Collect the visible text, without prices that are struck through. */
  function indexLines() {
    const lines = [];
    const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
    while (walker.nextNode()) {
      const node = walker.currentNode;
      const last = lines.at(-1);
      // Frameworks write one text as several nodes, with or without a comment between them.
      const before =
        node.previousSibling instanceof Comment ? node.previousSibling.previousSibling : node.previousSibling;
      if (last && (last.node === before || last.text.trim() === "₹")) {
        Object.assign(last, { node, text: last.text + node.nodeValue });
      } else if (node.nodeValue.trim() && shown(node.parentElement)) {
        lines.push({ node, parent: node.parentElement, text: node.nodeValue });
      }
    }
    linesByElement = new Map();
    for (const line of lines) {
      line.text = tidy(line.text);
      if (isAmount(line) && isStruck(line.parent)) continue;
      for (const element of lineage(line.parent)) {
        if (!linesByElement.has(element)) linesByElement.set(element, []);
        linesByElement.get(element).push(line);
      }
    }
  }

  /** Return the steppers in an element: each a bare number with a sign on either side. */
  function steppersIn(root) {
    return linesIn(root).flatMap((line) => {
      if (!/^\d{1,3}$/.test(line.text)) return [];
      for (const box of lineage(line.parent).slice(0, 3)) {
        if (linesIn(box).some((other) => other !== line && other.text.length > 1)) break;
        const side = (position) =>
          [...box.children].filter((child) => line.node.compareDocumentPosition(child) === position);
        const minus = side(Node.DOCUMENT_POSITION_PRECEDING).at(-1);
        const [plus] = side(Node.DOCUMENT_POSITION_FOLLOWING);
        if (minus && plus) return [{ box, minus, plus, count: line.text }];
      }
      return [];
    });
  }

  const addIn = (root) => linesIn(root).find((line) => ADD.test(line.text))?.parent;

  function tile(element, parts) {
    tiles.add(element);
    const [stepper] = steppersIn(element);
    return {
      element: number(element),
      site_id: element.id || null,
      url: element.closest("a")?.href ?? null,
      image: element.querySelector("img")?.src.slice(0, 1000) ?? null,
      name: parts.named ?? textIn(first(element, parts.name)),
      size: textIn(first(element, parts.size)),
      price:
        linesIn(first(element, parts.price) ?? element).find((line) => isAmount(line) && /\d/.test(line.text))?.text ??
        null,
      lines: linesIn(element)
        .slice(0, 20)
        .map((line) => line.text),
      marked_sold_out: Boolean(parts.sold_out && element.querySelector(parts.sold_out)),
      count: parseInt(textIn(first(element, parts.count)) ?? stepper?.count) || 0,
      add: number(addIn(element)),
      plus: number(first(element, parts.plus) ?? stepper?.plus),
      minus: number(first(element, parts.minus) ?? stepper?.minus),
    };
  }

  /** Return the cards with these names, for a page whose markup is unknown. */
  function cardsNamed(names, words) {
    const isCard = (element) =>
      linesIn(element).some(isAmount) &&
      (addIn(element) || steppersIn(element).length || linesIn(element).some((line) => begins(line, words.sold_out)));
    const isOneCard = (element) =>
      linesIn(element).filter((line) => ADD.test(line.text)).length + steppersIn(element).length <= 1;
    return linesIn(document.body)
      .filter((line) => names.includes(line.text.toLowerCase()))
      .map((line) => [lineage(line.parent).find(isCard), line.text])
      .filter(([card]) => card && isOneCard(card))
      .map(([card, named]) => tile(card, { named }));
  }

  function drawerOf({ selectors, words }) {
    const anchor = linesIn(document.body).find((line) => begins(line, [...words.total, ...words.empty]));
    if (!anchor) return null;
    const root = layerOf(anchor.parent) ?? document.body;
    if (root.getBoundingClientRect().left >= innerWidth) return null;
    const isProduct = (element) => linesIn(element).some(isAmount) && linesIn(element).some(isWordy);
    const marked = all(root, selectors.row);
    const rows = marked.length
      ? marked
      : steppersIn(root)
          .map(({ box }) => lineage(box).find(isProduct))
          .filter((row) => row && !(selectors.card && row.closest(selectors.card)));
    const charges = linesIn(root)
      .filter((line) => isAmount(line) && !rows.some((row) => row.contains(line.parent)))
      .map((line) => lineage(line.parent).find(isProduct));
    const parts = {
      name: selectors.row_name,
      size: selectors.row_size,
      count: selectors.row_count,
      plus: selectors.row_plus,
      minus: selectors.row_minus,
    };
    const bill = [...new Set(charges)].filter(Boolean);
    return {
      parts: [...rows, ...bill],
      rows: rows.map((row) => tile(row, parts)),
      bill: bill.map((row) => [linesIn(row).find(isWordy).text, linesIn(row).findLast(isAmount).text]),
      share: number(linesIn(root).find((line) => SHARE.test(line.text))?.parent),
    };
  }

  function closeIn(layer) {
    const isClose = (element) =>
      CLOSE.test(hintOf(element)) || (!element.children.length && CLOSE.test(tidy(element.textContent)));
    return layer && all(layer, "*").find(isClose);
  }

  /** Describe the page. `names` are products that were seen on a picture of it. */
  function read(site, names) {
    if (!document.body) return null;
    known = [];
    indexLines();
    const { selectors, words } = site;
    const cards = names.length
      ? cardsNamed(names, words)
      : all(document, selectors.card)
          .filter((card) => linesIn(card).some((line) => isAmount(line) || begins(line, words.sold_out)))
          .map((card) => tile(card, selectors));
    const { parts = [], ...drawer } = drawerOf(site) ?? {};
    const taken = new Set([...cards.map((card) => known[card.element]), ...parts].flatMap(linesIn));
    const rest = linesIn(document.body).filter((line) => !taken.has(line));
    const cart = first(document, selectors.cart_button) ?? rest.find((line) => CART.test(line.text))?.parent;
    return {
      url: location.href.slice(0, 2000),
      loading: document.readyState === "loading",
      lines: [tidy(document.title), ...rest.slice(0, MAX_LINES).map((line) => line.text)],
      asks_login: Boolean(first(document, selectors.login)),
      asks_address: Boolean(first(document, selectors.address)),
      has_products: Boolean(addIn(document.body) || steppersIn(document.body).length),
      cards,
      drawer: drawer.rows ? drawer : null,
      cart: number(cart),
      cart_text: textIn(cart) ?? "",
      cart_disabled: Boolean(cart?.closest("[disabled], [aria-disabled=true]")),
      close: number(closeIn(layerOf(document.elementFromPoint(innerWidth / 2, innerHeight / 2)))),
    };
  }

  function middleOf(element) {
    const box = element.getBoundingClientRect();
    return [box.left + box.width / 2, box.top + box.height / 2];
  }

  /** Say what keeps a click from an element: a panel that has to be scrolled, or something that lies over it. */
  function obstacleTo(element) {
    const [x, y] = middleOf(element);
    const centre = [Math.min(Math.max(x, 0), innerWidth - 1), innerHeight / 2];
    const layer = layerOf(document.elementFromPoint(x, y) ?? document.elementFromPoint(...centre));
    const distance = y - centre[1];
    // A panel's own heading and pay strip cover its rows too, and closing them would close the cart.
    if (layer && layer === layerOf(element) && Math.abs(distance) > innerHeight / 8) {
      return { scroll: [...centre, distance] };
    }
    return { covered: true, close: number(closeIn(layer)) };
  }

  /** Describe what a click would hit: the middle of a known element, or a point that must lie in it. */
  function aim(index, point, never) {
    armed = null;
    landed = false;
    const element = known[index];
    if (!element?.isConnected) return null;
    if (point) scrollTo({ top: 0, behavior: "instant" });
    else if (!element.contains(document.elementFromPoint(...middleOf(element)))) {
      element.scrollIntoView({ block: "center", inline: "center", behavior: "instant" });
    }
    const [x, y] = point ?? middleOf(element);
    const hit = document.elementFromPoint(x, y);
    const inside = element.contains(hit);
    if (!inside && !point) return obstacleTo(element);
    if (!hit) return null;
    const pressed = point ? hit : element;
    const chain = lineage(hit);
    const card = chain.findIndex((each) => tiles.has(each));
    const controls = chain.slice(0, card < 0 ? undefined : card).filter(isControl);
    const text = tidy(pressed.innerText);
    armed = { pressed, text };
    return {
      x,
      y,
      text,
      hint: hintOf(pressed),
      enclosing: controls.map((each) => `${tidy(each.innerText)} ${tidy(each.value)} ${hintOf(each)}`).join(" "),
      fenced: !inside || Boolean(hit.closest(["iframe", "form[action]", never].filter(Boolean).join())),
    };
  }

  // The page may shift between the check and the click.
  for (const type of ["pointerdown", "mousedown", "pointerup", "mouseup", "click", "dblclick"]) {
    addEventListener(
      type,
      (event) => {
        if (!event.isTrusted) return;
        if (armed?.pressed.contains(event.target) && tidy(armed.pressed.innerText) === armed.text) {
          landed = true;
          if (type === "click") armed = null;
        } else {
          event.stopImmediatePropagation();
          event.preventDefault();
        }
      },
      { capture: true },
    );
  }

  globalThis.agent = { read, aim, landed: () => landed };
})();
