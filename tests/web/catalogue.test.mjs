import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import { fileURLToPath } from "node:url";
import { createContext, runInContext } from "node:vm";
import { gunzipSync } from "node:zlib";
import { entryAt, isSentence, readCatalogue } from "../../web-client/catalogue.mjs";
import { numberMentions, wordsScript } from "../../web-client/page-words.mjs";

function inFolder(work) {
  const folder = mkdtempSync(join(tmpdir(), "livingboard-text-"));
  try {
    return work(folder);
  } finally {
    rmSync(folder, { recursive: true });
  }
}

const catalogueOf = (languages) =>
  inFolder((folder) => {
    for (const [language, sentences] of Object.entries(languages)) {
      writeFileSync(join(folder, `${language}.json`), JSON.stringify(sentences));
    }
    return readCatalogue(folder);
  });

/** What an expression gives on a page that has neither `Intl` nor `eval`. */
async function evaluate(expression, languages, language) {
  const catalogue = catalogueOf(languages);
  const { script, paths } = numberMentions(expression.replaceAll("text", "$text"), catalogue);
  const page = createContext({ Intl: undefined }, { codeGeneration: { strings: false } });
  runInContext(await wordsScript(paths, catalogue, language), page);
  return runInContext(script, page);
}

const en = {
  go: "Go",
  side: { white: "White", red: "Red" },
  joins: "{name} joins {side}",
  rounds: "{count, plural, one {{count} round} other {{count} rounds}}",
};

test("a sentence that is missing or empty is said in English", async () => {
  const fr = { go: "", side: { red: "Rouges" } };
  const said = await evaluate("[text.go, Object.values(text.side)].join()", { en, fr }, "fr");
  assert.equal(said, "Go,Rouges,White");
});

test("a sentence that falls back keeps English plurals, though zero is singular in French", async () => {
  assert.equal(await evaluate("text.rounds({ count: 0 })", { en, fr: {} }, "fr"), "0 rounds");
});

test("plurals follow each language's rules without Intl", async () => {
  const pl = { rounds: "{count, plural, one {runda} few {rundy} many {rund} other {rundy}}" };
  const forms = "[1, 2, 5, 12, 22].map((count) => text.rounds({ count })).join()";
  assert.equal(await evaluate(forms, { en, pl }, "pl"), "runda,rundy,rund,rund,rundy");
});

test("an argument is put in as it is, and a translation may do without it", async () => {
  const call = `text.joins({ name: "{side} '#' <b>", side: "Red" })`;
  const languages = { en, fr: { joins: "Bienvenue" } };
  assert.equal(await evaluate(call, languages, "en"), "{side} '#' <b> joins Red");
  assert.equal(await evaluate(call, languages, "fr"), "Bienvenue");
});

test("a page sees neither the order of a file nor more than a sentence's string", async () => {
  assert.equal(await evaluate("Object.keys(text.side).join()", { en }, "en"), "red,white");
  assert.equal(await evaluate("text.side.red.toUpperCase()", { en }, "en"), "RED");
});

test("a faulty translation is refused, with its file and key", () => {
  for (const [fr, complaint] of [
    [{ joins: "{nom} arrive" }, /fr\.json, joins: English has no argument \{nom\}/],
    [{ rounds: "{count, plural, other {{n} tours}}" }, /rounds: English has no argument \{n\}/],
    [{ side: { blue: "Bleus" } }, /fr\.json, side\.blue: English has no such sentence/],
    [{ side: "Camp" }, /fr\.json, side: English has no such sentence/],
    [{ joins: "{name arrive" }, /fr\.json, joins: invalid syntax/],
    [{ rounds: "{count, plural, few {a} other {b}}" }, /fr\.json, rounds: .*few/],
  ]) {
    assert.throws(() => catalogueOf({ en, fr }), complaint);
  }
});

test("a script may not mention an unknown sentence, or the whole catalogue", () => {
  assert.throws(() => numberMentions("$text.side.blue", { en }), /text\.side\.blue names no/);
  assert.throws(() => numberMentions("show($text)", { en }), /text names no/);
});

test("a page's scripts hold no other page's words, and no other language's", () => {
  const scripts = inFolder((folder) => {
    const build = fileURLToPath(new URL("../../web-client/build.mjs", import.meta.url));
    execFileSync(process.execPath, [build, folder]);
    return readdirSync(join(folder, "assets"))
      .filter((name) => name.endsWith(".js.gz"))
      .map((name) => [
        name.replace(/-\w+\.js\.gz/, ""),
        gunzipSync(readFileSync(join(folder, "assets", name))),
      ]);
  });
  const holders = (sentence) =>
    scripts.filter(([, script]) => script.includes(sentence)).map(([name]) => name);

  const catalogue = readCatalogue();
  for (const language of Object.keys(catalogue)) {
    const { home, phone, print, referee, replay, watch } = catalogue[language];
    for (const [page, sentence] of Object.entries({
      home: home.pitch,
      phone: phone.join.teammateHelp,
      print: print.intro,
      referee: referee.move.warning,
      replay: replay.openHelp,
      watch: watch.lobby.lockedHelp,
    })) {
      assert.deepEqual(holders(sentence), [`${page}-${language}`]);
    }
  }
});

const pathsIn = (group, path = []) =>
  Object.entries(group).flatMap(([key, entry]) =>
    isSentence(entry) ? [[...path, key]] : pathsIn(entry, [...path, key]),
  );

const shipped = readCatalogue();
for (const [language, words] of Object.entries(shipped)) {
  test(`${language} is whole, writes 0 to 9 as the cards do, and gives no name twice`, () => {
    const paths = pathsIn(shipped.en);
    const where = (isFaulty) => paths.filter((path) => isFaulty(entryAt(words, path))).map(String);
    assert.deepEqual(
      where((sentence) => !sentence),
      [],
    );
    // In a plural, `#` would be written in the language's own digits.
    assert.deepEqual(
      where((sentence) => /(?!\d)\p{Nd}|plural.*#/u.test(sentence)),
      [],
    );
    assert.match(words.dir, /^(ltr|rtl)$/);
    const powers = Object.values(words.powers.cards).map(({ name }) => name);
    for (const names of [Object.values(words.names.animals), powers]) {
      assert.equal(new Set(names).size, names.length);
    }
  });
}

test("in a right-to-left language, a Latin name is kept apart from the number after it", async () => {
  const ar = { dir: "rtl", joins: "{name} {side}" };
  const call = 'text.joins({ name: "Sam", side: 15 })';
  const said = await evaluate(call, { en: { ...en, dir: "ltr" }, ar }, "ar");
  assert.equal(said, "\u200fSam\u200f \u200f15\u200f");
});
