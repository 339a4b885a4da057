import { At, Line } from "./shapes";

/** One stroke each, 12 wide and 20 high about the origin, as a child learns to write them. */
const DIGITS = [
  "M0-10c-8 0-8 20 0 20s8-20 0-20",
  "M-4-5l5-5v20",
  "M-5.5-6c1-6 11-5 10.5 1c-.5 5-10 10-10.5 15h11.5",
  "M-5-8c5-5 15 3 4 7c11 0 7 15-4.5 9.5",
  "M-2-10l-4.5 13h13M3-4v14",
  "M5-10h-8.5l-1 8c13-4 13 16-1 11",
  "M3.5-10c-11 1-12 20-3 20c7 0 7-15-5.5-10",
  "M-5.5-10h11l-7 20",
  "M0-1c-9-4-4-9 0-9s9 5 0 9c-10 4-5 11 0 11s10-7 0-11",
  "M5.5-1c-12 5-13-9-5-9c8 0 7 19-4 20",
];

interface NumeralProps {
  value: number;
  /** Its centre and its height. */
  x: number;
  y: number;
  height: number;
  tone?: string;
}

/** A number as part of a drawing, so that it neither grows with the text nor counts as a label. */
export function Numeral({ value, x, y, height, tone }: NumeralProps) {
  const digits = [...String(value)];
  return (
    <At x={x} y={y} scale={height / 20}>
      {digits.map((digit, place) => (
        <At key={place} x={(place - (digits.length - 1) / 2) * 16}>
          <Line d={DIGITS[Number(digit)] ?? ""} tone={tone} width={4.4} />
        </At>
      ))}
    </At>
  );
}
