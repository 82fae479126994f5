// Teams in a link. They are in its fragment, which a browser sends to no server.

/** @typedef {Pick<Schema<"Seating">, "players" | "rules" | "lean" | "teams">} Linked */

/** Room for a thousand players. It also bounds what a link can unpack to. */
const LONGEST = 40_000;

/** @type {(bytes: BlobPart, stream: GenericTransformStream) => Response} */
const through = (bytes, stream) => new Response(new Blob([bytes]).stream().pipeThrough(stream));

/**
 * Only what sets a strength goes along. Who wished to avoid whom is not for the whole group.
 * @type {(player: Schema<"RosterPlayer">) => Schema<"RosterPlayer">}
 */
function forAllToSee({ name, tier, role_tiers, main_roles, other_roles, pinned_role, adjustment }) {
  const said = Object.entries({ tier, role_tiers, main_roles, other_roles, pinned_role, adjustment });
  return {
    name,
    ...Object.fromEntries(said.filter(([, value]) => !/^(null|\[]|{})?$/.test(JSON.stringify(value) ?? ""))),
  };
}

/** @param {Linked} linked */
export async function linkTo(linked) {
  const json = JSON.stringify({ ...linked, players: linked.players.map(forAllToSee) });
  // This format has a checksum, so a link that was cut short cannot pass for other teams.
  const bytes = new Uint8Array(await through(json, new CompressionStream("deflate")).arrayBuffer());
  const base64 = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
  // A chat takes a last `-` or `_` for punctuation, and two of them for formatting.
  const packed = base64.replaceAll("=", "").replaceAll("Z", "Z0").replaceAll("+", "Z1").replaceAll("/", "Z2");
  return `${location.origin}${location.pathname}#/teams/${packed}`;
}

/**
 * What a link has after `#/teams/`, or null if that is damaged. The engine checks the rest.
 * @param {string} packed
 * @returns {Promise<Linked | null>}
 */
export async function unpack(packed) {
  if (packed.length > LONGEST) return null;
  try {
    const base64 = packed.replace(/[^a-z\d].*/is, "").replace(/Z(.)/g, (_, digit) => "Z+/"[digit]);
    const bytes = Uint8Array.from(atob(base64), (byte) => byte.charCodeAt(0));
    const { players, rules, lean, teams } = await through(bytes, new DecompressionStream("deflate")).json();
    return { players, rules, lean, teams };
  } catch {
    return null;
  }
}
