// One window of this page runs the core, and the others reach it through that one. If it closes or
// falls silent, the next that needs a core starts one. Two at once can do no harm, since the store
// takes writes only from the later.

import { load, remembers, save } from "../shared/storage";
import { Core } from "./core";
import type { Input, Output } from "./messages";

const SILENCE_MS = 1500;
/** Longer than a reload takes, so that the core stays with the window that people act in. */
const ONLOOKERS_SILENCE_MS = 15_000;

type Word =
  | { kind: "input"; input: Input }
  | { kind: "output"; output: Output }
  | { kind: "here" | "left" | "failed" }
  | { kind: "took_over"; term: number };

export interface Listener {
  said(output: Output): void;
  /** The core that it spoke to is gone. */
  lost(hasFailed: boolean): void;
}

export class Exchange {
  private readonly channel = new BroadcastChannel("livingboard");
  private readonly listeners = new Map<string, Listener>();
  private core?: Core;
  /** A hint, which spares a lone window the wait. */
  private mayBeElsewhere = load("coreRuns", false) || !remembers();
  private hasMetCore = false;
  private silence?: ReturnType<typeof setTimeout>;

  constructor(private readonly onlyLooksOn: () => boolean) {
    this.channel.onmessage = ({ data }) => this.hear(data);
    addEventListener("pagehide", () => this.leave());
  }

  /** Returns the id to post with, until `forget`. */
  listen(listener: Listener): string {
    const id = crypto.getRandomValues(new Uint32Array(2)).join("-");
    this.listeners.set(id, listener);
    return id;
  }

  forget(id: string): void {
    this.listeners.delete(id);
  }

  post(input: Input): void {
    if (!this.core && !this.mayBeElsewhere) {
      if (input.type === "close") return;
      this.takeOver();
    }
    if (this.core) {
      this.core.post(input);
      return;
    }
    this.tell({ kind: "input", input });
    const patience = this.hasMetCore && this.onlyLooksOn() ? ONLOOKERS_SILENCE_MS : SILENCE_MS;
    this.silence ??= setTimeout(() => this.startAfresh(false), patience);
  }

  private tell(word: Word): void {
    this.channel.postMessage(word);
  }

  private hear(word: Word): void {
    if (word.kind === "input") {
      if (this.core) this.tell({ kind: "here" });
      this.core?.post(word.input);
    } else if (word.kind === "output") {
      this.listeners.get(word.output.id)?.said(word.output);
    } else if (word.kind === "here") {
      this.hasMetCore = true;
      this.endSilence();
    } else if (this.core) {
      if (word.kind === "took_over") this.yieldTo(this.core, word.term);
    } else {
      // A window that has left may only be reloading, and is given the time to come back.
      this.startAfresh(word.kind !== "failed", word.kind === "failed");
    }
  }

  private takeOver(): void {
    const core = new Core({
      said: (output) => {
        const listener = this.listeners.get(output.id);
        if (listener) listener.said(output);
        else this.tell({ kind: "output", output });
      },
      deposed: () => this.startAfresh(true),
      failed: () => this.resign("failed"),
    });
    this.core = core;
    save("coreRuns", true);
    core.term().then((term) => term && this.tell({ kind: "took_over", term }));
  }

  private async yieldTo(core: Core, term: number): Promise<void> {
    const own = await core.term();
    if (own && own < term) core.stop(() => this.startAfresh(true));
  }

  private resign(kind: "left" | "failed"): void {
    save("coreRuns", false);
    this.tell({ kind });
    this.core = undefined;
    if (kind === "failed") this.startAfresh(false, true);
  }

  private leave(): void {
    for (const id of this.listeners.keys())
      this.tell({ kind: "input", input: { type: "close", id } });
    this.core?.stop(() => this.resign("left"));
    // The back button may bring the page back just as it was left.
    addEventListener("pageshow", () => this.startAfresh(true), { once: true });
  }

  private endSilence(): void {
    clearTimeout(this.silence);
    this.silence = undefined;
  }

  private startAfresh(mayBeElsewhere: boolean, hasFailed = false): void {
    this.endSilence();
    this.core = undefined;
    this.mayBeElsewhere = mayBeElsewhere;
    for (const listener of [...this.listeners.values()]) listener.lost(hasFailed);
  }
}
