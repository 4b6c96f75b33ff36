const { relative, sep } = require('node:path');
const { default: Sequencer } = require('@jest/test-sequencer');

const SLOWEST_FIRST = ['install', 'stress', 'browser', 'hosting', 'e2e', 'scenarios'];

const rank = ({ path }) => SLOWEST_FIRST.indexOf(relative(`${__dirname}/..`, path).split(sep)[0]);

/** With no times from an earlier run, Jest takes short files for quick ones. The folders of quick files go last, so that the workers end together. */
module.exports = class extends Sequencer {
  sort(tests) {
    return super.sort(tests).sort((a, b) => rank(a) - rank(b));
  }
};
