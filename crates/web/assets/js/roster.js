// Asking about players who have no tier.

import { h } from "./dom.js";
import { tierInput } from "./fields.js";
import { guarded } from "./ui.js";
import { t } from "./words.js";

const MOST_ASKED = 20;

/**
 * @param {readonly string[]} names
 * @param {Rules} rules
 * @param {(name: string, tier: string) => unknown} onTier
 */
export function askTiers(names, rules, onTier) {
  // An arrow key changes a list's value at once, so the answer waits in its field for its button.
  const forms = names.slice(0, MOST_ASKED).map((name) => {
    const input = tierInput(null, rules, () => {}, { required: true, name: "tier", value: null });
    /** @param {Targeted<SubmitEvent, HTMLFormElement>} event */
    const answer = (event) => onTier(name, String(new FormData(event.currentTarget).get("tier")).trim());
    const label = h("label.inline", {}, name, input);
    return h("form.row", { key: name, onsubmit: guarded(answer) }, label, h("button", {}, t("ok")));
  });
  return forms.length > 0 && h(".alert.stack.unranked", {}, h("p", {}, t("ask-unranked")), h(".row", {}, forms));
}
