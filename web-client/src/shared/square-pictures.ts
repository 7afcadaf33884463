import type { Square } from "../generated/protocol";

// Things that a small child can name, whose outlines differ. All are emoji of 2010, which the oldest
// phones have. None is an animal, as a made-up name is. Printed cards last: change none.
const PICTURES = [
  ..."🍎🚗🌙🎈🏠🍌🚂🌳🔑🎸🍓🚀🌻🎩🔔🍦🚲🌈🎁👟🍇🚌🌵🔨👓🍕🚁🍄📖👕🍉🚜🌂🎨🎂🌽🚢🍁🎺👜🍒🚒🌴💡🏀🍍🏰🌍🍭🚦",
];

export const pictureOf = (square: Square) => PICTURES[square - 1];
