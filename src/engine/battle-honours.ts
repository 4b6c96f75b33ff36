// The honours that any ruleset's battles can earn.
import type { BattleView } from './battles';
import { groupBy } from './group-by';
import { type Career, type Claim, type Fight, greatest, type HonourRule, most } from './honours';
import { otherSide, type Side } from './outcome';
import { countOf } from './words';

const battles = (count: number): string => countOf(count, 'battle');
const times = (count: number): string => ['once', 'twice'][count - 1] ?? `${count} times`;
const isRout = ({ battle }: Fight): boolean => battle.outcome!.margin === 'decisive';
const claimIf = (holds: unknown, reason: string): Claim | undefined => (holds ? { reason } : undefined);

function longestRun(fights: Fight[]): number {
  let run = 0;
  return Math.max(...fights.map(({ result }) => (run = result === 'won' ? run + 1 : 0)));
}

/** Those against a winner of the campaign, unless the seat is one too. */
function againstChampion({ position }: Career, fights: Fight[]): Fight[] {
  const champions = position.ruleset.standings(position).flatMap(({ id, leading }) => (leading ? [id] : []));
  const against = fights.filter(
    ({ battle, side, foe }) => champions.includes(foe) && !champions.includes(battle[side]),
  );
  return against.filter(({ foe }) => foe === against[0]!.foe);
}

/** The seat's own fight in the first or last of these battles. */
function fightIn({ fights }: Career, battle: BattleView | undefined): Fight | undefined {
  return fights.find((fight) => fight.battle === battle);
}

function decided(career: Career): BattleView[] {
  return career.battles.filter(({ outcome }) => outcome!.winner !== null);
}

export const MOST_VICTORIES: HonourRule = {
  title: 'Most victories',
  claim: ({ wins, fights }) => most(wins.length, `Won ${wins.length} of ${battles(fights.length)}.`),
};

/** Feats of arms, the best first. */
export const FEATS: HonourRule[] = [
  {
    title: 'Unbeaten',
    claim: ({ fights, wins }) =>
      claimIf(
        fights.length >= 2 && fights.every(({ result }) => result !== 'lost'),
        `Fought ${battles(fights.length)}, won ${wins.length} and lost none.`,
      ),
  },
  {
    title: 'The longest run of victories',
    claim: ({ fights }) => most(longestRun(fights), `Won ${longestRun(fights)} battles in a row.`, 3),
  },
  {
    title: 'The giant-killer',
    claim(career) {
      const wins = againstChampion(career, career.wins);
      return wins[0] && most(wins.length, `Beat the champion, ${wins[0].foeName}, ${times(wins.length)}.`);
    },
  },
  {
    title: 'The hammer',
    claim({ wins }) {
      const routs = wins.filter(isRout).length;
      return most(routs, `Routed the enemy in ${battles(routs)}.`);
    },
  },
  {
    title: 'The bulwark',
    claim({ wins }) {
      const held = wins.filter(({ side }) => side === 'defender').length;
      return most(held, `Threw back ${countOf(held, 'attack')}.`);
    },
  },
  {
    title: 'The spearhead',
    claim({ wins }) {
      const won = wins.filter(({ side }) => side === 'attacker').length;
      return most(won, `Won ${battles(won)} as the attacker.`);
    },
  },
];

