import { byId, element } from "./dom.js";
import { coloured } from "./editor.js";
import { texts } from "./language.js";

const row = ([code, meaning]) =>
  element("tr", {}, element("td", {}, element("code", {}, ...coloured(code))), element("td", {}, meaning));

export function writeReference() {
  const parts = texts().reference.flatMap(({ title, note, rows }) => [
    element("h3", {}, title),
    element("small", {}, note),
    element("table", {}, ...rows.map(row)),
  ]);
  byId("reference").replaceChildren(...parts);
}

function toggle() {
  const opening = byId("syntax").hidden;
  byId("syntax").hidden = !opening;
  byId("open-syntax").ariaExpanded = String(opening);
  byId(opening ? "syntax" : "open-syntax").focus();
}

export function startReference() {
  for (const id of ["open-syntax", "close-syntax"]) byId(id).addEventListener("click", toggle);
}
