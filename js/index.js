// Written by python/generate.py.
import { system } from "./browser/system.js";
import { families } from "./calls/families.js";

export { Failure, InvalidInput } from "./calls/errors.js";
export const { slide, cube, twisty, blocks, maze, rules, paths, graph, knight, queens, cover, pack, sudoku, magic, words, nim, wythoff, mnk, checkers, partition, perm, lab } = families(system);
