// The small controls that pages share.

import { messageOf } from "./api.js";
import { h } from "./dom.js";
import { mount } from "./store.js";
import { t } from "./words.js";

let toastTimer = 0;

/**
 * A failure stays up for longer, and so does a toast with something to follow.
 * @type {(message: string, failed?: boolean, link?: HTMLElement) => void}
 */
export function toast(message, failed = false, link) {
  const element = document.getElementById("toast") ?? h("div");
  Object.assign(element, { textContent: message, className: failed ? "failed" : "", onclick: () => toast("") });
  if (link) element.append(" ", link);
  clearTimeout(toastTimer);
  toastTimer = setTimeout(() => (element.textContent = ""), failed || link ? 12000 : 3500);
}

/**
 * Shows a failure where it can be seen: an open dialog hides the rest of the page.
 * @param {unknown} error
 */
function showFailure(error) {
  const alert = [...document.querySelectorAll("dialog[open] .refusal")].at(-1);
  if (alert) Object.assign(alert, { hidden: false, textContent: messageOf(error) });
  else toast(messageOf(error), true);
}

/**
 * Whether this is a double click's second half, or a later one.
 * @param {Event} event
 */
export const isRepeatClick = (event) => event instanceof UIEvent && event.detail > 1;

/** @type {EventTarget | null} */
let lastClicked = null;

/**
 * Whether this is the second half of a double click, on a button that the first half has moved under the pointer.
 * @param {Event | undefined} event
 */
function isStrayClick(event) {
  if (!(event instanceof MouseEvent)) return false;
  if (!isRepeatClick(event)) lastClicked = event.currentTarget;
  return event.currentTarget !== lastClicked;
}

/**
 * An event handler that shows its failure, and ignores a second click while it works.
 * @template {Event} E
 * @param {(event: E) => unknown} action
 * @returns {(event?: E) => Promise<void>}
 */
export const guarded = (action) => async (event) => {
  const source = event instanceof SubmitEvent ? event.submitter : event?.currentTarget;
  const control = source instanceof HTMLButtonElement ? source : null;
  if (event instanceof SubmitEvent) event.preventDefault();
  if (isStrayClick(event) || control?.hasAttribute("aria-busy")) return;
  control?.setAttribute("aria-busy", "true");
  try {
    await action(/** @type {E} */ (event));
  } catch (error) {
    showFailure(error);
  } finally {
    control?.removeAttribute("aria-busy");
  }
};

/**
 * @param {Child} label
 * @param {(event: Targeted<MouseEvent, HTMLButtonElement>) => unknown} action
 * @param {string} [style] Classes, such as `.primary`.
 * @param {Properties<HTMLButtonElement>} [properties]
 */
export function button(label, action, style = "", properties = {}) {
  const classes = style.replaceAll(".", " ").trim();
  const allClasses = [classes, properties.class].filter(Boolean).join(" ");
  return h("button", { type: "button", onclick: guarded(action), ...properties, class: allClasses }, label);
}

/** @type {(label: Child, control: Child, style?: string) => HTMLElement} */
export const field = (label, control, style = "") => h(`label.field${style}`, {}, h("span", {}, label), control);

/** @type {(title: Child, ...children: Child[]) => HTMLElement} */
export const panel = (title, ...children) => h("section.panel", {}, title && h("h2", {}, title), children);

/** @type {(text: Child, ...actions: Child[]) => HTMLElement} */
export const empty = (text, ...actions) => h("section.panel.empty", {}, h("p.dim", {}, text), h(".row", {}, actions));

/** @param {readonly Child[]} lines */
export function notes(lines, style = "") {
  const items = lines.map((line) => h("li", {}, line));
  return items.length > 0 && h(`ul.notes${style}`, {}, items);
}

/**
 * @param {string} value
 * @param {(text: string) => unknown} onText Called at every keystroke.
 * @param {Properties<HTMLInputElement>} [properties]
 */
export const textInput = (value, onText, properties = {}) =>
  h("input", { value, oninput: (event) => onText(event.currentTarget.value), ...properties });

/**
 * @param {string} value
 * @param {(text: string) => unknown} onText Called at every keystroke.
 * @param {Properties<HTMLTextAreaElement>} [properties]
 */
export const textArea = (value, onText, properties = {}) =>
  h("textarea", { value, spellcheck: false, oninput: (event) => onText(event.currentTarget.value), ...properties });

/**
 * @param {readonly (readonly [string | number, string])[]} options Each is a value and its label.
 * @param {string | number | null | undefined} value
 * @param {(value: string) => unknown} onChange
 * @param {Properties<HTMLSelectElement>} [properties]
 */
export function select(options, value, onChange, properties = {}) {
  const items = options.map(([id, label]) => h("option", { key: id, value: String(id) }, label));
  /** @param {Targeted<Event, HTMLSelectElement>} event */
  const choose = (event) => onChange(event.currentTarget.value);
  return h("select", { value: String(value ?? ""), onchange: guarded(choose), ...properties }, items);
}

/**
 * @template Value
 * @param {string} label
 * @param {readonly (readonly [Value, string])[]} options
 * @param {Value} value
 * @param {(value: Value) => unknown} onChange
 */
