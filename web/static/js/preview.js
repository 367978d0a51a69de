// Keeps the right-hand side up to date. One request is in flight at a time, so replies cannot overtake each other.

import { callForJson } from "./api.js";
import { showDiagnostics } from "./diagnostics.js";
import { byId } from "./dom.js";
import { caretLine, markLines } from "./editor.js";
import { markParts, showFigure } from "./figure.js";
import { figureChoices, state } from "./state.js";
import { showSteps } from "./steps.js";
import { showVerdict } from "./verdict.js";

const RETRY_MS = 3000;
let wanted = false;
let running = false;
let lastGood = null;
let retry;

export function markCaret() {
  const lines = new Set(document.activeElement === byId("draft") ? [caretLine()] : []);
  markLines("current", lines);
  markParts("current", lines);
}

function show(status, diagnostics, preview) {
  showFigure(lastGood?.preview, !preview?.svg);
  showDiagnostics(diagnostics);
  showVerdict(status, preview);
  showSteps(preview?.steps ?? []);
  markCaret();
}

async function update() {
  const { draft, language } = state;
  const choices = figureChoices();
  const previewOf = (text) => callForJson("preview", { draft: text, language, ...choices });
  const drawnAs = JSON.stringify(choices);
  if (!draft.trim()) {
    lastGood = null;
    return show("empty", []);
  }
  const preview = await previewOf(draft);
  if (preview.svg) {
    lastGood = { draft, drawnAs, preview };
  } else if (lastGood && lastGood.drawnAs !== drawnAs) {
    // The figure that stays must still hide its answers when told to.
    lastGood = { draft: lastGood.draft, drawnAs, preview: await previewOf(lastGood.draft) };
  }
  show(preview.verdict.status, preview.verdict.diagnostics, preview);
}

/** With `forget`, the text is another draft, and the last good figure is not its own. */
export async function refresh(forget = false) {
  if (forget) lastGood = null;
  wanted = true;
  if (running) return;
  running = true;
  document.querySelector("main").ariaBusy = "true";
  clearTimeout(retry);
  while (wanted) {
    wanted = false;
    await update().catch(({ diagnostics = [] }) => {
      show(diagnostics.length ? "invalid" : "offline", diagnostics);
      if (!diagnostics.length) retry = setTimeout(refresh, RETRY_MS);
    });
  }
  running = false;
  document.querySelector("main").ariaBusy = "false";
}