/** Smaller things, so that there is one for everybody. The last two between them cover all who fought. */
export const MENTIONS: HonourRule[] = [
  {
    title: 'First blood',
    claim(career) {
      const fight = fightIn(career, decided(career)[0]);
      if (fight?.result !== 'won') return undefined;
      return {
        reason: `Won the season’s first victory, over ${fight.foeName} in battle ${fight.battle.id}.`,
      };
    },
  },
  {
    title: 'The last word',
    claim(career) {
      const fight = fightIn(career, decided(career).at(-1));
      if (fight?.result !== 'won') return undefined;
      return { reason: `Won the season’s last victory, over ${fight.foeName} in battle ${fight.battle.id}.` };
    },
  },
  {
    title: 'The nemesis',
    claim({ wins }) {
      const [beaten = []] = [...groupBy(wins, ({ foe }) => foe).values()].sort((a, b) => b.length - a.length);
      return claimIf(beaten.length >= 2, `Beat ${beaten[0]?.foeName} ${times(beaten.length)}.`);
    },
  },
  {
    title: 'The avenger',
    claim({ fights }) {
      const defeatBefore = (win: Fight): Fight | undefined =>
        fights.slice(0, fights.indexOf(win)).find(({ result, foe }) => result === 'lost' && foe === win.foe);
      const win = fights.find((fight) => fight.result === 'won' && defeatBefore(fight));
      if (!win) return undefined;
      const lost = defeatBefore(win)!.battle.id;
      return { reason: `Lost battle ${lost} to ${win.foeName}, and had revenge in battle ${win.battle.id}.` };
    },
  },
  {
    title: 'Never routed',
    claim: ({ fights }) =>
      claimIf(
        fights.length >= 2 && !fights.some((fight) => fight.result === 'lost' && isRout(fight)),
        `Kept the army together through all ${fights.length} battles.`,
      ),
  },
  {
    title: 'Undaunted',
    claim({ fights }) {
      const defeats = fights.slice(0, -1).filter(({ result }) => result === 'lost').length;
      return claimIf(defeats, `Was beaten and took the field again, ${times(defeats)}.`);
    },
  },
  {
    title: 'A day of glory',
    claim: ({ wins: [win] }) => win && { reason: `Beat ${win.foeName} in battle ${win.battle.id}.` },
  },
  {
    title: 'Not an inch',
    claim({ fights }) {
      const draws = fights.filter(({ result }) => result === 'drawn').length;
      return claimIf(draws, `Fought the enemy to a standstill in ${battles(draws)}.`);
    },
  },
  {
    title: 'Faced the champion',
    claim(career) {
      const met = againstChampion(career, career.fights);
      return met[0] && { reason: `Took the field against ${met[0].foeName} ${times(met.length)}.` };
    },
  },
  {
    title: 'First in the field',
    claim(career) {
      const fight = fightIn(career, career.battles[0]);
      return (
        fight && {
          reason: `Fought the first of the season’s ${battles(career.battles.length)}, against ${fight.foeName}.`,
        }
      );
    },
  },
  {
    title: 'Last to leave the field',
    claim(career) {
      const fight = fightIn(career, career.battles.at(-1));
      return (
        fight && {
          reason: `Fought the last of the season’s ${battles(career.battles.length)}, against ${fight.foeName}.`,
        }
      );
    },
  },
  {
    title: 'Sword in hand',
    claim({ fights }) {
      const attacks = fights.filter(({ side }) => side === 'attacker').length;
      return claimIf(attacks, `Carried the war to the enemy in ${battles(attacks)}.`);
    },
  },
  {
    title: 'For hearth and home',
    claim({ fights }) {
      const defences = fights.filter(({ side }) => side === 'defender').length;
      return claimIf(defences, `Stood to meet the enemy’s attack in ${battles(defences)}.`);
    },
  },
];

/** The honours that compare the two armies. `strengthsOf` measures them, and `worded` gives a strength with its unit. */
export function oddsHonours<B extends BattleView>(
  strengthsOf: (battle: B) => Record<Side, number>,
  worded: (strength: number) => string,
): Record<'upset' | 'forlornHope' | 'greatHost', HonourRule<B>> {
  const outnumbered = (fights: Fight<B>[], verb: string): Claim | undefined =>
    greatest(
      fights.map(({ battle, side, foeName }) => {
        const { [side]: own, [otherSide(side)]: theirs } = strengthsOf(battle);
        return most(
          theirs - own,
          `${verb} ${foeName} in battle ${battle.id} with ${worded(own)} against ${theirs}.`,
        );
      }),
    );
  return {
    upset: { title: 'The greatest upset', claim: ({ wins }) => outnumbered(wins, 'Beat') },
    forlornHope: { title: 'The forlorn hope', claim: ({ fights }) => outnumbered(fights, 'Faced') },
    greatHost: {
      title: 'The greatest host',
      claim: ({ fights }) =>
        greatest(
          fights.map(({ battle, side }) => {
            const own = strengthsOf(battle)[side];
            return most(own, `Brought ${worded(own)} to battle ${battle.id}.`);
          }),
        ),
    },
  };
}
