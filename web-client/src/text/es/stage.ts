// Model-translated.
import type { english } from "../en/stage";

export const spanish: typeof english = {
  game: "Partida",
  round: "Ronda",
  points: "puntos",
  withBonus: (bonus) => `puntos, con ${bonus} por no llevarla`,
  inPlay: "en juego",
  wins: "Van",
  series: (red, white, draws) => `Partidas ganadas: ${red}, ${white}. Empates: ${draws}.`,
  isIt: (name) => `${name} la lleva`,
  roundsToTag: (rounds) => (rounds === 1 ? "ronda más" : "rondas más"),
  lastChance: "En la última fila: pilla ya, o queda fuera",
  tags: "Pilla",
  jumps: "Salta",
  captures: "Captura",
  turnsLeft: (turns) =>
    turns === 1 ? "turno más, si nadie captura" : "turnos más, si nadie captura",
  pool: "Los poderes que se pueden elegir",
  lineup: {
    beside: "Espera junto al tablero",
    secret: "Cada equipo se coloca en secreto",
    locked: "confirmado",
    choosing: "eligiendo",
  },
  coin: "Cara o cruz",
  spotlight: {
    used: (name) => `${name} usa`,
    picked: (name) => `${name} elige`,
    has: (name) => `${name} tiene`,
  },
  pdn: "Descargar en PDN",
  commentary: "Narración",
};
