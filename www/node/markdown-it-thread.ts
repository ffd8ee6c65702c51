// The thread that draws while markdown-it waits.

import { runAsWorker } from "synckit";
import { figureTags } from "./markdown/plugin.js";

runAsWorker(figureTags);
