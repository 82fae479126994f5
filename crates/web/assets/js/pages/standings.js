// The standings, and how the forecasts have fared.

import { api, everyone } from "../api.js";
import { fill, h } from "../dom.js";
import { empty, panel, playerName, select, table, tierOf } from "../ui.js";
import { number, percent, t } from "../words.js";

export const record = ({ wins, draws, losses }) =>
  draws > 0 ? t("record-draws", { wins, draws, losses }) : t("record", { wins, losses });
export const winRate = ({ wins, matches }) => percent(matches > 0 ? wins / matches : null);

function streak({ streak: run }) {
  if (Math.abs(run) < 2) return "";
  return run > 0
    ? h("span.good", {}, t("wins-running", { count: run }))
    : h("span.bad", {}, t("losses-running", { count: -run }));
}

export async function standingsPage(root, { league }) {
  const { overall } = await api("GET", `${league.path}/feedback`);
  const draw = async (season) => {
    const standings = await everyone(
      `${league.path}/standings${season ? `?season=${encodeURIComponent(season)}` : ""}`,
    );
    const tier = (player) => tierOf(player.tier?.en, league.rule_set);
    const columns = [
      ["#", (own) => own.place ?? "", ".number.dim"],
      [
        t("player"),
        (own) => h("a.inline", { href: `${league.link}/player/${own.id}` }, tier(own).emblem, playerName(own.name)),
      ],
      [t("tier"), (own) => tier(own).name, ".wide-only.dim"],
      [t("rating"), (own) => h("strong", {}, number(own.rating)), ".number"],
      [t("record-heading"), record, ".number"],
      [t("win-rate"), winRate, ".number.wide-only"],
      [t("streak"), streak, ".number.wide-only"],
      [t("strength"), (own) => number(own.strength, 1), ".number.wide-only"],
    ];
    const seasons = [...league.seasons.map(({ name }) => [name, name]).reverse(), ["all", t("all-time")]];
    const choice =
      league.seasons.length > 0 &&
      select(seasons, standings.season ?? "all", draw, { class: "push", "aria-label": t("season") });
    const votes = overall.fair_votes + overall.unfair_votes;
    const figure = (label, value) => h("div", {}, h("span.dim.small", {}, label), h("strong", {}, value));
    fill(
      root,
      h(
        ".row",
        {},
        h("h1", {}, t("standings")),
        h("span.dim", {}, t("match-count", { count: standings.matches })),
        choice,
      ),
      standings.matches === 0 && empty(t("no-matches"), h("a.button.primary", { href: league.link }, t("tonight"))),
      standings.players.length > 0 &&
        panel(null, table(columns, standings.players), h("p.dim.small", {}, t("about-rating"))),
      overall.matches > 0 &&
        panel(
          t("how-fair"),
          h(
            ".figures",
            {},
            figure(t("favourite-predicted"), percent(overall.predicted)),
            figure(t("favourite-won"), percent(overall.favourite_won)),
            votes > 0 && figure(t("voted-fair", { votes }), percent(overall.fair_votes / votes)),
          ),
        ),
    );
  };
  await draw();
}
