export { caption as splitCaption } from "./caption.js";
