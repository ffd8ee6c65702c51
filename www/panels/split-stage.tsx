export { stage as splitStage } from "./stage.js";
