// The thread that draws while markdown-it waits.

import { runAsWorker } from "synckit";
import { imageTags } from "./markdown/plugin.js";

runAsWorker(imageTags);
