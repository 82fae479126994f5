// Copying text and pictures. What the browser will not copy is shown, to be copied by hand.

import { h } from "./dom.js";
import { button, toast } from "./ui.js";
import { t } from "./words.js";

/**
 * Call it within the click, before any `await`: Safari refuses a later write. If `text` is rejected, so is this.
 * @param {string | Promise<string>} text
 */
export async function copy(text) {
  const blob = Promise.resolve(text).then((loaded) => new Blob([loaded], { type: "text/plain" }));
  const isWritten = await write("text/plain", blob);
  const loaded = await text;
  if (isWritten || copySelected(loaded)) toast(t("copied"));
  else showText(loaded);
}

/**
 * As `copy`, for a PNG.
 * @param {Promise<Blob>} picture
 * @param {string} description
 */
export async function copyPicture(picture, description) {
  if (await write("image/png", picture)) toast(t("picture-copied"));
  else showPicture(await picture, description);
}

/**
 * Whether the clipboard took it. Only a failure to make the content is thrown.
 * @param {string} type
 * @param {Promise<Blob>} content
 */
async function write(type, content) {
  const attempt = async () => {
    try {
      await navigator.clipboard.write([new ClipboardItem({ [type]: content })]);
      return true;
    } catch {
      // Refused, or a page on plain HTTP, which is given no `navigator.clipboard`.
      return false;
    }
  };
  const [isWritten] = await Promise.all([attempt(), content]);
  return isWritten;
}

/**
 * The old way, which plain HTTP allows.
 * @param {string} text
 */
function copySelected(text) {
  const focused = document.activeElement;
  const area = textBox(text, "unseen");
  // Nothing outside the topmost modal dialog can be selected.
  const parent = [...document.querySelectorAll("dialog[open]")].at(-1) ?? document.body;
  parent.append(area);
  selectAll(area);
  // Browsers report success even when nothing was selected.
  const isCopied = document.activeElement === area && document.execCommand("copy");
  area.remove();
  if (focused instanceof HTMLElement) focused.focus({ preventScroll: true });
  return isCopied;
}

/**
 * Read-only, so that no phone opens its keyboard.
 * @param {string} text
 * @param {string} className
 */
function textBox(text, className) {
  const area = document.createElement("textarea");
  area.className = className;
  area.readOnly = true;
  area.value = text;
  area.setAttribute("aria-label", t("text-to-copy"));
  return area;
}

/** @param {HTMLTextAreaElement} area */
function selectAll(area) {
  area.focus({ preventScroll: true });
  // An iPhone ignores `select()`.
  area.setSelectionRange(0, area.value.length);
  area.scrollTop = 0;
}

/** @param {string} text */
function showText(text) {
  const area = textBox(text, "by-hand");
  // A browser that refused because the text came late accepts a fresh click.
  const again = () => {
    selectAll(area);
    if (!document.execCommand("copy")) return;
    shown.close();
    toast(t("copied"));
  };
  const shown = showDialog(t("not-copied"), t("copy-by-hand"), area, button(t("copy-again"), again, ".primary"));
  selectAll(area);
}

/**
 * @param {Blob} picture
 * @param {string} description
 */
function showPicture(picture, description) {
  const address = URL.createObjectURL(picture);
  const image = h(".shared-picture", {}, h("img", { src: address, alt: description }));
  const save = h("a.button.primary", { href: address, download: "evenmatch.png" }, t("save-picture"));
  const shown = showDialog(t("picture-not-copied"), t("picture-by-hand"), image, save);
  shown.addEventListener("close", () => URL.revokeObjectURL(address));
}

/**
 * @param {string} title
 * @param {string} advice
 * @param {Element} content
 * @param {Element} action
 */
function showDialog(title, advice, content, action) {
  // An earlier "Copied" must not stay beside this.
  toast("");
  const dialog = document.createElement("dialog");
  const close = button(t("close-copy"), () => dialog.close());
  const heading = [h("h2", {}, title), h("p.dim", {}, advice)];
  dialog.append(h(".panel", {}, heading, content, h(".row", {}, action, close)));
  dialog.setAttribute("aria-label", title);
  dialog.addEventListener("close", () => dialog.remove());
  document.body.append(dialog);
  dialog.showModal();
  return dialog;
}
