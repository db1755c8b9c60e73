// The solver's trace as a tree. Node 0 is the empty board, and node N is step N.

/**
 * The leaves are numbered from the left, and a node spans those from `first` to `last`.
 * `deadEnds` and `solutions` count those that the search has met, up to and with this node.
 * @typedef {object} Node
 * @property {number} row
 * @property {number} col
 * @property {string} outcome
 * @property {Node | null} parent
 * @property {number} step
 * @property {number} first
 * @property {number} last
 * @property {number} deadEnds
 * @property {number} solutions
 * @property {number} solvedAt the step of the first solution at or below it
 */

/** @param {NonNullable<import("../../core/server.js").Solved<"queens count">["trace"]>["steps"]} steps */
export function treeOf(steps) {
  const counts = { first: 0, last: 0, deadEnds: 0, solutions: 0, solvedAt: Infinity };
  /** @type {Node[]} */
  const nodes = [{ row: 0, col: 0, outcome: "open", parent: null, step: 0, ...counts }];
  const branch = [nodes[0]];
  for (const { row, col, outcome } of steps) {
    const [before, parent, step] = [nodes[nodes.length - 1], branch[col - 1], nodes.length];
    const first = before.first + Number(parent !== before);
    const deadEnds = before.deadEnds + Number(outcome === "dead_end");
    const solutions = before.solutions + Number(outcome === "solution");
    const node = { ...counts, row, col, outcome, parent, step, first, deadEnds, solutions };
    nodes.push(node);
    branch.splice(col, Infinity, node);
    for (const above of branch) {
      above.last = first;
      if (outcome === "solution") above.solvedAt = Math.min(above.solvedAt, step);
    }
  }
  return nodes;
}

/** The nodes from the root to this one. @param {Node} node @returns {Node[]} */
export function branchTo(node) {
  return [...(node.parent ? branchTo(node.parent) : []), node];
}
