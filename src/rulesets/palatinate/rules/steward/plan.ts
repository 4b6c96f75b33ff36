import { areBarred, leaderOf, onMap, type Placed } from '../forces';
import { legalRoutes, ordersInForce } from '../orders';
import type { Leader, Order, Unit } from '../state';
import type { Outlook } from './outlook';
import { joined, type Troops, troopsOf } from './troops';
import type { SeatView } from './view';

interface Piece {
  id: string;
  area: string;
  troops: Troops;
}

interface Commander extends Piece {
  routes: string[][];
  /** The units that he may take, strongest first. */
  units: Piece[];
}

/** A leader's route, and the units that he brings to its end. */
interface Move {
  route: string[];
  units: Piece[];
}

/** A march must gain this much, so that nobody marches for nothing. */
const LEAST_GAIN = 0.01;

/** Orders for a side's leaders who have none yet, improved one leader at a time. */
class Plan {
  private troops = new Map<string, Troops>();
  private moves = new Map<string, Move>();
  /** How much better it is than if all stayed. */
  private gain = 0;
  private readonly friends: Placed<Leader>[];
  private readonly commanders: Commander[];

  constructor(
    private readonly view: SeatView,
    private readonly outlook: Outlook,
    mayEnter: (area: string) => boolean,
  ) {
    const { state, camp } = view;
    this.friends = onMap(state.leaders).filter(({ side }) => side === camp);
    const units = onMap(state.units).filter(({ side }) => side === camp);
    const pieces = new Map(units.map((unit) => [unit.id, this.unitPiece(unit)]));
    for (const { leader, steps } of ordersInForce(view, state.orders)) {
      const route = steps.map(({ to }) => to);
      this.march(this.leaderPiece(this.friends.find(({ id }) => id === leader)!), { route, units: [] });
      for (const [id, piece] of pieces) {
        const end = steps.findLast((step) => step.units.includes(id))?.to;
        if (end === undefined) continue;
        this.shift(piece, piece.area, end);
        pieces.delete(id);
      }
    }
    // A seat leaves its team-mates' units to them.
    const isOurs = (leader: string): boolean => view.leaders.includes(leader);
    const free = units
      .flatMap((unit) =>
        pieces.has(unit.id) ? { piece: pieces.get(unit.id)!, owner: leaderOf(view, unit) } : [],
      )
      .sort((a, b) => b.piece.troops.points - a.piece.troops.points);
    this.commanders = this.friends
      .filter(({ id }) => view.undecided.includes(id) && !this.moves.has(id))
      .map((leader) => ({
        ...this.leaderPiece(leader),
        routes: legalRoutes(view, leader).filter((route) => route.every(mayEnter)),
        units: free
          .filter(({ owner }) => !owner || isOurs(owner) === isOurs(leader.id))
          .map(({ piece }) => piece),
      }));
  }

  /** Each leader does his best alone. Then several try each objective together, which none might dare alone. */
  orders(): Order[] {
    const { commanders, view } = this;
    for (const commander of [...commanders, ...commanders]) this.improve(commander);
    for (const { id } of view.material.areas.filter(({ objective }) => objective)) this.tryTogether(id);
    return commanders.flatMap(({ id, area }) => {
      const move = this.moves.get(id);
      if (!move) return [];
      const aboard = (index: number): string[] =>
        move.units.filter((unit) => index > 0 || unit.area === area).map((unit) => unit.id);
      return { leader: id, steps: move.route.map((to, index) => ({ to, units: aboard(index) })) };
    });
  }

  private leaderPiece({ id, area }: Placed<Leader>): Piece {
    return { id, area, troops: troopsOf(this.view, { leaders: [id], units: [] }) };
  }

  private unitPiece({ id, area }: Placed<Unit>): Piece {
    return { id, area, troops: troopsOf(this.view, { leaders: [], units: [id] }) };
  }

  private add(area: string, troops: Troops, sign: number): void {
    const { outlook } = this;
    const before = this.troops.get(area) ?? outlook.standing(area);
    const after = joined(before, troops, sign);
    this.troops.set(area, after);
    this.gain += outlook.worth(area, after) - outlook.worth(area, before);
  }

  private shift({ troops }: Piece, from: string, to: string): void {
    this.add(from, troops, -1);
    this.add(to, troops, 1);
  }

  private march(leader: Piece, move: Move): void {
    this.moves.set(leader.id, move);
    for (const piece of [leader, ...move.units]) this.shift(piece, piece.area, move.route.at(-1)!);
  }

  private recall(leader: Piece): void {
    const move = this.moves.get(leader.id);
    if (!move) return;
    this.moves.delete(leader.id);
    for (const piece of [leader, ...move.units]) this.shift(piece, move.route.at(-1)!, piece.area);
  }

  /** Rule 3.6: he would meet a leader barred to him, after either step. */
  private isBlocked(leader: string, route: string[]): boolean {
    return this.friends.some(({ id, area }) => {
      const path = this.moves.get(id)?.route ?? [area];
      const meetings = [0, -1].filter((step) => path.at(step) === route.at(step));
      return meetings.some((step) => areBarred(this.view, leader, id, route.at(step)!));
    });
  }

  /** The best of these routes for a leader who has no move, with as many units as do most good. */
  private bestMove(leader: Commander, routes: string[][]): (Move & { gain: number }) | undefined {
    const taken = [...this.moves.values()].flatMap(({ units }) => units);
    let best: (Move & { gain: number }) | undefined;
    for (const route of routes) {
      if (this.isBlocked(leader.id, route)) continue;
      const end = route.at(-1)!;
      const stops = [leader.area, ...route.slice(0, -1)];
      const units = leader.units.filter((unit) => stops.includes(unit.area) && !taken.includes(unit));
      const pieces = [leader, ...units];
      for (const [count, piece] of pieces.entries()) {
        this.shift(piece, piece.area, end);
        if (!best || this.gain > best.gain + LEAST_GAIN)
          best = { route, units: units.slice(0, count), gain: this.gain };
      }
      for (const piece of pieces) this.shift(piece, end, piece.area);
    }
    return best;
  }

  private improve(leader: Commander): void {
    this.recall(leader);
    const best = this.bestMove(leader, leader.routes);
    if (best && best.gain > this.gain + LEAST_GAIN) this.march(leader, best);
  }

  private tryTogether(target: string): void {
    const routesOf = ({ routes }: Commander): string[][] => routes.filter((route) => route.at(-1) === target);
    const party = this.commanders.filter((leader) => routesOf(leader).length > 0);
    if (party.length < 2) return;
    const before = { troops: new Map(this.troops), moves: new Map(this.moves), gain: this.gain };
    for (const leader of party) this.recall(leader);
    for (const leader of party) {
      const move = leader.area === target ? undefined : this.bestMove(leader, routesOf(leader));
      if (move) this.march(leader, move);
    }
    for (const leader of party) this.improve(leader);
    if (this.gain <= before.gain + LEAST_GAIN) Object.assign(this, before);
  }
}

/** Orders for every leader of the side who is still to be decided and should march, its team-mates' too. */
export function planMarches(view: SeatView, outlook: Outlook, mayEnter: (area: string) => boolean): Order[] {
  return new Plan(view, outlook, mayEnter).orders();
}
