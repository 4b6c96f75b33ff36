import { type Decision, isAnswered, openDecisions, recordAnswer } from './decisions';
import { defineCommand, type Game, type Position, seatTitle, type Wait } from './game';
import { conflict, illegal } from './refusal';
import { byOrders } from './standing-orders';

export function waitFor(decision: Decision): Wait {
  const { seat, kind, prompt, battle, options, default: choices } = decision.question;
  const labels = options.filter((option) => choices.includes(option.id)).map((option) => option.label);
  return {
    id: decision.id,
    kind,
    seats: [seat],
    text: prompt,
    battle,
    decision: true,
    byDefault: {
      // The text is public, so it is the same whatever the seat's standing orders say.
      text: labels.join(', ') || 'None',
      apply: (game) => recordAnswer(game, decision, byOrders(game, decision.question)),
    },
  };
}

export function openWaits(position: Position): Wait[] {
  if (position.snapshot.status === 'finished') return [];
  const unanswered = openDecisions(position).filter((decision) => !isAnswered(decision));
  return [...unanswered.map(waitFor), ...position.ruleset.waits(position)];
}

/** The waits with a default that are left of battles whose result stands. */
export function leftToSettle(position: Position): Wait[] {
  const decided = position.ruleset.battles.open(position).filter(({ result }) => result?.confirmed);
  return openWaits(position).filter(
    ({ battle, byDefault }) => byDefault && decided.some(({ id }) => id === battle),
  );
}

export const applyDefault = defineCommand('apply-default', (game: Game, input: { wait: string }) => {
  const wait = openWaits(game).find((each) => each.id === input.wait);
  if (!wait) throw conflict('not-waiting', 'The campaign is no longer waiting for that.');
  if (!wait.byDefault) throw illegal('no-default', `This has no default: ${wait.text}`);
  const who = `The ${game.actor.by}`;
  const whom = wait.seats.map((seat) => ` for ${seatTitle(game, seat)}`).join(' and');
  // A decision's default may be sealed like any answer, so the chronicle gives only the question.
  const what = wait.decision ? `, who had not answered “${wait.text}”` : `. ${wait.byDefault.text}.`;
  game.log('default', `${who} applies the default${whom}${what}`, {
    data: { seats: wait.seats, kind: wait.kind, battle: wait.battle },
  });
  wait.byDefault.apply(game);
});
