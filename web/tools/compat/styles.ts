// Finds what a style sheet uses that an oldest browser lacks.
import type { Identifier } from "@mdn/browser-compat-data";
import { type Declaration, parse } from "postcss";
import { data, type Findings, lacking, note, part } from "./support.ts";

const { properties, selectors, types, "at-rules": atRules } = data.css;
const PREFIXES = ["-webkit-", "-moz-"];
const SVELTE_SCOPE = /:where\(\.svelte-\w+\)|\.svelte-\w+/g;
// The data names these by their family.
const UNIT_FAMILIES: [RegExp, string][] = [
  [/^cq/, "container_query_length_units"],
  [/^dv/, "viewport_percentage_units_dynamic"],
  [/^lv/, "viewport_percentage_units_large"],
  [/^sv/, "viewport_percentage_units_small"],
];

const all = (text: string, pattern: RegExp): string[] =>
  [...text.matchAll(pattern)].map(([, found = ""]) => found);

/** A function is a type of its own, as `round` is, or lies under one, as `color-mix` does. */
function functionNamed(name: string): Identifier | undefined {
  const under = Object.keys(types ?? {}).map((type) => part(part(types, type), name));
  return part(types, name) ?? under.find(Boolean);
}

function checkDeclaration({ prop, value, parent }: Declaration, findings: Findings): void {
  const property = part(properties, prop);
  const beside = parent?.nodes.map((node) => (node.type === "decl" ? node.prop : ""));
  const prefixes = PREFIXES.filter((prefix) => beside?.includes(prefix + prop));
  const without = lacking(property, prefixes);
  note(findings, prop, without);
  const bare = value.replace(/url\(.*?\)|".*?"|--[\w-]+|#\w+/g, "");
  for (const word of without.length > 0 ? [] : all(bare, /(?<![\w-])([a-z][a-z-]*)(?![\w(-])/g)) {
    note(findings, `${prop}: ${word}`, lacking(part(property, word), prefixes));
  }
  for (const name of all(bare, /([a-z][\w-]*)\(/g)) {
    note(findings, `${name}()`, lacking(functionNamed(name)));
  }
  for (const unit of all(bare, /\d([a-z]+)\b/g)) {
    const family = UNIT_FAMILIES.find(([pattern]) => pattern.test(unit))?.[1];
    note(findings, `1${unit}`, lacking(part(types?.length, family ?? unit)));
  }
}

export function tooNewInStyles(source: string): Findings {
  const findings: Findings = new Map();
  parse(source).walk((node) => {
    if (node.type === "decl") checkDeclaration(node, findings);
    else if (node.type === "atrule") {
      const rule = part(atRules, node.name);
      note(findings, `@${node.name}`, lacking(rule));
      for (const name of all(node.params, /\((?:min-|max-)?([a-z-]+)/g)) {
        note(findings, `@${node.name} (${name})`, lacking(part(rule, name)));
      }
    } else if (node.type === "rule") {
      if (node.parent?.type === "rule") note(findings, "nesting", lacking(selectors?.nesting));
      const selector = node.selector.replace(SVELTE_SCOPE, "");
      // A rule for one engine's own part, such as a slider's thumb, is meant for that engine alone.
      for (const name of all(node.selector, /:([a-z][a-z-]*)/g)) {
        note(findings, `:${name} in ${selector}`, lacking(part(selectors, name)));
      }
    }
  });
  return findings;
}
