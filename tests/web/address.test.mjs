import assert from "node:assert/strict";
import { test } from "node:test";
import { importSource } from "./source.mjs";

const { tidyCode } = await importSource("shared/address.ts");

for (const typed of [
  " bc-dfg ",
  "BCDFG.",
  "ＢＣＤＦＧ",
  encodeURIComponent("ｂｃｄｆｇ"),
  "bcdfg%",
  "/BCDFG/",
  "http://192.168.1.20:8080/BCDFG",
  "play.example/bcdfg/watch#follow=3",
  "Join us (https://play.example/BCDFG?from=chat). See you!",
  "https://play.example/BC%20DFG) today",
  "ｐｌａｙ．ｅｘａｍｐｌｅ／ＢＣＤＦＧ",
]) {
  test(`the code in "${typed}" is found`, () => assert.equal(tidyCode(typed), "BCDFG"));
}
