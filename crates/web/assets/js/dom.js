// Building and replacing elements. Text always goes in as text, never as markup.

/** `h("a.button", { href, onclick }, "text")`. Null, false and undefined are left out. */
export function h(selector, properties, ...children) {
  const [tag, ...classes] = selector.split(".");
  const element = document.createElement(tag || "div");
  element.classList.add(...classes);
  element.append(...nodes(children));
  for (const [name, value] of Object.entries(properties ?? {})) {
    if (value === null || value === undefined) continue;
    if (name === "class") element.classList.add(...nodes([value]));
    else if (name.includes("-") || name === "role" || name === "list") element.setAttribute(name, value);
    else element[name] = value;
  }
  return element;
}

function nodes(children) {
  return children.flat(Infinity).filter((child) => child || child === 0);
}

const CONTROLS = "button, input, select, textarea, summary, a[href]";

/** Replaces an element's children, keeping the keyboard's place and which sections are open. */
export function fill(element, ...children) {
  const all = (selector) => [...element.querySelectorAll(selector)];
  const [focused, key] = [all(CONTROLS).indexOf(document.activeElement), document.activeElement?.dataset?.key];
  const open = new Map(all("details").map((own) => [own.firstChild.textContent, own.open]));
  element.replaceChildren(...nodes(children));
  for (const own of all("details")) own.open = open.get(own.firstChild.textContent) ?? own.open;
  if (focused < 0) return;
  const controls = all(CONTROLS);
  const same = controls.find((control) => key && control.dataset.key === key);
  (same ?? controls[Math.min(focused, controls.length - 1)])?.focus({ preventScroll: true });
}

/** For charts and findings, which the server has already escaped. */
export function fromServer(selector, html) {
  return h(selector, { innerHTML: html });
}
