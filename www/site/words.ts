import { site } from "../words/en/site.js";
import { speakerOf } from "../words/speaker.js";

export const { say: saySite } = speakerOf(site, "site.");
