// Model-translated.
import type { english } from "../en/replay";

const AGAIN = "Descarga la repetición otra vez.";

export const spanish: typeof english = {
  title: "Repetición · Living Board",
  loading: "Cargando la repetición…",
  noReplay: "Aquí no hay repetición",
  noSuchGame: (game) => `Esta sala no tiene partida ${game}. Revisa el número del enlace.`,
  ofRoom: (code) => `Repetición · ${code}`,
  step: (step, last) => `Paso ${step} de ${last}`,
  slider: "Paso",
  keys: {
    first: "Primer paso",
    previous: "Paso anterior",
    play: "Reproducir",
    pause: "Pausar",
    next: "Paso siguiente",
    last: "Último paso",
  },
  link: "Comparte",
  games: "Partidas",
  game: (game) => `Partida ${game}`,
  download: "Descargar",
  live: "Ver en directo",
  open: "Abrir un archivo",
  openAnother: "Abrir otro archivo",
  openTitle: "Repite una partida",
  openHelp:
    "Elige una repetición descargada o un archivo PDN de damas, o suéltalo aquí. La repetición no sale de este dispositivo. El servidor lee el PDN y no lo guarda.",
  file: {
    summary: (games, legal) =>
      `${games === 1 ? "1 partida" : `${games} partidas`}, ${legal} sin errores`,
    search: "Jugador, torneo o número",
    found: (games) => (games === 1 ? "1 partida encontrada" : `${games} partidas encontradas`),
    more: (count) => `Mostrar ${count} más`,
    allGames: "Todas las partidas",
    moves: "Jugadas",
    faulty: "tiene un problema",
    problems: (count) =>
      count === 1 ? "1 partida tiene un problema" : `${count} partidas tienen un problema`,
    openUpTo: "Abrirla hasta ahí",
    atMove: (game, ply, move) => `Partida ${game}, jugada ${ply} contando ambos bandos, «${move}»`,
    looksOther: (sign) =>
      `parece otra clase de damas, porque ${sign}. Solo se abren las damas inglesas.`,
    impossible: (fen, why) => `su posición inicial, «${fen}», no es posible: ${why}.`,
    reason: {
      white_first: () => "empiezan las Blancas",
      high_squares: (square) => `tiene una casilla ${square}, y las nuestras llegan a 32`,
      lettered_squares: () => "sus casillas llevan letras",
      not_fen: () => "no se puede leer como FEN",
      off_board: (square) => `el tablero no tiene casilla ${square}`,
      shared_square: (square) => `hay dos fichas en la casilla ${square}`,
      no_pieces: (_square, side) => `las ${side} no tienen fichas`,
      too_many_pieces: (_square, side) => `las ${side} tienen demasiadas fichas`,
    },
    cause: {
      other_game: (name) => `es otro juego (${name}). Solo se abren las damas inglesas.`,
      bad_position: (fen) => `su posición inicial, «${fen}», no es posible.`,
      unreadable: "no se puede leer como una jugada.",
      empty_square: "no hay ficha en la casilla de la que sale.",
      wrong_side: "esa ficha es del bando al que no le toca.",
      illegal_move: "la ficha no puede moverse así.",
      must_capture: "había un salto posible, y era obligatorio.",
      unfinished_jump: "la ficha podía seguir saltando, y debía hacerlo.",
      ambiguous: "encajan varios saltos. Escribe cada casilla en la que cae.",
      too_long: "la partida es demasiado larga para mostrarla más allá de esta jugada.",
      game_over: "la partida ya había terminado.",
    },
  },
  refusal: {
    too_large: (bytes) =>
      `El archivo supera el límite de ${Math.floor(bytes / 1024)} KiB. Elige el .json de una repetición o divide el PDN.`,
    empty: `El archivo está vacío. ${AGAIN}`,
    unreadable: "No se pudo leer el archivo. Cópialo a este dispositivo y elígelo otra vez.",
    packed: "Es un archivo comprimido. Descomprímelo y elige el archivo que contiene.",
    bad_encoding: "El archivo no es texto Unicode. Si lo editaste, guárdalo como UTF-8.",
    not_json: "El archivo no es JSON ni PDN. Elige el .json de una repetición o un archivo .pdn.",
    too_many_games:
      "Este archivo PDN tiene demasiadas partidas. Divídelo en archivos más pequeños.",
    no_games: "Este archivo PDN no contiene partidas. Elige otro.",
    broken_json: `La repetición no es JSON válido: está cortada o editada. ${AGAIN}`,
    other_format: "Este JSON no es una repetición de Living Board. Elige otro archivo.",
    newer_version: "La repetición es de un Living Board más nuevo. Ábrela allí o actualiza este.",
    missing: (path) => `La repetición está dañada: falta ${path}. ${AGAIN}`,
    invalid: (path) => `La repetición está dañada: ${path} tiene un valor imposible. ${AGAIN}`,
  },
};
