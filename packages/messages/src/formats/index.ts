export { describeFormatError } from './errors.js';
export { describeLoss } from './losses.js';
export { describeReading } from './reading.js';
