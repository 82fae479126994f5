// Where each piece of a card goes in its picture. Rows become strips, and strips flow into columns.

/**
 * @typedef {{ size: number, weight: number, colour: string }} Style `colour` names a custom property of base.css.
 * @typedef {(text: string, style: Style) => number} Measure
 * @typedef {"left" | "center" | "right"} Align
 * @typedef {{ x: number, width: number }} Span
 * @typedef {{ text: string, style: Style, align: Align, x: number, y: number }} Line `y` is its middle.
 * @typedef {Span & { colour: string, edge: "left" | "right" }} Tile A row's background, with one bright edge.
 * @typedef {{ height: number, lines: Line[], tiles: Tile[] }} Strip
 * @typedef {Strip[]} Part Strips that stay in one column.
 */

const COLUMN = 640;
const MARGIN = 24;
const GUTTER = 64;
const PADDING = 10;
const ROW_GAP = 5;
/** The height that a picture of several columns aims for, in widths. */
const TALLNESS = 1.3;
const LEADING = 1.3;
/** The room between two teams, when it holds their roles. */
const MIDDLE = 84;

const TITLE = { size: 30, weight: 700, colour: "text" };
const SUBTITLE = { size: 18, weight: 400, colour: "dim" };
const HEADING = { size: 19, weight: 700, colour: "gold" };
const TOTAL = { size: 28, weight: 700, colour: "gold" };
const NAME = { size: 19, weight: 700, colour: "text" };
const FIGURE = { size: 19, weight: 400, colour: "text" };
const LABEL = { size: 15, weight: 700, colour: "gold" };
const DETAIL = { size: 15, weight: 400, colour: "dim" };

/**
 * @param {Schema<"Card">} card
 * @param {Measure} measure
 */
export function layOut(card, measure) {
  const columns = flow(parts(card.blocks, measure));
  const width = columns.length * (COLUMN + GUTTER) - GUTTER + 2 * MARGIN;
  const whole = { x: 0, width: width - 2 * MARGIN };
  /** @type {(text: string, style: Style) => Strip} */
  const centred = (text, style) => paragraph(text, style, whole, "center", measure);
  const head = [centred(card.title, TITLE), centred(card.subtitle, SUBTITLE)];
  const foot = [centred(card.footer, DETAIL), centred("evenmatch", LABEL)];
  const top = MARGIN + heightOf(head);
  const bottom = top + Math.max(...columns.map(heightOf)) + PADDING;
  const placed = [
    ...place(head, MARGIN, MARGIN),
    ...columns.flatMap((strips, index) => place(strips, MARGIN + index * (COLUMN + GUTTER), top)),
    ...place(foot, MARGIN, bottom),
  ];
  return { width, height: bottom + heightOf(foot) + PADDING, placed };
}

/** @param {Strip[]} strips */
const heightOf = (strips) => strips.reduce((sum, strip) => sum + strip.height + ROW_GAP, 0);

/** @type {(strips: Strip[], x: number, top: number) => { strip: Strip, x: number, y: number }[]} */
const place = (strips, x, top) =>
  strips.map((strip, index) => ({ strip, x, y: top + heightOf(strips.slice(0, index)) }));

/**
 * A chat shrinks a tall picture to a sliver, so a long card takes several columns of about one height.
 * @param {Part[]} all
 */
function flow(all) {
  const total = heightOf(all.flat());
  const count = Math.max(1, Math.round(Math.sqrt(total / (TALLNESS * COLUMN))));
  /** @type {Strip[][]} */
  const columns = [[]];
  let above = 0;
  for (const part of all) {
    const isPastShare = above + heightOf(part) / 2 > (total * columns.length) / count;
    if (above > 0 && isPastShare) columns.push([]);
    columns[columns.length - 1].push(...part);
    above += heightOf(part);
  }
  return columns;
}

/**
 * @param {Schema<"Block">[]} blocks
 * @param {Measure} measure
 */
function parts(blocks, measure) {
  /** @type {Part[]} */
  const all = [];
  for (let index = 0; index < blocks.length; index += 1) {
    const pair = blocks.slice(index, index + 2);
    if (pair.filter((block) => typeof block.side === "number").length === 2) {
      all.push(faceToFace(pair[0], pair[1], measure));
      index += 1;
    } else {
      const [heading, ...rows] = blockStrips(pair[0], { x: 0, width: COLUMN }, "left", measure);
      all.push([heading, ...rows.slice(0, 1)], ...rows.slice(1).map((row) => [row]));
    }
  }
  return all;
}

/**
 * Where both teams have the same labels, each is written once, between them.
 * @param {Schema<"Block">} left
 * @param {Schema<"Block">} right
 * @param {Measure} measure
 * @returns {Part}
 */
