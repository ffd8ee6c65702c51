// The recurrences' notation, spelled in a language.

import { braces, headed, LANGUAGES, type Line, plain, type Role, statement } from "../languages.js";
import { DIALECTS, linesOf, type Spelt } from "./dialects.js";

export type LanguageName = keyof typeof LANGUAGES;

/** A function in the notation. */
export interface Source {
  /** Each one's name and type. */
  parameters: [string, string][];
  text: string;
  /** Whether its numbers need 64 bits, and whether its recursion gives a number and not who wins. */
  isWide: boolean;
  isScored: boolean;
}

/** A test and its statement share a line up to this many letters. */
const ONE_LINE = 48;
/** The variables that count stones or hold bits, and so never need 64 bits. */
const COUNTS = /^(.|mask|turn)$/;

function expression(written: string, language: LanguageName, isWide: boolean): string {
  const [code, { lowest, ...functions }] = [LANGUAGES[language], DIALECTS[language].functions];
  const text = written
    .replace(
      /\b(length|sum|mod|known|recall|big)\((.*?)(?:, (\d))?\)/g,
      (_, name: keyof typeof functions, one, other) => functions[name].replaceAll("$1", one).replaceAll("$2", other),
    )
    .replace(/half\((.*)\)/, (_, value: string) => code.quotient(value.includes("*") ? value : `(${value})`, "2"))
    .replace(/\b(min|max|abs)\(/g, `${code.math}$&`)
    .replace("-inf", isWide ? lowest.replace("Integer", "Long").replace("INT", "LLONG") : lowest)
    .replace("true", code.yes)
    .replace("false", code.no);
  if (language === "python")
    return text
      .replace(/(return|=) (.*) \? (.*) : (.*)/, "$1 $3 if $2 else $4")
      .replace(/\b(is|has)[A-Z]/g, (start, verb) => `${verb}_${start.slice(-1).toLowerCase()}`);
  return text
    .replace(" and ", " && ")
    .replace(" or ", " || ")
    .replace("not ", code.not)
    .replace(/ ([=!]=) /g, (_, sign: string) => ` ${code.spellings[sign] ?? sign} `);
}

/** `range` is `first..last`, perhaps with ` down`. The language's own loop includes its last, which is tidied away. */
function loop(name: string, range: string, body: Line[], language: LanguageName): Line[] {
  const [ends, isDownwards] = [range.replace(" down", "").split(".."), range.endsWith(" down")];
  const [least = "", most = ""] = isDownwards ? ends.reverse() : ends;
  return LANGUAGES[language]
    .count(name, least, most, isDownwards, body)
    .map((line) => ({ ...line, text: line.text.replace(/ - 1 \+ 1| \+ 1 - 1/, "").replace(/<= (\w+) - 1;/, "< $1;") }));
}

/** Where functions cannot nest, the recursion is a helper, and whatever it shares with its caller is a field. */
export function spell({ parameters, text, isWide, isScored }: Source, language: LanguageName): Spelt {
  const [code, dialect] = [LANGUAGES[language], DIALECTS[language]];
  const [count, wide, flag, , list] = dialect.types;
  const number = isWide ? wide : count;
  const score = isScored ? number : flag;
  const spelled = (written: string): string => expression(written, language, isWide);
  const typeOf = (name: string): string => {
    if (name === "piles") return list.replace("#", number);
    return COUNTS.test(name) ? count : /^(is|has)/.test(name) ? flag : number;
  };
  const typed = (names: [string, string][]): string =>
    names.map(([name, type]) => (language === "python" ? `${name}: ${type}` : `${type} ${name}`.trim())).join(", ");

  const recursion = (!dialect.nested && /^def .*(\n .*)*/m.exec(text)?.[0]) || "";
  const [fields, helper, declared] = [[] as string[], [] as Line[], new Set<string>()];
  const becomesField = (name: string, type: string): boolean =>
    RegExp(`^[^#\n]*\\b${name}\\b`, "m").test(recursion) && fields.push(`private ${type} ${name};`) > 0;

  /** A line with no block under it. A variable is declared where it is first set. */
  const simple = (line: string, roles: Role[], isOutermost: boolean): Line[] => {
    const say = (one: string): Line[] => [statement(code, one, ...roles)];
    if (line.startsWith("#")) return plain(code.comment + line.slice(1));
    if (line.startsWith("$")) return plain(line.slice(1));
    if (line.startsWith("keep ")) {
      const storing = spelled(line.slice("keep ".length));
      // Java stores no `int` in a `Long`.
      if (language === "java") return say(`return ${storing.replace(/= 0$/, isWide ? "= 0L" : "$&")}`);
      if (language === "javascript") return say(`return ${storing}`);
      return [...say(storing), statement(code, spelled(`return recall(${storing.split(" = ")[0]})`))];
    }
    const [, name, maker, given = ""] = /^(\w+) = (?:(zeros|unknowns|ranking|list|map)\((.*)\))?/.exec(line) ?? [];
    if (!name || declared.has(name)) return say(spelled(line));
    declared.add(name);
    if (maker === "ranking") return linesOf(dialect.ranking.replaceAll("$1", name).replaceAll("$2", given));
    if (maker === "map") {
      const { create } = code.memos.piles;
      if (dialect.nested) return plain(...create);
      fields.push(`private ${create}`);
      return [];
    }
    const isMemo = maker === "unknowns";
    const changes = text.split(RegExp(`\\b${name} [+^]?= `)).length > 2;
    const [type, made] = maker
      ? dialect.array(name, isMemo ? score : number, maker === "list" ? [given] : given.split(", "), isMemo)
      : [typeOf(name) || (changes ? "let" : "const"), spelled(line)];
    const rest = maker === "list" ? `${name} = ${code.list(given)}` : made;
    return say(language === "python" || (isOutermost && becomesField(name, type)) ? rest : `${type} ${rest}`);
  };

  const block = (lines: string, isOutermost = false): Line[] =>
    lines.split(/\n(?! )/).flatMap((part) => {
      const [top = "", ...inner] = part.split("\n ");
      const [line, ...roles] = top.split(" @") as [string, ...Role[]];
      if (inner.length === 0) return simple(line, roles, isOutermost);
      const body = block(inner.join("\n"));
      const [keyword, name = "", ...names] = line.match(/\w+/g) as string[];
      if (keyword === "for" && !line.includes("..")) return code.each(names[1] as string, body, name, number);
      if (keyword === "for") return loop(name, spelled(line.split(" in ")[1] as string), body, language);
      if (keyword === "def") {
        const own = typed(names.map((one) => [one, typeOf(one)]));
        if (dialect.nested) return dialect.nested(name, own, score, body);
        helper.push(...braces(`private ${score} ${name}(${own})`, body));
        return [];
      }
      const [condition, only] = [spelled(line.replace(/\w+ /, "")), body[0] as Line];
      const isShort = body.length + roles.length === 1 && (condition + only.text).length <= ONE_LINE;
      return isShort ? code.guard(condition, only, keyword) : headed(code.when(condition, body, keyword), ...roles);
    });

  const handedOver = parameters.flatMap(([name, type]) => (becomesField(name, type) ? `this.${name} = ${name};` : []));
  const body = [...plain(...handedOver), ...block(text, true)];
  // The first comment is the recursion's, and goes where that does.
  const comment = body.findIndex((line) => line.text.startsWith(code.comment));
  if (recursion) helper.unshift(...plain(""), ...body.splice(comment, 1));
  return { parameters: typed(parameters), body, fields, helper };
}
