export { stage as tiedStage } from "./stage.js";
