export { readPicture } from './read-picture.js';
export { writePng } from './write-png.js';
