// Where a shared picture's words go, with every letter as wide as it is tall.

import assert from "node:assert/strict";
import { test } from "node:test";
import { layOut } from "../../crates/web/assets/js/picture-layout.js";

const measure = (text, style) => [...text].length * style.size;
const row = (name, label = "") => ({ label, name, detail: "", figure: "21.5" });
const block = (side, rows) => ({ heading: "Team", figure: "99.0", side, rows });
const many = (length, make) => Array.from({ length }, (_, index) => make(index));

/** The picture's size, and the box of each line of text. */
function drawn(blocks) {
  const { width, height, placed } = layOut({ title: "Title", subtitle: "", blocks, footer: "" }, measure);
  const boxes = placed.flatMap(({ strip, x, y }) =>
    strip.lines.map(({ text, style, align, ...line }) => {
      const length = measure(text, style);
      const left = x + line.x - length * { left: 0, center: 0.5, right: 1 }[align];
      const top = y + line.y - style.size / 2;
      return { text, left, top, right: left + length, bottom: top + style.size };
    }),
  );
  return { width, height, boxes, named: (text) => boxes.filter((box) => box.text === text) };
}

function assertLegible({ width, height, boxes }) {
  const outside = boxes.filter((box) => box.left < 0 || box.top < 0 || box.right > width || box.bottom > height);
  assert.deepEqual(outside, []);
  const meet = (one, other) =>
    one.left < other.right && other.left < one.right && one.top < other.bottom && other.top < one.bottom;
  const covered = boxes.filter((box, index) => boxes.slice(0, index).some((other) => meet(box, other)));
  assert.deepEqual(covered, []);
}

test("a long name is wrapped and loses no letter, and its tag stays whole", () => {
  const name = "우리정글뭐하냐진짜로너무하네요오#한국서버";
  const picture = drawn([block(0, [row(name, "Top")]), block(1, [row("Ash", "Off-tank and more")])]);
  const lines = picture.boxes.map((box) => box.text).filter((text) => /[가-힣]/.test(text));
  assert.ok(lines.length > 1);
  assert.equal(lines.join(""), name);
  assert.ok(lines.at(-1).endsWith("#한국서버"));
  assertLegible(picture);
});

test("two teams face each other, with the role that they share between them", () => {
  const { named } = drawn([block(0, [row("Ash", "Top")]), block(1, [row("Oak", "Top")])]);
  const [ash] = named("Ash");
  const [oak] = named("Oak");
  assert.equal(ash.top, oak.top);
  const between = named("Top").map((role) => ash.right < role.left && role.right < oak.left);
  assert.deepEqual(between, [true]);
});

test("a larger team, a team with no opponent and the bench are all shown", () => {
  const rows = [[row("Ash")], [row("Oak"), row("Elm")], [row("Fir")], [row("Yew")]];
  const picture = drawn([block(0, rows[0]), block(1, rows[1]), block(2, rows[2]), block(null, rows[3])]);
  for (const { name } of rows.flat()) assert.equal(picture.named(name).length, 1, name);
  assertLegible(picture);
});

test("forty teams, or two hundred rows, take columns and not one long strip", () => {
  const rows = many(200, (index) => row(`Player ${index}`));
  const teams = many(40, (side) => block(side, rows.slice(5 * side, 5 * side + 5)));
  for (const picture of [drawn(teams), drawn([block(null, rows)])]) {
    assert.ok(picture.height < 2 * picture.width);
    for (const { name } of rows) assert.equal(picture.named(name).length, 1, name);
    assertLegible(picture);
  }
});
