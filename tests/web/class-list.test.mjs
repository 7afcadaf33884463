import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import Papa from "papaparse";
import { importSource } from "./source.mjs";

const { readClassList } = await importSource("referee/class/class-list.ts");
const { resultsCsv } = await importSource("referee/class/results.ts");

const read = (source, form = "first") => readClassList(source, form, 20);
const names = (source, form) => read(source, form).pupils.map(({ name }) => name);
const remarks = (source) => read(source).remarks.map(({ row, cause }) => `${row} ${cause}`);

const SAME_CLASS = {
  "a column": "Sam Taylor\nZoë Ng\nSam Brown\nAli Khan",
  "a numbered column with gaps":
    "1. Sam Taylor\r\n\r\n2. Zoë Ng \r\n3) Sam Brown\r\n\r\n4. Ali Khan\r\n",
  "a column under a title": "Class 5B\nSam Taylor\nZoë Ng\nSam Brown\nAli Khan",
  "a column under a title in words": "Tuesday group\n\nSam Taylor\nZoë Ng\nSam Brown\nAli Khan",
  "one line": "Sam Taylor, Zoë Ng, Sam Brown, Ali Khan",
  "last, first": "Taylor, Sam\nNg, Zoë\nBrown, Sam\nKhan, Ali",
  "last, first under its heading": "Last, First\nTaylor, Sam\nNg, Zoë\nBrown, Sam\nKhan, Ali",
  "last, first in quotes":
    'ID,Student\n1,"Taylor, Sam"\n2,"Ng, Zoë"\n3,"Brown, Sam"\n4,"Khan, Ali"',
  "last, first beside semicolons": "Taylor, Sam;5B\nNg, Zoë;5B\nBrown, Sam;5B\nKhan, Ali;5B",
  "two pasted columns": "Sam\tTaylor\nZoë\tNg\nSam\tBrown\nAli\tKhan",
  "columns with no headings":
    "7,5B,Sam,Taylor,m\n8,5B,Zoë,Ng,f\n9,5B,Sam,Brown,m\n10,5B,Ali,Khan,m",
  "an export": `\ufeffHill School,,,\nRegister 5B,,,\n,,,\nStudent ID,Last Name,First Name,Parent name
    1,Taylor,Sam,Jo\n2,Ng,Zoe\u0308,Jo\n,,,\n3,Brown,Sam,Jo\n4,Khan,Ali,Jo\nTotal,4,,`,
  "an export with a column of roles": `Students\nrole,givenName,familyName\nstudent,Sam,Taylor
    student,Zoë,Ng\nstudent,Sam,Brown\nstudent,Ali,Khan`,
  "roles with no headings":
    "student,Sam,Taylor\nstudent,Zoë,Ng\nstudent,Sam,Brown\nstudent,Ali,Khan",
  "German headings": "sep=;\nName;Vorname\nTaylor;Sam\nNg;Zoë\nBrown;Sam\nKhan;Ali",
  "Spanish headings": "Apellidos|Nombre\nTaylor|Sam\nNg|Zoë\nBrown|Sam\nKhan|Ali",
};

for (const [form, source] of Object.entries(SAME_CLASS)) {
  test(`a class is read from ${form}`, () => {
    assert.deepEqual(names(source), ["Sam T.", "Zoë", "Sam B.", "Ali"]);
    assert.deepEqual(
      remarks(source).filter((remark) => !remark.endsWith("skipped")),
      [],
    );
  });
}

test("a list of first names keeps its double ones, and capitals mark a last name", () => {
  assert.deepEqual(names("Mary Jane\nKim\nLee"), ["Mary Jane", "Kim", "Lee"]);
  assert.deepEqual(names("DUPONT Marie\nLE GALL Jean"), ["Marie", "Jean"]);
});

test("namesakes get as much of their last names as tells them apart, or else a number", () => {
  assert.deepEqual(names("Sam Taylor\nSam Tate\nsam Cole\nKim Lee\nKim Lee"), [
    "Sam Tay.",
    "Sam Tat.",
    "sam C.",
    "Kim",
    "Kim 2",
  ]);
});

