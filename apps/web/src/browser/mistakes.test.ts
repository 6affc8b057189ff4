import { describeProblem } from '@maze/messages';
import { findProblem, mistakeExamples, PROBLEMS } from '@maze/problems';
import { expect, test } from 'vitest';
import { describeSite } from '../testing/visit.js';

describeSite('the page of common mistakes', (open) => {
  test('is fetched only when opened, and sets each mistake beside the right answer', async () => {
    const site = await open();
    expect([...site.served.keys()].join()).not.toMatch(/mistakes|page/);
    await site.press('Common mistakes');
    const cards = site.page.locator('article');
    await site.eventually(() => cards.count()).toBe(mistakeExamples(findProblem('falling-walls')).length);

    const noWaiting = cards.filter({ hasText: 'No waiting' });
    expect(await noWaiting.locator('samp').allTextContents()).toEqual(['1', '0']);
    await noWaiting.getByRole('button', { name: 'Step forward' }).click();
    await site.eventually(() => noWaiting.locator('.counter').textContent()).toBe('Turn 2');
  });

  test('has every problem, and answers its sample', async () => {
    const site = await open({ hash: '#v=1&mode=mistakes' });
    for (const problem of PROBLEMS) {
      await site.press(describeProblem(problem.name, 'en').title);
      await site.shows('pre', `maze check ${problem.name} `);
      await site.shows('.own [role=status]', `Right answer ${problem.solve(problem.sample).output}`);
    }
  });

  test('answers a pasted board, and names the line of a bad one', async () => {
    const site = await open({ hash: '#v=1&mode=mistakes' });
    const label = 'Paste an input to get the right answer';
    await site.type(label, `########\n${'........\n'.repeat(7)}`);
    await site.shows('.own [role=status]', 'Right answer 0');
    await site.type(label, `........\n...?....\n${'........\n'.repeat(6)}`);
    await site.shows('.own [role=status]', 'Line 2, column 4: ');
  });
});
