// Written by python/generate.py.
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
export type nim_Amount = number | string;
export type nim_MoveValue = { move: string; outcome?: nim_Outcome; plies?: number; score?: number };
export type nim_Winner = "you" | "program" | "draw";
export type wythoff_Outcome = "loss" | "draw" | "win";
export type wythoff_Amount = number | string;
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
/** `fields` are those of a solved answer. */
export interface Verbs {
  "slide solve": {
    options: "goal" | "size" | "metric" | "notation" | "fast" | "max_length" | "algorithm" | "heuristic" | "compare" | "trace" | "svg" | "tree" | "tables";
    fields: { input: string; goal: string; metric: string; moves: Array<string>; length: number; optimal: boolean; lower_bound?: number; algorithm: string; stats: slide_Stats; notation?: string; heuristic?: string; trace?: slide_SlideTrace };
  };
  "slide check": {
    options: "goal" | "size" | "metric" | "tables";
    fields: { input: string; goal: string; metric: string; solvable: boolean; reason?: string };
  };
  "slide count": {
    options: "goal" | "size" | "metric" | "max_length" | "slack" | "heuristic" | "mod" | "device" | "tables";
    fields: { input: string; goal: string; metric: string; count: string; modulus?: string; stats: slide_Stats; length?: number; reason?: string; lower_bound?: number; optimal?: boolean };
  };
  "slide list": {
    options: "goal" | "size" | "metric" | "notation" | "max_length" | "slack" | "heuristic" | "limit" | "tables";
    fields: { input: string; goal: string; metric: string; moves: Array<string>; length: number; optimal: boolean; lower_bound?: number; notation?: string };
  };
  "slide census": {
    options: "goal" | "metric" | "max_length" | "tables";
    fields: { input: string; goal: string; metric: string; depths: Array<string>; count?: string; farthest?: string; stats: slide_Stats };
  };
  "slide random": {
    options: "goal" | "count" | "seed" | "tables";
    fields: { input: string; goal: string; board: string };
  };
  "slide verify": {
    options: "goal" | "size" | "metric" | "notation" | "svg" | "tables";
    fields: { input: string; goal: string; metric: string; length: number; notation: string };
  };
  "cube solve": {
    options: "goal" | "step" | "side" | "moves" | "metric" | "costs" | "auf" | "niss" | "optimal" | "max_length" | "svg" | "tables";
    fields: { input: string; goal: string; metric: string; moves: Array<string>; length: number; optimal: boolean; lower_bound?: number; stats: cube_Stats; cost?: number; side?: string; auf_before?: string; auf_after?: string };
  };
  "cube count": {
    options: "goal" | "step" | "side" | "moves" | "metric" | "costs" | "auf" | "niss" | "optimal" | "max_length" | "slack" | "distinct" | "mod" | "device" | "tables";
    fields: { input: string; goal: string; metric: string; count: string; modulus?: string; stats: cube_Stats; length?: number; reason?: string; lower_bound?: number; optimal?: boolean; cost?: number; side?: string; auf_before?: string; auf_after?: string };
  };
  "cube list": {
    options: "goal" | "step" | "side" | "moves" | "metric" | "costs" | "auf" | "niss" | "optimal" | "max_length" | "slack" | "distinct" | "limit" | "tables";
    fields: { input: string; goal: string; metric: string; moves: Array<string>; length: number; optimal: boolean; lower_bound?: number; cost?: number; side?: string; auf_before?: string; auf_after?: string };
  };
  "cube verify": {
    options: "goal" | "step" | "side" | "moves" | "metric" | "costs" | "auf" | "niss" | "tables";
    fields: { input: string; goal: string; metric: string; length: number; cost?: number; side?: string; auf_before?: string; auf_after?: string };
  };
  "cube show": {
    options: "goal" | "step" | "side" | "svg" | "tables";
    fields: { input: string; solvable: boolean; needed?: string };
  };
  "cube order": {
    options: "tables";
    fields: { facelets: string; order: string };
  };
  "cube random": {
    options: "step" | "side" | "count" | "seed" | "scramble" | "svg" | "tables";
    fields: { facelets: string; scramble?: string };
  };
  "cube census": {
    options: "depth" | "metric" | "max_length" | "tables";
    fields: { depths: Array<string>; count?: string; farthest?: string; metric: string; stats: cube_Stats };
  };
  "twisty solve": {
    options: "scramble" | "moves" | "metric" | "any_orientation" | "fast" | "max_length" | "tables";
    fields: { puzzle: string; generators: Array<string>; input: string; metric: string; moves: Array<string>; length: number; optimal: boolean; lower_bound?: number; stats: twisty_Stats; number?: number };
  };
  "twisty count": {
    options: "scramble" | "moves" | "metric" | "any_orientation" | "max_length" | "slack" | "mod" | "device" | "tables";
    fields: { puzzle: string; generators: Array<string>; input: string; metric: string; count: string; modulus?: string; stats: twisty_Stats; length?: number; reason?: string; lower_bound?: number; optimal?: boolean; number?: number };
  };
  "twisty list": {
    options: "scramble" | "moves" | "metric" | "any_orientation" | "max_length" | "slack" | "limit" | "tables";
    fields: { puzzle: string; generators: Array<string>; input: string; metric: string; moves: Array<string>; length: number; optimal: boolean; lower_bound?: number };
  };
  "twisty order": {
    options: "moves" | "metric" | "tables";
    fields: { puzzle: string; generators: Array<string>; input: string; order: string };
  };
  "twisty census": {
    options: "moves" | "metric" | "max_length" | "tables";
    fields: { puzzle: string; generators: Array<string>; input: string; metric: string; depths: Array<string>; count?: string; farthest?: string; stats: twisty_Stats };
  };
  "twisty random": {
    options: "moves" | "count" | "seed" | "tables";
    fields: { puzzle: string; generators: Array<string>; input: string; state: string };
  };
  "twisty verify": {
    options: "scramble" | "moves" | "metric" | "any_orientation" | "tables";
    fields: { puzzle: string; generators: Array<string>; input: string; metric: string; length: number };
  };
  "blocks solve": {
    options: "goal" | "metric" | "lengthwise" | "target" | "max_length" | "algorithm" | "compare" | "trace" | "svg" | "tables";
    fields: { input: string; goal?: string; metric: string; lengthwise: boolean; moves: Array<string>; length: number; optimal: boolean; lower_bound?: number; algorithm: string; stats: blocks_Stats; boards?: Array<string>; truncated?: boolean };
  };
  "blocks count": {
    options: "goal" | "metric" | "lengthwise" | "target" | "max_length" | "slack" | "distinct" | "mod" | "device" | "tables";
    fields: { input: string; goal?: string; metric: string; lengthwise: boolean; count: string; modulus?: string; stats: blocks_Stats; length?: number; reason?: string; lower_bound?: number; optimal?: boolean };
  };
  "blocks list": {
    options: "goal" | "metric" | "lengthwise" | "target" | "max_length" | "slack" | "distinct" | "limit" | "tables";
    fields: { input: string; goal?: string; metric: string; lengthwise: boolean; moves: Array<string>; length: number; optimal: boolean; lower_bound?: number };
  };
  "blocks census": {
    options: "goal" | "metric" | "lengthwise" | "target" | "max_length" | "tables";
    fields: { input: string; goal?: string; metric: string; lengthwise: boolean; depths: Array<string>; count?: string; farthest?: string; stats: blocks_Stats; lower_bound?: number; optimal?: boolean };
  };
  "blocks hardest": {
    options: "goal" | "metric" | "lengthwise" | "target" | "all_starts" | "tables";
    fields: { input: string; goal?: string; metric: string; lengthwise: boolean; board: string; length: number; depths: Array<string>; stats: blocks_Stats };
  };
  "blocks random": {
    options: "goal" | "metric" | "lengthwise" | "target" | "length" | "unique" | "unsolvable" | "count" | "seed" | "tables";
    fields: { input: string; goal?: string; metric: string; lengthwise: boolean; board: string; length?: number; uniform: boolean; solvable: boolean };
  };
  "blocks verify": {
    options: "goal" | "metric" | "lengthwise" | "target" | "svg" | "tables";
    fields: { input: string; goal?: string; metric: string; lengthwise: boolean; length: number };
  };
  "maze solve": {
    options: "from" | "to" | "wall" | "directions" | "costs" | "scenarios" | "max_length" | "algorithm" | "compare" | "trace" | "svg" | "tables";
    fields: { input?: string; from: [number, number]; to: [number, number] | Array<[number, number]>; directions: number; moves: Array<string>; length: number; optimal: boolean; lower_bound?: number; cost: number; algorithm: string; stats: maze_Stats; visited?: Array<[number, number]>; truncated?: boolean; scenario?: number; expected?: number };
  };
  "maze count": {
    options: "from" | "to" | "wall" | "directions" | "costs" | "max_length" | "slack" | "mod" | "device" | "tables";
    fields: { input?: string; from: [number, number]; to: [number, number] | Array<[number, number]>; directions: number; count: string; modulus?: string; stats: maze_Stats; length?: number; cost?: number; reason?: string; lower_bound?: number; optimal?: boolean };
  };
  "maze list": {
    options: "from" | "to" | "wall" | "directions" | "costs" | "max_length" | "slack" | "limit" | "tables";
    fields: { input?: string; from: [number, number]; to: [number, number] | Array<[number, number]>; directions: number; moves: Array<string>; length: number; optimal: boolean; lower_bound?: number; cost: number; stats?: maze_Stats };
  };
  "maze random": {
    options: "walls" | "count" | "seed" | "tables";
    fields: { maze: string };
  };
  "maze verify": {
    options: "from" | "to" | "wall" | "directions" | "costs" | "svg" | "tables";
    fields: { input?: string; from: [number, number]; to: [number, number] | Array<[number, number]>; directions: number; length: number; cost: number };
  };
  "rules solve": {
    options: "set" | "start" | "levels" | "max_length" | "algorithm" | "every_move" | "compare" | "trace" | "cells" | "svg" | "tables";
    fields: { input: string; settings: string; start: string; moves: Array<string>; length: number; optimal: boolean; lower_bound?: number; changes: Array<string>; states: Array<string>; algorithm: string; stats: rules_Stats; place?: rules_Spot; cost?: number; metric?: string; reason?: string; trace?: rules_RulesTrace; outcome?: rules_Outcome; plies?: number; winning_moves?: Array<string>; move_values?: Array<rules_MoveValue>; proved?: boolean; unvalued_moves?: Array<string>; grundy?: number; boards?: Array<string>; grids?: Array<Array<Array<string>>>; lurd?: string; level?: number; title?: string };
  };
  "rules count": {
    options: "set" | "start" | "levels" | "max_length" | "slack" | "distinct" | "mod" | "device" | "tables";
    fields: { input: string; settings: string; start: string; count: string; modulus?: string; stats: rules_Stats; place?: rules_Spot; cost?: number; metric?: string; length?: number; reason?: string; lower_bound?: number; optimal?: boolean; level?: number; title?: string };
  };
  "rules list": {
    options: "set" | "start" | "max_length" | "slack" | "distinct" | "limit" | "tables";
    fields: { input: string; settings: string; start: string; moves: Array<string>; length: number; optimal: boolean; lower_bound?: number; cost: number; metric: string; place?: rules_Spot };
  };
  "rules census": {
    options: "set" | "start" | "max_length" | "svg" | "tables";
    fields: { input: string; settings: string; start: string; depths: Array<string>; count?: string; farthest?: string; stats: rules_Stats; place?: rules_Spot; lower_bound?: number; optimal?: boolean };
  };
  "rules hardest": {
    options: "set" | "start" | "cells" | "svg" | "tables";
    fields: { input: string; settings: string; start: string; state: string; reachable: string; ties: string; unsolvable: string; moves: Array<string>; length: number; optimal: boolean; lower_bound?: number; cost: number; metric: string; stats: rules_Stats; place?: rules_Spot; boards?: Array<string>; grids?: Array<Array<Array<string>>>; lurd?: string };
  };
  "rules random": {
    options: "set" | "start" | "cells" | "length" | "unique" | "unsolvable" | "count" | "seed" | "tables";
    fields: { input: string; settings: string; start: string; state: string; length?: number; board?: string; grid?: Array<Array<string>>; uniform: boolean; solvable: boolean; place?: rules_Spot };
  };
  "rules explain": {
    options: "set" | "start" | "tables";
    fields: { input: string; settings: string; start: string; analysed: boolean; task: string; invariants: Array<string>; symmetries: Array<string>; commuting: Array<string>; tables: Array<string>; method: string; proof: string; stats: rules_Stats; place?: rules_Spot };
  };
  "rules verify": {
    options: "set" | "start" | "tables";
    fields: { input: string; settings: string; start: string; length: number; place?: rules_Spot; moves?: Array<string>; cost?: number; metric?: string; finished?: boolean; state?: string; outcome?: rules_Outcome };
  };
  "rules play": {
    options: "set" | "start" | "moves" | "hint" | "second" | "cells" | "tables";
    fields: { input: string; settings: string; start: string; moves: Array<string>; finished: boolean; place?: rules_Spot; length?: number; state?: string; board?: string; game?: boolean; grid?: Array<Array<string>>; effects?: Array<rules_RulesEffect>; legal_moves?: Array<string>; hint?: string; cost?: number; metric?: string; reply?: string; reply_proved?: boolean; proved?: boolean; move_values?: Array<rules_MoveValue>; winner?: rules_Winner };
  };
  "rules examples": {
    options: "tables";
    fields: { name: string; about: string; text: string };
  };
  "paths count": {
    options: "from" | "to" | "all_pairs" | "cycles" | "hamiltonian" | "directed" | "max_length" | "min_length" | "through" | "avoid" | "through_edge" | "avoid_edge" | "pair" | "format" | "header" | "repeats" | "look_alikes" | "columns" | "weight" | "default_weight" | "decimal" | "by_length" | "bfile" | "algorithm" | "transpositions" | "compare" | "mod" | "part" | "checkpoint" | "device" | "plan" | "tables";
    fields: { input: string; stats: paths_Stats; algorithm: string; count?: string; modulus?: string; partial?: Record<string, unknown>; lengths?: Array<string>; memory_needed?: number; traffic?: paths_Traffic };
  };
  "paths list": {
    options: "from" | "to" | "all_pairs" | "cycles" | "hamiltonian" | "directed" | "max_length" | "min_length" | "through" | "avoid" | "through_edge" | "avoid_edge" | "pair" | "format" | "header" | "repeats" | "look_alikes" | "columns" | "weight" | "default_weight" | "decimal" | "limit" | "algorithm" | "svg" | "tables";
    fields: { input: string; algorithm: string; stats: paths_Stats; path?: Array<string>; moves?: Array<string>; length?: number; edges?: Array<number>; cost?: number | null; exact_cost?: string; paths?: Array<Array<string>>; board?: string };
  };
  "paths sample": {
    options: "from" | "to" | "all_pairs" | "cycles" | "hamiltonian" | "directed" | "max_length" | "min_length" | "through" | "avoid" | "through_edge" | "avoid_edge" | "pair" | "format" | "header" | "repeats" | "look_alikes" | "columns" | "weight" | "default_weight" | "decimal" | "count" | "seed" | "svg" | "tables";
    fields: { input: string; algorithm: string; stats: paths_Stats; path?: Array<string>; moves?: Array<string>; length?: number; edges?: Array<number>; cost?: number | null; exact_cost?: string; paths?: Array<Array<string>>; board?: string };
  };
  "paths best": {
    options: "from" | "to" | "all_pairs" | "cycles" | "hamiltonian" | "directed" | "max_length" | "min_length" | "through" | "avoid" | "through_edge" | "avoid_edge" | "pair" | "format" | "header" | "repeats" | "look_alikes" | "columns" | "weight" | "default_weight" | "decimal" | "count" | "heaviest" | "svg" | "tables";
    fields: { input: string; algorithm: string; stats: paths_Stats; path?: Array<string>; moves?: Array<string>; length?: number; edges?: Array<number>; cost?: number | null; exact_cost?: string; paths?: Array<Array<string>>; board?: string };
  };
  "paths verify": {
    options: "from" | "to" | "all_pairs" | "cycles" | "hamiltonian" | "directed" | "max_length" | "min_length" | "through" | "avoid" | "through_edge" | "avoid_edge" | "pair" | "format" | "header" | "repeats" | "look_alikes" | "columns" | "weight" | "default_weight" | "decimal" | "svg" | "tables";
    fields: { input: string; path?: Array<string>; moves?: Array<string>; length?: number; edges?: Array<number>; cost?: number | null; exact_cost?: string; paths?: Array<Array<string>>; board?: string };
  };
  "paths recurrence": {
    options: "all_pairs" | "cycles" | "hamiltonian" | "tables";
    fields: { coefficients: Array<string>; initial: Array<string>; offset: number; numerator: Array<string>; denominator: Array<string>; generating_function: string; states: number; input: string; algorithm: string; stats: paths_Stats };
  };
  "graph count": {
    options: "kind" | "parts" | "min_weight" | "max_weight" | "vertex_weights" | "through_edge" | "avoid_edge" | "min_length" | "max_length" | "format" | "header" | "repeats" | "look_alikes" | "columns" | "weight" | "default_weight" | "decimal" | "by_length" | "mod" | "part" | "checkpoint" | "device" | "plan" | "tables";
    fields: { input: string; stats: graph_Stats; algorithm: string; count?: string; modulus?: string; partial?: Record<string, unknown>; lengths?: Array<string> };
  };
  "graph list": {
    options: "kind" | "parts" | "min_weight" | "max_weight" | "vertex_weights" | "through_edge" | "avoid_edge" | "min_length" | "max_length" | "format" | "header" | "repeats" | "look_alikes" | "columns" | "weight" | "default_weight" | "decimal" | "limit" | "svg" | "tables";
    fields: { subgraph: string; ends: Array<[string, string]>; edges: Array<number>; length: number; parts?: Array<Array<string>>; cost: number | null; exact_cost: string; input: string; stats: graph_Stats };
  };
  "graph sample": {
    options: "kind" | "parts" | "min_weight" | "max_weight" | "vertex_weights" | "through_edge" | "avoid_edge" | "min_length" | "max_length" | "format" | "header" | "repeats" | "look_alikes" | "columns" | "weight" | "default_weight" | "decimal" | "count" | "seed" | "svg" | "tables";
    fields: { subgraph: string; ends: Array<[string, string]>; edges: Array<number>; length: number; parts?: Array<Array<string>>; cost: number | null; exact_cost: string; input: string; stats: graph_Stats };
  };
  "graph best": {
    options: "kind" | "parts" | "min_weight" | "max_weight" | "vertex_weights" | "through_edge" | "avoid_edge" | "min_length" | "max_length" | "format" | "header" | "repeats" | "look_alikes" | "columns" | "weight" | "default_weight" | "decimal" | "count" | "heaviest" | "svg" | "tables";
    fields: { subgraph: string; ends: Array<[string, string]>; edges: Array<number>; length: number; parts?: Array<Array<string>>; cost: number | null; exact_cost: string; input: string; stats: graph_Stats };
  };
  "graph verify": {
    options: "kind" | "parts" | "min_weight" | "max_weight" | "vertex_weights" | "through_edge" | "avoid_edge" | "min_length" | "max_length" | "format" | "header" | "repeats" | "look_alikes" | "columns" | "weight" | "default_weight" | "decimal" | "svg" | "tables";
    fields: { subgraph: string; ends: Array<[string, string]>; edges: Array<number>; length: number; parts?: Array<Array<string>>; cost: number | null; exact_cost: string; input: string };
  };
  "graph reliability": {
    options: "probability" | "terminal" | "format" | "header" | "repeats" | "look_alikes" | "columns" | "weight" | "default_weight" | "decimal" | "checkpoint" | "tables";
    fields: { probability: number; failure: number; input: string; stats: graph_Stats };
  };
  "graph recurrence": {
    options: "kind" | "parts" | "tables";
    fields: { coefficients: Array<string>; initial: Array<string>; offset: number; numerator: Array<string>; denominator: Array<string>; generating_function: string; states: number; input: string; stats: graph_Stats };
  };
  "knight solve": {
    options: "closed" | "from" | "algorithm" | "compare" | "seed" | "svg" | "tables";
    fields: { tour: Array<[number, number]>; closed: boolean; input: string; algorithm: string; stats: knight_Stats };
  };
  "knight count": {
    options: "closed" | "from" | "bfile" | "mod" | "part" | "checkpoint" | "device" | "plan" | "tables";
    fields: { input: string; stats: knight_Stats; closed: boolean; directed: boolean; count?: string; modulus?: string; partial?: Record<string, unknown> };
  };
  "knight list": {
    options: "closed" | "from" | "limit" | "svg" | "tables";
    fields: { tour: Array<[number, number]>; closed: boolean; input: string };
  };
  "knight verify": {
    options: "closed" | "from" | "svg" | "tables";
    fields: { tour: Array<[number, number]>; closed: boolean; input: string };
  };
  "queens solve": {
    options: "given" | "blocked" | "algorithm" | "compare" | "trace" | "svg" | "tree" | "tables";
    fields: { rows: Array<number>; input: string; algorithm: string; stats: queens_Stats; trace?: queens_QueenSteps };
  };
  "queens count": {
    options: "given" | "blocked" | "distinct" | "bfile" | "algorithm" | "compare" | "trace" | "svg" | "mod" | "part" | "checkpoint" | "device" | "tables";
    fields: { input: string; stats: queens_Stats; distinct: boolean; algorithm: string; count?: string; modulus?: string; partial?: Record<string, unknown>; trace?: queens_QueenSteps };
  };
  "queens list": {
    options: "given" | "blocked" | "distinct" | "limit" | "svg" | "tables";
    fields: { rows: Array<number>; input: string };
  };
  "queens verify": {
    options: "given" | "blocked" | "svg" | "tables";
    fields: { rows: Array<number>; input: string };
  };
  "cover solve": {
    options: "algorithm" | "compare" | "svg" | "format" | "header" | "tables";
    fields: { options: Array<Array<string>>; numbers: Array<number>; input: string; stats: cover_Stats; algorithm?: string };
  };
  "cover count": {
    options: "algorithm" | "compare" | "svg" | "format" | "header" | "mod" | "part" | "checkpoint" | "device" | "tables";
    fields: { input: string; stats: cover_Stats; count?: string; modulus?: string; partial?: Record<string, unknown>; algorithm?: string };
  };
  "cover list": {
    options: "limit" | "algorithm" | "format" | "header" | "tables";
    fields: { options: Array<Array<string>>; numbers: Array<number> };
  };
  "cover verify": {
    options: "format" | "header" | "tables";
    fields: { options: Array<Array<string>>; numbers: Array<number>; input: string };
  };
  "pack solve": {
    options: "pieces" | "one_sided" | "problem" | "svg" | "dlx" | "tables";
    fields: { input: string; stats: pack_Stats; packing?: string; pieces?: Array<pack_PlacedPiece>; dlx?: string };
  };
  "pack count": {
    options: "pieces" | "one_sided" | "problem" | "distinct" | "dlx" | "mod" | "part" | "checkpoint" | "device" | "tables";
    fields: { input: string; stats: pack_Stats; count?: string; modulus?: string; partial?: Record<string, unknown>; reason?: string; dlx?: string };
  };
  "pack list": {
    options: "pieces" | "one_sided" | "problem" | "distinct" | "limit" | "svg" | "tables";
    fields: { packing: string; pieces: Array<pack_PlacedPiece> };
  };
  "pack verify": {
    options: "pieces" | "one_sided" | "problem" | "svg" | "tables";
    fields: { packing: string; pieces: Array<pack_PlacedPiece>; input: string };
  };
  "sudoku solve": {
    options: "diagonals" | "boxes" | "regions" | "symbols" | "svg" | "tables";
    fields: { grid: string; rows: Array<Array<number>>; unique: boolean; second?: string; input: string; stats: sudoku_Stats };
  };
  "sudoku count": {
    options: "diagonals" | "boxes" | "regions" | "symbols" | "mod" | "part" | "checkpoint" | "device" | "tables";
    fields: { input: string; stats: sudoku_Stats; count?: string; modulus?: string; partial?: Record<string, unknown> };
  };
  "sudoku list": {
    options: "diagonals" | "boxes" | "regions" | "symbols" | "limit" | "svg" | "tables";
    fields: { grid: string; rows: Array<Array<number>>; input: string };
  };
  "sudoku verify": {
    options: "diagonals" | "boxes" | "regions" | "symbols" | "svg" | "tables";
    fields: { grid: string; rows: Array<Array<number>>; input: string };
  };
  "sudoku random": {
    options: "diagonals" | "boxes" | "regions" | "symbols" | "count" | "seed" | "svg" | "tables";
    fields: { puzzle: string; clues: number; grid: string; rows: Array<Array<number>>; input: string };
  };
  "magic solve": {
    options: "svg" | "tables";
    fields: { square: Array<Array<number>>; sum: number; input: string; stats: magic_Stats };
  };
  "magic count": {
    options: "distinct" | "bfile" | "algorithm" | "compare" | "svg" | "mod" | "part" | "checkpoint" | "device" | "tables";
    fields: { input: string; stats: magic_Stats; distinct: boolean; algorithm: string; count?: string; modulus?: string; partial?: Record<string, unknown> };
  };
  "magic list": {
    options: "distinct" | "limit" | "svg" | "tables";
    fields: { square: Array<Array<number>>; sum: number; input: string };
  };
  "magic verify": {
    options: "svg" | "tables";
    fields: { sum: number; input: string };
  };
  "words count": {
    options: "alphabet" | "steps" | "forbid" | "graph" | "edges" | "directed" | "format" | "header" | "repeats" | "look_alikes" | "columns" | "bfile" | "algorithm" | "compare" | "svg" | "mod" | "device" | "tables";
    fields: { count: string; modulus?: string; input: string; algorithm: string; stats: words_Stats };
  };
  "words list": {
    options: "alphabet" | "steps" | "forbid" | "graph" | "edges" | "directed" | "format" | "header" | "repeats" | "look_alikes" | "columns" | "limit" | "svg" | "tables";
    fields: { word: string; input?: string };
  };
  "words sample": {
    options: "alphabet" | "steps" | "forbid" | "graph" | "edges" | "directed" | "format" | "header" | "repeats" | "look_alikes" | "columns" | "count" | "seed" | "svg" | "tables";
    fields: { word: string; input?: string };
  };
  "words recurrence": {
    options: "alphabet" | "steps" | "forbid" | "graph" | "edges" | "directed" | "format" | "header" | "repeats" | "look_alikes" | "columns" | "svg" | "tables";
    fields: { coefficients: Array<string>; initial: Array<string>; offset: number; numerator: Array<string>; denominator: Array<string>; generating_function: string; states: number; equations?: Array<words_Equation>; equations_offset?: number; input: string; stats: words_Stats };
  };
  "nim solve": {
    options: "take" | "octal" | "misere" | "grundy" | "column" | "header" | "decimal" | "totals" | "tables";
    fields: { outcome: nim_Outcome; winning_moves: Array<string>; truncated: boolean; grundy?: nim_Amount; input: string; take?: string; octal?: string; misere: boolean };
  };
  "nim table": {
    options: "take" | "octal" | "misere" | "upto" | "grundy" | "bfile" | "svg" | "tables";
    fields: { upto: number; count: string; losing: Array<number>; grundy?: Array<number>; grundy_omitted?: boolean; take?: string; octal?: string; misere: boolean };
  };
  "nim period": {
    options: "take" | "octal" | "misere" | "upto" | "tables";
    fields: { period: nim_Amount; preperiod: number; take?: string; octal?: string; misere: boolean; upto?: number };
  };
  "nim play": {
    options: "take" | "octal" | "misere" | "second" | "moves" | "hint" | "column" | "header" | "decimal" | "totals" | "tables";
    fields: { heaps: Array<nim_Amount>; truncated: boolean; legal_moves: Array<string>; reply?: string; reply_proved?: boolean; hint?: string; proved?: boolean; move_values?: Array<nim_MoveValue>; winner?: nim_Winner; moves: Array<string>; finished: boolean; input: string; take?: string; octal?: string; misere: boolean };
  };
  "wythoff solve": {
    options: "differ" | "even" | "svg" | "column" | "header" | "decimal" | "totals" | "tables";
    fields: { outcome: wythoff_Outcome; winning_moves: Array<string>; truncated: boolean; grundy?: wythoff_Amount; input: string; differ: number; even: boolean };
  };
  "wythoff table": {
    options: "differ" | "even" | "upto" | "svg" | "tables";
    fields: { upto: number; count: string; losing: Array<[number, number]>; grundy?: Array<Array<number>>; differ: number; even: boolean };
  };
  "wythoff play": {
    options: "differ" | "even" | "second" | "moves" | "hint" | "column" | "header" | "decimal" | "totals" | "tables";
    fields: { piles: [wythoff_Amount, wythoff_Amount]; truncated: boolean; legal_moves: Array<string>; reply?: string; reply_proved?: boolean; hint?: string; proved?: boolean; move_values?: Array<wythoff_MoveValue>; winner?: wythoff_Winner; moves: Array<string>; finished: boolean; input: string; differ: number; even: boolean };
  };
  "mnk solve": {
    options: "k" | "outcome_only" | "algorithm" | "compare" | "svg" | "tables";
    fields: { outcome: mnk_Outcome; plies?: number; winning_moves: Array<string>; move_values: Array<mnk_MoveValue>; truncated: boolean; moves?: Array<string>; unvalued_moves?: Array<string>; to_move: mnk_Player; at_least?: mnk_Outcome; at_most?: mnk_Outcome; algorithm: string; stats: mnk_Stats; input: string; k: number };
  };
  "mnk census": {
    options: "k" | "tables";
    fields: { count: string; distinct: string; terminal: string; games: string; depths: Array<string>; stats: mnk_Stats; input: string; k: number };
  };
  "mnk play": {
    options: "k" | "second" | "moves" | "hint" | "svg" | "tables";
    fields: { board: string; to_move: mnk_Player; you: mnk_Player; legal_moves: Array<string>; reply?: string; reply_proved?: boolean; hint?: string; proved?: boolean; move_values?: Array<mnk_MoveValue>; winner?: mnk_Winner; moves: Array<string>; finished: boolean; input: string; k: number };
  };
  "checkers solve": {
    options: "fen" | "pdn" | "svg" | "tables";
    fields: { outcome: checkers_Outcome; plies?: number; winning_moves: Array<string>; move_values: Array<checkers_MoveValue>; optimal?: boolean; moves: Array<string>; length: number; truncated: boolean; pdn: string; input: string; stats: checkers_Stats };
  };
  "checkers hint": {
    options: "fen" | "moves" | "svg" | "tables";
    fields: { hint?: string; moves: Array<string>; proved: boolean; outcome?: checkers_Outcome; plies?: number; score: number; depth: number; finished: boolean; fen: string; ending?: checkers_Ending; input: string; stats: checkers_Stats };
  };
  "checkers play": {
    options: "fen" | "second" | "moves" | "hint" | "svg" | "tables";
    fields: { fen: string; ending?: checkers_Ending; legal_moves: Array<string>; reply?: string; reply_proved?: boolean; hint?: string; proved?: boolean; move_values?: Array<checkers_MoveValue>; winner?: checkers_Winner; moves: Array<string>; finished: boolean; input: string; pdn: string };
  };
  "checkers verify": {
    options: "fen" | "pdn" | "svg" | "tables";
    fields: { plies: number; length: number; result: string; setups?: Array<checkers_Setup>; moves: Array<string>; finished: boolean; fen: string; ending?: checkers_Ending; pdn: string; input: string; game: number; move?: string; move_number?: number; ply?: number };
  };
  "checkers show": {
    options: "fen" | "moves" | "svg" | "tables";
    fields: { fen: string; ending?: checkers_Ending; legal_moves: Array<string>; finished: boolean; input: string };
  };
  "checkers perft": {
    options: "fen" | "no_hash" | "bfile" | "mod" | "part" | "checkpoint" | "device" | "tables";
    fields: { input: string; stats: checkers_Stats; depth: number; count?: string; modulus?: string; partial?: Record<string, unknown> };
  };
  "checkers endgames": {
    options: "check" | "tables";
    fields: { positions: number; wins: number; draws: number; losses: number; longest_win: number | null; longest_win_count: number; longest_loss: number | null; input: string; own_kings: number; own_men: number; opp_kings: number; opp_men: number; longest_win_fen: string | null; checked: boolean };
  };
  "partition solve": {
    options: "heaps" | "equal_sizes" | "target" | "sqrt" | "algorithm" | "compare" | "trace" | "svg" | "column" | "header" | "decimal" | "totals" | "tables";
    fields: { heaps: Array<Array<number>>; sums: Array<string>; difference: string; sum?: string; input: string; target?: string; optimal: boolean; lower_bound: number; algorithm: string; stats: partition_Stats; trace?: partition_PartitionSteps };
  };
  "partition verify": {
    options: "heaps" | "equal_sizes" | "target" | "sqrt" | "svg" | "column" | "header" | "decimal" | "totals" | "tables";
    fields: { heaps: Array<Array<number>>; sums: Array<string>; difference: string; sum?: string; input: string; target?: string };
  };
  "perm cycles": {
    options: "svg" | "tables";
    fields: { permutation: Array<number>; cycles: Array<Array<number>>; input: string; first_point: number; fixed: Array<number>; order: string; parity: string; inversions: number };
  };
  "perm compose": {
    options: "svg" | "tables";
    fields: { permutation: Array<number>; cycles: Array<Array<number>>; input: string; first_point: number };
  };
  "perm inverse": {
    options: "svg" | "tables";
    fields: { permutation: Array<number>; cycles: Array<Array<number>>; input: string; first_point: number };
  };
  "perm power": {
    options: "svg" | "tables";
    fields: { permutation: Array<number>; cycles: Array<Array<number>>; input: string; first_point: number };
  };
  "perm order": {
    options: "tables";
    fields: { order: string; input: string; first_point: number };
  };
  "perm contains": {
    options: "element" | "tables";
    fields: { element: string; member: boolean; input: string; first_point: number };
  };
  "perm orbits": {
    options: "tables";
    fields: { orbits: Array<Array<number>>; input: string; first_point: number };
  };
  "perm stabiliser": {
    options: "points" | "tables";
    fields: { order: string; generators: Array<string>; points: Array<number>; input: string; first_point: number };
  };
  "perm random": {
    options: "choose" | "count" | "seed" | "tables";
    fields: { permutation?: Array<number>; combination?: Array<number>; cycles?: Array<Array<number>>; input?: string; first_point?: number };
  };
  "perm list": {
    options: "choose" | "algorithm" | "limit" | "tables";
    fields: { permutation?: Array<number>; combination?: Array<number> };
  };
  "perm count": {
    options: "choose" | "bfile" | "mod" | "device" | "tables";
    fields: { count: string; modulus?: string; input: string };
  };
  "perm next": {
    options: "of" | "tables";
    fields: { input: string; permutation?: Array<number>; combination?: Array<number> };
  };
  "perm rank": {
    options: "of" | "zero_based" | "tables";
    fields: { rank?: string; first_rank: number; input: string };
  };
  "perm unrank": {
    options: "choose" | "zero_based" | "tables";
    fields: { rank?: string; first_rank: number; input: string; permutation?: Array<number>; combination?: Array<number> };
  };
  "perm josephus": {
    options: "nth" | "svg" | "tables";
    fields: { input: string; permutation?: Array<number>; survivor?: number; person?: string; nth?: string };
  };
  "perm golden": {
    options: "multiplier" | "svg" | "tables";
    fields: { permutation: Array<number>; gaps: Array<number>; steps: Array<perm_Gap>; multiplier: string; input: string };
  };
  "perm cycle-count": {
    options: "trials" | "seed" | "svg" | "tables";
    fields: { exact?: string; mean: number; variance: number; trials: number; counts?: Array<string>; observed: Array<number>; input: string; simulated?: number; standard_error?: number; seed?: string };
  };
  "perm boxes": {
    options: "trials" | "seed" | "tables";
    fields: { exact?: string; mean: number; variance: number; trials: number; input: string; simulated?: number; standard_error?: number; seed?: string };
  };
  "lab sort": {
    options: "algorithm" | "limit" | "compare" | "trace" | "svg" | "size" | "data" | "seed" | "column" | "header" | "decimal" | "totals" | "tables";
    fields: { input: string; algorithm: string; sorted?: Array<string>; items?: Array<number>; truncated?: boolean; stable?: boolean; counts?: lab_Counts | null; timings?: Array<lab_Timing>; speed?: number | null; stats?: lab_Stats; trace?: lab_ListSteps };
  };
  "lab select": {
    options: "k" | "algorithm" | "compare" | "trace" | "svg" | "size" | "data" | "seed" | "column" | "header" | "decimal" | "totals" | "tables";
    fields: { value: string; k: number; item: number; counts: lab_Counts; input: string; algorithm: string; stats: lab_Stats; trace?: lab_ListSteps };
  };
  "lab search": {
    options: "target" | "peak" | "runs" | "minimum" | "maximum" | "between" | "algorithm" | "compare" | "trace" | "svg" | "size" | "data" | "seed" | "column" | "header" | "decimal" | "totals" | "tables";
    fields: { input: string; found?: boolean; place?: number; first?: number; last?: number; insert_at?: number; algorithm?: string; probes?: lab_Probes; value?: string; increasing?: lab_ListRun; constant?: lab_ListRun; counts?: lab_Counts; x?: string; evaluations?: number; trace?: lab_ListSteps | lab_SearchTree };
  };
  "lab guess": {
    options: "secret" | "algorithm" | "seed" | "trace" | "svg" | "play" | "reverse" | "moves" | "hint" | "tables";
    fields: { input: string; questions?: number; average?: number; average_fraction?: string; expected?: number; expected_fraction?: string | null; number?: string | null; moves?: Array<string>; finished?: boolean; question?: string | null; reply?: boolean | null; seed?: number; trace?: Array<lab_Exchange> };
  };
  "lab celebrity": {
    options: "size" | "seed" | "trace" | "svg" | "tables";
    fields: { celebrity: number | null; name: string | null; people: number; questions: number; input?: string; seed?: number; trace?: Array<lab_CellRead> };
  };
  "lab gray": {
    options: "encode" | "decode" | "ruler" | "subsets" | "bits" | "limit" | "trace" | "svg" | "view" | "tables";
    fields: { index?: string; changed?: number | null; word?: string; subset?: Array<string>; ruler?: Array<number>; value?: string; input?: string; trace?: Array<string> };
  };
  "lab beatty": {
    options: "index" | "count" | "steps" | "bfile" | "trace" | "svg" | "tables";
    fields: { input?: string; index?: string; terms?: Array<string>; partner?: string; complement?: Array<string>; word?: string; trace?: Array<string> };
  };
  "lab ricochet": {
    options: "slit" | "angle" | "trace" | "svg" | "tables";
    fields: { distance: lab_Distance; decimal: string; bounces: string; returns: string; input: string; trace?: Array<lab_Approach> };
  };
  "tables list": {
    options: "tables";
    fields: { folder: string | null; tables: Array<tables_TableFile>; limit_bytes: number };
  };
  "tables build": {
    options: "goal" | "optimal" | "metric" | "tables";
    fields: { folder: string | null; tables: Array<tables_TableFile> };
  };
  "tables verify": {
    options: "tables";
    fields: { folder: string | null; tables: Array<tables_TableFile> };
  };
  "tables clear": {
    options: "tables";
    fields: { folder: string | null; tables: Array<tables_TableFile> };
  };
}
