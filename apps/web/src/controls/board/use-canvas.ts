import type { RefObject } from 'preact';
import { useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import type { Camera, Viewport } from '../../drawing/camera.js';
import { draw } from '../../drawing/draw.js';
import type { Painting } from '../../drawing/painting.js';
import { readPalette } from '../../drawing/palette.js';
import { themeOf } from '../../state/state.js';
import { useAppState } from '../hooks.js';

type CanvasRef = RefObject<HTMLCanvasElement | null>;

/** The size of a canvas on the page, kept up to date. */
export function useViewport(canvas: CanvasRef): Viewport {
  const [viewport, setViewport] = useState<Viewport>({ width: 0, height: 0 });
  useLayoutEffect(() => {
    const observer = new ResizeObserver(([{ contentRect }]) =>
      setViewport({ width: contentRect.width, height: contentRect.height }),
    );
    if (canvas.current) observer.observe(canvas.current);
    return () => observer.disconnect();
  }, []);
  return viewport;
}

/** Keeps a canvas showing a painting. However often it changes, it is drawn at most once a frame. */
export function usePainting(canvas: CanvasRef, painting: Painting, camera: Camera, viewport: Viewport): void {
  const theme = themeOf(useAppState());
  const palette = useMemo(() => readPalette(document.documentElement), [theme]);
  const entrance = useRef({ beat: Number.NaN, since: -Infinity });

  useLayoutEffect(() => {
    const { beat = Number.NaN, ms = 1 } = painting.entrance ?? {};
    if (beat !== entrance.current.beat) {
      const moves = beat === entrance.current.beat + 1 && !matchMedia('(prefers-reduced-motion: reduce)').matches;
      entrance.current = { beat, since: moves ? performance.now() : -Infinity };
    }
    let frame = requestAnimationFrame(function paint() {
      const elapsed = Math.min((performance.now() - entrance.current.since) / ms, 1);
      if (canvas.current) draw(canvas.current, painting, { camera, viewport, palette, progress: easeOut(elapsed) });
      if (elapsed < 1) frame = requestAnimationFrame(paint);
    });
    return () => cancelAnimationFrame(frame);
  }, [painting, camera.x, camera.y, camera.scale, viewport, palette]);
}

function easeOut(elapsed: number): number {
  return 1 - (1 - elapsed) ** 2;
}
