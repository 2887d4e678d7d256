// Runs after page.js. Describes a page's markup for a bug report, without any of its text, links or ids.
(() => {
  const MAX_MARKS = 150;
  // The name that a site's developers gave a component, before its hash.
  const COMPONENT = /^[A-Za-z]+_{2,3}[A-Za-z]+\d?(?=-|$)/;
  const NAMING_ATTRIBUTES = ["data-testid", "data-slot-id", "role"];

  const withoutIds = (name) => name.replace(/^.*[^A-Za-z_-][^_-]*/s, "*").slice(0, 60);

  function marksOf(element) {
    const components = [...element.classList].flatMap((name) => name.match(COMPONENT) ?? []);
    const named = NAMING_ATTRIBUTES.filter((name) => element.hasAttribute(name));
    return [
      ...components.map((name) => `.${name}`),
      ...named.map((name) => `[${name}=${withoutIds(element.getAttribute(name))}]`),
    ].map((mark) => element.localName + mark);
  }

  function matches(selector) {
    try {
      return document.querySelectorAll(selector).length;
    } catch {
      return "invalid";
    }
  }

  /** Count what each selector of a description matches, and the names that the page gives its elements. */
  globalThis.agent.markup = (selectors) => {
    const marks = new Map();
    for (const mark of [...document.querySelectorAll("body *")].flatMap(marksOf)) {
      marks.set(mark, (marks.get(mark) ?? 0) + 1);
    }
    const used = Object.entries(selectors).filter(([, selector]) => selector);
    return {
      selectors: Object.fromEntries(used.map(([key, selector]) => [key, matches(selector)])),
      // A drawer comes last in a page.
      marks: Object.fromEntries([...marks].slice(-MAX_MARKS)),
    };
  };
})();
