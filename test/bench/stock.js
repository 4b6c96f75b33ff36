const { randomBytes } = require('node:crypto');
const { AppModule } = require('../../dist/app/app.module');
const { createApp } = require('../../dist/app/create-app');
const { CampaignStore } = require('../../dist/campaigns/campaign-store');
const { CredentialsService } = require('../../dist/access/credentials.service');
const { Settings } = require('../../dist/platform/config/settings');
const { openDecisions } = require('../../dist/engine/decisions');
const { createWithBots } = require('../../dist/cli/simulation/stored-bots');
const { RouteTable } = require('../../dist/platform/http/route-table');
const { DatabaseService } = require('../../dist/platform/storage/database.service');

const POWERS = ['austria', 'spain', 'bavaria', 'france', 'sweden', 'palatine'];
// Bots would take over a minute to play 1,000 campaigns, so the rest are copies of these.
const MOST_PLAYED = 25;
const COLUMN_OF_CAMPAIGN_ID = {
  campaigns: 'id',
  commands: 'campaignId',
  log: 'campaignId',
  records: 'campaignId',
};

/** A six-player campaign that is `battles` in, with someone about to field cards. */
async function playCampaign(app, name, battles) {
  const seats = POWERS.map((id) => ({ id, name: id }));
  const input = { ruleset: 'hre', name, seed: name, seats, settings: { battleLimit: battles + 15 } };
  let decision;
  const { id } = await createWithBots(app, input, '', (campaign) => {
    const fielding = openDecisions(campaign).filter(({ question }) => question.kind === 'field');
    // While the rival has not answered, the same answer can be given again and again.
    decision = fielding.find((one) =>
      fielding.some((other) => other !== one && other.answers === one.answers),
    );
    return campaign.state.battlesFinished >= battles && decision;
  });
  const { seat, default: choices } = decision.question;
  return { id, seat, decision: decision.id, choices };
}

/** Stores a campaign's whole history again under a new id. */
async function copyCampaign(transaction, original) {
  const id = randomBytes(original.id.length / 2).toString('hex');
  const manager = await transaction.manager();
  for (const [table, idColumn] of Object.entries(COLUMN_OF_CAMPAIGN_ID)) {
    const columns = await manager.query(`PRAGMA table_info(${table})`);
    const values = columns.map(({ name }) => (name === idColumn ? '?' : `"${name}"`));
    const sql = `INSERT INTO ${table} SELECT ${values.join()} FROM ${table} WHERE ${idColumn} = ?`;
    await manager.query(sql, [id, original.id]);
  }
  return { ...original, id };
}

/**
 * Fills a database with `count` campaigns, and gives each one's id, seat, token, decision and choices.
 * Later versions call this to compare themselves with this one, so keep its arguments and its result.
 */
async function stock(databasePath, count, battles) {
  const app = await createApp(AppModule.forRoot(new Settings({ DATABASE_PATH: databasePath })));
  const database = app.get(DatabaseService);
  const campaigns = [];
  for (let n = 0; n < count; n++) {
    const campaign =
      n < MOST_PLAYED
        ? await playCampaign(app, `Season ${n}`, battles)
        : await database.write((transaction) => copyCampaign(transaction, campaigns[n % MOST_PLAYED]));
    const grant = { carrier: 'token', scope: 'seat', campaignId: campaign.id, seat: campaign.seat };
    const { secret } = await database.write((transaction) =>
      app.get(CredentialsService).grant(transaction, grant),
    );
    campaigns.push({ ...campaign, token: secret });
  }
  await app.close();
  return campaigns;
}

const onTable = (campaign) => campaign.ruleset.battles.open(campaign).find(({ phase }) => phase === 'battle');

/** A campaign played until `shouldStop`, with an invitation to a seat that fights in the battle on the table, if any. */
async function playSeason(app, input, shouldStop) {
  const created = await createWithBots(app, { ...input, name: input.ruleset, seed: 'pages' }, '', shouldStop);
  const campaign = await app.get(CampaignStore).find(created.id);
  const battle = onTable(campaign);
  const seat = battle?.seats.attacker[0] ?? created.seats[0].id;
  const { invitation } = created.seats.find(({ id }) => id === seat);
  const leader = campaign.material.leaders?.find((each) => each.seat === seat)?.id;
  return { id: created.id, ruleset: input.ruleset, battle: battle?.id ?? '1', seat, invitation, leader };
}

/**
 * Fills a database with a campaign of each ruleset, and lists the server's GET routes. The HRE one is `battles` in.
 * A Palatinate campaign has only eight turns, so it is in its last but one whatever `battles` is.
 */
async function stockSeasons(databasePath, battles) {
  const app = await createApp(AppModule.forRoot(new Settings({ DATABASE_PATH: databasePath })));
  const seats = (ids) => ids.map((id) => ({ id, name: id }));
  const hre = {
    ruleset: 'hre',
    seats: seats(POWERS),
    settings: { battleLimit: battles + 15, treaties: true },
  };
  const palatinate = { ruleset: 'palatinate', seats: seats(['spanish', 'imperial', 'protestant']) };
  const campaigns = [
    await playSeason(app, hre, (campaign) => campaign.state.battlesFinished >= battles && onTable(campaign)),
    await playSeason(app, palatinate, (campaign) => campaign.state.turn >= 7 && onTable(campaign)),
    // Some pages are there only while orders are written.
    await playSeason(app, palatinate, ({ state }) => state.turn === 7),
  ];
  const routes = app.get(RouteTable).all.filter(({ method }) => method === 'GET');
  await app.close();
  return { campaigns, routes: routes.map(({ path, ruleset }) => ({ path, ruleset })) };
}

module.exports = { stock, stockSeasons };
