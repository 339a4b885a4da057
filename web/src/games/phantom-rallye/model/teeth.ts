/**
 * The shape of a wheel and the timing of its turn, in units in which neighbours are 100 apart.
 *
 * Two wheels whose contact lies in direction θ mesh when their angles add up to 2θ + 180° plus half
 * a tooth. With twelve teeth, 2θ + 180° is a whole number of teeth for every θ of both lattices (the
 * multiples of 90° and of 60°). So wheels that all rest a quarter of a tooth askew mesh with any
 * neighbour, and stay meshed while neighbours turn equally far in opposite ways.
 */

import { times } from "../../../art/shapes";

export type Point = readonly [x: number, y: number];

export const TEETH = 12;
export const TOOTH_DEGREES = 360 / TEETH;
export const TIP_RADIUS = 56.5;

/** One flank from root to tip: degrees from the middle of the tooth, and the radius there. */
const FLANK: Point[] = [
  [8.4, 41],
  [6.2, 50],
  [3.9, TIP_RADIUS],
];

export function polar(degrees: number, radius: number): Point {
  const angle = (degrees * Math.PI) / 180;
  return [radius * Math.cos(angle), radius * Math.sin(angle)];
}

/** The corners of a wheel that has turned so far from rest. */
export function outline(turned = 0): Point[] {
  return times(TEETH).flatMap((tooth) => {
    const middle = turned + (tooth + 1 / 4) * TOOTH_DEGREES;
    return [
      ...FLANK.map(([aside, radius]) => polar(middle - aside, radius)),
      ...FLANK.map(([aside, radius]) => polar(middle + aside, radius)).reverse(),
    ];
  });
}

/** Each wave sets off a quarter turn after the last: whole teeth, so that it falls into mesh. */
export const TEETH_A_WAVE = TEETH / 4;
export const TEETH_A_BEAT = TEETH / 2;

/** How far the crank goes: whole turns, and long enough for the last wave to be seen turning. */
export function teethToTurn(waves: number): number {
  return Math.ceil(((waves + 2) * TEETH_A_WAVE) / TEETH) * TEETH;
}

/** How often a ghost goes round while its wheel turns: whole turns, slow enough to be followed. */
export function twirlsOf(wave: number, teeth: number): number {
  return Math.max(1, Math.floor((teeth - wave * TEETH_A_WAVE) / (3 * TEETH_A_WAVE)));
}
