// The build's rewriting of minified scripts, none of which may change what a script does.

import assert from "node:assert/strict";
import test from "node:test";
import { runInNewContext } from "node:vm";
import { arranged } from "../../scripts/shrinking/arrange.js";
import { relettered } from "../../scripts/shrinking/letters.js";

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

test("new letters make functions alike, and leave keys, captured names and a catch's parameter their meaning", () => {
  const usual = "log((e=>e.length+e.length)([1]));".repeat(9);
  const script = `"use strict";${usual}log((q=>q.length+q.length)([1]));log((q=>[q.length+q.length,{q}])([1]));
    log((e=>(q=>q.length+q.length+e)([1]))(7));try{throw 1}catch(e){let q=[1];log(q.length+q.length)}
    (()=>{{let q=[1];{var e}log(q.length+q.length)}class k{m(){return k.length+k.length}}log(new k().m())})();`;
  assert.doesNotMatch(relettered(script), /\(q=>q\.length\+q\.length\)/);
  assert.deepEqual(logOf(relettered(script)), logOf(script));
});