export function segments(label, options, value, onChange) {
  const buttons = options.map(([id, text]) => button(text, () => onChange(id), "", { "aria-pressed": id === value }));
  return h(".segments", { role: "group", "aria-label": label }, buttons);
}

/**
 * @template Row
 * @param {readonly Column<Row>[]} columns
 * @param {readonly Row[]} rows
 */
export function table(columns, rows) {
  /** @param {Row} row */
  const cells = (row) => columns.map(([, cell, style = ""]) => h(`td${style}`, {}, cell(row)));
  const headings = columns.map(([heading, , style = ""]) => h(`th${style}`, { scope: "col" }, heading));
  const lines = rows.map((row) => h("tr", {}, cells(row)));
  return h(".scroll", {}, h("table", {}, h("thead", {}, h("tr", {}, headings)), h("tbody", {}, lines)));
}

/**
 * A part that is built only while it is unfolded.
 * @type {(title: Child, open: boolean, onToggle: (open: boolean) => void, build: () => Child) => HTMLElement}
 */
export function fold(title, open, onToggle, build) {
  /** @param {Targeted<Event, HTMLDetailsElement>} event */
  const ontoggle = ({ currentTarget }) => currentTarget.open !== open && onToggle(currentTarget.open);
  return h("details", { open, ontoggle }, h("summary", {}, title), open && h(".stack", {}, build()));
}

/** What a dialog's `save` returns when there is more to do in it. */
export const STAY_OPEN = Symbol("stay open");

/**
 * A form in a dialog, with a state of its own. It closes once `save` has succeeded.
 * @template State
 * @param {object} form
 * @param {string} form.title
 * @param {string | ((state: State) => string)} form.saveLabel
 * @param {State} form.initial
 * @param {(state: State, store: Store<State>) => Child} form.view
 * @param {(state: State, store: Store<State>) => unknown} form.save
 * @param {(state: State) => boolean} [form.isUnderWay] Whether it is too late to cancel.
 * @param {boolean} [form.isWide]
 */
export function dialog({ title, saveLabel, initial, view, save, isUnderWay = () => false, isWide = false }) {
  const element = h("dialog", { class: isWide && "wide", "aria-label": title });
  const close = () => element.close();
  const shown = mount(element, initial, (state, store) => {
    const submit = async () => {
      element.querySelector(".refusal")?.setAttribute("hidden", "");
      if ((await save(store.state, store)) !== STAY_OPEN) close();
    };
    const label = typeof saveLabel === "string" ? saveLabel : saveLabel(state);
    const primary = h("button.primary", { onclick: ignoreRepeatClick }, label);
    return h(
      "form.panel",
      { onsubmit: guarded(submit) },
      h("h2", {}, title),
      view(state, store),
      h(
        ".stack.dialog-end",
        {},
        h("p.alert.refusal", { hidden: true, role: "alert" }),
        h(".row", {}, primary, button(t("cancel"), close, "", { disabled: isUnderWay(state) })),
      ),
    );
  });
  element.addEventListener("close", () => element.remove());
  element.addEventListener("cancel", (event) => isUnderWay(shown.state) && event.preventDefault());
  document.body.append(element);
  element.showModal();
  return element;
}

/**
 * The first half of a double click may have brought up a dialog, or its next step.
 * @param {Event} event
 */
function ignoreRepeatClick(event) {
  if (isRepeatClick(event)) event.preventDefault();
}

export const closeDialogs = () => document.querySelectorAll("dialog").forEach((shown) => shown.close());

/**
 * Asks before doing something that is hard to take back.
 * @param {string} title
 * @param {string} warning
 * @param {() => unknown} action
 */
export function confirmFirst(title, warning, action, saveLabel = title) {
  dialog({ title, saveLabel, initial: null, view: () => h("p", {}, warning), save: action });
}

/**
 * @param {string} name
 * @param {BlobPart} content
 */
export function download(name, content) {
  const href = URL.createObjectURL(new Blob([content]));
  h("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 10000);
}

/**
 * @param {string} label
 * @param {(files: File[]) => unknown} onFiles
 */
export function fileButton(label, onFiles, multiple = false) {
  /** @param {Targeted<Event, HTMLInputElement>} event */
  const take = ({ currentTarget: input }) => {
    const files = [...(input.files ?? [])];
    // Or choosing the same file again would be no change.
    input.value = "";
    return files.length > 0 && onFiles(files);
  };
  const opener = button(label, (event) => event.currentTarget.parentElement?.querySelector("input")?.click());
  return h("span", {}, opener, h("input", { type: "file", hidden: true, multiple, onchange: guarded(take) }));
}

/**
 * Lets files be dropped on a page's root.
 * @param {HTMLElement} root
 * @param {(files: File[]) => unknown} onFiles
 */
export function takesFiles(root, onFiles) {
  /** @param {DragEvent} event */
  const follow = (event) => {
    if (!event.dataTransfer?.types.includes("Files")) return;
    event.preventDefault();
    root.classList.toggle("dropping", event.type === "dragover");
    const files = [...event.dataTransfer.files];
    if (event.type === "drop" && files.length > 0) guarded(() => onFiles(files))();
  };
  Object.assign(root, { ondragover: follow, ondragleave: follow, ondrop: follow });
}
