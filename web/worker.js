// Runs in the worker, after the core's own script: answers each request of parts/core.js in turn.
/* global loadCore */
const workerCore = loadCore();

self.onmessage = async ({ data: { name, values } }) => {
  try {
    self.postMessage((await workerCore)[name](...values));
  } catch (error) {
    self.postMessage({ error: String(error) });
  }
};