function faceToFace(left, right, measure) {
  const labels = left.rows.map((row) => row.label);
  const isAlike = right.rows.length === labels.length && right.rows.every((row, index) => row.label === labels[index]);
  const hasMiddle = isAlike && labels.some(Boolean);
  /** @param {Schema<"Block">} block */
  const shown = (block) => (hasMiddle ? { ...block, rows: block.rows.map((row) => ({ ...row, label: "" })) } : block);
  const width = (COLUMN - (hasMiddle ? MIDDLE : PADDING)) / 2;
  const middle = { x: width + 2, width: MIDDLE - 4 };
  const columns = [
    blockStrips(shown(left), { x: 0, width }, "left", measure),
    hasMiddle ? ["", ...labels].map((label) => paragraph(label, LABEL, middle, "center", measure)) : [],
    blockStrips(shown(right), { x: COLUMN - width, width }, "right", measure),
  ];
  const length = Math.max(...columns.map((strips) => strips.length));
  return Array.from({ length }, (_, index) => beside(columns.flatMap((strips) => strips.slice(index, index + 1))));
}

/**
 * A block's heading and then its rows, which read from `edge`.
 * @param {Schema<"Block">} block
 * @param {Span} span
 * @param {"left" | "right"} edge
 * @param {Measure} measure
 * @returns {Strip[]}
 */
function blockStrips(block, span, edge, measure) {
  const side = typeof block.side === "number" ? ["blue", "red"][block.side % 2] : null;
  const farEdge = edge === "left" ? "right" : "left";
  /** @type {(texts: string[], style: Style) => number} */
  const roomFor = (texts, style) => {
    const widest = texts.reduce((most, text) => Math.max(most, measure(text, style)), 0);
    return widest > 0 ? Math.min(Math.ceil(widest), span.width / 3) + PADDING : 0;
  };
  /** What is left of the span without so much at its start and its end. @type {(start: number, end: number) => Span} */
  const inset = (start, end) => ({
    x: span.x + PADDING + (edge === "left" ? start : end),
    width: span.width - 2 * PADDING - start - end,
  });
  /** @param {number} room */
  const allBut = (room) => span.width - PADDING - room;

  const totalRoom = roomFor([block.figure], TOTAL);
  const heading = beside([
    paragraph(block.heading, { ...HEADING, colour: side ?? "gold" }, inset(0, totalRoom), edge, measure),
    paragraph(block.figure, { ...TOTAL, colour: side ?? "gold" }, inset(allBut(totalRoom), 0), farEdge, measure),
  ]);
  const labels = block.rows.map((row) => row.label);
  const figures = block.rows.map((row) => row.figure);
  const labelRoom = roomFor(labels, LABEL);
  const figureRoom = roomFor(figures, FIGURE);
  const words = inset(labelRoom, figureRoom);
  const rows = block.rows.map((row) => {
    const strip = beside([
      paragraph(row.label, LABEL, inset(0, allBut(labelRoom)), edge, measure),
      under(paragraph(row.name, NAME, words, edge, measure), paragraph(row.detail, DETAIL, words, edge, measure)),
      paragraph(row.figure, FIGURE, inset(allBut(figureRoom), 0), farEdge, measure),
    ]);
    return { ...padded(strip, PADDING, PADDING), tiles: [{ ...span, colour: side ?? "dim", edge }] };
  });
  return [padded(heading, PADDING, 0), ...rows];
}

/** @type {(strip: Strip, above: number, below: number) => Strip} */
const padded = (strip, above, below) => ({
  ...strip,
  height: above + strip.height + below,
  lines: strip.lines.map((line) => ({ ...line, y: line.y + above })),
});

/** @type {(first: Strip, second: Strip) => Strip} */
const under = (first, second) => beside([padded(first, 0, second.height), padded(second, first.height, 0)]);

/**
 * Strips as one, each centred in the height of the tallest.
 * @param {Strip[]} strips
 * @returns {Strip}
 */
function beside(strips) {
  const height = Math.max(...strips.map((strip) => strip.height));
  const lines = strips.flatMap((strip) => padded(strip, (height - strip.height) / 2, 0).lines);
  return { height, lines, tiles: strips.flatMap((strip) => strip.tiles) };
}

/**
 * @param {string} text
 * @param {Style} style
 * @param {Span} span
 * @param {Align} align
 * @param {Measure} measure
 * @returns {Strip}
 */
function paragraph(text, style, span, align, measure) {
  const x = span.x + { left: 0, center: span.width / 2, right: span.width }[align];
  const step = Math.round(style.size * LEADING);
  /** @param {string} line */
  const fits = (line) => measure(line.trimEnd(), style) <= span.width;
  const wrapped = text.split("\n").flatMap((line) => wrap(line, fits));
  const lines = wrapped.map((line, index) => ({ text: line, style, align, x, y: (index + 0.5) * step }));
  return { height: lines.length * step, lines, tiles: [] };
}

/**
 * Breaks at spaces and before a Riot ID's tag, and between letters only where a word is too long for a line.
 * @param {string} text
 * @param {(line: string) => boolean} fits
 */
function wrap(text, fits) {
  const words = text.match(/#?[^ #]* */g) ?? [];
  const pieces = words.flatMap((word) => (fits(word) ? [word] : word.split(/(?!\p{M})/u)));
  const lines = [];
  let line = "";
  for (const piece of pieces) {
    if (line && !fits(line + piece)) {
      lines.push(line);
      line = "";
    }
    line += piece;
  }
  return [...lines, line].map((text) => text.trim()).filter(Boolean);
}
