// The form that edits a player, and the one request that it comes to.

/**
 * @typedef {object} Form
 * @property {string} name
 * @property {string | null} tier
 * @property {string[]} roles The main one first.
 * @property {number | null} partner
 * @property {string[]} droppedAliases
 * @property {string} newAlias
 */

/**
 * Roles from a game that the league played before have no button, and the server would refuse them.
 * @type {(player: Schema<"PlayerView">, rules: Pick<Rules, "roles">) => Form}
 */
export function initial(player, rules) {
  const roles = [...player.main_roles, ...player.other_roles];
  return {
    name: player.name,
    tier: player.tier?.en ?? null,
    roles: roles.filter((id) => rules.roles.some((role) => role.id === id)),
    partner: player.partners[0]?.id ?? null,
    droppedAliases: [],
    newAlias: "",
  };
}

/** @type {(form: Form, fields: Partial<Form>) => Form} */
export const edit = (form, fields) => ({ ...form, ...fields });

/** @type {(form: Form, alias: string) => Form} */
export function toggleAlias(form, alias) {
  const others = form.droppedAliases.filter((dropped) => dropped !== alias);
  return { ...form, droppedAliases: form.droppedAliases.includes(alias) ? others : [...others, alias] };
}

/**
 * What two spellings of a name have in common, as the server sees it.
 * @param {string} name
 */
const keyOf = (name) =>
  name
    .normalize("NFKC")
    .replace(/[\s\p{Cc}\u00ad\u200b\u200c\u200e\u200f\u202a-\u202e\u2060-\u2069]/gu, "")
    .toLowerCase();

/**
 * The other player whom the new alias would merge into this one.
 * @type {<Player extends { name: string, aliases: string[] }>(form: Form, others: Player[]) => Player | undefined}
 */
export function absorbed({ newAlias }, others) {
  return others.find(({ name, aliases }) => [name, ...aliases].map(keyOf).includes(keyOf(newAlias)));
}

/**
 * Only what differs is sent, so that what someone else has changed meanwhile stays.
 * @type {(before: Form, form: Form) => Partial<Schema<"PlayerChange">>}
 */
export function changeOf(before, form) {
  const alias = form.newAlias.trim();
  return {
    ...(form.name !== before.name && { name: form.name }),
    ...(form.tier !== before.tier && { tier: form.tier ?? "" }),
    ...(form.roles.join() !== before.roles.join() && { roles: form.roles }),
    ...(form.partner !== before.partner && { partners: form.partner === null ? [] : [form.partner] }),
    ...(form.droppedAliases.length > 0 && { remove_aliases: form.droppedAliases }),
    ...(alias !== "" && { add_aliases: [alias] }),
  };
}
