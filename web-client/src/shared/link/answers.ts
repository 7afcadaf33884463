import type { AckMessage, AnswerCommand, SeatId, WithdrawCommand } from "../../generated/protocol";
import { Refusal } from "../refusal";
import type { RoomState } from "./state";

/** A seat's last word on a prompt, which replaces any before it. */
export type SeatAnswer = AnswerCommand | WithdrawCommand;

export const choiceOf = (answer: SeatAnswer) => ("choice" in answer ? answer.choice : undefined);

interface Unconfirmed {
  command: SeatAnswer;
  inFlight: boolean;
  resolve(ack: AckMessage): void;
  reject(refusal: Refusal): void;
}

/** What the outbox needs from its link. */
export interface Courier {
  send(command: SeatAnswer): Promise<AckMessage>;
  /** The set of unconfirmed answers changed; `confirmed` is the one that the server just took. */
  changed(confirmed?: SeatAnswer): void;
}

/** Keeps each seat's latest answer until the server has it, or its prompt is over. */
export class AnswerOutbox {
  private readonly bySeat = new Map<SeatId, Unconfirmed>();

  constructor(private readonly courier: Courier) {}

  get unconfirmed(): SeatAnswer[] {
    return [...this.bySeat.values()].map((answer) => answer.command);
  }

  /** An answer that is replaced before it was sent shares the fate of the one that replaces it. */
  add(command: SeatAnswer): Promise<AckMessage> {
    const earlier = this.bySeat.get(command.seat);
    const reply = new Promise<AckMessage>((resolve, reject) => {
      this.bySeat.set(command.seat, { command, inFlight: false, resolve, reject });
    });
    if (earlier && !earlier.inFlight) reply.then(earlier.resolve, earlier.reject);
    return reply;
  }

  /** Takes back an order that a reload or a restart lost, unless its seat has a newer one. */
  recover(command: SeatAnswer): void {
    // Nobody waits for this reply: if it is refused, the page shows that no order is in.
    if (!this.bySeat.has(command.seat)) this.add(command).catch(() => {});
  }

  /** Sends what can be sent, and drops what is too late. Call it only while online. */
  flush({ phase, you }: RoomState): void {
    for (const answer of [...this.bySeat.values()]) {
      if (answer.inFlight) continue;
      const own = you.find(({ seat }) => seat === answer.command.seat);
      const samePrompt = own && phase?.prompt === answer.command.prompt;
      const opensLater = phase?.kind === "walk" || phase?.kind === "ready";
      if (samePrompt && opensLater) continue;
      if (samePrompt && own.choices) this.dispatch(answer);
      else this.drop(answer, new Refusal("stale_prompt"));
    }
  }

  abandon(refusal: Refusal): void {
    for (const answer of [...this.bySeat.values()]) this.drop(answer, refusal);
  }

  private dispatch(answer: Unconfirmed): void {
    answer.inFlight = true;
    this.courier.send(answer.command).then(
      (ack) => {
        this.remove(answer);
        this.courier.changed(answer.command);
        answer.resolve(ack);
      },
      (refusal: Refusal) => {
        answer.inFlight = false;
        const stillWanted = this.bySeat.get(answer.command.seat) === answer;
        if (refusal.code !== "offline" || !stillWanted) this.drop(answer, refusal);
      },
    );
  }

  private drop(answer: Unconfirmed, refusal: Refusal): void {
    this.remove(answer);
    this.courier.changed();
    answer.reject(refusal);
  }

  private remove(answer: Unconfirmed): void {
    if (this.bySeat.get(answer.command.seat) === answer) this.bySeat.delete(answer.command.seat);
  }
}
