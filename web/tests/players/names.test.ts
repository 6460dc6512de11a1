import { expect, test } from "vitest";
import { faultOf, numbered, tidied } from "../../src/players/names.ts";

const fault = (typed: string) => faultOf(tidied(typed), ["Ann"])?.code;

test("a name may be in any script, and may look like markup", () => {
  const family = "\u{1f468}\u200d\u{1f469}\u200d\u{1f467}";
  for (const name of ["李奶奶", "<b>Bo</b>", "نور", family, "\u{20000}".repeat(24)])
    expect(fault(name)).toBeUndefined();
  expect(tidied(" Zoe\u0308\u3000 B ")).toBe("Zo\u00eb B");
});

test("a name that is blank, too long, misleading or taken is refused for that reason", () => {
  for (const name of [" ", "\u3164", "\u0301", "\u200d", "a".repeat(25)])
    expect(fault(name)).toBe("refusal.name_length");
  expect(faultOf("A\u202en", [])?.values).toEqual({ character: "U+202E" });
  expect(fault(" ann")).toBe("players.name_taken");
});

test("starting over takes the first free number, within the length of a name", () => {
  expect(numbered(undefined, ["Player 1"])).toBe("Player 2");
  expect(numbered("Ann 2", ["Ann", "Ann 2"])).toBe("Ann 3");
  expect(fault(numbered("a".repeat(24), []))).toBeUndefined();
});
