// Finds the people in a pasted column, or in a CSV file as a spreadsheet or a school's system saves
// it. What it passes over, it reports.

import { parse } from "papaparse";

export interface Listed {
  /** As a spreadsheet numbers it. */
  row: number;
  first: string;
  last: string;
}

export interface Remark {
  row: number;
  cell: string;
  cause: "skipped" | "no_name" | "quotes" | "garbled" | "too_long";
}

interface Row {
  row: number;
  cells: string[];
}

/** `first` has the whole name if there is no `last`. */
interface Columns {
  first: number;
  last?: number;
}

/** The comma comes last, since "Last, First" has one too. */
const SEPARATORS = ["\t", ";", "|", ","];

const MOST_TITLE_ROWS = 20;

// Headings are compared in lower case, without accents, spaces or punctuation.
const OWNER = "(students?|pupils?|childs?|learners?|players?|legal|preferred)?";
const heading = (words: string) => new RegExp(`^${OWNER}(${words})$`);
const FIRST = heading(
  "(first|given|fore|christian)(names?)?|prenoms?|vornamen?|rufname|voornaam|nombres?|nome|名|الاسمالاول",
);
const LAST = heading(
  "(last|family|sur)(names?)?|nomdefamille|(nach|familien)name|achternaam|(primer)?apellidos?1?|sobrenome|apelido|cognome|姓|اسمالعايلة|اللقب",
);
const WHOLE = heading(
  "|(full|display|sortable)?names?|(last|sur)(name)?(first|fore)(name)?|noms?(etprenom|prenom|complet)?|eleves?|" +
    "schuler(in)?|naam|alumn[oa]s?a?|alun[oa]s?|estudiantes?|nombrecompleto|nombreyapellidos?|" +
    "apellidosynombres?|nomecompleto|nomedoalun[oa]|(学生)?姓名|名字|الاسم|اسمالطالبة?",
);
const TOTAL = /^(total|sum|count)\b/i;
const LIST_MARK = /^(\d+[.)]?|[-*•])\s+/;

const plain = (cell: string) =>
  cell
    .normalize("NFD")
    .toLowerCase()
    .replace(/[^\p{L}\d]/gu, "");
const is = (kind: RegExp) => (cell: string) => plain(cell) !== "" && kind.test(plain(cell));
const hasLetter = (cell: string) => /[\p{L}\ufffd]/u.test(cell);
const looksLikeName = (cell = "") => hasLetter(cell) && !/[\d@:]/.test(cell.replace(LIST_MARK, ""));
const filled = ({ cells }: Row) => cells.filter(Boolean);
const isMostly = <Item>(items: Item[], test: (item: Item) => boolean) =>
  items.filter(test).length * 2 > items.length;

function split(source: string, delimiter: string) {
  const read = (part: string) => parse(part, { delimiter, newline: "\n" });
  const whole = read(source);
  // A stray quote would take the rows after it for part of its cell.
  const lines = whole.errors.length > 0 ? source.split("\n").map(read) : null;
  const brokenRows = (lines ?? []).flatMap(({ errors }, index) => (errors.length ? index + 1 : []));
  const rows = (lines?.map(({ data }) => data[0] ?? []) ?? whole.data)
    .map((cells, index) => ({
      row: index + 1,
      cells: cells.map((cell) => cell.normalize().replace(/\s+/g, " ").trim()),
    }))
    .filter((row) => filled(row).length > 0);
  return { rows, brokenRows };
}

