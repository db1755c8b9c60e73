// Written by python/generate.py.
import type { Range, Shared, Shown, Value } from "./calls/types.js";
export type { Progress, Range, Shared, Value } from "./calls/types.js";
export type Fault = common_Fault;
/** Bad input. */
export class InvalidInput extends Error { fault: Fault | undefined; }
/** A failure that is not the input's. */
export class Failure extends Error {}
/** `Fields` are those of a solved answer. */
export type Answer<Fields = unknown> = Common & Shown & (
  | ({ status: "solved" } & Fields)
  | ({ status: Exclude<common_Status, "solved"> } & Partial<Fields>)
);
export type Common = { status: common_Status; reason?: string; limit?: common_Limit; error?: string; fault?: common_Fault; tip?: common_Setting; tip_gain?: string; line?: number; file?: string; notes?: Array<string> };
export type common_Status = "solved" | "impossible" | "invalid" | "stopped" | "failed";
export type common_Limit = "time" | "memory" | "length" | "interrupt" | "heuristic";
export type common_Fault = { kind: common_FaultKind; place: common_Place; cause: string; readings?: [string, string]; options?: [common_Setting, common_Setting]; remedy?: common_Setting; other_remedy?: common_Setting; advice?: string; excerpt?: string };
export type common_FaultKind = "malformed" | "ambiguous" | "too_large" | "options";
export type common_Place = { option?: string; argument?: string; line?: number; row?: number; column?: number; value?: number };
export type common_Setting = { option: string; values: Array<string> };
export type slide_Stats = { nodes: number; seconds: number; table_bytes: number; memory_bytes: number; device: string };
export type slide_SlideTrace = { passes: Array<slide_Pass>; visits: Array<slide_SlideVisit>; boards: Array<string>; truncated: boolean };
export type slide_Pass = { length: number; nodes: number };
export type slide_SlideVisit = { board: string; parent: number | null; depth: number; bound?: number };
export type cube_Stats = { nodes: number; seconds: number; table_bytes: number; memory_bytes: number; device: string };
export type twisty_Stats = { nodes: number; seconds: number; table_bytes: number; memory_bytes: number; device: string };
export type blocks_Stats = { nodes: number; seconds: number; table_bytes: number; memory_bytes: number; device: string };
export type maze_Stats = { nodes: number; seconds: number; table_bytes: number; memory_bytes: number; device: string };
export type rules_Stats = { nodes: number; seconds: number; table_bytes: number; memory_bytes: number; device: string };
export type rules_Spot = { source: string; line: number; column: number };
export type rules_RulesTrace = { visits: Array<rules_RulesVisit>; truncated: boolean };
export type rules_RulesVisit = { state: string; parent: number | null; cost: number; bound: number | null };
export type rules_Outcome = "loss" | "draw" | "win";
export type rules_MoveValue = { move: string; outcome?: rules_Outcome; plies?: number; score?: number };
export type rules_RulesEffect = { move: string; change: string; cells: Array<rules_RulesCell> };
export type rules_RulesCell = { row: number; column: number; text: string };
export type rules_Winner = "you" | "program" | "draw";
export type paths_Stats = { nodes: number; seconds: number; table_bytes: number; memory_bytes: number; device: string };
export type paths_Traffic = { bytes: number; seconds: number };
export type graph_Stats = { nodes: number; seconds: number; table_bytes: number; memory_bytes: number; device: string };
export type knight_Stats = { nodes: number; seconds: number; table_bytes: number; memory_bytes: number; device: string };
export type queens_Stats = { nodes: number; seconds: number; table_bytes: number; memory_bytes: number; device: string };
export type queens_QueenSteps = { steps: Array<queens_QueenStep>; truncated: boolean };
export type queens_QueenStep = { row: number; col: number; outcome: string };
export type cover_Stats = { nodes: number; seconds: number; table_bytes: number; memory_bytes: number; device: string };
export type pack_Stats = { nodes: number; seconds: number; table_bytes: number; memory_bytes: number; device: string };
export type pack_PlacedPiece = { name: string; letter: string; cells: Array<Array<number>> };
export type sudoku_Stats = { nodes: number; seconds: number; table_bytes: number; memory_bytes: number; device: string };
export type magic_Stats = { nodes: number; seconds: number; table_bytes: number; memory_bytes: number; device: string };
export type words_Stats = { nodes: number; seconds: number; table_bytes: number; memory_bytes: number; device: string };
export type words_Equation = { state: string; terms: Array<words_EquationTerm>; initial: number };
export type words_EquationTerm = { state: string; coefficient: number };
export type nim_Outcome = "loss" | "draw" | "win";
export type nim_Amount = number | bigint;
export type nim_MoveValue = { move: string; outcome?: nim_Outcome; plies?: number; score?: number };
export type nim_Winner = "you" | "program" | "draw";
export type wythoff_Outcome = "loss" | "draw" | "win";
export type wythoff_Amount = number | bigint;
export type wythoff_MoveValue = { move: string; outcome?: wythoff_Outcome; plies?: number; score?: number };
export type wythoff_Winner = "you" | "program" | "draw";
export type mnk_Outcome = "loss" | "draw" | "win";
export type mnk_MoveValue = { move: string; outcome?: mnk_Outcome; plies?: number; score?: number };
export type mnk_Player = "X" | "O";
export type mnk_Stats = { nodes: number; seconds: number; table_bytes: number; memory_bytes: number; device: string };
export type mnk_Winner = "you" | "program" | "draw";
export type checkers_Outcome = "loss" | "draw" | "win";
export type checkers_MoveValue = { move: string; outcome?: checkers_Outcome; plies?: number; score?: number };
export type checkers_Stats = { nodes: number; seconds: number; table_bytes: number; memory_bytes: number; device: string };
export type checkers_Ending = "no_move" | "repetition" | "forty_moves";
export type checkers_Winner = "you" | "program" | "draw";
export type checkers_Setup = { plies: number; fen: string };
export type partition_Stats = { nodes: number; seconds: number; table_bytes: number; memory_bytes: number; device: string };
export type partition_PartitionSteps = { steps: Array<partition_PartitionStep>; truncated: boolean };
export type partition_PartitionStep = { op: "place"; item: number; weight: string; heap: number; sum: string } | { op: "subtract"; larger: string; smaller: string; difference: string } | { op: "improve"; difference: string };
export type perm_Gap = { step: number; times: number; length: number };
export type lab_Counts = { comparisons: number; moves: number };
export type lab_Timing = { size: number; seconds: number; speed: number | null; counts?: lab_Counts };
export type lab_Stats = { nodes: number; seconds: number; table_bytes: number; memory_bytes: number; device: string };
export type lab_ListSteps = { start?: Array<string>; heights?: Array<number>; steps: Array<lab_ListStep>; moves?: Array<number>; truncated: boolean };
export type lab_ListStep = { op: "compare"; places: [number, number]; values: [string, string] } | { op: "swap"; places: [number, number] } | { op: "write"; place: number; value: string; item: number } | { op: "probe"; place: number; first: number; last: number; value: string } | { op: "evaluate"; x: string; value: string };
export type lab_Probes = { average: string; average_decimal: string; average_absent: string; average_absent_decimal: string; worst: number };
export type lab_ListRun = { first: number; last: number; length: number };
export type lab_SearchTree = { parents: Array<number | null>; truncated: boolean };
export type lab_Exchange = { question: string; reply: boolean };
export type lab_CellRead = { row: number; column: number; knows: boolean };
export type lab_Distance = number | string;
export type lab_Approach = { return: string; miss: string };
export type tables_TableFile = { name: string; bytes: number };

interface slide_solve_options extends Shared {
  /** The board to reach: the blank `last` or `first`, a `spiral`, or any board, whose tiles may repeat [default: last] */
  goal?: Value;
  /** The shape of a board given as a flat list */
  size?: Value;
  /** One move slides a single tile (stm), or any number along a line (mtm) [default: stm] */
  metric?: "stm" | "mtm";
  /** A move is the tile's number, or the direction that the tile or the blank goes [default: number, or tile if some are identical] */
  notation?: "number" | "tile" | "blank";
  /** Give a good solution at once, which may not be shortest */
  fast?: boolean;
  /** Look no further than this many moves */
  max_length?: number | bigint;
  /** The search method [default: auto] */
  algorithm?: "auto" | "bfs" | "dfs" | "iddfs" | "bidirectional" | "dijkstra" | "astar" | "idastar";
  /** The lower bound [default: patterns, or linear-conflict with --algorithm] */
  heuristic?: "misplaced" | "manhattan" | "linear-conflict" | "patterns";
  /** Run each method, and give one answer apiece */
  compare?: boolean;
  /** Show the steps */
  trace?: boolean;
  /** Draw the answer */
  svg?: boolean;
  /** With --svg, draw the search tree in place of the solution */
  tree?: boolean;
  /** The most memory that lookup tables may take, such as 2G, or 0 for none; missing ones are built [default: start small, and grow when that should save time] */
  tables?: number | string;
}
export type slide_solve = Answer<{ input: string; goal: string; metric: string; moves: Array<string>; length: number; optimal: boolean; lower_bound?: number; algorithm: string; stats: slide_Stats; notation?: string; heuristic?: string; trace?: slide_SlideTrace }>;
type slide_solve_values = [board: Value];
interface slide_check_options extends Shared {
  /** The board to reach: the blank `last` or `first`, a `spiral`, or any board, whose tiles may repeat [default: last] */
  goal?: Value;
  /** The shape of a board given as a flat list */
  size?: Value;
  /** One move slides a single tile (stm), or any number along a line (mtm) [default: stm] */
  metric?: "stm" | "mtm";
  /** The most memory that lookup tables may take, such as 2G, or 0 for none; missing ones are built [default: start small, and grow when that should save time] */
  tables?: number | string;
}
export type slide_check = Answer<{ input: string; goal: string; metric: string; solvable: boolean; reason?: string }>;
type slide_check_values = [board: Value];
interface slide_count_options extends Shared {
  /** The board to reach: the blank `last` or `first`, a `spiral`, or any board, whose tiles may repeat [default: last] */
  goal?: Value;
  /** The shape of a board given as a flat list */
  size?: Value;
  /** One move slides a single tile (stm), or any number along a line (mtm) [default: stm] */
  metric?: "stm" | "mtm";
  /** Look no further than this many moves */
  max_length?: number | bigint;
  /** Also take solutions of up to this many more moves; none passes a goal, or a state twice */
  slack?: number | bigint;
  /** The lower bound [default: patterns, or linear-conflict with --algorithm] */
  heuristic?: "misplaced" | "manhattan" | "linear-conflict" | "patterns";
  /** Count modulo M, such as 97 or 10^9+7 */
  mod?: Value;
  /** Where to run; gpu fails for a count that has no GPU path [default: auto] */
  device?: "auto" | "cpu" | "gpu";
  /** The most memory that lookup tables may take, such as 2G, or 0 for none; missing ones are built [default: start small, and grow when that should save time] */
  tables?: number | string;
}
export type slide_count = Answer<{ input: string; goal: string; metric: string; count: bigint; modulus?: bigint; stats: slide_Stats; length?: number; reason?: string; lower_bound?: number; optimal?: boolean }>;
type slide_count_values = [board: Value];
interface slide_list_options extends Shared {
  /** The board to reach: the blank `last` or `first`, a `spiral`, or any board, whose tiles may repeat [default: last] */
  goal?: Value;
  /** The shape of a board given as a flat list */
  size?: Value;
  /** One move slides a single tile (stm), or any number along a line (mtm) [default: stm] */
  metric?: "stm" | "mtm";
  /** A move is the tile's number, or the direction that the tile or the blank goes [default: number, or tile if some are identical] */
  notation?: "number" | "tile" | "blank";
  /** Look no further than this many moves */
  max_length?: number | bigint;
  /** Also take solutions of up to this many more moves; none passes a goal, or a state twice */
  slack?: number | bigint;
  /** The lower bound [default: patterns, or linear-conflict with --algorithm] */
  heuristic?: "misplaced" | "manhattan" | "linear-conflict" | "patterns";
  /** List this many at most */
  limit?: number | bigint;
  /** The most memory that lookup tables may take, such as 2G, or 0 for none; missing ones are built [default: start small, and grow when that should save time] */
  tables?: number | string;
}
export type slide_list = Answer<{ input: string; goal: string; metric: string; moves: Array<string>; length: number; optimal: boolean; lower_bound?: number; notation?: string }>;
type slide_list_values = [board: Value];
interface slide_census_options extends Shared {
  /** The board to reach: the blank `last` or `first`, a `spiral`, or any board, whose tiles may repeat [default: last] */
  goal?: Value;
  /** One move slides a single tile (stm), or any number along a line (mtm) [default: stm] */
  metric?: "stm" | "mtm";
  /** Look no further than this many moves */
  max_length?: number | bigint;
  /** The most memory that lookup tables may take, such as 2G, or 0 for none; missing ones are built [default: start small, and grow when that should save time] */
  tables?: number | string;
}
export type slide_census = Answer<{ input: string; goal: string; metric: string; depths: Array<bigint>; count?: bigint; farthest?: string; stats: slide_Stats }>;
type slide_census_values = [size: Value];
interface slide_random_options extends Shared {
  /** The board to reach: the blank `last` or `first`, a `spiral`, or any board, whose tiles may repeat [default: last] */
  goal?: Value;
  /** Make this many [default: 1] */
  count?: number | bigint;
  /** The same seed gives the same result on every machine */
  seed?: number | bigint;
  /** The most memory that lookup tables may take, such as 2G, or 0 for none; missing ones are built [default: start small, and grow when that should save time] */
  tables?: number | string;
}
export type slide_random = Answer<{ input: string; goal: string; board: string }>;
type slide_random_values = [size: Value];
interface slide_verify_options extends Shared {
  /** The board to reach: the blank `last` or `first`, a `spiral`, or any board, whose tiles may repeat [default: last] */
  goal?: Value;
  /** The shape of a board given as a flat list */
  size?: Value;
  /** One move slides a single tile (stm), or any number along a line (mtm) [default: stm] */
  metric?: "stm" | "mtm";
  /** A move is the tile's number, or the direction that the tile or the blank goes [default: number, or tile if some are identical] */
  notation?: "number" | "tile" | "blank";
  /** Draw the answer */
  svg?: boolean;
  /** The most memory that lookup tables may take, such as 2G, or 0 for none; missing ones are built [default: start small, and grow when that should save time] */
  tables?: number | string;
}
export type slide_verify = Answer<{ input: string; goal: string; metric: string; length: number; notation: string }>;
type slide_verify_values = [board: Value, moves: Value];
/** The 15-puzzle and its kin, of any size and to any goal */
export const slide: {
  /** Find a shortest solution */
  solve(...given: [...Value[], slide_solve_options & { batch: string | readonly Value[] }]): Promise<slide_solve[]>;
  /** Find a shortest solution */
  solve(...given: [...slide_solve_values, options: slide_solve_options & ({ compare: true })]): Promise<slide_solve[]>;
  /** Find a shortest solution */
  solve(...given: slide_solve_values | [...slide_solve_values, options: slide_solve_options]): Promise<slide_solve>;
  /** Tell whether a board can be solved, and why */
  check(...given: [...Value[], slide_check_options & { batch: string | readonly Value[] }]): Promise<slide_check[]>;
  /** Tell whether a board can be solved, and why */
  check(...given: slide_check_values | [...slide_check_values, options: slide_check_options]): Promise<slide_check>;
  /** Count the shortest solutions */
  count(...given: [...Value[], slide_count_options & { batch: string | readonly Value[] }]): Promise<slide_count[]>;
  /** Count the shortest solutions */
  count(...given: slide_count_values | [...slide_count_values, options: slide_count_options]): Promise<slide_count>;
  /** List the shortest solutions */
  list(...given: slide_list_values | [...slide_list_values, options: slide_list_options] | [...Value[], slide_list_options & { batch: string | readonly Value[] }]): AsyncGenerator<slide_list, void>;
  /** Count the boards at each distance from the goal */
  census(...given: [...Value[], slide_census_options & { batch: string | readonly Value[] }]): Promise<slide_census[]>;
  /** Count the boards at each distance from the goal */
  census(...given: slide_census_values | [...slide_census_values, options: slide_census_options]): Promise<slide_census>;
  /** Make uniformly random solvable boards */
  random(...given: [...Value[], slide_random_options & { batch: string | readonly Value[] }]): Promise<slide_random[]>;
  /** Make uniformly random solvable boards */
  random(...given: [...slide_random_values, options: slide_random_options & ({ count: number | bigint })]): Promise<slide_random[]>;
  /** Make uniformly random solvable boards */
  random(...given: slide_random_values | [...slide_random_values, options: slide_random_options]): Promise<slide_random>;
  /** Replay a solution, and name its first fault */
  verify(...given: [...Value[], slide_verify_options & { batch: string | readonly Value[] }]): Promise<slide_verify[]>;
  /** Replay a solution, and name its first fault */
  verify(...given: slide_verify_values | [...slide_verify_values, options: slide_verify_options]): Promise<slide_verify>;
};

interface cube_solve_options extends Shared {
  /** The pattern to reach, as a scramble or facelets, with ? for any colour [default: solved] */
  goal?: Value;
  /** Solve just this part of the cube, in the fewest moves */
  step?: "cross" | "xcross" | "eo" | "eoline" | "222" | "223" | "f2l" | "oll" | "dr" | "htr" | "corners" | "edges";
  /** Where the step is, such as U, FB or DFR; `all` takes the best, and `each` answers for every side */
  side?: Value;
  /** The allowed moves, such as R,U,F2 or <r,U,M> [default: the six faces] */
  moves?: Value;
  /** A half turn is one move (htm) or two (qtm); in stm a slice is one too [default: htm] */
  metric?: "htm" | "qtm" | "stm";
  /** Find the cheapest solution, at costs such as R=1,F2=3,B*=2; other turns cost 1 */
  costs?: Value;
  /** A turn of U before and after the moves is free */
  auf?: boolean;
  /** Moves may be made on the inverse too; they stand in round brackets */
  niss?: boolean;
  /** Prove that the solution is shortest */
  optimal?: boolean;
  /** Look no further than this many moves */
  max_length?: number | bigint;
  /** Draw the answer */
  svg?: boolean;
  /** The most memory that lookup tables may take, such as 2G, or 0 for none; missing ones are built [default: start small, and grow when that should save time] */
  tables?: number | string;
}
export type cube_solve = Answer<{ input: string; goal: string; metric: string; moves: Array<string>; length: number; optimal: boolean; lower_bound?: number; stats: cube_Stats; cost?: number; side?: string; auf_before?: string; auf_after?: string }>;
type cube_solve_values = [state: Value];
interface cube_count_options extends Shared {
  /** The pattern to reach, as a scramble or facelets, with ? for any colour [default: solved] */
  goal?: Value;
  /** Solve just this part of the cube, in the fewest moves */
  step?: "cross" | "xcross" | "eo" | "eoline" | "222" | "223" | "f2l" | "oll" | "dr" | "htr" | "corners" | "edges";
  /** Where the step is, such as U, FB or DFR; `all` takes the best, and `each` answers for every side */
  side?: Value;
  /** The allowed moves, such as R,U,F2 or <r,U,M> [default: the six faces] */
  moves?: Value;
  /** A half turn is one move (htm) or two (qtm); in stm a slice is one too [default: htm] */
  metric?: "htm" | "qtm" | "stm";
  /** Find the cheapest solution, at costs such as R=1,F2=3,B*=2; other turns cost 1 */
  costs?: Value;
  /** A turn of U before and after the moves is free */
  auf?: boolean;
  /** Moves may be made on the inverse too; they stand in round brackets */
  niss?: boolean;
  /** Prove that the solution is shortest */
  optimal?: boolean;
  /** Look no further than this many moves */
  max_length?: number | bigint;
  /** Also take solutions of up to this many more moves; none passes a goal, or a state twice */
  slack?: number | bigint;
  /** Take solutions as one if a symmetry of the case makes them alike */
  distinct?: boolean;
  /** Count modulo M, such as 97 or 10^9+7 */
  mod?: Value;
  /** Where to run; gpu fails for a count that has no GPU path [default: auto] */
  device?: "auto" | "cpu" | "gpu";
  /** The most memory that lookup tables may take, such as 2G, or 0 for none; missing ones are built [default: start small, and grow when that should save time] */
  tables?: number | string;
}
export type cube_count = Answer<{ input: string; goal: string; metric: string; count: bigint; modulus?: bigint; stats: cube_Stats; length?: number; reason?: string; lower_bound?: number; optimal?: boolean; cost?: number; side?: string; auf_before?: string; auf_after?: string }>;
type cube_count_values = [state: Value];
interface cube_list_options extends Shared {
  /** The pattern to reach, as a scramble or facelets, with ? for any colour [default: solved] */
  goal?: Value;
  /** Solve just this part of the cube, in the fewest moves */
  step?: "cross" | "xcross" | "eo" | "eoline" | "222" | "223" | "f2l" | "oll" | "dr" | "htr" | "corners" | "edges";
  /** Where the step is, such as U, FB or DFR; `all` takes the best, and `each` answers for every side */
  side?: Value;
  /** The allowed moves, such as R,U,F2 or <r,U,M> [default: the six faces] */
  moves?: Value;
  /** A half turn is one move (htm) or two (qtm); in stm a slice is one too [default: htm] */
  metric?: "htm" | "qtm" | "stm";
  /** Find the cheapest solution, at costs such as R=1,F2=3,B*=2; other turns cost 1 */
  costs?: Value;
  /** A turn of U before and after the moves is free */
  auf?: boolean;
  /** Moves may be made on the inverse too; they stand in round brackets */
  niss?: boolean;
  /** Prove that the solution is shortest */
  optimal?: boolean;
  /** Look no further than this many moves */
  max_length?: number | bigint;
  /** Also take solutions of up to this many more moves; none passes a goal, or a state twice */
  slack?: number | bigint;
  /** Take solutions as one if a symmetry of the case makes them alike */
  distinct?: boolean;
  /** List this many at most */
  limit?: number | bigint;
  /** The most memory that lookup tables may take, such as 2G, or 0 for none; missing ones are built [default: start small, and grow when that should save time] */
  tables?: number | string;
}
export type cube_list = Answer<{ input: string; goal: string; metric: string; moves: Array<string>; length: number; optimal: boolean; lower_bound?: number; cost?: number; side?: string; auf_before?: string; auf_after?: string }>;
type cube_list_values = [state: Value];
interface cube_verify_options extends Shared {
  /** The pattern to reach, as a scramble or facelets, with ? for any colour [default: solved] */
  goal?: Value;
  /** Solve just this part of the cube, in the fewest moves */
  step?: "cross" | "xcross" | "eo" | "eoline" | "222" | "223" | "f2l" | "oll" | "dr" | "htr" | "corners" | "edges";
  /** Where the step is, such as U, FB or DFR; `all` takes the best, and `each` answers for every side */
  side?: Value;
  /** The allowed moves, such as R,U,F2 or <r,U,M> [default: the six faces] */
  moves?: Value;
  /** A half turn is one move (htm) or two (qtm); in stm a slice is one too [default: htm] */
  metric?: "htm" | "qtm" | "stm";
  /** Find the cheapest solution, at costs such as R=1,F2=3,B*=2; other turns cost 1 */
  costs?: Value;
  /** A turn of U before and after the moves is free */
  auf?: boolean;
  /** Moves may be made on the inverse too; they stand in round brackets */
  niss?: boolean;
  /** The most memory that lookup tables may take, such as 2G, or 0 for none; missing ones are built [default: start small, and grow when that should save time] */
  tables?: number | string;
}
export type cube_verify = Answer<{ input: string; goal: string; metric: string; length: number; cost?: number; side?: string; auf_before?: string; auf_after?: string }>;
type cube_verify_values = [state: Value, moves_: Value];
interface cube_show_options extends Shared {
  /** The pattern to reach, as a scramble or facelets, with ? for any colour [default: solved] */
  goal?: Value;
  /** Solve just this part of the cube, in the fewest moves */
  step?: "cross" | "xcross" | "eo" | "eoline" | "222" | "223" | "f2l" | "oll" | "dr" | "htr" | "corners" | "edges";
  /** Where the step is, such as U, FB or DFR; `all` takes the best, and `each` answers for every side */
  side?: Value;
  /** Draw the answer */
  svg?: boolean;
  /** The most memory that lookup tables may take, such as 2G, or 0 for none; missing ones are built [default: start small, and grow when that should save time] */
  tables?: number | string;
}
export type cube_show = Answer<{ input: string; solvable: boolean; needed?: string }>;
type cube_show_values = [state: Value];
interface cube_order_options extends Shared {
  /** The most memory that lookup tables may take, such as 2G, or 0 for none; missing ones are built [default: start small, and grow when that should save time] */
  tables?: number | string;
}
export type cube_order = Answer<{ facelets: string; order: bigint }>;
type cube_order_values = [moves: Value];
interface cube_random_options extends Shared {
  /** Solve just this part of the cube, in the fewest moves */
  step?: "cross" | "xcross" | "eo" | "eoline" | "222" | "223" | "f2l" | "oll" | "dr" | "htr" | "corners" | "edges";
  /** Where the step is, such as U, FB or DFR; `all` takes the best, and `each` answers for every side */
  side?: Value;
  /** Make this many [default: 1] */
  count?: number | bigint;
  /** The same seed gives the same result on every machine */
  seed?: number | bigint;
  /** Give moves that make the cube, in place of its facelets */
  scramble?: boolean;
  /** Draw the answer */
  svg?: boolean;
  /** The most memory that lookup tables may take, such as 2G, or 0 for none; missing ones are built [default: start small, and grow when that should save time] */
  tables?: number | string;
}
export type cube_random = Answer<{ facelets: string; scramble?: string }>;
type cube_random_values = [];
interface cube_census_options extends Shared {
  /** Count up to this distance, and take that as the whole answer */
  depth?: number | bigint;
  /** A half turn is one move (htm) or two (qtm); in stm a slice is one too [default: htm] */
  metric?: "htm" | "qtm" | "stm";
  /** Look no further than this many moves */
  max_length?: number | bigint;
  /** The most memory that lookup tables may take, such as 2G, or 0 for none; missing ones are built [default: start small, and grow when that should save time] */
  tables?: number | string;
}
export type cube_census = Answer<{ depths: Array<bigint>; count?: bigint; farthest?: string; metric: string; stats: cube_Stats }>;
type cube_census_values = [];
/** Rubik's Cube, in 20 moves at once, or in the fewest with a proof */
export const cube: {
  /** Find a solution of 20 face turns or fewer, or a shortest one */
  solve(...given: [...Value[], cube_solve_options & { batch: string | readonly Value[] }]): Promise<cube_solve[]>;
  /** Find a solution of 20 face turns or fewer, or a shortest one */
  solve(...given: cube_solve_values | [...cube_solve_values, options: cube_solve_options]): Promise<cube_solve>;
  /** Count the shortest solutions */
  count(...given: [...Value[], cube_count_options & { batch: string | readonly Value[] }]): Promise<cube_count[]>;
  /** Count the shortest solutions */
  count(...given: cube_count_values | [...cube_count_values, options: cube_count_options]): Promise<cube_count>;
  /** List the shortest solutions, or with --max-length all up to that */
  list(...given: cube_list_values | [...cube_list_values, options: cube_list_options] | [...Value[], cube_list_options & { batch: string | readonly Value[] }]): AsyncGenerator<cube_list, void>;
  /** Replay a solution on the stickers */
  verify(...given: [...Value[], cube_verify_options & { batch: string | readonly Value[] }]): Promise<cube_verify[]>;
  /** Replay a solution on the stickers */
  verify(...given: cube_verify_values | [...cube_verify_values, options: cube_verify_options]): Promise<cube_verify>;
  /** Unfold a cube, and tell whether it can be solved */
  show(...given: [...Value[], cube_show_options & { batch: string | readonly Value[] }]): Promise<cube_show[]>;
  /** Unfold a cube, and tell whether it can be solved */
  show(...given: cube_show_values | [...cube_show_values, options: cube_show_options]): Promise<cube_show>;
  /** Tell how often moves must be repeated to restore the cube */
  order(...given: [...Value[], cube_order_options & { batch: string | readonly Value[] }]): Promise<cube_order[]>;
  /** Tell how often moves must be repeated to restore the cube */
  order(...given: cube_order_values | [...cube_order_values, options: cube_order_options]): Promise<cube_order>;
  /** Make uniformly random solvable cubes */
  random(...given: [...cube_random_values, options: cube_random_options & ({ count: number | bigint })]): Promise<cube_random[]>;
  /** Make uniformly random solvable cubes */
  random(...given: cube_random_values | [...cube_random_values, options: cube_random_options]): Promise<cube_random>;
  /** Count the cubes at each distance from the solved one */
  census(...given: cube_census_values | [...cube_census_values, options: cube_census_options]): Promise<cube_census>;
};

