// Describes elements, and patches the page to match. Strings only ever become text nodes and attribute values.

/**
 * `on…` listens, `.name` sets a property, `style` takes an object, `key` names an element among its siblings, and
 * `ref` is called once with the new element. The rest are attributes.
 * @typedef {Record<string, any>} Props
 * @typedef {{ tag: string, props: Props, children: (Tag | string)[] }} Tag
 * @typedef {Tag | string | number | false | null | undefined | ChildList} Child
 * @typedef {Child[]} ChildList
 */

const SVG = "http://www.w3.org/2000/svg";

/** @type {WeakMap<Node, Tag>} */
const shown = new WeakMap();

/**
 * Describe an element. Classes may follow the tag, as in "button.primary".
 * @param {string} selector
 * @param {Props | null} [props]
 * @param {Child[]} children
 * @returns {Tag}
 */
export function h(selector, props, ...children) {
  const [tag, ...classes] = selector.split(".");
  const className = [...classes, props?.class].filter(Boolean).join(" ");
  return { tag, props: { ...props, class: className || undefined }, children: flatten(children) };
}

/**
 * Make an element's children match a description. Elements that stay keep their focus, scroll position and input.
 * @param {Element | ShadowRoot} parent
 * @param {Child} content
 */
export function patch(parent, content) {
  /** @type {Map<string, ChildNode[]>} */
  const spare = new Map();
  for (const node of parent.childNodes) {
    const kind = kindOf(shown.get(node) ?? "");
    spare.get(kind)?.push(node) ?? spare.set(kind, [node]);
  }
  const wanted = flatten([content]).map((child) => ({ child, old: spare.get(kindOf(child))?.shift() }));
  for (const node of [...spare.values()].flat()) node.remove();

  let next = parent.firstChild;
  for (const { child, old } of wanted) {
    const node = old ?? create(child, parent);
    if (typeof child !== "string") revise(/** @type {HTMLElement} */ (node), child);
    else if (node.nodeValue !== child) node.nodeValue = child;
    if (node === next) next = node.nextSibling;
    else parent.insertBefore(node, next);
  }
}

/**
 * @param {Child[]} children
 * @param {(Tag | string)[]} into
 */
function flatten(children, into = []) {
  for (const child of children) {
    if (Array.isArray(child)) flatten(child, into);
    else if (child || child === 0) into.push(typeof child === "number" ? String(child) : child);
  }
  return into;
}

/**
 * Return what an element must share with a description to be reused for it.
 * @param {Tag | string} child
 */
function kindOf(child) {
  return typeof child === "string" ? "" : `${child.tag} ${child.props.key ?? child.props.class?.split(" ")[0]}`;
}

/**
 * @param {Tag | string} child
 * @param {Element | ShadowRoot} parent
 */
function create(child, parent) {
  if (typeof child === "string") return document.createTextNode(child);
  const drawn = child.tag === "svg" || parent instanceof SVGElement;
  return drawn ? document.createElementNS(SVG, child.tag) : document.createElement(child.tag);
}

/**
 * @param {HTMLElement} element
 * @param {Tag} tag
 */
function revise(element, tag) {
  const before = shown.get(element);
  if (before === tag) return;
  shown.set(element, tag);
  // Children go first, since a select takes no value before it has its options. An element that is described without
  // any keeps those that its `ref` gave it.
  if (tag.children.length || before?.children.length) patch(element, tag.children);
  for (const name in { ...before?.props, ...tag.props }) set(element, name, tag.props[name], before?.props[name]);
  if (!before && tag.props.ref) queueMicrotask(() => tag.props.ref(element));
}

/**
 * @param {HTMLElement} element
 * @param {string} name
 * @param {any} value
 * @param {any} old
 */
function set(element, name, value, old) {
  if (name.startsWith(".")) {
    if (Reflect.get(element, name.slice(1)) !== value) Reflect.set(element, name.slice(1), value);
  } else if (value === old || name === "key" || name === "ref") {
    return;
  } else if (name.startsWith("on")) {
    element.addEventListener(name.slice(2), dispatch);
  } else if (name === "style") {
    for (const property in { ...old, ...value }) element.style.setProperty(property, value?.[property] ?? null);
  } else if (typeof value === "boolean" && !name.startsWith("aria-")) {
    element.toggleAttribute(name, value);
  } else if (value === null || value === undefined || (name === "href" && !/^(https?:\/\/|\/)/i.test(value))) {
    element.removeAttribute(name);
  } else {
    element.setAttribute(name, value);
  }
}

/** @param {Event} event */
function dispatch(event) {
  const props = shown.get(/** @type {Node} */ (event.currentTarget))?.props;
  if (props?.["aria-disabled"] !== true) props?.[`on${event.type}`]?.(event);
}

/**
 * Make a style sheet that many elements can share.
 * @param {TemplateStringsArray} text
 */
export function css(text) {
  const sheet = new CSSStyleSheet();
  sheet.replaceSync(text.raw.join(""));
  return sheet;
}

/**
 * Return a click handler that ignores the second tap of a double tap, which would hit whatever moved under the finger.
 * @param {(event: Event) => unknown} handler
 */
export function singleTap(handler) {
  return (/** @type {Event} */ event) => /** @type {UIEvent} */ (event).detail < 2 && handler(event);
}