/** Only a list with no columns has a space after its commas, and those are within its names. */
function separatorOf(source: string): string {
  const lines = source.split("\n").filter(hasLetter);
  const isUsed = (mark: string) => isMostly(lines, (line) => line.includes(mark));
  const found = SEPARATORS.find(isUsed);
  const isWithinNames = isMostly(lines, (line) => /^[^,"]*, [^,]*$/.test(line));
  const hasHeadings = lines.some((line) => line.split(",").some(is(FIRST)));
  return !found || (found === "," && isWithinNames && !hasHeadings) ? "\t" : found;
}

function headedColumns({ cells }: Row): Columns | undefined {
  const [first, last, whole] = [FIRST, LAST, WHOLE].map((kind) => {
    const index = cells.findIndex(is(kind));
    return index < 0 ? undefined : index;
  });
  // Beside "Vorname" or "Prénom", a plain "Name" or "Nom" is the family's.
  if (first !== undefined) return { first, last: last ?? whole };
  if (whole !== undefined) return { first: whole, last };
  return last === undefined ? undefined : { first: last };
}

/** The fullest row that has some. A column may well say "Student" in every row. */
function headingsAmong(rows: Row[]): Row | undefined {
  const isHead = (row: Row) => {
    const column = headedColumns(row)?.first;
    const repeats = (other: Row) =>
      other !== row && other.cells[column ?? 0] === row.cells[column ?? 0];
    return column !== undefined && !isMostly(rows, repeats);
  };
  const heads = rows.slice(0, MOST_TITLE_ROWS).filter(isHead);
  const most = Math.max(...heads.map((row) => filled(row).length));
  return heads.find((row) => filled(row).length === most);
}

/** The first two that hold words, and not the same few again and again. */
function likelyColumns(rows: Row[]): Columns {
  const width = Math.max(0, ...rows.map(({ cells }) => cells.length));
  const [first = 0, last] = [...Array(width).keys()].filter((column) => {
    const names = rows.map(({ cells }) => cells[column]).filter(looksLikeName);
    return names.length * 2 > rows.length && new Set(names).size * 2 > names.length;
  });
  return { first, last };
}

/** How many rows at the top are a title, where no headings say so. */
function titleLength(rows: Row[], { first, last }: Columns): number {
  const gaps = rows.filter(({ row }, index) => (rows[index + 1]?.row ?? row) > row + 1);
  const standsApart = (row: Row) => gaps.length === 1 && row === gaps[0] && row === rows[0];
  const isTitle = (row: Row) =>
    !looksLikeName(row.cells[first]) ||
    row.cells[0]?.match(/^(#|sep=)/) ||
    (last === undefined ? standsApart(row) && rows.length > 3 : filled(row).length === 1);
  return Math.max(
    0,
    rows.findIndex((row) => !isTitle(row)),
  );
}

/** Of "Taylor, Sam", "TAYLOR Sam" or, in a list of full names, "Sam Taylor". */
function partsOf(whole: string, areFull: boolean): { first: string; last: string } {
  const [before = "", after] = whole.split(/ ?, ?/);
  if (after) return { first: after, last: before };
  const words = before.split(" ");
  const capitals = words.filter((word) => /^[\p{Lu}'’-]{2,}$/u.test(word));
  const others = words.filter((word) => !capitals.includes(word));
  // Two capitals alone are initials.
  if (capitals.join("").length > 2 && others.length > 0) {
    return { first: others.join(" "), last: capitals.join(" ") };
  }
  const count = areFull ? 1 : words.length;
  return { first: words.slice(0, count).join(" "), last: words.slice(count).join(" ") };
}

/** "Sam, Kim, Lee" on one line is a list too. */
function upright(rows: Row[]): Row[] {
  const [only, second] = rows;
  if (!only || second || filled(only).length < 3 || headedColumns(only)) return rows;
  return filled(only).map((cell) => ({ row: only.row, cells: [cell] }));
}

export function readTable(typed: string): { people: Listed[]; remarks: Remark[] } {
  const source = typed.replace(/\r\n?/g, "\n");
  const parsed = split(source, separatorOf(source));
  const rows = upright(parsed.rows.filter(({ row }) => !parsed.brokenRows.includes(row)));
  const head = headingsAmong(rows);
  const columns = (head && headedColumns(head)) ?? likelyColumns(rows);
  const start = head ? rows.indexOf(head) + 1 : titleLength(rows, columns);

  const remark = (row: Row, cause: Remark["cause"]): Remark => ({
    row: row.row,
    cell: filled(row).join(", "),
    cause,
  });
  const remarks = rows.slice(0, head ? start - 1 : start).map((row) => remark(row, "skipped"));
  for (const row of parsed.brokenRows) remarks.push({ row, cell: "", cause: "quotes" });

  const nameIn = ({ cells }: Row, column = -1) => (cells[column] ?? "").replace(LIST_MARK, "");
  const body = rows.slice(start);
  const areFull = isMostly(body, (row) => nameIn(row, columns.first).includes(" "));
  const people = body.flatMap((row): Listed[] => {
    const [first, last] = [nameIn(row, columns.first), nameIn(row, columns.last)];
    const isHeadAgain = first === head?.cells[columns.first];
    if (isHeadAgain || TOTAL.test(filled(row)[0] ?? "") || row.cells[0]?.startsWith("# ")) {
      remarks.push(remark(row, "skipped"));
    } else if (!hasLetter(first + last)) {
      remarks.push(remark(row, "no_name"));
    } else if (columns.last === undefined || !first || !last) {
      return [{ row: row.row, ...partsOf(first || last, areFull && columns.last === undefined) }];
    } else {
      return [{ row: row.row, first, last }];
    }
    return [];
  });
  return { people, remarks };
}
