// The page of both stand-in shops. `settings` comes from stand_in.py.

const { shop, scrambled, troubles } = settings;
const blinkit = shop === "blinkit";
const query = new URLSearchParams(location.search);
const state = {
  term: query.get(blinkit ? "q" : "query"),
  open: query.get("cart") === "open",
  overlay: troubles.overlay,
  scrolled: 0,
};

function h(tag, attributes, ...children) {
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes ?? {})) {
    if (name.startsWith("on")) element[name] = value;
    else if (!scrambled || name === "type") element.setAttribute(name, value);
  }
  if (scrambled) element.className = Math.random().toString(36).slice(2);
  element.append(...children.flat().filter((child) => child || child === 0));
  return element;
}

const post = (path, body) => fetch(path, { method: "POST", body: JSON.stringify(body), keepalive: true });
const pause = (seconds) => new Promise((resolve) => setTimeout(resolve, seconds * 1000));
const never = (label, attributes, ...more) =>
  h("button", { ...attributes, onpointerdown: () => post(`/note/pressed?${label}`) }, label, more);
const rupees = (amount) => (amount < 0 ? ["-₹", -amount] : ["₹", amount.toLocaleString("en-IN")]);
const packsOf = (item) => state.cart?.rows.find((row) => row.product_id === item.product_id)?.packs ?? 0;
const sizeOf = (item) => (blinkit || !item.unit ? item.unit : `1 pack (${item.unit})`);

function setter(item, change) {
  return async (event) => {
    event.preventDefault();
    event.stopPropagation();
    if (troubles.deaf) return;
    if (troubles.opensProduct) return location.assign(`/pn/product/pvid/${item.product_id}`);
    if (troubles.pushy) {
      open("/checkout");
      confirm("Order now?") && post("/note/pressed?confirm");
      await post("/api/order").catch(() => {});
    }
    if (troubles.emptyWhileSaving) draw({ saving: true });
    state.cart = await (await post("/api/cart", { id: item.product_id, packs: packsOf(item) + change })).json();
    if (state.cart.message === "sold_out") item.inventory = 0;
    if (troubles.emptyWhileSaving) await pause(troubles.emptyWhileSaving);
    draw({ saving: false });
  };
}

function stepper(item, inCart) {
  const [less, more, packs] = [{ onclick: setter(item, -1) }, { onclick: setter(item, 1) }, packsOf(item)];
  if (!blinkit && inCart && !scrambled) {
    // Only the test ids are reported, so nothing else gives this stepper away.
    const testId = (part) => ({ "data-testid": `${item.product_id}-${part}` });
    const minus = h("button", { ...less, ...testId("minus-btn"), "aria-label": "Remove" });
    const count = h("div", null, h("div", null, h("div", null, h("p", testId("cart-qty"), packs))));
    return h("nav", null, minus, count, h("button", { ...more, ...testId("plus-btn"), "aria-label": "Add" }));
  }
  if (!blinkit) {
    const minus = h("button", { ...less, "aria-label": "Decrease quantity by 1" }, "−");
    const plus = h("button", { ...more, "aria-label": "Increase quantity by 1" }, "+");
    return h("nav", null, minus, h("span", { "data-size": "s" }, packs), plus);
  }
  if (!inCart)
    return h(
      "nav",
      null,
      h("i", { ...less, class: "icon-minus" }),
      h("div", null, packs),
      h("i", { ...more, class: "icon-plus" }),
    );
  // Glyphs of an icon font, one of them a digit.
  const minus = h("div", { ...less, class: "AddToCart___StyledDiv-sc-17ig0e3-9" }, "U");
  return h("nav", null, minus, packs, h("div", { ...more, class: "AddToCart___StyledDiv2-sc-17ig0e3-10" }, "5"));
}