interface twisty_solve_options extends Shared {
  /** Start from the state that these moves reach */
  scramble?: Value;
  /** The allowed moves, such as U,R2,x [default: all but rotations] */
  moves?: Value;
  /** One move is any power of an allowed move (htm), or only it or its inverse (qtm) [default: htm] */
  metric?: "htm" | "qtm";
  /** Take the puzzle as solved however it is held */
  any_orientation?: boolean;
  /** Give some solution at once, where a shortest one would take long */
  fast?: boolean;
  /** Look no further than this many moves */
  max_length?: number | bigint;
  /** The most memory that lookup tables may take, such as 2G, or 0 for none; missing ones are built [default: start small, and grow when that should save time] */
  tables?: number | string;
}
export type twisty_solve = Answer<{ puzzle: string; generators: Array<string>; input: string; metric: string; moves: Array<string>; length: number; optimal: boolean; lower_bound?: number; stats: twisty_Stats; number?: number }>;
type twisty_solve_values = [name: Value] | [name: Value, state: Value];
interface twisty_count_options extends Shared {
  /** Start from the state that these moves reach */
  scramble?: Value;
  /** The allowed moves, such as U,R2,x [default: all but rotations] */
  moves?: Value;
  /** One move is any power of an allowed move (htm), or only it or its inverse (qtm) [default: htm] */
  metric?: "htm" | "qtm";
  /** Take the puzzle as solved however it is held */
  any_orientation?: boolean;
  /** Look no further than this many moves */
  max_length?: number | bigint;
  /** Also take solutions of up to this many more moves; none passes a goal, or a state twice */
  slack?: number | bigint;
  /** Count modulo M, such as 97 or 10^9+7 */
  mod?: Value;
  /** Where to run; gpu fails for a count that has no GPU path [default: auto] */
  device?: "auto" | "cpu" | "gpu";
  /** The most memory that lookup tables may take, such as 2G, or 0 for none; missing ones are built [default: start small, and grow when that should save time] */
  tables?: number | string;
}
export type twisty_count = Answer<{ puzzle: string; generators: Array<string>; input: string; metric: string; count: bigint; modulus?: bigint; stats: twisty_Stats; length?: number; reason?: string; lower_bound?: number; optimal?: boolean; number?: number }>;
type twisty_count_values = [name: Value] | [name: Value, state: Value];
interface twisty_list_options extends Shared {
  /** Start from the state that these moves reach */
  scramble?: Value;
  /** The allowed moves, such as U,R2,x [default: all but rotations] */
  moves?: Value;
  /** One move is any power of an allowed move (htm), or only it or its inverse (qtm) [default: htm] */
  metric?: "htm" | "qtm";
  /** Take the puzzle as solved however it is held */
  any_orientation?: boolean;
  /** Look no further than this many moves */
  max_length?: number | bigint;
  /** Also take solutions of up to this many more moves; none passes a goal, or a state twice */
  slack?: number | bigint;
  /** List this many at most */
  limit?: number | bigint;
  /** The most memory that lookup tables may take, such as 2G, or 0 for none; missing ones are built [default: start small, and grow when that should save time] */
  tables?: number | string;
}
export type twisty_list = Answer<{ puzzle: string; generators: Array<string>; input: string; metric: string; moves: Array<string>; length: number; optimal: boolean; lower_bound?: number }>;
type twisty_list_values = [name: Value] | [name: Value, state: Value];
interface twisty_order_options extends Shared {
  /** The allowed moves, such as U,R2,x [default: all but rotations] */
  moves?: Value;
  /** One move is any power of an allowed move (htm), or only it or its inverse (qtm) [default: htm] */
  metric?: "htm" | "qtm";
  /** The most memory that lookup tables may take, such as 2G, or 0 for none; missing ones are built [default: start small, and grow when that should save time] */
  tables?: number | string;
}
export type twisty_order = Answer<{ puzzle: string; generators: Array<string>; input: string; order: bigint }>;
type twisty_order_values = [name: Value];
interface twisty_census_options extends Shared {
  /** The allowed moves, such as U,R2,x [default: all but rotations] */
  moves?: Value;
  /** One move is any power of an allowed move (htm), or only it or its inverse (qtm) [default: htm] */
  metric?: "htm" | "qtm";
  /** Look no further than this many moves */
  max_length?: number | bigint;
  /** The most memory that lookup tables may take, such as 2G, or 0 for none; missing ones are built [default: start small, and grow when that should save time] */
  tables?: number | string;
}
export type twisty_census = Answer<{ puzzle: string; generators: Array<string>; input: string; metric: string; depths: Array<bigint>; count?: bigint; farthest?: string; stats: twisty_Stats }>;
type twisty_census_values = [name: Value];
interface twisty_random_options extends Shared {
  /** The allowed moves, such as U,R2,x [default: all but rotations] */
  moves?: Value;
  /** Make this many [default: 1] */
  count?: number | bigint;
  /** The same seed gives the same result on every machine */
  seed?: number | bigint;
  /** The most memory that lookup tables may take, such as 2G, or 0 for none; missing ones are built [default: start small, and grow when that should save time] */
  tables?: number | string;
}
export type twisty_random = Answer<{ puzzle: string; generators: Array<string>; input: string; state: string }>;
type twisty_random_values = [name: Value];
interface twisty_verify_options extends Shared {
  /** Start from the state that these moves reach */
  scramble?: Value;
  /** The allowed moves, such as U,R2,x [default: all but rotations] */
  moves?: Value;
  /** One move is any power of an allowed move (htm), or only it or its inverse (qtm) [default: htm] */
  metric?: "htm" | "qtm";
  /** Take the puzzle as solved however it is held */
  any_orientation?: boolean;
  /** The most memory that lookup tables may take, such as 2G, or 0 for none; missing ones are built [default: start small, and grow when that should save time] */
  tables?: number | string;
}
export type twisty_verify = Answer<{ puzzle: string; generators: Array<string>; input: string; metric: string; length: number }>;
type twisty_verify_values = [name: Value, state: Value] | [name: Value, state: Value, solution: Value];
/** Any puzzle that permutes pieces, from a .tws or KPuzzle definition */
export const twisty: {
  /** Find a shortest solution */
  solve(...given: [...Value[], twisty_solve_options & { batch: string | readonly Value[] }]): Promise<twisty_solve[]>;
  /** Find a shortest solution */
  solve(...given: twisty_solve_values | [...twisty_solve_values, options: twisty_solve_options]): Promise<twisty_solve>;
  /** Count the shortest solutions, with commuting moves in one order */
  count(...given: [...Value[], twisty_count_options & { batch: string | readonly Value[] }]): Promise<twisty_count[]>;
  /** Count the shortest solutions, with commuting moves in one order */
  count(...given: twisty_count_values | [...twisty_count_values, options: twisty_count_options]): Promise<twisty_count>;
  /** List the shortest solutions, with commuting moves in one order */
  list(...given: twisty_list_values | [...twisty_list_values, options: twisty_list_options] | [...Value[], twisty_list_options & { batch: string | readonly Value[] }]): AsyncGenerator<twisty_list, void>;
  /** Count the states that the moves reach */
  order(...given: [...Value[], twisty_order_options & { batch: string | readonly Value[] }]): Promise<twisty_order[]>;
  /** Count the states that the moves reach */
  order(...given: twisty_order_values | [...twisty_order_values, options: twisty_order_options]): Promise<twisty_order>;
  /** Count the states at each distance from the solved one */
  census(...given: [...Value[], twisty_census_options & { batch: string | readonly Value[] }]): Promise<twisty_census[]>;
  /** Count the states at each distance from the solved one */
  census(...given: twisty_census_values | [...twisty_census_values, options: twisty_census_options]): Promise<twisty_census>;
  /** Make uniformly random solvable states */
  random(...given: [...Value[], twisty_random_options & { batch: string | readonly Value[] }]): Promise<twisty_random[]>;
  /** Make uniformly random solvable states */
  random(...given: [...twisty_random_values, options: twisty_random_options & ({ count: number | bigint })]): Promise<twisty_random[]>;
  /** Make uniformly random solvable states */
  random(...given: twisty_random_values | [...twisty_random_values, options: twisty_random_options]): Promise<twisty_random>;
  /** Replay a solution, and name its first fault */
  verify(...given: [...Value[], twisty_verify_options & { batch: string | readonly Value[] }]): Promise<twisty_verify[]>;
  /** Replay a solution, and name its first fault */
  verify(...given: twisty_verify_values | [...twisty_verify_values, options: twisty_verify_options]): Promise<twisty_verify>;
};

interface blocks_solve_options extends Shared {
  /** A picture with only the pieces that matter [default with --lengthwise: the target at the exit] */
  goal?: Value;
  /** One move takes a piece one cell, along a straight line, or along any path [default: piece] */
  metric?: "step" | "slide" | "piece";
  /** Pieces slide only along their length, as in Rush Hour */
  lengthwise?: boolean;
  /** With --lengthwise, the car that must get out [default: X, or else A] */
  target?: Value;
  /** Look no further than this many moves */
  max_length?: number | bigint;
  /** The search method [default: auto] */
  algorithm?: "auto" | "bfs" | "dfs" | "iddfs" | "bidirectional" | "dijkstra" | "astar" | "idastar";
  /** Run each method, and give one answer apiece */
  compare?: boolean;
  /** Show the steps */
  trace?: boolean;
  /** Draw the answer */
  svg?: boolean;
  /** The most memory that lookup tables may take, such as 2G, or 0 for none; missing ones are built [default: start small, and grow when that should save time] */
  tables?: number | string;
}
export type blocks_solve = Answer<{ input: string; goal?: string; metric: string; lengthwise: boolean; moves: Array<string>; length: number; optimal: boolean; lower_bound?: number; algorithm: string; stats: blocks_Stats; boards?: Array<string>; truncated?: boolean }>;
type blocks_solve_values = [board: Value];
interface blocks_count_options extends Shared {
  /** A picture with only the pieces that matter [default with --lengthwise: the target at the exit] */
  goal?: Value;
  /** One move takes a piece one cell, along a straight line, or along any path [default: piece] */
  metric?: "step" | "slide" | "piece";
  /** Pieces slide only along their length, as in Rush Hour */
  lengthwise?: boolean;
  /** With --lengthwise, the car that must get out [default: X, or else A] */
  target?: Value;
  /** Look no further than this many moves */
  max_length?: number | bigint;
  /** Also take solutions of up to this many more moves; none passes a goal, or a state twice */
  slack?: number | bigint;
  /** Take solutions as one if they differ only in the order of moves that commute */
  distinct?: boolean;
  /** Count modulo M, such as 97 or 10^9+7 */
  mod?: Value;
  /** Where to run; gpu fails for a count that has no GPU path [default: auto] */
  device?: "auto" | "cpu" | "gpu";
  /** The most memory that lookup tables may take, such as 2G, or 0 for none; missing ones are built [default: start small, and grow when that should save time] */
  tables?: number | string;
}
export type blocks_count = Answer<{ input: string; goal?: string; metric: string; lengthwise: boolean; count: bigint; modulus?: bigint; stats: blocks_Stats; length?: number; reason?: string; lower_bound?: number; optimal?: boolean }>;
type blocks_count_values = [board: Value];
interface blocks_list_options extends Shared {
  /** A picture with only the pieces that matter [default with --lengthwise: the target at the exit] */
  goal?: Value;
  /** One move takes a piece one cell, along a straight line, or along any path [default: piece] */
  metric?: "step" | "slide" | "piece";
  /** Pieces slide only along their length, as in Rush Hour */
  lengthwise?: boolean;
  /** With --lengthwise, the car that must get out [default: X, or else A] */
  target?: Value;
  /** Look no further than this many moves */
  max_length?: number | bigint;
  /** Also take solutions of up to this many more moves; none passes a goal, or a state twice */
  slack?: number | bigint;
  /** Take solutions as one if they differ only in the order of moves that commute */
  distinct?: boolean;
  /** List this many at most */
  limit?: number | bigint;
  /** The most memory that lookup tables may take, such as 2G, or 0 for none; missing ones are built [default: start small, and grow when that should save time] */
  tables?: number | string;
}
export type blocks_list = Answer<{ input: string; goal?: string; metric: string; lengthwise: boolean; moves: Array<string>; length: number; optimal: boolean; lower_bound?: number }>;
type blocks_list_values = [board: Value];
interface blocks_census_options extends Shared {
  /** A picture with only the pieces that matter [default with --lengthwise: the target at the exit] */
  goal?: Value;
  /** One move takes a piece one cell, along a straight line, or along any path [default: piece] */
  metric?: "step" | "slide" | "piece";
  /** Pieces slide only along their length, as in Rush Hour */
  lengthwise?: boolean;
  /** With --lengthwise, the car that must get out [default: X, or else A] */
  target?: Value;
  /** Look no further than this many moves */
  max_length?: number | bigint;
  /** The most memory that lookup tables may take, such as 2G, or 0 for none; missing ones are built [default: start small, and grow when that should save time] */
  tables?: number | string;
}
export type blocks_census = Answer<{ input: string; goal?: string; metric: string; lengthwise: boolean; depths: Array<bigint>; count?: bigint; farthest?: string; stats: blocks_Stats; lower_bound?: number; optimal?: boolean }>;
type blocks_census_values = [board: Value];
interface blocks_hardest_options extends Shared {
  /** A picture with only the pieces that matter [default with --lengthwise: the target at the exit] */
  goal?: Value;
  /** One move takes a piece one cell, along a straight line, or along any path [default: piece] */
  metric?: "step" | "slide" | "piece";
  /** Pieces slide only along their length, as in Rush Hour */
  lengthwise?: boolean;
  /** With --lengthwise, the car that must get out [default: X, or else A] */
  target?: Value;
  /** Range over every placement of the pieces, and not only those that moves can reach */
  all_starts?: boolean;
  /** The most memory that lookup tables may take, such as 2G, or 0 for none; missing ones are built [default: start small, and grow when that should save time] */
  tables?: number | string;
}
export type blocks_hardest = Answer<{ input: string; goal?: string; metric: string; lengthwise: boolean; board: string; length: number; depths: Array<bigint>; stats: blocks_Stats }>;
type blocks_hardest_values = [board: Value];
interface blocks_random_options extends Shared {
  /** A picture with only the pieces that matter [default with --lengthwise: the target at the exit] */
  goal?: Value;
  /** One move takes a piece one cell, along a straight line, or along any path [default: piece] */
  metric?: "step" | "slide" | "piece";
  /** Pieces slide only along their length, as in Rush Hour */
  lengthwise?: boolean;
  /** With --lengthwise, the car that must get out [default: X, or else A] */
  target?: Value;
  /** The length of the shortest solution, such as 30 or 30..40 [default: any but 0] */
  length?: Value;
  /** Just one shortest solution, up to the order of moves that commute */
  unique?: boolean;
  /** No solution at all */
  unsolvable?: boolean;
  /** Make this many [default: 1] */
  count?: number | bigint;
  /** The same seed gives the same result on every machine */
  seed?: number | bigint;
  /** The most memory that lookup tables may take, such as 2G, or 0 for none; missing ones are built [default: start small, and grow when that should save time] */
  tables?: number | string;
}
export type blocks_random = Answer<{ input: string; goal?: string; metric: string; lengthwise: boolean; board: string; length?: number; uniform: boolean; solvable: boolean }>;
type blocks_random_values = [board: Value];
interface blocks_verify_options extends Shared {
  /** A picture with only the pieces that matter [default with --lengthwise: the target at the exit] */
  goal?: Value;
  /** One move takes a piece one cell, along a straight line, or along any path [default: piece] */
  metric?: "step" | "slide" | "piece";
  /** Pieces slide only along their length, as in Rush Hour */
  lengthwise?: boolean;
  /** With --lengthwise, the car that must get out [default: X, or else A] */
  target?: Value;
  /** Draw the answer */
  svg?: boolean;
  /** The most memory that lookup tables may take, such as 2G, or 0 for none; missing ones are built [default: start small, and grow when that should save time] */
  tables?: number | string;
}
export type blocks_verify = Answer<{ input: string; goal?: string; metric: string; lengthwise: boolean; length: number }>;
type blocks_verify_values = [board: Value, moves: Value];
/** Sliding-block puzzles, such as Klotski and Rush Hour */
export const blocks: {
  /** Find a shortest solution */
  solve(...given: [...Value[], blocks_solve_options & { batch: string | readonly Value[] }]): Promise<blocks_solve[]>;
  /** Find a shortest solution */
  solve(...given: [...blocks_solve_values, options: blocks_solve_options & ({ compare: true })]): Promise<blocks_solve[]>;
  /** Find a shortest solution */
  solve(...given: blocks_solve_values | [...blocks_solve_values, options: blocks_solve_options]): Promise<blocks_solve>;
  /** Count the shortest solutions */
  count(...given: [...Value[], blocks_count_options & { batch: string | readonly Value[] }]): Promise<blocks_count[]>;
  /** Count the shortest solutions */
  count(...given: blocks_count_values | [...blocks_count_values, options: blocks_count_options]): Promise<blocks_count>;
  /** List the shortest solutions */
  list(...given: blocks_list_values | [...blocks_list_values, options: blocks_list_options] | [...Value[], blocks_list_options & { batch: string | readonly Value[] }]): AsyncGenerator<blocks_list, void>;
  /** Count the boards at each distance from this one */
  census(...given: [...Value[], blocks_census_options & { batch: string | readonly Value[] }]): Promise<blocks_census[]>;
  /** Count the boards at each distance from this one */
  census(...given: blocks_census_values | [...blocks_census_values, options: blocks_census_options]): Promise<blocks_census>;
  /** Find the reachable board that is farthest from the goal */
  hardest(...given: [...Value[], blocks_hardest_options & { batch: string | readonly Value[] }]): Promise<blocks_hardest[]>;
  /** Find the reachable board that is farthest from the goal */
  hardest(...given: blocks_hardest_values | [...blocks_hardest_values, options: blocks_hardest_options]): Promise<blocks_hardest>;
  /** Make boards of these pieces, with solutions of a chosen length */
  random(...given: [...Value[], blocks_random_options & { batch: string | readonly Value[] }]): Promise<blocks_random[]>;
  /** Make boards of these pieces, with solutions of a chosen length */
  random(...given: [...blocks_random_values, options: blocks_random_options & ({ count: number | bigint })]): Promise<blocks_random[]>;
  /** Make boards of these pieces, with solutions of a chosen length */
  random(...given: blocks_random_values | [...blocks_random_values, options: blocks_random_options]): Promise<blocks_random>;
  /** Replay a solution, and name its first fault */
  verify(...given: [...Value[], blocks_verify_options & { batch: string | readonly Value[] }]): Promise<blocks_verify[]>;
  /** Replay a solution, and name its first fault */
  verify(...given: blocks_verify_values | [...blocks_verify_values, options: blocks_verify_options]): Promise<blocks_verify>;
};

