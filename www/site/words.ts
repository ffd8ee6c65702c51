import { site } from "../words/en/site.js";
import { speakerOf } from "../words/template.js";

export const { say: saySite } = speakerOf(site);
