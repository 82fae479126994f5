// Past matches, newest first.

import { api, championNames } from "../api.js";
import { fill, h } from "../dom.js";
import { matchCard } from "../match.js";
import { button, empty, toast } from "../ui.js";
import { t } from "../words.js";

const PAGE = 10;

export async function historyPage(root, { league }) {
  const champion = await championNames();
  const load = (query) => api("GET", `${league.path}/matches?${new URLSearchParams(query)}`);
  let [matches, next] = [[], null];
  const refresh = async () => draw(({ matches, next } = await load({ limit: Math.max(matches.length, PAGE) })));
  const more = async () => {
    const page = await load({ limit: PAGE, before: next });
    [matches, next] = [[...matches, ...page.matches], page.next];
    draw();
  };
  const undo = async () => {
    const undone = await api("POST", `${league.path}/undo`, {});
    const which =
      undone.matches.length === 1 ? `#${undone.matches[0]}` : t("match-count", { count: undone.matches.length });
    toast(`${t("undone")}: ${which} ${t(`action.${undone.action}`)}`);
    await refresh();
  };
  const draw = () =>
    fill(
      root,
      h(
        ".row",
        {},
        h("h1", {}, t("history")),
        league.isOrganiser && matches.length > 0 && button(t("undo-last"), undo, ".push"),
      ),
      matches.length === 0 && empty(t("no-matches"), h("a.button.primary", { href: league.link }, t("tonight"))),
      matches.map((game) => matchCard(game, league, champion, refresh)),
      next && button(t("older"), more),
    );
  await refresh();
}
