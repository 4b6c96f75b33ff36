const { createApp } = require('../../dist/app');
const { Credentials } = require('../../dist/access/credentials');
const { Settings } = require('../../dist/config/settings');
const { openDecisions } = require('../../dist/engine/decisions');
const { foundWithBots } = require('../../dist/simulation/stored-bots');
const { Database } = require('../../dist/storage/database');

const POWERS = ['austria', 'spain', 'bavaria', 'france', 'sweden', 'palatine'];

/** Fills a database with six-player campaigns that are `battles` in, each with someone about to field cards. */
async function stock(databasePath, count, battles) {
  const app = await createApp(new Settings({ DATABASE_PATH: databasePath }));
  const seats = POWERS.map((id) => ({ id, name: id }));
  const campaigns = [];
  while (campaigns.length < count) {
    const name = `Season ${campaigns.length}`;
    const input = { ruleset: 'hre', name, seed: name, seats, settings: { battleLimit: battles + 15 } };
    let decision;
    const { id } = await foundWithBots(app, input, '', (campaign) => {
      const fielding = openDecisions(campaign).filter(({ question }) => question.kind === 'field');
      // While the rival has not answered, the same answer can be given again and again.
      decision = fielding.find((one) =>
        fielding.some((other) => other !== one && other.answers === one.answers),
      );
      return campaign.state.battlesFinished >= battles && decision;
    });
    const { seat, default: choices } = decision.question;
    const grant = { carrier: 'token', role: 'seat', campaignId: id, seat };
    const { secret } = await app
      .get(Database)
      .write((transaction) => app.get(Credentials).grant(transaction, grant));
    campaigns.push({ id, seat, token: secret, decision: decision.id, choices });
  }
  await app.close();
  return campaigns;
}

module.exports = { stock };
