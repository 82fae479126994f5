// The small controls that pages share.

import { emblem, roleIcon } from "./art.js";
import { h } from "./dom.js";
import { number, t } from "./words.js";

let toastTimer;
export function toast(message, failed = false) {
  const element = document.getElementById("toast");
  Object.assign(element, { textContent: message, className: failed ? "failed" : "", onclick: () => toast("") });
  clearTimeout(toastTimer);
  toastTimer = setTimeout(() => (element.textContent = ""), failed ? 12000 : 3500);
}

/** An event handler that shows its failure, and ignores a second click while it works. */
export const guarded = (action) => async (event) => {
  const control = event?.submitter ?? event?.currentTarget;
  if (event?.type === "submit") event.preventDefault();
  if (control?.hasAttribute("aria-busy")) return;
  control?.setAttribute("aria-busy", "true");
  try {
    await action(event);
  } catch (error) {
    const alert = document.querySelector("dialog[open] .alert");
    if (alert) Object.assign(alert, { hidden: false, textContent: error.message });
    else toast(error.message, true);
  } finally {
    control?.removeAttribute("aria-busy");
  }
};

export function button(label, action, style = "", properties = {}) {
  return h(`button${style}`, { type: "button", onclick: guarded(action), ...properties }, label);
}

export const field = (label, control, style = "") => h(`label.field${style}`, {}, h("span", {}, label), control);
export const panel = (title, ...children) => h("section.panel", {}, title && h("h2", {}, title), children);
export const empty = (text, ...actions) => h("section.panel.empty", {}, h("p.dim", {}, text), h(".row", {}, actions));

export function notes(lines, style = "") {
  return (
    lines.length > 0 &&
    h(
      `ul.notes${style}`,
      {},
      lines.map((line) => h("li", {}, line)),
    )
  );
}

/** `options` are pairs of a value and its label. */
export function select(options, value, onChange, properties = {}) {
  const onchange = onChange && guarded((event) => onChange(event.target.value));
  const items = options.map(([own, label]) => h("option", { value: own }, label));
  return h("select", { value: String(value ?? ""), onchange, ...properties }, items);
}

export function segments(label, options, value, onChange) {
  const segment = ([own, text]) => button(text, () => onChange(own), "", { "aria-pressed": own === value });
  return h(".segments", { role: "group", "aria-label": label }, options.map(segment));
}

/** A column is its heading, how to show a row's cell, and its classes. */
export function table(columns, rows) {
  const cells = (row) => columns.map(([, cell, style = ""]) => h(`td${style}`, {}, cell(row)));
  const headings = columns.map(([heading, , style = ""]) => h(`th${style}`, { scope: "col" }, heading));
  const body = h(
    "tbody",
    {},
    rows.map((row) => h("tr", {}, cells(row))),
  );
  return h(".scroll", {}, h("table", {}, h("thead", {}, h("tr", {}, headings)), body));
}

/** A form in a dialog. It closes once `save` has succeeded. */
export function dialog(title, content, saveLabel, save) {
  const close = () => element.close();
  const submit = async () => {
    await save();
    close();
  };
  const buttons = h(".row", {}, h("button.primary", {}, saveLabel), button(t("cancel"), close));
  const alert = h("p.alert", { hidden: true, role: "alert" });
  const form = h("form.panel", { onsubmit: guarded(submit) }, h("h2", {}, title), content, alert, buttons);
  const element = h("dialog", { onclose: () => element.remove(), "aria-label": title }, form);
  document.body.append(element);
  element.showModal();
}

export async function copy(text) {
  if (navigator.clipboard) {
    await navigator.clipboard.writeText(text);
  } else {
    // Browsers give a page on plain HTTP, as on a home network, only the old way.
    const area = document.body.appendChild(h("textarea", { value: text }));
    area.select();
    document.execCommand("copy");
    area.remove();
  }
  toast(t("copied"));
}

export function download(name, text) {
  const href = URL.createObjectURL(new Blob([text]));
  h("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 10000);
}

export function fileButton(label, onFiles, multiple = false) {
  const onchange = guarded(async () => {
    const files = [...input.files];
    input.value = "";
    if (files.length > 0) await onFiles(files);
  });
  const input = h("input", { type: "file", hidden: true, multiple, onchange });
  return h(
    "span",
    {},
    button(label, () => input.click()),
    input,
  );
}

/** Lets files be dropped on an element. */
export function takesFiles(element, onFiles) {
  const hover = (isOver) => (event) => {
    if (!event.dataTransfer.types.includes("Files")) return;
    event.preventDefault();
    element.classList.toggle("dropping", isOver);
    if (event.type === "drop") guarded(() => onFiles([...event.dataTransfer.files]))();
  };
  return Object.assign(element, { ondragover: hover(true), ondragleave: hover(false), ondrop: hover(false) });
}

/** A name, with a Riot ID's tag in small print. */
export function playerName(name) {
  const [, head, tag] = name.match(/^(.+)(#[^#]+)$/) ?? [null, name || t("deleted-player")];
  return h("span.name", { title: name }, head, tag && h("span.riot-tag", {}, tag));
}

/** The emblem and name of a tier, which is given by its English name or as points. */
export function tierOf(value, rules) {
  const named = (own) => own.id === value;
  const tier = rules.tiers.find((own) => named(own) || own.divisions.some(named));
  const points =
    value === null || value === undefined ? t("unranked") : t("points", { points: number(Number(value), 1) });
  return { emblem: emblem(tier, rules), name: (tier?.divisions.find(named) ?? tier)?.name ?? points };
}

/** A list of the game's tiers or, in a game without any, a number. */
export function tierInput(value, rules, onChange, properties = {}) {
  const typed = (text) => onChange(text.trim() || null);
  if (rules.tiers.length === 0 || rules.name === "plain") {
    return h("input", { value: value ?? "", onchange: guarded((event) => typed(event.target.value)), ...properties });
  }
  const ladder = rules.tiers.flatMap((tier) => (tier.divisions.length > 0 ? tier.divisions : [tier]));
  const options = ladder.map((own) => [own.id, own.name]).reverse();
  if (value && options.every(([id]) => id !== value)) options.unshift([value, tierOf(value, rules).name]);
  return select([["", t("plays-like")], ...options], value, typed, properties);
}

/** A button for each role. The first one chosen is the main one. */
export function roleInput(main, others, rules, onChange) {
  const toggle = (id) => {
    const [mains, rest] = [main, others].map((roles) => roles.filter((role) => role !== id));
    if (mains.length + rest.length === main.length + others.length) rest.push(id);
    return mains.length > 0 ? onChange(mains, rest) : onChange(rest.slice(0, 1), rest.slice(1));
  };
  const role = ({ id, name }) => {
    const label = main.includes(id) ? t("main-role", { role: name }) : name;
    const properties = { title: label, "aria-label": label, "aria-pressed": [...main, ...others].includes(id) };
    return button(roleIcon(id) ?? name, () => toggle(id), main.includes(id) ? ".main" : "", properties);
  };
  return h(".roles", { role: "group", "aria-label": t("roles") }, rules.roles.map(role));
}

export const roleName = (id, rules) => rules.roles.find((role) => role.id === id)?.name ?? id;
