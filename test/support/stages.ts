import { type Club, ok, type TestCampaign } from './club';

/** How to bring a campaign of one ruleset to the points at which the organizer's tools matter. */
export interface Stage {
  ruleset: string;
  seats: string[];
  /** Two seats that are asked a sealed choice together, and the first one's title. */
  seat: string;
  rival: string;
  title: string;
  sealedKind: string;
  /** Starts a campaign, and plays to that choice. */
  atSealedChoice(club: Club, more?: object): Promise<TestCampaign>;
  /** Goes on to battle 1, which `seat` fights against `rival`. */
  toTheTable(campaign: TestCampaign): Promise<void>;
}

export const HRE: Stage = {
  ruleset: 'hre',
  seats: ['bavaria', 'sweden', 'spain'],
  seat: 'bavaria',
  rival: 'sweden',
  title: 'Bavaria',
  sealedKind: 'field',
  async atSealedChoice(club, more) {
    const campaign = await club.start('hre', HRE.seats, { seed: 'desk', ...more });
    // With three cards alone there would be nothing to choose.
    for (const seat of ['bavaria', 'sweden']) {
      await ok(campaign.admin.post('/draws', { seat, deck: 'intrigue', reason: 'A prize.' }));
    }
    await ok(campaign.admin.post('/battles', { seats: ['bavaria', 'sweden'] }));
    await campaign.applyDefaults((wait) => wait.kind === 'field');
    return campaign;
  },
  toTheTable: (campaign) => campaign.applyDefaults(),
};

export const PALATINATE: Stage = {
  ruleset: 'palatinate',
  seats: ['spanish', 'imperial', 'protestant'],
  seat: 'spanish',
  rival: 'protestant',
  title: 'Spanish command',
  sealedKind: 'ready',
  atSealedChoice: (club, more) => club.start('palatinate', PALATINATE.seats, { seed: 'desk', ...more }),
  async toTheTable(campaign) {
    await ok(campaign.as('spanish').put('/orders/spinola', { steps: [{ to: 'veldenz', units: [] }] }));
    await campaign.applyDefaults();
  },
};

export const STAGES = [HRE, PALATINATE];

export const DECLARED = { system: 'declared', winner: 'attacker', margin: 'tactical' };

/** Stops the server's clock at a time, until the test ends. Timers run on as they were. */
export function useClock() {
  afterEach(() => jest.restoreAllMocks());
  return (time: string) => void jest.spyOn(Date, 'now').mockReturnValue(Date.parse(time));
}
