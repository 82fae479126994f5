// A card as a PNG, in the pages' colours.

import { layOut } from "./picture-layout.js";
import { t } from "./words.js";

/** @import { Strip, Style } from "./picture-layout.js" */

/** An iPhone paints nothing on a canvas of more pixels. */
const MOST_PIXELS = 16_000_000;

/**
 * @param {Schema<"Card">} card
 * @returns {Promise<Blob>}
 */
export function drawCard(card) {
  const canvas = document.createElement("canvas");
  const context = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
  const theme = getComputedStyle(document.body);
  const { width, height, placed } = layOut(card, (text, style) => {
    context.font = font(style, theme);
    return context.measureText(text).width;
  });
  const scale = sizeTo(canvas, width, height);
  context.scale(scale, scale);
  paintBackground(context, theme, width, height);
  for (const { strip, x, y } of placed) {
    context.save();
    context.translate(x, y);
    paintStrip(context, theme, strip);
    context.restore();
  }
  return pngOf(canvas);
}

/**
 * @param {string} svg
 * @returns {Promise<Blob>}
 */
export async function drawSvg(svg) {
  const image = new Image();
  image.src = URL.createObjectURL(new Blob([svg], { type: "image/svg+xml" }));
  await image.decode();
  const canvas = document.createElement("canvas");
  const scale = sizeTo(canvas, image.width, image.height);
  canvas.getContext("2d")?.drawImage(image, 0, 0, image.width * scale, image.height * scale);
  URL.revokeObjectURL(image.src);
  return pngOf(canvas);
}

/**
 * Gives a canvas room for a picture at twice its size, or as near to that as may be, and returns the scale.
 * @type {(canvas: HTMLCanvasElement, width: number, height: number) => number}
 */
function sizeTo(canvas, width, height) {
  const scale = Math.min(2, Math.sqrt(MOST_PIXELS / (width * height)));
  canvas.width = Math.floor(width * scale);
  canvas.height = Math.floor(height * scale);
  return scale;
}

/** @type {(canvas: HTMLCanvasElement) => Promise<Blob>} */
function pngOf(canvas) {
  return new Promise((resolve, reject) => {
    canvas.toBlob((blob) => (blob ? resolve(blob) : reject(new Error(t("picture-failed")))));
  });
}

/** @type {(style: Style, theme: CSSStyleDeclaration) => string} */
const font = (style, theme) => `${style.weight} ${style.size}px ${theme.fontFamily}`;

/** @type {(name: string, theme: CSSStyleDeclaration) => string} */
const colour = (name, theme) => theme.getPropertyValue(`--${name}`).trim();

/**
 * @param {CanvasRenderingContext2D} context
 * @param {CSSStyleDeclaration} theme
 * @param {number} width
 * @param {number} height
 */
function paintBackground(context, theme, width, height) {
  const glow = context.createLinearGradient(0, 0, 0, 260);
  glow.addColorStop(0, colour("glow", theme));
  glow.addColorStop(1, colour("page", theme));
  context.fillStyle = glow;
  context.fillRect(0, 0, width, height);
  context.fillStyle = colour("blue", theme);
  context.fillRect(0, 0, width / 2, 5);
  context.fillStyle = colour("red", theme);
  context.fillRect(width / 2, 0, width / 2, 5);
}

/**
 * @param {CanvasRenderingContext2D} context
 * @param {CSSStyleDeclaration} theme
 * @param {Strip} strip
 */
function paintStrip(context, theme, strip) {
  for (const tile of strip.tiles) {
    context.fillStyle = colour(tile.colour, theme);
    context.fillRect(tile.edge === "left" ? tile.x : tile.x + tile.width - 3, 0, 3, strip.height);
    context.globalAlpha = 0.14;
    context.fillRect(tile.x, 0, tile.width, strip.height);
    context.globalAlpha = 1;
  }
  context.textBaseline = "middle";
  for (const line of strip.lines) {
    context.font = font(line.style, theme);
    context.fillStyle = colour(line.style.colour, theme);
    context.textAlign = line.align;
    context.fillText(line.text, line.x, line.y);
  }
}
