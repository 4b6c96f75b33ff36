import { ELECTORS } from '../rules/cards';
import { MAX_POWERS, MIN_PLAYERS } from '../rules/war';

export const TABLE_NAMES = ['powers', 'faiths', 'territories', 'cards', 'words'] as const;
export type TableName = (typeof TABLE_NAMES)[number];

/** A war, as the CSV text of each table. */
export type Tables = Record<TableName, string>;

interface Layout {
  about: string;
  required: string[];
  /** What each column holds, as the workbook's guide explains it. */
  columns: Record<string, string>;
}

const ID = 'A short name for addresses and for the other sheets. Empty: it is made from the name.';
const LOOK = {
  colour: 'Such as #8a1c1c. Empty: one is chosen.',
  emblem: 'One of the emblems listed below. Empty: one is chosen.',
};

export const LAYOUTS: Record<TableName, Layout> = {
  powers: {
    about: `Who can be played: ${MIN_PLAYERS} to ${MAX_POWERS} rows.`,
    required: ['name'],
    columns: {
      id: `${ID} To rename a power, change its name and keep its id.`,
      name: 'As the pages show it.',
      faith: 'One of the sheet faiths. Empty: the first.',
      ...LOOK,
      history: 'A few lines for its page.',
    },
  },
  faiths: {
    about: 'Religions, or any other loyalties.',
    required: ['name'],
    columns: {
      id: ID,
      name: 'As the pages show it.',
      camp: 'Faiths with the same word here are on one side, as Lutherans and Calvinists are protestant.',
      ...LOOK,
    },
  },
  territories: {
    about: 'The lands that are fought over. A name and a value are enough.',
    required: ['name', 'value'],
    columns: {
      id: ID,
      name: 'No two cards share one.',
      value: 'The troop points that it gives: 0 to 99, and usually 1 to 5.',
      victory_points: 'What it scores. Empty: its value, or 0 if it is defensive or a reserve.',
      value_kind:
        'plain, which is also what empty means; home gives half to all but its original_owner; defensive fights only as the target; reserve stays with its original_owner, who has one at most.',
      religions: 'One or more faiths, parted by commas. Empty: it suits every faith.',
      troops: 'One word or a few for the troops that it raises. Empty: the hired troops.',
      region: 'Lists group the territories by it. Empty: its state.',
      latitude: 'Its place on the map in degrees, such as 51.75. Without places, there is a list.',
      longitude: 'West of Greenwich is negative, such as -1.26.',
      cities: 'Its fortified cities, parted by commas. A territory with one can be besieged.',
      elector: `yes on exactly ${ELECTORS} rows. With none, the war has no crown, elections or assemblies.`,
      votes_as: 'The faith by which an elector votes, if not its own.',
      original_owner: 'The power of a home or a reserve territory.',
      pro: 'The powers or camps that it favours. emperor stands for whoever wears the crown.',
      anti: 'Those that it opposes.',
      tags: 'elite-infantry and light-cavalry name its troops; sanctuary sets back the envoys of whoever targets it; untargetable is never a target; never- and a camp, such as never-catholic, keeps it from that camp.',
      state: 'The larger state that it is part of.',
      historical_holder: 'Thirty Years War only: who holds it in the 1618 start.',
      historical_influence: 'Thirty Years War only: who influences it in the 1618 start.',
      source_name: 'Another spelling, which a search finds too.',
      location: 'A note of where it lies on a board.',
    },
  },
  cards: {
    about: 'Events, intrigues and leaders. It may have no rows.',
    required: ['name', 'effect'],
    columns: {
      id: ID,
      name: 'No two cards share one.',
      effect: 'What it does: one of the effects listed below.',
      copies: 'How many of an event or an intrigue are in the pile. Empty: 1.',
      amount: 'For an effect that takes an amount. Empty: the usual one.',
      camp: 'For an effect that takes a camp.',
      text: 'What is printed on an event or an intrigue. Empty: what its effect does.',
      points: 'The troop points that a leader gives. Empty: 3.',
      faith: 'A leader’s faith. Empty: the first.',
      leans_to: 'The power that a leader prefers, or emperor.',
      fief: 'The land that a leader asks for: none, which is also what empty means; one; or each-battle.',
      replacement: 'Who follows a leader on his death. Empty: his lieutenant.',
      replacement_points: 'Empty: half the leader’s, rounded up.',
      replacement_faith: 'Empty: the leader’s.',
      source_name: 'Another spelling of a leader’s name, which a search finds too.',
      replacement_source_name: 'The same for his replacement.',
    },
  },
  words: {
    about: 'What the war calls things. A word that is left out gets a plain one.',
    required: ['word', 'text'],
    columns: {
      word: 'title; realm, the lands as a whole, as it follows "the"; crown; ruler, who wears it; elector; assembly, where electors vote; election; hired_troops; and alliance, on one row for each alliance.',
      text: 'As it stands inside a sentence, in the singular and with no "the".',
      camp: 'For an alliance that admits only the powers of one camp.',
    },
  },
};
