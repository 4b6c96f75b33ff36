import { chanceOfWinning, DEFAULT_EDGE } from '../../../../engine/bot-odds';
import { groupBy } from '../../../../engine/group-by';
import { forceIn, onMap } from '../forces';
import { MOST_UNITS } from '../losses';
import { type Area, type Camp, enemyOf } from '../material';
import { LAST_TURN } from '../names';
import { legalRoutes } from '../orders';
import type { Leaning } from './tempers';
import { joined, keyOf, NOBODY, type Troops, troopsOf } from './troops';
import type { SeatView } from './view';

/** Enemy troops that may be in an area after the marches. */
interface Guess {
  chance: number;
  troops: Troops;
}

/** An objective that the steward prizes above the others, and by what factor. */
export interface Aim {
  area: string;
  weight: number;
}

/** The steward's one scale. These figures and the next were chosen by trial, in simulated campaigns. */
const WORTH = {
  objective: 10,
  town: 2,
  leader: 5,
  troopPoint: 0.6,
  /** A troop point that stands on an objective, for what it may do there later. */
  pointAtHand: 0.13,
  /** Being sure to take an objective later. */
  threat: 2.5,
};

/** What multiplies a worth in each of these cases. */
const SHARE = {
  eachTurnAway: 0.58,
  nearOwnObjective: 0.4,
  leaderless: 0.6,
  enemysLoss: 0.8,
  /** Rule 6.1 takes half of a crowd. It dreads more, since the attack that it crowds in for may never come. */
  starving: 0.75,
};

/** What the enemy is taken to see in a march. */
const APPEAL = { anywhere: 0.3, staying: 1.5, guarding: 3, town: 1, objective: 10 };

/** The enemy's marches are taken to be as likely as their appeal to this power. */
const SHREWDNESS = 3;

/** With fewer turns left than this, a better chance may not come, and it accepts ever longer odds. */
const PATIENT_TURNS = 4;

/** Rule 5: a unit that fights is lost on 5 or more. */
const BATTLE_TOLL = 1 / 3;

/** For each unit too many, about how likely an area is to be crowded still after a battle's losses. */
const STILL_CROWDED = 0.25;

function winChance(lead: number): number {
  return chanceOfWinning(lead, DEFAULT_EDGE);
}

/** What it is worth to a side to have troops in each area when this turn's marches are done. */
export class Outlook {
  private readonly areas: Map<string, Area>;
  private readonly enemy: Camp;
  private readonly turnsLeft: number;
  private readonly present: Map<string, Record<Camp, Troops>>;
  private readonly roads: { objective: Area; turns: Map<string, number> }[];
  private readonly guesses = new Map<string, Guess[]>();
  /** A plan asks for the same worth many times. */
  private readonly known: Map<string, Map<number, number>>;

  constructor(
    private readonly view: SeatView,
    private readonly leaning: Leaning,
    private readonly aim: Aim,
  ) {
    const { material, state, camp } = view;
    this.areas = new Map(material.areas.map((area) => [area.id, area]));
    this.known = new Map(material.areas.map(({ id }) => [id, new Map<number, number>()]));
    this.enemy = enemyOf(camp);
    this.turnsLeft = LAST_TURN - state.turn;
    const troops = (id: string, side: Camp): Troops => troopsOf(view, forceIn(state, id, side));
    this.present = new Map(
      material.areas.map(({ id }) => [
        id,
        { catholic: troops(id, 'catholic'), protestant: troops(id, 'protestant') },
      ]),
    );
    this.roads = material.areas
      .filter((area) => area.objective)
      .map((objective) => ({ objective, turns: this.turnsTo(objective) }));
    this.guessMarches();
  }

  /** The side's troops in an area now. */
  standing(id: string): Troops {
    return this.present.get(id)![this.view.camp];
  }

  worth(id: string, troops: Troops): number {
    const known = this.known.get(id)!;
    const key = keyOf(troops);
    const worth = known.get(key) ?? this.reckon(this.areas.get(id)!, troops);
    known.set(key, worth);
    return worth;
  }

  /** Rule 4.5: a side beaten here would be eliminated, as the map stands. */
  isTrap(id: string, camp: Camp): boolean {
    const { control } = this.view.state;
    const { baseOf, neighbours } = this.areas.get(id)!;
    return (
      !baseOf &&
      !neighbours.some(
        (next) => control[next] === camp && this.present.get(next)![enemyOf(camp)].leaders === 0,
      )
    );
  }

  private isOurs({ id }: Area): boolean {
    return this.view.state.control[id] === this.view.camp;
  }

  /** Turns of marching from each area: a friendly area takes half a turn to enter, and an enemy's a whole one. */
  private turnsTo(objective: Area): Map<string, number> {
    const turns = new Map([[objective.id, 0]]);
    const queue = [objective];
    for (const area of queue) {
      if (area.baseOf === this.enemy) continue;
      const onward = turns.get(area.id)! + (this.isOurs(area) ? 0.5 : 1);
      for (const next of area.neighbours) {
        if (onward >= (turns.get(next) ?? Infinity)) continue;
        turns.set(next, onward);
        queue.push(this.areas.get(next)!);
      }
    }
    return turns;
  }

  /** Rule 6.3: gold and troops are worth nothing after the last turn, when only objectives count. */
  private forLater(worth: number): number {
    return this.turnsLeft > 0 ? worth : 0;
  }

