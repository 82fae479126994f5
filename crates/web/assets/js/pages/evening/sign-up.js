// Who is here tonight, as a member sees it and adds to it.

import { api } from "../../api.js";
import { h } from "../../dom.js";
import { entrantEdited } from "../../state/evening.js";
import { button, guarded, panel, toast } from "../../ui.js";
import { lang, t } from "../../words.js";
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
    { onsubmit: guarded(() => signUp(page)) },
    entrantFields(page.store, rules, players),
    h("button.primary", {}, t("sign-up")),
  );
  return panel(
    t("here", { count: evening.present.length }),
    h(".chips", {}, chips),
    wishList(evening, page),
    ownEntries(evening.present, page),
    form,
    h("p.dim.small", {}, t("about-sign-up")),
  );
}

/**
 * Those who were signed up from this browser, and so can be withdrawn from it.
 * @type {(present: Schema<"AttendeeView">[], page: Page) => Child}
 */
function ownEntries(present, page) {
  const own = present.filter((player) => player.yours);
  const items = own.map(({ id, name, claimed_tier: claimed }) => {
    const text = claimed ? t("own-claim", { name, tier: claimed[lang] }) : t("own-entry", { name });
    const withdrawal = button(t("withdraw"), () => withdraw(page, name), ".small");
    return h("li", { key: id }, h("span", {}, text), withdrawal);
  });
  return items.length > 0 && h("ul.wishes.own-entries", {}, items);
}

/** @type {(page: Page, body: Schema<"SignUp">) => Promise<void>} */
const send = (page, body) =>
  change(page, () => api("post", "/leagues/{league}/evening/signups", { path: page.path, body }));

/** @param {Page} page */
async function signUp(page) {
  const body = joining(page.store.state.entrant);
  await send(page, body);
  localStorage.setItem("name", body.name);
  // The next name may be a friend's, who must not get this tier and these roles.
  page.store.update(entrantEdited, { tier: null, roles: [] });
  toast(page.store.state.evening.notes.join(" ") || t("signed-up"));
}

/** @type {(page: Page, name: string) => Promise<void>} */
async function withdraw(page, name) {
  await send(page, { name, withdraw: true });
  toast(t("withdrawn"));
}
