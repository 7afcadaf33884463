// Model-translated.
import type { english } from "../en/referee";

const GONE = "Uno de esos poderes ya no existe. Cierra esto y elige de nuevo.";
const TWICE = "Un equipo no puede repetir un poder ni tener uno que ya no existe. Cambia uno.";
const ARMY_NAME =
  "El nombre de un ejército lleva hasta 20 caracteres legibles. Escribe uno más corto.";
const COUNT = "Ese número de turnos no está permitido. Elige otro.";

export const spanish: typeof english = {
  role: "Árbitro",
  title: (code) => `Árbitro de ${code} · Living Board`,
  draws: (draws) => (draws === 1 ? "1 empate" : `${draws} empates`),
  done: "Hecho",
  dismiss: "Descartar",
  less: (what) => `Menos: ${what}`,
  more: (what) => `Más: ${what}`,
  notSaved: {
    title: "Esta partida no se está guardando.",
    advice: "Sigue jugando, pero no pares el servidor. Libera espacio en el disco y se guardará.",
  },
  notRemembered: {
    title: "Este navegador no guarda nada: si cierras la pestaña, te quedas fuera.",
    advice: "Abre Menú, elige «Trasladar el panel» y guarda una copia del enlace.",
  },
  gate: {
    no_key: {
      title: "Esta página es para el árbitro",
      advice: "En el dispositivo que creó la sala, abre Menú y elige «Trasladar el panel».",
    },
    wrong_key: {
      title: "Ese enlace de árbitro no es de esta sala",
      advice: "En el dispositivo que creó la sala, abre Menú y elige «Trasladar el panel».",
    },
    room_deleted: {
      title: "La sala se ha borrado",
      advice: "Sus nombres y partidas ya no existen. Crea otra partida desde el inicio.",
    },
    unknown_room: {
      title: "Esa sala no existe",
      advice: "Revisa el código de la dirección o crea otra partida desde el inicio.",
    },
    other: "No se puede abrir el panel",
    join: "Entrar a jugar",
    watch: "Ver la partida",
  },
  refused: {
    off_board: "Esa casilla no está en el tablero. Elige otra.",
    shared_square: "No caben dos jugadores en una casilla. Mueve a uno.",
    it_out: "Quien la lleva debe estar en el tablero. Elige a otra persona o hazla volver.",
    game_decided: "La partida ya estaría decidida. Deja más jugadores o termina la partida.",
    stale: "La partida ha cambiado mientras tanto. Míralo y pulsa otra vez.",
    sideFull: "Ese equipo está lleno. Intercambia a dos jugadores o elige el tablero grande.",
    start: {
      pool: "Hay menos poderes que jugadores en un equipo. Pulsa «Elegir los poderes» y marca más.",
      size: "Los poderes por casilla necesitan el tablero de 8 × 8. Elígelo o reparte de otro modo.",
    },
    options: {
      fen: "Esa posición no es posible. Revisa quién mueve, y que cada casilla de la 1 a la 32 aparezca como mucho una vez, con 1 a 12 fichas por bando.",
      pool: GONE,
      red_powers: TWICE,
      white_powers: TWICE,
      square_order: GONE,
      own_powers:
        "Un poder necesita un nombre legible de hasta 20 caracteres, una frase de hasta 140 y ninguna parte repetida. Caben 12 por sala.",
      red_name: ARMY_NAME,
      white_name: ARMY_NAME,
      lead_turns: COUNT,
      draw_turns: COUNT,
    },
  },
  menu: {
    open: "Menú",
    title: (code) => `Sala ${code}`,
    watch: "Pantalla grande",
    print: "Imprimir el kit de suelo",
    invite: "Mostrar el código de entrada",
    settings: "Ritmo y tiempos",
    move: "Trasladar el panel",
    replays: "Repeticiones",
    game: (number) => `Partida ${number}`,
    resetScore: "Poner el marcador a cero",
    delete: "Borrar la sala",
  },
  move: {
    warning: "Quien escanee este código será árbitro. Aparta antes el proyector.",
    show: "Mostrar el código secreto",
    qr: "Código QR del enlace del árbitro",
    advice: "Escanéalo con el otro dispositivo. Este seguirá funcionando.",
  },
  link: "O copia este enlace",
  confirm: {
    end_game: {
      title: "¿Terminar esta partida?",
      detail: "El resultado se decide tal como está ahora.",
      yes: "Terminar la partida",
    },
    remove: (names) => ({
      title: `¿Quitar a ${names}?`,
      detail: "Para volver a jugar hay que entrar de nuevo.",
      yes: "Quitar",
    }),
    discard: {
      title: "¿Descartar los cambios?",
      detail: "Lo que has puesto aquí no se ha guardado.",
      yes: "Descartar",
    },
    reset_score: {
      title: "¿Poner el marcador a cero?",
      detail: "Los dos equipos vuelven a cero partidas. Las repeticiones se conservan.",
      yes: "Poner a cero",
    },
    delete_room: {
      title: "¿Borrar esta sala?",
      detail:
        "Sus nombres, partidas y repeticiones se borran para siempre, y todos los móviles salen.",
      yes: "Borrar para siempre",
    },
  },
  status: {
    connected: "en línea",
    away: "sin señal",
    asleep: "en reposo",
    ready: "a punto",
    waiting: "pendiente",
    hand: "mano alzada",
    out: "fuera",
    locked: "confirmado",
    held: "retenido",
    bench: "mirando",
    sits_out: "descansa",
    bot: "cono",
    dashboard: "sin móvil",
  },
  roster: {
    title: "Jugadores",
    empty: "Los nombres aparecen aquí según entra la gente.",
    square: (square) => `Casilla ${square}`,
    watching: (count) => (count === 1 ? "1 espectador" : `${count} espectadores`),
  },
  seat: {
    name: "Nombre",
    rename: "Cambiar",
    toSide: (side) => `Pasar a ${side}`,
    trade: "Intercambiar casilla con",
    tradeSubmit: "Intercambiar",
    toPhone: "Pasar a otro móvil",
    toPhoneHint: "Muestra un código QR y desconecta el móvil anterior.",
    toDashboard: "Jugar desde el panel",
    toDashboardHint: "Tú introduces aquí sus jugadas.",
    replaceWith: "Sustituir por",
    substitute: "Sustituir",
    replaceWithBot: "Sustituir por un bot",
    comeOnFor: "Entra por",
    remove: "Quitar de la sala",
    removeHint: "Un bot se queda con su pieza.",
  },
  handOver: {
    title: (name) => `Otro móvil para ${name}`,
    qr: (name) => `Código QR que traspasa el puesto de ${name}`,
    advice: "Escanéalo con el móvil nuevo o con el de alguien de su equipo. Solo sirve una vez.",
    arrived: (name) => `${name} ya está en el móvil nuevo.`,
  },
  add: {
    open: "Añadir sin móvil",
    title: "Un jugador sin móvil",
    advice:
      "Tú introduces aquí sus jugadas y le dices adónde ir. Para jugar tú, añade tu propio nombre.",
    teammate: "También puede llevarlo alguien de su equipo: ese móvil añade un segundo jugador.",
    side: "Equipo",
    either: "Cualquiera",
    submit: "Añadir",
  },
  removeMany: {
    open: "Quitar a varios",
    title: "Quitar jugadores",
    all: "Todos",
    away: "Los que no tienen señal",
    none: "Nadie",
    submit: (count) => (count === 1 ? "Quitar a 1 jugador" : `Quitar a ${count} jugadores`),
  },
};
