// The views. Each has `views/NAME.js`, which exports `mount`, and `views/NAME.css`.

/** @typedef {{ name: string, title: string, about: string }} View */

/** @type {{ title: string, views: View[] }[]} */
export const GROUPS = [
  {
    title: "Shortest solutions",
    views: [
      {
        name: "slide",
        title: "Sliding puzzle",
        about: "Slide the tiles into order, in the fewest moves.",
      },
      {
        name: "blocks",
        title: "Sliding blocks",
        about: "Klotski, Rush Hour, or a board of your own.",
      },
      {
        name: "cube",
        title: "Rubik's Cube",
        about:
          "Paste a scramble or paint the net, then step through a solution of the cube or of one step.",
      },
      {
        name: "rules",
        title: "Rule files",
        about: "Write the rules of a puzzle or a game, then play it, solve it and make levels.",
      },
    ],
  },
  {
    title: "Grids",
    views: [
      {
        name: "paths",
        title: "Counting paths",
        about: "Count the paths, trees or matchings on a board, and draw one at random.",
      },
      { name: "maze", title: "Mazes", about: "See which cells each search method visits." },
      {
        name: "queens",
        title: "Queens",
        about: "Watch backtracking place queens that do not attack each other.",
      },
      {
        name: "pack",
        title: "Packing",
        about: "Draw a board and pieces, and browse the ways to fill it.",
      },
      {
        name: "sudoku",
        title: "Sudoku",
        about: "Type the clues, and see whether the solution is unique.",
      },
    ],
  },
  {
    title: "Games",
    views: [
      { name: "nim", title: "Nim", about: "Take from one heap in each turn." },
      {
        name: "wythoff",
        title: "Wythoff's game",
        about: "Be the one who moves the queen into the corner.",
      },
      { name: "mnk", title: "Tic-tac-toe", about: "Three in a row, or more on a larger board." },
      { name: "checkers", title: "Checkers", about: "English draughts, with proved endgames." },
    ],
  },
  {
    title: "Algorithms",
    views: [
      {
        name: "sort",
        title: "Sorting",
        about: "Every comparison and swap of the classic methods.",
      },
    ],
  },
];
