import type { Size } from '@maze/core';
import { decode } from 'jpeg-js';
import { FormatError } from '../errors.js';
import { checkClaimedSize, cutShort, damaged, runCodec } from './faults.js';
import { readOrientation, turnUpright } from './orientation.js';
import type { Decoded } from './picture.js';

/** The codec keeps about 20 bytes for each pixel. */
const MAX_JPEG_PIXELS = 2 ** 26;
const MAX_CODEC_MEGABYTES = 2048;
/** Each scan of a progressive picture is a pass over all of it. Encoders write about ten. */
const MAX_SCANS = 64;

const START_OF_IMAGE = 0xd8;
const END_OF_IMAGE = 0xd9;
const START_OF_SCAN = 0xda;
const EXIF = 0xe1;
/** Baseline, extended and progressive. */
const READABLE_FRAMES = [0xc0, 0xc1, 0xc2];
/** Lossless, hierarchical and arithmetic. */
const OTHER_FRAMES = [0xc3, 0xc5, 0xc6, 0xc7, 0xc9, 0xca, 0xcb, 0xcd, 0xce, 0xcf];

/** Decodes a JPEG, turned the way a viewer shows it. Throws a `FormatError` if it is damaged or too large. */
export function decodeJpeg(bytes: Uint8Array): Decoded {
  let frame: Frame | undefined;
  let orientation: number | undefined;
  let scans = 0;
  for (const { marker, data } of readSegments(bytes)) {
    if (marker === EXIF) orientation ??= readOrientation(data);
    else if (marker === START_OF_SCAN) scans++;
    else if (OTHER_FRAMES.includes(marker)) throw unsupported();
    else if (READABLE_FRAMES.includes(marker)) {
      if (frame) throw damaged('jpeg');
      frame = readFrame(data);
    }
  }
  // Each block of 8 × 8 pixels takes at least a bit, so a shorter file cannot hold what it claims.
  if (!frame || scans === 0 || bytes.length * 8 < (frame.rows * frame.cols) / 64) throw damaged('jpeg');
  if (scans > MAX_SCANS) throw unsupported();

  const options = {
    useTArray: true,
    colorTransform: frame.isRgb ? false : undefined,
    maxResolutionInMP: (frame.rows * frame.cols + 1) / 1e6,
    maxMemoryUsageInMB: MAX_CODEC_MEGABYTES,
  } as const;
  const { width, height, data } = runCodec('jpeg', () => decode(bytes, options));
  if (width !== frame.cols || height !== frame.rows) throw damaged('jpeg');
  return turnUpright({ rows: height, cols: width, rgba: data }, orientation ?? 1);
}

interface Frame extends Size {
  /** The channels are red, green and blue, and not the usual brightness and two colour differences. */
  readonly isRgb: boolean;
}

function readFrame(data: Uint8Array): Frame {
  const channels = data[5];
  if (data.length !== 6 + 3 * channels || channels > 4) throw damaged('jpeg');
  if (data[0] !== 8) throw unsupported();
  const size = { rows: (data[1] << 8) | data[2], cols: (data[3] << 8) | data[4] };
  checkClaimedSize('jpeg', size, MAX_JPEG_PIXELS);
  for (let channel = 0; channel < channels; channel++) {
    const sampling = data[7 + 3 * channel];
    if (sampling >> 4 > 4 || (sampling & 15) > 4) throw damaged('jpeg');
  }
  return { ...size, isRgb: String.fromCharCode(data[6], data[9], data[12]) === 'RGB' };
}

function* readSegments(bytes: Uint8Array): Generator<{ marker: number; data: Uint8Array }> {
  if (bytes[0] !== 0xff || bytes[1] !== START_OF_IMAGE) throw damaged('jpeg');
  for (let at = bytes.indexOf(0xff, 2); at >= 0 && at + 1 < bytes.length; at = bytes.indexOf(0xff, at + 1)) {
    const marker = bytes[at + 1];
    if (marker === END_OF_IMAGE) return;
    // These have no length: a 0xff inside a scan, padding, and the restart markers.
    if (marker === 0 || marker === 0xff || (marker >= 0xd0 && marker <= 0xd7)) continue;
    const end = at + 2 + ((bytes[at + 2] << 8) | bytes[at + 3]);
    if (end > bytes.length) break;
    yield { marker, data: bytes.subarray(at + 4, end) };
    at = end - 1;
  }
  throw cutShort('jpeg');
}

function unsupported(): FormatError {
  return new FormatError({ code: 'picture-unsupported', format: 'jpeg' });
}