interface maze_solve_options extends Shared {
  /** The start [default: the cell marked S, or else the first open one] */
  from?: Value;
  /** The end; repeat it for a route to any of several [default: the cell marked E, or else the last open one] */
  to?: Value;
  /** Which digit is a wall in a matrix of 0 and 1 */
  wall?: number | bigint;
  /** 4, or 8 with diagonals that cost √2 [default: 8 for a MovingAI map, or else 4] */
  directions?: number | bigint;
  /** A digit from 1 to 9 is the cost of entering its cell; any other open cell costs 1 */
  costs?: boolean;
  /** Answer each line of a MovingAI .scen file */
  scenarios?: string;
  /** Look no further than this many moves */
  max_length?: number | bigint;
  /** The search method [default: auto] */
  algorithm?: "auto" | "bfs" | "dfs" | "iddfs" | "bidirectional" | "dijkstra" | "astar" | "idastar";
  /** Run each method, and give one answer apiece */
  compare?: boolean;
  /** Show the steps */
  trace?: boolean;
  /** Draw the answer */
  svg?: boolean;
  /** The most memory that lookup tables may take, such as 2G, or 0 for none; missing ones are built [default: start small, and grow when that should save time] */
  tables?: number | string;
}
export type maze_solve = Answer<{ input?: string; from: [number, number]; to: [number, number] | Array<[number, number]>; directions: number; moves: Array<string>; length: number; optimal: boolean; lower_bound?: number; cost: number; algorithm: string; stats: maze_Stats; visited?: Array<[number, number]>; truncated?: boolean; scenario?: number; expected?: number }>;
type maze_solve_values = [maze: Value];
interface maze_count_options extends Shared {
  /** The start [default: the cell marked S, or else the first open one] */
  from?: Value;
  /** The end; repeat it for a route to any of several [default: the cell marked E, or else the last open one] */
  to?: Value;
  /** Which digit is a wall in a matrix of 0 and 1 */
  wall?: number | bigint;
  /** 4, or 8 with diagonals that cost √2 [default: 8 for a MovingAI map, or else 4] */
  directions?: number | bigint;
  /** A digit from 1 to 9 is the cost of entering its cell; any other open cell costs 1 */
  costs?: boolean;
  /** Look no further than this many moves */
  max_length?: number | bigint;
  /** Also take solutions of up to this many more moves; none passes a goal, or a state twice */
  slack?: number | bigint;
  /** Count modulo M, such as 97 or 10^9+7 */
  mod?: Value;
  /** Where to run; gpu fails for a count that has no GPU path [default: auto] */
  device?: "auto" | "cpu" | "gpu";
  /** The most memory that lookup tables may take, such as 2G, or 0 for none; missing ones are built [default: start small, and grow when that should save time] */
  tables?: number | string;
}
export type maze_count = Answer<{ input?: string; from: [number, number]; to: [number, number] | Array<[number, number]>; directions: number; count: bigint; modulus?: bigint; stats: maze_Stats; length?: number; cost?: number; reason?: string; lower_bound?: number; optimal?: boolean }>;
type maze_count_values = [maze: Value];
interface maze_list_options extends Shared {
  /** The start [default: the cell marked S, or else the first open one] */
  from?: Value;
  /** The end; repeat it for a route to any of several [default: the cell marked E, or else the last open one] */
  to?: Value;
  /** Which digit is a wall in a matrix of 0 and 1 */
  wall?: number | bigint;
  /** 4, or 8 with diagonals that cost √2 [default: 8 for a MovingAI map, or else 4] */
  directions?: number | bigint;
  /** A digit from 1 to 9 is the cost of entering its cell; any other open cell costs 1 */
  costs?: boolean;
  /** Look no further than this many moves */
  max_length?: number | bigint;
  /** Also take solutions of up to this many more moves; none passes a goal, or a state twice */
  slack?: number | bigint;
  /** List this many at most */
  limit?: number | bigint;
  /** The most memory that lookup tables may take, such as 2G, or 0 for none; missing ones are built [default: start small, and grow when that should save time] */
  tables?: number | string;
}
export type maze_list = Answer<{ input?: string; from: [number, number]; to: [number, number] | Array<[number, number]>; directions: number; moves: Array<string>; length: number; optimal: boolean; lower_bound?: number; cost: number; stats?: maze_Stats }>;
type maze_list_values = [maze: Value];
interface maze_random_options extends Shared {
  /** Scatter walls on this percentage of the cells, in place of making corridors */
  walls?: number | bigint;
  /** Make this many [default: 1] */
  count?: number | bigint;
  /** The same seed gives the same result on every machine */
  seed?: number | bigint;
  /** The most memory that lookup tables may take, such as 2G, or 0 for none; missing ones are built [default: start small, and grow when that should save time] */
  tables?: number | string;
}
export type maze_random = Answer<{ maze: string }>;
type maze_random_values = [size: Value];
interface maze_verify_options extends Shared {
  /** The start [default: the cell marked S, or else the first open one] */
  from?: Value;
  /** The end; repeat it for a route to any of several [default: the cell marked E, or else the last open one] */
  to?: Value;
  /** Which digit is a wall in a matrix of 0 and 1 */
  wall?: number | bigint;
  /** 4, or 8 with diagonals that cost √2 [default: 8 for a MovingAI map, or else 4] */
  directions?: number | bigint;
  /** A digit from 1 to 9 is the cost of entering its cell; any other open cell costs 1 */
  costs?: boolean;
  /** Draw the answer */
  svg?: boolean;
  /** The most memory that lookup tables may take, such as 2G, or 0 for none; missing ones are built [default: start small, and grow when that should save time] */
  tables?: number | string;
}
export type maze_verify = Answer<{ input?: string; from: [number, number]; to: [number, number] | Array<[number, number]>; directions: number; length: number; cost: number }>;
type maze_verify_values = [maze: Value, moves: Value];
/** Shortest routes through mazes and game maps */
export const maze: {
  /** Find a shortest route */
  solve(...given: [...Value[], maze_solve_options & { batch: string | readonly Value[] }]): Promise<maze_solve[]>;
  /** Find a shortest route */
  solve(...given: [...maze_solve_values, options: maze_solve_options & ({ scenarios: string } | { compare: true })]): Promise<maze_solve[]>;
  /** Find a shortest route */
  solve(...given: maze_solve_values | [...maze_solve_values, options: maze_solve_options]): Promise<maze_solve>;
  /** Count the shortest routes */
  count(...given: [...Value[], maze_count_options & { batch: string | readonly Value[] }]): Promise<maze_count[]>;
  /** Count the shortest routes */
  count(...given: maze_count_values | [...maze_count_values, options: maze_count_options]): Promise<maze_count>;
  /** List the shortest routes */
  list(...given: maze_list_values | [...maze_list_values, options: maze_list_options] | [...Value[], maze_list_options & { batch: string | readonly Value[] }]): AsyncGenerator<maze_list, void>;
  /** Make uniformly random mazes that have a route */
  random(...given: [...Value[], maze_random_options & { batch: string | readonly Value[] }]): Promise<maze_random[]>;
  /** Make uniformly random mazes that have a route */
  random(...given: [...maze_random_values, options: maze_random_options & ({ count: number | bigint })]): Promise<maze_random[]>;
  /** Make uniformly random mazes that have a route */
  random(...given: maze_random_values | [...maze_random_values, options: maze_random_options]): Promise<maze_random>;
  /** Replay a route, and name its first fault */
  verify(...given: [...Value[], maze_verify_options & { batch: string | readonly Value[] }]): Promise<maze_verify[]>;
  /** Replay a route, and name its first fault */
  verify(...given: maze_verify_values | [...maze_verify_values, options: maze_verify_options]): Promise<maze_verify>;
};

interface rules_solve_options extends Shared {
  /** Replace a constant of the file, or the first value of a variable, as in "cap=[8,5]"; may be repeated */
  set?: Value;
  /** Start elsewhere, as in "jug=[2,3]" */
  start?: Value;
  /** Answer for each picture in this file, such as a Sokoban collection, as the constant `level` */
  levels?: string;
  /** Look no further than this many moves */
  max_length?: number | bigint;
  /** The search method; astar and idastar use the file's `bound`, and the last three are for two players [default: auto] */
  algorithm?: "auto" | "bfs" | "dfs" | "iddfs" | "bidirectional" | "dijkstra" | "astar" | "idastar" | "retrograde" | "alpha-beta" | "proof-number";
  /** In a large game, value every first move, however long that takes */
  every_move?: boolean;
  /** Run each method, and give one answer apiece */
  compare?: boolean;
  /** Show the steps */
  trace?: boolean;
  /** With --json, also give each board as rows of cells, and in play what each move would change */
  cells?: boolean;
  /** Draw the answer */
  svg?: boolean;
  /** The most memory that lookup tables may take, such as 2G, or 0 for none; missing ones are built [default: start small, and grow when that should save time] */
  tables?: number | string;
}
export type rules_solve = Answer<{ input: string; settings: string; start: string; moves: Array<string>; length: number; optimal: boolean; lower_bound?: number; changes: Array<string>; states: Array<string>; algorithm: string; stats: rules_Stats; place?: rules_Spot; cost?: number; metric?: string; reason?: string; trace?: rules_RulesTrace; outcome?: rules_Outcome; plies?: number; winning_moves?: Array<string>; move_values?: Array<rules_MoveValue>; proved?: boolean; unvalued_moves?: Array<string>; grundy?: number; boards?: Array<string>; grids?: Array<Array<Array<string>>>; lurd?: string; level?: number; title?: string }>;
type rules_solve_values = [puzzle: Value] | [puzzle: Value, settings: Value];
interface rules_count_options extends Shared {
  /** Replace a constant of the file, or the first value of a variable, as in "cap=[8,5]"; may be repeated */
  set?: Value;
  /** Start elsewhere, as in "jug=[2,3]" */
  start?: Value;
  /** Answer for each picture in this file, such as a Sokoban collection, as the constant `level` */
  levels?: string;
  /** Look no further than this many moves */
  max_length?: number | bigint;
  /** Also take solutions of up to this many more moves; none passes a goal, or a state twice */
  slack?: number | bigint;
  /** Take solutions as one if they differ only in the order of moves that commute */
  distinct?: boolean;
  /** Count modulo M, such as 97 or 10^9+7 */
  mod?: Value;
  /** Where to run; gpu fails for a count that has no GPU path [default: auto] */
  device?: "auto" | "cpu" | "gpu";
  /** The most memory that lookup tables may take, such as 2G, or 0 for none; missing ones are built [default: start small, and grow when that should save time] */
  tables?: number | string;
}
export type rules_count = Answer<{ input: string; settings: string; start: string; count: bigint; modulus?: bigint; stats: rules_Stats; place?: rules_Spot; cost?: number; metric?: string; length?: number; reason?: string; lower_bound?: number; optimal?: boolean; level?: number; title?: string }>;
type rules_count_values = [puzzle: Value] | [puzzle: Value, settings: Value];
interface rules_list_options extends Shared {
  /** Replace a constant of the file, or the first value of a variable, as in "cap=[8,5]"; may be repeated */
  set?: Value;
  /** Start elsewhere, as in "jug=[2,3]" */
  start?: Value;
  /** Look no further than this many moves */
  max_length?: number | bigint;
  /** Also take solutions of up to this many more moves; none passes a goal, or a state twice */
  slack?: number | bigint;
  /** Take solutions as one if they differ only in the order of moves that commute */
  distinct?: boolean;
  /** List this many at most */
  limit?: number | bigint;
  /** The most memory that lookup tables may take, such as 2G, or 0 for none; missing ones are built [default: start small, and grow when that should save time] */
  tables?: number | string;
}
export type rules_list = Answer<{ input: string; settings: string; start: string; moves: Array<string>; length: number; optimal: boolean; lower_bound?: number; cost: number; metric: string; place?: rules_Spot }>;
type rules_list_values = [puzzle: Value] | [puzzle: Value, settings: Value];
interface rules_census_options extends Shared {
  /** Replace a constant of the file, or the first value of a variable, as in "cap=[8,5]"; may be repeated */
  set?: Value;
  /** Start elsewhere, as in "jug=[2,3]" */
  start?: Value;
  /** Look no further than this many moves */
  max_length?: number | bigint;
  /** Draw the answer */
  svg?: boolean;
  /** The most memory that lookup tables may take, such as 2G, or 0 for none; missing ones are built [default: start small, and grow when that should save time] */
  tables?: number | string;
}
export type rules_census = Answer<{ input: string; settings: string; start: string; depths: Array<bigint>; count?: bigint; farthest?: string; stats: rules_Stats; place?: rules_Spot; lower_bound?: number; optimal?: boolean }>;
type rules_census_values = [puzzle: Value] | [puzzle: Value, settings: Value];
interface rules_hardest_options extends Shared {
  /** Replace a constant of the file, or the first value of a variable, as in "cap=[8,5]"; may be repeated */
  set?: Value;
  /** Start elsewhere, as in "jug=[2,3]" */
  start?: Value;
  /** With --json, also give each board as rows of cells, and in play what each move would change */
  cells?: boolean;
  /** Draw the answer */
  svg?: boolean;
  /** The most memory that lookup tables may take, such as 2G, or 0 for none; missing ones are built [default: start small, and grow when that should save time] */
  tables?: number | string;
}
export type rules_hardest = Answer<{ input: string; settings: string; start: string; state: string; reachable: bigint; ties: bigint; unsolvable: bigint; moves: Array<string>; length: number; optimal: boolean; lower_bound?: number; cost: number; metric: string; stats: rules_Stats; place?: rules_Spot; boards?: Array<string>; grids?: Array<Array<Array<string>>>; lurd?: string }>;
type rules_hardest_values = [puzzle: Value] | [puzzle: Value, settings: Value];
interface rules_random_options extends Shared {
  /** Replace a constant of the file, or the first value of a variable, as in "cap=[8,5]"; may be repeated */
  set?: Value;
  /** Start elsewhere, as in "jug=[2,3]" */
  start?: Value;
  /** With --json, also give each board as rows of cells, and in play what each move would change */
  cells?: boolean;
  /** The length of the shortest solution, such as 30 or 30..40 [default: any but 0] */
  length?: Value;
  /** Just one shortest solution, up to the order of moves that commute */
  unique?: boolean;
  /** No solution at all */
  unsolvable?: boolean;
  /** Make this many [default: 1] */
  count?: number | bigint;
  /** The same seed gives the same result on every machine */
  seed?: number | bigint;
  /** The most memory that lookup tables may take, such as 2G, or 0 for none; missing ones are built [default: start small, and grow when that should save time] */
  tables?: number | string;
}
export type rules_random = Answer<{ input: string; settings: string; start: string; state: string; length?: number; board?: string; grid?: Array<Array<string>>; uniform: boolean; solvable: boolean; place?: rules_Spot }>;
type rules_random_values = [puzzle: Value] | [puzzle: Value, settings: Value];
interface rules_explain_options extends Shared {
  /** Replace a constant of the file, or the first value of a variable, as in "cap=[8,5]"; may be repeated */
  set?: Value;
  /** Start elsewhere, as in "jug=[2,3]" */
  start?: Value;
  /** The most memory that lookup tables may take, such as 2G, or 0 for none; missing ones are built [default: start small, and grow when that should save time] */
  tables?: number | string;
}
export type rules_explain = Answer<{ input: string; settings: string; start: string; analysed: boolean; task: string; invariants: Array<string>; symmetries: Array<string>; commuting: Array<string>; tables: Array<string>; method: string; proof: string; stats: rules_Stats; place?: rules_Spot }>;
type rules_explain_values = [puzzle: Value] | [puzzle: Value, settings: Value];
interface rules_verify_options extends Shared {
  /** Replace a constant of the file, or the first value of a variable, as in "cap=[8,5]"; may be repeated */
  set?: Value;
  /** Start elsewhere, as in "jug=[2,3]" */
  start?: Value;
  /** The most memory that lookup tables may take, such as 2G, or 0 for none; missing ones are built [default: start small, and grow when that should save time] */
  tables?: number | string;
}
export type rules_verify = Answer<{ input: string; settings: string; start: string; length: number; place?: rules_Spot; moves?: Array<string>; cost?: number; metric?: string; finished?: boolean; state?: string; outcome?: rules_Outcome }>;
type rules_verify_values = [puzzle: Value, settings: Value] | [puzzle: Value, settings: Value, moves: Value];
interface rules_play_options extends Shared {
  /** Replace a constant of the file, or the first value of a variable, as in "cap=[8,5]"; may be repeated */
  set?: Value;
  /** Start elsewhere, as in "jug=[2,3]" */
  start?: Value;
  /** Begin after these moves */
  moves?: Value;
  /** Begin with a hint */
  hint?: boolean;
  /** Let the program move first, in a game for two players */
  second?: boolean;
  /** With --json, also give each board as rows of cells, and in play what each move would change */
  cells?: boolean;
  /** The most memory that lookup tables may take, such as 2G, or 0 for none; missing ones are built [default: start small, and grow when that should save time] */
  tables?: number | string;
}
export type rules_play = Answer<{ input: string; settings: string; start: string; moves: Array<string>; finished: boolean; place?: rules_Spot; length?: number; state?: string; board?: string; game?: boolean; grid?: Array<Array<string>>; effects?: Array<rules_RulesEffect>; legal_moves?: Array<string>; hint?: string; cost?: number; metric?: string; reply?: string; reply_proved?: boolean; proved?: boolean; move_values?: Array<rules_MoveValue>; winner?: rules_Winner }>;
type rules_play_values = [puzzle: Value] | [puzzle: Value, settings: Value];
interface rules_examples_options extends Shared {
  /** The most memory that lookup tables may take, such as 2G, or 0 for none; missing ones are built [default: start small, and grow when that should save time] */
  tables?: number | string;
}
export type rules_examples = Answer<{ name: string; about: string; text: string }>;
type rules_examples_values = [] | [name: Value];
/** Your own puzzle from a rule file, and the classics: jugs, river crossings, Hanoi */
export const rules: {
  /** Find a shortest solution, or who wins a game */
  solve(...given: [...Value[], rules_solve_options & { batch: string | readonly Value[] }]): Promise<rules_solve[]>;
  /** Find a shortest solution, or who wins a game */
  solve(...given: [...rules_solve_values, options: rules_solve_options & ({ levels: string } | { compare: true })]): Promise<rules_solve[]>;
  /** Find a shortest solution, or who wins a game */
  solve(...given: rules_solve_values | [...rules_solve_values, options: rules_solve_options]): Promise<rules_solve>;
  /** Count the shortest solutions */
  count(...given: [...Value[], rules_count_options & { batch: string | readonly Value[] }]): Promise<rules_count[]>;
  /** Count the shortest solutions */
  count(...given: [...rules_count_values, options: rules_count_options & ({ levels: string })]): Promise<rules_count[]>;
  /** Count the shortest solutions */
  count(...given: rules_count_values | [...rules_count_values, options: rules_count_options]): Promise<rules_count>;
  /** List the shortest solutions */
  list(...given: rules_list_values | [...rules_list_values, options: rules_list_options] | [...Value[], rules_list_options & { batch: string | readonly Value[] }]): AsyncGenerator<rules_list, void>;
  /** Count the states at each number of moves from the start */
  census(...given: [...Value[], rules_census_options & { batch: string | readonly Value[] }]): Promise<rules_census[]>;
  /** Count the states at each number of moves from the start */
  census(...given: rules_census_values | [...rules_census_values, options: rules_census_options]): Promise<rules_census>;
  /** Find the start, or else the reachable state, that is farthest from a goal */
  hardest(...given: [...Value[], rules_hardest_options & { batch: string | readonly Value[] }]): Promise<rules_hardest[]>;
  /** Find the start, or else the reachable state, that is farthest from a goal */
  hardest(...given: rules_hardest_values | [...rules_hardest_values, options: rules_hardest_options]): Promise<rules_hardest>;
  /** Make starts whose shortest solution has a chosen length */
  random(...given: [...Value[], rules_random_options & { batch: string | readonly Value[] }]): Promise<rules_random[]>;
  /** Make starts whose shortest solution has a chosen length */
  random(...given: [...rules_random_values, options: rules_random_options & ({ count: number | bigint })]): Promise<rules_random[]>;
  /** Make starts whose shortest solution has a chosen length */
  random(...given: rules_random_values | [...rules_random_values, options: rules_random_options]): Promise<rules_random>;
  /** Say what the solver derives from the rules, and why its answer is proved */
  explain(...given: [...Value[], rules_explain_options & { batch: string | readonly Value[] }]): Promise<rules_explain[]>;
  /** Say what the solver derives from the rules, and why its answer is proved */
  explain(...given: rules_explain_values | [...rules_explain_values, options: rules_explain_options]): Promise<rules_explain>;
  /** Replay moves, and name the first fault */
  verify(...given: [...Value[], rules_verify_options & { batch: string | readonly Value[] }]): Promise<rules_verify[]>;
  /** Replay moves, and name the first fault */
  verify(...given: rules_verify_values | [...rules_verify_values, options: rules_verify_options]): Promise<rules_verify>;
  /** Try the puzzle yourself, or play a game against the program, with hints */
  play(...given: [...Value[], rules_play_options & { batch: string | readonly Value[] }]): Promise<rules_play[]>;
  /** Try the puzzle yourself, or play a game against the program, with hints */
  play(...given: rules_play_values | [...rules_play_values, options: rules_play_options]): Promise<rules_play>;
  /** List the bundled puzzles, or print one's rule file */
  examples(...given: [...Value[], rules_examples_options & { batch: string | readonly Value[] }]): Promise<rules_examples[]>;
  /** List the bundled puzzles, or print one's rule file */
  examples(...given: rules_examples_values | [...rules_examples_values, options: rules_examples_options]): Promise<rules_examples>;
};

