import { campaignWith, duel } from './campaign';

const INTRIGUES = ['none', 'spy-ring', 'spy-master', 'saboteurs', 'religious-agitator', 'diplomat'];

/** Rules 4.5 and 4.6: who picks, for an intrigue that acts. */
const PICKS: Record<string, ('owner' | 'victim')[]> = {
  'spy-ring': ['victim'],
  'spy-master': ['owner', 'victim'],
  saboteurs: ['owner'],
  'religious-agitator': ['owner'],
};

describe('4.5 and 4.6 every pairing of intrigues', () => {
  const pairings = INTRIGUES.flatMap((a) => INTRIGUES.map((d) => [a, d] as const));

  it.each(pairings)('%s attacks %s', (attacking, defending) => {
    const held = (intrigue: string) => (intrigue === 'none' ? [] : [intrigue]);
    const third = (intrigue: string, otherwise: string) => held(intrigue)[0] ?? otherwise;
    // Every territory is Protestant, so that an agitator has a choice too.
    const game = campaignWith({
      austria: `holstein silesia berg nassau ${held(attacking)}`,
      bavaria: `schleswig magdeburg mark cleves ${held(defending)}`,
    });
    game.muster('austria', 'bavaria', {
      austria: `holstein silesia ${third(attacking, 'berg')}`,
      bavaria: `schleswig magdeburg ${third(defending, 'mark')}`,
    });
    game.defaults('negate');

    const ringMeetsIntrigue =
      [attacking, defending].includes('spy-ring') && ![attacking, defending].includes('none');
    const left = (values: number[], enemyIntrigue: string) => {
      for (const picker of ringMeetsIntrigue ? [] : (PICKS[enemyIntrigue] ?? [])) {
        // By default an owner negates the most valuable card, and a victim gives up the least.
        if (picker === 'owner') values.shift();
        else values.pop();
      }
      return values.reduce((sum, value) => sum + value, 0);
    };
    expect(game.battle().troopPoints).toEqual({
      attacker: left(attacking === 'none' ? [5, 2, 1] : [5, 2], defending),
      defender: left(defending === 'none' ? [3, 2, 1] : [3, 2], attacking),
    });
    expect(game.player('austria').intrigues).toEqual(defending === 'spy-ring' ? [] : held(attacking));
    expect(game.player('bavaria').intrigues).toEqual(attacking === 'spy-ring' ? [] : held(defending));
  });
});

describe('who picks, and from what', () => {
  const against = (intrigue: string, fielded = 'magdeburg artois arnim') => {
    const game = duel(intrigue, 'arnim moravia');
    game.muster('austria', 'bavaria', { austria: `tyrol milan ${intrigue}`, bavaria: fielded });
    return game;
  };

  it('Spy Ring: the victim, from territories and the mercenary', () => {
    expect(against('spy-ring').options('bavaria', 'negate')).toEqual(['arnim', 'artois', 'magdeburg']);
  });

  it('Spy Master: the owner, then the victim from the rest', () => {
    const game = against('spy-master');
    game.answer('austria', 'negate', 'arnim');
    expect(game.options('bavaria', 'negate')).toEqual(['artois', 'magdeburg']);
  });

  it('Saboteurs: the owner, from territories alone', () => {
    expect(against('saboteurs').options('austria', 'negate')).toEqual(['artois', 'magdeburg']);
  });

  it("Religious Agitator: the owner, from the mercenary and land not of the victim's religion", () => {
    expect(against('religious-agitator').options('austria', 'negate')).toEqual(['arnim', 'magdeburg']);
  });

  it('1.2 and 4.7 a mixed territory is safe from an agitator, who then does nothing', () => {
    const game = against('religious-agitator', 'bamberg artois moravia');
    expect(game.battle().troopPoints).toEqual({ attacker: 3, defender: 6 });
  });

  it("the attacker's intrigue acts first", () => {
    const game = duel('spy-master', 'saboteurs');
    game.muster('bavaria', 'austria', {
      austria: 'tyrol milan spy-master',
      bavaria: 'bamberg artois saboteurs',
    });
    expect(game.asked()).toEqual(['bavaria:negate']);
  });

  it('4.7 a negated card stays with its holder, and can be won', () => {
    const game = against('saboteurs');
    game.answer('austria', 'negate', 'artois');
    expect(game.battle().armies?.defender.cards).toContainEqual(
      expect.objectContaining({ id: 'artois', points: 0, negatedBy: 'Saboteurs' }),
    );
    game.decide('austria', 'metz');
    expect(game.options('austria', 'take-territory')).toEqual(['artois', 'magdeburg', 'metz']);
  });
});

describe('5.1 a fielded intrigue', () => {
  it.each([
    ['austria', 2],
    ['bavaria', 1],
    [null, 1],
  ] as const)('when the winner is %s, Austria keeps %i of its two rings', (winner, kept) => {
    const game = duel('spy-ring spy-ring');
    game.muster('austria', 'bavaria', { austria: 'tyrol milan spy-ring' });
    game.defaults();
    game.decide(winner, 'metz');
    expect(game.player('austria').intrigues).toHaveLength(kept);
  });
});

describe('5.5 the Diplomat', () => {
  const play = (winner: 'palatine' | 'spain', spanish = 'spain metz tyrol') => {
    const game = campaignWith({
      palatine: 'halberstadt berg mark diplomat',
      spain: 'spain metz tyrol venice spy-ring',
    });
    game.muster('palatine', 'spain', { palatine: 'berg mark diplomat', spain: spanish });
    game.decide(winner, 'cleves');
    game.answer(winner, 'take-territory', 'cleves');
    return game;
  };

  it('swaps any territory for any, but no reserve, and not Halberstadt to a Catholic', () => {
    const game = play('palatine');
    expect(game.decision('palatine', 'swap-take').default).toEqual([]);
    expect(game.options('palatine', 'swap-take')).toEqual(['metz', 'tyrol', 'venice']);
    game.answer('palatine', 'swap-take', 'venice');
    expect(game.options('palatine', 'swap-give')).toEqual(['berg', 'cleves', 'mark']);
    game.answer('palatine', 'swap-give', 'cleves');
    expect(game.lands('palatine')).toEqual(['berg', 'halberstadt', 'mark', 'venice']);
    expect(game.lands('spain')).toEqual(['cleves', 'metz', 'spain', 'tyrol']);
  });

  it('does nothing for a loser, or once foiled', () => {
    expect(play('spain').battle().phase).toBe('finished');
    expect(play('palatine', 'spain metz spy-ring').battle().phase).toBe('finished');
  });
});
