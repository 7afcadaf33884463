// An esbuild plugin: `import validate from "schema:Replay"` is Ajv's check of that definition of the
// protocol. It is compiled here, since the pages' Content-Security-Policy forbids `eval`.

import { readFile } from "node:fs/promises";
import { fileURLToPath } from "node:url";
import Ajv from "ajv";
import standaloneCode from "ajv/dist/standalone/index.js";

async function compile({ path: definition }) {
  const schema = JSON.parse(await readFile(new URL("../protocol/schema.json", import.meta.url)));
  // So that a bad event is judged as one of its own kind, and not of every kind in turn.
  Object.assign(schema.definitions.GameEvent, {
    type: "object",
    required: ["kind"],
    discriminator: { propertyName: "kind" },
  });
  const ajv = new Ajv({
    allowUnionTypes: true,
    discriminator: true,
    inlineRefs: false,
    loopRequired: 2,
    loopEnum: 3,
    messages: false,
    code: { source: true, esm: true },
  });
  const validate = ajv.addSchema(schema, "").getSchema(`#/definitions/${definition}`);
  return {
    contents: standaloneCode(ajv, validate),
    resolveDir: fileURLToPath(new URL(".", import.meta.url)),
  };
}

export const compiledSchema = {
  name: "compiled-schema",
  setup(build) {
    build.onResolve({ filter: /^schema:/ }, ({ path }) => ({
      namespace: "schema",
      path: path.replace("schema:", ""),
    }));
    build.onLoad({ namespace: "schema", filter: /./ }, compile);
  },
};
