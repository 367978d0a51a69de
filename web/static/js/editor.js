// The draft's text area, the coloured lines under it, and Undo for whatever replaces the whole text.

import { byId, element } from "./dom.js";
import { remember, state } from "./state.js";

const TOKEN = /(?<string>["“＂](?:\\"|[^"”＂])*["”＂]?)|(?<comment>(?:#|\/\/).*)|(?<keyword>[A-Z]+\b)|(?<number>-?\d[\d./]*%?)/;
const TOKENS = new RegExp(`${TOKEN.source}|\\s+|[a-z]+|[^]`, "gu");
const MOST_UNDONE = 10;
const MOST_COLOURED_CHARACTERS = 3000;
const field = byId("draft");
const lines = byId("lines");
let onChange;

export function coloured(line) {
  if (line.length > MOST_COLOURED_CHARACTERS) return [element("span", {}, line)];
  return Array.from(line.matchAll(TOKENS), ({ 0: token, groups }) =>
    element("span", { className: Object.keys(groups).find((kind) => groups[kind]) ?? "" }, token),
  );
}

function paint() {
  const texts = field.value.split("\n");
  const rows = [...lines.children];
  rows.slice(texts.length).forEach((row) => row.remove());
  texts.forEach((text, at) => {
    const row = rows[at] ?? lines.appendChild(element("div"));
    if (row.textContent !== text) row.replaceChildren(...coloured(text));
  });
  // The browser scrolls the text area to the caret before the lines have made room for it.
  field.scrollTop = 0;
}

// After further typing, the browser's own undo must first take that back.
const canUndo = () => state.replaced.at(-1)?.after === field.value;

function changed(wholly) {
  state.draft = field.value;
  byId("undo").disabled = !canUndo();
  paint();
  remember();
  onChange(wholly);
}

export function replaceDraft(text) {
  const before = state.draft;
  field.value = text;
  if (before && before !== field.value) {
    state.replaced = [...state.replaced, { before, after: field.value }].slice(-MOST_UNDONE);
  }
  changed(true);
}

function undo() {
  field.value = state.replaced.pop().before;
  changed(true);
  field.focus();
}

export const caretLine = () => field.value.slice(0, field.selectionStart).split("\n").length;

export function goTo(line, column = 1) {
  const texts = field.value.split("\n");
  const start = texts.slice(0, line - 1).reduce((sum, text) => sum + text.length + 1, 0);
  // Columns count characters, and the text area counts UTF-16 units.
  const caret = start + [...(texts[line - 1] ?? "")].slice(0, column - 1).join("").length;
  field.setSelectionRange(caret, caret);
  field.focus({ preventScroll: true });
  lines.children[line - 1]?.scrollIntoView({ block: "nearest" });
}

export function markLines(kind, numbers) {
  [...lines.children].forEach((row, at) => row.classList.toggle(kind, numbers.has(at + 1)));
}

/** `listener` hears of each change, and whether it replaced the whole text. */
export function startEditor(listener) {
  onChange = listener;
  field.addEventListener("input", () => {
    changed(false);
    if (field.selectionEnd === field.value.length) lines.lastChild.scrollIntoView({ block: "nearest" });
  });
  byId("undo").addEventListener("click", undo);
  document.querySelector(".draft").addEventListener("keydown", (event) => {
    if ((event.ctrlKey || event.metaKey) && !event.shiftKey && event.key === "z" && canUndo()) {
      event.preventDefault();
      undo();
    }
  });
}
