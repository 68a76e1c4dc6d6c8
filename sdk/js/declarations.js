// Prints the SDK's TypeScript declarations, made from its JSDoc. `npm run declarations` saves them.

import { fileURLToPath } from "node:url";
import ts from "typescript";

const sdk = fileURLToPath(new URL("snakeproof.js", import.meta.url));
const options = {
  allowJs: true, declaration: true, emitDeclarationOnly: true, strict: true, target: ts.ScriptTarget.ES2022, types: [],
};

console.log("// Generated from snakeproof.js by `npm run declarations`. Do not edit.\n");
// A project that targets ES5, as plain `tsc` does, cannot read the marker for private fields.
ts.createProgram([sdk], options)
  .emit(undefined, (_, text) => process.stdout.write(text.replaceAll(/^ *#private;\n/gm, "")));
