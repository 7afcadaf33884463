// Model-translated.
import type { english } from "../en/print-rules";

const count = (number: number, noun: string) => `${number} ${noun}${number === 1 ? "" : "s"}`;

export const spanish: typeof english = {
  lead: "Tú eres la ficha. Tu teléfono siempre indica tu casilla y qué hacer.",
  turns: "Por turnos",
  winning: "Para ganar",
  hands: "Levanta la mano en tu teléfono para mover. Si hay varias, solo queda una.",
  mustJump: "El equipo que puede saltar debe hacerlo.",
  mayJump: "Saltar no es obligatorio.",
  king: "En la última fila te coronas dama y puedes ir también hacia atrás.",
  games: {
    tag: {
      heading: "Damas pilla-pilla",
      first: "Primero, por turnos",
      move: "Avanza una casilla en diagonal o salta a un rival, que queda fuera.",
      firstTag:
        "Si terminas junto a un rival, puedes pillarlo. Él la lleva y tú tienes un movimiento extra.",
      afterTag: "Cuando alguien la lleva, todos a la vez",
      atOnce: "Todos se mueven a la vez",
      randomIt:
        "Empieza llevándola alguien de una primera fila. Se avanza en diagonal, un paso o un salto.",
      orStay: "Elige en secreto: paso, salto o quedarte.",
      noStay: "Elige en secreto: paso o salto. Solo te quedas si no hay ninguno.",
      point: "Quien la lleva cuenta 3, 2, 1 y todos señalan.",
      noSwap: "Si dos señalan la misma casilla, o uno al otro, ambos se quedan.",
      swap: "Dos que se señalan se intercambian. Si señalan la misma casilla, se quedan.",
      blocked: "También quien tiene el paso cerrado.",
      noDodge: "Un salto logrado deja fuera al rival saltado, aunque se estuviera yendo.",
      dodge: "Un salto logrado deja fuera al rival saltado, salvo que se haya ido.",
      tag: "Quien la lleva puede pillar a un vecino, y tiene un movimiento extra. No vale devolverla.",
      fuse: (rounds) =>
        `Tiene ${count(rounds, "ronda")} para pillar, y solo una en la última fila. Si no, queda fuera y la lleva su compañero más cercano.`,
      comeBack: (rounds) => `Quien queda fuera espera ${count(rounds, "ronda")} y vuelve.`,
      lastOne: "Pierde el equipo que se queda con una sola persona.",
      itCannot: "El equipo que la lleva no gana así, no se corona y no retrocede. ¡Pásala!",
      limit: (rounds) => `La partida dura ${count(rounds, "ronda")} como mucho.`,
      notIt: "Si acaba sin perdedor, gana el equipo que no la lleva, si tiene dos o más personas.",
      points:
        "Si acaba sin perdedor, cuentan los puntos: uno por cada vez que un rival quedó fuera y dos por no llevarla.",
      note: "Son los ajustes de esta partida, con reglas de la casa como quedarse, la mecha y volver.",
    },
    enchanted: {
      heading: "Damas encantadas",
      before: "Antes de la partida",
      deal: {
        random: "Cada persona recibe un poder al azar.",
        draft: "Los equipos eligen poderes por turnos, uno por persona.",
        preset: "El árbitro da un poder a cada persona.",
        by_square: "Tienes el poder con el número de tu casilla de salida.",
      },
      wear: "Lee su carta en tu teléfono y ponte la impresa.",
      onSquares:
        "Los poderes están en las casillas. En cada turno tienes el de la casilla en la que lo empiezas.",
      placing:
        "Cada equipo elige sus casillas en secreto. Espera junto al tablero hasta que tu teléfono te envíe a la tuya.",
      move: "Avanza una casilla en diagonal, salta a rivales, que quedan fuera, o usa tu poder.",
      mustCapture: "Si alguien de tu equipo puede capturar, la jugada del equipo debe capturar.",
      moved: "El poder de otra persona puede moverte. Tu teléfono dice adónde y por qué.",
      farRow:
        "La última fila solo corona a Latente. Los demás vuelven a una casilla libre de su mitad.",
      end: "Pierde el equipo que se queda sin nadie o sin jugadas. Uno contra uno es empate.",
      quiet: (lead, draw) =>
        `Tras ${count(lead, "turno")} por equipo sin capturas, gana el que tenga menos bajas. Con las mismas bajas, es empate tras ${draw}.`,
      note: "Enchanted Checkers es de Lloyd Krassner. Las reglas de la casa, marcadas en sus cartas, son nuestras.",
    },
    classic: {
      heading: "Damas clásicas",
      redFirst: "Empiezan las Rojas, y en cada turno mueve una persona.",
      given: "Se empieza en la posición del árbitro, y en cada turno mueve una persona.",
      step: "Avanza una casilla en diagonal, a una casilla oscura libre.",
      jumps: "Saltos y damas",
      jump: "Salta a un rival que tengas delante en diagonal, hasta la casilla libre de detrás. Queda fuera.",
      jumpOn: "Si al llegar puedes saltar otra vez, debes seguir.",
      crownEnds: "Ahí termina tu jugada.",
      end: "Pierde el equipo que se queda sin nadie o sin jugadas.",
      draws:
        "Hay empate si la misma posición se da tres veces, o tras 40 jugadas por equipo en las que solo mueven damas y nadie es saltado.",
      note: "Son las reglas de las damas inglesas, con los ajustes de esta partida.",
    },
  },
  safety: {
    heading: "Juega con cuidado",
    points: [
      "Nadie salta por encima de nadie, ni empuja, ni toca.",
      "Saltar es rodear andando. Pillar o usar un poder es un toque en el teléfono.",
      "Quien queda fuera sale antes de que los demás caminen.",
      "Mira antes de andar. Con ¡QUIETOS!, no te muevas.",
    ],
  },
};
