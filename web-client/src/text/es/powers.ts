// Model-translated.
import type { english } from "../en/powers";
import { spanish as common } from "./common";

const card = (name: string, sentence: string) => ({ name, sentence });

export const spanish: typeof english = {
  cards: {
    activation: card("Activación", "Da un paso, y puedes hacer que un aliado vecino dé otro."),
    bishop: card("Alfil", "Deslízate en diagonal hacia delante, mientras haya paso."),
    bomb: card("Bomba", "Sal, y llévate justo a dos vecinos de cualquier equipo."),
    charge: card("Carga", "Da un paso y, si quieres, salta desde allí."),
    deception: card("Engaño", "Da un paso, y puedes cambiar de sitio con cualquier vecino."),
    doppelganger: card("Doble", "Actúa con el poder de un vecino, salvo que sea permanente."),
    energize: card("Energía", "Tras saltar, puedes ir a una casilla libre, salvo la última fila."),
    ethereal: card("Etéreo", "Avanza a través de una línea de peones, hasta el primer hueco."),
    fellowship: card("Hermandad", "Da un paso, y puedes cambiar de sitio con cualquier aliado."),
    forwarding: card("Avance", "Ve a cualquier casilla libre de la fila siguiente."),
    general: card("General", "Quédate, y dos o más aliados a tu lado dan un paso cada uno."),
    hold: card("Agarre", "Los rivales a tu lado no pueden actuar, ni su equipo moverlos."),
    juxtapose: card("Permuta", "Da un paso, y puedes intercambiar a otros dos que estén juntos."),
    latent: card("Latente", "Llega a la última fila y serás dama, que también va hacia atrás."),
    lateral: card("Lateral", "Ve a una casilla libre de tu fila, y luego da un paso o salta."),
    mega_jump: card("Megasalto", "También saltas a dos rivales en línea, y capturas a ambos."),
    orthogonal: card(
      "Ortogonal",
      "Salta cuatro casillas en una de ocho direcciones, sobre un solo rival en el centro.",
    ),
    paladin: card("Paladín", "Da un paso y salta como Carga, y evita los saltos como Falange."),
    phalanx: card("Falange", "Nadie puede saltarte mientras tengas un aliado al lado."),
    phase: card("Fase", "Avanza con dos brincos de caballo de ajedrez, por encima de todo."),
    poison: card("Veneno", "Quien te salte o te cace queda fuera también."),
    push: card("Empuje", "Avanza a la casilla de un rival, y toda su línea retrocede una."),
    ranger: card("Montaraz", "Da dos pasos como Explorador, o salta atrás como Retaguardia."),
    rear_guard: card("Retaguardia", "También saltas hacia atrás."),
    reincarnate: card("Renacer", "Da un paso, y puedes ceder tu sitio a un aliado capturado."),
    retreat: card("Retirada", "Con un rival a tu lado, puedes dar un paso atrás."),
    rook: card("Torre", "Deslízate recto hacia delante, mientras haya paso."),
    scout: card("Explorador", "Da un paso y, si quieres, otro más."),
    seize_ground: card("Conquista", "Después de saltar, puedes dar un paso."),
    shooter: card("Tirador", "Después de saltar, vuelves a donde empezaste."),
    siren: card("Sirena", "Quédate, y atrae a un rival una casilla por una diagonal despejada."),
    slayer: card("Cazador", "Nunca saltas: capturas a un rival dando un paso a su casilla."),
    slider: card("Desliz", "Da un paso, y puedes cambiar de sitio con alguien de tu nueva fila."),
    teleport: card("Teleporte", "Ve a cualquier casilla libre más adelante, salvo la última fila."),
    witch: card("Bruja", "Envía a un aliado como Mago, y llévate a tu captor como Veneno."),
    wizard: card(
      "Mago",
      "Envía a un aliado vecino a una casilla libre más adelante, salvo la última fila.",
    ),
  },
  unknown: "Poder desconocido",
  madeOf: (names: string[]) => `Tiene los poderes de ${common.list(names)}.`,
  cardOnly: "El árbitro aplica este poder.",
  house: "Regla de la casa",
  own: "Creado por el árbitro",
};
