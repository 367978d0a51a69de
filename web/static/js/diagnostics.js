import { byId, element } from "./dom.js";
import { goTo, markLines } from "./editor.js";
import { markParts } from "./figure.js";
import { t } from "./language.js";

const MOST_LISTED = 50;

function entry(diagnostic) {
  const { line, column, message, help, severity } = diagnostic;
  const button = element(
    "button",
    { className: severity, onclick: () => goTo(line || 1, column || 1) },
    element("b", {}, line ? t("line", { line }) : t("draft")),
    element("span", {}, message),
    ...(help ? [element("small", {}, help.replace(t("runFix"), t("pressFix")))] : []),
  );
  return element("li", {}, button);
}

export function showDiagnostics(diagnostics) {
  for (const severity of ["error", "warning"]) {
    const lines = new Set(diagnostics.filter((d) => d.severity === severity).map((d) => d.line));
    markLines(severity, lines);
    markParts(severity, lines);
  }
  markLines("related", new Set(diagnostics.flatMap((d) => d.related)));
  byId("draft").ariaInvalid = String(diagnostics.some((d) => d.severity === "error"));
  byId("diagnostics").replaceChildren(...diagnostics.slice(0, MOST_LISTED).map(entry));
}
