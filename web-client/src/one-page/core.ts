import { block } from "./blocks";
import type { Input, Output, StoreReply, StoreRequest } from "./messages";
import { Store } from "./store";

export interface CoreEvents {
  said(output: Output): void;
  /** It has stopped, since a later core has the store. */
  deposed(): void;
  /** It has stopped, since it broke or could not read. Another may fare better. */
  failed(): void;
}

/** The hub, the rules and the bots on a thread of their own, and the store that they write to. */
export class Core {
  private readonly worker: Worker;
  /** Null where the browser stores nothing. The core's memory is then all that there is. */
  private readonly store = Store.claim().catch(() => null);
  private isStopped = false;

  constructor(private readonly events: CoreEvents) {
    this.worker = new Worker(
      URL.createObjectURL(new Blob([block("core")], { type: "text/javascript" })),
    );
    this.worker.onerror = () => this.stop(events.failed);
    this.worker.onmessage = ({ data }: MessageEvent<Output | StoreRequest>) => {
      if ("id" in data && data.id) events.said(data);
      else this.serve(data as StoreRequest).catch(() => this.stop(events.failed));
    };
  }

  /** Which of the store's cores this is. */
  async term(): Promise<number | undefined> {
    return (await this.store)?.term;
  }

  post(message: Input | StoreReply): void {
    this.worker.postMessage(message);
  }

  stop(then: () => void): void {
    if (this.isStopped) return;
    this.isStopped = true;
    this.worker.onmessage = null;
    this.worker.terminate();
    this.store.then((store) => store?.close());
    then();
  }

  private async serve({ type, body }: StoreRequest): Promise<void> {
    const store = await this.store;
    if (type === "read") {
      this.post({ type: "entries", is_stored: store !== null, body: await store?.read(body) });
      return;
    }
    // Without a store the page has warned already, and the hub must not wait for one.
    const isOurs = store ? await store.write(body).catch(() => undefined) : true;
    if (isOurs === false) this.stop(this.events.deposed);
    else this.post({ type: "written", is_stored: isOurs === true });
  }
}
