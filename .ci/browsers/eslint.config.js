import { data, isOld, newParts, parts } from "./floor.js";

// Keys of our own objects, which some new interface happens to have too.
const OURS = ["build", "effects", "forget", "image", "layout", "node", "number", "path", "side", "token"];
const message = "The oldest browsers lack it. If it is a key of our own, list it in eslint.config.js.";

const globals = { ...data.api, ...data.javascript.builtins };
const members = parts(globals).flatMap(([object, all]) =>
  parts(all).map(([name, member]) => ({ object, property: name.replace(/_static$/, ""), member })));
const harmless = new Set([...OURS, ...members.filter(({ member }) => isOld(member)).map(({ property }) => property)]);

// A linter cannot tell what `list` is in `list.at`, so a name that nothing had then is banned everywhere.
const banned = members
  .filter(({ member }) => !isOld(member))
  .map(({ object, property }) => JSON.stringify(harmless.has(property) ? { object, property, message } : { property, message }));

export default [
  {
    // The last edition whose syntax they all read. Top-level await came after it.
    languageOptions: { ecmaVersion: 2021 },
    rules: {
      "no-restricted-globals": ["error", ...newParts(globals).map((name) => ({ name, message }))],
      "no-restricted-properties": ["error", ...[...new Set(banned)].map((ban) => JSON.parse(ban))],
    },
  },
];
