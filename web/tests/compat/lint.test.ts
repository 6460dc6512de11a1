import { expect, test } from "vitest";
import { tooNewInScript } from "../../tools/compat/scripts.ts";
import { tooNewInStyles } from "../../tools/compat/styles.ts";

test("Map.groupBy is too new for Safari 16.4", () => {
  expect(tooNewInScript("Map.groupBy(tiles, kindOf)").get("Map.groupBy")).toContain("safari_ios");
});

test.each([
  ["Promise.withResolvers()", "Promise.withResolvers"],
  ["URL.canParse(link)", "URL.canParse"],
  ["requestIdleCallback(go)", "requestIdleCallback"],
  ["window.requestIdleCallback(go)", "requestIdleCallback"],
  ["new Intl.Segmenter()", "Intl.Segmenter"],
  ["document.startViewTransition(go)", "document.startViewTransition"],
  ["kinds.keys().map(String)", "Iterator.map"],
  ["kinds.isSubsetOf(all)", ".isSubsetOf()"],
  ["tile.checkVisibility()", ".checkVisibility()"],
])("%s is found", (source, feature) => {
  expect([...tooNewInScript(source).keys()]).toEqual([feature]);
});

test("syntax that is too new is refused", () => {
  expect(() => tooNewInScript("/[a--b]/v")).toThrow(SyntaxError);
});

test("what the oldest browsers have passes, and so does a script's own method", () => {
  const source = `Object.keys(a).map(String).toSorted(); structuredClone(a).constructor();
    class Bits { union() {} }; new Bits().union()`;
  expect(tooNewInScript(source).size).toBe(0);
});

test.each([
  ["a.svelte-x1:has(img) { color: red }", ":has in a:has(img)"],
  ["a { b { color: red } }", "nesting"],
  ["a { zoom: 2 }", "zoom"],
  ["a { user-select: none }", "user-select"],
  ["a { grid-template-columns: subgrid }", "grid-template-columns: subgrid"],
  ["a { color: light-dark(red, blue) }", "light-dark()"],
  ["a { height: 2lh }", "1lh"],
  ["@starting-style { a { color: red } }", "@starting-style"],
])("%s is found", (source, feature) => {
  expect([...tooNewInStyles(source).keys()]).toEqual([feature]);
});

test("a property passes beside its prefixed form", () => {
  const source =
    "a:not(b) { -webkit-user-select: none; user-select: none; width: min(1rem, 2dvh) }";
  expect(tooNewInStyles(source).size).toBe(0);
});
