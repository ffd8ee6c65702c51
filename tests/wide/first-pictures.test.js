// The first pictures that most readers see, beside their live figures. The slow tests have the rest.

import { testComingAlive } from "../support/coming-alive.js";
import { STEPPED } from "../support/light.js";

testComingAlive(STEPPED);
testComingAlive({ view: "watch" });
