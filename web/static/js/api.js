import { t } from "./language.js";
import { state } from "./state.js";

/** `diagnostics` is empty when the server did not answer. */
class Refusal extends Error {
  constructor(diagnostics) {
    const messages = diagnostics.slice(0, 3).map((d) => [d.message, d.help].filter(Boolean).join(": "));
    super(messages.join("\n") || t("offlineDetail"));
    this.diagnostics = diagnostics;
  }
}

/** A GET, or with a body a POST. The address is relative, so that a proxy may put the page under any path. */
export async function call(name, body) {
  const post = body && { method: "POST", headers: { "Content-Type": "application/json" }, body: JSON.stringify(body) };
  const response = await fetch(`api/${name}?language=${state.language}`, post).catch(() => null);
  if (response?.ok) return response;
  const reply = await response?.json().catch(() => null);
  throw new Refusal(reply?.diagnostics ?? []);
}

export const callForJson = async (name, body) => (await call(name, body)).json();
