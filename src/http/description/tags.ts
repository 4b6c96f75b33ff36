/** In the order in which the browser shows them. */
const TAGS = new Map([
  ['Campaigns', 'Starting, reading and ending a campaign of any ruleset, and its chronicle.'],
  ['Access', 'Invitations to seats, and named tokens for programs.'],
  ['Decisions', 'What the campaign is waiting for, and the choices that players make.'],
  ['Battles', 'Battles, their reports and their confirmation.'],
  ['Webhooks', 'News sent to Discord, Slack or a program of your own.'],
  ['Spreadsheets', 'Public facts as CSV, at addresses that stay the same.'],
  ['Server', 'Whether the server is up.'],
]);

export function describeTags(used: string[]): { name: string; description?: string }[] {
  const names = new Set([...[...TAGS.keys()].filter((name) => used.includes(name)), ...used]);
  return [...names].map((name) => ({ name, description: TAGS.get(name) }));
}
