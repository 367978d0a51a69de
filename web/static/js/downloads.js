import { call } from "./api.js";
import { byId, copy, save, whileBusy } from "./dom.js";
import { t } from "./language.js";
import { figureChoices, state } from "./state.js";

async function download(format) {
  const body = { draft: state.draft, format };
  const response = await (format === "ggb" ? call("export", body) : call("render", { ...body, ...figureChoices() }));
  save(await response.blob(), `bar-model.${format}`);
}

async function copyLine() {
  const response = await call("export", { draft: state.draft, format: "line" });
  await copy((await response.text()).trimEnd(), t("lineCopied"));
}

async function makeWorksheet({ problems, figure, heading, paper, key }) {
  const response = await call("worksheet", {
    draft: state.draft,
    style: state.style,
    theme: state.theme,
    problems: problems.valueAsNumber,
    seed: Math.floor(Math.random() * 1e9),
    figure: figure.value,
    title: heading.value,
    paper: paper.value,
    key: key.checked,
  });
  save(await response.blob(), "worksheet.pdf");
  byId("worksheet").close();
}

export function startDownloads() {
  for (const button of document.querySelectorAll("[data-format]")) {
    button.addEventListener("click", () => whileBusy(button, () => download(button.dataset.format)));
  }
  byId("copy-line").addEventListener("click", () => whileBusy(byId("copy-line"), copyLine));

  const form = byId("worksheet").querySelector("form");
  const report = (message) => (form.querySelector(".failure").textContent = message);
  byId("open-worksheet").addEventListener("click", () => {
    report("");
    byId("worksheet").showModal();
  });
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    whileBusy(form.elements.make, () => makeWorksheet(form.elements), report);
  });
}
