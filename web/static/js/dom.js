// Small helpers for the page. Users' text enters it only as text nodes.

export const byId = (id) => document.getElementById(id);

export function element(tag, properties = {}, ...children) {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children.filter(Boolean));
  return made;
}

let toastTimer;

export function toast(message) {
  byId("toast").textContent = message;
  clearTimeout(toastTimer);
  toastTimer = setTimeout(() => byId("toast").replaceChildren(), 3000 + 40 * message.length);
}

/** Runs `task` unless `control` is still busy with the last one. A disabled button would lose the keyboard's focus. */
export async function whileBusy(control, task, report = toast) {
  if (control.ariaBusy === "true") return;
  control.ariaBusy = "true";
  try {
    await task();
  } catch (error) {
    report(error.message);
  } finally {
    control.ariaBusy = "false";
  }
}

export async function copy(text, confirmation) {
  try {
    await navigator.clipboard.writeText(text);
    toast(confirmation);
  } catch {
    // Browsers withhold the clipboard from pages on a plain HTTP network address.
    const field = byId("copy").querySelector("textarea");
    field.value = text;
    byId("copy").showModal();
    field.select();
  }
}

export function save(blob, name) {
  const link = element("a", { href: URL.createObjectURL(blob), download: name });
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}
