// A league's settings, links and files.

import { api } from "../api.js";
import { fill, h } from "../dom.js";
import { importFiles } from "../imports.js";
import { button, copy, field, fileButton, guarded, panel, roleName, select, table, takesFiles, toast } from "../ui.js";
import { day, number, t } from "../words.js";

const SYSTEMS = ["auto", "ladder", "elo", "glicko2", "weng-lin"];

export async function settingsPage(root, context) {
  const { league, reload } = context;
  const [{ rules }, { links }] = await Promise.all([api("GET", "/rules"), api("GET", `${league.path}/links`)]);
  const save = async (method, address, body) => {
    await api(method, `${league.path}${address}`, body);
    toast(t("saved"));
    await reload();
  };
  const drop = async () => {
    if (!confirm(t("about-deleting", { name: league.name }))) return;
    await api("DELETE", league.path);
    location.hash = "#/leagues";
  };
  fill(
    root,
    h("h1", {}, t("settings")),
    rulesPanel(league, rules, save),
    h(
      ".columns",
      {},
      filesPanel(league, reload),
      tuningPanel(league, reload),
      linksPanel(context, links, save),
      discordPanel(league, save),
      seasonsPanel(league, save),
    ),
    h(".row", {}, button(t("delete-league"), drop, ".danger")),
  );
}

function rulesPanel(league, ruleSets, save) {
  const name = h("input", { required: true, maxLength: 64, value: league.name });
  const names = ruleSets.map((own) => [own.name, t(`rules.${own.name}`)]);
  const game = select(
    league.own_rules ? [["", t("own-rules")], ...names] : names,
    league.own_rules ? "" : league.rules,
  );
  const system = select(
    SYSTEMS.map((own) => [own, own === "auto" ? t("system-auto") : own]),
    league.system,
  );
  const amount = (value, max) => h("input", { type: "number", required: true, min: 0, max, step: "any", value });
  const [lanes, pool] = [amount(league.lane_weight, 10), amount(league.champion_pool, 10)];
  const toml = h("textarea.code", {
    rows: 16,
    value: league.rules_toml,
    spellcheck: false,
    "aria-label": t("edit-rules"),
  });
  const [gameBefore, tomlBefore] = [game.value, toml.value];
  const submit = () =>
    save("PATCH", "", {
      name: name.value,
      rules: toml.value !== tomlBefore ? toml.value : game.value !== gameBefore ? game.value : null,
      system: system.value,
      lane_weight: lanes.valueAsNumber === league.lane_weight ? null : lanes.valueAsNumber,
      champion_pool: pool.valueAsNumber,
    });
  const fields = [
    field(t("league-name"), name),
    field(t("game"), game),
    field(t("rating-system"), system),
    field(t("lane-weight"), lanes),
    field(t("champion-pool"), pool),
  ];
  return h(
    "form.panel",
    { onsubmit: guarded(submit) },
    h("h2", {}, t("rule-set")),
    h(".form", {}, fields),
    h("details", {}, h("summary", {}, t("edit-rules")), toml),
    h(".row", {}, h("button.primary", {}, t("save"))),
  );
}

function filesPanel(league, reload) {
  const take = (files) => importFiles(league, files, reload);
  const link = (query, label) =>
    h("a.button.small", { href: `api/v1${league.path}/export${query}`, download: "" }, label);
  const tables = ["matches", "players", "standings", "stats"].map((name) =>
    link(`?table=${name}`, t(`export.${name}`)),
  );
  const content = [
    h("p.dim.small", {}, t("about-import")),
    h(".row", {}, fileButton(t("import"), take, true)),
    h("h3", {}, t("export")),
    h(".row", {}, link("", t("export-all")), tables),
  ];
  return takesFiles(panel(t("files"), content), take);
}

