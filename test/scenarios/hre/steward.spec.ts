import { makeSeed, seededSource } from '../../../src/dice/seed';
import type { StewardRole } from '../../../src/engine/seats';
import { stewardMove } from '../../../src/engine/steward';
import { summonDiet, summonElection } from '../../../src/rulesets/hre/rules/assemblies/calling';
import { challenge } from '../../../src/rulesets/hre/rules/battle/opening';
import { enterAlliance } from '../../../src/rulesets/hre/rules/politics/alliances';
import { AUSTRIA, BAVARIA, type Campaign, campaignWith, duel } from './campaign';

const source = seededSource(makeSeed('stewards'));

interface Played {
  steward?: StewardRole;
  temper?: string;
  standIns?: string[];
}

/** The command that a steward would give for this seat now. */
function moveOf(campaign: Campaign, id: string, { steward = 'machine', temper, standIns }: Played = {}) {
  return stewardMove(campaign, { id, name: id, steward, temper }, { source, standIns })?.command;
}

function choiceOf(campaign: Campaign, seat: string, played?: Played) {
  return (moveOf(campaign, seat, played)!.input as { choices: string[] }).choices.toSorted();
}

/** Austria has attacked Bavaria with no target, and both are to field. */
function toField(campaign: Campaign) {
  campaign.open('austria', 'bavaria');
  campaign.defaults('target', 'bribe');
  return campaign;
}

/** Austria has beaten Bavaria, and this land is on offer. */
function toTake(campaign: Campaign, offered: string) {
  campaign.muster('austria', 'bavaria');
  campaign.decide('austria', offered);
  return campaign;
}

/** Each has fought all but `left` of its battles. */
function late(campaign: Campaign, left: number) {
  for (const player of campaign.state.players) player.record.drawn = 10 - left;
  campaign.state.battlesFinished = 10 - left;
  return campaign;
}

describe('a steward in battle', () => {
  it('targets a rich land, and not one that would wake a garrison', () => {
    const campaign = campaignWith({ austria: AUSTRIA, bavaria: 'bamberg metz venice ottoman-hungary' });
    campaign.open('austria', 'bavaria');
    expect(choiceOf(campaign, 'austria')).toEqual(['venice']);
  });

  it('fields the target, and a leader, whom no winner can take', () => {
    const campaign = duel('', 'arnim metz');
    campaign.open('austria', 'bavaria');
    campaign.answer('austria', 'target', 'bamberg');
    campaign.defaults('bribe');
    expect(choiceOf(campaign, 'bavaria')).toEqual(expect.arrayContaining(['arnim', 'bamberg']));
  });

  it('plays an intrigue that takes more troops than the card that it displaces gives', () => {
    expect(choiceOf(toField(duel('', 'saboteurs')), 'bavaria')).toEqual(['artois', 'magdeburg', 'saboteurs']);
  });

  it('keeps an intrigue that has nothing to act on', () => {
    // All Austria's lands share its religion.
    expect(choiceOf(toField(duel('', 'religious-agitator')), 'bavaria')).not.toContain('religious-agitator');
  });

  it('takes a land from the loser before one as rich on offer, but not before a much richer one', () => {
    expect(choiceOf(toTake(duel(), 'metz'), 'austria')).toEqual(['artois']);
    expect(choiceOf(toTake(duel(), 'venice'), 'austria')).toEqual(['venice']);
  });

  it('gives up a land that scores nothing', () => {
    const campaign = duel('holland');
    campaign.give('austria', 'famine');
    expect(choiceOf(campaign, 'austria')).toEqual(['holland']);
  });

  it('does not see an intrigue that was drawn from a real deck and is not yet turned up', () => {
    const campaign = duel('', '', { newTerritories: 2 });
    campaign.muster('austria', 'bavaria');
    campaign.decide('austria', 'famine metz saboteurs');
    const { state } = campaign.ruleset.steward.view(campaign, 'austria') as typeof campaign;
    expect(campaign.state.battles[0]!.entered).toEqual(['metz', 'saboteurs']);
    expect(state.battles[0]!.entered).toEqual(['metz']);
  });

  it('answers a question that it has never met by its default', () => {
    const campaign = duel();
    const question = {
      seat: 'austria',
      kind: 'tribute',
      prompt: '',
      options: [],
      min: 0,
      max: 1,
      default: ['x'],
    };
    const { steward } = campaign.ruleset;
    const brief = {
      role: 'machine' as const,
      temper: undefined,
      questions: [],
      hasStandIn: false,
      dice: null!,
    };
    expect(steward.answer(steward.view(campaign, 'austria'), question, brief)).toEqual(['x']);
  });
});

