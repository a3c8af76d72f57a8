// The parts of the API's results that the page reads. /openapi.json has them all.

/**
 * @typedef {{dicts: string[], served: string | null, moves: "change" | "edit", jamo: boolean}} Lists
 * @typedef {{before: string, changed: string, after: string}} Mark
 *
 * @typedef {object} Outcome
 * @property {string} begin
 * @property {string} target
 * @property {number | null} steps
 * @property {string[]} ladder
 * @property {"different_lengths" | "target_not_listed" | "not_connected"} [reason]
 * @property {string[]} [nearest]
 * @property {{word: string, reaches: number, words: string[]}} [stuck]
 *
 * @typedef {Outcome & {marks: Mark[], uncommon?: string[], notes?: string[]}} Solve
 * @typedef {{word: string, step: number, common: boolean}} GraphNode
 * @typedef {{complete: boolean, sizes: number[], nodes: GraphNode[], edges: [number, number][]}} Drawing
 * @typedef {{steps: number, count: string, graph: Drawing}} All
 * @typedef {{add: string | null, steps: number, marks: Mark[]}} Bridge
 *
 * @typedef {{word: string, depth: number, added: string[], skipped: string[]}} Turn
 * @typedef {{depth: number, words: number, examples: string[]}} Level
 * @typedef {{steps: number | null, ladder: string[], visited: number, gave_up: boolean, visits: {word: string, depth: number}[]}} Dive
 * @typedef {Outcome & {turns: Turn[], truncated: boolean, levels: Level[], dfs?: Dive}} Explain
 *
 * @typedef {{begin: string, target: string, par: number, ladder: string[], difficulty: "easy" | "medium" | "hard"}} Puzzle
 *
 * @typedef {object} Check
 * @property {boolean} legal
 * @property {number} steps
 * @property {number | null} remaining
 * @property {string | null} hint
 * @property {string[]} ladder
 * @property {Mark[]} marks
 * @property {number} [bad_step]
 * @property {"not_one_step" | "not_listed"} [reason]
 *
 * @typedef {{lists: Lists, solve: Solve, all: All, bridge: Bridge, explain: Explain, puzzle: {puzzles: Puzzle[]}, check: Check}} Results
 */

export {};
