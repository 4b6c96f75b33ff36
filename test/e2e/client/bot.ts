// The test generates this module from the server's description, and type-checks this file against it.
import type { components, paths } from 'kurfurst-api';
import createClient from 'openapi-fetch';

type NewCampaign = components['schemas']['NewCampaignDto'];

async function must<T>(call: Promise<{ data?: T; error?: { detail: string } }>): Promise<T> {
  const { data, error } = await call;
  if (error) throw new Error(error.detail);
  return data!;
}

/** Plays a campaign to its end as an outside tool would: defaults for choices, and the attacker always wins. */
export async function playCampaign(baseUrl: string, organizerToken: string, body: NewCampaign) {
  const as = (token: string) =>
    createClient<paths>({ baseUrl, headers: { Authorization: `Bearer ${token}` } });
  const [anyone, organizer] = [createClient<paths>({ baseUrl }), as(organizerToken)];
  const { id: c, seats } = await must(organizer.POST('/api/v1/admin/campaigns', { body }));
  const params = { path: { c } };
  const players = new Map<string, typeof anyone>();
  for (const { id, invitation } of seats) {
    const accepted = anyone.POST('/api/v1/invitations/{invitation}/accept', {
      params: { path: { invitation } },
    });
    players.set(id, as((await must(accepted)).token));
  }

  for (;;) {
    const campaign = await must(anyone.GET('/api/v1/campaigns/{c}', { params }));
    if (campaign.status === 'finished') {
      return {
        campaign,
        battles: (await must(anyone.GET('/api/v1/campaigns/{c}/battles', { params }))).items,
      };
    }
    const [wait] = (await must(anyone.GET('/api/v1/campaigns/{c}/waits', { params }))).items;
    const player = players.get(wait?.seats[0] ?? '') ?? organizer;
    const battle = { path: { c, b: wait?.battle ?? '' } };
    if (!wait) {
      const pair = seats.slice(0, 2).map(({ id }) => id);
      await must(organizer.POST('/api/v1/admin/campaigns/{c}/battles', { params, body: { seats: pair } }));
    } else if (wait.decision) {
      const { items } = await must(player.GET('/api/v1/campaigns/{c}/decisions', { params }));
      const { id, default: choices } = items.find((decision) => decision.id === wait.id)!;
      const answer = { params: { path: { c, id } }, body: { choices } };
      await must(player.PUT('/api/v1/campaigns/{c}/decisions/{id}/answer', answer));
    } else if (wait.kind === 'result') {
      const report = { system: 'declared', winner: 'attacker', margin: 'tactical' } as const;
      await must(player.PUT('/api/v1/campaigns/{c}/battles/{b}/result', { params: battle, body: report }));
    } else {
      await must(player.POST('/api/v1/campaigns/{c}/battles/{b}/confirmation', { params: battle }));
    }
  }
}
