import type { DeclareCommand } from '../../command.js';

export const fileCommands: readonly DeclareCommand[] = [];
