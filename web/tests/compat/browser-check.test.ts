import { runInNewContext } from "node:vm";
import { parse } from "acorn";
import { expect, test } from "vitest";
import { browserCheckSource } from "../../tools/compat/browser-check.ts";
import { OLDEST } from "../../tools/compat/browsers.ts";

const source = browserCheckSource();

/** What the check says in a browser that `ageing` has taken something from. */
function said(ageing: string): string[] {
  const shown: { textContent: string }[] = [];
  const document = {
    createElement: () => ({ style: {}, setAttribute() {} }),
    body: { appendChild: shown.push.bind(shown) },
  };
  runInNewContext(`${ageing};${source}`, { document, CSS: { supports: () => true } });
  return shown.map(({ textContent }) => textContent);
}

test("the check is in the JavaScript of 2009", () => {
  expect(() => parse(source, { ecmaVersion: 5 })).not.toThrow();
});

test("a recent browser is told nothing", () => {
  expect(said("")).toEqual([]);
});

test.each([
  "delete Array.prototype.toSorted",
  "CSS = undefined",
  "RegExp = function () { throw new SyntaxError() }",
])("an old browser is told which versions will do: %s", (ageing) => {
  const { safari, firefox, chrome } = OLDEST;
  const versions = `Safari ${safari}, Firefox ${firefox}, Chrome ${chrome}`;
  expect(said(ageing)).toEqual([expect.stringContaining(versions)]);
});

test("a browser with WebAssembly switched off is told so", () => {
  expect(said("WebAssembly = undefined")).toEqual([expect.stringContaining("WebAssembly")]);
});
