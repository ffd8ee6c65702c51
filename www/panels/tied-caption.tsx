export { caption as tiedCaption } from "./caption.js";
