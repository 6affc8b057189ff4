import type { ComponentType, VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { OpenDialog } from './dialogs/open-dialog.js';
import { ShareDialog } from './dialogs/share-dialog.js';
import { DropZone } from './drop-zone.js';
import { Header } from './header.js';
import { StateContext, useMessages, useStore } from './hooks.js';
import { Workspace } from './workspace.js';

export function App(): VNode {
  const state = useStore();
  return (
    <StateContext.Provider value={state}>
      <Header />
      {state.page === 'mistakes' ? <LazyMistakes /> : <Workspace />}
      {state.page !== 'mistakes' && <DropZone />}
      {state.dialog === 'open' && <OpenDialog />}
      {state.dialog === 'share' && <ShareDialog />}
    </StateContext.Provider>
  );
}

/** The page of mistakes brings all the practice problems with it, so it is fetched only when it is opened. */
function LazyMistakes(): VNode {
  const t = useMessages();
  const [Page, setPage] = useState<ComponentType | 'failed'>();
  useEffect(() => {
    import('../mistakes/page.js').then(
      ({ MistakesPage }) => setPage(() => MistakesPage),
      () => setPage('failed'),
    );
  }, []);
  if (typeof Page === 'function') return <Page />;
  return (
    <main class="placeholder">
      <h1 class="unseen">{t.shell.pages.mistakes}</h1>
      <p role="status">{Page ? t.notices.pageFailed : t.shell.loading}</p>
    </main>
  );
}
