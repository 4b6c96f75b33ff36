import type { BattleView } from './battles';
import { type Position, seatTitle } from './game';
import type { LogEntry } from './log';
import { otherSide, type Side, SIDES } from './outcome';
import { type Of, shape, slug, text } from './shapes';
import type { ArchivedRecord } from './snapshot';
import { listOf } from './words';

export const Honour = shape('HonourDto', {
  title: text('Most victories'),
  seat: slug('bavaria'),
  reason: text('Won 7 of 10 battles. Nobody matched that.'),
});
export type Honour = Of<typeof Honour>;

/** The record of a finished campaign. It holds no sentences, and nothing that a rollback undid. */
export interface Season<S = unknown, M = unknown> {
  position: Position<S, M>;
  entries: Pick<LogEntry, 'type' | 'data'>[];
  /** In the order in which they were archived. */
  records: ArchivedRecord[];
}

/** A finished battle, as one of the seats that fought it saw it. */
export interface Fight<B = BattleView> {
  battle: B;
  side: Side;
  result: 'won' | 'drawn' | 'lost';
  /** The other side's place in the standings, and what a sentence calls it. */
  foe: string;
  foeName: string;
}

/** One seat's part in a season, whoever played it. */
export interface Career<B = BattleView, S = unknown, M = unknown> extends Season<S, M> {
  seat: string;
  /** All the season's, in the order in which they were finished. */
  battles: B[];
  fights: Fight<B>[];
  wins: Fight<B>[];
}

export interface Claim {
  reason: string;
  /** If it is given, the claim holds only for those whose figure is the season's greatest. */
  figure?: number;
}

export interface HonourRule<B = BattleView, S = unknown, M = unknown> {
  title: string;
  /** Why it is true of this seat, if it is. */
  claim(career: Career<B, S, M>): Claim | undefined;
}

/** A claim to have done the most of something, which is none unless the figure reaches `least`. */
export function most(figure: number, reason: string, least = 1): Claim | undefined {
  return figure >= least ? { figure, reason } : undefined;
}

/** The greatest of these claims. */
export function greatest(claims: (Claim | undefined)[]): Claim | undefined {
  return claims.filter((claim) => claim !== undefined).sort((a, b) => b.figure! - a.figure!)[0];
}

/** The facts of the entries of one kind. */
export function factsOf({ entries }: Pick<Season, 'entries'>, type: string): Record<string, unknown>[] {
  return entries.filter((entry) => entry.type === type).map(({ data = {} }) => data);
}

function careersIn(season: Season): Career[] {
  const { position } = season;
  const battles = season.records
    .flatMap(({ kind, data }) => (kind === 'battle' ? [data as BattleView] : []))
    .filter(({ phase }) => phase === 'finished');
  return position.snapshot.seats.flatMap(({ id: seat }) => {
    const fights = battles.flatMap((battle): Fight[] => {
      const side = SIDES.find((each) =>
        (position.ruleset.battles.fighters?.(position, battle, each) ?? battle.seats[each]).includes(seat),
      );
      if (!side) return [];
      const { winner } = battle.outcome!;
      const result = winner === null ? 'drawn' : winner === side ? 'won' : 'lost';
      return [{ battle, side, result, foe: battle[otherSide(side)], foeName: battle.names[otherSide(side)] }];
    });
    const wins = fights.filter(({ result }) => result === 'won');
    return fights.length > 0 ? [{ ...season, seat, battles, fights, wins }] : [];
  });
}

/** The honour, for each seat of which it is true. */
function deserved(rule: HonourRule, careers: Career[]): Honour[] {
  const claims = careers.flatMap((career) => {
    const claim = rule.claim(career);
    return claim ? [{ ...claim, seat: career.seat, name: seatTitle(career.position, career.seat) }] : [];
  });
  const best = greatest(claims)?.figure;
  const holders = claims.filter(({ figure }) => figure === best);
  return holders.map(({ seat, reason }) => {
    const equals = holders.filter((other) => other.seat !== seat).map(({ name }) => name);
    const rivals = equals.length > 0 ? `Only ${listOf(equals)}` : 'Nobody';
    return {
      title: rule.title,
      seat,
      reason: best === undefined ? reason : `${reason} ${rivals} matched that.`,
    };
  });
}

/** Every honour that is true of someone, in the order of the rules. */
export function trueHonours(season: Season, rules: HonourRule[]): Honour[][] {
  const careers = careersIn(season);
  return rules.map((rule) => deserved(rule, careers));
}

/**
 * One honour for each seat that fought. `rules` come best first, and each is given if the earlier ones can be
 * shared out so as to leave it a seat (Kuhn's matching). So as many differ as the truth allows.
 */
export function awardHonours(season: Season, rules: HonourRule[]): Honour[] {
  const all = trueHonours(season, rules);
  const given = new Map<string, Honour[]>();
  const place = (holders: Honour[], tried: Set<string>): boolean => {
    const free = holders.find(({ seat }) => !given.has(seat));
    const taker =
      free ?? holders.find(({ seat }) => !tried.has(seat) && place(given.get(seat)!, tried.add(seat)));
    if (taker) given.set(taker.seat, holders);
    return taker !== undefined;
  };
  for (const holders of all) place(holders, new Set());
  // A seat that is left over shares the best that is true of it.
  return season.position.snapshot.seats.flatMap(
    ({ id }) => (given.get(id) ?? all.flat()).find(({ seat }) => seat === id) ?? [],
  );
}