interface paths_count_options extends Shared {
  /** Where paths start; on a grid, ROW,COL [default: the first corner, or what the file says] */
  from?: Value;
  /** Where paths end; given more than once, at any of them; `any` is every other vertex [default: the last corner, or what the file says] */
  to?: Value;
  /** Paths between any two vertices [default for a graph that names no ends] */
  all_pairs?: boolean;
  /** Cycles in place of paths */
  cycles?: boolean;
  /** Only those that visit every vertex */
  hamiltonian?: boolean;
  /** Each edge leads from its first vertex to its second */
  directed?: boolean;
  /** Only those of this many edges at most */
  max_length?: number | bigint;
  /** Only those of this many edges at least */
  min_length?: number | bigint;
  /** Only those that visit this vertex; repeat it for more */
  through?: Value;
  /** Only those that do not visit this vertex; repeat it for more */
  avoid?: Value;
  /** Only those that have this edge; repeat it for more */
  through_edge?: Value;
  /** Only those that lack this edge; repeat it for more */
  avoid_edge?: Value;
  /** The ends of one of several paths that share no vertex; repeat it for each */
  pair?: Value;
  /** How the graph is written [default: told from the text] */
  format?: "size" | "picture" | "edges" | "matrix" | "adjacency" | "dimacs" | "dot" | "graphml" | "gml" | "graph6" | "sparse6" | "digraph6";
  /** Whether the first row is a header, where the text leaves a doubt */
  header?: "yes" | "no";
  /** Whether an edge that is written twice is one edge or two [default: merge if every edge is in both directions, keep if none is] */
  repeats?: "merge" | "keep";
  /** Whether names such as Lyon and lyon, or 7 and 7.0, are one vertex or two */
  look_alikes?: "merge" | "keep";
  /** The two columns that hold an edge's ends, by header or by number from 1, such as 2,3 */
  columns?: Value;
  /** The column or attribute that holds the weights, or `none` for 1 each */
  weight?: Value;
  /** The weight of an edge that has none */
  default_weight?: Value;
  /** The mark before decimals, where the text leaves a doubt; the other may part thousands */
  decimal?: "point" | "comma";
  /** Also give the count for each number of edges */
  by_length?: boolean;
  /** Print the counts as an OEIS b-file */
  bfile?: boolean;
  /** The counting method [default: auto] */
  algorithm?: "auto" | "grid" | "recurrence" | "frontier" | "search" | "middle" | "cliques" | "backtrack";
  /** With --algorithm backtrack, keep a table of positions already counted */
  transpositions?: boolean;
  /** Run each method, and give one answer apiece */
  compare?: boolean;
  /** Count modulo M, such as 97 or 10^9+7 */
  mod?: Value;
  /** Do part I of N, for `unriddle merge` */
  part?: Value;
  /** Where to run; gpu fails for a count that has no GPU path [default: auto] */
  device?: "auto" | "cpu" | "gpu";
  /** With --part: whether the parts share a sweep of the frontier method, or one does it all [default: split, where that helps] */
  plan?: "whole" | "split";
  /** The most memory that lookup tables may take, such as 2G, or 0 for none; missing ones are built [default: start small, and grow when that should save time] */
  tables?: number | string;
}
export type paths_count = Answer<{ input: string; stats: paths_Stats; algorithm: string; count?: bigint; modulus?: bigint; partial?: Record<string, unknown>; lengths?: Array<bigint>; memory_needed?: number; traffic?: paths_Traffic }>;
type paths_count_values = [size_or_puzzle: Value];
interface paths_list_options extends Shared {
  /** Where paths start; on a grid, ROW,COL [default: the first corner, or what the file says] */
  from?: Value;
  /** Where paths end; given more than once, at any of them; `any` is every other vertex [default: the last corner, or what the file says] */
  to?: Value;
  /** Paths between any two vertices [default for a graph that names no ends] */
  all_pairs?: boolean;
  /** Cycles in place of paths */
  cycles?: boolean;
  /** Only those that visit every vertex */
  hamiltonian?: boolean;
  /** Each edge leads from its first vertex to its second */
  directed?: boolean;
  /** Only those of this many edges at most */
  max_length?: number | bigint;
  /** Only those of this many edges at least */
  min_length?: number | bigint;
  /** Only those that visit this vertex; repeat it for more */
  through?: Value;
  /** Only those that do not visit this vertex; repeat it for more */
  avoid?: Value;
  /** Only those that have this edge; repeat it for more */
  through_edge?: Value;
  /** Only those that lack this edge; repeat it for more */
  avoid_edge?: Value;
  /** The ends of one of several paths that share no vertex; repeat it for each */
  pair?: Value;
  /** How the graph is written [default: told from the text] */
  format?: "size" | "picture" | "edges" | "matrix" | "adjacency" | "dimacs" | "dot" | "graphml" | "gml" | "graph6" | "sparse6" | "digraph6";
  /** Whether the first row is a header, where the text leaves a doubt */
  header?: "yes" | "no";
  /** Whether an edge that is written twice is one edge or two [default: merge if every edge is in both directions, keep if none is] */
  repeats?: "merge" | "keep";
  /** Whether names such as Lyon and lyon, or 7 and 7.0, are one vertex or two */
  look_alikes?: "merge" | "keep";
  /** The two columns that hold an edge's ends, by header or by number from 1, such as 2,3 */
  columns?: Value;
  /** The column or attribute that holds the weights, or `none` for 1 each */
  weight?: Value;
  /** The weight of an edge that has none */
  default_weight?: Value;
  /** The mark before decimals, where the text leaves a doubt; the other may part thousands */
  decimal?: "point" | "comma";
  /** List this many at most */
  limit?: number | bigint;
  /** A search starts at once; the frontier method never meets a dead end [default: search] */
  algorithm?: "auto" | "search" | "frontier";
  /** Draw the answer */
  svg?: boolean;
  /** The most memory that lookup tables may take, such as 2G, or 0 for none; missing ones are built [default: start small, and grow when that should save time] */
  tables?: number | string;
}
export type paths_list = Answer<{ input: string; algorithm: string; stats: paths_Stats; path?: Array<string>; moves?: Array<string>; length?: number; edges?: Array<number>; cost?: number | null; exact_cost?: string; paths?: Array<Array<string>>; board?: string }>;
type paths_list_values = [size_or_puzzle: Value];
interface paths_sample_options extends Shared {
  /** Where paths start; on a grid, ROW,COL [default: the first corner, or what the file says] */
  from?: Value;
  /** Where paths end; given more than once, at any of them; `any` is every other vertex [default: the last corner, or what the file says] */
  to?: Value;
  /** Paths between any two vertices [default for a graph that names no ends] */
  all_pairs?: boolean;
  /** Cycles in place of paths */
  cycles?: boolean;
  /** Only those that visit every vertex */
  hamiltonian?: boolean;
  /** Each edge leads from its first vertex to its second */
  directed?: boolean;
  /** Only those of this many edges at most */
  max_length?: number | bigint;
  /** Only those of this many edges at least */
  min_length?: number | bigint;
  /** Only those that visit this vertex; repeat it for more */
  through?: Value;
  /** Only those that do not visit this vertex; repeat it for more */
  avoid?: Value;
  /** Only those that have this edge; repeat it for more */
  through_edge?: Value;
  /** Only those that lack this edge; repeat it for more */
  avoid_edge?: Value;
  /** The ends of one of several paths that share no vertex; repeat it for each */
  pair?: Value;
  /** How the graph is written [default: told from the text] */
  format?: "size" | "picture" | "edges" | "matrix" | "adjacency" | "dimacs" | "dot" | "graphml" | "gml" | "graph6" | "sparse6" | "digraph6";
  /** Whether the first row is a header, where the text leaves a doubt */
  header?: "yes" | "no";
  /** Whether an edge that is written twice is one edge or two [default: merge if every edge is in both directions, keep if none is] */
  repeats?: "merge" | "keep";
  /** Whether names such as Lyon and lyon, or 7 and 7.0, are one vertex or two */
  look_alikes?: "merge" | "keep";
  /** The two columns that hold an edge's ends, by header or by number from 1, such as 2,3 */
  columns?: Value;
  /** The column or attribute that holds the weights, or `none` for 1 each */
  weight?: Value;
  /** The weight of an edge that has none */
  default_weight?: Value;
  /** The mark before decimals, where the text leaves a doubt; the other may part thousands */
  decimal?: "point" | "comma";
  /** Make this many [default: 1] */
  count?: number | bigint;
  /** The same seed gives the same result on every machine */
  seed?: number | bigint;
  /** Draw the answer */
  svg?: boolean;
  /** The most memory that lookup tables may take, such as 2G, or 0 for none; missing ones are built [default: start small, and grow when that should save time] */
  tables?: number | string;
}
export type paths_sample = Answer<{ input: string; algorithm: string; stats: paths_Stats; path?: Array<string>; moves?: Array<string>; length?: number; edges?: Array<number>; cost?: number | null; exact_cost?: string; paths?: Array<Array<string>>; board?: string }>;
type paths_sample_values = [size_or_puzzle: Value];
interface paths_best_options extends Shared {
  /** Where paths start; on a grid, ROW,COL [default: the first corner, or what the file says] */
  from?: Value;
  /** Where paths end; given more than once, at any of them; `any` is every other vertex [default: the last corner, or what the file says] */
  to?: Value;
  /** Paths between any two vertices [default for a graph that names no ends] */
  all_pairs?: boolean;
  /** Cycles in place of paths */
  cycles?: boolean;
  /** Only those that visit every vertex */
  hamiltonian?: boolean;
  /** Each edge leads from its first vertex to its second */
  directed?: boolean;
  /** Only those of this many edges at most */
  max_length?: number | bigint;
  /** Only those of this many edges at least */
  min_length?: number | bigint;
  /** Only those that visit this vertex; repeat it for more */
  through?: Value;
  /** Only those that do not visit this vertex; repeat it for more */
  avoid?: Value;
  /** Only those that have this edge; repeat it for more */
  through_edge?: Value;
  /** Only those that lack this edge; repeat it for more */
  avoid_edge?: Value;
  /** The ends of one of several paths that share no vertex; repeat it for each */
  pair?: Value;
  /** How the graph is written [default: told from the text] */
  format?: "size" | "picture" | "edges" | "matrix" | "adjacency" | "dimacs" | "dot" | "graphml" | "gml" | "graph6" | "sparse6" | "digraph6";
  /** Whether the first row is a header, where the text leaves a doubt */
  header?: "yes" | "no";
  /** Whether an edge that is written twice is one edge or two [default: merge if every edge is in both directions, keep if none is] */
  repeats?: "merge" | "keep";
  /** Whether names such as Lyon and lyon, or 7 and 7.0, are one vertex or two */
  look_alikes?: "merge" | "keep";
  /** The two columns that hold an edge's ends, by header or by number from 1, such as 2,3 */
  columns?: Value;
  /** The column or attribute that holds the weights, or `none` for 1 each */
  weight?: Value;
  /** The weight of an edge that has none */
  default_weight?: Value;
  /** The mark before decimals, where the text leaves a doubt; the other may part thousands */
  decimal?: "point" | "comma";
  /** Give this many, best first [default: 1] */
  count?: number | bigint;
  /** The heaviest in place of the lightest */
  heaviest?: boolean;
  /** Draw the answer */
  svg?: boolean;
  /** The most memory that lookup tables may take, such as 2G, or 0 for none; missing ones are built [default: start small, and grow when that should save time] */
  tables?: number | string;
}
export type paths_best = Answer<{ input: string; algorithm: string; stats: paths_Stats; path?: Array<string>; moves?: Array<string>; length?: number; edges?: Array<number>; cost?: number | null; exact_cost?: string; paths?: Array<Array<string>>; board?: string }>;
type paths_best_values = [size_or_puzzle: Value];
interface paths_verify_options extends Shared {
  /** Where paths start; on a grid, ROW,COL [default: the first corner, or what the file says] */
  from?: Value;
  /** Where paths end; given more than once, at any of them; `any` is every other vertex [default: the last corner, or what the file says] */
  to?: Value;
  /** Paths between any two vertices [default for a graph that names no ends] */
  all_pairs?: boolean;
  /** Cycles in place of paths */
  cycles?: boolean;
  /** Only those that visit every vertex */
  hamiltonian?: boolean;
  /** Each edge leads from its first vertex to its second */
  directed?: boolean;
  /** Only those of this many edges at most */
  max_length?: number | bigint;
  /** Only those of this many edges at least */
  min_length?: number | bigint;
  /** Only those that visit this vertex; repeat it for more */
  through?: Value;
  /** Only those that do not visit this vertex; repeat it for more */
  avoid?: Value;
  /** Only those that have this edge; repeat it for more */
  through_edge?: Value;
  /** Only those that lack this edge; repeat it for more */
  avoid_edge?: Value;
  /** The ends of one of several paths that share no vertex; repeat it for each */
  pair?: Value;
  /** How the graph is written [default: told from the text] */
  format?: "size" | "picture" | "edges" | "matrix" | "adjacency" | "dimacs" | "dot" | "graphml" | "gml" | "graph6" | "sparse6" | "digraph6";
  /** Whether the first row is a header, where the text leaves a doubt */
  header?: "yes" | "no";
  /** Whether an edge that is written twice is one edge or two [default: merge if every edge is in both directions, keep if none is] */
  repeats?: "merge" | "keep";
  /** Whether names such as Lyon and lyon, or 7 and 7.0, are one vertex or two */
  look_alikes?: "merge" | "keep";
  /** The two columns that hold an edge's ends, by header or by number from 1, such as 2,3 */
  columns?: Value;
  /** The column or attribute that holds the weights, or `none` for 1 each */
  weight?: Value;
  /** The weight of an edge that has none */
  default_weight?: Value;
  /** The mark before decimals, where the text leaves a doubt; the other may part thousands */
  decimal?: "point" | "comma";
  /** Draw the answer */
  svg?: boolean;
  /** The most memory that lookup tables may take, such as 2G, or 0 for none; missing ones are built [default: start small, and grow when that should save time] */
  tables?: number | string;
}
export type paths_verify = Answer<{ input: string; path?: Array<string>; moves?: Array<string>; length?: number; edges?: Array<number>; cost?: number | null; exact_cost?: string; paths?: Array<Array<string>>; board?: string }>;
type paths_verify_values = [size_or_puzzle: Value, path: Value];
interface paths_recurrence_options extends Shared {
  /** Paths between any two vertices [default for a graph that names no ends] */
  all_pairs?: boolean;
  /** Cycles in place of paths */
  cycles?: boolean;
  /** Only those that visit every vertex */
  hamiltonian?: boolean;
  /** The most memory that lookup tables may take, such as 2G, or 0 for none; missing ones are built [default: start small, and grow when that should save time] */
  tables?: number | string;
}
export type paths_recurrence = Answer<{ coefficients: Array<bigint>; initial: Array<bigint>; offset: number; numerator: Array<bigint>; denominator: Array<bigint>; generating_function: string; states: number; input: string; algorithm: string; stats: paths_Stats }>;
type paths_recurrence_values = [rows: Value];
/** Simple paths and cycles, on grids and in any graph */
export const paths: {
  /** Count the paths or cycles exactly */
  count(...given: [...Value[], paths_count_options & { batch: string | readonly Value[] }]): Promise<paths_count[]>;
  /** Count the paths or cycles exactly */
  count(...given: [...paths_count_values, options: paths_count_options & ({ compare: true })]): Promise<paths_count[]>;
  /** Count the paths or cycles exactly */
  count(...given: [sizes: Range, options?: paths_count_options]): Promise<paths_count[]>;
  /** Count the paths or cycles exactly */
  count(...given: paths_count_values | [...paths_count_values, options: paths_count_options]): Promise<paths_count>;
  /** List the paths or cycles, as they are found */
  list(...given: paths_list_values | [...paths_list_values, options: paths_list_options] | [...Value[], paths_list_options & { batch: string | readonly Value[] }]): AsyncGenerator<paths_list, void>;
  /** Pick paths or cycles uniformly at random */
  sample(...given: [...Value[], paths_sample_options & { batch: string | readonly Value[] }]): Promise<paths_sample[]>;
  /** Pick paths or cycles uniformly at random */
  sample(...given: [...paths_sample_values, options: paths_sample_options & ({ count: number | bigint })]): Promise<paths_sample[]>;
  /** Pick paths or cycles uniformly at random */
  sample(...given: paths_sample_values | [...paths_sample_values, options: paths_sample_options]): Promise<paths_sample>;
  /** Find the lightest or heaviest paths or cycles */
  best(...given: [...Value[], paths_best_options & { batch: string | readonly Value[] }]): Promise<paths_best[]>;
  /** Find the lightest or heaviest paths or cycles */
  best(...given: [...paths_best_values, options: paths_best_options & ({ count: number | bigint })]): Promise<paths_best[]>;
  /** Find the lightest or heaviest paths or cycles */
  best(...given: paths_best_values | [...paths_best_values, options: paths_best_options]): Promise<paths_best>;
  /** Check a path or cycle, and name its first fault */
  verify(...given: [...Value[], paths_verify_options & { batch: string | readonly Value[] }]): Promise<paths_verify[]>;
  /** Check a path or cycle, and name its first fault */
  verify(...given: paths_verify_values | [...paths_verify_values, options: paths_verify_options]): Promise<paths_verify>;
  /** Give the minimal recurrence for the paths or cycles of a strip, by default from corner to corner */
  recurrence(...given: [...Value[], paths_recurrence_options & { batch: string | readonly Value[] }]): Promise<paths_recurrence[]>;
  /** Give the minimal recurrence for the paths or cycles of a strip, by default from corner to corner */
  recurrence(...given: paths_recurrence_values | [...paths_recurrence_values, options: paths_recurrence_options]): Promise<paths_recurrence>;
};

interface graph_count_options extends Shared {
  /** Which subgraphs are meant */
  kind?: "spanning-trees" | "forests" | "matchings" | "perfect-matchings" | "connected" | "partitions";
  /** For partitions: the number of connected parts */
  parts?: number | bigint;
  /** For partitions: the least that a part's vertices weigh */
  min_weight?: number | bigint;
  /** For partitions: the most that a part's vertices weigh */
  max_weight?: number | bigint;
  /** A line for each vertex, with its name and a whole weight [default: 1 each] */
  vertex_weights?: string;
  /** Only those that have this edge; repeat it for more */
  through_edge?: Value;
  /** Only those that lack this edge; repeat it for more */
  avoid_edge?: Value;
  /** Only those of this many edges at least */
  min_length?: number | bigint;
  /** Only those of this many edges at most */
  max_length?: number | bigint;
  /** How the graph is written [default: told from the text] */
  format?: "size" | "picture" | "edges" | "matrix" | "adjacency" | "dimacs" | "dot" | "graphml" | "gml" | "graph6" | "sparse6" | "digraph6";
  /** Whether the first row is a header, where the text leaves a doubt */
  header?: "yes" | "no";
  /** Whether an edge that is written twice is one edge or two [default: merge if every edge is in both directions, keep if none is] */
  repeats?: "merge" | "keep";
  /** Whether names such as Lyon and lyon, or 7 and 7.0, are one vertex or two */
  look_alikes?: "merge" | "keep";
  /** The two columns that hold an edge's ends, by header or by number from 1, such as 2,3 */
  columns?: Value;
  /** The column or attribute that holds the weights, or `none` for 1 each */
  weight?: Value;
  /** The weight of an edge that has none */
  default_weight?: Value;
  /** The mark before decimals, where the text leaves a doubt; the other may part thousands */
  decimal?: "point" | "comma";
  /** Also give the count for each number of edges */
  by_length?: boolean;
  /** Count modulo M, such as 97 or 10^9+7 */
  mod?: Value;
  /** Do part I of N, for `unriddle merge` */
  part?: Value;
  /** Where to run; gpu fails for a count that has no GPU path [default: auto] */
  device?: "auto" | "cpu" | "gpu";
  /** With --part: whether the parts share a sweep of the frontier method, or one does it all [default: split, where that helps] */
  plan?: "whole" | "split";
  /** The most memory that lookup tables may take, such as 2G, or 0 for none; missing ones are built [default: start small, and grow when that should save time] */
  tables?: number | string;
}
export type graph_count = Answer<{ input: string; stats: graph_Stats; algorithm: string; count?: bigint; modulus?: bigint; partial?: Record<string, unknown>; lengths?: Array<bigint> }>;
type graph_count_values = [size_or_puzzle: Value];
interface graph_list_options extends Shared {
  /** Which subgraphs are meant */
  kind?: "spanning-trees" | "forests" | "matchings" | "perfect-matchings" | "connected" | "partitions";
  /** For partitions: the number of connected parts */
  parts?: number | bigint;
  /** For partitions: the least that a part's vertices weigh */
  min_weight?: number | bigint;
  /** For partitions: the most that a part's vertices weigh */
  max_weight?: number | bigint;
  /** A line for each vertex, with its name and a whole weight [default: 1 each] */
  vertex_weights?: string;
  /** Only those that have this edge; repeat it for more */
  through_edge?: Value;
  /** Only those that lack this edge; repeat it for more */
  avoid_edge?: Value;
  /** Only those of this many edges at least */
  min_length?: number | bigint;
  /** Only those of this many edges at most */
  max_length?: number | bigint;
  /** How the graph is written [default: told from the text] */
  format?: "size" | "picture" | "edges" | "matrix" | "adjacency" | "dimacs" | "dot" | "graphml" | "gml" | "graph6" | "sparse6" | "digraph6";
  /** Whether the first row is a header, where the text leaves a doubt */
  header?: "yes" | "no";
  /** Whether an edge that is written twice is one edge or two [default: merge if every edge is in both directions, keep if none is] */
  repeats?: "merge" | "keep";
  /** Whether names such as Lyon and lyon, or 7 and 7.0, are one vertex or two */
  look_alikes?: "merge" | "keep";
  /** The two columns that hold an edge's ends, by header or by number from 1, such as 2,3 */
  columns?: Value;
  /** The column or attribute that holds the weights, or `none` for 1 each */
  weight?: Value;
  /** The weight of an edge that has none */
  default_weight?: Value;
  /** The mark before decimals, where the text leaves a doubt; the other may part thousands */
  decimal?: "point" | "comma";
  /** List this many at most */
  limit?: number | bigint;
  /** Draw the answer */
  svg?: boolean;
  /** The most memory that lookup tables may take, such as 2G, or 0 for none; missing ones are built [default: start small, and grow when that should save time] */
  tables?: number | string;
}
export type graph_list = Answer<{ subgraph: string; ends: Array<[string, string]>; edges: Array<number>; length: number; parts?: Array<Array<string>>; cost: number | null; exact_cost: string; input: string; stats: graph_Stats }>;
type graph_list_values = [size_or_puzzle: Value];
interface graph_sample_options extends Shared {
  /** Which subgraphs are meant */
  kind?: "spanning-trees" | "forests" | "matchings" | "perfect-matchings" | "connected" | "partitions";
  /** For partitions: the number of connected parts */
  parts?: number | bigint;
  /** For partitions: the least that a part's vertices weigh */
  min_weight?: number | bigint;
  /** For partitions: the most that a part's vertices weigh */
  max_weight?: number | bigint;
  /** A line for each vertex, with its name and a whole weight [default: 1 each] */
  vertex_weights?: string;
  /** Only those that have this edge; repeat it for more */
  through_edge?: Value;
  /** Only those that lack this edge; repeat it for more */
  avoid_edge?: Value;
  /** Only those of this many edges at least */
  min_length?: number | bigint;
  /** Only those of this many edges at most */
  max_length?: number | bigint;
  /** How the graph is written [default: told from the text] */
  format?: "size" | "picture" | "edges" | "matrix" | "adjacency" | "dimacs" | "dot" | "graphml" | "gml" | "graph6" | "sparse6" | "digraph6";
  /** Whether the first row is a header, where the text leaves a doubt */
  header?: "yes" | "no";
  /** Whether an edge that is written twice is one edge or two [default: merge if every edge is in both directions, keep if none is] */
  repeats?: "merge" | "keep";
  /** Whether names such as Lyon and lyon, or 7 and 7.0, are one vertex or two */
  look_alikes?: "merge" | "keep";
  /** The two columns that hold an edge's ends, by header or by number from 1, such as 2,3 */
  columns?: Value;
  /** The column or attribute that holds the weights, or `none` for 1 each */
  weight?: Value;
  /** The weight of an edge that has none */
  default_weight?: Value;
  /** The mark before decimals, where the text leaves a doubt; the other may part thousands */
  decimal?: "point" | "comma";
  /** Make this many [default: 1] */
  count?: number | bigint;
  /** The same seed gives the same result on every machine */
  seed?: number | bigint;
  /** Draw the answer */
  svg?: boolean;
  /** The most memory that lookup tables may take, such as 2G, or 0 for none; missing ones are built [default: start small, and grow when that should save time] */
  tables?: number | string;
}
export type graph_sample = Answer<{ subgraph: string; ends: Array<[string, string]>; edges: Array<number>; length: number; parts?: Array<Array<string>>; cost: number | null; exact_cost: string; input: string; stats: graph_Stats }>;
type graph_sample_values = [size_or_puzzle: Value];
interface graph_best_options extends Shared {
  /** Which subgraphs are meant */
  kind?: "spanning-trees" | "forests" | "matchings" | "perfect-matchings" | "connected" | "partitions";
  /** For partitions: the number of connected parts */
  parts?: number | bigint;
  /** For partitions: the least that a part's vertices weigh */
  min_weight?: number | bigint;
  /** For partitions: the most that a part's vertices weigh */
  max_weight?: number | bigint;
  /** A line for each vertex, with its name and a whole weight [default: 1 each] */
  vertex_weights?: string;
  /** Only those that have this edge; repeat it for more */
  through_edge?: Value;
  /** Only those that lack this edge; repeat it for more */
  avoid_edge?: Value;
  /** Only those of this many edges at least */
  min_length?: number | bigint;
  /** Only those of this many edges at most */
  max_length?: number | bigint;
  /** How the graph is written [default: told from the text] */
  format?: "size" | "picture" | "edges" | "matrix" | "adjacency" | "dimacs" | "dot" | "graphml" | "gml" | "graph6" | "sparse6" | "digraph6";
  /** Whether the first row is a header, where the text leaves a doubt */
  header?: "yes" | "no";
  /** Whether an edge that is written twice is one edge or two [default: merge if every edge is in both directions, keep if none is] */
  repeats?: "merge" | "keep";
  /** Whether names such as Lyon and lyon, or 7 and 7.0, are one vertex or two */
  look_alikes?: "merge" | "keep";
  /** The two columns that hold an edge's ends, by header or by number from 1, such as 2,3 */
  columns?: Value;
  /** The column or attribute that holds the weights, or `none` for 1 each */
  weight?: Value;
  /** The weight of an edge that has none */
  default_weight?: Value;
  /** The mark before decimals, where the text leaves a doubt; the other may part thousands */
  decimal?: "point" | "comma";
  /** Give this many, best first [default: 1] */
  count?: number | bigint;
  /** The heaviest in place of the lightest */
  heaviest?: boolean;
  /** Draw the answer */
  svg?: boolean;
  /** The most memory that lookup tables may take, such as 2G, or 0 for none; missing ones are built [default: start small, and grow when that should save time] */
  tables?: number | string;
}
export type graph_best = Answer<{ subgraph: string; ends: Array<[string, string]>; edges: Array<number>; length: number; parts?: Array<Array<string>>; cost: number | null; exact_cost: string; input: string; stats: graph_Stats }>;
type graph_best_values = [size_or_puzzle: Value];
interface graph_verify_options extends Shared {
  /** Which subgraphs are meant */
  kind?: "spanning-trees" | "forests" | "matchings" | "perfect-matchings" | "connected" | "partitions";
  /** For partitions: the number of connected parts */
  parts?: number | bigint;
  /** For partitions: the least that a part's vertices weigh */
  min_weight?: number | bigint;
  /** For partitions: the most that a part's vertices weigh */
  max_weight?: number | bigint;
  /** A line for each vertex, with its name and a whole weight [default: 1 each] */
  vertex_weights?: string;
  /** Only those that have this edge; repeat it for more */
  through_edge?: Value;
  /** Only those that lack this edge; repeat it for more */
  avoid_edge?: Value;
  /** Only those of this many edges at least */
  min_length?: number | bigint;
  /** Only those of this many edges at most */
  max_length?: number | bigint;
  /** How the graph is written [default: told from the text] */
  format?: "size" | "picture" | "edges" | "matrix" | "adjacency" | "dimacs" | "dot" | "graphml" | "gml" | "graph6" | "sparse6" | "digraph6";
  /** Whether the first row is a header, where the text leaves a doubt */
  header?: "yes" | "no";
  /** Whether an edge that is written twice is one edge or two [default: merge if every edge is in both directions, keep if none is] */
  repeats?: "merge" | "keep";
  /** Whether names such as Lyon and lyon, or 7 and 7.0, are one vertex or two */
  look_alikes?: "merge" | "keep";
  /** The two columns that hold an edge's ends, by header or by number from 1, such as 2,3 */
  columns?: Value;
  /** The column or attribute that holds the weights, or `none` for 1 each */
  weight?: Value;
  /** The weight of an edge that has none */
  default_weight?: Value;
  /** The mark before decimals, where the text leaves a doubt; the other may part thousands */
  decimal?: "point" | "comma";
  /** Draw the answer */
  svg?: boolean;
  /** The most memory that lookup tables may take, such as 2G, or 0 for none; missing ones are built [default: start small, and grow when that should save time] */
  tables?: number | string;
}
export type graph_verify = Answer<{ subgraph: string; ends: Array<[string, string]>; edges: Array<number>; length: number; parts?: Array<Array<string>>; cost: number | null; exact_cost: string; input: string }>;
type graph_verify_values = [size_or_puzzle: Value, edges: Value];
interface graph_reliability_options extends Shared {
  /** The chance that each edge works [default: its weight] */
  probability?: Value;
  /** One of the vertices that must stay connected [default: all] */
  terminal?: Value;
  /** How the graph is written [default: told from the text] */
  format?: "size" | "picture" | "edges" | "matrix" | "adjacency" | "dimacs" | "dot" | "graphml" | "gml" | "graph6" | "sparse6" | "digraph6";
  /** Whether the first row is a header, where the text leaves a doubt */
  header?: "yes" | "no";
  /** Whether an edge that is written twice is one edge or two [default: merge if every edge is in both directions, keep if none is] */
  repeats?: "merge" | "keep";
  /** Whether names such as Lyon and lyon, or 7 and 7.0, are one vertex or two */
  look_alikes?: "merge" | "keep";
  /** The two columns that hold an edge's ends, by header or by number from 1, such as 2,3 */
  columns?: Value;
  /** The column or attribute that holds the weights, or `none` for 1 each */
  weight?: Value;
  /** The weight of an edge that has none */
  default_weight?: Value;
  /** The mark before decimals, where the text leaves a doubt; the other may part thousands */
  decimal?: "point" | "comma";
  /** The most memory that lookup tables may take, such as 2G, or 0 for none; missing ones are built [default: start small, and grow when that should save time] */
  tables?: number | string;
}
export type graph_reliability = Answer<{ probability: number; failure: number; input: string; stats: graph_Stats }>;
type graph_reliability_values = [size_or_puzzle: Value];
interface graph_recurrence_options extends Shared {
  /** Which subgraphs are meant */
  kind?: "spanning-trees" | "forests" | "matchings" | "perfect-matchings" | "connected" | "partitions";
  /** For partitions: the number of connected parts */
  parts?: number | bigint;
  /** The most memory that lookup tables may take, such as 2G, or 0 for none; missing ones are built [default: start small, and grow when that should save time] */
  tables?: number | string;
}
export type graph_recurrence = Answer<{ coefficients: Array<bigint>; initial: Array<bigint>; offset: number; numerator: Array<bigint>; denominator: Array<bigint>; generating_function: string; states: number; input: string; stats: graph_Stats }>;
type graph_recurrence_values = [rows: Value];
/** Spanning trees, forests, matchings, partitions and reliability, in any graph */
export const graph: {
  /** Count the subgraphs of a kind exactly */
  count(...given: [...Value[], graph_count_options & { batch: string | readonly Value[] }]): Promise<graph_count[]>;
  /** Count the subgraphs of a kind exactly */
  count(...given: graph_count_values | [...graph_count_values, options: graph_count_options]): Promise<graph_count>;
  /** List the subgraphs of a kind */
  list(...given: graph_list_values | [...graph_list_values, options: graph_list_options] | [...Value[], graph_list_options & { batch: string | readonly Value[] }]): AsyncGenerator<graph_list, void>;
  /** Pick subgraphs uniformly at random */
  sample(...given: [...Value[], graph_sample_options & { batch: string | readonly Value[] }]): Promise<graph_sample[]>;
  /** Pick subgraphs uniformly at random */
  sample(...given: [...graph_sample_values, options: graph_sample_options & ({ count: number | bigint })]): Promise<graph_sample[]>;
  /** Pick subgraphs uniformly at random */
  sample(...given: graph_sample_values | [...graph_sample_values, options: graph_sample_options]): Promise<graph_sample>;
  /** Find the lightest or heaviest subgraphs */
  best(...given: [...Value[], graph_best_options & { batch: string | readonly Value[] }]): Promise<graph_best[]>;
  /** Find the lightest or heaviest subgraphs */
  best(...given: [...graph_best_values, options: graph_best_options & ({ count: number | bigint })]): Promise<graph_best[]>;
  /** Find the lightest or heaviest subgraphs */
  best(...given: graph_best_values | [...graph_best_values, options: graph_best_options]): Promise<graph_best>;
  /** Check a subgraph, and name its first fault */
  verify(...given: [...Value[], graph_verify_options & { batch: string | readonly Value[] }]): Promise<graph_verify[]>;
  /** Check a subgraph, and name its first fault */
  verify(...given: graph_verify_values | [...graph_verify_values, options: graph_verify_options]): Promise<graph_verify>;
  /** Give the chance that a network stays connected when edges fail */
  reliability(...given: [...Value[], graph_reliability_options & { batch: string | readonly Value[] }]): Promise<graph_reliability[]>;
  /** Give the chance that a network stays connected when edges fail */
  reliability(...given: graph_reliability_values | [...graph_reliability_values, options: graph_reliability_options]): Promise<graph_reliability>;
  /** Give the minimal recurrence for the subgraphs of a strip */
  recurrence(...given: [...Value[], graph_recurrence_options & { batch: string | readonly Value[] }]): Promise<graph_recurrence[]>;
  /** Give the minimal recurrence for the subgraphs of a strip */
  recurrence(...given: graph_recurrence_values | [...graph_recurrence_values, options: graph_recurrence_options]): Promise<graph_recurrence>;
};

