// Who each name of an import is.

import { h, unlessSame } from "../dom.js";
import { playerName, playerOptions } from "../fields.js";
import * as plan from "../state/plan.js";
import { button, select } from "../ui.js";
import { t } from "../words.js";

/** @import { Review } from "./plan.js" */

/** @type {(review: Review) => Child} */
export function namesInDoubt(review) {
  const { state, store } = review;
  const people = state.people.filter((person) => person.status === "in_doubt");
  if (people.length === 0) return null;
  const pressed = { "aria-pressed": plan.isAcross(state) };
  const shortcuts = [
    people.some((person) => person.across) &&
      button(t("other-sides"), () => store.update(plan.toggleAcross), "", pressed),
    plan.unchosen(state).length > 1 && button(t("rest-are-new"), () => store.update(plan.chooseRestAsNew)),
  ];
  return h(
    "section.stack",
    {},
    h("h3", {}, t("who-is-who")),
    h("p.dim.small", {}, t("about-who-is-who")),
    whichGame(review),
    nameRows(people, review),
    shortcuts.some(Boolean) && h(".row", {}, shortcuts),
  );
}

/** @type {(review: Review) => Child} */
function whichGame({ state, store }) {
  const buttons = plan.gamesToGuessFrom(state).map(({ id, number }) => {
    const label = number ? t("known-match", { number }) : t("known-awaited");
    return button(label, () => store.update(plan.guessFrom, id), "", { "aria-pressed": plan.isGuessedFrom(state, id) });
  });
  return buttons.length > 0 && [h("p", {}, t("which-game-is-it")), h(".row", {}, buttons)];
}

/** @type {(people: plan.Person[], review: Review) => Child} */
export function nameRows(people, review) {
  const rows = people.map((person) => {
    const choice = plan.choiceOf(review.state, person);
    return unlessSame("label.who-is", person.name, [choice, review.state.round], () => nameRow(person, choice, review));
  });
  return h(".who-is-who", {}, rows);
}

/** @type {(person: plan.Person, choice: string, review: Review) => Child} */
function nameRow({ name }, choice, { state, store, champion }) {
  const seats = [...plan.seatsOf(state, name).values()];
  // People remember who played what better than each other's Riot IDs.
  const pick = seats.length === 1 && seats[0].champion;
  const players = playerOptions(state.players.toSorted((one, other) => one.name.localeCompare(other.name)));
  /** @type {[string | number, string][]} */
  const options = [[plan.NEW, t("a-new-player")], ...players];
  if (choice === plan.UNCHOSEN) options.unshift([plan.UNCHOSEN, t("choose-one")]);
  const properties = { "aria-label": name, class: choice === plan.UNCHOSEN && "asks" };
  return [
    h("span", {}, playerName(name), pick && h("span.dim.small", {}, ` · ${champion(pick)}`)),
    select(options, choice, (value) => store.update(plan.choose, name, value), properties),
  ];
}