test("people can be called by their last or full names, as far as those fit", () => {
  const source = "Taylor,Sam\nWolfeschlegelstein,Hubert";
  assert.deepEqual(names(source, "last"), ["Sam", "Hubert"]);
  assert.deepEqual(names(source, "full"), ["Taylor Sam", "Wolfeschlegelstein"]);
});

test("a row with a problem is named with its cause, and the others are read", () => {
  const source = "Name\nKim\n\n12345\nZo\ufffd\nWolfeschlegelsteinhausen\nLee";
  assert.deepEqual(remarks(source), ["4 no_name", "5 garbled", "6 too_long"]);
  assert.deepEqual(names(source), ["Kim", "Lee"]);
  assert.deepEqual(remarks('Kim\n"Lee\nSam'), ["2 quotes"]);
  const stray = 'Kim\n"Lee" Jo\nSam\n"Bo"\n"Max\nEva';
  assert.deepEqual(remarks(stray), ["2 quotes", "5 quotes"]);
  assert.deepEqual(names(stray), ["Kim", "Sam", "Bo", "Eva"]);
  assert.deepEqual(remarks("5B\nKim\nLee\nTotal: 2"), ["1 skipped", "4 skipped"]);
});

test("in the results, a spreadsheet takes no name for a formula, a number or a date", () => {
  const path = new URL("../system/releases/0.1.0/tag.replay.json", import.meta.url);
  const replay = JSON.parse(readFileSync(path, "utf8"));
  assert.equal(Papa.parse(resultsCsv([replay]).trim()).data.length, 1, "it is not finished");

  const typed = ["=1+1", "@SUM(A1)", "-Kim", "007", "May 2", "true", "#N/A", 'A, "B"', "#7"];
  const players = typed.map((name) => ({ name, side: "red", bot: false, tags: 1, jumps: 0 }));
  players.push({ ...players[0], bot: true });
  replay.frames.at(-1).position.result = { winner: "red", tally: [], players };
  const [, ...rows] = Papa.parse(resultsCsv([replay]).trim()).data;
  assert.deepEqual(
    rows.map((row) => row[2]),
    [...typed.slice(0, -2).map((name) => `'${name}`), ...typed.slice(-2)],
  );
  assert.deepEqual(rows.at(-1), ["1", "Tag Checkers", "#7", "Red", "won", "1", "0"]);
});

test("whatever is pasted, nothing throws, and the names that come of it fit and differ", () => {
  const noise = [...'",;\t\r\n|\0\ufeff\u202e\ufffd1.é名ا👩', "Name", "Last name", "sep=", "Sam"];
  let seed = 1;
  const below = (limit) => {
    seed = (seed * 48271) % 2147483647;
    return seed % limit;
  };
  for (const list of Object.values(SAME_CLASS)) {
    for (let trial = 0; trial < 300; trial++) {
      const letters = [...list];
      for (let edits = 1 + below(8); edits > 0; edits--) {
        letters.splice(below(letters.length), below(3), noise[below(noise.length)]);
      }
      const source = letters.join("");
      const found = names(source, ["first", "last", "full"][below(3)]);
      const fits = (name) => name.trim() !== "" && [...name].length <= 20;
      assert.ok(found.every(fits) && new Set(found).size === found.length, JSON.stringify(source));
    }
  }
});

test("headings are found in Arabic, Chinese and Portuguese too", () => {
  assert.deepEqual(names("الاسم الأول,اسم العائلة\nليلى,حداد\nعمر,خليل"), ["ليلى", "عمر"]);
  assert.deepEqual(names("学号,学生姓名\n1,王小明\n2,李华"), ["王小明", "李华"]);
  assert.deepEqual(names("Nº;Nome do aluno\n1;Ana Lima\n2;Rui Sá"), ["Ana", "Rui"]);
});
