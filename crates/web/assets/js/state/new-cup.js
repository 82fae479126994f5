// The form that begins a draft, an auction or a cup, and the request that it makes.

/**
 * @typedef {object} Form
 * @property {Schema<"FormingKind">} forming
 * @property {string} name
 * @property {string} roster
 * @property {string} captains
 * @property {string} teams
 * @property {string} teamSize
 * @property {Schema<"PickOrder">} order
 * @property {string} budget
 * @property {string} step
 * @property {string} prices
 * @property {string} cap
 * @property {{ name: string, players: string }[]} ownTeams
 * @property {Schema<"CapReport"> | null} report Of the teams, the cap and the prices as they now stand.
 */

const blankTeam = { name: "", players: "" };

/** @type {Form} */
export const initial = {
  forming: "draft",
  name: "",
  roster: "",
  captains: "",
  teams: "",
  teamSize: "",
  order: "snake",
  budget: "",
  step: "",
  prices: "",
  cap: "",
  ownTeams: [blankTeam, blankTeam],
  report: null,
};

/** @type {(form: Form, changes: Partial<Form>) => Form} */
export const edit = (form, changes) => ({ ...form, report: null, ...changes });

/** @type {(form: Form, index: number, changes: Partial<Form["ownTeams"][number]>) => Form} */
export const editTeam = (form, index, changes) =>
  edit(form, { ownTeams: form.ownTeams.with(index, { ...form.ownTeams[index], ...changes }) });

/** @type {(form: Form) => Form} */
export const addTeam = (form) => ({ ...form, ownTeams: [...form.ownTeams, blankTeam] });

/** @param {string} text */
export const listed = (text) =>
  text
    .split(/[,\t\n]/)
    .map((item) => item.trim())
    .filter(Boolean);

/** @param {string} text */
export const numberIn = (text) => (text.trim() === "" ? null : Number(text));

/** @param {string} text */
const textIn = (text) => (text.trim() === "" ? null : text);

/** @param {string} text A name, or one with a role, as in `A=mid`. */
function seatOf(text) {
  const [, player = text, role = null] = text.match(/^(.+?)\s*=\s*([^=]+)$/) ?? [];
  return { player, role };
}

/** @type {(form: Form) => Schema<"CapCheck">} */
export function capCheckOf({ ownTeams, cap, prices }) {
  const filled = ownTeams.filter(({ name, players }) => textIn(name + players));
  const teams = filled.map(({ name, players }) => ({ name, players: listed(players).map(seatOf) }));
  return { teams, cap: numberIn(cap), prices: textIn(prices) };
}

/**
 * Only the fields that are on show for its kind.
 * @type {(form: Form) => Schema<"NewCup">}
 */
export function requestOf(form) {
  const { forming, name } = form;
  if (forming === "by_hand") {
    const { teams, cap, prices } = capCheckOf(form);
    return { forming, name, own_teams: teams, cap, prices };
  }
  return {
    forming,
    name,
    roster: textIn(form.roster),
    captains: listed(form.captains),
    teams: numberIn(form.teams),
    team_size: numberIn(form.teamSize),
    ...(forming === "draft" && { order: form.order }),
    ...(forming === "auction" && {
      budget: numberIn(form.budget),
      step: numberIn(form.step),
      prices: textIn(form.prices),
    }),
  };
}
