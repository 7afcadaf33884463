import isReplay from "schema:Replay";
import type { ErrorObject } from "ajv";
import type { Replay } from "../generated/protocol";
import { type Fault, findInconsistency, isRecord } from "./consistency";

const FORMAT: Replay["format"] = "livingboard-replay";
const VERSION: Replay["version"] = 1;

/** What editors save JSON in. Legacy code pages are refused: a guess would garble names. */
const ENCODINGS = ["utf-8", "utf-16le", "utf-16be"];

/** Why a file is not a replay. */
export type Refusal =
  | { kind: "too_large"; limit: number }
  | { kind: "empty" | "unreadable" | "packed" | "bad_encoding" | "not_json" | "broken_json" }
  | { kind: "other_format" | "saved_room" | "newer_version" | "no_games" | "too_many_games" }
  | Fault;

export type Reading = { replay: Replay } | { refusal: Refusal };

/** Reads a replay file as any editor may have saved it. It never throws. */
export function readReplay(bytes: Uint8Array): Reading {
  if (isPacked(bytes)) {
    return { refusal: { kind: "packed" } };
  }
  const texts = ENCODINGS.map((encoding) => decode(bytes, encoding));
  const source = (texts.find((text) => text?.includes(FORMAT)) ?? texts[0])?.trim();
  if (!source) {
    return { refusal: { kind: source === undefined ? "bad_encoding" : "empty" } };
  }
  if (source.startsWith('{"format":"livingboard-room"')) {
    return { refusal: { kind: "saved_room" } };
  }
  let value: unknown;
  try {
    value = JSON.parse(source);
  } catch {
    return { refusal: { kind: source.includes(FORMAT) ? "broken_json" : "not_json" } };
  }
  return checkReplay(value);
}

function checkReplay(value: unknown): Reading {
  if (!isRecord(value) || value.format !== FORMAT) {
    return { refusal: { kind: "other_format" } };
  }
  if (typeof value.version === "number" && value.version > VERSION) {
    return { refusal: { kind: "newer_version" } };
  }
  if (!isReplay(value)) {
    return { refusal: faultOf(isReplay.errors?.pop()) };
  }
  const fault = findInconsistency(value);
  return fault ? { refusal: fault } : { replay: value };
}

function faultOf(error: ErrorObject | undefined): Fault {
  const { missingProperty, tag } = error?.params ?? {};
  const pointer = [error?.instancePath, missingProperty ?? tag].filter(Boolean).join("/");
  const path = pointer
    .replace(/\/(\d+)/g, "[$1]")
    .replace(/^\//, "")
    .replace(/\//g, ".");
  return { kind: missingProperty ? "missing" : "invalid", path };
}

const PDN_TAG = /\[\s*\w+\s+["“]/;
const PDN_MOVE = /(^|\d\.)\s*[a-j]?\d\d?\s?[-x]\s?[a-j]?\d\d?\b/m;

/** Whether the server should see a file that is no replay. Nothing else leaves the browser. */
export function mayBePdn(name: string, bytes: Uint8Array, { kind }: Refusal): boolean {
  const source = ENCODINGS.map((encoding) => new TextDecoder(encoding).decode(bytes)).join("\n");
  const isOtherText = (kind === "not_json" || kind === "bad_encoding") && !source.includes(FORMAT);
  return isOtherText && (/\.pdn$/i.test(name) || PDN_TAG.test(source) || PDN_MOVE.test(source));
}

/** Mail programs and file managers like to zip or gzip what they pass on. */
function isPacked([one, two]: Uint8Array): boolean {
  return (one === 0x50 && two === 0x4b) || (one === 0x1f && two === 0x8b);
}

function decode(bytes: Uint8Array, encoding: string): string | undefined {
  try {
    return new TextDecoder(encoding, { fatal: true }).decode(bytes);
  } catch {
    return undefined;
  }
}
