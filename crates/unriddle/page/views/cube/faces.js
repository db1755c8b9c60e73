// The faces, and facelets: one letter for each sticker, face by face in the order URFDLB.

/** `row` and `col` place a face in the net. */
export const FACES = [
  { letter: "U", name: "up", colour: "white", row: 0, col: 1 },
  { letter: "R", name: "right", colour: "red", row: 1, col: 2 },
  { letter: "F", name: "front", colour: "green", row: 1, col: 1 },
  { letter: "D", name: "down", colour: "yellow", row: 2, col: 1 },
  { letter: "L", name: "left", colour: "orange", row: 1, col: 0 },
  { letter: "B", name: "back", colour: "blue", row: 1, col: 3 },
];

export const UNPAINTED = "X";
export const SOLVED = FACES.map((face) => face.letter.repeat(9)).join("");
export const BLANK = [...SOLVED].map((letter, at) => (isCentre(at) ? letter : UNPAINTED)).join("");

/** @param {number} place */
export function isCentre(place) {
  return place % 9 === 4;
}

/** Whether the net can show this text as it stands, be it a real cube or not. @param {string} text */
export function isPainting(text) {
  const inPlace = (/** @type {string} */ letter, /** @type {number} */ at) =>
    !isCentre(at) || letter === SOLVED[at];
  return /^[URFDLBX]{54}$/.test(text) && [...text].every(inPlace);
}

/** The face with this letter, or whose colour starts with it. R and B are both. @param {string} key */
export function faceOf(key) {
  return FACES.find((it) => it.letter === key.toUpperCase() || it.colour[0] === key.toLowerCase());
}
