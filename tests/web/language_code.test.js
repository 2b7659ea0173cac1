// Which language a browser's list asks for. This needs no browser.
import assert from "node:assert/strict";
import { test } from "node:test";
import { firstSuited } from "../../src/parlor/web/page/language_code.ts";

const found = (wanted, offered) =>
  firstSuited(
    wanted.split(","),
    offered.split(" ").map((code) => ({ code })),
  )?.code;

test("a region falls back on its language, but Chinese keeps to its script", () => {
  for (const [wanted, code] of Object.entries({
    "ca,es-MX": "es",
    "fr-CA": "fr_CA",
    "fr-BE": undefined,
    "": undefined,
    zh: "zh_CN",
    zh_SG: "zh_CN",
    "zh-Hans-HK": "zh_CN",
    "zh-Hant-CN": undefined,
    "zh-TW,zh": undefined,
    "zh-HK,zh,es": "es",
    "zh-TW,zh-CN": "zh_CN",
    "zh,zh-TW": "zh_CN",
  })) {
    assert.equal(found(wanted, "en es fr_CA zh_CN"), code, wanted);
  }
  assert.equal(found("zh-HK", "zh_CN zh_TW"), "zh_TW");
  assert.equal(found("zh", "zh_TW zh_CN"), "zh_CN");
});
