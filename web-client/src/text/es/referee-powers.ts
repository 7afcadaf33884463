// Model-translated.
import type { english } from "../en/referee-powers";

export const spanish: typeof english = {
  deal: "Quién recibe cada poder",
  deals: {
    random: {
      label: "Al azar",
      hint: "El inicio más rápido. Después, cada equipo se coloca en secreto.",
    },
    draft: { label: "Por elección", hint: "Los equipos se turnan y cada jugador elige su poder." },
    preset: {
      label: "Los asigno yo",
      hint: "Das un poder a cada jugador y puedes guardar el reparto.",
    },
    by_square: {
      label: "Por casilla",
      hint: "Cada jugador recibe el poder con el número de su casilla de salida.",
    },
    on_squares: {
      label: "En las casillas",
      hint: "Cada casilla tiene un poder, para quien empieza el turno en ella.",
    },
  },
  theme: "Ejércitos",
  ownNames: "Mis propios nombres",
  armyName: (side) => `Nombre para ${side}`,
  more: "Poderes propios y final",
  pool: {
    title: "Elegir los poderes",
    count: (chosen, all) => `${chosen} de ${all} en juego`,
    all: "Todos",
    simple: "Los sencillos",
    none: "Ninguno",
    tooFew: (needed) => `Marca al menos ${needed}: un equipo no repite poderes.`,
    submit: (count) => (count === 1 ? "Jugar con 1 poder" : `Jugar con ${count} poderes`),
  },
  assign: {
    title: "Asignar los poderes",
    count: (count) => `Asignados: ${count}. Los demás reciben uno al azar.`,
    random: "Al azar",
    spare: (place) => `Jugador ${place}`,
    submit: "Usar estos poderes",
  },
  sets: {
    title: "Repartos guardados",
    hint: "Se quedan en este navegador, para cualquier sala.",
    notKept: "Este navegador no guarda nada: los repartos duran lo que esta pestaña.",
    name: "Nombre de este reparto",
    save: "Guardar",
    use: (name) => `Usar ${name}`,
    forget: (name) => `Borrar ${name}`,
    confirmForget: (name) => ({
      title: `¿Borrar el reparto ${name}?`,
      detail: "Este navegador lo olvida para siempre.",
      yes: "Borrar para siempre",
    }),
    confirmReplace: (name) => ({
      title: `¿Sustituir el reparto ${name}?`,
      detail: "Se pierde el reparto que ahora tiene ese nombre.",
      yes: "Sustituir",
    }),
    noRoom:
      "Este reparto trae poderes propios y no caben en la sala. Borra antes alguno de la sala.",
  },
  squares: {
    title: "Ordenar los poderes",
    usual: "Cada casilla tiene el poder de su número.",
    own: "En tu propio orden.",
    shuffle: "Mezclar",
    reset: "Por número",
    submit: "Usar este orden",
  },
  own: {
    title: "Tus propios poderes",
    count: (count, most) => `${count} de ${most} creados`,
    intro: "Mezcla hasta tres poderes con un nombre nuevo, o escribe una carta que aplicarás tú.",
    add: "Crear un poder",
    edit: "Cambiar",
    remove: "Borrar",
    name: "Nombre",
    nameTaken: "Otro poder ya se llama así. Elige otro nombre.",
    confirmRemove: (name) => ({
      title: `¿Borrar ${name}?`,
      detail: "Su carta se borra, y quien lo tenía asignado recibe un poder al azar.",
      yes: "Borrar para siempre",
    }),
    sentence: "Qué hace, en una frase",
    part: (place) => `Parte ${place}`,
    noPart: "Ninguna",
    mixed: "En cada turno se usa una de sus partes. Las que siempre están activas valen todas.",
    cardOnly: "Sin partes es solo una carta. Cuando se use, aplícala con «Corregir el tablero».",
    submit: "Guardar el poder",
  },
};
