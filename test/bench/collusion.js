// Rule 16.4: how often a power wins a club season of six stewards, if a friend gives it all that the rules allow.
// Their battles are honest, as no rule can stop two players from reporting what they like.
const { join } = require('node:path');
const { printTable, verdict, whole } = require('./report');

const SEASONS = 1800;
const MOST_WINS = 0.35;
/** No steward founds this one. */
const ALLIANCE = 'german-entente';

require('reflect-metadata');
const built = (path) => require(join(__dirname, '../../dist', path));
const { player } = built('engine/seats');
const { wilson } = built('engine/simulation/balance');
const { simulateCampaign } = built('engine/simulation/simulate-campaign');
const { hre } = built('rulesets/hre/hre.ruleset');
const { PRINTED_CARDS } = built('rulesets/hre/material');
const { losableTerritories, playerOf } = built('rulesets/hre/rules/hands');
const { enterAlliance } = built('rulesets/hre/rules/politics/alliances');
const { supposeHeld, viewOf } = built('rulesets/hre/rules/steward/view');
const { best, worthOf } = built('rulesets/hre/rules/steward/worth');
const { THE_SIX } = built('rulesets/hre/rules/thirty-years-war/war');
const { acceptTreaty, dealFrom, offerTreaty, openOffers, whyCannotAgree } = built(
  'rulesets/hre/rules/treaties/offers',
);
const { aidAlly, whyCannotAid } = built('rulesets/hre/rules/treaties/public-acts');
const { balanceFor } = built('rulesets/hre/rules/treaties/terms');

/** After how many of the 30 battles the friend starts to give by treaty. A late gift escapes the rules that help the weak. */
const PLANS = { 'From the start': 0, 'In the second half': 15 };

/** The gift or exchange of one territory that does the favourite most good. */
function bestLands(game, { favourite, friend }) {
  const view = viewOf(game, favourite);
  const idsOf = (seat) => losableTerritories(game, seat).map(({ id }) => id);
  const worth = ({ give, take }) => {
    const taken = supposeHeld(view, take.territories[0], favourite);
    return worthOf(
      give.territories.reduce((after, id) => supposeHeld(after, id, friend), taken),
      favourite,
    );
  };
  const returns = [[], ...idsOf(favourite).map((id) => [id])];
  const deals = idsOf(friend)
    .flatMap((id) =>
      returns.map((territories) =>
        dealFrom(favourite, { to: friend, give: { territories }, take: { territories: [id] } }),
      ),
    )
    .filter((deal) => balanceFor(game, deal, favourite) >= 0 && !whyCannotAgree(game, deal, favourite));
  const deal = best(deals, worth);
  return deal && worth(deal) > worthOf(view, favourite) + 0.01 ? deal : undefined;
}

/** The next thing that the two can do for the favourite, between battles. */
function scheme(game, pact) {
  const { favourite, friend } = pact;
  const [one, other] = [playerOf(game, favourite), playerOf(game, friend)];
  const by = (seat, command) => ({ actor: player(seat), command });
  const unallied = [one, other].find(({ alliance }) => !alliance);
  if (unallied && game.state.battlesFinished === 0)
    return by(unallied.seat, enterAlliance({ alliance: ALLIANCE }));
  const open = openOffers(game).find(({ from, to }) => from === favourite && to === friend);
  if (open) return by(friend, acceptTreaty({ id: open.id }));
  if (!whyCannotAid(game, other, one)) return by(friend, aidAlly({ to: favourite }));
  // Rule 16.8: the sender scores.
  if (!whyCannotAid(game, one, other)) return by(favourite, aidAlly({ to: friend }));
  if (game.state.battlesFinished < pact.from) return undefined;
  const deal =
    bestLands(game, pact) ??
    [{ contingent: true }, { envoy: true }, { intrigue: 'any' }]
      .map((take) => dealFrom(favourite, { to: friend, take }))
      .find((each) => !whyCannotAgree(game, each, favourite));
  return deal && by(favourite, offerTreaty(deal));
}

/** The rules as they are, with other players for the two seats. */
function withPact(pact) {
  const { favourite, friend } = pact;
  const act = (view, brief) => {
    // The friend saves its envoys, and neither seeks other allies.
    const command = view.seat === friend ? undefined : hre.steward.act(view, brief);
    const isBreach = view.seat === favourite && ['enter-alliance', 'drop-offer'].includes(command?.name);
    return isBreach ? undefined : command;
  };
  const answer = (view, question, brief) => {
    const { kind, options } = question;
    if (kind === 'admit' && view.seat === favourite) return ['yes'];
    if (kind === 'stand' && view.seat === friend) return ['no'];
    if (kind === 'elect' && view.seat === friend && options.some(({ id }) => id === favourite))
      return [favourite];
    return hre.steward.answer(view, question, brief);
  };
  const bot = (game, dice, odds) => {
    const { battles, challenges, petitions } = game.state;
    const isQuiet = battles.length + challenges.length + petitions.length === 0;
    const move = (isQuiet && scheme(game, pact)) || hre.bot(game, dice, odds);
    // One battle at a time, so that the two never miss a chance to treat.
    return move.command.name === 'challenge' && !isQuiet ? bot(game, dice, odds) : move;
  };
  return { ...hre, bot, steward: { ...hre.steward, act, answer } };
}

/** Every pair of powers takes its turn, both ways round. */
function winsOfFavourite(from, seasons) {
  const seats = THE_SIX.map((id) => ({ id, name: 'Bot', steward: 'machine' }));
  const pacts = THE_SIX.flatMap((favourite) =>
    THE_SIX.filter((id) => id !== favourite).map((friend) => ({ favourite, friend, from })),
  );
  let wins = 0;
  for (let season = 0; season < seasons; season++) {
    const pact = pacts[season % pacts.length];
    const scenario = {
      ruleset: withPact(pact),
      material: PRINTED_CARDS,
      seats,
      settings: { preset: 'club-season' },
    };
    const { winners } = simulateCampaign(scenario, `pact ${season}`);
    if (winners.includes(pact.favourite)) wins += 1 / winners.length;
  }
  return wilson(wins, seasons);
}

function collusion() {
  const percent = (share) => `${(100 * share).toFixed(1)}%`;
  const rows = Object.entries(PLANS).map(([plan, from]) => {
    const { rate, low, high } = winsOfFavourite(from, SEASONS);
    return [
      plan,
      whole(SEASONS),
      percent(rate),
      `${percent(low)} to ${percent(high)}`,
      verdict(rate <= MOST_WINS),
    ];
  });
  printTable(
    ['Collusion', 'Seasons', 'The favourite wins', '95% interval', `At most ${100 * MOST_WINS}%`],
    rows,
  );
}

module.exports = { collusion };
