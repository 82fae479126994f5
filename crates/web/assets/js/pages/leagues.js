// The leagues that this browser can open, and making or restoring one.

import { api, messageOf, Refusal } from "../api.js";
import { h } from "../dom.js";
import { initial, setGame, setName, setRestoreFailure } from "../state/leagues.js";
import { kept, mount } from "../store.js";
import { button, confirmFirst, empty, field, fileButton, guarded, panel, select, textInput, toast } from "../ui.js";
import { lang, t } from "../words.js";

/** @import { State } from "../state/leagues.js" */

/** @type {(root: HTMLElement, context: PageContext) => Promise<void>} */
export async function leaguesPage(root, context) {
  const { rules } = await api("get", "/rules");
  const games = rules.map((game) => game.name);
  /** @type {Kept<Pick<State, "name" | "game">>} */
  const form = kept("new league");
  mount(root, { ...initial, ...form.load() }, ({ name, game }, store) => {
    form.save({ name, game });
    return view(store, context, games);
  });
}

/** @type {(store: Store<State>, context: PageContext, games: string[]) => Child} */
function view(store, context, games) {
  const { leagues, may_create: mayCreate, local } = context.session;
  const hasAny = leagues.length > 0;
  const demo = mayCreate && button(t("load-demo"), () => openDemo(context));
  const signOut = !local && button(t("forget"), () => askToSignOut(context), ".quiet.push");
  const isOnThisComputer = ["127.0.0.1", "localhost", "[::1]"].includes(location.hostname);
  return [
    h("h1", {}, t("leagues")),
    !hasAny && !local && isOnThisComputer && h("p.dim.small", {}, t("not-the-organiser")),
    hasAny ? h(".cards", {}, leagues.map(card)) : empty(mayCreate ? t("no-leagues") : t("ask-for-link"), demo),
    mayCreate && [newLeaguePanel(store, games), restorePanel(store, context)],
    hasAny && h(".row", {}, demo, signOut),
  ];
}

/** @param {PageContext["session"]["leagues"][number]} league */
function card(league) {
  const name = h("h2", {}, league.name, " ", league.simulated && h("span.tag", {}, t("simulated")));
  const privilege = h("span.dim.small", {}, t(`privilege-${league.privilege}`));
  return h("a.panel", { href: `#/league/${league.id}` }, name, privilege);
}

/** @type {(league: { id: number }, page?: string) => void} */
function open(league, page = "") {
  location.hash = `#/league/${league.id}/${page}`;
}

/** @param {PageContext} context */
async function openDemo({ session }) {
  const demo = session.leagues.find((league) => league.simulated) ?? (await api("post", "/demo"));
  open(demo, "standings");
}

/** @param {PageContext} context */
function askToSignOut({ reload }) {
  confirmFirst(t("forget"), t("about-forgetting"), async () => {
    await api("delete", "/session");
    await reload();
  });
}

/** @type {(store: Store<State>, games: string[]) => HTMLElement} */
function newLeaguePanel(store, games) {
  const { name, game } = store.state;
  const properties = { required: true, maxLength: 60, placeholder: t("our-league") };
  const nameInput = textInput(name, (text) => store.update(setName, text), properties);
  /** @type {[string, string][]} */
  const options = games.map((id) => [id, t(`rules-${id}`)]);
  const gameSelect = select(options, game, (id) => store.update(setGame, id));
  const create = async () => {
    const league = await api("post", "/leagues", { body: { name, rules: game } });
    store.update(setName, "");
    open(league);
  };
  const fields = [field(t("league-name"), nameInput, ".grow"), field(t("game"), gameSelect)];
  const form = h("form.row.ends", { onsubmit: guarded(create) }, fields, h("button.primary", {}, t("create")));
  return panel(t("new-league"), form);
}

/** @type {(store: Store<State>, context: PageContext) => HTMLElement} */
function restorePanel(store, context) {
  const { restoreFailure } = store.state;
  const chooser = fileButton(t("choose-backup"), ([file]) => restore(store, context, file));
  return panel(
    t("restore-backup"),
    h("p.dim.small", {}, t("about-restoring")),
    h(".row", {}, chooser),
    restoreFailure && h("p.alert", { role: "alert" }, restoreFailure),
  );
}

/** @type {(store: Store<State>, context: PageContext, file: File) => Promise<void>} */
async function restore(store, context, file) {
  store.update(setRestoreFailure, "");
  try {
    const { leagues } = await api("post", "/restore", { body: file });
    await context.reload();
    // A league has a note only if it was left as it is.
    const notes = leagues.flatMap((league) => league.imported.notes).map((note) => note[lang]);
    const names = leagues.filter((league) => league.imported.notes.length === 0).map((league) => league.name);
    const restored = t("backup-restored", { count: names.length, names: names.join(", ") });
    if (notes.length === 0) toast(restored);
    else toast(`${names.length > 0 ? `${restored}. ` : ""}${notes.join(" ")}`, true);
  } catch (error) {
    // The server's own words for this are those of a JSON parser.
    const isWrongFile = error instanceof Refusal && error.code === "bad-export";
    store.update(setRestoreFailure, isWrongFile ? t("not-a-backup", { file: file.name }) : messageOf(error));
  }
}
