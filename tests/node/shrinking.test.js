// The build's rewriting of minified scripts, none of which may change what a script does.

import assert from "node:assert/strict";
import test from "node:test";
import { runInNewContext } from "node:vm";
import { arranged } from "../../scripts/shrinking/arrange.js";

function logOf(script) {
  const log = [];
  runInNewContext(script, { log: (value) => log.push(JSON.stringify(value)) });
  return log;
}

test("an arranged script works everything out in the same order", () => {
  const long = JSON.stringify("long ".repeat(50));
  const script = `!function(){"use strict";let n=0,unset;function next(){return log(++n),n}
    const a=next(),text=${long},b={text,at:next(),more:${long}},c=[n,${long}];n+=5,log(${long}),next();
    var Base=class{at=next()},Own=class extends Base{static first=next();more=${long}},{at}=new Own;
    for(const one of [a,b])log(one);const d={[next()]:1},e=(next(),()=>n);log([unset,c,at,d,e(),Own.first])}();`;
  assert.ok(arranged(script).indexOf("var text") < arranged(script).indexOf("var a"));
  assert.deepEqual(logOf(arranged(script)), logOf(script));
});
