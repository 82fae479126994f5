// Who is here tonight, for the organiser and for a member.

import { api } from "./api.js";
import { fill, h } from "./dom.js";
import {
  button,
  copy,
  dialog,
  field,
  guarded,
  notes,
  panel,
  playerName,
  roleInput,
  select,
  tierInput,
  tierOf,
  toast,
} from "./ui.js";
import { t } from "./words.js";

/** A larger league is found by typing or pasting names. */
const MOST_ABSENT_SHOWN = 80;

const badge = (player, rules) => h("span.inline", {}, tierOf(player.tier?.en, rules).emblem, playerName(player.name));

/** Fields for a player's name, tier and roles, which keep what is typed in `draft`. */
export function playerFields(draft, rules, known = []) {
  const roles = h("div");
  const drawRoles = () => {
    const own = draft.roles ?? [];
    fill(
      roles,
      roleInput(own.slice(0, 1), own.slice(1), rules, (main, others) =>
        drawRoles((draft.roles = [...main, ...others])),
      ),
    );
  };
  drawRoles();
  const name = h("input", {
    name: "name",
    required: true,
    maxLength: 64,
    value: draft.name,
    list: known.length > 0 ? "known" : null,
    oninput: () => (draft.name = name.value),
  });
  return [
    field(t("name"), name, ".grow"),
    known.length > 0 &&
      h(
        "datalist",
        { id: "known" },
        known.map((own) => h("option", { value: own.name })),
      ),
    field(
      t("tier"),
      tierInput(draft.tier, rules, (tier) => (draft.tier = tier)),
    ),
    rules.roles.length > 0 && h(".field", {}, h("span", {}, t("roles-in-order")), roles),
  ];
}

const joining = ({ name, tier, roles }) => ({ name, tier: tier ?? null, roles: roles ?? null });

export function attendancePanel({ league, session, evening, players, draft, send, balance, paste, refresh }, remarks) {
  const [rules, here] = [league.rule_set, new Set(evening.present.map((own) => own.id))];
  const absent = players.filter((own) => !here.has(own.id));
  const shown = new Set([...here, ...absent.slice(0, MOST_ABSENT_SHOWN).map((own) => own.id)]);
  const tick = (player) => {
    const toggle = () => send("attendance", { [here.has(player.id) ? "remove" : "add"]: [player.id] });
    return button(badge(player, rules), toggle, "", {
      "aria-pressed": here.has(player.id),
      "data-key": `tick ${player.id}`,
    });
  };
  const add = () => {
    const own = { name: "" };
    dialog(t("add-player"), h(".row.ends", {}, playerFields(own, rules, absent)), t("add-player"), () =>
      send("attendance", { join: joining(own) }),
    );
  };
  const replace = () => {
    const leaving = [...(evening.proposal?.leavers ?? []), ...evening.present].map(({ id, name }) => [id, name]);
    const [own, old] = [{ name: "" }, select(leaving, leaving[0][0])];
    const save = () => {
      const { name, tier, roles } = joining(own);
      return send("substitution", { old: Number(old.value), new: name, tier, roles, create_players: true });
    };
    dialog(
      t("replace"),
      [field(t("who-leaves"), old), h(".row.ends", {}, playerFields(own, rules, absent))],
      t("replace"),
      save,
    );
  };
  const invite = async () =>
    copy((await api("POST", `${league.path}/links`, { privilege: "member", label: t("sign-up") })).url);
  const end = () =>
    dialog(t("end-evening"), h("p", {}, t("about-ending")), t("end-evening"), async () =>
      refresh(await api("DELETE", `${league.path}/evening`)),
    );
  const text = h("textarea", {
    id: "lobby",
    rows: 3,
    value: draft.text,
    placeholder: t("lobby-example"),
    "aria-label": t("lobby"),
    spellcheck: false,
    oninput: () => (draft.text = text.value),
  });
  return panel(
    t("here", { count: here.size }),
    text,
    draft.problem && h("p.alert", { role: "alert" }, draft.problem),
    players.length > 0 && [
      h("p.dim.small", {}, t("or-tick")),
      h(".chips", {}, players.filter((own) => shown.has(own.id)).map(tick)),
    ],
    notes(remarks),
    h(
      ".row",
      {},
      button(t("make-teams"), () => (draft.text.trim() ? paste(new Blob([draft.text])) : balance()), ".primary"),
      button(t("add-player"), add),
      here.size > 0 && button(t("replace"), replace),
      session.sharing && button(t("copy-sign-up"), invite),
      here.size > 0 && button(t("end-evening"), end, ".quiet.push"),
    ),
  );
}

export function signUpPanel({ league, evening, players, draft, send }) {
  draft.name ||= localStorage.getItem("name") ?? "";
  const submit = async (withdraw) => {
    await send("signups", { ...joining(draft), withdraw });
    localStorage.setItem("name", draft.name);
    toast(withdraw ? t("withdrawn") : t("signed-up"));
  };
  const buttons = [
    h("button.primary", {}, t("sign-up")),
    button(t("withdraw"), (event) => event.target.form.reportValidity() && submit(true)),
  ];
  return panel(
    t("here", { count: evening.present.length }),
    h(
      ".chips",
      {},
      evening.present.map((own) => h("span.chip", {}, badge(own, league.rule_set))),
    ),
    h(
      "form.row.ends",
      { onsubmit: guarded(() => submit(false)) },
      playerFields(draft, league.rule_set, players),
      buttons,
    ),
    h("p.dim.small", {}, t("about-sign-up")),
  );
}
