import { encodePng } from '../pictures/write-png.js';
import { paintScene } from './paint.js';
import type { Scene } from './scene.js';
import { svgDocument, svgShapes } from './svg.js';

export async function renderScene(scene: Scene, format: 'svg' | 'png'): Promise<Uint8Array> {
  if (format === 'png') return encodePng(paintScene(scene));
  return new TextEncoder().encode(svgDocument(scene, await svgShapes(scene)));
}
