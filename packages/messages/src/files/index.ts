export { fileMessages } from './commands.js';
