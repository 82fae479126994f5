// Who is here tonight, as a member sees it and adds to it.

import { api } from "../../api.js";
import { h } from "../../dom.js";
import { button, guarded, panel, toast } from "../../ui.js";
import { t } from "../../words.js";
import { badge, entrantFields, joining } from "./entrant.js";
import { change } from "./sync.js";
import { wishList } from "./wishes.js";

/** @import { State } from "../../state/evening.js" */
/** @import { Page } from "./sync.js" */

/** @type {(state: State, page: Page) => Child} */
export function signUpPanel({ evening, players }, page) {
  const rules = page.league.rule_set;
  const chips = evening.present.map((player) => h("span.chip", { key: player.id }, badge(player, rules)));
  const form = h(
    "form.row.ends",
    { onsubmit: guarded(() => signUp(page, false)) },
    entrantFields(page.store, rules, players),
    h("button.primary", {}, t("sign-up")),
    button(t("withdraw"), (event) => event.currentTarget.form?.reportValidity() && signUp(page, true)),
  );
  return panel(
    t("here", { count: evening.present.length }),
    h(".chips", {}, chips),
    wishList(evening, page),
    form,
    h("p.dim.small", {}, t("about-sign-up")),
  );
}

/** @type {(page: Page, withdraw: boolean) => Promise<void>} */
async function signUp(page, withdraw) {
  const body = { ...joining(page.store.state.entrant), withdraw };
  await change(page, () => api("post", "/leagues/{league}/evening/signups", { path: page.path, body }));
  localStorage.setItem("name", body.name);
  toast(withdraw ? t("withdrawn") : t("signed-up"));
}
