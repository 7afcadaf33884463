// Model-translated.
import type { english } from "../en/common";

export const spanish: typeof english = {
  product: "Living Board",
  side: { red: "Rojas", white: "Blancas" },
  armies: {
    trolls_fairies: { red: "Troles", white: "Hadas" },
    dwarves_goblins: { red: "Enanos", white: "Trasgos" },
    dragons_knights: { red: "Dragones", white: "Caballeros" },
  },
  direction: {
    forward_left: "adelante a la izquierda",
    forward_right: "adelante a la derecha",
    back_left: "atrás a la izquierda",
    back_right: "atrás a la derecha",
  },
  list: (items) =>
    items.length < 2 ? items.join("") : `${items.slice(0, -1).join(", ")} y ${items.slice(-1)}`,
  it: "La lleva",
  king: "Dama",
  freeze: "¡QUIETOS!",
  back: "Atrás",
  cancel: "Cancelar",
  close: "Cerrar",
  home: "Ir a la página de inicio",
  connecting: "Conectando…",
  reconnecting: "Reconectando…",
  sound: {
    despite: "Suena incluso en modo silencio.",
    check: "¿No suena? Quita el modo silencio.",
  },
  secondsLeft: (seconds) => (seconds === 1 ? "Queda 1 segundo" : `Quedan ${seconds} segundos`),
};
