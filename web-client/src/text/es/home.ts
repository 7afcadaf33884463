// Model-translated.
import type { english } from "../en/home";

export const spanish: typeof english = {
  tagline: "Las damas, con personas como fichas.",
  pitch: "Un suelo, un teléfono por persona, de 4 a 40 jugadores. Sin aplicación ni cuenta.",
  join: {
    title: "Únete a una partida",
    code: "Código de la sala",
    submit: "Entrar",
    incomplete: "El código tiene cinco letras. Búscalo en la pantalla del árbitro.",
    wrongAddress: "No hay nada en esta dirección. Revisa el enlace o escribe el código de la sala.",
  },
  host: {
    title: "Organiza una partida",
    help: "Abre una sala y los demás escanean tu código QR. Los bots llenan los huecos.",
    game: "Juego",
    key: "Clave de anfitrión",
    submit: "Crear una sala",
  },
  games: {
    tag: { name: "Damas pilla-pilla", gist: "Cuando pillan a alguien, todos mueven a la vez." },
    enchanted: { name: "Damas encantadas", gist: "Cada jugador tiene su propio poder." },
    classic: { name: "Damas clásicas", gist: "El juego de siempre, a mano alzada." },
  },
  rooms: {
    title: "Tus salas",
    status: { lobby: "Por empezar", playing: "En juego", over: "Terminada" },
    referee: "Arbitrar",
    play: "Jugar",
    refereeIn: (code) => `Arbitrar en la sala ${code}`,
    playIn: (code) => `Jugar en la sala ${code}`,
  },
  how: {
    title: (game) => `${game}: cómo se juega`,
    stand: {
      title: "Eres una ficha",
      body: "Ponte en tu casilla. Levanta la mano para mover, como en las damas.",
    },
    tag: {
      title: "Pilla a alguien",
      body: "Termina junto a un rival y píllalo. Ahora la lleva, y su mecha se enciende.",
    },
    point: {
      title: "Todos señalan",
      body: "Todos mueven a la vez. ¿Misma casilla? Rebotas. Salta rivales hasta que quede uno.",
    },
    power: {
      title: "Recibe un poder",
      body: "Mago, Bomba, Sirena u otro de los 33 restantes. Tu teléfono muestra tu carta.",
    },
    cast: {
      title: "Úsalo",
      body: "Toca las casillas iluminadas. A quien muevas se le dice adónde ir, y por qué.",
    },
    jump: {
      title: "Salta rivales",
      body: "Rodéalos, y quedan fuera. El equipo que puede saltar tiene que saltar.",
    },
    crown: {
      title: "Gana una corona",
      body: "En la última fila te coronas y vas en ambos sentidos. Quien no puede mover pierde.",
    },
  },
  floorKit: "Imprimir el kit del suelo",
  replay: "Abrir una repetición",
};
