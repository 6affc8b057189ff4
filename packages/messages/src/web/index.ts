export { mistakesPageMessages } from './mistakes-page.js';
export { type WebMessages, webMessages } from './site.js';
