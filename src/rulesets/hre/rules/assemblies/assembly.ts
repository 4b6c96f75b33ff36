import { z } from 'zod';
import { defineCommand } from '../../../../engine/game';
import type { Question } from '../../../../engine/question';
import { conflict } from '../../../../engine/refusal';
import { count, flag, Numeral, type Of, shape, text } from '../../../../engine/shapes';
import type { Answers } from '../../../../engine/snapshot';
import { capitalized, countOf, listOf } from '../../../../engine/words';
import { cardOf } from '../cards';
import { hreStep } from '../define';
import { holderOf, influencerOf, votingReligionsOf } from '../hands';
import { choiceOf } from '../questions';
import { Assembly, type HreGame, type HrePosition, type HreState, Vote, Voter } from '../state';
import { withPromise } from '../treaties/promises';
import { faithOf, Power, powerName, RULER } from '../war';

export const ABSTAIN = 'abstain';

/** How a non-aligned elector votes. */
export type NonAlignedVote = (voter: Voter) => string;

/** Rule 7.1: each votes for the player who holds it, or else influences it. */
export function electorsOf(position: HrePosition): Voter[] {
  return position.material.territories
    .filter((territory) => territory.elector)
    .map((territory) => ({
      voter: territory.id,
      name: territory.name,
      religions: votingReligionsOf(position, territory),
      seat: (holderOf(position, territory.id) ?? influencerOf(position, territory.id))?.seat ?? null,
    }));
}

/** Rule 7.6: the Emperor has a vote in a Diet, and an empty throne has none. */
export function dietVoters(position: HrePosition): Voter[] {
  const seat = position.state.emperor;
  const emperor = seat
    ? [{ voter: RULER, name: position.material.words.ruler, religions: [faithOf(position, seat)], seat }]
    : [];
  return [...electorsOf(position), ...emperor];
}

/** "for", "against", "abstain", or a candidate's name. */
function voteText(position: HrePosition, vote: string): string {
  return ['for', 'against', ABSTAIN].includes(vote) ? vote : `for ${powerName(position, vote)}`;
}

/** Rules 7.2 and 7.8: each player with a vote is asked once, and told how the non-aligned will lean. */
export function votingQuestions(
  position: HrePosition,
  voters: Voter[],
  nonAlignedVote: NonAlignedVote,
  paper: (seat: Power, note: string) => Question,
): Question[] {
  const leanings = voters
    .filter((each) => !each.seat)
    .map((each) => `${each.name} (${voteText(position, nonAlignedVote(each))})`);
  const others = leanings.length > 0 ? ` The non-aligned will vote: ${listOf(leanings)}.` : '';
  return position.state.players.flatMap(({ seat }) => {
    const own = voters.filter((each) => each.seat === seat && !each.retired).map((each) => each.name);
    return own.length > 0
      ? [
          withPromise(
            position,
            paper(seat, `You cast ${countOf(own.length, 'vote')}: ${listOf(own)}.${others}`),
          ),
        ]
      : [];
  });
}

/** Rule 7.2: a player's votes go as one block. Those of a power that has retired since are abstentions. */
export function castVotes(
  position: HrePosition,
  voters: Voter[],
  nonAlignedVote: NonAlignedVote,
  answers: Answers,
): Vote[] {
  return voters.map((voter) => {
    const { seat } = voter;
    if (!seat) return { ...voter, vote: nonAlignedVote(voter) };
    return { ...voter, vote: voter.retired ? ABSTAIN : (choiceOf(answers, seat) ?? ABSTAIN) };
  });
}

/** Rule 3.4: a power's votes and candidacy end with its player, and do not pass to a latecomer. */
export function withdrawFromAssemblies({ state }: { state: HreState }, seat: string): void {
  for (const assembly of state.assemblies) {
    assembly.candidates = assembly.candidates.filter((candidate) => candidate !== seat);
    for (const voter of assembly.voters ?? []) if (voter.seat === seat) voter.retired = true;
  }
}

export function tally(votes: Vote[], option: string): number {
  return votes.filter(({ vote }) => vote === option).length;
}