interface knight_solve_options extends Shared {
  /** Only tours whose last square is a move from the first */
  closed?: boolean;
  /** The first square, counting from 1,1 at the top left, or as in chess, such as b1 */
  from?: Value;
  /** The method; warnsdorff and posa may give up [default: auto] */
  algorithm?: "auto" | "backtrack" | "warnsdorff" | "posa" | "divide";
  /** Run each method, and give one answer apiece */
  compare?: boolean;
  /** The same seed gives the same result on every machine */
  seed?: number | bigint;
  /** Draw the answer */
  svg?: boolean;
  /** The most memory that lookup tables may take, such as 2G, or 0 for none; missing ones are built [default: start small, and grow when that should save time] */
  tables?: number | string;
}
export type knight_solve = Answer<{ tour: Array<[number, number]>; closed: boolean; input: string; algorithm: string; stats: knight_Stats }>;
type knight_solve_values = [size: Value];
interface knight_count_options extends Shared {
  /** Only tours whose last square is a move from the first */
  closed?: boolean;
  /** The first square, counting from 1,1 at the top left, or as in chess, such as b1 */
  from?: Value;
  /** Print the counts as an OEIS b-file */
  bfile?: boolean;
  /** Count modulo M, such as 97 or 10^9+7 */
  mod?: Value;
  /** Do part I of N, for `unriddle merge` */
  part?: Value;
  /** Where to run; gpu fails for a count that has no GPU path [default: auto] */
  device?: "auto" | "cpu" | "gpu";
  /** With --part: whether the parts share a sweep of the frontier method, or one does it all [default: split, where that helps] */
  plan?: "whole" | "split";
  /** The most memory that lookup tables may take, such as 2G, or 0 for none; missing ones are built [default: start small, and grow when that should save time] */
  tables?: number | string;
}
export type knight_count = Answer<{ input: string; stats: knight_Stats; closed: boolean; directed: boolean; count?: bigint; modulus?: bigint; partial?: Record<string, unknown> }>;
type knight_count_values = [size: Value];
interface knight_list_options extends Shared {
  /** Only tours whose last square is a move from the first */
  closed?: boolean;
  /** The first square, counting from 1,1 at the top left, or as in chess, such as b1 */
  from?: Value;
  /** List this many at most */
  limit?: number | bigint;
  /** Draw the answer */
  svg?: boolean;
  /** The most memory that lookup tables may take, such as 2G, or 0 for none; missing ones are built [default: start small, and grow when that should save time] */
  tables?: number | string;
}
export type knight_list = Answer<{ tour: Array<[number, number]>; closed: boolean; input: string }>;
type knight_list_values = [size: Value];
interface knight_verify_options extends Shared {
  /** Only tours whose last square is a move from the first */
  closed?: boolean;
  /** The first square, counting from 1,1 at the top left, or as in chess, such as b1 */
  from?: Value;
  /** Draw the answer */
  svg?: boolean;
  /** The most memory that lookup tables may take, such as 2G, or 0 for none; missing ones are built [default: start small, and grow when that should save time] */
  tables?: number | string;
}
export type knight_verify = Answer<{ tour: Array<[number, number]>; closed: boolean; input: string }>;
type knight_verify_values = [size: Value, tour: Value];
/** Knight's tours, open and closed */
export const knight: {
  /** Find a tour, or say why there is none */
  solve(...given: [...Value[], knight_solve_options & { batch: string | readonly Value[] }]): Promise<knight_solve[]>;
  /** Find a tour, or say why there is none */
  solve(...given: [...knight_solve_values, options: knight_solve_options & ({ compare: true })]): Promise<knight_solve[]>;
  /** Find a tour, or say why there is none */
  solve(...given: knight_solve_values | [...knight_solve_values, options: knight_solve_options]): Promise<knight_solve>;
  /** Count the tours; one and its reverse count once */
  count(...given: [...Value[], knight_count_options & { batch: string | readonly Value[] }]): Promise<knight_count[]>;
  /** Count the tours; one and its reverse count once */
  count(...given: [sizes: Range, options?: knight_count_options]): Promise<knight_count[]>;
  /** Count the tours; one and its reverse count once */
  count(...given: knight_count_values | [...knight_count_values, options: knight_count_options]): Promise<knight_count>;
  /** List the tours, one per line */
  list(...given: knight_list_values | [...knight_list_values, options: knight_list_options] | [...Value[], knight_list_options & { batch: string | readonly Value[] }]): AsyncGenerator<knight_list, void>;
  /** Replay a tour, and name its first fault */
  verify(...given: [...Value[], knight_verify_options & { batch: string | readonly Value[] }]): Promise<knight_verify[]>;
  /** Replay a tour, and name its first fault */
  verify(...given: knight_verify_values | [...knight_verify_values, options: knight_verify_options]): Promise<knight_verify>;
};

interface queens_solve_options extends Shared {
  /** Queens that stand already, each ROW,COL or as in chess: "5,2 d5" */
  given?: Value;
  /** Squares where no queen may stand */
  blocked?: Value;
  /** The method [default: auto] */
  algorithm?: "auto" | "exhaustive" | "backtrack" | "astar" | "constrained";
  /** Run each method, and give one answer apiece */
  compare?: boolean;
  /** Use the method backtrack, and show each queen that it places */
  trace?: boolean;
  /** Draw the answer */
  svg?: boolean;
  /** With --svg, draw the backtracking tree up to its first solution */
  tree?: boolean;
  /** The most memory that lookup tables may take, such as 2G, or 0 for none; missing ones are built [default: start small, and grow when that should save time] */
  tables?: number | string;
}
export type queens_solve = Answer<{ rows: Array<number>; input: string; algorithm: string; stats: queens_Stats; trace?: queens_QueenSteps }>;
type queens_solve_values = [size_or_puzzle: Value];
interface queens_count_options extends Shared {
  /** Queens that stand already, each ROW,COL or as in chess: "5,2 d5" */
  given?: Value;
  /** Squares where no queen may stand */
  blocked?: Value;
  /** Take solutions as one if they differ by a rotation or a reflection */
  distinct?: boolean;
  /** Print the counts as an OEIS b-file */
  bfile?: boolean;
  /** The method [default: auto] */
  algorithm?: "auto" | "exhaustive" | "backtrack" | "astar" | "constrained" | "kernel";
  /** Run each method, and give one answer apiece */
  compare?: boolean;
  /** Use the method backtrack, and show each queen that it places */
  trace?: boolean;
  /** Draw the backtracking tree */
  svg?: boolean;
  /** Count modulo M, such as 97 or 10^9+7 */
  mod?: Value;
  /** Do part I of N, for `unriddle merge` */
  part?: Value;
  /** Where to run; gpu fails for a count that has no GPU path [default: auto] */
  device?: "auto" | "cpu" | "gpu";
  /** The most memory that lookup tables may take, such as 2G, or 0 for none; missing ones are built [default: start small, and grow when that should save time] */
  tables?: number | string;
}
export type queens_count = Answer<{ input: string; stats: queens_Stats; distinct: boolean; algorithm: string; count?: bigint; modulus?: bigint; partial?: Record<string, unknown>; trace?: queens_QueenSteps }>;
type queens_count_values = [size_or_puzzle: Value];
interface queens_list_options extends Shared {
  /** Queens that stand already, each ROW,COL or as in chess: "5,2 d5" */
  given?: Value;
  /** Squares where no queen may stand */
  blocked?: Value;
  /** Take solutions as one if they differ by a rotation or a reflection */
  distinct?: boolean;
  /** List this many at most */
  limit?: number | bigint;
  /** Draw the answer */
  svg?: boolean;
  /** The most memory that lookup tables may take, such as 2G, or 0 for none; missing ones are built [default: start small, and grow when that should save time] */
  tables?: number | string;
}
export type queens_list = Answer<{ rows: Array<number>; input: string }>;
type queens_list_values = [size_or_puzzle: Value];
interface queens_verify_options extends Shared {
  /** Queens that stand already, each ROW,COL or as in chess: "5,2 d5" */
  given?: Value;
  /** Squares where no queen may stand */
  blocked?: Value;
  /** Draw the answer */
  svg?: boolean;
  /** The most memory that lookup tables may take, such as 2G, or 0 for none; missing ones are built [default: start small, and grow when that should save time] */
  tables?: number | string;
}
export type queens_verify = Answer<{ rows: Array<number>; input: string }>;
type queens_verify_values = [size_or_puzzle: Value, rows: Value];
/** N queens on an NxN board, no two of which attack each other */
export const queens: {
  /** Place the queens, or complete a board */
  solve(...given: [...Value[], queens_solve_options & { batch: string | readonly Value[] }]): Promise<queens_solve[]>;
  /** Place the queens, or complete a board */
  solve(...given: [...queens_solve_values, options: queens_solve_options & ({ compare: true })]): Promise<queens_solve[]>;
  /** Place the queens, or complete a board */
  solve(...given: queens_solve_values | [...queens_solve_values, options: queens_solve_options]): Promise<queens_solve>;
  /** Count the solutions exactly */
  count(...given: [...Value[], queens_count_options & { batch: string | readonly Value[] }]): Promise<queens_count[]>;
  /** Count the solutions exactly */
  count(...given: [...queens_count_values, options: queens_count_options & ({ compare: true })]): Promise<queens_count[]>;
  /** Count the solutions exactly */
  count(...given: [sizes: Range, options?: queens_count_options]): Promise<queens_count[]>;
  /** Count the solutions exactly */
  count(...given: queens_count_values | [...queens_count_values, options: queens_count_options]): Promise<queens_count>;
  /** List the solutions, as they are found */
  list(...given: queens_list_values | [...queens_list_values, options: queens_list_options] | [...Value[], queens_list_options & { batch: string | readonly Value[] }]): AsyncGenerator<queens_list, void>;
  /** Check a solution, and name its first fault */
  verify(...given: [...Value[], queens_verify_options & { batch: string | readonly Value[] }]): Promise<queens_verify[]>;
  /** Check a solution, and name its first fault */
  verify(...given: queens_verify_values | [...queens_verify_values, options: queens_verify_options]): Promise<queens_verify>;
};

interface cover_solve_options extends Shared {
  /** The tuned search, or plain backtracking [default: auto] */
  algorithm?: "auto" | "backtrack";
  /** Run each method, and give one answer apiece */
  compare?: boolean;
  /** Draw the tree of the search, with its dead ends */
  svg?: boolean;
  /** How the problem is written, where the text leaves a doubt */
  format?: "dlx" | "matrix" | "sets";
  /** Whether the first row is a header, where the text leaves a doubt */
  header?: "yes" | "no";
  /** The most memory that lookup tables may take, such as 2G, or 0 for none; missing ones are built [default: start small, and grow when that should save time] */
  tables?: number | string;
}
export type cover_solve = Answer<{ options: Array<Array<string>>; numbers: Array<number>; input: string; stats: cover_Stats; algorithm?: string }>;
type cover_solve_values = [puzzle: Value];
interface cover_count_options extends Shared {
  /** The tuned search, or plain backtracking [default: auto] */
  algorithm?: "auto" | "backtrack";
  /** Run each method, and give one answer apiece */
  compare?: boolean;
  /** Draw the tree of the search, with its dead ends */
  svg?: boolean;
  /** How the problem is written, where the text leaves a doubt */
  format?: "dlx" | "matrix" | "sets";
  /** Whether the first row is a header, where the text leaves a doubt */
  header?: "yes" | "no";
  /** Count modulo M, such as 97 or 10^9+7 */
  mod?: Value;
  /** Do part I of N, for `unriddle merge` */
  part?: Value;
  /** Where to run; gpu fails for a count that has no GPU path [default: auto] */
  device?: "auto" | "cpu" | "gpu";
  /** The most memory that lookup tables may take, such as 2G, or 0 for none; missing ones are built [default: start small, and grow when that should save time] */
  tables?: number | string;
}
export type cover_count = Answer<{ input: string; stats: cover_Stats; count?: bigint; modulus?: bigint; partial?: Record<string, unknown>; algorithm?: string }>;
type cover_count_values = [puzzle: Value];
interface cover_list_options extends Shared {
  /** List this many at most */
  limit?: number | bigint;
  /** The tuned search, or plain backtracking [default: auto] */
  algorithm?: "auto" | "backtrack";
  /** How the problem is written, where the text leaves a doubt */
  format?: "dlx" | "matrix" | "sets";
  /** Whether the first row is a header, where the text leaves a doubt */
  header?: "yes" | "no";
  /** The most memory that lookup tables may take, such as 2G, or 0 for none; missing ones are built [default: start small, and grow when that should save time] */
  tables?: number | string;
}
export type cover_list = Answer<{ options: Array<Array<string>>; numbers: Array<number> }>;
type cover_list_values = [puzzle: Value];
interface cover_verify_options extends Shared {
  /** How the problem is written, where the text leaves a doubt */
  format?: "dlx" | "matrix" | "sets";
  /** Whether the first row is a header, where the text leaves a doubt */
  header?: "yes" | "no";
  /** The most memory that lookup tables may take, such as 2G, or 0 for none; missing ones are built [default: start small, and grow when that should save time] */
  tables?: number | string;
}
export type cover_verify = Answer<{ options: Array<Array<string>>; numbers: Array<number>; input: string }>;
type cover_verify_values = [puzzle: Value, options_: Value];
/** Exact cover, with secondary items and colours */
export const cover: {
  /** Find one exact cover */
  solve(...given: [...Value[], cover_solve_options & { batch: string | readonly Value[] }]): Promise<cover_solve[]>;
  /** Find one exact cover */
  solve(...given: [...cover_solve_values, options: cover_solve_options & ({ compare: true })]): Promise<cover_solve[]>;
  /** Find one exact cover */
  solve(...given: cover_solve_values | [...cover_solve_values, options: cover_solve_options]): Promise<cover_solve>;
  /** Count the exact covers */
  count(...given: [...Value[], cover_count_options & { batch: string | readonly Value[] }]): Promise<cover_count[]>;
  /** Count the exact covers */
  count(...given: [...cover_count_values, options: cover_count_options & ({ compare: true })]): Promise<cover_count[]>;
  /** Count the exact covers */
  count(...given: cover_count_values | [...cover_count_values, options: cover_count_options]): Promise<cover_count>;
  /** List the exact covers, as they are found */
  list(...given: cover_list_values | [...cover_list_values, options: cover_list_options] | [...Value[], cover_list_options & { batch: string | readonly Value[] }]): AsyncGenerator<cover_list, void>;
  /** Check a cover, and name its first fault */
  verify(...given: [...Value[], cover_verify_options & { batch: string | readonly Value[] }]): Promise<cover_verify[]>;
  /** Check a cover, and name its first fault */
  verify(...given: cover_verify_values | [...cover_verify_values, options: cover_verify_options]): Promise<cover_verify>;
};

interface pack_solve_options extends Shared {
  /** A file of pictures, or a list such as pentominoes, soma, 2*tetrominoes, 25*Y or any*domino */
  pieces?: Value;
  /** Pieces may not be turned over */
  one_sided?: boolean;
  /** Which problem of a BurrTools file, from 1 */
  problem?: number | bigint;
  /** Draw the answer */
  svg?: boolean;
  /** Print the exact-cover problem, and do not search */
  dlx?: boolean;
  /** The most memory that lookup tables may take, such as 2G, or 0 for none; missing ones are built [default: start small, and grow when that should save time] */
  tables?: number | string;
}
export type pack_solve = Answer<{ input: string; stats: pack_Stats; packing?: string; pieces?: Array<pack_PlacedPiece>; dlx?: string }>;
type pack_solve_values = [size_or_puzzle: Value];
interface pack_count_options extends Shared {
  /** A file of pictures, or a list such as pentominoes, soma, 2*tetrominoes, 25*Y or any*domino */
  pieces?: Value;
  /** Pieces may not be turned over */
  one_sided?: boolean;
  /** Which problem of a BurrTools file, from 1 */
  problem?: number | bigint;
  /** Take solutions as one if they differ by a rotation or a reflection */
  distinct?: boolean;
  /** Print the exact-cover problem, and do not search */
  dlx?: boolean;
  /** Count modulo M, such as 97 or 10^9+7 */
  mod?: Value;
  /** Do part I of N, for `unriddle merge` */
  part?: Value;
  /** Where to run; gpu fails for a count that has no GPU path [default: auto] */
  device?: "auto" | "cpu" | "gpu";
  /** The most memory that lookup tables may take, such as 2G, or 0 for none; missing ones are built [default: start small, and grow when that should save time] */
  tables?: number | string;
}
export type pack_count = Answer<{ input: string; stats: pack_Stats; count?: bigint; modulus?: bigint; partial?: Record<string, unknown>; reason?: string; dlx?: string }>;
type pack_count_values = [size_or_puzzle: Value];
interface pack_list_options extends Shared {
  /** A file of pictures, or a list such as pentominoes, soma, 2*tetrominoes, 25*Y or any*domino */
  pieces?: Value;
  /** Pieces may not be turned over */
  one_sided?: boolean;
  /** Which problem of a BurrTools file, from 1 */
  problem?: number | bigint;
  /** Take solutions as one if they differ by a rotation or a reflection */
  distinct?: boolean;
  /** List this many at most */
  limit?: number | bigint;
  /** Draw the answer */
  svg?: boolean;
  /** The most memory that lookup tables may take, such as 2G, or 0 for none; missing ones are built [default: start small, and grow when that should save time] */
  tables?: number | string;
}
export type pack_list = Answer<{ packing: string; pieces: Array<pack_PlacedPiece> }>;
type pack_list_values = [size_or_puzzle: Value];
interface pack_verify_options extends Shared {
  /** A file of pictures, or a list such as pentominoes, soma, 2*tetrominoes, 25*Y or any*domino */
  pieces?: Value;
  /** Pieces may not be turned over */
  one_sided?: boolean;
  /** Which problem of a BurrTools file, from 1 */
  problem?: number | bigint;
  /** Draw the answer */
  svg?: boolean;
  /** The most memory that lookup tables may take, such as 2G, or 0 for none; missing ones are built [default: start small, and grow when that should save time] */
  tables?: number | string;
}
export type pack_verify = Answer<{ packing: string; pieces: Array<pack_PlacedPiece>; input: string }>;
type pack_verify_values = [size_or_puzzle: Value, packing: Value];
/** Pack polyominoes and polycubes into flat and solid boards */
export const pack: {
  /** Find one packing */
  solve(...given: [...Value[], pack_solve_options & { batch: string | readonly Value[] }]): Promise<pack_solve[]>;
  /** Find one packing */
  solve(...given: pack_solve_values | [...pack_solve_values, options: pack_solve_options]): Promise<pack_solve>;
  /** Count the packings */
  count(...given: [...Value[], pack_count_options & { batch: string | readonly Value[] }]): Promise<pack_count[]>;
  /** Count the packings */
  count(...given: pack_count_values | [...pack_count_values, options: pack_count_options]): Promise<pack_count>;
  /** List the packings, as they are found */
  list(...given: pack_list_values | [...pack_list_values, options: pack_list_options] | [...Value[], pack_list_options & { batch: string | readonly Value[] }]): AsyncGenerator<pack_list, void>;
  /** Check a packing, and name its first fault */
  verify(...given: [...Value[], pack_verify_options & { batch: string | readonly Value[] }]): Promise<pack_verify[]>;
  /** Check a packing, and name its first fault */
  verify(...given: pack_verify_values | [...pack_verify_values, options: pack_verify_options]): Promise<pack_verify>;
};

