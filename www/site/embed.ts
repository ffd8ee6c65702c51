// The bare element for iframes. It tells its host how tall it is.

import { apply, fromQuery } from "./address.js";

const game = document.querySelector("takeaway-game");

if (game) {
  apply(game, fromQuery(location.search));
  const report = (): void =>
    parent.postMessage({ type: "takeaway-height", height: Math.ceil(game.getBoundingClientRect().height) }, "*");
  new ResizeObserver(report).observe(game);
}
