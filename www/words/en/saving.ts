// Copying and downloading.

import { learn } from "../learnt.js";

export const saving = learn({
  "copy.copy": "Copy",
  "copy.copied": "Copied",
  "copy.selected": "Selected: copy it now",
  "download.framed": "If no file was saved, this frame may not download. Its page has to give it allow-downloads.",
});
