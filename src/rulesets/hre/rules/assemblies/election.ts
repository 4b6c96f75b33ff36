import { chooseOne } from '../../../../engine/question';
import { flag } from '../../../../engine/shapes';
import type { Step } from '../../../../engine/snapshot';
import { countOf, listOf } from '../../../../engine/words';
import { hreStep } from '../define';
import { choiceOf, yesOrNo } from '../questions';
import type { HrePosition } from '../state';
import { electionWarning } from '../thirty-years-war/war';
import { countPromises } from '../treaties/promises';
import { campOf, faithOf, pluralOf, type Power, powerName, powerNames, professes, withArticle } from '../war';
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

function standingNote(position: HrePosition): string {
  const leaning = position.state.settings.equalTerms
    ? 'abstain'
    : `vote for the one candidate of their religion, and abstain if there are several${electionWarning(position)}`;
  return `Non-aligned ${pluralOf(position.material.words.elector)} ${leaning}. If nobody stands, everyone does.`;
}

/** Rule 7.4: the one candidate of its religion; with none, the one of its camp. On equal terms (13.7), nobody. */
function nonAlignedVoteAmong(position: HrePosition, candidates: Power[]): NonAlignedVote {
  if (position.state.settings.equalTerms) return () => ABSTAIN;
  return ({ religions }) => {
    const own = candidates.filter((seat) => religions.includes(faithOf(position, seat)));
    const near = candidates.filter((seat) => professes(position, religions, campOf(position, seat)));
    const favoured = own.length > 0 ? own : near;
    return favoured.length === 1 ? favoured[0]! : ABSTAIN;
  };
}

/** Rule 7.3: each player says in secret whether they stand; if none does, all do. */
export const stand = hreStep('stand', AssemblyArgs, {
  sealed: true,
  ask: (position) =>
    position.state.players.map(({ seat }) =>
      yesOrNo(
        {
          seat,
          kind: 'stand',
          prompt: `Stand for ${position.material.words.ruler}?`,
          note: standingNote(position),
        },
        'Stand',
        'Do not stand',
      ),
    ),
  run(game, args, answers): Step[] {
    const seats = game.state.players.map((player) => player.seat);
    const willing = seats.filter((seat) => choiceOf(answers, seat) === 'yes');
    const candidates = willing.length > 0 ? willing : seats;
    assemblyOf(game, args).candidates = candidates;
    const { ruler } = game.material.words;
    const text =
      willing.length > 0
        ? `Standing for ${ruler}: ${listOf(powerNames(game, willing))}.`
        : `Nobody stands for ${ruler}, so all do.`;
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
    const { ruler } = position.material.words;
    const prompt = args.runOff ? `Vote in the run-off for ${ruler}.` : `Vote for ${withArticle(ruler)}.`;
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
    const { ruler, elector } = game.material.words;
    game.log('ballot', `The ${pluralOf(elector)} vote. ${rollCall(game, votes)}.`, { data });
    const most = Math.max(...candidates.map((seat) => tally(votes, seat)));
    const leaders = candidates.filter((seat) => tally(votes, seat) === most);
    const goesOn = leaders.length > 1 && !runOff;
    countPromises(game, assembly, goesOn ? leaders : []);
    if (goesOn) {
      assembly.candidates = leaders;
      game.log('run-off', `${listOf(powerNames(game, leaders))} are tied, and go to a run-off.`, {
        data: { ...data, seats: [...leaders] },
      });
      return [elect({ number, runOff: true })];
    }
    const winner = game.dice(scopeOf(assembly)).pick(leaders, ruler);
    const how = leaders.length > 1 ? 'by the dice, after a second tie' : `with ${countOf(most, 'vote')}`;
    const unvoted = `takes the crown ${leaders.length > 1 ? how : 'unopposed'}, but with no ${elector}'s vote`;
    game.state.emperor = winner;
    // Rule 13.4: a crown that nobody voted for scores nothing.
    game.state.elected = most > 0;
    const text = `${powerName(game, winner)} ${most > 0 ? `is elected ${ruler} ${how}` : unvoted}.`;
    game.log('emperor', text, { data: { ...data, seat: winner, votes: most } });
    closeAssembly(game, assembly, { winner });
  },
});
