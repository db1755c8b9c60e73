import { InvalidInput, lab, nim, paths, queens, slide } from "unriddle";

const answer = await paths.count("8x8", { max_length: 20, signal: AbortSignal.timeout(10) });
export const maybe: bigint | undefined = answer.count;
const solved = await slide.solve([[1, 0]]);
export const moves: string[] = solved.status === "solved" ? solved.moves : [];
export const several: unknown[] = await queens.count("1..8");
export const batch: unknown[] = await queens.count({ batch: [4, 5] });
export const heaps: string | undefined = (await nim.solve(3, 4, 5n, { misere: true })).outcome;
export const word: string | undefined = (await lab.gray(5, { encode: true })).word;
export const cause = (error: InvalidInput): string | undefined => error.fault?.cause;
for await (const { rows } of queens.list(8, { limit: 3 })) rows?.at(0);

// @ts-expect-error no such option
await paths.count("8x8", { longest: 20 });
// @ts-expect-error no such choice
await slide.solve("1 0", { metric: "qtm" });
// @ts-expect-error a count is no number
export const rounded: number | undefined = answer.count;
// @ts-expect-error a stopped answer may have no moves
export const always: string[] = solved.moves;
