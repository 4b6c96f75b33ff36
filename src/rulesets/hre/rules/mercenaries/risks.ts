import { battleOf, fieldedBy, loserOf } from '../battle/battle';
import { territoryOf } from '../cards';
import { hreStep, tell } from '../define';
import { loseTerritory } from '../events';
import { titleOf } from '../powers';
import { choiceOf, ranked, territoryOptions } from '../questions';
import type { HrePosition, Occasion } from '../state';
import { FIEF_NOTE } from './hire';
import { dismissLeader, endContract, fiefNames, fiefsOf, grantable, type Leader, leadersOf } from './leaders';

type InBattle = Required<Occasion>;

const DISMISS = 'dismiss';

/** The man who was fielded, if he still serves. One who has replaced him since did not fight. */
function veteran(position: HrePosition, { seat, battle }: InBattle): Leader | undefined {
  const fielded = fieldedBy(battleOf(position, battle), seat).find((card) => card.deck === 'mercenary');
  return fielded && leadersOf(position, seat).find((leader) => leader.name === fielded.name);
}

/** Rule 8.3: after a lost battle, on 1-2 he goes on the rampage. */
export const marauders = hreStep<InBattle>('marauders', {
  run(game, occasion) {
    const { seat, scope, battle } = occasion;
    const leader = veteran(game, occasion);
    if (!leader || loserOf(battleOf(game, battle)) !== seat) return;
    if (game.dice(scope).roll(6, 'marauders') > 2) {
      return tell(game, occasion, 'leader-stays', `${leader.name} keeps his beaten men in hand.`, leader.id);
    }
    endContract(game, seat, leader.id);
    const text = `${leader.name} goes on the rampage and returns to the pile. ${titleOf(seat)} suffers a Mutiny.`;
    tell(game, occasion, 'marauders', text, leader.id);
    return [loseTerritory({ ...occasion, event: 'mutiny' })];
  },
});

/** Rule 8.4: Wallenstein gets another fief, or goes. */
export const greed = hreStep<InBattle>('greed', {
  ask(position, occasion) {
    const { seat, battle } = occasion;
    const leader = veteran(position, occasion);
    if (leader?.fief !== 'each-battle') return [];
    const lands = territoryOptions(position, grantable(position, seat));
    const fiefs = fiefNames(position, seat, leader.id);
    const dismissal = { id: DISMISS, label: 'Dismiss him', detail: fiefs ? `You lose ${fiefs}.` : undefined };
    return [
      {
        seat,
        battle,
        kind: 'greed',
        prompt: `${leader.name} demands another fief.`,
        note: FIEF_NOTE,
        options: [...lands.map((land) => land.option), dismissal],
        min: 1,
        max: 1,
        default: [ranked(lands, 'least')[0] ?? DISMISS],
      },
    ];
  },
  run(game, occasion, answers) {
    const { seat } = occasion;
    const leader = veteran(game, occasion);
    const choice = choiceOf(answers, seat);
    if (!leader || !choice) return;
    if (choice === DISMISS) return dismissLeader(game, occasion, leader.id);
    fiefsOf(game, seat, leader.id).push(choice);
    const text = `${titleOf(seat)} grants ${territoryOf(game, choice).name} to ${leader.name}.`;
    tell(game, occasion, 'fief-granted', text, choice);
  },
});
