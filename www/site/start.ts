// Shows the picture that the page was built with, to those who came for it. It is tiny, to run before the first paint.

import { isAsBuilt } from "./as-built.js";

document.documentElement.classList.toggle("as-built", isAsBuilt());

// By then page.js has enabled the button, unless it has failed to load.
addEventListener("load", () => {
  if (document.querySelector("#embed:disabled")) document.querySelector("#unstarted")?.removeAttribute("hidden");
});
