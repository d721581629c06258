// A worker that plays a scenario many times, and posts the counts as they grow.

const scope = /** @type {any} */ (self);
/** In milliseconds: how often it reports. */
const INTERVAL = 200;

/** @param {import('../warprep.mjs').Data} job */
async function simulate({ scenario, seed, trials, player }) {
  scope.importScripts('../warprep.js');
  const { Warprep } = await import('../warprep.mjs');
  const library = new Warprep(await scope.createWarprep());
  let counts = null;
  for (let done = 0, batch = 1; done < trials;) {
    const began = performance.now();
    const size = Math.min(batch, trials - done);
    counts = library.addCounts(
      counts,
      library.simulate(scenario, { seed, first: done, trials: size }, [{ player }, { player }]),
    );
    done += size;
    scope.postMessage({ done, counts });
    if (performance.now() - began < INTERVAL / 2) batch *= 2;
  }
}

scope.onmessage = (/** @type {MessageEvent} */ { data }) =>
  simulate(data).catch(({ message }) => scope.postMessage({ message }));
