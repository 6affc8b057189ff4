import { type WebMessages, webMessages } from '@maze/messages';
import { inBoth } from '../workers/in-both.js';
import { setState } from './store.js';

type Wording = (messages: WebMessages) => string;

export function inform(wording: Wording): void {
  setState({ notice: { tone: 'info', text: inBoth((language) => wording(webMessages[language])) } });
}

export function warn(wording: Wording): void {
  setState({ notice: { tone: 'error', text: inBoth((language) => wording(webMessages[language])) } });
}

export function dismissNotice(): void {
  setState({ notice: undefined });
}
