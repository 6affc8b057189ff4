import { type WebMessages, webMessages } from '@maze/messages';
import { createContext } from 'preact';
import { useContext, useLayoutEffect, useState } from 'preact/hooks';
import { languageOf, type State } from '../state/state.js';
import { getState, subscribe } from '../state/store.js';

export const StateContext = createContext<State>(getState());

/** For the root alone: the store's state, drawn afresh at every change. */
export function useStore(): State {
  const [state, setState] = useState(getState);
  useLayoutEffect(() => {
    setState(getState());
    return subscribe(setState);
  }, []);
  return state;
}

export function useAppState(): State {
  return useContext(StateContext);
}

export function useMessages(): WebMessages {
  return webMessages[languageOf(useAppState())];
}
