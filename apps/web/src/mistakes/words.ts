import { type Language, mistakesPageMessages } from '@maze/messages';
import { useAppState } from '../controls/hooks.js';
import { languageOf } from '../state/state.js';

export function usePageMessages(): [typeof mistakesPageMessages.en, Language] {
  const language = languageOf(useAppState());
  return [mistakesPageMessages[language], language];
}
