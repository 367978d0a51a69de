// The box that sends a word problem or a photo to the server's model. Only a user's own action sends anything.

import { callForJson } from "./api.js";
import { byId, element, whileBusy } from "./dom.js";
import { replaceDraft } from "./editor.js";
import { t } from "./language.js";

const LONGEST_SIDE = 2000;

/** As upright JPEG in base64, without the camera's metadata, and no larger than a model can use. */
async function encoded(file) {
  const image = await createImageBitmap(file).catch(() => Promise.reject(new Error(t("notAPhoto"))));
  const scale = Math.min(1, LONGEST_SIDE / Math.max(image.width, image.height));
  const [width, height] = [image.width, image.height].map((side) => Math.ceil(side * scale));
  const context = element("canvas", { width, height }).getContext("2d");
  context.fillStyle = "white";
  context.fillRect(0, 0, width, height);
  context.drawImage(image, 0, 0, width, height);
  return context.canvas.toDataURL("image/jpeg", 0.9).split(",")[1];
}

function report(message, className = "") {
  Object.assign(byId("ask-status"), { textContent: message, className });
}

function ask(photo) {
  const field = byId("ask-problem");
  if (!photo && !field.value.trim()) return field.focus();
  async function send() {
    report(t("asking"));
    const reply = await callForJson("ask", photo ? { photo: await encoded(photo) } : { problem: field.value });
    if (photo) field.value = reply.problem;
    if (!reply.draft.trim()) throw new Error(t("noDraft"));
    replaceDraft(reply.draft_with_problem);
    if (reply.status !== "proved") throw new Error([t("unproved"), ...reply.objections].join("\n"));
    report(`${t(photo ? "askedPhoto" : "asked")} ${reply.differs ? t("differs") : ""}`);
  }
  whileBusy(byId("ask-send"), send, (message) => report(message, "failure"));
}

export async function startAsk() {
  const { model } = await callForJson("about");
  byId("ask").hidden = !model;
  byId("ask-model").textContent = model;
  byId("ask").addEventListener("submit", (event) => {
    event.preventDefault();
    ask();
  });
  byId("ask-choose").addEventListener("click", () => byId("ask-photo").click());
  byId("ask-photo").addEventListener("change", ({ target }) => {
    if (target.files.length) ask(target.files[0]);
    target.value = "";
  });
}
