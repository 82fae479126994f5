// The lab: its studies, or the one that the address names.

import { api } from "../api.js";
import { h, render } from "../dom.js";
import { t } from "../words.js";
import { studyPage } from "./lab/study.js";

/** @type {(root: HTMLElement, context: PageContext) => Promise<void>} */
export async function labPage(root, { argument: study }) {
  if (study) return studyPage(root, study);
  const { studies } = await api("get", "/lab/studies");
  const cities = studies.filter(({ name }) => name.startsWith("city"));
  const ladders = studies.filter((study) => !cities.includes(study));
  render(
    root,
    h("h1", {}, t("lab")),
    h("p.dim", {}, t("about-lab")),
    group(t("ladders"), ladders),
    group(t("cities"), cities),
  );
}

/** @type {(heading: string, studies: Schema<"StudyName">[]) => Child} */
const group = (heading, studies) => [h("h2", {}, heading), h(".cards", {}, studies.map(card))];

/** @param {Schema<"StudyName">} study */
const card = ({ name, title }) =>
  h("a.panel", { href: `#/lab/${name}` }, h("h3", {}, title), h("span.dim.small", {}, name));
