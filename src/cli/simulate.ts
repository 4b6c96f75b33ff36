import { readFileSync } from 'node:fs';
import { parseArgs } from 'node:util';
import { RulesetRegistry } from '../campaigns/ruleset-registry';
import { type BotOdds, DEFAULT_EDGE, MAX_EDGE } from '../engine/bot-odds';
import type { Seat } from '../engine/seats';
import { listOf } from '../engine/words';
import { SetupError, wholeNumberSetting } from '../platform/config/settings';
import { parseDto } from '../platform/http/parse-dto';
import { materialFor } from '../play/choice-of-war';
import { RULESETS } from '../rulesets';
import { balanceOf, balanceTable } from '../engine/simulation/balance';
import { placesOf, simulateCampaign, type SimulationResult } from '../engine/simulation/simulate-campaign';

const WIDTH = 30;

/** A bar on standard error, if that is a terminal. It is wiped when full. */
function showProgress(done: number, total: number): void {
  const { stderr } = process;
  if (!stderr.isTTY || (done < total && done % Math.ceil(total / 200) !== 0)) return;
  const bar = '#'.repeat(Math.round((WIDTH * done) / total)).padEnd(WIDTH, '.');
  stderr.write(done < total ? `\r[${bar}] ${done}/${total}` : '\r\x1b[K');
}

const MAX_ADVANTAGE = 99;

function edgeFrom(text: string): number {
  if (/^\d*\.?\d+$/.test(text) && Number(text) <= MAX_EDGE) return Number(text);
  throw new SetupError(`--edge must be a number from 0 to ${MAX_EDGE}, such as 0.5, not "${text}".`);
}

function advantageFrom(pair: string, places: string[]): [string, number] {
  const [, id, points] = /^(.*)=(.*)$/s.exec(pair) ?? [];
  if (id === undefined || points === undefined)
    throw new SetupError(`--advantage takes ID=POINTS, not "${pair}".`);
  if (!places.includes(id))
    throw new SetupError(`--advantage names "${id}", but the players are ${listOf(places.toSorted())}.`);
  return [id, wholeNumberSetting('The points of --advantage', points, 0, MAX_ADVANTAGE)];
}

/** Reads `--edge` and `--advantage`. `places` are the ids of the powers or sides that compete. */
function oddsFrom(edge: string, advantages: string[], places: string[]): BotOdds {
  return {
    edge: edgeFrom(edge),
    advantages: Object.fromEntries(advantages.map((pair) => advantageFrom(pair, places))),
  };
}

/** Reads `--bots` and `--steward`. */
function seatsFrom(ids: readonly string[], bots: string, stewards: string[]): Seat[] {
  if (bots !== 'steward' && bots !== 'random')
    throw new SetupError(`--bots must be "steward" or "random", not "${bots}".`);
  if (bots === 'steward' && stewards.length > 0)
    throw new SetupError('--steward needs --bots random. Without it, stewards play every seat.');
  const stranger = stewards.find((id) => !ids.includes(id));
  if (stranger !== undefined)
    throw new SetupError(`--steward names "${stranger}", but the seats are ${listOf(ids.toSorted())}.`);
  return ids.map((id) =>
    bots === 'steward' || stewards.includes(id)
      ? { id, name: 'Bot', steward: 'machine' }
      : { id, name: 'Bot' },
  );
}

function playersText(bots: string, stewards: string[]): string {
  if (bots === 'steward') return 'stewards';
  return stewards.length > 0 ? `random bots and a steward for ${listOf(stewards)}` : 'random bots';
}

const MAX_CAMPAIGNS = 100_000;

/** The report has the same lines for every ruleset, so it counts the records that any of them asks for. */
const COUNTED_RECORDS = Object.fromEntries(
  RULESETS.flatMap((plugin) => Object.entries(plugin.countedRecords ?? {})),
);

const OPTIONS = {
  ruleset: { type: 'string', default: RULESETS[0]!.rules.id },
  war: { type: 'string' },
  campaigns: { type: 'string', default: '1000' },
  seats: { type: 'string' },
  bots: { type: 'string', default: 'steward' },
  steward: { type: 'string', multiple: true },
  set: { type: 'string', multiple: true },
  edge: { type: 'string', default: String(DEFAULT_EDGE) },
  advantage: { type: 'string', multiple: true },
  'house-rules': { type: 'string' },
  seed: { type: 'string', default: 'kurfurst' },
  json: { type: 'boolean' },
} as const;

/** Reads NAME=VALUE. The value is taken as JSON if it parses, as `true` and `3` do, and otherwise as text. */
function settingOf(pair: string): [string, unknown] {
  const [, name, text] = /^(\w+)=(.*)$/s.exec(pair) ?? [];
  if (name === undefined || text === undefined)
    throw new SetupError(`--set takes NAME=VALUE, not "${pair}".`);
  try {
    return [name, JSON.parse(text)];
  } catch {
    return [name, text];
  }
}

export function simulate(args: string[]): void {
  const { values } = parseArgs({ args, options: OPTIONS });
  const plugin = new RulesetRegistry().register(RULESETS).getForInput(values.ruleset);
  const count = wholeNumberSetting('--campaigns', values.campaigns, 1, MAX_CAMPAIGNS);
  const { ruleset, seed, bots, steward: stewards = [] } = values;
  const file = values['house-rules'];
  const houseRules = file === undefined ? undefined : readFileSync(file, 'utf8');
  const { material, seats: usualSeats } = materialFor(plugin, { war: values.war, houseRules });
  const seats = values.seats?.split(',').map((id) => id.trim()) ?? usualSeats;
  const settings = parseDto(plugin.settings, Object.fromEntries((values.set ?? []).map(settingOf)));
  const scenario = {
    ruleset: plugin.rules,
    material,
    seats: seatsFrom(seats, bots, stewards),
    settings,
  };
  const odds = oddsFrom(values.edge, values.advantage ?? [], placesOf(scenario));
  const results: SimulationResult[] = [];
  while (results.length < count) {
    results.push(simulateCampaign({ ...scenario, odds }, `${values.seed} ${results.length}`));
    showProgress(results.length, count);
  }
  const balance = balanceOf(results, COUNTED_RECORDS);
  const { campaigns, powers, counts, ...measures } = balance;
  const report = {
    ruleset,
    war: values.war,
    seed,
    bots,
    stewards,
    settings,
    ...odds,
    campaigns,
    powers,
    ...counts,
    ...measures,
  };
  const title = values.war ? plugin.wars!.titleOf(material) : plugin.rules.name;
  const heading = `${title}: ${count} campaigns of ${playersText(bots, stewards)}, seed "${seed}", edge ${odds.edge}`;
  console.log(values.json ? JSON.stringify(report, null, 2) : `${heading}\n\n${balanceTable(balance)}`);
}
