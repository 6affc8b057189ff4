import type { DeclareCommand } from '../../command.js';

export const problemCommands: readonly DeclareCommand[] = [];
