// Model-translated.
import type { english } from "../en/watch";
import { spanish as common } from "./common";

const { list } = common;

export const spanish: typeof english = {
  title: (code) => `Ver ${code} · Living Board`,
  cannotWatch: "Nada que ver",
  lobby: {
    scan: "Escanea y juega",
    locked: "La sala está cerrada",
    lockedHelp: "Habla con el árbitro si quieres entrar.",
    orType: (address) => `con la app Cámara, o abre ${address} y escribe`,
    qr: (url) => `Código QR de ${url}`,
    onlyLocal: "Los teléfonos no llegan a esta dirección. Conecta este equipo al wifi y recarga.",
    players: "personas",
    versus: "vs",
    reserves: (names) => `Esperan sitio: ${names}`,
  },
  call: {
    walk: "A caminar",
    walkHelp: "Quien queda fuera sale primero.",
    ready: "¡Teléfonos a mano!",
    readyHelp: "Confirma en tu teléfono. Desde ahora, todos se mueven a la vez.",
    hands: (side) => `${side}: ¿quién mueve?`,
    noHands: "Levanta la mano en tu teléfono.",
    oneHand: (name) => `${name} levanta la mano.`,
    manyHands: (hands) => `Hay ${hands} manos arriba. Solo puede quedar una.`,
    floor: (name) => `Mueve ${name}`,
    tag: (name) => `¿Pillará ${name}?`,
    extra: (name) => `Movimiento extra de ${name}`,
    pick: (name) => `${name} elige un poder`,
    place_back: (name) => `Vuelta de la última fila: ${name} elige casilla`,
    placing: "Colocación secreta",
    placingHelp: "Elige tu casilla en el teléfono y confirma.",
    lockedIn: (locked, all) => `${locked} de ${all} han confirmado`,
    mustCapture: "Esta jugada debe capturar.",
    orders: "Elige en secreto",
    point: "¡SEÑALA!",
    count: (ready, all) => `${ready} de ${all} a punto`,
    waitingFor: (names) => `Esperando a ${list(names)}`,
    over: "Fin de la partida",
    floorCheck: "Revisión de casillas",
    pause: {
      referee: "Quédate en tu casilla.",
      floor_check: "Ponte en la casilla que indica tu teléfono y confirma.",
      idle: "Nadie respondió. Confirma en tu teléfono para seguir.",
      restart: "El servidor se reinició. Confirma en tu teléfono para seguir.",
    },
  },
  routine: (moved, stayed) =>
    [
      moved > 0 && (moved === 1 ? "1 persona camina." : `${moved} personas caminan.`),
      stayed > 0 && (stayed === 1 ? "1 persona se queda." : `${stayed} personas se quedan.`),
    ]
      .filter(Boolean)
      .join(" "),
  andMore: (names, more) => `${names.join(", ")} y ${more} más`,
  walks: {
    label: "Faltan por moverse",
    to: (square) => `a la ${square}`,
    off: "sale del tablero",
    many: (walks) => `Faltan ${walks} por moverse.`,
  },
  follow: {
    label: "Seguir a alguien",
    nobody: "Seguir a alguien…",
    stop: "Todos",
    square: "Casilla",
    out: "Fuera",
    returning: "Volverá",
    waiting: "Espera sitio",
  },
  tools: {
    label: "Pantalla",
    voice: "Voz",
    voiceOn: "La narración está activada.",
    voiceHelp: "¿No se oye? Sube el volumen y quita el modo silencio.",
    fullScreen: "Pantalla completa",
    replays: "Repeticiones",
    join: "Entra",
  },
  result: {
    lastStep: "Así terminó",
    mostTags: "Quien más pilla",
    mostJumps: "Quien más salta",
    mostCaptures: "Quien más captura",
    rematch: (ready) => (ready === 1 ? "1 quiere la revancha" : `${ready} quieren la revancha`),
  },
};