interface sudoku_solve_options extends Shared {
  /** Each long diagonal also holds every symbol */
  diagonals?: boolean;
  /** The shape of a box [default: nearly square, and no taller than wide] */
  boxes?: Value;
  /** Irregular regions in place of boxes: a label for each cell, such as AAAB/CABB/CCDB/CDDD */
  regions?: Value;
  /** The digits or letters of the grid, in order, such as 0123456789ABCDEF [default: as the clues show] */
  symbols?: Value;
  /** Draw the answer */
  svg?: boolean;
  /** The most memory that lookup tables may take, such as 2G, or 0 for none; missing ones are built [default: start small, and grow when that should save time] */
  tables?: number | string;
}
export type sudoku_solve = Answer<{ grid: string; rows: Array<Array<number>>; unique: boolean; second?: string; input: string; stats: sudoku_Stats }>;
type sudoku_solve_values = [grid: Value];
interface sudoku_count_options extends Shared {
  /** Each long diagonal also holds every symbol */
  diagonals?: boolean;
  /** The shape of a box [default: nearly square, and no taller than wide] */
  boxes?: Value;
  /** Irregular regions in place of boxes: a label for each cell, such as AAAB/CABB/CCDB/CDDD */
  regions?: Value;
  /** The digits or letters of the grid, in order, such as 0123456789ABCDEF [default: as the clues show] */
  symbols?: Value;
  /** Count modulo M, such as 97 or 10^9+7 */
  mod?: Value;
  /** Do part I of N, for `unriddle merge` */
  part?: Value;
  /** Where to run; gpu fails for a count that has no GPU path [default: auto] */
  device?: "auto" | "cpu" | "gpu";
  /** The most memory that lookup tables may take, such as 2G, or 0 for none; missing ones are built [default: start small, and grow when that should save time] */
  tables?: number | string;
}
export type sudoku_count = Answer<{ input: string; stats: sudoku_Stats; count?: bigint; modulus?: bigint; partial?: Record<string, unknown> }>;
type sudoku_count_values = [grid: Value];
interface sudoku_list_options extends Shared {
  /** Each long diagonal also holds every symbol */
  diagonals?: boolean;
  /** The shape of a box [default: nearly square, and no taller than wide] */
  boxes?: Value;
  /** Irregular regions in place of boxes: a label for each cell, such as AAAB/CABB/CCDB/CDDD */
  regions?: Value;
  /** The digits or letters of the grid, in order, such as 0123456789ABCDEF [default: as the clues show] */
  symbols?: Value;
  /** List this many at most */
  limit?: number | bigint;
  /** Draw the answer */
  svg?: boolean;
  /** The most memory that lookup tables may take, such as 2G, or 0 for none; missing ones are built [default: start small, and grow when that should save time] */
  tables?: number | string;
}
export type sudoku_list = Answer<{ grid: string; rows: Array<Array<number>>; input: string }>;
type sudoku_list_values = [grid: Value];
interface sudoku_verify_options extends Shared {
  /** Each long diagonal also holds every symbol */
  diagonals?: boolean;
  /** The shape of a box [default: nearly square, and no taller than wide] */
  boxes?: Value;
  /** Irregular regions in place of boxes: a label for each cell, such as AAAB/CABB/CCDB/CDDD */
  regions?: Value;
  /** The digits or letters of the grid, in order, such as 0123456789ABCDEF [default: as the clues show] */
  symbols?: Value;
  /** Draw the answer */
  svg?: boolean;
  /** The most memory that lookup tables may take, such as 2G, or 0 for none; missing ones are built [default: start small, and grow when that should save time] */
  tables?: number | string;
}
export type sudoku_verify = Answer<{ grid: string; rows: Array<Array<number>>; input: string }>;
type sudoku_verify_values = [grid: Value] | [grid: Value, solution: Value];
interface sudoku_random_options extends Shared {
  /** Each long diagonal also holds every symbol */
  diagonals?: boolean;
  /** The shape of a box [default: nearly square, and no taller than wide] */
  boxes?: Value;
  /** Irregular regions in place of boxes: a label for each cell, such as AAAB/CABB/CCDB/CDDD */
  regions?: Value;
  /** The digits or letters of the grid, in order, such as 0123456789ABCDEF [default: as the clues show] */
  symbols?: Value;
  /** Make this many [default: 1] */
  count?: number | bigint;
  /** The same seed gives the same result on every machine */
  seed?: number | bigint;
  /** Draw the answer */
  svg?: boolean;
  /** The most memory that lookup tables may take, such as 2G, or 0 for none; missing ones are built [default: start small, and grow when that should save time] */
  tables?: number | string;
}
export type sudoku_random = Answer<{ puzzle: string; clues: number; grid: string; rows: Array<Array<number>>; input: string }>;
type sudoku_random_values = [] | [size_or_grid: Value];
/** Sudoku from 4x4 to 25x25, with diagonals or irregular regions */
export const sudoku: {
  /** Solve a sudoku, and say whether the solution is unique */
  solve(...given: [...Value[], sudoku_solve_options & { batch: string | readonly Value[] }]): Promise<sudoku_solve[]>;
  /** Solve a sudoku, and say whether the solution is unique */
  solve(...given: sudoku_solve_values | [...sudoku_solve_values, options: sudoku_solve_options]): Promise<sudoku_solve>;
  /** Count the solutions */
  count(...given: [...Value[], sudoku_count_options & { batch: string | readonly Value[] }]): Promise<sudoku_count[]>;
  /** Count the solutions */
  count(...given: sudoku_count_values | [...sudoku_count_values, options: sudoku_count_options]): Promise<sudoku_count>;
  /** List the solutions, as they are found */
  list(...given: sudoku_list_values | [...sudoku_list_values, options: sudoku_list_options] | [...Value[], sudoku_list_options & { batch: string | readonly Value[] }]): AsyncGenerator<sudoku_list, void>;
  /** Check a filled grid, and name its first fault */
  verify(...given: [...Value[], sudoku_verify_options & { batch: string | readonly Value[] }]): Promise<sudoku_verify[]>;
  /** Check a filled grid, and name its first fault */
  verify(...given: sudoku_verify_values | [...sudoku_verify_values, options: sudoku_verify_options]): Promise<sudoku_verify>;
  /** Make puzzles with one solution and no needless clue */
  random(...given: [...Value[], sudoku_random_options & { batch: string | readonly Value[] }]): Promise<sudoku_random[]>;
  /** Make puzzles with one solution and no needless clue */
  random(...given: [...sudoku_random_values, options: sudoku_random_options & ({ count: number | bigint })]): Promise<sudoku_random[]>;
  /** Make puzzles with one solution and no needless clue */
  random(...given: sudoku_random_values | [...sudoku_random_values, options: sudoku_random_options]): Promise<sudoku_random>;
};

interface magic_solve_options extends Shared {
  /** Draw the answer */
  svg?: boolean;
  /** The most memory that lookup tables may take, such as 2G, or 0 for none; missing ones are built [default: start small, and grow when that should save time] */
  tables?: number | string;
}
export type magic_solve = Answer<{ square: Array<Array<number>>; sum: number; input: string; stats: magic_Stats }>;
type magic_solve_values = [order_or_square: Value];
interface magic_count_options extends Shared {
  /** Take solutions as one if they differ by a rotation or a reflection */
  distinct?: boolean;
  /** Print the counts as an OEIS b-file */
  bfile?: boolean;
  /** The counting method [default: auto] */
  algorithm?: "auto" | "series" | "propagate" | "backtrack";
  /** Run each method, and give one answer apiece */
  compare?: boolean;
  /** Draw the tree of a small search by plain backtracking */
  svg?: boolean;
  /** Count modulo M, such as 97 or 10^9+7 */
  mod?: Value;
  /** Do part I of N, for `unriddle merge` */
  part?: Value;
  /** Where to run; gpu fails for a count that has no GPU path [default: auto] */
  device?: "auto" | "cpu" | "gpu";
  /** The most memory that lookup tables may take, such as 2G, or 0 for none; missing ones are built [default: start small, and grow when that should save time] */
  tables?: number | string;
}
export type magic_count = Answer<{ input: string; stats: magic_Stats; distinct: boolean; algorithm: string; count?: bigint; modulus?: bigint; partial?: Record<string, unknown> }>;
type magic_count_values = [order_or_square: Value];
interface magic_list_options extends Shared {
  /** Take solutions as one if they differ by a rotation or a reflection */
  distinct?: boolean;
  /** List this many at most */
  limit?: number | bigint;
  /** Draw the answer */
  svg?: boolean;
  /** The most memory that lookup tables may take, such as 2G, or 0 for none; missing ones are built [default: start small, and grow when that should save time] */
  tables?: number | string;
}
export type magic_list = Answer<{ square: Array<Array<number>>; sum: number; input: string }>;
type magic_list_values = [order_or_square: Value];
interface magic_verify_options extends Shared {
  /** Draw the answer */
  svg?: boolean;
  /** The most memory that lookup tables may take, such as 2G, or 0 for none; missing ones are built [default: start small, and grow when that should save time] */
  tables?: number | string;
}
export type magic_verify = Answer<{ sum: number; input: string }>;
type magic_verify_values = [square: Value];
/** Magic squares: construct, complete and count them */
export const magic: {
  /** Construct a magic square, or complete a partly filled one */
  solve(...given: [...Value[], magic_solve_options & { batch: string | readonly Value[] }]): Promise<magic_solve[]>;
  /** Construct a magic square, or complete a partly filled one */
  solve(...given: magic_solve_values | [...magic_solve_values, options: magic_solve_options]): Promise<magic_solve>;
  /** Count the magic squares of an order, or the completions of a square */
  count(...given: [...Value[], magic_count_options & { batch: string | readonly Value[] }]): Promise<magic_count[]>;
  /** Count the magic squares of an order, or the completions of a square */
  count(...given: [...magic_count_values, options: magic_count_options & ({ compare: true })]): Promise<magic_count[]>;
  /** Count the magic squares of an order, or the completions of a square */
  count(...given: [sizes: Range, options?: magic_count_options]): Promise<magic_count[]>;
  /** Count the magic squares of an order, or the completions of a square */
  count(...given: magic_count_values | [...magic_count_values, options: magic_count_options]): Promise<magic_count>;
  /** List the magic squares of an order, or the completions of a square */
  list(...given: magic_list_values | [...magic_list_values, options: magic_list_options] | [...Value[], magic_list_options & { batch: string | readonly Value[] }]): AsyncGenerator<magic_list, void>;
  /** Check a square, and name its first fault */
  verify(...given: [...Value[], magic_verify_options & { batch: string | readonly Value[] }]): Promise<magic_verify[]>;
  /** Check a square, and name its first fault */
  verify(...given: magic_verify_values | [...magic_verify_values, options: magic_verify_options]): Promise<magic_verify>;
};

interface words_count_options extends Shared {
  /** The letters: 01234, 0..12, a-z or red,green,blue [default: the graph's vertices] */
  alphabet?: Value;
  /** By how much neighbours may differ, up or down: 1, or 0,2, or 0..3. With signs, as in +1,-2, each goes one way */
  steps?: Value;
  /** The runs of letters that may not occur: 01,10, or red.red,green.blue */
  forbid?: Value;
  /** Neighbours must be joined in the graph of this file */
  graph?: string;
  /** The same, with the graph written out: a-b/b-c, or 3x3 */
  edges?: Value;
  /** Each edge leads from its first vertex to its second */
  directed?: boolean;
  /** How the graph is written [default: told from the text] */
  format?: "size" | "picture" | "edges" | "matrix" | "adjacency" | "dimacs" | "dot" | "graphml" | "gml" | "graph6" | "sparse6" | "digraph6";
  /** Whether the first row is a header, where the text leaves a doubt */
  header?: "yes" | "no";
  /** Whether an edge that is written twice is one edge or two [default: merge if every edge is in both directions, keep if none is] */
  repeats?: "merge" | "keep";
  /** Whether names such as Lyon and lyon, or 7 and 7.0, are one vertex or two */
  look_alikes?: "merge" | "keep";
  /** The two columns that hold an edge's ends, by header or by number from 1, such as 2,3 */
  columns?: Value;
  /** Print the counts as an OEIS b-file */
  bfile?: boolean;
  /** Add one letter at a time, or jump by the recurrence [default: auto] */
  algorithm?: "auto" | "step" | "recurrence";
  /** Run each method, and give one answer apiece */
  compare?: boolean;
  /** Draw the answer */
  svg?: boolean;
  /** Count modulo M, such as 97 or 10^9+7 */
  mod?: Value;
  /** Where to run; gpu fails for a count that has no GPU path [default: auto] */
  device?: "auto" | "cpu" | "gpu";
  /** The most memory that lookup tables may take, such as 2G, or 0 for none; missing ones are built [default: start small, and grow when that should save time] */
  tables?: number | string;
}
export type words_count = Answer<{ count: bigint; modulus?: bigint; input: string; algorithm: string; stats: words_Stats }>;
type words_count_values = [n: Value];
interface words_list_options extends Shared {
  /** The letters: 01234, 0..12, a-z or red,green,blue [default: the graph's vertices] */
  alphabet?: Value;
  /** By how much neighbours may differ, up or down: 1, or 0,2, or 0..3. With signs, as in +1,-2, each goes one way */
  steps?: Value;
  /** The runs of letters that may not occur: 01,10, or red.red,green.blue */
  forbid?: Value;
  /** Neighbours must be joined in the graph of this file */
  graph?: string;
  /** The same, with the graph written out: a-b/b-c, or 3x3 */
  edges?: Value;
  /** Each edge leads from its first vertex to its second */
  directed?: boolean;
  /** How the graph is written [default: told from the text] */
  format?: "size" | "picture" | "edges" | "matrix" | "adjacency" | "dimacs" | "dot" | "graphml" | "gml" | "graph6" | "sparse6" | "digraph6";
  /** Whether the first row is a header, where the text leaves a doubt */
  header?: "yes" | "no";
  /** Whether an edge that is written twice is one edge or two [default: merge if every edge is in both directions, keep if none is] */
  repeats?: "merge" | "keep";
  /** Whether names such as Lyon and lyon, or 7 and 7.0, are one vertex or two */
  look_alikes?: "merge" | "keep";
  /** The two columns that hold an edge's ends, by header or by number from 1, such as 2,3 */
  columns?: Value;
  /** List this many at most */
  limit?: number | bigint;
  /** Draw the answer */
  svg?: boolean;
  /** The most memory that lookup tables may take, such as 2G, or 0 for none; missing ones are built [default: start small, and grow when that should save time] */
  tables?: number | string;
}
export type words_list = Answer<{ word: string; input?: string }>;
type words_list_values = [n: Value];
interface words_sample_options extends Shared {
  /** The letters: 01234, 0..12, a-z or red,green,blue [default: the graph's vertices] */
  alphabet?: Value;
  /** By how much neighbours may differ, up or down: 1, or 0,2, or 0..3. With signs, as in +1,-2, each goes one way */
  steps?: Value;
  /** The runs of letters that may not occur: 01,10, or red.red,green.blue */
  forbid?: Value;
  /** Neighbours must be joined in the graph of this file */
  graph?: string;
  /** The same, with the graph written out: a-b/b-c, or 3x3 */
  edges?: Value;
  /** Each edge leads from its first vertex to its second */
  directed?: boolean;
  /** How the graph is written [default: told from the text] */
  format?: "size" | "picture" | "edges" | "matrix" | "adjacency" | "dimacs" | "dot" | "graphml" | "gml" | "graph6" | "sparse6" | "digraph6";
  /** Whether the first row is a header, where the text leaves a doubt */
  header?: "yes" | "no";
  /** Whether an edge that is written twice is one edge or two [default: merge if every edge is in both directions, keep if none is] */
  repeats?: "merge" | "keep";
  /** Whether names such as Lyon and lyon, or 7 and 7.0, are one vertex or two */
  look_alikes?: "merge" | "keep";
  /** The two columns that hold an edge's ends, by header or by number from 1, such as 2,3 */
  columns?: Value;
  /** Make this many [default: 1] */
  count?: number | bigint;
  /** The same seed gives the same result on every machine */
  seed?: number | bigint;
  /** Draw the answer */
  svg?: boolean;
  /** The most memory that lookup tables may take, such as 2G, or 0 for none; missing ones are built [default: start small, and grow when that should save time] */
  tables?: number | string;
}
export type words_sample = Answer<{ word: string; input?: string }>;
type words_sample_values = [n: Value];
interface words_recurrence_options extends Shared {
  /** The letters: 01234, 0..12, a-z or red,green,blue [default: the graph's vertices] */
  alphabet?: Value;
  /** By how much neighbours may differ, up or down: 1, or 0,2, or 0..3. With signs, as in +1,-2, each goes one way */
  steps?: Value;
  /** The runs of letters that may not occur: 01,10, or red.red,green.blue */
  forbid?: Value;
  /** Neighbours must be joined in the graph of this file */
  graph?: string;
  /** The same, with the graph written out: a-b/b-c, or 3x3 */
  edges?: Value;
  /** Each edge leads from its first vertex to its second */
  directed?: boolean;
  /** How the graph is written [default: told from the text] */
  format?: "size" | "picture" | "edges" | "matrix" | "adjacency" | "dimacs" | "dot" | "graphml" | "gml" | "graph6" | "sparse6" | "digraph6";
  /** Whether the first row is a header, where the text leaves a doubt */
  header?: "yes" | "no";
  /** Whether an edge that is written twice is one edge or two [default: merge if every edge is in both directions, keep if none is] */
  repeats?: "merge" | "keep";
  /** Whether names such as Lyon and lyon, or 7 and 7.0, are one vertex or two */
  look_alikes?: "merge" | "keep";
  /** The two columns that hold an edge's ends, by header or by number from 1, such as 2,3 */
  columns?: Value;
  /** Draw the answer */
  svg?: boolean;
  /** The most memory that lookup tables may take, such as 2G, or 0 for none; missing ones are built [default: start small, and grow when that should save time] */
  tables?: number | string;
}
export type words_recurrence = Answer<{ coefficients: Array<bigint>; initial: Array<bigint>; offset: number; numerator: Array<bigint>; denominator: Array<bigint>; generating_function: string; states: number; equations?: Array<words_Equation>; equations_offset?: number; input: string; stats: words_Stats }>;
type words_recurrence_values = [] | [alphabet_: Value];
/** Words that keep rules about steps, forbidden factors or a graph */
export const words: {
  /** Count the words of a length */
  count(...given: [...Value[], words_count_options & { batch: string | readonly Value[] }]): Promise<words_count[]>;
  /** Count the words of a length */
  count(...given: [...words_count_values, options: words_count_options & ({ compare: true })]): Promise<words_count[]>;
  /** Count the words of a length */
  count(...given: [sizes: Range, options?: words_count_options]): Promise<words_count[]>;
  /** Count the words of a length */
  count(...given: words_count_values | [...words_count_values, options: words_count_options]): Promise<words_count>;
  /** List the words of a length, in the order of the alphabet */
  list(...given: words_list_values | [...words_list_values, options: words_list_options] | [...Value[], words_list_options & { batch: string | readonly Value[] }]): AsyncGenerator<words_list, void>;
  /** Draw uniformly random words of a length */
  sample(...given: [...Value[], words_sample_options & { batch: string | readonly Value[] }]): Promise<words_sample[]>;
  /** Draw uniformly random words of a length */
  sample(...given: [...words_sample_values, options: words_sample_options & ({ count: number | bigint })]): Promise<words_sample[]>;
  /** Draw uniformly random words of a length */
  sample(...given: words_sample_values | [...words_sample_values, options: words_sample_options]): Promise<words_sample>;
  /** Give the coupled equations of the counts, and their proved minimal recurrence */
  recurrence(...given: [...Value[], words_recurrence_options & { batch: string | readonly Value[] }]): Promise<words_recurrence[]>;
  /** Give the coupled equations of the counts, and their proved minimal recurrence */
  recurrence(...given: words_recurrence_values | [...words_recurrence_values, options: words_recurrence_options]): Promise<words_recurrence>;
};

interface nim_solve_options extends Shared {
  /** What may be taken: numbers, ranges such as 1..5, squares, primes, fibonacci, powers-of-two and prime-powers [default: any amount] */
  take?: Value;
  /** An octal game, such as 0.77 for Kayles */
  octal?: Value;
  /** Whoever moves last loses */
  misere?: boolean;
  /** Give Grundy values even where they are costly */
  grundy?: boolean;
  /** Read this column of a table, by its header or its number from 1; `all` for every column */
  column?: Value;
  /** Whether the first row is a header, where the text leaves a doubt */
  header?: "yes" | "no";
  /** The mark before decimals, where the text leaves a doubt; the other may part thousands */
  decimal?: "point" | "comma";
  /** What to do with a row that looks like a total */
  totals?: "skip" | "keep";
  /** The most memory that lookup tables may take, such as 2G, or 0 for none; missing ones are built [default: start small, and grow when that should save time] */
  tables?: number | string;
}
export type nim_solve = Answer<{ outcome: nim_Outcome; winning_moves: Array<string>; truncated: boolean; grundy?: nim_Amount; input: string; take?: string; octal?: string; misere: boolean }>;
type nim_solve_values = [...Value[]];
interface nim_table_options extends Shared {
  /** What may be taken: numbers, ranges such as 1..5, squares, primes, fibonacci, powers-of-two and prime-powers [default: any amount] */
  take?: Value;
  /** An octal game, such as 0.77 for Kayles */
  octal?: Value;
  /** Whoever moves last loses */
  misere?: boolean;
  /** The largest size in the table [default: 100] */
  upto?: number | bigint;
  /** Give Grundy values even where they are costly */
  grundy?: boolean;
  /** Print the Grundy values as an OEIS b-file */
  bfile?: boolean;
  /** Draw the answer */
  svg?: boolean;
  /** The most memory that lookup tables may take, such as 2G, or 0 for none; missing ones are built [default: start small, and grow when that should save time] */
  tables?: number | string;
}
export type nim_table = Answer<{ upto: number; count: bigint; losing: Array<number>; grundy?: Array<number>; grundy_omitted?: boolean; take?: string; octal?: string; misere: boolean }>;
type nim_table_values = [];
interface nim_period_options extends Shared {
  /** What may be taken: numbers, ranges such as 1..5, squares, primes, fibonacci, powers-of-two and prime-powers [default: any amount] */
  take?: Value;
  /** An octal game, such as 0.77 for Kayles */
  octal?: Value;
  /** Whoever moves last loses */
  misere?: boolean;
  /** Look at no larger heap [default: a fixed effort] */
  upto?: number | bigint;
  /** The most memory that lookup tables may take, such as 2G, or 0 for none; missing ones are built [default: start small, and grow when that should save time] */
  tables?: number | string;
}
export type nim_period = Answer<{ period: nim_Amount; preperiod: number; take?: string; octal?: string; misere: boolean; upto?: number }>;
type nim_period_values = [];
interface nim_play_options extends Shared {
  /** What may be taken: numbers, ranges such as 1..5, squares, primes, fibonacci, powers-of-two and prime-powers [default: any amount] */
  take?: Value;
  /** An octal game, such as 0.77 for Kayles */
  octal?: Value;
  /** Whoever moves last loses */
  misere?: boolean;
  /** Let the program move first, in a game for two players */
  second?: boolean;
  /** Begin after these moves */
  moves?: Value;
  /** Begin with a hint */
  hint?: boolean;
  /** Read this column of a table, by its header or its number from 1; `all` for every column */
  column?: Value;
  /** Whether the first row is a header, where the text leaves a doubt */
  header?: "yes" | "no";
  /** The mark before decimals, where the text leaves a doubt; the other may part thousands */
  decimal?: "point" | "comma";
  /** What to do with a row that looks like a total */
  totals?: "skip" | "keep";
  /** The most memory that lookup tables may take, such as 2G, or 0 for none; missing ones are built [default: start small, and grow when that should save time] */
  tables?: number | string;
}
export type nim_play = Answer<{ heaps: Array<nim_Amount>; truncated: boolean; legal_moves: Array<string>; reply?: string; reply_proved?: boolean; hint?: string; proved?: boolean; move_values?: Array<nim_MoveValue>; winner?: nim_Winner; moves: Array<string>; finished: boolean; input: string; take?: string; octal?: string; misere: boolean }>;
type nim_play_values = [...Value[]];
/** Nim, subtraction games and octal games */
export const nim: {
  /** Say who wins, and list every winning move */
  solve(...given: [...Value[], nim_solve_options & { batch: string | readonly Value[] }]): Promise<nim_solve[]>;
  /** Say who wins, and list every winning move */
  solve(...given: nim_solve_values | [...nim_solve_values, options: nim_solve_options]): Promise<nim_solve>;
  /** List the losing heaps and the Grundy values */
  table(...given: nim_table_values | [...nim_table_values, options: nim_table_options]): Promise<nim_table>;
  /** Prove how the Grundy values repeat */
  period(...given: nim_period_values | [...nim_period_values, options: nim_period_options]): Promise<nim_period>;
  /** Play against the program: 2:5 takes 5 from heap 2 */
  play(...given: [...Value[], nim_play_options & { batch: string | readonly Value[] }]): Promise<nim_play[]>;
  /** Play against the program: 2:5 takes 5 from heap 2 */
  play(...given: nim_play_values | [...nim_play_values, options: nim_play_options]): Promise<nim_play>;
};

