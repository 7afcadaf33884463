// The part of Papa Parse that the pages use. Its published types would bring Node's globals along.

declare module "papaparse" {
  export function parse(
    source: string,
    config: { delimiter: string; newline: string },
  ): { data: string[][]; errors: { row?: number }[] };

  export function unparse(rows: (string | number)[][], config: { escapeFormulae: RegExp }): string;
}
