// The solver speaks of the command line's flags, and the page has controls in their place.

/** @type {[RegExp, string][]} */
const REWORDINGS = [
  [/^--(?:take|k|moves): /, ""],
  [/^--goal: /, "the goal: "],
  [/^`--set`, /, "the settings, "],
  [/^--trace and --svg show/, "a trace shows"],
  [/ \(--goal first\)/, ""],
  [/give --goal/, "give a goal"],
  [/give --wall 0 or --wall 1/, "write # for a wall and . for an open cell"],
  [/, or give --target x$/, ""],
  [/give --target.*/, "mark the exit with > after its row"],
  [/give --batch$/, "give only one"],
  [/give --size/, "first set the rows and columns"],
  [/--fast (gives|handles)/, "“Fast” $1"],
  [/(?:; give --file|; to read a file, give --file|, or give --column)$/, ""],
  [/; give some, or --file.*/, ""],
  [/^Stopped by an interrupt/, "Stopped"],
];

/** @param {string} text a message or a notice from the solver */
export function withoutFlags(text) {
  return REWORDINGS.reduce((text, [flag, words]) => text.replace(flag, words), text);
}
