// The words that a language writes numbers with.

import { once } from "../once.js";
import type { Language } from "./language.js";

export interface NumberWord {
  /** More than one where its speakers disagree. */
  values: number[];
  /** Whether it multiplies what stands before it, as "million" does. */
  isScale: boolean;
  /** Whether it is a number by itself: "mil" is, and "millones" is not. */
  standsAlone: boolean;
}

interface Table {
  /** Rows of words that are equal steps apart, each row from one step on. A slash parts the spellings of a word. */
  counts: [step: number, words: string][];
  zero: string;
  /** By their power of ten. Only the first spelling stands alone. */
  scales: Record<number, string>;
}

const TABLES: Record<string, Table> = {
  es: {
    counts: [
      [
        1,
        "uno/un/una dos tres cuatro cinco seis siete ocho nueve diez once doce trece catorce quince dieciséis diecisiete " +
          "dieciocho diecinueve veinte veintiuno/veintiún/veintiuna veintidós veintitrés veinticuatro veinticinco " +
          "veintiséis veintisiete veintiocho veintinueve",
      ],
      [10, "diez veinte treinta cuarenta cincuenta sesenta setenta ochenta noventa"],
      [
        100,
        "cien/ciento doscientos trescientos cuatrocientos quinientos seiscientos setecientos ochocientos novecientos",
      ],
    ],
    zero: "cero",
    scales: { 3: "mil/k", 6: "millón/millones/mill/m", 9: "mil millones/millardo/millardos", 12: "billón/billones" },
  },
  ru: {
    counts: [
      [
        1,
        "один/одна два/две три четыре пять шесть семь восемь девять десять одиннадцать двенадцать тринадцать " +
          "четырнадцать пятнадцать шестнадцать семнадцать восемнадцать девятнадцать",
      ],
      [10, "десять двадцать тридцать сорок пятьдесят шестьдесят семьдесят восемьдесят девяносто"],
      [100, "сто двести триста четыреста пятьсот шестьсот семьсот восемьсот девятьсот"],
    ],
    zero: "ноль/нуль",
    scales: {
      3: "тысяча/тысячу/тысячи/тысяч/тыс/к/k",
      6: "миллион/миллиона/миллионов/млн",
      9: "миллиард/миллиарда/миллиардов/млрд",
      12: "триллион/триллиона/триллионов/трлн",
    },
  },
  zh: {
    counts: [[1, "一/壹 二/两/兩/贰/貳 三/叁/參 四/肆 五/伍 六/陆/陸 七/柒 八/捌 九/玖"]],
    zero: "零/〇",
    // 兆 is a million on the mainland, and a million million in Taiwan.
    scales: { 1: "十/拾", 2: "百/佰", 3: "千/仟/k", 4: "万/萬/w", 6: "兆", 8: "亿/億", 12: "兆" },
  },
};

/** In lower case, without dots or Latin accents. */
export function bare(word: string): string {
  return word
    .normalize("NFD")
    .replace(/(?<=[a-z])\p{M}|\./giu, "")
    .normalize("NFC")
    .replace(/\s+/g, " ")
    .trim()
    .toLowerCase();
}

/** Each scale that the language prints, with its power of ten. */
function printedScales({ tag, abbreviated }: Language): [word: string, power: number][] {
  const scales: [string, number][] = [];
  const inWords = new Intl.NumberFormat([tag, "en"], { notation: "compact", compactDisplay: "long" });
  // One, two and five of a scale have different plurals.
  for (const format of [abbreviated, inWords])
    for (let power = 3; power < 15; power++)
      for (const count of [1, 2, 5]) {
        const [, whole = "", word] = format.format(count * 10 ** power).match(/^(\d+)(\D+)$/) ?? [];
        if (word) scales.push([bare(word), power - whole.length + 1]);
      }
  return scales;
}

/** By their `bare` spelling. A language with no table here still has the scales that it prints. */
export const numberWordsOf = once((language: Language): Map<string, NumberWord> => {
  const words = new Map<string, NumberWord>();
  const { counts = [], zero, scales = {} } = TABLES[language.tag.split("-")[0] as string] ?? {};
  const spellings = (word: string): string[] => word.split("/").map(bare);
  const addCount = (word: string, value: number): void => {
    for (const one of spellings(word)) words.set(one, { values: [value], isScale: false, standsAlone: true });
  };
  if (zero) addCount(zero, 0);
  for (const [step, row] of counts) for (const [at, word] of row.split(" ").entries()) addCount(word, (at + 1) * step);
  for (const [power, word] of Object.entries(scales))
    for (const [at, one] of spellings(word).entries()) {
      const values = [...(words.get(one)?.values ?? []), 10 ** Number(power)];
      words.set(one, { values, isScale: true, standsAlone: at === 0 });
    }
  for (const [word, power] of printedScales(language))
    words.set(word, { standsAlone: false, ...words.get(word), values: [10 ** power], isScale: true });
  return words;
});
