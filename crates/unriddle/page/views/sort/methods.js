// The methods of `lab sort`, under the names that `--algorithm` takes.

/** @type {Record<string, { title: string, about: string }>} */
export const METHODS = {
  selection: {
    title: "Selection sort",
    about: "Finds the least of the values that are left, and swaps it into the next place.",
  },
  insertion: {
    title: "Insertion sort",
    about: "Lifts each value out, and shifts the greater ones to the right until it fits.",
  },
  shell: {
    title: "Shell sort, gaps 3h+1",
    about: "Insertion sort among values that lie far apart, with the gaps …, 40, 13, 4 and 1.",
  },
  "shell-halving": {
    title: "Shell sort, halving gaps",
    about: "Insertion sort among values half the list apart, then a quarter, and so on down to 1.",
  },
  merge: {
    title: "Merge sort",
    about: "Sorts each half, sets the left one aside, and merges the two back into the list.",
  },
  quick: {
    title: "Quicksort",
    about: "Parts the values into those below, at and above a pivot, and then sorts each side.",
  },
  bucket: {
    title: "Bucket sort",
    about: "Deals the values into buckets of equal width, and then sorts within each bucket.",
  },
  radix: {
    title: "Radix sort",
    about: "Deals the values by a few bits at a time, from the lowest up, and compares none.",
  },
};
