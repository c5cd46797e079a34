// Serves the page from its sources, reloading as they change, in front of the built program.
import { startMuster } from './tests/support/server.js';

const server = await startMuster({ home: process.env.MUSTER_HOME, words: process.argv.slice(2), fromSource: true });
console.log(server.address);
