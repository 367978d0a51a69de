import { callForJson } from "./api.js";
import { byId, element, whileBusy } from "./dom.js";
import { replaceDraft } from "./editor.js";
import { texts } from "./language.js";
import { state } from "./state.js";

const FIRST = { en: "bunny", zh: "pupils" };
let examples;

const loadExamples = async () => (examples ??= await callForJson("examples"));

export const firstDraft = async () => (await loadExamples()).find(({ name }) => name === FIRST[state.language]).draft;

function card({ draft, problem, language, svg }) {
  function onclick() {
    byId("gallery").close();
    replaceDraft(draft);
  }
  const picture = element("img", { src: `data:image/svg+xml,${encodeURIComponent(svg)}`, alt: "" });
  return element("button", { onclick }, picture, element("span", { lang: language }, problem));
}

function section(schema) {
  const isOurs = ({ language }) => Number(language === state.language);
  const members = examples.filter((example) => example.schema === schema).sort((a, b) => isOurs(b) - isOurs(a));
  return element("section", {}, element("h3", {}, texts().schemas[schema]), element("div", {}, ...members.map(card)));
}

async function openGallery() {
  const schemas = new Set((await loadExamples()).map((example) => example.schema));
  byId("examples").replaceChildren(...[...schemas].map(section));
  byId("gallery").showModal();
}

export function startGallery() {
  byId("open-gallery").addEventListener("click", () => whileBusy(byId("open-gallery"), openGallery));
}
