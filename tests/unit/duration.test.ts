import assert from "node:assert/strict";
import fc from "fast-check";
import { formatDuration, parseDuration } from "../../provider/options/duration";

describe("durations", () => {
  it("reads text with units, and numbers as seconds", () => {
    const given = ["90s", "5m", "1h30m", "1.5h", "250ms", "0s", 2, 0.5];
    assert.deepEqual(given.map(parseDuration), [90_000, 300_000, 5_400_000, 5_400_000, 250, 0, 2000, 500]);
  });

  it("refuses anything else, and says what to write", () => {
    for (const bad of ["", "5", "5 m", "5min", "-1s", "m", "1d", "x5m", -1, NaN, null, {}, true] as any[]) {
      assert.throws(() => parseDuration(bad), /is not a duration; write "90s"/, String(bad));
    }
  });

  it("refuses what a timer could not hold", () => {
    for (const long of ["600h", Infinity]) assert.throws(() => parseDuration(long), /limit of 24 days/);
  });

  it("writes what it can read back", () => {
    assert.deepEqual([0, 600_000, 5_430_000, 1500].map(formatDuration), ["0s", "10m", "1h30m30s", "1s500ms"]);
    fc.assert(
      fc.property(fc.nat(2e9), (ms) => parseDuration(formatDuration(ms)) === ms),
      { seed: 1 },
    );
  });
});
