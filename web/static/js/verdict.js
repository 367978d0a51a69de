import { byId, element } from "./dom.js";
import { t, texts } from "./language.js";
import { state } from "./state.js";

const MARKS = { true: ["met", "✓"], false: ["unmet", "✗"], null: ["open", "?"] };

function criterion([name, holds]) {
  const [className, sign] = MARKS[holds];
  const mark = element("b", { role: "img", ariaLabel: t(className) }, sign);
  return element("li", { className }, mark, texts().criteria[name]);
}

function answer({ label, text }) {
  const value = state.answers ? element("dd", {}, text) : element("dd", { className: "withheld" }, t("withheld"));
  return element("div", {}, element("dt", {}, label), value);
}

/** `status` is a verdict's, or `empty` or `offline`. Answers are only ever those of the present text. */
export function showVerdict(status, { verdict, solution } = {}) {
  const answers = solution?.answers ?? [];
  const detail = status !== "ok" && answers.length ? "fromLabels" : `${status}Detail`;
  Object.assign(byId("verdict"), { className: status, textContent: t(status) });
  byId("verdict-detail").textContent = t(detail);
  byId("answer").replaceChildren(...answers.map(answer));
  byId("criteria-box").hidden = !verdict || status === "invalid";
  if (!verdict) return;
  const criteria = Object.entries(verdict.criteria);
  byId("score").textContent = t("score", { met: criteria.filter(([, holds]) => holds).length, all: criteria.length });
  byId("criteria").replaceChildren(...criteria.map(criterion));
}
