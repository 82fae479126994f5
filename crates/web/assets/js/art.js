// Tier emblems and icons.

/** @typedef {Record<string, string | number>} Attributes */

/** @type {(className: string, size: number, paths: Attributes[]) => SVGElement} */
function svg(className, size, paths) {
  /** @type {(tag: string, attributes: Attributes) => SVGElement} */
  const make = (tag, attributes) => {
    const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
    for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, String(value));
    return element;
  };
  const drawing = make("svg", { class: className, viewBox: `0 0 ${size} ${size}`, "aria-hidden": "true" });
  drawing.append(...paths.map((path) => make("path", path)));
  return drawing;
}

const FIELD = "M4 4h16v16H4z";
const SHIELD = "M12 3l7.5 3v6c0 4.5-3.2 7.5-7.5 9-4.3-1.5-7.5-4.5-7.5-9V6z";
const SWORD = "M20 4v4L10 18l-4-4L16 4zM5 13l6 6M8 16l-4 4";
/** A faint outline, and a bold line over it. */
const ICONS = new Map([
  ["top", [FIELD, "M4 19V4h15"]],
  ["mid", [FIELD, "M4.5 19.5l15-15"]],
  ["bot", [FIELD, "M5 20h15V5"]],
  ["jungle", ["", "M12 3l5 7h-2.5l4.5 7H5l4.5-7H7zM12 17v4"]],
  ["support", [SHIELD, "M12 8v8M8 12h8"]],
  ["tank", ["", SHIELD]],
  ["damage", ["", SWORD]],
  ["keeper", ["M8 7v11M12 7v11M16 7v11M3 12.5h18", "M3 19V6h18v13"]],
  ["defence", ["", SHIELD]],
  ["midfield", ["", "M12 3v18M12 7a5 5 0 100 10 5 5 0 000-10"]],
  ["attack", ["", "M6 12l6-7 6 7M6 19l6-7 6 7"]],
  ["lock", ["", "M6 11h12v9H6zM8.5 11V8a3.5 3.5 0 017 0v3"]],
  ["open", ["", "M6 11h12v9H6zM8.5 11V7a3.5 3.5 0 016.7-1.4"]],
  ["remove", ["", "M7 7l10 10M17 7 7 17"]],
]);

/** @param {string} name */
export function icon(name) {
  const stroke = { fill: "none", stroke: "currentColor", "stroke-linejoin": "round", "stroke-linecap": "round" };
  const [faint, bold] = ICONS.get(name) ?? [];
  const weight = faint ? 3 : 1.8;
  return svg("icon", 24, [
    { ...stroke, d: faint, opacity: 0.45, "stroke-width": 1.4 },
    { ...stroke, d: bold, "stroke-width": weight },
  ]);
}

/**
 * Null for a role of some other game, which is shown by its name.
 * @param {string} role
 */
export const roleIcon = (role) => (ICONS.has(role) ? icon(role) : null);

const WINGS = ["M12 21 5 17l2 8 6 4z", "M12 17 2 9l1.5 7.5L12 22z", "M14 30l-7 0 5 5 5-1z"];
const CROWN = "M14 9l-1-6 4 3 3-5 3 5 4-3-1 6-6-3z";

/**
 * A cut stone that gains wings and a crown on the way up the ladder.
 * @param {Rules["tiers"][number] | undefined} tier
 * @param {Rules} rules
 */
export function emblem(tier, rules) {
  /** @type {(d: string, opacity?: number, more?: Attributes) => Attributes} */
  const paint = (d, opacity = 1, more = {}) => ({ d, opacity, fill: "currentColor", ...more });
  const outline = paint("M20 8l8 6v13l-8 9-8-9V14z", 1, {
    "fill-opacity": 0.18,
    stroke: "currentColor",
    "stroke-width": 1.5,
  });
  if (!tier) return svg("emblem", 40, [{ ...outline, "stroke-dasharray": "3 3" }]);
  const height = rules.tiers.indexOf(tier) / Math.max(rules.tiers.length - 1, 1);
  /** @param {string} d */
  const mirrored = (d) => [paint(d, 0.75), paint(d, 0.75, { transform: "matrix(-1 0 0 1 40 0)" })];
  const wings = WINGS.filter((_, level) => height > 0.15 + 0.24 * level).flatMap(mirrored);
  const stone = [paint("M20 13l-4.5 8L20 30z"), paint("M20 13l4.5 8L20 30z", 0.6)];
  const name = tier.id.toLowerCase().replace(/[^a-z]/g, "");
  return svg(`emblem tier-${name}`, 40, [...wings, ...(height > 0.72 ? [paint(CROWN)] : []), outline, ...stone]);
}