function tuningPanel(league, reload) {
  const found = h(".stack", { "aria-live": "polite" });
  const apply = async () => {
    await api("POST", `${league.path}/tune`, { apply: true });
    toast(t("saved"));
    await reload();
  };
  const tune = async () => {
    const { verdict, matches, current, fitted, lanes } = await api("POST", `${league.path}/tune`, {});
    const [isBetter, laneWeight] = [verdict === "recommended", lanes?.suggested_lane_weight];
    const rows = isBetter && [
      ...current.roles.map(([role, weight], index) => [
        roleName(role, league.rule_set),
        weight,
        fitted.roles[index][1],
      ]),
      [t("off-role-factor"), current.off_role_factor, fitted.off_role_factor],
      [t("champion-pool"), current.champion_pool, fitted.champion_pool],
    ];
    fill(
      found,
      h("p", {}, isBetter ? t("tune-better", { matches }) : t("tune-too-few", { matches })),
      rows &&
        table(
          [
            ["", (row) => row[0]],
            [t("current"), (row) => number(row[1], 2), ".number"],
            [t("fitted"), (row) => number(row[2], 2), ".number"],
          ],
          rows,
        ),
      laneWeight && h("p", {}, t("tune-lanes", { weight: laneWeight })),
      (isBetter || laneWeight) && h(".row", {}, button(t("adopt"), apply, ".primary")),
    );
  };
  return panel(t("tuning"), h("p.dim.small", {}, t("about-tuning")), h(".row", {}, button(t("tune"), tune)), found);
}

function linksPanel({ league, session }, links, save) {
  const [made, list] = [h(".stack"), h("div")];
  const revoke = (link) => confirm(t("about-revoking")) && save("DELETE", `/links/${link.number}`);
  const drawList = () => {
    const columns = [
      ["#", (own) => own.number],
      [t("link-holder"), (own) => [t(`privilege.${own.privilege}`), own.label].filter(Boolean).join(" · ")],
      [t("link-made"), (own) => day(own.created_at), ".dim"],
      ["", (own) => button(t("revoke"), () => revoke(own), ".small.danger"), ".number"],
    ];
    const live = links.filter((own) => !own.revoked_at);
    fill(list, live.length > 0 && table(columns, live));
  };
  const mint = (privilege) => async () => {
    const link = await api("POST", `${league.path}/links`, { privilege });
    const address = h("input.grow", { readOnly: true, value: link.url, "aria-label": t("links") });
    fill(
      made,
      h(
        ".row",
        {},
        address,
        button(t("copy"), () => copy(link.url), ".primary"),
      ),
      h("p.dim.small", {}, t("shown-once")),
    );
    drawList(links.push(link));
  };
  drawList();
  return panel(
    t("links"),
    h("p.dim.small", {}, session.sharing ? t("about-links") : t("not-sharing")),
    session.sharing &&
      h(".row", {}, button(t("member-link"), mint("member")), button(t("organiser-link"), mint("organiser"))),
    made,
    list,
  );
}

function discordPanel(league, save) {
  const url = h("input.grow", {
    type: "url",
    required: true,
    autocomplete: "off",
    placeholder: "https://discord.com/api/webhooks/…",
    "aria-label": t("discord"),
  });
  const onsubmit = guarded(() => save("PUT", "/webhook", { url: url.value }));
  return panel(
    t("discord"),
    h("p.dim.small", {}, t("about-discord")),
    league.has_webhook
      ? h(
          ".row",
          {},
          h("span.good", {}, t("connected")),
          button(t("disconnect"), () => save("PUT", "/webhook", { url: null })),
        )
      : h("form.row", { onsubmit }, url, h("button", {}, t("connect"))),
  );
}

function seasonsPanel(league, save) {
  const name = h("input.grow", {
    required: true,
    maxLength: 64,
    placeholder: t("season-name"),
    "aria-label": t("season-name"),
  });
  const remove = (own) =>
    button(t("remove"), () => save("DELETE", `/seasons/${encodeURIComponent(own.name)}`), ".small");
  return panel(
    t("seasons"),
    h("p.dim.small", {}, t("about-seasons")),
    h(
      "form.row",
      { onsubmit: guarded(() => save("POST", "/seasons", { name: name.value })) },
      name,
      h("button", {}, t("start-season")),
    ),
    league.seasons.length > 0 &&
      table(
        [
          [t("season"), (own) => own.name],
          ["", (own) => day(own.starts_at), ".dim"],
          ["", remove, ".number"],
        ],
        league.seasons,
      ),
  );
}
