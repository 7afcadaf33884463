// Made by web-client/compiled-schema.mjs.
declare module "schema:Replay" {
  const validate: import("ajv").ValidateFunction<import("../generated/protocol").Replay>;
  export default validate;
}
