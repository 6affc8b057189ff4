export { helpMessages } from './help.js';
export { resultMessages } from './results.js';
export { usageMessages } from './usage.js';
