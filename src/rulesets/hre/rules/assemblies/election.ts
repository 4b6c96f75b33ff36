import { chooseOne } from '../../../../engine/question';
import { flag } from '../../../../engine/shapes';
import type { Step } from '../../../../engine/snapshot';
import { countOf, listOf } from '../../../../engine/words';
import { hreStep } from '../define';
import { choiceOf, yesOrNo } from '../questions';
import { type AtWar, campOf, faithOf, type Power, powerName, powerNames, professes } from '../war';
import {
  ABSTAIN,
  AssemblyArgs,
  assemblyOf,
  castVotes,
  closeAssembly,
  type NonAlignedVote,
  rollCall,
  scopeOf,
  tally,
  votingQuestions,
} from './assembly';

const STANDING_NOTE =
  'Non-aligned electors vote for the one candidate of their religion, and abstain if there are several: ' +
  'Catholic electors abstain unless the Catholics agree on one candidate. If nobody stands, everyone does.';

/** Rule 7.4: the one candidate of its religion; with none, the one of its camp. */
function nonAlignedVoteAmong(at: AtWar, candidates: Power[]): NonAlignedVote {
  return ({ religions }) => {
    const own = candidates.filter((seat) => religions.includes(faithOf(at, seat)));
    const near = candidates.filter((seat) => professes(at, religions, campOf(at, seat)));
    const favoured = own.length > 0 ? own : near;
    return favoured.length === 1 ? favoured[0]! : ABSTAIN;
  };
}

/** Rule 7.3: each player says in secret whether they stand; if none does, all do. */
export const stand = hreStep('stand', AssemblyArgs, {
  sealed: true,
  ask: ({ state }) =>
    state.players.map(({ seat }) =>
      yesOrNo(
        { seat, kind: 'stand', prompt: 'Stand for Emperor?', note: STANDING_NOTE },
        'Stand',
        'Do not stand',
      ),
    ),
  run(game, args, answers): Step[] {
    const seats = game.state.players.map((player) => player.seat);
    const willing = seats.filter((seat) => choiceOf(answers, seat) === 'yes');
    const candidates = willing.length > 0 ? willing : seats;
    assemblyOf(game, args).candidates = candidates;
    const text =
      willing.length > 0
        ? `Standing for Emperor: ${listOf(powerNames(game, willing))}.`
        : 'Nobody stands for Emperor, so all do.';
    game.log('candidates', text, { data: { assembly: String(args.number), seats: [...candidates] } });
    return [elect(args)];
  },
});

/** Rules 7.3 and 7.5: most votes wins. A tie goes to one run-off, and a second tie to dice. */
export const elect = hreStep('elect', AssemblyArgs.extend({ runOff: flag().optional() }), {
  sealed: true,
  ask(position, args) {
    const { candidates, voters } = assemblyOf(position, args);
    if (candidates.length === 0) return [];
    const prompt = args.runOff ? 'Vote in the run-off for Emperor.' : 'Vote for an Emperor.';
    const options = [
      ...candidates.map((id) => ({ id, label: powerName(position, id) })),
      { id: ABSTAIN, label: 'Abstain' },
    ];
    return votingQuestions(position, voters!, nonAlignedVoteAmong(position, candidates), (seat, note) =>
      chooseOne({ seat, kind: 'elect', prompt, note }, options),
    );
  },
  run(game, { number, runOff }, answers): Step[] | void {
    const assembly = assemblyOf(game, { number });
    const { candidates } = assembly;
    if (candidates.length === 0) return [stand({ number })];
    const votes = castVotes(game, assembly.voters!, nonAlignedVoteAmong(game, candidates), answers);
    assembly.ballots.push({ candidates, votes });
    const data = { assembly: String(number) };
    game.log('ballot', `The electors vote. ${rollCall(game, votes)}.`, { data });
    const most = Math.max(...candidates.map((seat) => tally(votes, seat)));
    const leaders = candidates.filter((seat) => tally(votes, seat) === most);
    if (leaders.length > 1 && !runOff) {
      assembly.candidates = leaders;
      game.log('run-off', `${listOf(powerNames(game, leaders))} are tied, and go to a run-off.`, {
        data: { ...data, seats: [...leaders] },
      });
      return [elect({ number, runOff: true })];
    }
    const winner = game.dice(scopeOf(assembly)).pick(leaders, 'Emperor');
    const how = leaders.length > 1 ? 'by the dice, after a second tie' : `with ${countOf(most, 'vote')}`;
    const unvoted = `takes the crown ${leaders.length > 1 ? how : 'unopposed'}, but with no elector's vote`;
    game.state.emperor = winner;
    // Rule 13.4: a crown that nobody voted for scores nothing.
    game.state.elected = most > 0;
    const text = `${powerName(game, winner)} ${most > 0 ? `is elected Emperor ${how}` : unvoted}.`;
    game.log('emperor', text, { data: { ...data, seat: winner, votes: most } });
    closeAssembly(game, assembly, { winner });
  },
});
