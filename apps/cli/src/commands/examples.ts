import { EXAMPLES, type ExampleName } from '@maze/formats';
import { helpMessages, usageMessages } from '@maze/messages';
import { type DeclareCommand, EXIT } from '../command.js';
import { Failure } from '../failure.js';
import { print } from '../io/output.js';
import { alignColumns } from '../terminal/width.js';

export const examplesCommand: DeclareCommand = (lang) => {
  const say = helpMessages[lang].examplesCommand;
  return {
    name: 'examples',
    summary: say.summary,
    operands: [['[name]', say.name]],
    options: [],
    examples: say.examples,
    async run([chosen]) {
      const names = Object.keys(EXAMPLES) as ExampleName[];
      const found = names.find((name) => name === chosen);
      if (found) print(EXAMPLES[found].text.slice(0, -1));
      else if (chosen !== undefined)
        throw new Failure('unknown-example', usageMessages[lang].unknownExample(chosen, names));
      else
        print(
          alignColumns(names.map((name) => [`maze ${EXAMPLES[name].command} --example ${name}`, say.about[name]])).join(
            '\n',
          ),
        );
      return EXIT.ok;
    },
  };
};
