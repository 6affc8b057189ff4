export { problemMessages } from './commands.js';
export { problemHelp } from './help.js';
export { describeInputError } from './input-errors.js';
export { describeMistake, describeMistakenOutput, type MistakeText } from './mistakes.js';
export { describeRemark } from './remarks.js';
export { describeProblem, type ProblemText } from './statements.js';
