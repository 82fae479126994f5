// The list of drafts, auctions and cups, and the form that begins one.

import { api } from "../../api.js";
import { h } from "../../dom.js";
import { addTeam, capCheckOf, edit, editTeam, initial, requestOf } from "../../state/new-cup.js";
import { kept, mount } from "../../store.js";
import { button, empty, field, guarded, segments, select, textArea, textInput } from "../../ui.js";
import { day, t } from "../../words.js";
import { teamCard } from "./teams.js";

/** @import { Form } from "../../state/new-cup.js" */
/** @typedef {"name" | "captains" | "teams" | "teamSize" | "budget" | "step" | "cap"} Line */

/** @type {Schema<"FormingKind">[]} */
const KINDS = ["draft", "auction", "balanced", "by_hand"];

/**
 * What the server said as it created a cup, until that cup's page shows it.
 * @type {string[]}
 */
const openingNotes = [];

export const takeOpeningNotes = () => openingNotes.splice(0);

/** @type {(root: HTMLElement, league: League) => Promise<void>} */
export async function cupList(root, league) {
  const path = { league: league.id };
  const [{ cups }, { present }] = await Promise.all([
    api("get", "/leagues/{league}/cups", { path }),
    api("get", "/leagues/{league}/evening", { path }),
  ]);
  /** @type {Kept<Form>} */
  const work = kept(`new cup ${league.id}`);
  const cards = cups.map((cup) => ({ cup, href: `${league.link}/cups/${cup.id}` }));
  const [running, past] = [true, false].map((isOn) =>
    cards.filter(({ cup }) => ["forming", "playing"].includes(cup.phase) === isOn),
  );
  mount(root, { ...initial, ...work.load(), report: null }, (form, store) => {
    work.save(form);
    return [
      running.length > 0 && h(".cards", {}, running.map(card)),
      league.isOrganiser && newCupPanel(store, league, present.length),
      past.length > 0 && h(".cards", {}, past.map(card)),
      cups.length === 0 && !league.isOrganiser && empty(t("cup-none")),
    ];
  });
}

/** @param {{ cup: Schema<"CupSummary">, href: string }} entry */
function card({ cup, href }) {
  const state = cup.champion ? t("cup-champion", { team: cup.champion }) : t(`cup-phase-${cup.phase}`);
  const about = [day(cup.created_at), t("cup-team-count", { count: cup.teams }), state].join(" · ");
  return h("a.panel", { href }, h("h2.name", {}, cup.title), h("span.dim.small.name", {}, about));
}

/** @type {(store: Store<Form>, league: League, here: number) => HTMLElement} */
function newCupPanel(store, league, here) {
  const { forming } = store.state;
  const create = async () => {
    const cup = await api("post", "/leagues/{league}/cups", {
      path: { league: league.id },
      body: requestOf(store.state),
    });
    openingNotes.push(...cup.notes);
    store.update(edit, { name: "", roster: "", captains: "", ownTeams: initial.ownTeams });
    location.hash = `${league.link}/cups/${cup.id}`;
  };
  const kinds = KINDS.map((kind) => /** @type {const} */ ([kind, t(`cup-forming-${kind}`)]));
  return h(
    "form.panel.new-cup",
    { onsubmit: guarded(create) },
    h("h2", {}, t("cup-new")),
    segments(t("cup-new"), kinds, forming, (kind) => store.update(edit, { forming: kind })),
    h("p.dim.small", {}, t(`cup-about-${forming}`)),
    field(t("cup-name"), line(store, "name", { maxLength: 64 })),
    forming === "by_hand" ? ownTeamFields(store, league) : turnoutFields(store, league, here),
    h(".row", {}, h("button.primary", {}, t(`cup-begin-${forming}`))),
  );
}

/** @type {(store: Store<Form>, name: Line, properties?: Properties<HTMLInputElement>) => HTMLElement} */
const line = (store, name, properties = {}) =>
  textInput(store.state[name], (text) => store.update(edit, { [name]: text }), { name, ...properties });

/** @type {(store: Store<Form>, name: Line, step?: string) => HTMLElement} */
const figure = (store, name, step = "1") =>
  line(store, name, { type: "number", min: "0", step, placeholder: t("cup-usual") });

/** @type {(store: Store<Form>, league: League, here: number) => Child} */
function turnoutFields(store, league, here) {
  const { forming, roster, order } = store.state;
  const placeholder = here > 0 ? t("cup-tonights-list", { count: here }) : t("cup-roster-example");
  const orders = ["snake", "alternate"].map((id) => /** @type {const} */ ([id, t(`cup-order-${id}`)]));
  /** @param {string} chosen */
  const chooseOrder = (chosen) => store.update(edit, { order: chosen === "snake" ? "snake" : "alternate" });
  return [
    field(
      t("cup-who"),
      textArea(roster, (text) => store.update(edit, { roster: text }), { name: "roster", rows: 6, placeholder }),
    ),
    field(
      t("cup-captains"),
      line(store, "captains", { placeholder: forming === "balanced" ? "" : t("cup-captains-usual") }),
    ),
    h(
      ".cup-fields",
      {},
      field(t("cup-teams"), figure(store, "teams")),
      !league.rule_set.team_size && field(t("cup-team-size"), figure(store, "teamSize")),
      forming === "draft" && field(t("cup-order"), select(orders, order, chooseOrder, { name: "order" })),
      forming === "auction" && [
        field(t("cup-budget"), figure(store, "budget", "any")),
        field(t("cup-step"), figure(store, "step", "any")),
      ],
    ),
    forming === "auction" && pricesField(store),
  ];
}

/** @param {Store<Form>} store */
function pricesField(store) {
  const properties = { name: "prices", rows: 3, placeholder: t("cup-prices-example") };
  return field(
    t("cup-prices"),
    textArea(store.state.prices, (prices) => store.update(edit, { prices }), properties),
  );
}

/** @type {(store: Store<Form>, league: League) => Child} */
function ownTeamFields(store, league) {
  const { ownTeams, report } = store.state;
  const rows = ownTeams.map(({ name, players }, index) => {
    const label = t("team", { number: index + 1 });
    const nameBox = textInput(name, (text) => store.update(editTeam, index, { name: text }), {
      placeholder: t("cup-team-name"),
      maxLength: 64,
    });
    const properties = { name: "players", rows: 2, placeholder: t("cup-players-example") };
    const playersBox = textArea(players, (text) => store.update(editTeam, index, { players: text }), properties);
    return h(".own-team", {}, field(label, nameBox), field(t("cup-players"), playersBox));
  });
  const check = async () => {
    const asked = store.state;
    const answer = await api("post", "/leagues/{league}/cap-check", {
      path: { league: league.id },
      body: capCheckOf(asked),
    });
    if (store.state === asked) store.update(edit, { report: answer });
  };
  return [
    rows,
    h(
      ".row",
      {},
      button(t("cup-add-team"), () => store.update(addTeam)),
    ),
    pricesField(store),
    h(
      ".row.ends",
      {},
      field(t("cup-cap"), line(store, "cap", { type: "number", min: "0", step: "any" })),
      button(t("cup-check"), check),
    ),
    report &&
      h(
        ".cards",
        {},
        report.teams.map((team) => teamCard(team, league.rule_set, { cap: report.cap, isPriced: true })),
      ),
  ];
}
