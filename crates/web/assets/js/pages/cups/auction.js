// An auction: the player who is up, and the bids.

import { api } from "../../api.js";
import { h } from "../../dom.js";
import { needs, who } from "../../forming.js";
import { amountTyped } from "../../state/cup.js";
import { numberIn } from "../../state/new-cup.js";
import { button, field, textInput } from "../../ui.js";
import { t } from "../../words.js";
import { change, lastMove, send } from "./sync.js";
import { money, teamName } from "./teams.js";

/** @import { Cup } from "../../state/cup.js" */
/** @import { Page } from "./sync.js" */
/** @typedef {Schema<"LotView">} Lot */

/** @type {(cup: Cup, lot: Lot, page: Page) => HTMLElement} */
export function auctionPanel(cup, lot, page) {
  const { store, league } = page;
  const bidders = cup.teams.filter((team) => (team.yours || league.isOrganiser) && team.players.length < team.size);
  const properties = { name: "amount", type: "number", min: "0", step: "any", placeholder: money(lot.least) };
  const amountBox = textInput(store.state.amount, (text) => store.update(amountTyped, text), properties);
  const standing =
    typeof lot.bid === "number"
      ? t("cup-standing-bid", { team: teamName(cup, lot.leader), bid: money(lot.bid) })
      : t("cup-no-bid");
  return h(
    "section.panel.lot",
    {},
    h("h2", {}, lot.last_call ? t("cup-up-again") : t("cup-up")),
    h(".cup-player.on-the-block", { "data-name": lot.player.name }, who(lot.player, league.rule_set)),
    h("p.small.dim", {}, t("cup-guide-price", { price: money(lot.player.price) })),
    h("strong.standing-bid.name", { "aria-live": "polite" }, standing),
    league.isOrganiser && hammer(cup, lot, page),
    bidders.length > 0 && field(t("cup-amount"), amountBox),
    h(
      ".bidders",
      {},
      bidders.map((team) => bidder(team, lot, page)),
    ),
    lastMove(cup, page),
  );
}

/** @type {(cup: Cup, lot: Lot, page: Page) => HTMLElement} */
function hammer({ revision }, lot, page) {
  // Each revision has a button of its own, so that the second half of a double tap does not hit the next player.
  return typeof lot.bid === "number"
    ? button(t("cup-sell"), () => change(page, { sell: { revision } }), ".primary", { key: revision })
    : button(t("cup-pass"), () => change(page, { pass: { revision } }), "", { key: revision });
}

/** @type {(team: Schema<"CupTeamView">, lot: Lot, page: Page) => Child} */
function bidder(team, lot, page) {
  if (!team.purse) return null;
  const { most, barred } = team.purse;
  const amount = numberIn(page.store.state.amount) ?? lot.least;
  const body = { team: team.id, amount, player: lot.player.id };
  const bid = () => send(page, () => api("post", "/leagues/{league}/cups/{cup}/bids", { path: page.path, body }));
  const about = barred ?? `${t("cup-can-bid", { most: money(most) })} · ${needs(team, page.league.rule_set)}`;
  return h(
    ".bidder",
    { key: team.id, class: team.id === lot.leader && "active", "data-team": team.id },
    h("span.words", {}, h("b.name", {}, team.name), h("span.small.dim.name", {}, about)),
    button(t("cup-bid", { amount: money(amount) }), bid, ".pick", { disabled: Boolean(barred) }),
  );
}