/** Rule 7.2: all are shown together, elector by elector. */
export function rollCall(position: HrePosition, votes: Vote[]): string {
  const line = ({ name, seat, retired, vote }: Vote): string => {
    const castBy = seat ? `${powerName(position, seat)}${retired ? ', retired' : ''}` : 'non-aligned';
    return `${name} (${castBy}) ${vote === ABSTAIN ? 'abstains' : voteText(position, vote)}`;
  };
  return votes.map(line).join('; ');
}

/** The arguments of an assembly's steps. */
export const AssemblyArgs = z.object({ number: count() });
export type AssemblyArgs = Of<typeof AssemblyArgs>;

/** A Diet or an election, as everyone sees it. */
export const AssemblyView = shape('HreAssemblyDto', {
  ...Assembly.omit({ number: true }).shape,
  id: Numeral.describe('Diets and elections are numbered together.'),
  title: text('Diet on the Edict of Restitution'),
  status: z.enum(['queued', 'open', 'closed']),
  cancelled: flag().describe('The organizer closed it without a verdict.'),
  voters: z.array(Voter).describe('Fixed when it opens.'),
  votes: z.array(Vote).optional().describe('Of the last ballot, once it is closed.'),
  passed: flag().optional().describe('Of a closed Diet.'),
  winner: Power.optional().describe('Of a closed election.'),
});
export type AssemblyView = Of<typeof AssemblyView>;

declare module '../../../../engine/snapshot' {
  interface RecordTypes {
    diet: AssemblyView;
    election: AssemblyView;
  }
}

export function scopeOf({ number }: AssemblyArgs): string {
  return `assembly-${number}`;
}

export function assemblyOf({ state }: HrePosition, { number }: AssemblyArgs): Assembly {
  const assembly = state.assemblies.find((each) => each.number === number);
  if (!assembly) throw conflict('assembly-closed', 'That assembly is neither sitting nor queued.');
  return assembly;
}

export function nameOf(position: HrePosition, { motion }: Assembly): string {
  const { assembly, election } = position.material.words;
  return motion ? `${assembly} on the ${cardOf(position, motion).name}` : election;
}

export function viewAssembly(position: HrePosition, assembly: Assembly): AssemblyView {
  const { number, motion, voters, candidates, ballots } = assembly;
  return {
    id: String(number),
    title: capitalized(nameOf(position, assembly)),
    motion,
    status: voters ? 'open' : 'queued',
    cancelled: false,
    voters: voters ?? [],
    candidates,
    ballots,
  };
}

export function closeAssembly(game: HreGame, assembly: Assembly, verdict: Partial<AssemblyView>): void {
  game.state.assemblies = game.state.assemblies.filter((each) => each !== assembly);
  const votes = assembly.ballots.at(-1)?.votes ?? [];
  const view: AssemblyView = { ...viewAssembly(game, assembly), status: 'closed', votes, ...verdict };
  game.archive(assembly.motion ? 'diet' : 'election', assembly.number, view);
  game.close(scopeOf(assembly));
}

/** Rule 7.2: assemblies sit one at a time, and the votes are fixed as each opens. */
export const convene = hreStep('convene', AssemblyArgs, {
  held: ({ state }, { number }) => state.assemblies[0]?.number !== number,
  run(game, args) {
    const assembly = assemblyOf(game, args);
    assembly.voters = assembly.motion ? dietVoters(game) : electorsOf(game);
    game.log('assembly-opened', `The ${nameOf(game, assembly)} opens.`, {
      data: { assembly: String(args.number) },
    });
  },
});

/** Rule 10.2. A throne that is empty stays so until another election is called. */
export const cancelAssembly = defineCommand('cancel-assembly', (game: HreGame, { id }: { id: string }) => {
  const assembly = assemblyOf(game, { number: Number(id) });
  game.log('assembly-cancelled', `The organizer cancels the ${nameOf(game, assembly)}.`, {
    data: { assembly: id },
  });
  closeAssembly(game, assembly, { cancelled: true, votes: [], ...(assembly.motion && { passed: false }) });
});
