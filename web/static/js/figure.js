// Shows the figure, and ties its parts to the draft's lines.

import { byId } from "./dom.js";
import { goTo } from "./editor.js";

const holder = byId("figure");
let origins = {};

const isStale = () => holder.classList.contains("stale");
const parts = () => holder.querySelectorAll("[data-line]");
const writtenLine = (part) => origins[part.dataset.line] ?? Number(part.dataset.line);

/** A stale figure is that of an earlier text, so its parts point at no line. */
export function showFigure(preview, stale) {
  origins = preview?.origins ?? {};
  const svg = preview && new DOMParser().parseFromString(preview.svg, "image/svg+xml").documentElement;
  holder.replaceChildren(...(svg ? [svg] : []));
  holder.classList.toggle("stale", stale);
  byId("problem").textContent = preview?.problem ?? "";
  byId("stale").hidden = !(svg && stale);
  byId("no-figure").hidden = Boolean(svg);
  for (const button of document.querySelectorAll("#downloads button, #open-worksheet")) button.disabled = stale;
}

export function markParts(kind, lines) {
  for (const part of parts()) part.classList.toggle(kind, !isStale() && lines.has(writtenLine(part)));
}

/** Fades the statements that later stages draw. Stages count lines as the figure does. */
export function fade(stages) {
  const lines = new Set(stages.flatMap((stage) => stage.lines));
  for (const part of parts()) part.classList.toggle("later", lines.has(Number(part.dataset.line)));
}

holder.addEventListener("click", (event) => {
  const part = event.target.closest("[data-line]");
  if (part && !isStale()) goTo(writtenLine(part));
});
