import { byId, element } from "./dom.js";
import { fade } from "./figure.js";
import { t } from "./language.js";
import { state } from "./state.js";

const TAGS = { heading: "h2", question: "h3", note: "p", answer: "p" };

/** Pressing a stage shows the figure as it is after that stage. */
function stageList(stages) {
  const buttons = stages.map((stage, at) =>
    element("button", { className: "quiet", ariaPressed: "false", title: t("stageHint"), onclick: () => press(at) }, stage.text),
  );
  function press(chosen) {
    const pressed = buttons[chosen].ariaPressed === "false";
    buttons.forEach((button, at) => (button.ariaPressed = String(pressed && at === chosen)));
    fade(pressed ? stages.slice(chosen + 1) : []);
  }
  return element("ol", {}, ...buttons.map((button) => element("li", {}, button)));
}

function written({ role, text, stages, lines }) {
  if (role === "stages") return stageList(stages);
  if (role === "lines") return element("ul", {}, ...lines.map((line) => element("li", {}, line.text)));
  return element(TAGS[role], { className: role }, text);
}

export function showSteps(blocks) {
  const sections = [];
  for (const block of blocks) {
    if (block.role === "heading" || !sections.length) sections.push(element("div"));
    sections.at(-1).append(written(block));
  }
  // The working, which comes last, gives the answer away.
  const shown = state.answers ? sections : sections.slice(0, -1);
  byId("steps").replaceChildren(...shown);
  byId("steps").hidden = !shown.length;
}
