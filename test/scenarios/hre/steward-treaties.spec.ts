import type { Dice } from '../../../src/dice/dice';
import { makeSeed, seededSource } from '../../../src/dice/seed';
import { Playthrough } from '../../../src/engine/playthrough';
import { player, type Seat, type StewardRole } from '../../../src/engine/seats';
import { botDice } from '../../../src/engine/simulation/simulate-campaign';
import { nextStewardMove } from '../../../src/engine/steward';
import { hre } from '../../../src/rulesets/hre/hre.ruleset';
import { PRINTED_CARDS } from '../../../src/rulesets/hre/material';
import { summonElection } from '../../../src/rulesets/hre/rules/assemblies/calling';
import { challenge } from '../../../src/rulesets/hre/rules/battle/opening';
import { playerOf } from '../../../src/rulesets/hre/rules/hands';
import type { HrePosition } from '../../../src/rulesets/hre/rules/state';
import { TEMPERS } from '../../../src/rulesets/hre/rules/steward/tempers';
import { viewOf } from '../../../src/rulesets/hre/rules/steward/view';
import { battlesAhead, worthOf } from '../../../src/rulesets/hre/rules/steward/worth';
import { type Givable, possibleTerms } from '../../../src/rulesets/hre/rules/treaties/choices';
import {
  dealFrom,
  dropOffer,
  offerTreaty,
  openOffers,
  type Proposal,
  whyCannotAgree,
} from '../../../src/rulesets/hre/rules/treaties/offers';
import { balanceFor } from '../../../src/rulesets/hre/rules/treaties/terms';
import { scoreOf } from '../../../src/rulesets/hre/rules/winning/score';
import type { Campaign, Hands } from './campaign';
import { congress, lands, offer, sign } from './treaty-table';

const source = seededSource(makeSeed('stewards'));

function stewardsMove(campaign: Campaign) {
  for (let move; (move = nextStewardMove(campaign, { source }));) campaign.play(move.actor, move.command);
}

function leaveToSteward(campaign: Campaign, temper?: string, steward: StewardRole = 'machine') {
  Object.assign(campaign.snapshot.seats[1]!, { steward, temper });
  // So that it does not begin by founding an alliance.
  campaign.state.numbered.challenge = 1;
  return campaign;
}

/** Bavaria's steward has Austria's offer. Gives its reason, or else what became of the offer. */
function answerTo(campaign: Campaign, proposal: Omit<Proposal, 'to'>) {
  const id = offer(campaign, 'austria', { to: 'bavaria', ...proposal });
  stewardsMove(campaign);
  const { outcome = 'open', reason } = campaign.state.diplomacy.offers.find((each) => each.id === id)!;
  return reason ?? outcome;
}

const machine = (more: Hands = {}, temper?: string) =>
  leaveToSteward(congress(more, { crownPoints: 3 }), temper);

describe('a machine power that is offered a treaty', () => {
  it.each<[string, Omit<Proposal, 'to'>, RegExp]>([
    ['sells its vote for a land', { give: lands('milan'), take: { vote: 'austria' } }, /^accepted$/],
    ['does not give its vote away', { take: { vote: 'austria' } }, /not worth our while/],
    [
      'gives up no VP',
      { give: { territories: ['tyrol'], contingent: true }, take: lands('magdeburg') },
      /no victory points/,
    ],
    [
      'gives no troops for a promise',
      { give: { vote: 'bavaria' }, take: { contingent: true }, truce: 3 },
      /promises do not/,
    ],
  ])('%s', (_what, proposal, answer) =>
    expect(answerTo(machine({ bavaria: 'berg' }), proposal)).toMatch(answer),
  );

  it('answers alike whichever intrigue it holds, and whoever has promised a vote', () => {
    const give = lands('milan');
    const asked = (held: string) =>
      answerTo(machine({ bavaria: held }), { give, take: { intrigue: 'diplomat' } });
    expect(asked('diplomat')).toBe(asked('saboteurs'));
    const [bound, free] = [{ take: { vote: 'for' } }, { give: { vote: 'for' } }].map((article) => {
      const campaign = congress({ france: 'cologne' });
      sign(campaign, 'france', { to: 'bavaria', ...article });
      return answerTo(leaveToSteward(campaign), { give, take: { vote: 'austria' } });
    });
    expect([bound, free]).toEqual(Array(2).fill(expect.stringContaining('secret article')));
  });

  it('never treats again with one who has wronged it', () => {
    const campaign = congress();
    sign(campaign, 'austria', { to: 'bavaria', truce: 1 });
    campaign.as('austria', challenge({ opponent: 'bavaria', confirm: true }));
    campaign.answer('bavaria', 'challenge', 'decline');
    expect(answerTo(leaveToSteward(campaign), { give: { contingent: true } })).toMatch(/broken your word/);
  });

  it('waits with its yes until the other is out of battle', () => {
    const campaign = machine();
    campaign.open('austria', 'france');
    expect(answerTo(campaign, { give: lands('milan') })).toBe('open');
  });
});

it('the steward of a member who is away leaves even a gift unanswered (14.4)', () => {
  expect(answerTo(leaveToSteward(congress(), undefined, 'away'), { give: lands('milan') })).toBe('open');
});

