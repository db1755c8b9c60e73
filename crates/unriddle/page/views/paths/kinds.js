// What can be counted on the board, and how the solver is asked for it.

import { counted } from "../../core/words.js";

/**
 * @import { Job } from "../../core/job.js"
 * @typedef {{ kind: string, picture: string, hamiltonian: boolean, pairs: string[] }} Question
 */

/** Those with `subgraphs` are counted by `graph`. @type {Record<string, { title: string, noun: string, subgraphs?: string, about: string }>} */
export const KINDS = {
  paths: { title: "Paths", noun: "path", about: "" },
  cycles: { title: "Cycles", noun: "cycle", about: "" },
  pairs: {
    title: "Pairs",
    noun: "linkage",
    about:
      "A linkage joins each pair by a path, and no two share a cell. With the Pairs tool, click two cells to add a pair, or one of its cells to remove it.",
  },
  trees: {
    title: "Trees",
    noun: "spanning tree",
    subgraphs: "spanning-trees",
    about: "A spanning tree joins all the cells, with no loop.",
  },
  matchings: {
    title: "Matchings",
    noun: "matching",
    subgraphs: "matchings",
    about: "A matching lays dominoes that do not overlap. Through every cell, it is a tiling.",
  },
};

/** @param {Question} question */
function subgraphsOf({ kind, hamiltonian }) {
  return kind === "matchings" && hamiltonian ? "perfect-matchings" : KINDS[kind].subgraphs;
}

/** @param {Question} question */
function routeOptions({ kind, hamiltonian, pairs }) {
  return {
    format: "picture",
    cycles: kind === "cycles",
    hamiltonian,
    ...(kind === "pairs" && { pair: pairs }),
  };
}

/** @param {Job} job @param {Question} question */
export async function countOf(job, question) {
  const [kind, texts] = [subgraphsOf(question), [question.picture]];
  const reply = kind
    ? await job.ask("graph count", texts, { format: "picture", kind })
    : await job.ask("paths count", texts, routeOptions(question));
  return reply?.answer.count;
}

/** One at random, as lines through cells such as `2,3`, with its size in words. @param {Job} job @param {Question} question @param {number} seed */
export async function sampleOf(job, question, seed) {
  const [kind, texts] = [subgraphsOf(question), [question.picture]];
  if (kind) {
    const found = await job.solved("graph sample", texts, { format: "picture", kind, seed });
    return found && { lines: found.ends, size: counted(found.length, "link") };
  }
  const found = await job.solved("paths sample", texts, { ...routeOptions(question), seed });
  return (
    found && { lines: found.paths ?? [found.path ?? []], size: counted(found.length ?? 0, "step") }
  );
}
