// Taking back a change to the record.

import { api } from "./api.js";
import { button, isRepeatClick, toast } from "./ui.js";
import { t } from "./words.js";

const DOUBLE_CLICK_MS = 500;
let lastUndoAt = -Infinity;

/**
 * A button that changes the record. The answer to one click can come before the second of a double click, which would
 * then undo something more, or press the button that has taken this one's place.
 * @type {(label: string, action: () => unknown, style?: string) => Child}
 */
export function changeButton(label, action, style = "") {
  return button(label, (event) => isSecondClick(event) || action(), style);
}

/**
 * Not every phone counts its taps, so the time since an undo is checked too.
 * @type {(event: Event) => boolean}
 */
function isSecondClick(event) {
  return isRepeatClick(event) || event.timeStamp - lastUndoAt < DOUBLE_CLICK_MS;
}

/**
 * Takes back the latest change to one match or, with null, to any.
 * @type {(league: League, number: number | null) => Promise<void>}
 */
export async function undo(league, number) {
  lastUndoAt = performance.now();
  const undone = await api("post", "/leagues/{league}/undo", { path: { league: league.id }, body: { number } });
  const action = t(`action-${undone.action}`);
  const count = undone.matches.length;
  const what =
    count === 1 ? t("undid-one", { action, number: undone.matches[0] }) : t("undid-several", { action, count });
  // A warning stays up for longer.
  if (undone.teams_moved_on) toast(`${what}\n${t("undid-old-teams")}`, true);
  else toast(what);
}
