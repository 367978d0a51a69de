import { callForJson } from "./api.js";
import { byId, element, toast, whileBusy } from "./dom.js";
import { replaceDraft } from "./editor.js";
import { t } from "./language.js";
import { state } from "./state.js";

async function fix() {
  const { draft } = state;
  const repair = await callForJson("fix", { draft });
  // What was typed in the meantime must not be lost.
  if (state.draft !== draft) return;
  if (!repair.changes.length) return toast(t(repair.diagnostics.length ? "cannotFix" : "nothingToFix"));
  replaceDraft(repair.draft);
  byId("changes").replaceChildren(
    element("b", {}, t("fixed")),
    ...repair.changes.map(({ before, after }) =>
      element("code", {}, element("del", {}, before), after && " → ", element("ins", {}, after)),
    ),
    ...(repair.answer_changed ? [element("p", { className: "caution" }, t("answerChanged"))] : []),
  );
}

export function startFix() {
  byId("fix").addEventListener("click", () => whileBusy(byId("fix"), fix));
  byId("draft").addEventListener("keydown", (event) => {
    if ((event.ctrlKey || event.metaKey) && event.key === "Enter") byId("fix").click();
  });
}
