import type { RulesetPlugin } from '../campaigns/plugin';

/** A new ruleset is one folder and one entry here. */
export const RULESETS: RulesetPlugin[] = [];
