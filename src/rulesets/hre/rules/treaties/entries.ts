import { z } from 'zod';
import { detail, kind, moved, party, RANKS } from '../../../../engine/entry-kind';
import { flag, text, texts, whole } from '../../../../engine/shapes';

const seat = party(text());
const treaty = whole().describe('Its `number`.');
const PARTIES = { seat: party(text().describe('Who offered the treaty.')), to: party(text()), treaty };
const terms = (whose: string): z.ZodArray<z.ZodString> =>
  texts().describe(`What \`${whose}\` gives: \`territories\`, \`intrigue\`, \`envoy\` or \`contingent\`.`);

export const TREATY_ENTRIES = {
  'treaty-made': kind(
    ['politics', 'territories'],
    'Two powers make a treaty.',
    {
      ...PARTIES,
      gives: terms('seat'),
      takes: terms('to'),
      given: moved(texts().describe('The territories that `seat` gives.')),
      taken: moved(texts().describe('The territories that `to` gives.')),
      truce: whole().describe('In battles each.').optional(),
      secretArticle: flag(),
    },
    {
      headline: ({ seat, to, truce }, name) => ({
        text: `${name(seat)} and ${name(to)} ${truce ? 'swear a truce' : 'sign a treaty'}`,
        rank: RANKS.treaty,
      }),
    },
  ),
  perfidy: kind(
    'politics',
    'A power breaks a promise, which ends its treaty.',
    { seat, wronged: party(text()), treaty, promise: z.enum(['truce', 'vote']) },
    {
      headline: ({ seat, wronged, promise }, name) => ({
        text: `Perfidy: ${name(seat)} breaks its ${promise === 'truce' ? 'truce with' : 'word to'} ${name(wronged)}`,
        rank: RANKS.perfidy,
      }),
    },
  ),
  'article-counted': kind('politics', 'A promised vote is made public, and its giver is not to blame.', {
    seat: party(text().describe('Who promised it.')),
    to: party(text()),
    treaty,
    vote: text().describe('`for`, `against` or a candidate.'),
    cast: flag().describe('False if the power had no vote, or the candidate did not stand.'),
  }),
  'truce-ended': detail(
    'politics',
    'A truce ends with no blame.',
    { ...PARTIES, stranded: text().describe('The power that had nobody else to fight.').optional() },
    { personal: true },
  ),
  'treaty-void': detail('politics', 'A treaty ends, since one of its powers retires.', PARTIES, {
    personal: true,
  }),
  'ally-aided': kind('politics', 'A power sends its ally a contingent.', { seat, ally: party(text()) }),
  'allied-victory': kind('politics', 'A power scores for a contingent that shared in its ally’s victory.', {
    seat,
    ally: party(text()),
    battle: text(),
  }),
  proclamation: kind(
    'politics',
    'A power issues a proclamation.',
    { seat, text: text().describe('As its player typed it.') },
    { headline: ({ seat }, name) => ({ text: `A proclamation by ${name(seat)}`, rank: RANKS.proclamation }) },
  ),
};
