import type {
  AckMessage,
  Command,
  HelloCommand,
  SeatId,
  SeatLostMessage,
} from "../../generated/protocol";
import { Refusal, type RefusalCode } from "../refusal";
import { AnswerOutbox, choiceOf, type SeatAnswer } from "./answers";
import { Connection, type News } from "./connection";
import { droppedOrders, type KeptOrders, keepOrders, ordersToResend } from "./orders";
import { Redial, type Route } from "./redial";
import { holdsOrders, isQuestionOpen, merge, type RoomState, withPending } from "./state";
import type { OpenTransport } from "./transport";

const PROTOCOL_VERSION = 1;
const FEATURES = ["walks", "taps", "guesses"];
const WAKE_REPLY_WITHIN_MS = 1500;

/** Trying again cannot mend these. */
const FINAL: RefusalCode[] = ["unknown_room", "unreadable_room", "wrong_key", "bad_version"];

export type Greeting = Pick<HelloCommand, "role" | "key" | "tokens">;

export interface LinkView {
  status: "connecting" | "online" | "reconnecting" | "ended";
  /** Null before the first snapshot. It stays while the link is down. */
  state: RoomState | null;
  /** Why the link ended, or why the server turned down the latest attempt. */
  refusal: Refusal | null;
  /** Answers that were tapped, and that the server has not acknowledged. */
  unconfirmed: SeatAnswer[];
  /** The seats whose latest order was acknowledged, and did not count after all. */
  dropped: SeatId[];
}

export interface LinkOptions {
  routes: Record<Route, OpenTransport>;
  /** Asked at every attempt, so that it can name the latest tokens. */
  greeting(): Greeting;
  isVisible(): boolean;
  /** What the page kept before a reload, and how it keeps more. */
  orders: KeptOrders;
  keep(orders: KeptOrders): void;
  changed(view: LinkView): void;
  seatLost?(message: SeatLostMessage): void;
}

/** A page's tie to its room, over as many connections as it takes. */
export class Link {
  view: LinkView = {
    status: "connecting",
    state: null,
    refusal: null,
    unconfirmed: [],
    dropped: [],
  };

  private connection?: Connection;
  /** The server has taken this connection's greeting. */
  private greeted = false;
  private orders: KeptOrders;
  private retryTimer?: ReturnType<typeof setTimeout>;
  private readonly redial = new Redial();
  private readonly outbox = new AnswerOutbox({
    send: (command) => this.sendNow(command),
    changed: (confirmed) => this.showAnswers(confirmed),
  });

  constructor(private readonly options: LinkOptions) {
    this.orders = options.orders;
  }

  /** Drops whatever connection there is, and makes a new one now. */
  connect(): void {
    this.hangUp();
    this.update({ status: this.view.state ? "reconnecting" : "connecting" });
    const connection = new Connection(this.options.routes[this.redial.route], {
      opened: () => (this.redial.keepOpened() ? this.greet(connection) : this.connect()),
      received: (news) => this.receive(news),
      closed: (refusal) => this.retry(refusal),
      overdue: (isOverdue) => this.showOverdue(isOverdue),
      isVisible: this.options.isVisible,
      isUrgent: () => this.options.isVisible() && isQuestionOpen(this.view.state),
    });
    this.connection = connection;
  }

  /** Rejects with a Refusal: `offline` at once if the link is down, but an answer waits for it. */
  send(command: Command): Promise<AckMessage> {
    const isAnswer = command.type === "answer" || command.type === "withdraw";
    if (!isAnswer || this.view.status === "ended") return this.sendNow(command);
    const reply = this.outbox.add(command);
    this.flush();
    this.showAnswers();
    return reply;
  }

  /** The page was shown or hidden, or the network came or went: find out now where we stand. */
  check(): void {
    if (this.view.status === "online") this.connection?.ping(WAKE_REPLY_WITHIN_MS);
    else if (this.view.status !== "ended" && this.options.isVisible()) this.connect();
  }

  hangUp(): void {
    clearTimeout(this.retryTimer);
    this.connection?.close();
    this.connection = undefined;
    this.greeted = false;
  }

  private sendNow(command: Command): Promise<AckMessage> {
    if (this.greeted && this.connection) return this.connection.send(command);
    return Promise.reject(new Refusal("offline"));
  }

  private greet(connection: Connection): void {
    const hello = { version: PROTOCOL_VERSION, features: FEATURES, ...this.options.greeting() };
    connection.send({ type: "hello", ...hello }).then(
      () => {
        if (connection !== this.connection) return;
        this.greeted = true;
        this.redial.succeeded();
        this.update({ status: "online", refusal: null });
        if (!this.options.isVisible()) connection.ping();
        this.flush();
      },
      (refusal: Refusal) => {
        if (connection === this.connection) this.retry(refusal);
      },
    );
  }

  private receive(news: News): void {
    if (news.type === "state") {
      const state = merge(this.view.state, news, performance.now());
      const lost = news.snapshot && state ? ordersToResend(this.orders, state) : [];
      for (const order of lost) this.outbox.recover(order);
      this.show(state);
      this.flush();
    } else if (news.type === "seat_lost") {
      this.options.seatLost?.(news);
    } else if (news.type === "bye") {
      if (news.reason === "shutdown") this.retry();
      else this.end(new Refusal(news.reason));
    }
  }

  private retry(refusal?: Refusal): void {
    if (refusal && FINAL.includes(refusal.code)) {
      this.end(refusal);
      return;
    }
    if (!this.greeted) this.redial.failed();
    this.hangUp();
    this.retryTimer = setTimeout(() => this.connect(), this.redial.delayMs(Math.random()));
    this.update({
      status: this.view.state ? "reconnecting" : "connecting",
      refusal: refusal ?? this.view.refusal,
    });
  }

  private end(refusal: Refusal): void {
    this.hangUp();
    this.update({ status: "ended", refusal });
    this.outbox.abandon(refusal);
  }

  private flush(): void {
    if (this.greeted && this.view.state) this.outbox.flush(this.view.state);
  }

  /** An order is only acknowledged, so the client itself records it as pending. */
  private showAnswers(confirmed?: SeatAnswer): void {
    let { state } = this.view;
    if (confirmed && state?.phase?.prompt === confirmed.prompt && holdsOrders(state.phase)) {
      state = withPending(state, confirmed.seat, choiceOf(confirmed));
    }
    this.show(state);
  }

  private show(state: RoomState | null): void {
    if (!state) return;
    const { unconfirmed } = this.outbox;
    const orders = keepOrders(this.orders, state, unconfirmed);
    if (JSON.stringify(orders) !== JSON.stringify(this.orders)) this.options.keep(orders);
    this.orders = orders;
    this.update({ state, unconfirmed, dropped: droppedOrders(orders, state) });
  }

  private showOverdue(isOverdue: boolean): void {
    const status = isOverdue ? "reconnecting" : "online";
    if (this.greeted && status !== this.view.status) this.update({ status });
  }

  private update(change: Partial<LinkView>): void {
    this.view = { ...this.view, ...change };
    this.options.changed(this.view);
  }
}