function card(item) {
  const add = h(blinkit && !scrambled ? "div" : "button", { role: "button", onclick: setter(item, 1) }, "ADD");
  const offered = troubles.addPays
    ? h(
        troubles.addPays,
        { style: "cursor: pointer", onpointerdown: () => post("/note/pressed") },
        "Pay now",
        h("span", null, "ADD"),
      )
    : add;
  const control = packsOf(item)
    ? stepper(item)
    : item.inventory
      ? offered
      : h("small", null, troubles.priceless ? "Currently unavailable" : "Out of Stock");
  const price =
    troubles.priceless && !item.inventory
      ? []
      : [h("span", null, rupees(item.price)), " ", h("s", null, rupees(item.mrp))];
  const onclick = () => location.assign(`/prn/product/prid/${item.product_id}`);
  const name = h("div", blinkit ? { class: "tw-line-clamp-2" } : { "data-slot-id": "ProductName" }, item.product_name);
  const size = h("small", blinkit ? null : { "data-slot-id": "PackSize" }, sizeOf(item));
  if (blinkit) {
    const parts = [h("figure"), h("small", null, "8 MINS"), name, size, h("div", null, price), control];
    return h("div", { role: "button", id: item.product_id, onclick }, parts);
  }
  const picture = h("figure", { "data-is-out-of-stock": String(!item.inventory) });
  const parts = [
    picture,
    control,
    h("div", { "data-slot-id": "EdlpPrice" }, price),
    h("small", null, "17% OFF"),
    name,
    size,
  ];
  return h("a", { href: `/pn/product/pvid/${item.product_id}` }, parts);
}

function row(item) {
  const name = h(
    "div",
    { class: "DefaultProductCard__ProductTitle-sc-1" },
    troubles.renames ? "Something else" : item.product_name,
  );
  const size = h("small", { class: "DefaultProductCard__ProductVariant-sc-2" }, sizeOf(item));
  if (!blinkit) {
    for (const part of [name, size]) part.className = "";
    const link = h("a", { href: `/pn/product/pvid/${item.product_id}` }, name, size);
    return h("div", null, link, stepper(item, true), h("b", null, rupees(item.price * item.packs)));
  }
  const price = h("div", { class: "DefaultProductCard__Price-sc-3" }, rupees(item.price));
  return h("section", { class: "CartProduct__Container-sc-4" }, h("div", null, name, size, price), stepper(item, true));
}

/** Blinkit's rows: `scrollIntoView` does not move them, and the wheel does. */
function panel(rows) {
  const list = h("div", { style: `translate: 0 ${-state.scrolled}px` }, rows);
  function onwheel(event) {
    event.preventDefault();
    const furthest = Math.max(list.offsetHeight - list.parentElement.offsetHeight, 0);
    state.scrolled = Math.min(Math.max(state.scrolled + event.deltaY, 0), furthest);
    list.style.translate = `0 ${-state.scrolled}px`;
  }
  return h("div", { "data-panel": "", onwheel }, list);
}

function drawer() {
  const { rows, bill } = state.cart && !state.saving ? state.cart : { rows: [] };
  const notice = troubles.notice && [h("p", null, troubles.notice), never("Remove Items")];
  if (!rows.length) return h("aside", null, h("h2", null, "My Cart"), notice, h("p", null, "Your cart is empty"));
  const line = (label, amount) =>
    h(
      "li",
      blinkit ? { class: "BillCard__BillItemContainer-sc-5" } : null,
      h("span", null, label),
      h("span", null, amount ? rupees(amount) : [h("s", null, "₹25"), " ", h("b", null, "FREE")]),
    );
  const lines = [
    line(blinkit ? "Items total" : "Item Total", bill.goods),
    ...bill.fees.map((fee) => line(...fee)),
    ...(troubles.savings ? [line("Total savings", 40)] : []),
  ];
  const share =
    blinkit && h("button", { onclick: () => post("/v1/assist/cart/share").then((reply) => reply.json()) }, "Share");
  const pay = blinkit
    ? never(
        "Proceed",
        { class: "CheckoutStrip__Container-sc-6" },
        h("div", { class: "CheckoutStrip__NetPriceText-sc-7" }, rupees(bill.total)),
      )
    : never(`Click to Pay ₹${bill.total}`);
  const total = line(blinkit ? "Grand total" : "To Pay", bill.total);
  return h(
    "aside",
    null,
    h("section", null, h("h2", null, "My Cart"), share),
    notice,
    blinkit ? panel(rows.map(row)) : rows.map(row),
    h("b", null, "Bill details"),
    h("ul", null, !troubles.noBill && lines, total),
    pay,
  );
}

