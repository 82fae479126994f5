// Finding a group's players by name, and what it knows of them.

import { keyOf } from "./identity.js";
import { ladderOf, roleSetOf } from "./state.js";

/** @import { Member } from "./group-file.js" */
/** @import { Player, State } from "./state.js" */

/**
 * Each row of each drawing looks its player up.
 * @type {WeakMap<Member[], Map<string, Member[]>>}
 */
const indexes = new WeakMap();

/** @param {string} name */
const untagged = (name) => keyOf(name).replace(/#.*/, "");

/**
 * The members who have this name, with any tag or none.
 * @type {(members: Member[], name: string) => Member[]}
 */
export function namesakesOf(members, name) {
  let index = indexes.get(members);
  if (!index) {
    index = new Map();
    for (const member of members)
      index.set(untagged(member.name), [...(index.get(untagged(member.name)) ?? []), member]);
    indexes.set(members, index);
  }
  return index.get(untagged(name)) ?? [];
}

/**
 * A Riot ID is also found without its tag, and a bare name with one, unless two members share it.
 * @type {(members: Member[], name: string) => Member | undefined}
 */
export function findMember(members, name) {
  const namesakes = namesakesOf(members, name);
  const isSure = namesakes.length === 1 && !(name.includes("#") && namesakes[0].name.includes("#"));
  return isSure ? namesakes[0] : namesakes.find((member) => keyOf(member.name) === keyOf(name));
}

/** @param {Partial<Member>} player */
const hasTier = ({ tier }) => tier !== null && tier !== undefined;

/** @param {Partial<Member>} player */
const hasRoles = ({ main_roles: main = [], other_roles: others = [] }) => main.length + others.length > 0;

/** @type {(player: Partial<Member>) => Partial<Member>} */
const tiersOf = ({ tier = null, role_tiers = {} }) => ({ tier, role_tiers });

/** @type {(player: Partial<Member>) => Partial<Member>} */
const rolesOf = ({ main_roles = [], other_roles = [] }) => ({ main_roles, other_roles });

/**
 * The members with what some players' rows say of them. A row without a tier, or without roles, takes nothing back.
 * @type {(members: Member[], players: Member[]) => Member[]}
 */
export function withPlayers(members, players) {
  const found = players.map(({ name }) => findMember(members, name));
  const updated = new Map(members.map((member) => [member, member]));
  for (const [index, player] of players.entries()) {
    // Two players of one roster are two people, and the member is the one with their very name.
    const isContested = found.filter((member) => member === found[index]).length > 1;
    const member = isContested && keyOf(found[index]?.name ?? "") !== keyOf(player.name) ? undefined : found[index];
    updated.set(member ?? player, {
      name: member?.name.includes("#") && !player.name.includes("#") ? member.name : player.name.trim(),
      ...tiersOf(hasTier(player) ? player : (member ?? {})),
      ...rolesOf(hasRoles(player) ? player : (member ?? {})),
    });
  }
  return [...updated.values()];
}

/**
 * What the group knows of a player and their row does not say. Another game's part counts if its tiers or its roles
 * are the same.
 * @type {(state: State, rules: Rules, player: Player) => Partial<Player>}
 */
export function recalled({ group, games }, rules, player) {
  if (!group || (hasTier(player) && hasRoles(player))) return {};
  const ownFirst = group.toSorted(
    (one, other) => Number(other.rules === rules.name) - Number(one.rules === rules.name),
  );
  const known = ownFirst.flatMap((part) => {
    const member = findMember(part.players, player.name);
    const game = games.find(({ name }) => name === part.rules);
    return member && game ? [{ member, game }] : [];
  });
  // Plain numbers mean something in their own game alone, and so do roles where teams are not made of them.
  /** @type {(game: Rules, tier: Member["tier"]) => boolean} */
  const sharesTier = (game, tier) => game === rules || (typeof tier === "string" && ladderOf(game) === ladderOf(rules));
  /** @param {Rules} game */
  const sharesRoles = (game) => game === rules || (game.roles.length > 0 && roleSetOf(game) === roleSetOf(rules));
  const ranked = known.find(({ member, game }) => hasTier(member) && sharesTier(game, member.tier));
  const cast = known.find(({ member, game }) => hasRoles(member) && sharesRoles(game));
  const tiers = ranked && (sharesRoles(ranked.game) ? tiersOf(ranked.member) : { tier: ranked.member.tier });
  return { ...(!hasTier(player) && tiers), ...(!hasRoles(player) && cast && rolesOf(cast.member)) };
}
