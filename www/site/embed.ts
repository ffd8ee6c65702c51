// The bare element for iframes. It tells its host how tall it wants to be.

import { apply, fromQuery } from "./address.js";

const game = document.querySelector("takeaway-game");

if (game) {
  apply(game, fromQuery(location.search));
  // The frame part keeps the figure's full height, even where the figure is shrunk to fit.
  void customElements.whenDefined(game.localName).then(() =>
    setTimeout(() => {
      const frame = game.shadowRoot?.querySelector<HTMLElement>("[part=frame]") ?? game;
      const report = (): void => parent.postMessage({ type: "takeaway-height", height: frame.offsetHeight }, "*");
      new ResizeObserver(report).observe(frame);
    }),
  );
}
