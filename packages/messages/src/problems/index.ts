export { describeInputError } from './input-errors.js';
export { describeMistake, describeMistakenOutput, type MistakeText } from './mistakes.js';
export { describeRemark } from './remarks.js';
export { describeProblem, type ProblemText } from './statements.js';
