import type { Answerer } from "../../shared/input/input";
import type { Captain } from "../captains";

/** What each kind of question is drawn from. */
export interface Asked extends Answerer {
  /** The captain whom the open phase concerns. */
  captain: Captain;
  /** This device holds both captains. */
  shared: boolean;
  online: boolean;
}
