/** A copy with room for as much again. The least is what engines still keep among their small, cheap objects. */
export function doubled(numbers: Int32Array): Int32Array {
  const larger = new Int32Array(Math.max(16, 2 * numbers.length));
  larger.set(numbers);
  return larger;
}