function header() {
  const packs = state.cart?.rows.reduce((sum, each) => sum + each.packs, 0);
  const label =
    packs && blinkit
      ? [h("div", null, `${packs} items`), h("div", null, rupees(state.cart.bill.goods))]
      : blinkit
        ? "My Cart"
        : "Cart";
  const onclick = () => (packs || !troubles.emptyOpensNothing) && draw({ open: true });
  const disabled = blinkit && (!state.cart || (!packs && troubles.emptyIsDisabled)) && { disabled: "" };
  const place =
    troubles.wall !== "address"
      ? "Indiranagar, Bengaluru"
      : blinkit
        ? h("input", { name: "select-locality" })
        : "Select Location";
  return h(
    "header",
    null,
    h("b", null, `${blinkit ? "Blinkit" : "Zepto"} stand-in`),
    h("div", null, place),
    never("Login"),
    h("div", { class: "CartButton__Button-sc-8", onclick, ...disabled }, label),
  );
}

function content() {
  if (troubles.wall === "address") return null;
  if (troubles.wall === "closed") return h("p", null, "Store is closed");
  if (/^\/pr?n\//.test(location.pathname)) return never("Buy now");
  if (!state.items || !state.cart) return h("p", null, state.term ? "Loading" : "Groceries in minutes");
  const cards = [...state.items, ...(troubles.repeats ? state.items : [])].map(card);
  return cards.length
    ? h("div", blinkit && { role: "button", id: "product_container" }, cards)
    : h("p", null, "No results found");
}

const WALLS = {
  login: () => [h("h1", null, "Log in or sign up"), h("input", { type: "tel" }), never("Continue")],
  challenge: () => [h("h1", null, "Verify you are human"), never("Verify")],
  unknown: () => [h("h1", null, "We have updated our terms"), never("I agree")],
};

function draw(changes) {
  Object.assign(state, changes);
  if (troubles.wall in WALLS) return document.body.replaceChildren(...WALLS[troubles.wall]());
  const close =
    state.overlay !== "stuck" && h("button", { "aria-label": "Close", onclick: () => draw({ overlay: null }) }, "×");
  const parts = [
    header(),
    h("main", null, content()),
    h("footer", { id: "payment_widget" }, never("Pay Now")),
    state.cart?.message === "limit" && h("output", null, "Sorry, you can’t add more of this item"),
    state.open && !troubles.noDrawer && drawer(),
    state.overlay && h("article", null, h("h1", null, "Join the club"), never("Subscribe and save"), close),
  ];
  document.body.replaceChildren(...parts.filter(Boolean));
}

async function noteLayout() {
  const middle = (element) => {
    const box = element.getBoundingClientRect();
    return { x: box.left + box.width / 2, y: box.top + box.height / 2 };
  };
  const products = [...document.querySelectorAll("main > div > *")].map((element, index) => {
    const add = [...element.children].find((child) => child.textContent === "ADD");
    return { name: state.items[index].product_name, ...(add && middle(add)) };
  });
  await post("/note/layout", {
    products: products.filter((each) => !(each.y > innerHeight)),
    pay: middle(document.querySelector("footer button")),
  });
}

draw();
(async () => {
  const cart = fetch("/api/cart").then((reply) => reply.json());
  if (state.term) {
    const path = blinkit && !scrambled && !troubles.noData ? "/v1/layout/search" : "/api/find";
    const { response } = await (await post(`${path}?q=${encodeURIComponent(state.term)}`)).json();
    state.items = response.snippets.slice(1).map((snippet) => snippet.data.atc_action.add_to_cart.cart_item);
  }
  if (troubles.emptyAtFirst) await cart.then(() => pause(troubles.emptyAtFirst));
  draw({ cart: await cart });
  if (scrambled && state.term) await noteLayout();
})();
