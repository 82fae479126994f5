// Building elements, and bringing those on the page up to date. Text always goes in as text, never as markup.
//
// A redraw patches the elements that are there. So the focus, a click in progress, half-typed text and a syllable
// that is being composed all stay where they are.

/**
 * What an element was built from. `children` is by slot: a child's place among the arguments, or its key.
 * @typedef {{ selector: string, properties: Record<string, unknown>, children: Map<string, Node> }} Plan
 */

/** @type {WeakMap<Node, Plan>} */
const plans = new WeakMap();

/**
 * Elements whose children are built only when what they show has changed.
 * @type {WeakMap<Node, () => Child>}
 */
const unbuilt = new WeakMap();

/** @type {WeakMap<Node, string | undefined>} */
const signatures = new WeakMap();

/** @type {EventTarget | null} */
let composingIn = null;
addEventListener("compositionstart", (event) => (composingIn = event.target), true);
addEventListener("compositionend", () => (composingIn = null), true);

/**
 * `h("a.button", { href, onclick }, "text")`. A child that is null, false or empty is left out, and keeps its slot.
 * @template {string} Selector
 * @param {Selector} selector
 * @param {Properties<ElementOf<Selector>> | null | false} [given]
 * @param {...Child} children
 * @returns {ElementOf<Selector>}
 */
export function h(selector, given, ...children) {
  const [tag, ...classes] = selector.split(".");
  const element = document.createElement(tag || "div");
  const { class: extra, ...rest } = given || {};
  const properties = { ...rest, className: [...classes, extra].filter(Boolean).join(" ") || null };
  const plan = { selector, properties, children: new Map(slots(children, "")) };
  plans.set(element, plan);
  element.append(...plan.children.values());
  for (const [name, value] of Object.entries(properties)) {
    if (!isAbsent(value)) set(element, name, value);
  }
  return /** @type {ElementOf<Selector>} */ (element);
}

/**
 * Makes an element's children look like these.
 * @param {Element} element
 * @param {...Child} children
 */
export function render(element, ...children) {
  const plan = plans.get(element) ?? { selector: "", properties: {}, children: new Map() };
  plans.set(element, { ...plan, children: patchChildren(element, plan.children, new Map(slots(children, ""))) });
  for (const fresh of element.querySelectorAll("[data-shows]")) buildIn(fresh, fresh);
}

/**
 * An element that is left alone while `shows` is the same, so that a keystroke does not build a long list anew.
 * @param {string} selector
 * @param {string} key
 * @param {unknown} shows All that the children and their handlers depend on, as JSON can write it.
 * @param {() => Child} build
 */
export function unlessSame(selector, key, shows, build) {
  const element = h(selector, { key, "data-shows": "" });
  signatures.set(element, JSON.stringify(shows));
  unbuilt.set(element, build);
  return element;
}

/**
 * Gives an element the children that `fresh` has yet to build.
 * @param {Element} element
 * @param {Node} fresh
 */
function buildIn(element, fresh) {
  const build = unbuilt.get(fresh);
  if (!build) return;
  unbuilt.delete(fresh);
  signatures.set(element, signatures.get(fresh));
  render(element, build());
}

/**
 * For charts and findings, which the server has already escaped.
 * @param {string} selector
 * @param {string} html
 */
export const fromServer = (selector, html) => h(selector, { innerHTML: html });

/** @param {unknown} value */
const isAbsent = (value) => value === null || value === undefined;

/**
 * @param {readonly Child[]} children
 * @param {string} parent
 * @returns {[string, Node][]}
 */
function slots(children, parent) {
  const taken = new Set();
  return children.flatMap((child, index) => {
    if (Array.isArray(child)) return slots(child, `${parent}/${index}`);
    if (!child && child !== 0) return [];
    const node = child instanceof Node ? child : new Text(String(child));
    const key = plans.get(node)?.properties.key;
    const place = isAbsent(key) || taken.has(key) ? index : `key ${key}`;
    taken.add(key);
    return [[`${parent}/${place}`, node]];
  });
}

/**
 * @param {Element} element
 * @param {string} name
 * @param {unknown} value
 */
function set(element, name, value) {
  const isAttribute = name.includes("-") || name === "role" || name === "list";
  if (name === "key") return;
  if (!isAbsent(value)) {
    if (isAttribute) element.setAttribute(name, String(value));
    else Reflect.set(element, name, value);
  } else if (name.startsWith("on")) {
    Reflect.set(element, name, null);
  } else {
    element.removeAttribute(name === "className" ? "class" : name);
  }
}

/**
 * The node to show: the old one, brought up to date, if it is the same thing.
 * @param {Node | undefined} old
 * @param {Node} fresh
 */
function patch(old, fresh) {
  if (!old || old === fresh) return fresh;
  const before = plans.get(old);
  const after = plans.get(fresh);
  if (!before || !after) return !before && !after && old.isEqualNode(fresh) ? old : fresh;
  if (before.selector !== after.selector || !(old instanceof Element)) return fresh;
  if (unbuilt.has(fresh)) {
    if (signatures.get(old) !== signatures.get(fresh)) buildIn(old, fresh);
    return old;
  }
  const children =
    "innerHTML" in after.properties ? after.children : patchChildren(old, before.children, after.children);
  for (const name of Object.keys({ ...before.properties, ...after.properties })) {
    const value = after.properties[name];
    if (isDue(old, name, before.properties[name], value)) set(old, name, value);
  }
  plans.set(old, { ...after, children });
  return old;
}

/**
 * Whether a property must be written. What is typed in a field stays until the view gives the field another value.
 * @param {Element} element
 * @param {string} name
 * @param {unknown} before
 * @param {unknown} after
 */
function isDue(element, name, before, after) {
  const isChoice = name === "checked" || (name === "value" && element instanceof HTMLSelectElement);
  if (isChoice) return !isAbsent(after) && Reflect.get(element, name) !== after;
  if (name !== "value" || element instanceof HTMLOptionElement) return before !== after;
  return before !== after && element !== composingIn && Reflect.get(element, name) !== after;
}

/**
 * @param {Element} parent
 * @param {Map<string, Node>} old
 * @param {Map<string, Node>} fresh
 */
function patchChildren(parent, old, fresh) {
  const wanted = new Map([...fresh].map(([slot, node]) => [slot, patch(old.get(slot), node)]));
  const staying = new Set(wanted.values());
  for (const node of [...parent.childNodes]) {
    if (!staying.has(node)) node.remove();
  }
  let next = parent.firstChild;
  for (const node of staying) {
    // Moving an element takes the focus from it, so the others are moved around it.
    const staysPut = node === next || (node.parentNode === parent && node.contains(document.activeElement));
    if (staysPut) next = node.nextSibling;
    else parent.insertBefore(node, next);
  }
  return wanted;
}