it.each<[string | undefined, StewardRole, string, string]>([
  ['devout', 'machine', 'cologne lower-palatine upper-bohemia', 'austria'],
  [undefined, 'away', 'cologne lower-palatine upper-bohemia', 'austria'],
  ['scheming', 'machine', '', 'austria'],
  // Four votes win it the crown, whose 3 VP are more than perfidy costs.
  ['scheming', 'machine', 'cologne lower-palatine upper-bohemia', 'bavaria'],
])(
  'a %s %s steward that has promised its vote, with the electors "%s" besides, votes for %s',
  (temper, role, electors, vote) => {
    const campaign = congress({ bavaria: electors }, { crownPoints: 3 });
    sign(campaign, 'austria', { to: 'bavaria', take: { vote: 'austria' } });
    campaign.organizer(summonElection());
    for (const seat of ['austria', 'bavaria']) campaign.answer(seat, 'stand', 'yes');
    campaign.defaults('stand');
    stewardsMove(leaveToSteward(campaign, temper, role));
    expect(campaign.decision('bavaria', 'elect').choices).toEqual([vote]);
  },
);

const SIX = ['austria', 'spain', 'bavaria', 'france', 'sweden', 'palatine'];

function clubSeason(seed: string) {
  const seats = SIX.map((id): Seat => ({ id, name: id, steward: id === 'austria' ? undefined : 'machine' }));
  const dice = seededSource(makeSeed(seed));
  const game = new Playthrough(hre, PRINTED_CARDS, seats, { preset: 'club-season' }, dice);
  return { game, stewards: { source: dice }, dice: botDice(seed) };
}

function anyOf({ territories, intrigues, envoy, contingent, votes }: Givable, dice: Dice) {
  const maybe = <T>(values: T[]) =>
    values.length > 0 && dice.roll(3, 'term') === 1 ? dice.pick(values, 'term') : undefined;
  const some = dice.sample(territories, 'lands', Math.min(territories.length, dice.roll(3, 'lands') - 1));
  return {
    territories: some,
    intrigue: maybe(intrigues),
    envoy: maybe([envoy]),
    contingent: maybe([contingent]),
    vote: maybe(votes),
  };
}

/** All that a seat has, with a contingent or an envoy at 0.4 VP and a further intrigue at 0.2 for each battle. */
function estate(position: HrePosition, seat: string) {
  const view = viewOf(position, seat);
  const self = playerOf(view, seat);
  const sent = view.state.diplomacy.detachments.filter((each) => each.seat === seat && each.cause !== 'ally');
  const contingents = sent.reduce((sum, { cause }) => sum + (cause === 'sent' ? -1 : 1), 0);
  const spare = 0.2 * battlesAhead(view, self) * Math.max(0, self.intrigues.length - 1);
  return {
    score: scoreOf(view, self),
    worth: worthOf(view, seat) + 0.4 * (contingents + Number(self.envoy)) + spare,
  };
}

describe('no series of offers milks a machine power', () => {
  // A devout one pays for lands of its faith, so for that temper only the score is held.
  it.each(TEMPERS.map(({ id }) => id))('that is %s', (temper) => {
    let accepted = 0;
    for (const battles of [0, 8]) {
      const { game, stewards, dice } = clubSeason(`${temper} ${battles}`);
      while (
        game.state.battlesFinished < battles ||
        game.state.battles.length > 0 ||
        nextStewardMove(game, stewards)
      ) {
        const { actor, command } = nextStewardMove(game, stewards) ?? hre.bot(game, dice);
        game.play(actor, command);
      }
      for (const seat of game.snapshot.seats) if (seat.steward) seat.temper = temper;
      for (const { id } of openOffers(game).filter(({ from }) => from === 'austria'))
        game.play(player('austria'), dropOffer({ id }));
      // The offerer never gives VP on balance, and keeps whatever is accepted, so that each deal builds on the last.
      for (let tries = 0; tries < 250; tries++) {
        const to = dice.pick(SIX.slice(1), 'rival');
        const possible = possibleTerms(game, 'austria', to);
        const proposal = {
          to,
          give: anyOf(possible.give, dice),
          take: anyOf(possible.take, dice),
          truce: dice.pick([undefined, 3], 'truce'),
        };
        const deal = dealFrom('austria', proposal);
        if (whyCannotAgree(game, deal, 'austria') || balanceFor(game, deal, 'austria') < 0) continue;
        const before = estate(game, to);
        const offered = game.play(player('austria'), offerTreaty(proposal));
        while (!offered.outcome) {
          const { actor, command } = nextStewardMove(game, stewards)!;
          game.play(actor, command);
        }
        if (offered.outcome !== 'accepted') continue;
        accepted++;
        const after = estate(game, to);
        expect(after.score).toBeGreaterThanOrEqual(before.score);
        if (temper !== 'devout') expect(after.worth).toBeGreaterThanOrEqual(before.worth - 1e-9);
      }
    }
    expect(accepted).toBeGreaterThan(5);
  });
});

it('machine powers treat with each other and with a member, and none offers twice in six battles', () => {
  const offers = ['one', 'two'].flatMap((seed) => {
    const { game, stewards, dice } = clubSeason(seed);
    const made: { from: string; to: string; at: number }[] = [];
    while (game.snapshot.status === 'running') {
      const move = nextStewardMove(game, stewards);
      const { actor, command } = move ?? hre.bot(game, dice);
      if (move?.command.name === 'offer-treaty') {
        const [from, at] = [actor.seat!, game.state.battlesFinished];
        expect(made.filter((earlier) => earlier.from === from && at - earlier.at < 6)).toEqual([]);
        made.push({ from, to: (command.input as Proposal).to, at });
      }
      game.play(actor, command);
    }
    return made;
  });
  expect(new Set(offers.map(({ to }) => to === 'austria'))).toEqual(new Set([true, false]));
});
