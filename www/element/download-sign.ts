// What a figure says while it waits for a file, or after one has failed. It stays in view, however tall the figure is.

import { engine } from "../words/en/engine.js";
import { speaking } from "../words/language.js";
import { speakerOf } from "../words/speaker.js";
import { languageOf } from "./language.js";

const { say } = speakerOf(engine);

export type SignKind = "loading" | "failed";

/** Set on the nodes, since the style sheets may be what has failed. A passing sign takes no room, so nothing moves. */
const LOOK = {
  sign: "position:sticky;bottom:8px;z-index:2;display:flex;align-items:end;padding-inline:8px;font:14px/20px system-ui,sans-serif;",
  loading: "height:0;justify-content:end;pointer-events:none",
  failed: "margin-top:8px;justify-content:center",
  card: "display:flex;flex-wrap:wrap;gap:6px 12px;align-items:center;justify-content:center;padding:6px 12px;border:1px solid #8888;border-radius:8px;background:Canvas;color:CanvasText;text-align:center;box-shadow:0 2px 8px #0003",
  button:
    "padding:7px 12px;border:1px solid;border-radius:7px;background:none;color:inherit;font:inherit;cursor:pointer",
};

function styled(name: string, look: string, ...content: (Node | string)[]): HTMLElement {
  const element = document.createElement(name);
  element.style.cssText = look;
  element.append(...content);
  return element;
}

export function addSign(kind: SignKind, root: ShadowRoot, retry: () => void): HTMLElement {
  const { host } = root;
  const content = speaking(languageOf(host), () =>
    kind === "failed"
      ? [say("engine.notLoaded"), Object.assign(styled("button", LOOK.button, say("status.retry")), { onclick: retry })]
      : [say("engine.loading")],
  );
  const card = styled("div", LOOK.card, ...content);
  card.part.add(kind === "failed" ? "error" : "progress");
  card.setAttribute("role", kind === "failed" ? "alert" : "status");
  if (root.querySelector(".frame.dark")) card.style.colorScheme = "dark";
  const height = host.clientHeight;
  const sign = root.appendChild(styled("div", LOOK.sign + LOOK[kind], card));
  // An element with a height of its own makes no room, and the sign would cover what follows.
  if (kind === "failed" && host.clientHeight < height + sign.offsetHeight)
    Object.assign(sign.style, { height: "0", marginTop: "0" });
  // A tag that shows nothing yet has no room to lend, and the sign would cover what comes before.
  if (kind === "loading" && height < card.offsetHeight) sign.style.height = "";
  return sign;
}

/** The figure takes over the focus, so that the next Tab leads into it. */
export function removeSign(sign: HTMLElement, room: HTMLElement): void {
  if (sign.matches(":focus-within")) {
    room.tabIndex = -1;
    room.focus({ preventScroll: true });
    room.addEventListener("blur", () => room.removeAttribute("tabindex"), { once: true });
  }
  sign.remove();
}
