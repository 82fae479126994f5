// All about one player.

import { api, championNames, everyone } from "../api.js";
import { playerFields } from "../attendance.js";
import { fill, fromServer, h } from "../dom.js";
import { button, dialog, empty, field, panel, playerName, roleName, select, table, tierOf } from "../ui.js";
import { number, signed, t } from "../words.js";
import { record, winRate } from "./standings.js";

const MOST_ROWS = 12;

export async function playerPage(root, { league, argument, reload }) {
  const path = `${league.path}/players/${Number(argument)}`;
  const [player, champion, rules] = [await api("GET", path), await championNames(), league.rule_set];
  const [tier, roles] = [tierOf(player.tier?.en, rules), [...player.main_roles, ...player.other_roles]];
  const figure = (label, value) => h("div", {}, h("span.dim.small", {}, label), h("strong", {}, value));
  const results = [
    [t("record-heading"), record, ".number"],
    [t("win-rate"), winRate, ".number"],
    ...(player.kda === null ? [] : [["KDA", (own) => number(own.kda, 2), ".number"]]),
  ];
  const strengthOn = (own) => number(player.strength.roles.find(({ role }) => role === own.name)?.points, 1);
  const laning = [
    [10, player.at_10],
    [15, player.at_15],
  ].filter(([, lead]) => lead);
  const lead =
    (key) =>
    ([, own]) =>
      h(own[key] < 0 ? "span.bad" : "span.good", {}, signed(own[key], key === "cs" ? 1 : 0));
  const pairing = (key) => (own) => (own[key].matches > 0 ? `${record(own[key])} · ${winRate(own[key])}` : "–");
  const [start, learned, style] = [
    number(player.strength.start, 1),
    signed(player.strength.learned, 1),
    signed(player.strength.style, 1),
  ];
  const sections = [
    player.roles.length > 0 &&
      panel(
        t("roles"),
        table(
          [["", (own) => roleName(own.name, rules)], ...results, [t("strength"), strengthOn, ".number"]],
          player.roles,
        ),
      ),
    laning.length > 0 &&
      panel(
        t("laning"),
        table(
          [
            ["", ([minute]) => t("at-minute", { minute })],
            [t("gold"), lead("gold"), ".number"],
            [t("xp"), lead("xp"), ".number"],
            ["CS", lead("cs"), ".number"],
            [t("games"), ([, own]) => own.matches, ".number"],
          ],
          laning,
        ),
      ),
    player.champions.length > 0 &&
      panel(
        t("champions"),
        table([["", (own) => champion(own.name)], ...results], player.champions.slice(0, MOST_ROWS)),
      ),
    player.pairings.length > 0 &&
      panel(
        t("partners"),
        table(
          [
            ["", (own) => h("a", { href: `${league.link}/player/${own.id}` }, playerName(own.name))],
            [t("with"), pairing("with"), ".number"],
            [t("against"), pairing("against"), ".number"],
          ],
          player.pairings.slice(0, MOST_ROWS),
        ),
      ),
  ];
  fill(
    root,
    panel(
      null,
      h(
        ".row.profile",
        {},
        tier.emblem,
        h(
          ".grow",
          {},
          h("h1", {}, playerName(player.name)),
          h(
            "p.dim",
            {},
            [tier.name, roles.map((id) => roleName(id, rules)).join(", "), player.aliases.join(", ")]
              .filter(Boolean)
              .join(" · "),
          ),
        ),
        league.isOrganiser && button(t("edit"), () => edit(player, path, league, reload)),
      ),
      h(
        ".figures",
        {},
        figure(player.place ? t("rating-place", { place: player.place }) : t("rating"), number(player.rating)),
        figure(t("record-heading"), record(player)),
        figure(t("win-rate"), winRate(player)),
        figure(t("strength"), number(player.strength.points, 1)),
        [
          ["KDA", player.kda, 2],
          [t("cs-a-minute"), player.cs_per_minute, 1],
          [t("gold"), player.gold],
          [t("damage"), player.damage],
          [t("vision"), player.vision],
        ]
          .filter(([, value]) => value !== null)
          .map(([label, value, decimals]) => figure(label, number(value, decimals))),
      ),
      h("p.dim.small", {}, t("strength-parts", { start, learned, style })),
    ),
    player.matches === 0 && empty(t("not-played")),
    player.chart && panel(t("rating-history"), fromServer("figure", player.chart)),
    h(".columns", {}, sections),
  );
}

async function edit(player, path, league, reload) {
  const others = (await everyone(`${league.path}/players`)).players.filter(({ id }) => id !== player.id);
  const partner = select([["", t("nothing")], ...others.map(({ id, name }) => [id, name])], player.partners[0]?.id);
  const partnerBefore = partner.value;
  const before = { name: player.name, tier: player.tier?.en, roles: [...player.main_roles, ...player.other_roles] };
  const [draft, alias] = [{ ...before }, h("input", { maxLength: 64, placeholder: "Name#KR1" })];
  const kept = player.aliases.map(() => h("input", { type: "checkbox", checked: true }));
  const save = async () => {
    const changed = Object.keys(before)
      .filter((key) => draft[key] !== before[key])
      .map((key) => [key, draft[key] ?? ""]);
    await api("PATCH", path, {
      ...Object.fromEntries(changed),
      partners: partner.value === partnerBefore ? null : [partner.value].filter(Boolean).map(Number),
      remove_aliases: player.aliases.filter((_, index) => !kept[index].checked),
      add_aliases: alias.value.trim() ? [alias.value] : [],
    });
    await reload();
  };
  const erase = async () => {
    if (!confirm(t("about-erasing", { name: player.name }))) return;
    await api("DELETE", path);
    location.hash = `${league.link}/standings`;
  };
  const content = [
    h(".row.ends", {}, playerFields(draft, league.rule_set)),
    player.aliases.length > 0 &&
      h(
        ".row",
        {},
        player.aliases.map((name, index) => h("label.inline", {}, kept[index], name)),
      ),
    field(t("always-with"), partner),
    field(t("add-alias"), alias),
    h(".row", {}, button(t("erase-player"), erase, ".danger")),
  ];
  dialog(t("edit"), content, t("save"), save);
}
