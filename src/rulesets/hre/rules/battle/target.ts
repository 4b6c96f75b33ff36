import { listOf } from '../../../../engine/words';
import { type Territory, territoryOf } from '../cards';
import { hreStep, logEntry } from '../define';
import { losableTerritories, mayHold, playerOf } from '../hands';
import { byVictoryPoints, choiceOf, chooseCard, troopPointsText, yesOrNo } from '../questions';
import type { HrePosition } from '../state';
import { targetLimitOf } from '../thirty-years-war/start-of-1618';
import { type Power, powerName } from '../war';
import { BattleArgs, battleOf } from './battle';
import { troopsFrom, wallsOf } from './troops';

/** Rules 9.3 and 2.7. */
export function mayBesiege(position: HrePosition, seat: Power, target: Territory): boolean {
  return position.state.settings.sieges && target.cities.length > 0 && mayHold(position, seat, target);
}

function siegeRemark(position: HrePosition, seat: Power, target: Territory): string {
  if (!position.state.settings.sieges) return '';
  return mayBesiege(position, seat, target)
    ? ` · Can be besieged: its walls add ${wallsOf(target)}`
    : ' · Cannot be besieged';
}

/** Rule 4.3: the attacker may target a territory, which the defender must then field. */
export const chooseTarget = hreStep('target', BattleArgs, {
  ask(position, args) {
    const battle = battleOf(position, args.battle);
    const { attacker: seat, defender } = battle;
    const limit = targetLimitOf(position, seat);
    const targets = losableTerritories(position, defender)
      .filter((each) => !each.tags.includes('untargetable') && (limit?.allows(each) ?? true))
      .map((each) => {
        const { points } = troopsFrom(position, { ...battle, target: each.id }, defender, each);
        const warning = mayHold(position, seat, each) ? '' : ', and you can never hold it';
        return byVictoryPoints(
          position,
          each,
          `Defends with ${points}${warning}${siegeRemark(position, seat, each)}`,
        );
      });
    const prompt = `Target one of ${powerName(position, defender)}'s territories?`;
    const note = 'The defender must field the target, so you can take it if you win.';
    return chooseCard({ seat, battle: battle.id, kind: 'target', prompt, note }, targets, 'none');
  },
  run(game, args, answers) {
    const battle = battleOf(game, args.battle);
    const { attacker: seat } = battle;
    const id = choiceOf(answers, seat);
    if (!id) return logEntry(game, { ...args, seat }, 'target', `${powerName(game, seat)} names no target.`);
    const target = territoryOf(game, id);
    battle.target = id;
    if (target.tags.includes('sanctuary')) playerOf(game, seat).brokeSanctuary = true;
    logEntry(game, { ...args, seat }, 'target', `${powerName(game, seat)} targets ${target.name}.`, {
      card: id,
    });
    return mayBesiege(game, seat, target) ? [laySiege(args)] : [];
  },
});

function targetOf(position: HrePosition, { battle }: BattleArgs): Territory {
  return territoryOf(position, battleOf(position, battle).target!);
}

/** Rule 9.3. */
export const laySiege = hreStep('siege', BattleArgs, {
  ask(position, args) {
    const { attacker: seat, id: battle } = battleOf(position, args.battle);
    const target = targetOf(position, args);
    const note =
      `The walls of ${listOf(target.cities)} give the defender ${troopPointsText(wallsOf(target))}. ` +
      `If you win you take ${target.name}, and still pick first from the offer.`;
    const asked = { seat, battle, kind: 'siege', prompt: `Besiege ${target.name}?`, note };
    return [yesOrNo(asked, 'Lay siege', 'Fight in the open')];
  },
  run(game, args, answers) {
    const battle = battleOf(game, args.battle);
    const { attacker: seat } = battle;
    battle.siege = choiceOf(answers, seat) === 'yes';
    const { id, name } = targetOf(game, args);
    if (battle.siege)
      logEntry(game, { ...args, seat }, 'siege', `${powerName(game, seat)} lays siege to ${name}.`, {
        card: id,
      });
  },
});
