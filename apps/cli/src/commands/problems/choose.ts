import { type Language, problemMessages } from '@maze/messages';
import { findProblem, PROBLEMS, type Problem } from '@maze/problems';
import { Failure } from '../../failure.js';

/** The problem with this name or number, or else a `Failure` that lists them all. */
export function chooseProblem(name: string, lang: Language): Problem {
  const problem = findProblem(name);
  if (problem) return problem;
  const known = PROBLEMS.map((each) => `${each.name} (${each.number})`);
  throw new Failure('unknown-problem', problemMessages[lang].unknownProblem(name, known));
}
