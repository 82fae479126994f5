// The leagues that this browser can open.

import { api } from "../api.js";
import { fill, h } from "../dom.js";
import { button, empty, field, guarded, panel, select } from "../ui.js";
import { t } from "../words.js";

export async function leaguesPage(root, { session, reload }) {
  const ruleSets = (await api("GET", "/rules")).rules;
  const open = (league, page = "") => (location.hash = `#/league/${league.id}/${page}`);
  const card = (league) => {
    const name = h("h2", {}, league.name, " ", league.simulated && h("span.tag", {}, t("simulated")));
    return h(
      "a.panel",
      { href: `#/league/${league.id}` },
      name,
      h("span.dim.small", {}, t(`privilege.${league.privilege}`)),
    );
  };
  const loadDemo = async () =>
    open(session.leagues.find((own) => own.simulated) ?? (await api("POST", "/demo")), "standings");
  const demo = session.may_create && button(t("load-demo"), loadDemo);
  const name = h("input", { required: true, maxLength: 60, placeholder: t("our-league") });
  const game = select(
    ruleSets.map((own) => [own.name, t(`rules.${own.name}`)]),
    "lol",
  );
  const create = async () => open(await api("POST", "/leagues", { name: name.value, rules: game.value }));
  const forget = async () => {
    if (confirm(t("about-forgetting"))) await reload(await api("DELETE", "/session"));
  };
  const hasAny = session.leagues.length > 0;
  fill(
    root,
    h("h1", {}, t("leagues")),
    hasAny
      ? h(".cards", {}, session.leagues.map(card))
      : empty(session.may_create ? t("no-leagues") : t("ask-for-link"), demo),
    session.may_create &&
      panel(
        t("new-league"),
        h(
          "form.row.ends",
          { onsubmit: guarded(create) },
          field(t("league-name"), name, ".grow"),
          field(t("game"), game),
          h("button.primary", {}, t("create")),
        ),
      ),
    hasAny && h(".row", {}, demo, !session.local && button(t("forget"), forget, ".quiet.push")),
  );
}
