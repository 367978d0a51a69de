// What survives a reload, and what a link carries. A link's draft is in its fragment, which browsers never send.

const KEY = "twd";
const CHOICES = { style: ["boxes", "lines"], theme: ["colour", "mono"], answers: [true, false], language: ["en", "zh"] };

/** `draft` is null on a first visit. `replaced` holds the texts that Undo can bring back. */
export const state = {
  draft: null,
  replaced: [],
  style: "boxes",
  theme: "colour",
  answers: true,
  language: navigator.language.startsWith("zh") ? "zh" : "en",
};

function adoptChoices(valueOf) {
  for (const [name, choices] of Object.entries(CHOICES)) {
    state[name] = choices.find((choice) => String(choice) === String(valueOf(name))) ?? state[name];
  }
}

export function recall() {
  try {
    // Each tab keeps its own draft, and a new tab starts from the latest.
    const stored = JSON.parse(sessionStorage.getItem(KEY) ?? localStorage.getItem(KEY));
    adoptChoices((name) => stored[name]);
    if (typeof stored.draft === "string") Object.assign(state, { draft: stored.draft, replaced: [...stored.replaced] });
  } catch {
    // Nothing is stored, or the browser forbids storage.
  }
}

export function remember() {
  try {
    for (const storage of [sessionStorage, localStorage]) storage.setItem(KEY, JSON.stringify(state));
  } catch {
    // The editor works without storage.
  }
}

export const figureChoices = () => ({ style: state.style, theme: state.theme, answers: state.answers });

export function link() {
  const bytes = Array.from(new TextEncoder().encode(state.draft), (byte) => String.fromCharCode(byte)).join("");
  const draft = btoa(bytes).replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
  return `${location.origin}${location.pathname}#${new URLSearchParams({ draft, ...figureChoices() })}`;
}

/** The draft in the page's address, or null. It leaves the address, or a reload would undo later edits. */
export function takeLinkedDraft() {
  const fields = new URLSearchParams(location.hash.slice(1));
  if (!fields.has("draft")) return null;
  history.replaceState(null, "", location.pathname);
  const bytes = atob(fields.get("draft").replaceAll("-", "+").replaceAll("_", "/"));
  const draft = new TextDecoder("utf-8", { fatal: true }).decode(Uint8Array.from(bytes, (c) => c.charCodeAt(0)));
  adoptChoices((name) => fields.get(name));
  return draft;
}
