import { FEATS, MENTIONS, MOST_VICTORIES, oddsHonours } from '../../../../engine/battle-honours';
import { type Career, factsOf, greatest, type HonourRule, most } from '../../../../engine/honours';
import { countOf } from '../../../../engine/words';
import type { HreBattleView } from '../battle/view';
import type { Material } from '../cards';
import { troopPointsText } from '../questions';
import type { HreState } from '../state';
import { type ScorePoint, standingsOf } from './score';

type HreCareer = Career<HreBattleView, HreState, Material>;
type HreHonour = HonourRule<HreBattleView, HreState, Material>;

/** How many entries of one kind are about the seat. */
function countOwn(
  career: HreCareer,
  type: string,
  holds = (_facts: Record<string, unknown>) => true,
): number {
  return factsOf(career, type).filter((facts) => facts.seat === career.seat && holds(facts)).length;
}

/** After each battle, how far the seat was behind the best of its rivals. It is negative while it led. */
function deficitsOf({ records, seat }: HreCareer): { battles: number; behind: number }[] {
  return records.flatMap(({ kind, data }) => {
    if (kind !== 'scores') return [];
    const { battles, scores } = data as ScorePoint;
    const own = scores.find((each) => each.seat === seat);
    const rivals = scores.filter((each) => each !== own).map(({ score }) => score);
    return own && battles > 0 ? [{ battles, behind: Math.max(...rivals) - own.score }] : [];
  });
}

const longestReign: HreHonour = {
  title: 'The longest reign',
  claim({ entries, seat, position, battles }) {
    let ruler: unknown;
    let reign = 0;
    for (const { type, data } of entries) {
      if (type === 'emperor') ruler = data!.seat;
      // Rule 7.3: the throne is empty from the calling of an election.
      if (type === 'assembly-called' && data!.motion === null) ruler = undefined;
      if (type === 'battle-finished' && ruler === seat) reign++;
    }
    const { crown } = position.material.words;
    return most(reign, `Wore the ${crown} for ${reign} of the season’s ${battles.length} battles.`, 2);
  },
};

const bestComeback: HreHonour = {
  title: 'The best comeback',
  claim(career) {
    const standings = standingsOf(career.position);
    const own = standings.find(({ id }) => id === career.seat);
    if (!own) return undefined;
    const atEnd = standings[0]!.score - own.score;
    const finish = own.leading ? 'won' : atEnd === 0 ? 'finished level' : `finished ${atEnd} behind`;
    return greatest(
      deficitsOf(career).map(({ battles, behind }) =>
        most(
          behind - atEnd,
          `Was ${behind} points behind the leader after ${countOf(battles, 'battle')}, and ${finish}.`,
          3,
        ),
      ),
    );
  },
};

const pacemaker: HreHonour = {
  title: 'The pacemaker',
  claim(career) {
    const led = deficitsOf(career).filter(({ behind }) => behind < 0).length;
    return most(led, `Had the lead alone after ${led} of the season’s ${career.battles.length} battles.`, 2);
  },
};

const conqueror: HreHonour = {
  title: 'The conqueror',
  claim({ fights, seat }) {
    const taken = fights.flatMap(({ battle, foe }) =>
      battle.spoils.filter((spoil) => spoil.seat === seat && spoil.from === foe),
    ).length;
    return most(
      taken,
      `Took ${countOf(taken, 'territory', 'territories')} from rivals as the spoils of battle.`,
    );
  },
};

const siegeMaster: HreHonour = {
  title: 'Master of sieges',
  claim({ wins }) {
    const won = wins.filter(({ battle, side }) => battle.siege && side === 'attacker').length;
    return most(won, `Carried ${countOf(won, 'siege')}.`);
  },
};

const spider: HreHonour = {
  title: 'The spider',
  claim({ fights }) {
    const cards = fights.flatMap(({ battle, side }) => battle.armies![side].cards);
    const plots = cards.filter(({ deck }) => deck === 'intrigue').length;
    return most(plots, `Brought ${countOf(plots, 'intrigue')} to the field.`);
  },
};

const silverTongue: HreHonour = {
  title: 'The silver tongue',
  claim(career) {
    const won = countOwn(career, 'envoy', ({ succeeded }) => succeeded === true);
    return most(won, `Swayed ${countOf(won, 'territory', 'territories')} by envoy.`);
  },
};

const paymaster: HreHonour = {
  title: 'The paymaster',
  claim(career) {
    const hired = countOwn(career, 'leader-hired') + countOwn(career, 'bribe-taken');
    return most(hired, `Took a mercenary leader into pay ${hired} times.`, 2);
  },
};

/** The treaties that the seat was a party to. */
function treatiesOf(career: HreCareer): number {
  return factsOf(career, 'treaty-made').filter(({ seat, to }) => [seat, to].includes(career.seat)).length;
}

const treatiesText = (count: number): string => countOf(count, 'treaty', 'treaties');

const trueToItsWord: HreHonour = {
  title: 'Never broke a treaty',
  claim(career) {
    const made = treatiesOf(career);
    if (made === 0 || countOwn(career, 'perfidy') > 0) return undefined;
    return { reason: `Put its seal to ${treatiesText(made)}, and broke none.` };
  },
};

const diplomat: HreHonour = {
  title: 'The great negotiator',
  claim: (career) => most(treatiesOf(career), `Put its seal to ${treatiesText(treatiesOf(career))}.`, 2),
};

const fox: HreHonour = {
  title: 'The fox',
  claim(career) {
    const broken = countOwn(career, 'perfidy');
    return most(broken, `Slipped out of ${countOf(broken, 'promise')} when it suited.`);
  },
};

const friendInNeed: HreHonour = {
  title: 'A friend in need',
  claim(career) {
    const sent = countOwn(career, 'ally-aided');
    return most(sent, `Sent ${countOf(sent, 'contingent')} to its allies.`);
  },
};

const odds = oddsHonours(({ troopPoints }: HreBattleView) => troopPoints!, troopPointsText);

/** Rule 17.1, the best first. */
export const HONOURS: HreHonour[] = [
  MOST_VICTORIES,
  odds.upset,
  bestComeback,
  longestReign,
  trueToItsWord,
  conqueror,
  ...FEATS,
  pacemaker,
  diplomat,
  fox,
  friendInNeed,
  siegeMaster,
  silverTongue,
  spider,
  paymaster,
  odds.greatHost,
  odds.forlornHope,
  ...MENTIONS,
];
