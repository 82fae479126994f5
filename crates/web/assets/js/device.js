// The static app: the balance page and the teams of a link, with no server.

import { answerWith, api, messageOf } from "./api.js";
import { askEngine } from "./device/engine.js";
import { onThisDevice } from "./device/home.js";
import { workOffline } from "./device/offline.js";
import { h, render } from "./dom.js";
import { addressParts, followAddress, part, siteBar } from "./frame.js";
import { showBalance } from "./pages/balance.js";
import { linkedPage } from "./pages/linked.js";
import { button, empty } from "./ui.js";
import { t } from "./words.js";

/** Counts the pages that were asked for, so that only the last is shown. */
let latest = 0;

/** @returns {Promise<void>} */
async function show() {
  const turn = ++latest;
  const [area, argument] = addressParts();
  const root = h(".stack");
  try {
    const session = await api("get", "/session");
    render(part("foot"), h("p", {}, t("on-this-device")), session.riot_notice);
    if (area === "teams") await linkedPage(root, { argument });
    else await showBalance(root, onThisDevice(session));
  } catch (error) {
    render(root, empty(messageOf(error), button(t("try-again"), show)));
  }
  if (turn === latest) part("page").replaceChildren(root);
}

answerWith(askEngine);
render(part("top"), siteBar());
part("page").replaceChildren(empty(t("engine-loading")));
await followAddress(show);
await workOffline();
