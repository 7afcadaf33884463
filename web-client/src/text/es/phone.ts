// Model-translated.
import type { english } from "../en/phone";
import { spanish as common } from "./common";

const rounds = (count: number) => (count === 1 ? "1 ronda" : `${count} rondas`);

export const spanish: typeof english = {
  room: (code) => `Sala ${code}`,
  playHere: "Jugar aquí",

  join: {
    title: "Únete al juego",
    name: "Tu nombre",
    side: "Equipo",
    anySide: "Da igual",
    submit: "Entrar",
    joining: "Entrando…",
    generatedName: "Te daremos un nombre.",
    underWay: "Hay una partida en marcha. Puedes mirar hasta que haya sitio para ti.",
    watch: "Solo mirar",
    teammate: "Añadir a alguien",
    teammateName: "Su nombre",
    teammateHelp: "No tiene teléfono, así que este preguntará por los dos.",
    add: "Añadir",
    forgetful: "Este navegador no guarda nada. No cierres la pestaña, o pide tu puesto al árbitro.",
  },
  seatLost: {
    removed: "El árbitro te sacó de la sala. Pregúntale antes de volver a entrar.",
    handed_over: "Tu puesto pasó a otro dispositivo. Sigue jugando allí.",
    gone: "Tu puesto ya no está en este teléfono. Pídeselo al árbitro o vuelve a entrar.",
  },
  seatOf: {
    removed: (name) => `El árbitro sacó a ${name} de la sala.`,
    handed_over: (name) => `${name} pasó a otro dispositivo.`,
    gone: (name) => `${name} ya no está en este teléfono.`,
  },
  dropped: {
    own: "Tu última jugada no contó.",
    of: (names) => `La última jugada de ${common.list(names)} no contó.`,
  },
  walk: { first: "Primero, camina", there: "Ya estoy", allThere: "Ya estamos" },
  sitsOut: "Un bot ocupa tu lugar hasta que toques Jugar otra vez.",
  whose: (name) => `Para ${name}`,
  bonus: (side, points) => `con ${points} para ${side} por no llevarla`,

  square: "Casilla",
  offBoard: "Fuera",
  players: "Jugadores en este teléfono",
  youAreIt: "¡La llevas!",
  isIt: (name) => `La lleva ${name}`,
  rounds,
  fuse: (left) => `Mecha: ${rounds(left)}`,
  lastInstruction: (sentence) => `Lo último: ${sentence}`,
  letThemLeave: (names) => `Primero deja salir a ${common.list(names)}.`,

  lobby: {
    standOn: "Ponte en la",
    moved: "¡Cambio! Ve a la",
    renamed: (real, name) => `${real}, juegas como ${name}.`,
    moveTo: (name, side) => `Pasar a ${name} a ${side}`,
    waitBeside: "Espera junto al tablero",
    sentLater: "Primero recibes un poder. Luego este teléfono te manda a tu casilla.",
    sideFull: "Tu equipo está completo. Espera a que haya sitio.",
    joined: (count) => `Hay ${count}. El árbitro da la salida.`,
    practice: "Practicar",
    switchTo: (side) => `Ir a ${side}`,
  },
  powers: {
    all: "Ver los poderes",
    own: (power) => `Tu poder: ${power}`,
    picked: (name) => `${name} eligió`,
    pickLater: "Espera junto al tablero. Pronto eliges.",
    placing: "Los dos equipos se colocan en secreto.",
  },
  coin: {
    title: "Cara o cruz",
    pick: (side) => `Eligen primero: ${side}`,
    turn: (side) => `Empiezan: ${side}`,
  },
  bound: {
    held: (name) => `${name} te agarra: no puedes actuar este turno.`,
    own: "Tienes que capturar.",
    others: (names) =>
      `Tu equipo debe capturar, y ${common.list(names)} ${names.length > 1 ? "pueden" : "puede"}.`,
  },
  awake: {
    title: "Que no se apague la pantalla",
    iphone: "iPhone: Ajustes, Pantalla y brillo, Bloqueo automático, 5 minutos.",
    android: "Android: Ajustes, Pantalla, Tiempo de espera, 5 minutos o más.",
    reassurance: "Si se bloquea, desbloquéalo. No pierdes tu puesto.",
  },

  pause: {
    referee: "Para donde estés.",
    idle: "Nadie respondía.",
    restart: "El servidor volvió. Revisa tu casilla.",
    yourSquare: "Tu casilla",
    stayOff: "Quédate fuera del tablero",
    paused: "Sigue la pausa",
    floorCheck: "Revisión de casillas",
    confirm: (square) => `Estoy en la ${square}`,
    confirmed: "¡Gracias! Quédate ahí.",
  },

  watching: {
    turn: (side) => `Mueven: ${side}`,
    choosing: (name) => `Elige ${name}`,
    out: "Estás fuera",
    waiting: "Por ahora, miras",
    round: (round, last) => `Ronda ${round}${last ? ` de ${last}` : ""}`,
  },

  result: {
    won: "¡Ganaste!",
    lost: "¡Bien jugado!",
    tags: "Pillados",
    jumps: "Saltos",
    captures: "Capturas",
    score: "Partidas ganadas",
    rematch: "Jugar otra vez",
    rematchAsked: "El árbitro empieza la siguiente.",
    replay: "Ver la repetición",
  },

  tips: {
    it: (fuse) =>
      fuse ? `La llevas: pilla a alguien en ${rounds(fuse)}.` : "La llevas: pilla a un rival.",
    farRow: "En la última fila, pillas al momento o quedas fuera.",
    lastChance: "¡Última fila! Pilla a alguien ya, o quedas fuera.",
    replaced: "Un bot ocupa tu lugar. Pide al árbitro que te dé entrada.",
    barred: (name) => `No vale pillar a ${name}.`,
    waiting: "El árbitro puede darte entrada, o juegas la próxima partida.",
    returning: (count) => `No te alejes: vuelves después de ${rounds(count)}.`,
    hands: "¿Varias manos arriba? Solo puede quedar una.",
    jump: "Para saltar a alguien, rodéalo. ¡Sin tocar!",
    tag: "Se pilla en la pantalla: la lleva tu rival y tú mueves otra vez.",
    extra: "Una jugada gratis. ¡Úsala para escapar!",
    orders: "Si dos eligen la misma casilla, ninguno se mueve.",
    king: "Eres dama: también puedes retroceder.",
    kingInTag: "Eres dama: también puedes retroceder, salvo si tu equipo la lleva.",
    cards: "Toca un peón para ver su poder.",
    squares: "Tu poder es el de la casilla que pisas.",
    preview: "Nada cuenta hasta que confirmes.",
    pick: "Toca un poder para leer su carta. Será tuyo toda la partida.",
    place: "Que el otro equipo no vea esta pantalla. No entres aún al tablero.",
    place_back: "Solo se corona un Latente. Los demás siguen desde su mitad.",
    turnsLeft: (turns) =>
      `Sin capturas, la partida acaba ${turns === 1 ? "tras este turno" : `en ${turns} turnos`}.`,
  },

  menu: {
    title: "Menú",
    speech: "Leer en voz alta",
    beeps: "Pitidos al contar",
    vibration: "Vibrar",
    leave: (name) => `Salir como ${name}`,
    reallyLeave: "¿Salir del todo? Si hay partida, un bot ocupa tu lugar.",
    yesLeave: "Sí, salir",
  },

  practice: {
    title: "Práctica",
    teammate: "Sam",
    opponent: "Leo",
    tips: {
      step: "Elige una casilla delante de ti. Es una práctica: no camines.",
      jump: "Leo está a tu lado. ¡Prueba el salto!",
      hands: "Los equipos se turnan. Levanta la mano para mover tú.",
      power: "En esta práctica eres Explorador, que puede dar dos pasos.",
      countdown: "En la partida, todos cuentan a la vez.",
      point: "¡Señala con el brazo y levanta la vista!",
      walk: "En la partida, ahora haces lo que dice aquí.",
    },
    next: "Siguiente",
    done: "Entendido",
  },
};
