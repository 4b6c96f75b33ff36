import type { StoredEntry } from '../../campaigns/telling-rules';
import { slugOf } from '../../engine/words';
import { cardsOf, type Material } from './rules/cards';
import { THE_SIX } from './rules/thirty-years-war/war';

// Releases 1.0.0 and 1.1.0 kept some facts only in an entry's sentence. They are read back from it once, on upgrading
// or importing. The patterns fit those releases' sentences, and need never follow a new wording.

type Facts = Record<string, unknown>;

const CHALLENGE = /^\w+(?: challenges|'s challenge to) (?<opponent>\w+)/;
const ALLIANCE = /(?:asks (?<sponsor>\w+) for a place in )?the (?<alliance>\w+ (?:League|Union|Entente))/;
const RESULT = /: a (?:(?<margin>draw)|(?<won>\w+) win for (?<winner>\w+))\.$/;
const BRIBE = /^\w+ offers (?<fief>.{1,80}) to (?<leader>.{1,80}), and needs (?<needs>\d+) or more/;
const REASON = /\. Reason: (?<reason>.*)/s;

/** By the type of entry, or by its first word. Each group is named for a fact. */
const SENTENCES = new Map(
  Object.entries({
    challenge: CHALLENGE,
    alliance: ALLIANCE,
    result: RESULT,
    bribe: BRIBE,
    'battle-opened': /^Battle \d+: (?<attacker>\w+) attacks (?<defender>\w+)/,
    'battle-ready': /has (?<attackerPoints>\d+) troop points?, \w+ (?<defenderPoints>\d+)\.$/,
    'battle-cancelled': REASON,
    fielded: / fields (?<cards>.+)\.$/,
    'offer-returned': /^Back to the pile: (?<cards>.+)\.$/,
    'allies-join': / is joined by (?<cards>.+)\.$/,
    'leader-hired': /, with (?<fief>.{1,80}) as his fief\.$/,
    'leader-dismissed': /, and takes (?<fiefs>.{1,400}) with him/,
    assassination: /, and they (?<succeeded>kill him|fail)\.$/,
    subsidy: /a subsidy of (?<points>\d+)/,
    'territory-taken': / from (?:the )?(?<from>\w+)\.$/,
    'territory-lost': / to (?<cause>\w+)\.$/,
    envoy: / needs (?<needs>\d+) or more, and (?<succeeded>.{1,40})\.$/,
    'diet-closed': /, with (?<ayes>\d+) for and (?<noes>\d+) against\./,
    candidates: /^Standing for Emperor: (?<seats>.+)/,
    'run-off': /^(?<seats>.{1,80}) are tied/,
    'drawing-order': /the draws: (?<seats>.+)/,
    emperor: / with (?<votes>\d+) votes?\.$/,
    'organizer-draw': REASON,
    transfer: / from (?:the )?(?<from>\w+) to (?:the )?(?<to>\w+)\. Reason: (?<reason>.*)/s,
    ending: /^(?:(?<seat>\w+) has reached|The (?<ending>last battle|organizer))/,
    'campaign-finished': / with (?<score>-?\d+) points?(?:, ahead of \w+ on (?<tieBreak>[\w ]+))?\.$/,
  }),
);

/** Turns the words that a group has matched into facts. */
function factsFor(group: string, words: string, cardIds: Map<string, string>): Facts {
  if (['reason', 'leader', 'tieBreak'].includes(group)) return { [group]: words };
  if (group === 'fief' || group === 'cause') return { [group]: cardIds.get(words) };
  if (group === 'cards' || group === 'fiefs')
    return { [group]: words.split(/, | and /).map((name) => cardIds.get(name)) };
  if (group === 'seats') return { seats: words.toLowerCase().match(new RegExp(THE_SIX.join('|'), 'g')) };
  if (group === 'succeeded') return { succeeded: ['wins it over', 'kill him'].includes(words) };
  if (group === 'margin') return { margin: 'draw', winner: null };
  if (group === 'won') return { margin: words };
  if (group === 'ending') return { cause: slugOf(words) };
  if (group === 'seat') return { seat: slugOf(words), cause: 'target' };
  return { [group]: /^-?\d+$/.test(words) ? Number(words) : slugOf(words) };
}

/** Follows the log, for the facts that an entry's own sentence does not give. */
function contextReader(): (type: string, facts: Facts, version: number) => Facts {
  const alliances = new Map<unknown, unknown>();
  const combatants = new Map<unknown, unknown[]>();
  const sponsors = new Map<unknown, unknown>();
  const reports = new Map<unknown, Facts>();
  let edict: { motion: unknown; version: number } | undefined;
  return (
    type,
    { seat, battle, alliance, motion, passed, attacker, defender, sponsor, winner, margin },
    version,
  ) => {
    if (type === 'battle-opened') combatants.set(battle, [attacker, defender]);
    if (type === 'result-reported') reports.set(battle, { winner, margin });
    if (type === 'alliance-asked') sponsors.set(seat, sponsor);
    if (type === 'diet-closed') edict = passed ? { motion, version } : undefined;
    if (type === 'alliance-founded' || type === 'alliance-joined') alliances.set(seat, alliance);
    if (type === 'alliance-left' || type === 'retired') alliances.delete(seat);

    if (type === 'territory-gained')
      return edict?.version === version && !battle ? { cause: edict.motion } : {};
    if (type === 'result-confirmed') return reports.get(battle) ?? {};
    if (type.startsWith('bribe')) return { employer: combatants.get(battle)?.find((each) => each !== seat) };
    if (!type.startsWith('alliance')) return {};
    const allies = THE_SIX.filter((each) => each !== seat && alliances.get(each) === alliance);
    return { allies, sponsor: sponsors.get(seat) };
  };
}

export function recoverFacts(log: StoredEntry[], material: Material): Facts[] {
  const cardIds = new Map([...cardsOf(material).values()].map(({ id, name }) => [name, id]));
  const fromContext = contextReader();
  return log.map(({ entry: { type, text, data }, version, undone }) => {
    const groups = (SENTENCES.get(type) ?? SENTENCES.get(type.split('-')[0]!))?.exec(text)?.groups ?? {};
    const facts: Facts = {};
    for (const [group, words] of Object.entries(groups))
      if (words) Object.assign(facts, factsFor(group, words, cardIds));
    return undone ? facts : { ...facts, ...fromContext(type, { ...facts, ...data }, version) };
  });
}