describe('a steward between battles', () => {
  it('hires a leader for a cheap fief early in the season, but not with no battle left', () => {
    const offered = (left: number) => {
      const campaign = late(duel(), left);
      campaign.give('austria', 'mansfeld');
      return campaign;
    };
    expect(choiceOf(offered(0), 'austria')).toEqual(['no']);
    const early = offered(10);
    expect(choiceOf(early, 'austria')).toEqual(['yes']);
    early.answer('austria', 'hire', 'yes');
    expect(choiceOf(early, 'austria')).toEqual(['tyrol']);
  });

  it('sends its envoy to the richest land that is likely to listen', () => {
    const campaign = duel('', '', { envoys: true });
    campaign.player('austria').envoy = true;
    expect(moveOf(campaign, 'austria')).toMatchObject({ input: { territory: 'upper-bavaria' } });
  });

  it("votes for the edict that gives its own camp land, and against the other's", () => {
    const campaign = campaignWith({ austria: `${AUSTRIA} mainz`, sweden: `${BAVARIA} trier` });
    campaign.organizer(summonDiet({ motion: 'edict-of-restitution' }));
    expect([choiceOf(campaign, 'austria'), choiceOf(campaign, 'sweden')]).toEqual([['for'], ['against']]);
  });

  it('votes for the ban on troops that only its rival has', () => {
    const campaign = campaignWith({ austria: `${AUSTRIA} mainz`, sweden: `sweden ${BAVARIA} trier` });
    campaign.organizer(summonDiet({ motion: 'ban-on-foreign-troops' }));
    expect([choiceOf(campaign, 'austria'), choiceOf(campaign, 'sweden')]).toEqual([['for'], ['against']]);
  });

  it('stands for the crown, and out of the running votes for the lesser threat', () => {
    const hands = { austria: `${AUSTRIA} venice`, bavaria: BAVARIA, france: 'mainz metz berg' };
    const campaign = campaignWith(hands, { crownPoints: 3 });
    campaign.organizer(summonElection());
    expect(choiceOf(campaign, 'france')).toEqual(['yes']);
    for (const seat of ['austria', 'bavaria']) campaign.answer(seat, 'stand', 'yes');
    campaign.defaults('stand');
    expect(choiceOf(campaign, 'france')).toEqual(['bavaria']);
  });
});

describe('the steward of a member who is away (14.4)', () => {
  const away = { steward: 'away' as const };

  it('accepts only a battle that has a stand-in, where a machine power accepts any', () => {
    const campaign = duel();
    campaign.as('bavaria', challenge({ opponent: 'austria' }));
    expect(choiceOf(campaign, 'austria', away)).toEqual(['decline']);
    expect(choiceOf(campaign, 'austria', { ...away, standIns: ['austria'] })).toEqual(['accept']);
    expect(choiceOf(campaign, 'austria')).toEqual(['accept']);
  });

  it('murders no leader, where a machine power would have his fiefs back', () => {
    const campaign = late(duel('wallenstein=venice+holstein'), 1);
    expect(moveOf(campaign, 'austria')).toMatchObject({ name: 'assassinate' });
    expect(moveOf(campaign, 'austria', away)).toBeUndefined();
  });

  it('admits nobody to its alliance, where a machine power admits its own camp', () => {
    const asked = (petitioner: string) => {
      const campaign = campaignWith(
        { austria: AUSTRIA, bavaria: '', sweden: '', spain: '' },
        { alliances: true },
      );
      for (const seat of ['austria', petitioner])
        campaign.as(seat, enterAlliance({ alliance: 'german-entente' }));
      return campaign;
    };
    expect(choiceOf(asked('bavaria'), 'austria', away)).toEqual(['no']);
    expect(choiceOf(asked('bavaria'), 'austria')).toEqual(['yes']);
    expect(choiceOf(asked('sweden'), 'austria')).toEqual(['no']);
  });
});

describe('tempers', () => {
  it('a bold one besieges where the walls put off another', () => {
    const campaign = campaignWith({ austria: AUSTRIA, bavaria: BAVARIA }, { sieges: true });
    campaign.open('austria', 'bavaria');
    campaign.answer('austria', 'target', 'magdeburg');
    expect(choiceOf(campaign, 'austria')).toEqual(['no']);
    expect(choiceOf(campaign, 'austria', { temper: 'bold' })).toEqual(['yes']);
  });

  it('a cautious one leaves at home the rich land that a bold one fields', () => {
    const campaign = toField(campaignWith({ austria: AUSTRIA, bavaria: 'bamberg metz berg venice' }));
    expect(choiceOf(campaign, 'bavaria', { temper: 'cautious' })).not.toContain('venice');
    expect(choiceOf(campaign, 'bavaria', { temper: 'bold' })).toContain('venice');
  });

  it('a devout one takes a land of its faith before a slightly richer one', () => {
    const campaign = toTake(campaignWith({ austria: AUSTRIA, bavaria: 'berg mark cleves' }), 'metz');
    late(campaign, 1);
    campaign.player('austria').influence = ['wurttemberg'];
    campaign.state.settings.envoys = true;
    expect(choiceOf(campaign, 'austria')).toEqual(['wurttemberg']);
    expect(choiceOf(campaign, 'austria', { temper: 'devout' })).toEqual(['metz']);
  });

  it("a devout one founds its camp's alliance, and a bold one none", () => {
    const campaign = campaignWith({ austria: AUSTRIA, sweden: BAVARIA }, { alliances: true });
    expect(moveOf(campaign, 'sweden', { temper: 'devout' })?.input).toEqual({ alliance: 'protestant-union' });
    expect(moveOf(campaign, 'sweden', { temper: 'bold' })).toBeUndefined();
  });

  it('a scheming one plays an intrigue that another keeps', () => {
    const campaign = toField(duel('', 'spy-ring'));
    expect(choiceOf(campaign, 'bavaria')).not.toContain('spy-ring');
    expect(choiceOf(campaign, 'bavaria', { temper: 'scheming' })).toContain('spy-ring');
  });
});
