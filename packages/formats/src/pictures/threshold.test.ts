import fc from 'fast-check';
import { expect, it } from 'vitest';
import { darkerThan, histogramOf } from './threshold.js';

it('counts and compares four tones at a time as it would one by one', () => {
  const property = fc.property(fc.uint8Array({ minLength: 1, maxLength: 30 }), fc.nat(256), (data, threshold) => {
    const tones = { rows: 1, cols: data.length, data };
    expect(darkerThan(tones, threshold).data).toEqual(data.map((tone) => Number(tone < threshold)));
    expect(histogramOf(tones)).toEqual(new Int32Array(256).map((_, tone) => data.filter((t) => t === tone).length));
  });
  fc.assert(property, { seed: 6, numRuns: 300 });
});
