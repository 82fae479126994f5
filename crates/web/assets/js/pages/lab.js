// The lab: a form for each study, and its findings.

import { api } from "../api.js";
import { fill, fromServer, h } from "../dom.js";
import { button, download, field, guarded, notes, panel, select } from "../ui.js";
import { number, t } from "../words.js";

export async function labPage(root, { argument: study }) {
  if (study) return studyPage(root, study);
  const { studies } = await api("GET", "/lab/studies");
  const card = ({ name, title }) =>
    h("a.panel", { href: `#/lab/${name}` }, h("h3", {}, title), h("span.dim.small", {}, name));
  const group = (heading, isCity) => [
    h("h2", {}, heading),
    h(".cards", {}, studies.filter(({ name }) => name.startsWith("city") === isCity).map(card)),
  ];
  fill(
    root,
    h("h1", {}, t("lab")),
    h("p.dim", {}, t("about-lab")),
    group(t("ladders"), false),
    group(t("cities"), true),
  );
}

async function studyPage(root, study) {
  const [set, settings, findings] = [{}, h(".stack"), h(".stack")];
  const [alert, estimate] = [h("p.alert", { role: "alert", hidden: true }), h("span.dim.small.push")];
  let form = await api("POST", "/lab/scenario", { study });
  const isMain = new Set(form.fields.filter((own) => own.stated || !own.key.includes(".")).map((own) => own.key));
  let [sweep, checking] = [form.sweep ?? ["", ""], null];
  const request = () => ({
    study,
    set: { ...set, ...(sweep[0] && sweep[1] ? { [`sweep.${sweep[0]}`]: sweep[1] } : { sweep: "" }) },
  });

  /** A change can give other settings an effect, so the server lays the form out again. */
  async function check() {
    try {
      const keys = (own) => own.fields.map(({ key }) => key).join();
      const [before, after] = [form, await api("POST", "/lab/scenario", request())];
      [form, alert.hidden] = [after, true];
      if (keys(before) !== keys(after)) draw();
    } catch (error) {
      Object.assign(alert, { hidden: false, textContent: error.message });
    }
    estimate.textContent = t("estimate", { seconds: number(form.seconds[0], 1), limit: form.seconds[1] });
  }

  const change = (key) => (value) => {
    set[key] = String(value);
    checking = check();
  };

  function control({ key, kind, value, choices }) {
    const properties = { name: key, "data-key": key, title: key };
    if (kind === "choice") return select(choices, value, change(key), properties);
    if (kind === "flag")
      return select(
        [
          ["true", t("yes")],
          ["false", t("no")],
        ],
        value,
        change(key),
        properties,
      );
    const typed = {
      ...properties,
      value: set[key] ?? value,
      spellcheck: false,
      onchange: (event) => change(key)(event.target.value),
    };
    if (!["events", "map"].includes(key)) return h("input", typed);
    return h("textarea.code", { ...typed, rows: Math.min(value.split("\n").length + 1, 16) });
  }

  function draw() {
    const shown = (own) =>
      field(own.label, control(own), ["events", "map"].includes(own.key) || own.value.length > 40 ? ".long" : "");
    const fields = form.fields.filter((own) => own.key !== sweep[0]);
    const isUpFront = (own) => isMain.has(own.key) && !["engine", "measure.lead"].includes(own.key);
    const sweepable = form.fields.filter((own) => own.kind !== "text").map((own) => [own.key, own.label]);
    const sweepKey = (key) => draw((sweep = [key, ""]));
    const sweepValues = (event) => (checking = check((sweep[1] = event.target.value)));
    const frame = [
      { key: "replicates", label: t("replicates"), value: String(form.replicates) },
      { key: "seed", label: t("seed"), value: form.seed },
    ];
    fill(
      settings,
      h(".form", {}, fields.filter(isUpFront).map(shown)),
      h(
        ".form",
        {},
        field(t("sweep"), select([["", t("nothing")], ...sweepable], sweep[0], sweepKey)),
        sweep[0] && field(t("sweep-values"), h("input", { name: "sweep", value: sweep[1], onchange: sweepValues })),
        frame.map(shown),
      ),
      notes(form.variants.map(([name, changes]) => [t("variant", { name }), changes].filter(Boolean).join(": "))),
      h(
        "details",
        {},
        h("summary", {}, t("all-settings")),
        h(".form", {}, fields.filter((own) => !isUpFront(own)).map(shown)),
      ),
    );
  }

  const ifValid = (action) => async () => {
    await checking;
    if (alert.hidden) await action();
  };
  const run = ifValid(async () => {
    fill(findings, h("p.dim", { role: "status" }, t("running")));
    const { body, report } = await api("POST", "/lab/run", request()).finally(() => fill(findings));
    fill(
      findings,
      fromServer("section.panel.findings", body),
      h(
        ".row",
        {},
        button(t("save-report"), () => download(`${study}.html`, report)),
      ),
    );
    findings.scrollIntoView({ block: "start" });
  });
  const saveToml = ifValid(() => download(`${study}.toml`, form.toml));
  draw();
  await check();
  const buttons = h(".row", {}, h("button.primary", {}, t("run")), button(t("save-toml"), saveToml), estimate);
  fill(
    root,
    h("h1", {}, form.title),
    h("form", { onsubmit: guarded(run) }, panel(null, settings, alert, buttons)),
    findings,
  );
}
