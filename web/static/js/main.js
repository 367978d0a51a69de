import { startAsk } from "./ask.js";
import { byId, copy, toast } from "./dom.js";
import { startDownloads } from "./downloads.js";
import { replaceDraft, startEditor } from "./editor.js";
import { startFix } from "./fix.js";
import { firstDraft, startGallery } from "./gallery.js";
import { t, translatePage } from "./language.js";
import { markCaret, refresh } from "./preview.js";
import { startReference, writeReference } from "./reference.js";
import { link, recall, remember, state, takeLinkedDraft } from "./state.js";

const CONTROLS = { style: "value", theme: "value", answers: "checked" };

function showChoices() {
  translatePage();
  writeReference();
  Object.assign(byId("language"), { textContent: t("otherLanguage"), lang: t("otherTag") });
  for (const [name, property] of Object.entries(CONTROLS)) byId(name)[property] = state[name];
}

function choose(choice) {
  Object.assign(state, choice);
  remember();
  showChoices();
  refresh();
}

function linkedDraft() {
  try {
    return takeLinkedDraft();
  } catch {
    toast(t("badLink"));
    return null;
  }
}

/** A link's draft, or else the stored one, or else an example. */
async function openDraft() {
  const draft = linkedDraft() ?? state.draft;
  showChoices();
  replaceDraft(draft ?? "");
  if (draft !== null) return;
  const example = await firstDraft();
  if (!state.draft) replaceDraft(example);
}

recall();
startEditor((wholly) => {
  byId("changes").replaceChildren();
  refresh(wholly);
});
startFix();
startGallery();
startReference();
startDownloads();
for (const [name, property] of Object.entries(CONTROLS)) {
  byId(name).addEventListener("change", ({ target }) => choose({ [name]: target[property] }));
}
byId("language").addEventListener("click", () => choose({ language: state.language === "en" ? "zh" : "en" }));
byId("share").addEventListener("click", () => copy(link(), t("linkCopied")));
for (const button of document.querySelectorAll("[data-close]")) {
  button.addEventListener("click", () => button.closest("dialog").close());
}
for (const name of ["selectionchange", "focusin", "focusout"]) document.addEventListener(name, markCaret);
window.addEventListener("hashchange", openDraft);
Promise.all([openDraft(), startAsk()]).catch((error) => toast(error.message));