interface wythoff_solve_options extends Shared {
  /** The amounts taken from both piles may differ by less than this [default: 1] */
  differ?: number | bigint;
  /** From a single pile, only an even number may be taken */
  even?: boolean;
  /** Draw the answer */
  svg?: boolean;
  /** Read this column of a table, by its header or its number from 1; `all` for every column */
  column?: Value;
  /** Whether the first row is a header, where the text leaves a doubt */
  header?: "yes" | "no";
  /** The mark before decimals, where the text leaves a doubt; the other may part thousands */
  decimal?: "point" | "comma";
  /** What to do with a row that looks like a total */
  totals?: "skip" | "keep";
  /** The most memory that lookup tables may take, such as 2G, or 0 for none; missing ones are built [default: start small, and grow when that should save time] */
  tables?: number | string;
}
export type wythoff_solve = Answer<{ outcome: wythoff_Outcome; winning_moves: Array<string>; truncated: boolean; grundy?: wythoff_Amount; input: string; differ: number; even: boolean }>;
type wythoff_solve_values = [...Value[]];
interface wythoff_table_options extends Shared {
  /** The amounts taken from both piles may differ by less than this [default: 1] */
  differ?: number | bigint;
  /** From a single pile, only an even number may be taken */
  even?: boolean;
  /** The largest size in the table [default: 100] */
  upto?: number | bigint;
  /** Draw the answer */
  svg?: boolean;
  /** The most memory that lookup tables may take, such as 2G, or 0 for none; missing ones are built [default: start small, and grow when that should save time] */
  tables?: number | string;
}
export type wythoff_table = Answer<{ upto: number; count: bigint; losing: Array<[number, number]>; grundy?: Array<Array<number>>; differ: number; even: boolean }>;
type wythoff_table_values = [];
interface wythoff_play_options extends Shared {
  /** The amounts taken from both piles may differ by less than this [default: 1] */
  differ?: number | bigint;
  /** From a single pile, only an even number may be taken */
  even?: boolean;
  /** Let the program move first, in a game for two players */
  second?: boolean;
  /** Begin after these moves */
  moves?: Value;
  /** Begin with a hint */
  hint?: boolean;
  /** Read this column of a table, by its header or its number from 1; `all` for every column */
  column?: Value;
  /** Whether the first row is a header, where the text leaves a doubt */
  header?: "yes" | "no";
  /** The mark before decimals, where the text leaves a doubt; the other may part thousands */
  decimal?: "point" | "comma";
  /** What to do with a row that looks like a total */
  totals?: "skip" | "keep";
  /** The most memory that lookup tables may take, such as 2G, or 0 for none; missing ones are built [default: start small, and grow when that should save time] */
  tables?: number | string;
}
export type wythoff_play = Answer<{ piles: [wythoff_Amount, wythoff_Amount]; truncated: boolean; legal_moves: Array<string>; reply?: string; reply_proved?: boolean; hint?: string; proved?: boolean; move_values?: Array<wythoff_MoveValue>; winner?: wythoff_Winner; moves: Array<string>; finished: boolean; input: string; differ: number; even: boolean }>;
type wythoff_play_values = [...Value[]];
/** Wythoff's game: take from one pile, or as many from both */
export const wythoff: {
  /** Say who wins, and list every winning move */
  solve(...given: [...Value[], wythoff_solve_options & { batch: string | readonly Value[] }]): Promise<wythoff_solve[]>;
  /** Say who wins, and list every winning move */
  solve(...given: wythoff_solve_values | [...wythoff_solve_values, options: wythoff_solve_options]): Promise<wythoff_solve>;
  /** List the losing pairs */
  table(...given: wythoff_table_values | [...wythoff_table_values, options: wythoff_table_options]): Promise<wythoff_table>;
  /** Play against the program: 3,5 leaves piles of 3 and 5 */
  play(...given: [...Value[], wythoff_play_options & { batch: string | readonly Value[] }]): Promise<wythoff_play[]>;
  /** Play against the program: 3,5 leaves piles of 3 and 5 */
  play(...given: wythoff_play_values | [...wythoff_play_values, options: wythoff_play_options]): Promise<wythoff_play>;
};

interface mnk_solve_options extends Shared {
  /** This many in a row wins, or more [default: the shorter side, but 5 at most] */
  k?: number | bigint;
  /** Prove who wins and find one winning move, without valuing every move */
  outcome_only?: boolean;
  /** The method [default: auto] */
  algorithm?: "auto" | "retrograde" | "magic-square";
  /** Run each method, and give one answer apiece */
  compare?: boolean;
  /** Draw the answer */
  svg?: boolean;
  /** The most memory that lookup tables may take, such as 2G, or 0 for none; missing ones are built [default: start small, and grow when that should save time] */
  tables?: number | string;
}
export type mnk_solve = Answer<{ outcome: mnk_Outcome; plies?: number; winning_moves: Array<string>; move_values: Array<mnk_MoveValue>; truncated: boolean; moves?: Array<string>; unvalued_moves?: Array<string>; to_move: mnk_Player; at_least?: mnk_Outcome; at_most?: mnk_Outcome; algorithm: string; stats: mnk_Stats; input: string; k: number }>;
type mnk_solve_values = [size_or_puzzle: Value];
interface mnk_census_options extends Shared {
  /** This many in a row wins, or more [default: the shorter side, but 5 at most] */
  k?: number | bigint;
  /** The most memory that lookup tables may take, such as 2G, or 0 for none; missing ones are built [default: start small, and grow when that should save time] */
  tables?: number | string;
}
export type mnk_census = Answer<{ count: bigint; distinct: bigint; terminal: bigint; games: bigint; depths: Array<bigint>; stats: mnk_Stats; input: string; k: number }>;
type mnk_census_values = [size_or_puzzle: Value];
interface mnk_play_options extends Shared {
  /** This many in a row wins, or more [default: the shorter side, but 5 at most] */
  k?: number | bigint;
  /** Let the program move first, in a game for two players */
  second?: boolean;
  /** Begin after these moves */
  moves?: Value;
  /** Begin with a hint */
  hint?: boolean;
  /** Draw the answer */
  svg?: boolean;
  /** The most memory that lookup tables may take, such as 2G, or 0 for none; missing ones are built [default: start small, and grow when that should save time] */
  tables?: number | string;
}
export type mnk_play = Answer<{ board: string; to_move: mnk_Player; you: mnk_Player; legal_moves: Array<string>; reply?: string; reply_proved?: boolean; hint?: string; proved?: boolean; move_values?: Array<mnk_MoveValue>; winner?: mnk_Winner; moves: Array<string>; finished: boolean; input: string; k: number }>;
type mnk_play_values = [size_or_puzzle: Value];
/** Tic-tac-toe, and k in a row on any board */
export const mnk: {
  /** Prove who wins, and the value of each move */
  solve(...given: [...Value[], mnk_solve_options & { batch: string | readonly Value[] }]): Promise<mnk_solve[]>;
  /** Prove who wins, and the value of each move */
  solve(...given: [...mnk_solve_values, options: mnk_solve_options & ({ compare: true })]): Promise<mnk_solve[]>;
  /** Prove who wins, and the value of each move */
  solve(...given: mnk_solve_values | [...mnk_solve_values, options: mnk_solve_options]): Promise<mnk_solve>;
  /** Count the positions after each number of moves, and the games */
  census(...given: [...Value[], mnk_census_options & { batch: string | readonly Value[] }]): Promise<mnk_census[]>;
  /** Count the positions after each number of moves, and the games */
  census(...given: mnk_census_values | [...mnk_census_values, options: mnk_census_options]): Promise<mnk_census>;
  /** Play against the program */
  play(...given: [...Value[], mnk_play_options & { batch: string | readonly Value[] }]): Promise<mnk_play[]>;
  /** Play against the program */
  play(...given: mnk_play_values | [...mnk_play_values, options: mnk_play_options]): Promise<mnk_play>;
};

interface checkers_solve_options extends Shared {
  /** The position, in place of FEN */
  fen?: Value;
  /** Print each game as clean PDN */
  pdn?: boolean;
  /** Draw the answer */
  svg?: boolean;
  /** The most memory that lookup tables may take, such as 2G, or 0 for none; missing ones are built [default: start small, and grow when that should save time] */
  tables?: number | string;
}
export type checkers_solve = Answer<{ outcome: checkers_Outcome; plies?: number; winning_moves: Array<string>; move_values: Array<checkers_MoveValue>; optimal?: boolean; moves: Array<string>; length: number; truncated: boolean; pdn: string; input: string; stats: checkers_Stats }>;
type checkers_solve_values = [] | [fen_: Value];
interface checkers_hint_options extends Shared {
  /** Begin from this position [default: the usual start] */
  fen?: Value;
  /** Begin after these moves */
  moves?: Value;
  /** Draw the answer */
  svg?: boolean;
  /** The most memory that lookup tables may take, such as 2G, or 0 for none; missing ones are built [default: start small, and grow when that should save time] */
  tables?: number | string;
}
export type checkers_hint = Answer<{ hint?: string; moves: Array<string>; proved: boolean; outcome?: checkers_Outcome; plies?: number; score: number; depth: number; finished: boolean; fen: string; ending?: checkers_Ending; input: string; stats: checkers_Stats }>;
type checkers_hint_values = [] | [fen_: Value];
interface checkers_play_options extends Shared {
  /** Begin from this position [default: the usual start] */
  fen?: Value;
  /** Let the program move first, in a game for two players */
  second?: boolean;
  /** Begin after these moves */
  moves?: Value;
  /** Begin with a hint */
  hint?: boolean;
  /** Draw the answer */
  svg?: boolean;
  /** The most memory that lookup tables may take, such as 2G, or 0 for none; missing ones are built [default: start small, and grow when that should save time] */
  tables?: number | string;
}
export type checkers_play = Answer<{ fen: string; ending?: checkers_Ending; legal_moves: Array<string>; reply?: string; reply_proved?: boolean; hint?: string; proved?: boolean; move_values?: Array<checkers_MoveValue>; winner?: checkers_Winner; moves: Array<string>; finished: boolean; input: string; pdn: string }>;
type checkers_play_values = [] | [fen_: Value];
interface checkers_verify_options extends Shared {
  /** Begin from this position [default: the usual start] */
  fen?: Value;
  /** Print each game as clean PDN */
  pdn?: boolean;
  /** Draw the answer */
  svg?: boolean;
  /** The most memory that lookup tables may take, such as 2G, or 0 for none; missing ones are built [default: start small, and grow when that should save time] */
  tables?: number | string;
}
export type checkers_verify = Answer<{ plies: number; length: number; result: string; setups?: Array<checkers_Setup>; moves: Array<string>; finished: boolean; fen: string; ending?: checkers_Ending; pdn: string; input: string; game: number; move?: string; move_number?: number; ply?: number }>;
type checkers_verify_values = [moves: Value];
interface checkers_show_options extends Shared {
  /** Begin from this position [default: the usual start] */
  fen?: Value;
  /** Begin after these moves */
  moves?: Value;
  /** Draw the answer */
  svg?: boolean;
  /** The most memory that lookup tables may take, such as 2G, or 0 for none; missing ones are built [default: start small, and grow when that should save time] */
  tables?: number | string;
}
export type checkers_show = Answer<{ fen: string; ending?: checkers_Ending; legal_moves: Array<string>; finished: boolean; input: string }>;
type checkers_show_values = [] | [fen_: Value];
interface checkers_perft_options extends Shared {
  /** Begin from this position [default: the usual start] */
  fen?: Value;
  /** Walk the whole tree, and remember no counts */
  no_hash?: boolean;
  /** Print the counts as an OEIS b-file */
  bfile?: boolean;
  /** Count modulo M, such as 97 or 10^9+7 */
  mod?: Value;
  /** Do part I of N, for `unriddle merge` */
  part?: Value;
  /** Where to run; gpu fails for a count that has no GPU path [default: auto] */
  device?: "auto" | "cpu" | "gpu";
  /** The most memory that lookup tables may take, such as 2G, or 0 for none; missing ones are built [default: start small, and grow when that should save time] */
  tables?: number | string;
}
export type checkers_perft = Answer<{ input: string; stats: checkers_Stats; depth: number; count?: bigint; modulus?: bigint; partial?: Record<string, unknown> }>;
type checkers_perft_values = [depth: Value];
interface checkers_endgames_options extends Shared {
  /** Confirm every entry against its successors */
  check?: boolean;
  /** The most memory that lookup tables may take, such as 2G, or 0 for none; missing ones are built [default: start small, and grow when that should save time] */
  tables?: number | string;
}
export type checkers_endgames = Answer<{ positions: number; wins: number; draws: number; losses: number; longest_win: number | null; longest_win_count: number; longest_loss: number | null; input: string; own_kings: number; own_men: number; opp_kings: number; opp_men: number; longest_win_fen: string | null; checked: boolean }>;
type checkers_endgames_values = [pieces: Value];
/** English draughts: endgames, proofs, advice and game files */
export const checkers: {
  /** Prove who wins, and show the line of play */
  solve(...given: [...Value[], checkers_solve_options & { batch: string | readonly Value[] }]): Promise<checkers_solve[]>;
  /** Prove who wins, and show the line of play */
  solve(...given: checkers_solve_values | [...checkers_solve_values, options: checkers_solve_options]): Promise<checkers_solve>;
  /** Find a good move in any position, in one second or by --time-limit */
  hint(...given: [...Value[], checkers_hint_options & { batch: string | readonly Value[] }]): Promise<checkers_hint[]>;
  /** Find a good move in any position, in one second or by --time-limit */
  hint(...given: checkers_hint_values | [...checkers_hint_values, options: checkers_hint_options]): Promise<checkers_hint>;
  /** Play against the program, which thinks for one second or by --time-limit */
  play(...given: [...Value[], checkers_play_options & { batch: string | readonly Value[] }]): Promise<checkers_play[]>;
  /** Play against the program, which thinks for one second or by --time-limit */
  play(...given: checkers_play_values | [...checkers_play_values, options: checkers_play_options]): Promise<checkers_play>;
  /** Replay each game of a PDN file, and name its first illegal move */
  verify(...given: [...Value[], checkers_verify_options & { batch: string | readonly Value[] }]): Promise<checkers_verify[]>;
  /** Replay each game of a PDN file, and name its first illegal move */
  verify(...given: checkers_verify_values | [...checkers_verify_values, options: checkers_verify_options]): Promise<checkers_verify>;
  /** Draw a position, and list its legal moves */
  show(...given: [...Value[], checkers_show_options & { batch: string | readonly Value[] }]): Promise<checkers_show[]>;
  /** Draw a position, and list its legal moves */
  show(...given: checkers_show_values | [...checkers_show_values, options: checkers_show_options]): Promise<checkers_show>;
  /** Count the sequences of legal moves of a given length */
  perft(...given: [...Value[], checkers_perft_options & { batch: string | readonly Value[] }]): Promise<checkers_perft[]>;
  /** Count the sequences of legal moves of a given length */
  perft(...given: [sizes: Range, options?: checkers_perft_options]): Promise<checkers_perft[]>;
  /** Count the sequences of legal moves of a given length */
  perft(...given: checkers_perft_values | [...checkers_perft_values, options: checkers_perft_options]): Promise<checkers_perft>;
  /** Count the wins, draws and losses in each slice of the endgame databases */
  endgames(...given: [...Value[], checkers_endgames_options & { batch: string | readonly Value[] }]): Promise<checkers_endgames[]>;
  /** Count the wins, draws and losses in each slice of the endgame databases */
  endgames(...given: checkers_endgames_values | [...checkers_endgames_values, options: checkers_endgames_options]): Promise<checkers_endgames>;
};

interface partition_solve_options extends Shared {
  /** Make this many heaps [default: 2] */
  heaps?: number | bigint;
  /** The heaps' numbers of items differ by one at most */
  equal_sizes?: boolean;
  /** Pick one subset, whose sum is closest to T without going over */
  target?: Value;
  /** Floyd's problem: the weights are the square roots of 1 to N */
  sqrt?: number | bigint;
  /** First fit decreasing, Karmarkar-Karp or its complete form, Gray code, dynamic programming, meeting in the middle, Schroeppel-Shamir, or sequential partitioning [default: auto] */
  algorithm?: "auto" | "ffd" | "kk" | "ckk" | "gray" | "dp" | "mitm" | "ss" | "snp";
  /** Run each method, and give one answer apiece */
  compare?: boolean;
  /** Show the steps */
  trace?: boolean;
  /** Draw the answer */
  svg?: boolean;
  /** Read this column of a table, by its header or its number from 1; `all` for every column */
  column?: Value;
  /** Whether the first row is a header, where the text leaves a doubt */
  header?: "yes" | "no";
  /** The mark before decimals, where the text leaves a doubt; the other may part thousands */
  decimal?: "point" | "comma";
  /** What to do with a row that looks like a total */
  totals?: "skip" | "keep";
  /** The most memory that lookup tables may take, such as 2G, or 0 for none; missing ones are built [default: start small, and grow when that should save time] */
  tables?: number | string;
}
export type partition_solve = Answer<{ heaps: Array<Array<number>>; sums: Array<string>; difference: string; sum?: string; input: string; target?: string; optimal: boolean; lower_bound: number; algorithm: string; stats: partition_Stats; trace?: partition_PartitionSteps }>;
type partition_solve_values = [...Value[]];
interface partition_verify_options extends Shared {
  /** Make this many heaps [default: 2] */
  heaps?: number | bigint;
  /** The heaps' numbers of items differ by one at most */
  equal_sizes?: boolean;
  /** Pick one subset, whose sum is closest to T without going over */
  target?: Value;
  /** Floyd's problem: the weights are the square roots of 1 to N */
  sqrt?: number | bigint;
  /** Draw the answer */
  svg?: boolean;
  /** Read this column of a table, by its header or its number from 1; `all` for every column */
  column?: Value;
  /** Whether the first row is a header, where the text leaves a doubt */
  header?: "yes" | "no";
  /** The mark before decimals, where the text leaves a doubt; the other may part thousands */
  decimal?: "point" | "comma";
  /** What to do with a row that looks like a total */
  totals?: "skip" | "keep";
  /** The most memory that lookup tables may take, such as 2G, or 0 for none; missing ones are built [default: start small, and grow when that should save time] */
  tables?: number | string;
}
export type partition_verify = Answer<{ heaps: Array<Array<number>>; sums: Array<string>; difference: string; sum?: string; input: string; target?: string }>;
type partition_verify_values = [weights: Value] | [weights: Value, split: Value];
/** Split weights into even heaps, or find the subset nearest a target */
export const partition: {
  /** Find the split with the least difference between its heaviest and lightest heap */
  solve(...given: [...Value[], partition_solve_options & { batch: string | readonly Value[] }]): Promise<partition_solve[]>;
  /** Find the split with the least difference between its heaviest and lightest heap */
  solve(...given: [...partition_solve_values, options: partition_solve_options & ({ compare: true })]): Promise<partition_solve[]>;
  /** Find the split with the least difference between its heaviest and lightest heap */
  solve(...given: partition_solve_values | [...partition_solve_values, options: partition_solve_options]): Promise<partition_solve>;
  /** Weigh a split, or name its first fault */
  verify(...given: [...Value[], partition_verify_options & { batch: string | readonly Value[] }]): Promise<partition_verify[]>;
  /** Weigh a split, or name its first fault */
  verify(...given: partition_verify_values | [...partition_verify_values, options: partition_verify_options]): Promise<partition_verify>;
};

