import type { AckMessage, Command, ServerMessage } from "../../generated/protocol";
import { Refusal } from "../refusal";
import type { OpenTransport, Transport } from "./transport";

const OPEN_WITHIN_MS = 4000;
const PING_AFTER_MS = 10_000;
const REPLY_WITHIN_MS = 4000;
/** While it is urgent, a loss shows within the sum of these two. */
const URGENT_PING_AFTER_MS = 1500;
const OVERDUE_AFTER_MS = 2000;

export type News = Exclude<ServerMessage, { type: "ack" | "error" }>;

export interface ConnectionEvents {
  opened(): void;
  received(news: News): void;
  closed(refusal?: Refusal): void;
  /** While it is urgent, a reply is overdue, or has come after all. The link may just be slow. */
  overdue(isOverdue: boolean): void;
  isVisible(): boolean;
  isUrgent(): boolean;
}

interface Waiter {
  resolve(ack: AckMessage): void;
  reject(refusal: Refusal): void;
}

/**
 * The life of one transport. It pairs replies with commands, and notices silence by itself, since
 * the socket of a phone that slept can be dead without ever saying so.
 */
export class Connection {
  private readonly transport: Transport;
  private readonly waiters = new Map<number, Waiter>();
  private lastId = 0;
  private timer?: ReturnType<typeof setTimeout>;
  private expectingReply = false;
  private isClosed = false;

  constructor(
    open: OpenTransport,
    private readonly events: ConnectionEvents,
  ) {
    this.transport = open({
      opened: () => events.opened(),
      received: (message) => this.receive(message),
      closed: (refusal) => this.lose(refusal),
    });
    this.after(OPEN_WITHIN_MS, () => this.lose());
  }

  send(command: Command): Promise<AckMessage> {
    this.lastId += 1;
    const id = this.lastId;
    this.transport.send({ ...command, id });
    if (!this.expectingReply) this.expectReply(REPLY_WITHIN_MS);
    return new Promise((resolve, reject) => this.waiters.set(id, { resolve, reject }));
  }

  /** Tells the server whether anyone is looking, and counts as lost if nothing comes back. */
  ping(withinMs = REPLY_WITHIN_MS): void {
    // A refusal is a sign of life too, and a loss is reported through `closed`.
    this.send({ type: "ping", visible: this.events.isVisible() }).catch(() => {});
    this.expectReply(withinMs);
  }

  /** Rejects every unanswered command. No event follows. */
  close(): void {
    this.isClosed = true;
    clearTimeout(this.timer);
    this.transport.close();
    for (const waiter of this.waiters.values()) waiter.reject(new Refusal("offline"));
    this.waiters.clear();
  }

  private lose(refusal?: Refusal): void {
    this.close();
    this.events.closed(refusal);
  }

  private receive(message: ServerMessage): void {
    this.events.overdue(false);
    if (message.type === "ack" || message.type === "error") {
      const id = message.id ?? 0;
      const waiter = this.waiters.get(id);
      this.waiters.delete(id);
      if (message.type === "ack") waiter?.resolve(message);
      else waiter?.reject(new Refusal(message.code, message.detail));
    } else {
      this.events.received(message);
    }
    if (this.isClosed) return;
    this.expectingReply = false;
    if (this.waiters.size > 0) this.expectReply(REPLY_WITHIN_MS);
    else
      this.after(this.events.isUrgent() ? URGENT_PING_AFTER_MS : PING_AFTER_MS, () => this.ping());
  }

  private expectReply(withinMs: number): void {
    this.expectingReply = true;
    if (withinMs <= OVERDUE_AFTER_MS || !this.events.isUrgent()) {
      this.after(withinMs, () => this.lose());
      return;
    }
    this.after(OVERDUE_AFTER_MS, () => {
      this.after(withinMs - OVERDUE_AFTER_MS, () => this.lose());
      this.events.overdue(true);
    });
  }

  private after(ms: number, action: () => void): void {
    clearTimeout(this.timer);
    this.timer = setTimeout(action, ms);
  }
}
