// Ready boards. The first is the default.

/** @type {Record<string, { board: string, goal: string, lengthwise: boolean }>} */
export const PRESETS = {
  Klotski: {
    board: "ABBC/ABBC/DEEF/DGHF/I..J",
    goal: "..../..../..../.BB./.BB.",
    lengthwise: false,
  },
  "Rush Hour": { board: "GBB.L./GHI.LM/GHIAAM/CCCK.M/..JKDD/EEJFF.", goal: "", lengthwise: true },
  "A small start": { board: "AAB./AACD/.EE./F..G", goal: "..../..../..AA/..AA", lengthwise: false },
  "Odd shapes": {
    board: "AA.BB/A.CCB/DD..E/.DFFE/#..F#",
    goal: "...../...../...../..AA./#.A.#",
    lengthwise: false,
  },
};