interface perm_cycles_options extends Shared {
  /** Draw the answer */
  svg?: boolean;
  /** The most memory that lookup tables may take, such as 2G, or 0 for none; missing ones are built [default: start small, and grow when that should save time] */
  tables?: number | string;
}
export type perm_cycles = Answer<{ permutation: Array<number>; cycles: Array<Array<number>>; input: string; first_point: number; fixed: Array<number>; order: bigint; parity: string; inversions: number }>;
type perm_cycles_values = [permutation: Value];
interface perm_compose_options extends Shared {
  /** Draw the answer */
  svg?: boolean;
  /** The most memory that lookup tables may take, such as 2G, or 0 for none; missing ones are built [default: start small, and grow when that should save time] */
  tables?: number | string;
}
export type perm_compose = Answer<{ permutation: Array<number>; cycles: Array<Array<number>>; input: string; first_point: number }>;
type perm_compose_values = [...Value[]];
interface perm_inverse_options extends Shared {
  /** Draw the answer */
  svg?: boolean;
  /** The most memory that lookup tables may take, such as 2G, or 0 for none; missing ones are built [default: start small, and grow when that should save time] */
  tables?: number | string;
}
export type perm_inverse = Answer<{ permutation: Array<number>; cycles: Array<Array<number>>; input: string; first_point: number }>;
type perm_inverse_values = [permutation: Value];
interface perm_power_options extends Shared {
  /** Draw the answer */
  svg?: boolean;
  /** The most memory that lookup tables may take, such as 2G, or 0 for none; missing ones are built [default: start small, and grow when that should save time] */
  tables?: number | string;
}
export type perm_power = Answer<{ permutation: Array<number>; cycles: Array<Array<number>>; input: string; first_point: number }>;
type perm_power_values = [permutation: Value, exponent: Value];
interface perm_order_options extends Shared {
  /** The most memory that lookup tables may take, such as 2G, or 0 for none; missing ones are built [default: start small, and grow when that should save time] */
  tables?: number | string;
}
export type perm_order = Answer<{ order: bigint; input: string; first_point: number }>;
type perm_order_values = [...Value[]];
interface perm_contains_options extends Shared {
  /** The permutation to look for, or a list of them for one answer each */
  element?: Value;
  /** The most memory that lookup tables may take, such as 2G, or 0 for none; missing ones are built [default: start small, and grow when that should save time] */
  tables?: number | string;
}
export type perm_contains = Answer<{ element: string; member: boolean; input: string; first_point: number }>;
type perm_contains_values = [...Value[]];
interface perm_orbits_options extends Shared {
  /** The most memory that lookup tables may take, such as 2G, or 0 for none; missing ones are built [default: start small, and grow when that should save time] */
  tables?: number | string;
}
export type perm_orbits = Answer<{ orbits: Array<Array<number>>; input: string; first_point: number }>;
type perm_orbits_values = [...Value[]];
interface perm_stabiliser_options extends Shared {
  /** The points that must each stay, such as 1,2 */
  points?: Value;
  /** The most memory that lookup tables may take, such as 2G, or 0 for none; missing ones are built [default: start small, and grow when that should save time] */
  tables?: number | string;
}
export type perm_stabiliser = Answer<{ order: bigint; generators: Array<string>; points: Array<number>; input: string; first_point: number }>;
type perm_stabiliser_values = [...Value[]];
interface perm_random_options extends Shared {
  /** Combinations of K of the points, in place of permutations */
  choose?: Value;
  /** Make this many [default: 1] */
  count?: number | bigint;
  /** The same seed gives the same result on every machine */
  seed?: number | bigint;
  /** The most memory that lookup tables may take, such as 2G, or 0 for none; missing ones are built [default: start small, and grow when that should save time] */
  tables?: number | string;
}
export type perm_random = Answer<{ permutation?: Array<number>; combination?: Array<number>; cycles?: Array<Array<number>>; input?: string; first_point?: number }>;
type perm_random_values = [...Value[]];
interface perm_list_options extends Shared {
  /** Combinations of K of the points, in place of permutations */
  choose?: Value;
  /** The order: that of a dictionary, Heap's swaps, or swaps of neighbours [default: lexicographic] */
  algorithm?: "auto" | "lexicographic" | "heap" | "adjacent";
  /** List this many at most */
  limit?: number | bigint;
  /** The most memory that lookup tables may take, such as 2G, or 0 for none; missing ones are built [default: start small, and grow when that should save time] */
  tables?: number | string;
}
export type perm_list = Answer<{ permutation?: Array<number>; combination?: Array<number> }>;
type perm_list_values = [n: Value];
interface perm_count_options extends Shared {
  /** Combinations of K of the points, in place of permutations */
  choose?: Value;
  /** Print the counts as an OEIS b-file */
  bfile?: boolean;
  /** Count modulo M, such as 97 or 10^9+7 */
  mod?: Value;
  /** Where to run; gpu fails for a count that has no GPU path [default: auto] */
  device?: "auto" | "cpu" | "gpu";
  /** The most memory that lookup tables may take, such as 2G, or 0 for none; missing ones are built [default: start small, and grow when that should save time] */
  tables?: number | string;
}
export type perm_count = Answer<{ count: bigint; modulus?: bigint; input: string }>;
type perm_count_values = [n: Value];
interface perm_next_options extends Shared {
  /** Read the points as a combination, chosen from 1 to N */
  of?: Value;
  /** The most memory that lookup tables may take, such as 2G, or 0 for none; missing ones are built [default: start small, and grow when that should save time] */
  tables?: number | string;
}
export type perm_next = Answer<{ input: string; permutation?: Array<number>; combination?: Array<number> }>;
type perm_next_values = [permutation: Value];
interface perm_rank_options extends Shared {
  /** Read the points as a combination, chosen from 1 to N */
  of?: Value;
  /** Count ranks from 0, not 1 */
  zero_based?: boolean;
  /** The most memory that lookup tables may take, such as 2G, or 0 for none; missing ones are built [default: start small, and grow when that should save time] */
  tables?: number | string;
}
export type perm_rank = Answer<{ rank?: bigint; first_rank: number; input: string }>;
type perm_rank_values = [permutation: Value];
interface perm_unrank_options extends Shared {
  /** Combinations of K of the points, in place of permutations */
  choose?: Value;
  /** Count ranks from 0, not 1 */
  zero_based?: boolean;
  /** The most memory that lookup tables may take, such as 2G, or 0 for none; missing ones are built [default: start small, and grow when that should save time] */
  tables?: number | string;
}
export type perm_unrank = Answer<{ rank?: bigint; first_rank: number; input: string; permutation?: Array<number>; combination?: Array<number> }>;
type perm_unrank_values = [n: Value] | [n: Value, rank: Value];
interface perm_josephus_options extends Shared {
  /** Only the S-th person out, or the `last`; N may then be huge */
  nth?: Value;
  /** Draw the answer */
  svg?: boolean;
  /** The most memory that lookup tables may take, such as 2G, or 0 for none; missing ones are built [default: start small, and grow when that should save time] */
  tables?: number | string;
}
export type perm_josephus = Answer<{ input: string; permutation?: Array<number>; survivor?: number; person?: bigint; nth?: bigint }>;
type perm_josephus_values = [n: Value] | [n: Value, step: Value];
interface perm_golden_options extends Shared {
  /** Such as 0.618, 3/7, pi or sqrt(2)-1 [default: phi, the golden ratio] */
  multiplier?: Value;
  /** Draw the answer */
  svg?: boolean;
  /** The most memory that lookup tables may take, such as 2G, or 0 for none; missing ones are built [default: start small, and grow when that should save time] */
  tables?: number | string;
}
export type perm_golden = Answer<{ permutation: Array<number>; gaps: Array<number>; steps: Array<perm_Gap>; multiplier: string; input: string }>;
type perm_golden_values = [n: Value];
interface perm_cycle_count_options extends Shared {
  /** How many permutations to draw [default: 100,000, or fewer of over 100 points] */
  trials?: number | bigint;
  /** The same seed gives the same result on every machine */
  seed?: number | bigint;
  /** Draw the answer */
  svg?: boolean;
  /** The most memory that lookup tables may take, such as 2G, or 0 for none; missing ones are built [default: start small, and grow when that should save time] */
  tables?: number | string;
}
export type perm_cycle_count = Answer<{ exact?: string; mean: number; variance: number; trials: number; counts?: Array<bigint>; observed: Array<number>; input: string; simulated?: number; standard_error?: number; seed?: bigint }>;
type perm_cycle_count_values = [n: Value];
interface perm_boxes_options extends Shared {
  /** How many permutations to draw [default: 100,000, or fewer of over 100 points] */
  trials?: number | bigint;
  /** The same seed gives the same result on every machine */
  seed?: number | bigint;
  /** The most memory that lookup tables may take, such as 2G, or 0 for none; missing ones are built [default: start small, and grow when that should save time] */
  tables?: number | string;
}
export type perm_boxes = Answer<{ exact?: string; mean: number; variance: number; trials: number; input: string; simulated?: number; standard_error?: number; seed?: bigint }>;
type perm_boxes_values = [n: Value] | [n: Value, k: Value];
/** Permutations, combinations and permutation groups */
export const perm: {
  /** Give a permutation's cycles, order, parity and inversions */
  cycles(...given: [...Value[], perm_cycles_options & { batch: string | readonly Value[] }]): Promise<perm_cycles[]>;
  /** Give a permutation's cycles, order, parity and inversions */
  cycles(...given: perm_cycles_values | [...perm_cycles_values, options: perm_cycles_options]): Promise<perm_cycles>;
  /** Do permutations one after another, from the left */
  compose(...given: [...Value[], perm_compose_options & { batch: string | readonly Value[] }]): Promise<perm_compose[]>;
  /** Do permutations one after another, from the left */
  compose(...given: perm_compose_values | [...perm_compose_values, options: perm_compose_options]): Promise<perm_compose>;
  /** Undo a permutation */
  inverse(...given: [...Value[], perm_inverse_options & { batch: string | readonly Value[] }]): Promise<perm_inverse[]>;
  /** Undo a permutation */
  inverse(...given: perm_inverse_values | [...perm_inverse_values, options: perm_inverse_options]): Promise<perm_inverse>;
  /** Repeat a permutation any number of times */
  power(...given: [...Value[], perm_power_options & { batch: string | readonly Value[] }]): Promise<perm_power[]>;
  /** Repeat a permutation any number of times */
  power(...given: perm_power_values | [...perm_power_values, options: perm_power_options]): Promise<perm_power>;
  /** Count the elements of the group that permutations generate */
  order(...given: [...Value[], perm_order_options & { batch: string | readonly Value[] }]): Promise<perm_order[]>;
  /** Count the elements of the group that permutations generate */
  order(...given: perm_order_values | [...perm_order_values, options: perm_order_options]): Promise<perm_order>;
  /** Tell whether the group holds a permutation */
  contains(...given: [...Value[], perm_contains_options & { batch: string | readonly Value[] }]): Promise<perm_contains[]>;
  /** Tell whether the group holds a permutation */
  contains(...given: perm_contains_values | [...perm_contains_values, options: perm_contains_options]): Promise<perm_contains>;
  /** Tell which points the group can take to which */
  orbits(...given: [...Value[], perm_orbits_options & { batch: string | readonly Value[] }]): Promise<perm_orbits[]>;
  /** Tell which points the group can take to which */
  orbits(...given: perm_orbits_values | [...perm_orbits_values, options: perm_orbits_options]): Promise<perm_orbits>;
  /** Find the subgroup that fixes some points */
  stabiliser(...given: [...Value[], perm_stabiliser_options & { batch: string | readonly Value[] }]): Promise<perm_stabiliser[]>;
  /** Find the subgroup that fixes some points */
  stabiliser(...given: perm_stabiliser_values | [...perm_stabiliser_values, options: perm_stabiliser_options]): Promise<perm_stabiliser>;
  /** Draw uniformly random permutations, combinations, or elements of a group */
  random(...given: [...Value[], perm_random_options & { batch: string | readonly Value[] }]): Promise<perm_random[]>;
  /** Draw uniformly random permutations, combinations, or elements of a group */
  random(...given: [...perm_random_values, options: perm_random_options & ({ count: number | bigint })]): Promise<perm_random[]>;
  /** Draw uniformly random permutations, combinations, or elements of a group */
  random(...given: perm_random_values | [...perm_random_values, options: perm_random_options]): Promise<perm_random>;
  /** List the permutations or combinations of some points */
  list(...given: perm_list_values | [...perm_list_values, options: perm_list_options] | [...Value[], perm_list_options & { batch: string | readonly Value[] }]): AsyncGenerator<perm_list, void>;
  /** Count the permutations or combinations of some points */
  count(...given: [...Value[], perm_count_options & { batch: string | readonly Value[] }]): Promise<perm_count[]>;
  /** Count the permutations or combinations of some points */
  count(...given: [sizes: Range, options?: perm_count_options]): Promise<perm_count[]>;
  /** Count the permutations or combinations of some points */
  count(...given: perm_count_values | [...perm_count_values, options: perm_count_options]): Promise<perm_count>;
  /** Give the next permutation or combination in dictionary order */
  next(...given: [...Value[], perm_next_options & { batch: string | readonly Value[] }]): Promise<perm_next[]>;
  /** Give the next permutation or combination in dictionary order */
  next(...given: perm_next_values | [...perm_next_values, options: perm_next_options]): Promise<perm_next>;
  /** Give the place of a permutation or combination in dictionary order, from 1 */
  rank(...given: [...Value[], perm_rank_options & { batch: string | readonly Value[] }]): Promise<perm_rank[]>;
  /** Give the place of a permutation or combination in dictionary order, from 1 */
  rank(...given: perm_rank_values | [...perm_rank_values, options: perm_rank_options]): Promise<perm_rank>;
  /** Give the permutation or combination that has a rank */
  unrank(...given: [...Value[], perm_unrank_options & { batch: string | readonly Value[] }]): Promise<perm_unrank[]>;
  /** Give the permutation or combination that has a rank */
  unrank(...given: perm_unrank_values | [...perm_unrank_values, options: perm_unrank_options]): Promise<perm_unrank>;
  /** Give the order in which people leave a circle, as every STEP-th goes out */
  josephus(...given: [...Value[], perm_josephus_options & { batch: string | readonly Value[] }]): Promise<perm_josephus[]>;
  /** Give the order in which people leave a circle, as every STEP-th goes out */
  josephus(...given: perm_josephus_values | [...perm_josephus_values, options: perm_josephus_options]): Promise<perm_josephus>;
  /** Sort 1 to N by the fractional parts of their multiples, and give the three gaps */
  golden(...given: [...Value[], perm_golden_options & { batch: string | readonly Value[] }]): Promise<perm_golden[]>;
  /** Sort 1 to N by the fractional parts of their multiples, and give the three gaps */
  golden(...given: perm_golden_values | [...perm_golden_values, options: perm_golden_options]): Promise<perm_golden>;
  /** Give the number of cycles of a random permutation, exact and simulated */
  cycle_count(...given: [...Value[], perm_cycle_count_options & { batch: string | readonly Value[] }]): Promise<perm_cycle_count[]>;
  /** Give the number of cycles of a random permutation, exact and simulated */
  cycle_count(...given: perm_cycle_count_values | [...perm_cycle_count_values, options: perm_cycle_count_options]): Promise<perm_cycle_count>;
  /** Give the chance that the keys in K broken boxes open all N, exact and simulated */
  boxes(...given: [...Value[], perm_boxes_options & { batch: string | readonly Value[] }]): Promise<perm_boxes[]>;
  /** Give the chance that the keys in K broken boxes open all N, exact and simulated */
  boxes(...given: perm_boxes_values | [...perm_boxes_values, options: perm_boxes_options]): Promise<perm_boxes>;
};

interface lab_sort_options extends Shared {
  /** The method; shell has the gaps 3h+1 [default: auto, which is stable] */
  algorithm?: "auto" | "selection" | "insertion" | "shell" | "shell-halving" | "merge" | "quick" | "bucket" | "radix";
  /** Print this many values at most [default: all of your own, or 1000 of seeded data] */
  limit?: number | bigint;
  /** Time each method beside the standard library, over growing sizes [default --size: 1000000] */
  compare?: boolean;
  /** Show the steps */
  trace?: boolean;
  /** Draw the answer */
  svg?: boolean;
  /** Make a list of this many values, in place of your own */
  size?: number | bigint;
  /** The kind of list that --size makes */
  data?: "random" | "floats" | "shuffled" | "sorted" | "reversed" | "nearly-sorted" | "organ-pipe" | "few" | "equal";
  /** The same seed gives the same result on every machine */
  seed?: number | bigint;
  /** Read this column of a table, by its header or its number from 1; `all` for every column */
  column?: Value;
  /** Whether the first row is a header, where the text leaves a doubt */
  header?: "yes" | "no";
  /** The mark before decimals, where the text leaves a doubt; the other may part thousands */
  decimal?: "point" | "comma";
  /** What to do with a row that looks like a total */
  totals?: "skip" | "keep";
  /** The most memory that lookup tables may take, such as 2G, or 0 for none; missing ones are built [default: start small, and grow when that should save time] */
  tables?: number | string;
}
export type lab_sort = Answer<{ input: string; algorithm: string; sorted?: Array<string>; items?: Array<number>; truncated?: boolean; stable?: boolean; counts?: lab_Counts | null; timings?: Array<lab_Timing>; speed?: number | null; stats?: lab_Stats; trace?: lab_ListSteps }>;
type lab_sort_values = [...Value[]];
interface lab_select_options extends Shared {
  /** Find the k-th smallest, from 1 [default: the lower median] */
  k?: number | bigint;
  /** The method; each is linear at worst [default: auto, which is quickselect] */
  algorithm?: "auto" | "quickselect" | "median-of-medians";
  /** Run each method, and give one answer apiece */
  compare?: boolean;
  /** Show the steps */
  trace?: boolean;
  /** Draw the answer */
  svg?: boolean;
  /** Make a list of this many values, in place of your own */
  size?: number | bigint;
  /** The kind of list that --size makes */
  data?: "random" | "floats" | "shuffled" | "sorted" | "reversed" | "nearly-sorted" | "organ-pipe" | "few" | "equal";
  /** The same seed gives the same result on every machine */
  seed?: number | bigint;
  /** Read this column of a table, by its header or its number from 1; `all` for every column */
  column?: Value;
  /** Whether the first row is a header, where the text leaves a doubt */
  header?: "yes" | "no";
  /** The mark before decimals, where the text leaves a doubt; the other may part thousands */
  decimal?: "point" | "comma";
  /** What to do with a row that looks like a total */
  totals?: "skip" | "keep";
  /** The most memory that lookup tables may take, such as 2G, or 0 for none; missing ones are built [default: start small, and grow when that should save time] */
  tables?: number | string;
}
export type lab_select = Answer<{ value: string; k: number; item: number; counts: lab_Counts; input: string; algorithm: string; stats: lab_Stats; trace?: lab_ListSteps }>;
type lab_select_values = [...Value[]];
interface lab_search_options extends Shared {
  /** Find this number in a sorted list [default: give the cost of all such searches] */
  target?: Value;
  /** Find the top of a list that rises and then falls */
  peak?: boolean;
  /** Find the longest increasing and constant runs */
  runs?: boolean;
  /** Find a local minimum of a polynomial in x, by golden-section search */
  minimum?: Value;
  /** Find a local maximum likewise */
  maximum?: Value;
  /** Where to look for a minimum or a maximum */
  between?: Value;
  /** Halve in a loop or by recursion, or cut in the golden ratio [default: auto, which halves] */
  algorithm?: "auto" | "iterative" | "recursive" | "golden";
  /** Run each method, and give one answer apiece */
  compare?: boolean;
  /** Show the steps */
  trace?: boolean;
  /** Draw the answer */
  svg?: boolean;
  /** Make a list of this many values, in place of your own */
  size?: number | bigint;
  /** The kind of list that --size makes */
  data?: "random" | "floats" | "shuffled" | "sorted" | "reversed" | "nearly-sorted" | "organ-pipe" | "few" | "equal";
  /** The same seed gives the same result on every machine */
  seed?: number | bigint;
  /** Read this column of a table, by its header or its number from 1; `all` for every column */
  column?: Value;
  /** Whether the first row is a header, where the text leaves a doubt */
  header?: "yes" | "no";
  /** The mark before decimals, where the text leaves a doubt; the other may part thousands */
  decimal?: "point" | "comma";
  /** What to do with a row that looks like a total */
  totals?: "skip" | "keep";
  /** The most memory that lookup tables may take, such as 2G, or 0 for none; missing ones are built [default: start small, and grow when that should save time] */
  tables?: number | string;
}
export type lab_search = Answer<{ input: string; found?: boolean; place?: number; first?: number; last?: number; insert_at?: number; algorithm?: string; probes?: lab_Probes; value?: string; increasing?: lab_ListRun; constant?: lab_ListRun; counts?: lab_Counts; x?: string; evaluations?: number; trace?: lab_ListSteps | lab_SearchTree }>;
type lab_search_values = [...Value[]];
interface lab_guess_options extends Shared {
  /** Find this number, and count the questions */
  secret?: number | bigint;
  /** Find the secret by halving, or by asking about random subsets [default: halving] */
  algorithm?: "auto" | "halving" | "random";
  /** The same seed gives the same result on every machine */
  seed?: number | bigint;
  /** Show the steps */
  trace?: boolean;
  /** Draw the answer */
  svg?: boolean;
  /** Think of a number, and answer the program's questions */
  play?: boolean;
  /** With --play: you ask, and the program has the number */
  reverse?: boolean;
  /** Your answers or questions so far in a game */
  moves?: Value;
  /** Give advice in a game */
  hint?: boolean;
  /** The most memory that lookup tables may take, such as 2G, or 0 for none; missing ones are built [default: start small, and grow when that should save time] */
  tables?: number | string;
}
export type lab_guess = Answer<{ input: string; questions?: number; average?: number; average_fraction?: string; expected?: number; expected_fraction?: string | null; number?: bigint | null; moves?: Array<string>; finished?: boolean; question?: string | null; reply?: boolean | null; seed?: number; trace?: Array<lab_Exchange> }>;
type lab_guess_values = [] | [n: Value];
interface lab_celebrity_options extends Shared {
  /** Make up a party of this many people */
  size?: number | bigint;
  /** The same seed gives the same result on every machine */
  seed?: number | bigint;
  /** Show the steps */
  trace?: boolean;
  /** Draw the answer */
  svg?: boolean;
  /** The most memory that lookup tables may take, such as 2G, or 0 for none; missing ones are built [default: start small, and grow when that should save time] */
  tables?: number | string;
}
export type lab_celebrity = Answer<{ celebrity: number | null; name: string | null; people: number; questions: number; input?: string; seed?: number; trace?: Array<lab_CellRead> }>;
type lab_celebrity_values = [] | [matrix: Value];
interface lab_gray_options extends Shared {
  /** Give the word at the index INPUT, counting from 0 */
  encode?: boolean;
  /** Give the index of the word INPUT */
  decode?: boolean;
  /** Give the bit that changes at each step, from 1 at the right */
  ruler?: boolean;
  /** List the subsets of the items INPUT, by single changes */
  subsets?: boolean;
  /** Write words with this many bits */
  bits?: number | bigint;
  /** List this many at most */
  limit?: number | bigint;
  /** Show the steps */
  trace?: boolean;
  /** Draw the answer */
  svg?: boolean;
  /** What --svg draws [default: strip] */
  view?: "strip" | "disc" | "hypercube";
  /** The most memory that lookup tables may take, such as 2G, or 0 for none; missing ones are built [default: start small, and grow when that should save time] */
  tables?: number | string;
}
export type lab_gray = Answer<{ index?: bigint; changed?: number | null; word?: string; subset?: Array<string>; ruler?: Array<number>; value?: bigint; input?: string; trace?: Array<string> }>;
type lab_gray_values = [] | [input: Value];
interface lab_beatty_options extends Shared {
  /** Start at this term or letter, such as 10^30 [default: 1] */
  index?: Value;
  /** Give this many terms or letters [default: 20; 1 with --index; all with --steps] */
  count?: number | bigint;
  /** For rules: apply them this often to the first letter */
  steps?: number | bigint;
  /** Print the terms as an OEIS b-file */
  bfile?: boolean;
  /** Show the steps */
  trace?: boolean;
  /** Draw the answer */
  svg?: boolean;
  /** The most memory that lookup tables may take, such as 2G, or 0 for none; missing ones are built [default: start small, and grow when that should save time] */
  tables?: number | string;
}
export type lab_beatty = Answer<{ input?: string; index?: bigint; terms?: Array<bigint>; partner?: string; complement?: Array<bigint>; word?: string; trace?: Array<string> }>;
type lab_beatty_values = [number_or_rules: Value];
interface lab_ricochet_options extends Shared {
  /** The slit's width, such as 0.1 or 1e-12; the side is 1 */
  slit?: Value;
  /** The angle to the slit's side, between 0 and 180 */
  angle?: Value;
  /** Show the steps */
  trace?: boolean;
  /** Draw the answer */
  svg?: boolean;
  /** The most memory that lookup tables may take, such as 2G, or 0 for none; missing ones are built [default: start small, and grow when that should save time] */
  tables?: number | string;
}
export type lab_ricochet = Answer<{ distance: lab_Distance; decimal: string; bounces: bigint; returns: bigint; input: string; trace?: Array<lab_Approach> }>;
type lab_ricochet_values = [] | [shot: Value];
/** The classic algorithms, to run, count and see */
export const lab: {
  /** Sort numbers, count the work, and race the methods */
  sort(...given: [...Value[], lab_sort_options & { batch: string | readonly Value[] }]): Promise<lab_sort[]>;
  /** Sort numbers, count the work, and race the methods */
  sort(...given: [...lab_sort_values, options: lab_sort_options & ({ compare: true })]): Promise<lab_sort[]>;
  /** Sort numbers, count the work, and race the methods */
  sort(...given: lab_sort_values | [...lab_sort_values, options: lab_sort_options]): Promise<lab_sort>;
  /** Find the k-th smallest number, in linear time */
  select(...given: [...Value[], lab_select_options & { batch: string | readonly Value[] }]): Promise<lab_select[]>;
  /** Find the k-th smallest number, in linear time */
  select(...given: [...lab_select_values, options: lab_select_options & ({ compare: true })]): Promise<lab_select[]>;
  /** Find the k-th smallest number, in linear time */
  select(...given: lab_select_values | [...lab_select_values, options: lab_select_options]): Promise<lab_select>;
  /** Binary and golden-section search, the peak of a list, and its longest runs */
  search(...given: [...Value[], lab_search_options & { batch: string | readonly Value[] }]): Promise<lab_search[]>;
  /** Binary and golden-section search, the peak of a list, and its longest runs */
  search(...given: [...lab_search_values, options: lab_search_options & ({ compare: true })]): Promise<lab_search[]>;
  /** Binary and golden-section search, the peak of a list, and its longest runs */
  search(...given: lab_search_values | [...lab_search_values, options: lab_search_options]): Promise<lab_search>;
  /** Analyse or play the game of finding a number by yes-or-no questions */
  guess(...given: [...Value[], lab_guess_options & { batch: string | readonly Value[] }]): Promise<lab_guess[]>;
  /** Analyse or play the game of finding a number by yes-or-no questions */
  guess(...given: [sizes: Range, options?: lab_guess_options]): Promise<lab_guess[]>;
  /** Analyse or play the game of finding a number by yes-or-no questions */
  guess(...given: lab_guess_values | [...lab_guess_values, options: lab_guess_options]): Promise<lab_guess>;
  /** Find the one whom everybody knows and who knows nobody, in few questions */
  celebrity(...given: [...Value[], lab_celebrity_options & { batch: string | readonly Value[] }]): Promise<lab_celebrity[]>;
  /** Find the one whom everybody knows and who knows nobody, in few questions */
  celebrity(...given: lab_celebrity_values | [...lab_celebrity_values, options: lab_celebrity_options]): Promise<lab_celebrity>;
  /** List, encode, decode or draw the reflected Gray code */
  gray(...given: [...Value[], lab_gray_options & ({ encode: true } | { decode: true })]): Promise<lab_gray>;
  /** List, encode, decode or draw the reflected Gray code */
  gray(...given: lab_gray_values | [...lab_gray_values, options: lab_gray_options] | [...Value[], lab_gray_options & { batch: string | readonly Value[] }]): AsyncGenerator<lab_gray, void>;
  /** Give a Beatty sequence and its complement, or the word of a substitution */
  beatty(...given: [...Value[], lab_beatty_options & { batch: string | readonly Value[] }]): Promise<lab_beatty[]>;
  /** Give a Beatty sequence and its complement, or the word of a substitution */
  beatty(...given: lab_beatty_values | [...lab_beatty_values, options: lab_beatty_options]): Promise<lab_beatty>;
  /** Find how far a pellet travels in a square box before it leaves by its slit */
  ricochet(...given: [...Value[], lab_ricochet_options & { batch: string | readonly Value[] }]): Promise<lab_ricochet[]>;
  /** Find how far a pellet travels in a square box before it leaves by its slit */
  ricochet(...given: lab_ricochet_values | [...lab_ricochet_values, options: lab_ricochet_options]): Promise<lab_ricochet>;
};
