// The teams that a link carries. Looking at them changes nothing of the visitor's own.

import { api, Refusal } from "../api.js";
import { board } from "../board.js";
import { h, render } from "../dom.js";
import { unpack } from "../link.js";
import { shareButtons, teamsShared } from "../share.js";
import { keyOf } from "../state/balance/identity.js";
import { empty, panel } from "../ui.js";
import { t } from "../words.js";

/** @type {(root: HTMLElement, context: Pick<PageContext, "argument">) => Promise<void>} */
export async function linkedPage(root, { argument = "" }) {
  const [linked, { rules: games }] = await Promise.all([unpack(argument), api("get", "/rules")]);
  const rules = games.find(({ name }) => name === linked?.rules);
  const measured = linked && rules && (await api("post", "/evaluate", { body: linked }).catch(unlessDamaged));
  const ownTeams = h("a.button", { href: "#/" }, t("make-own-teams"));
  if (!measured) return render(root, empty(t("link-damaged"), ownTeams));
  const { split, chat } = measured;
  const players = new Map(linked.players.map((player) => [keyOf(player.name), player]));
  /** @type {(name: string, role?: string | null) => import("../fields.js").TierValue} */
  const tier = (name, role) => players.get(keyOf(name))?.role_tiers?.[role ?? ""] ?? players.get(keyOf(name))?.tier;
  const share = shareButtons(t("copy-teams"), async () => teamsShared(split, rules, chat));
  const teams = panel(null, board(split, rules, { tier }), h(".row", {}, share, ownTeams));
  render(root, h("h1", {}, t("linked-teams")), teams);
}

/** @param {unknown} error */
function unlessDamaged(error) {
  if (error instanceof Refusal && error.isAboutInput) return null;
  throw error;
}