  private prize({ id, objective }: Area): number {
    if (objective) return WORTH.objective * (id === this.aim.area ? this.aim.weight : 1);
    return this.forLater(WORTH.town * this.leaning.towns);
  }

  /** What it would cost to lose these troops. */
  cost({ points, leaders }: Troops): number {
    return this.forLater(WORTH.troopPoint * points + WORTH.leader * leaders);
  }

  /** How much the enemy would like to have these troops in an area. */
  private appeal(area: Area, troops: Troops): number {
    if (!this.isOurs(area)) return area.objective ? APPEAL.guarding : 0;
    const prize = area.objective ? APPEAL.objective : this.forLater(APPEAL.town);
    return prize * winChance(troops.points - this.standing(area.id).points);
  }

  /** Each enemy army may stay or march anywhere in reach, the likelier the more it stands to gain there. */
  private guessMarches(): void {
    const { view } = this;
    const enemies = onMap(view.state.leaders).filter(({ side }) => side === this.enemy);
    const armies = groupBy(enemies, ({ area }) => area);
    for (const [id, sides] of this.present) {
      this.guesses.set(id, [{ chance: 1, troops: armies.has(id) ? NOBODY : sides[this.enemy] }]);
    }
    for (const [home, leaders] of armies) {
      const { units, ...force } = forceIn(view.state, home, this.enemy);
      const marching = troopsOf(view, { ...force, units: units.slice(0, MOST_UNITS) });
      const ends = new Set([
        home,
        ...leaders.flatMap((each) => legalRoutes(view, each)).map((route) => route.at(-1)!),
      ]);
      const weights = [...ends].map(
        (id) =>
          (APPEAL.anywhere +
            this.appeal(this.areas.get(id)!, marching) +
            (id === home ? APPEAL.staying : 0)) **
          SHREWDNESS,
      );
      const total = weights.reduce((sum, weight) => sum + weight);
      [...ends].forEach((id, index) => {
        const troops = id === home ? this.present.get(home)![this.enemy] : marching;
        this.addGuess(id, { chance: weights[index]! / total, troops });
      });
    }
  }

  private addGuess(id: string, army: Guess): void {
    const guesses = this.guesses.get(id)!.flatMap(({ chance, troops }) => [
      { chance: chance * (1 - army.chance), troops },
      { chance: chance * army.chance, troops: joined(troops, army.troops) },
    ]);
    this.guesses.set(id, guesses);
  }

  private reckon(area: Area, ours: Troops): number {
    let worth = this.promise(area, ours);
    for (const { chance, troops: theirs } of this.guesses.get(area.id)!) {
      const isFought = (this.isOurs(area) ? theirs : ours).leaders > 0;
      const outcome = isFought ? this.battle(area, ours, theirs) : 0;
      worth += chance * (outcome - this.hunger(area, ours, isFought));
    }
    return worth;
  }

  private battle(area: Area, ours: Troops, theirs: Troops): number {
    const { leaning, view } = this;
    const wins = winChance(ours.points - theirs.points);
    const leastChance = leaning.leastChance * Math.min(1, this.turnsLeft / PATIENT_TURNS);
    // In the last two turns, an objective kept and an objective taken count alike, whatever its temper.
    const defence = this.turnsLeft > 1 ? leaning.defence : 1;
    const ground = this.isOurs(area) ? (wins - 1) * defence : wins - leastChance;
    const losses = (troops: Troops, camp: Camp, beaten: number): number =>
      (troops.units > 0 ? BATTLE_TOLL * this.cost({ ...troops, leaders: 0 }) : 0) +
      (this.isTrap(area.id, camp) ? beaten * this.cost(troops) : 0);
    return (
      ground * this.prize(area) -
      losses(ours, view.camp, 1 - wins) +
      SHARE.enemysLoss * losses(theirs, this.enemy, wins)
    );
  }

  /** Rule 6.1: a crowd starves, unless a battle has thinned it first. */
  private hunger(area: Area, troops: Troops, isFought: boolean): number {
    const extra = troops.units - MOST_UNITS;
    if (extra <= 0 || area.baseOf) return 0;
    const stillCrowded = isFought ? Math.min(1, extra * STILL_CROWDED) : 1;
    return stillCrowded * SHARE.starving * this.cost({ ...troops, leaders: 0 });
  }

  /** What troops here could do in the turns to come: be near objectives, and be strong enough to take one. */
  private promise(area: Area, troops: Troops): number {
    let nearness = 0;
    let threat = 0;
    for (const { objective, turns } of this.roads) {
      const distance = turns.get(area.id) ?? Infinity;
      if (distance > this.turnsLeft || this.turnsLeft === 0) continue;
      const soon = SHARE.eachTurnAway ** distance;
      nearness += soon * (this.isOurs(objective) ? SHARE.nearOwnObjective : 1);
      if (this.isOurs(objective) || troops.leaders === 0 || distance === 0) continue;
      const defenders = this.present.get(objective.id)![this.enemy];
      threat = Math.max(threat, soon * winChance(troops.points - defenders.points));
    }
    const mobility = troops.leaders > 0 ? 1 : SHARE.leaderless;
    return WORTH.pointAtHand * nearness * troops.points * mobility + WORTH.threat * threat;
  }
}
