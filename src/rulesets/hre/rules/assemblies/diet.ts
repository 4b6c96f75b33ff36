import { chooseOne } from '../../../../engine/question';
import { cardOf, type EffectCard } from '../cards';
import { eventRuleOf, figuresOf, type MotionRule } from '../decks/card-rules';
import { hreStep } from '../define';
import { type HrePosition, Motion } from '../state';
import { countPromises } from '../treaties/promises';
import { campsOf, professes } from '../war';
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

function motionRuleOf(position: HrePosition, id: Motion): MotionRule {
  const { motion } = eventRuleOf(position, id);
  if (!motion) throw new Error(`The event "${id}" calls a Diet, but its rule has no motion.`);
  return motion;
}

/** Rule 7.6: the non-aligned back their own camp's edict, oppose another's, and abstain on any other motion. */
function nonAlignedVoteOn(position: HrePosition, motion: Motion): NonAlignedVote {
  const favours = figuresOf(position, motion).camp;
  return ({ religions }) => {
    const own = campsOf(position).filter((camp) => professes(position, religions, camp));
    if (!favours || own.length !== 1) return ABSTAIN;
    return own[0] === favours ? 'for' : 'against';
  };
}

/** Rule 7.6: a motion passes with more votes for than against. */
export const dietVote = hreStep('diet-vote', AssemblyArgs.extend({ motion: Motion }), {
  sealed: true,
  ask(position, args) {
    const { name, text } = cardOf(position, args.motion) as EffectCard;
    return votingQuestions(
      position,
      assemblyOf(position, args).voters!,
      nonAlignedVoteOn(position, args.motion),
      (seat, note) =>
        chooseOne({ seat, kind: 'diet-vote', prompt: `Vote on the ${name}.`, note }, [
          { id: 'for', label: 'For', detail: text },
          { id: 'against', label: 'Against' },
          { id: ABSTAIN, label: 'Abstain' },
        ]),
    );
  },
  run(game, args, answers) {
    const { motion } = args;
    const assembly = assemblyOf(game, args);
    const votes = castVotes(game, assembly.voters!, nonAlignedVoteOn(game, motion), answers);
    assembly.ballots.push({ candidates: [], votes });
    const [ayes, noes] = [tally(votes, 'for'), tally(votes, 'against')];
    const passed = ayes > noes;
    const verdict = `The ${cardOf(game, motion).name} ${passed ? 'passes' : 'fails'}, with ${ayes} for and ${noes} against.`;
    game.log('diet-closed', `${verdict} ${rollCall(game, votes)}.`, {
      data: { assembly: String(args.number), motion, passed, ayes, noes },
    });
    countPromises(game, assembly);
    motionRuleOf(game, motion).resolve(game, motion, passed, scopeOf(args));
    closeAssembly(game, assembly, { passed });
  },
});
