// Holds a conversation with a server, one command after another, to record it or to repeat it.

/** These differ from run to run. A command names one by its placeholder. */
const SECRETS = ["token", "ticket", "prompt"];
/** These do too, or are estimates. */
const PASSING = ["code", "remaining_ms", "presence", "pause_id", "dropped", "usual_minutes"];

function steady(value, keep = []) {
  const replacer = (key, field) => {
    if (keep.includes(key)) {
      return field;
    }
    if (key === "walk" && field?.id) {
      return { ...field, id: undefined };
    }
    return SECRETS.includes(key) ? `$${key}` : PASSING.includes(key) ? undefined : field;
  };
  return JSON.parse(JSON.stringify(value, replacer));
}

export class Conversation {
  /** By name. */
  clients = {};
  #room;
  #ticket;

  constructor(room) {
    this.#room = room;
  }

  /** Gives the reply, and the sections that its sender then holds. */
  async say(who, { type, ...fields }) {
    if (type === "hello") {
      const tokens = fields.tokens && [this.clients[who].token];
      const key = fields.key && this.#room.key;
      const { token } = this.clients[who] ?? {};
      this.clients[who] = Object.assign(await this.#room.connect({ ...fields, tokens, key }), {
        token,
      });
    }
    const client = this.clients[who];
    if (fields.prompt === "$prompt") {
      await client.send("ping");
      fields.prompt = client.state.phase.prompt;
    }
    if (fields.ticket) {
      fields.ticket = this.#ticket;
    }
    const reply = type === "hello" ? client.messages.at(-1) : await client.attempt(type, fields);
    client.token = reply.token ?? client.token;
    this.#ticket = reply.ticket ?? this.#ticket;
    return { reply: steady({ ...reply, id: undefined }, ["code"]), state: steady(client.state) };
  }
}
