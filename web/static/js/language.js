import en from "../text/en.js";
import zh from "../text/zh.js";
import { state } from "./state.js";

const TEXTS = { en, zh };

export const texts = () => TEXTS[state.language];

export const t = (key, values = {}) => texts()[key].replace(/\{(\w+)\}/g, (_, name) => values[name]);

export function translatePage() {
  document.documentElement.lang = t("tag");
  document.title = `twd · ${t("tagline")}`;
  const properties = { text: "textContent", label: "ariaLabel", title: "title", placeholder: "placeholder" };
  for (const [name, property] of Object.entries(properties)) {
    for (const node of document.querySelectorAll(`[data-${name}]`)) node[property] = t(node.dataset[name]);
  }
}
