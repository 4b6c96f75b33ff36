/**
 * Who is let in at each route, written by hand from the manual. Everyone else is turned away.
 * A line is a method and its paths. `~` stands for /api/v1, and `…` for /campaigns/:c.
 */

/** The campaign is for members only. Each of these is one caller, and has nothing but what its name says. */
export const CALLERS = [
  'stranger',
  'outsider', // the token of another campaign's seat
  'foreignDesk', // the token of another campaign's desk
  'member', // on the roster, and organizer of another campaign
  'readOnly', // a named token that reads
  'player', // the member `:m`, signed in, who holds the seat `:seat`
  'seatToken', // from that seat's invitation
  'seatCookie', // a browser that holds that seat alone
  'seatBot', // a named token for that seat
  'standIn', // a member who commands that seat's side in battle `:b`
  'borrower', // the organizer's browser, lent to that seat for the decision `:id`
  'deskMember', // a member who has the campaign's desk
  'deskBot', // a named token for the desk
  'organizer', // the server's
] as const;

export type CallerName = (typeof CALLERS)[number];

const SEAT = 'player seatToken seatCookie seatBot';
const DESK = 'deskMember deskBot organizer';

export const WHO_MAY: [callers: string, routes: string][] = [
  [
    CALLERS.join(' '),
    `GET / /health /members/:m ~/members/:m ~/campaigns ~/waits ~/offers ~/push-key /champions ~/champions
     GET /rulesets/hre/cards /rulesets/hre/rules /rulesets/hre/print ~/rulesets/hre/cards ~/rulesets/:ruleset/house-rules.csv
     GET ~/rulesets/hre/wars ~/rulesets/hre/wars/:war/:table.csv ~/rulesets/hre/wars/:war/workbook.xlsx
     GET /rulesets/palatinate/rules /rulesets/palatinate/armies /rulesets/palatinate/counters
     GET ~/rulesets/palatinate/army-lists ~/rulesets/palatinate/leaders ~/rulesets/palatinate/special-units ~/rulesets/palatinate/counters
     GET /tabletop /tabletop/rules /tabletop/outcome /tabletop/breitenfeld /tabletop/aids/:aid
     POST /tabletop/outcome/judgement /tabletop/system ~/battle-outcomes ~/scenarios/breitenfeld/battles
     POST ~/table-aids/lutzen ~/table-aids/renaissance ~/table-aids/fast-play
     POST /browser/sitting/leave /browser/sitting/sign-out`,
  ],
  [
    CALLERS.filter((caller) => caller !== 'borrower').join(' '),
    `GET /sign-in /sign-in/:code /invitations/:code
     POST /browser/organizer /browser/sign-in-links/:code /browser/invitations/:code ~/invitations/:invitation/accept`,
  ],

  // The club
  [
    'member player standIn deskMember organizer',
    `GET /members ~/members /nights /nights/:n ~/nights ~/nights/:n ~/nights.ics /deleted-campaigns ~/deleted-campaigns
     GET /tonight ~/tonight ~/events
     PUT ~/nights/:n/attendance
     POST /browser/member/leave ~/tonight/tables ~/solo-campaigns ~/tonight/settlement`,
  ],
  ['member player deskMember organizer', 'PUT ~/tonight/members/:m\nDELETE ~/tonight/members/:m'],
  [
    'player organizer',
    `GET ~/members/:m/calendar ~/members/:m/devices
     PATCH ~/members/:m/chat
     DELETE ~/members/:m/devices ~/members/:m/devices/:id ~/members/:m/push-subscriptions/:id`,
  ],
  ['player', 'POST ~/members/:m/device-links ~/members/:m/push-subscriptions'],
  [
    'organizer',
    `GET /admin /admin/new/:ruleset /admin/imports /admin/imports/:id /admin/server ~/admin/server ~/admin/backups
     POST ~/admin/campaigns ~/admin/imports ~/admin/backups/downloads ~/admin/nights /browser/organizer/leave
     GET /admin/own-war /admin/own-war/:check /admin/own-war/:check/forecast ~/admin/war-checks/:check/forecast
     POST ~/admin/war-checks ~/admin/imports/:id/confirmation ~/admin/members/batches
     POST ~/admin/members ~/admin/members/:m/invitations ~/admin/members/:m/merge
     PATCH ~/admin/members/:m ~/admin/nights/:n
     DELETE ~/admin/members/:m ~/admin/nights/:n`,
  ],

  // Watching a campaign
  [
    `readOnly ${SEAT} standIn borrower ${DESK}`,
    `GET … …/more …/chronicle …/people …/dice …/battles …/battles/:b …/battles/:b/aids/:aid …/battles/:b/commanders
     GET …/battles/mine …/battles/:b/report …/battles/:b/story …/honours ~…/honours …/next-season ~…/next-season
     GET …/display …/embed …/embed/standings …/embed/map …/gazettes …/gazette …/gazette/copy
     GET ~… ~…/log ~…/waits ~…/people ~…/deadlines ~…/events ~…/map.svg ~…/display ~…/gazettes ~…/gazette ~…/gazette/copy
     GET ~…/standings.csv ~…/holdings.csv ~…/battles.csv ~…/photos/:id
     GET ~…/battles ~…/battles/:b ~…/battles/:b/commanders ~…/battles/:b/stories ~…/battles/:b/photos
     GET ~…/battles/:b/aids/lutzen ~…/battles/:b/aids/renaissance ~…/battles/:b/aids/fast-play
     GET …/cards …/hands …/hands/:seat …/hands/:seat/print …/decks …/standings …/electors …/powers/:seat …/rules …/print
     GET …/empire …/empire/:territory ~…/empire ~…/cards ~…/hands ~…/hands/:seat ~…/decks ~…/challenges ~…/treaties ~…/battles/:b/table
     GET ~…/electors ~…/diets ~…/elections ~…/standings ~…/scores ~…/alliances ~…/powers ~…/powers/:seat ~…/powers/:seat/rivals
     GET …/map …/rule-book ~…/map ~…/leaders/:leader/routes ~…/battles/:b/sheet ~…/battles/:b/earlier-armies ~…/battles/:b/losses`,
  ],

  // Playing a seat
  [`${SEAT} borrower ${DESK}`, 'GET ~…/decisions ~…/revision'],
  [`${SEAT} borrower`, 'GET …/orders …/orders/:leader ~…/orders ~…/order-warnings'],
  [
    `${SEAT} borrower ${DESK}`,
    `PUT ~…/decisions/:id/answer ~…/orders/:leader
     DELETE ~…/orders/:leader
     POST ~…/purchases`,
  ],
  [
    `${SEAT} ${DESK}`,
    `GET ~…/odds ~…/roster
     POST ~…/challenges ~…/dismissals ~…/assassinations ~…/envoys ~…/dice ~…/contingents ~…/proclamations
     PUT ~…/alliance ~…/seats/:seat/steward
     DELETE ~…/challenges/:challenge ~…/alliance`,
  ],
  [
    SEAT,
    'GET …/powers/:seat/offer\nPOST ~…/treaty-preview ~…/treaties ~…/treaties/:treaty/acceptance\nDELETE ~…/treaties/:treaty',
  ],
  [SEAT, 'GET ~…/news ~…/standing-orders\nPUT ~…/news/bookmark ~…/standing-orders'],
  [
    'player seatToken seatCookie',
    `GET …/seat …/seat/tokens ~…/tokens
     POST ~…/tokens ~…/device-links /browser…/seat /browser…/leave
     DELETE ~…/tokens/:id`,
  ],

  // Fighting a battle
  [`${SEAT} standIn`, 'GET …/battles/:b/army …/battles/:b/troops'],
  [
    `${SEAT} standIn ${DESK}`,
    `GET …/battles/:b/losses
     PUT ~…/battles/:b/troops ~…/battles/:b/army ~…/battles/:b/size ~…/battles/:b/result ~…/battles/:b/commanders ~…/battles/:b/story
     PATCH ~…/battles/:b/losses ~…/battles/:b/photos/:id
     POST ~…/battles/:b/fight ~…/battles/:b/result-preview ~…/battles/:b/confirmation ~…/battles/:b/photos /browser…/battles/:b/story
     POST ~…/battles/:b/aids/lutzen ~…/battles/:b/aids/renaissance ~…/battles/:b/aids/fast-play
     DELETE ~…/battles/:b/stories/:id ~…/battles/:b/photos/:id`,
  ],

  // The desk
  [
    DESK,
    `GET /admin… /admin…/entered-battles /admin…/seats /admin…/organizers /admin…/deadlines /admin…/digest /admin…/pairings /admin…/tables /admin…/export
     GET /admin…/rollback /admin…/rollback/preview /admin…/undone-stories /admin…/correction /admin…/orders /admin…/orders/:leader
     GET ~/admin…/digest ~/admin…/pairings ~/admin…/rollbacks/preview ~/admin…/undone-stories
     GET ~/admin…/webhooks ~/admin…/webhooks/:id/deliveries
     PATCH ~/admin… ~/admin…/options ~/admin…/prices
     PUT ~/admin…/deadlines ~/admin…/seats/:seat/members
     POST ~/admin…/end ~/admin…/restoration ~/admin…/rollbacks ~/admin…/exports ~/admin…/waits/:id/default ~/admin…/settlement ~/admin…/undone-stories/moves
     POST ~/admin…/deadlines/pause ~/admin…/deadlines/resume ~/admin…/deadlines/extensions
     POST ~/admin…/webhooks ~/admin…/webhooks/:id/tests ~/admin…/webhooks/:id/retries
     POST ~/admin…/entered-battles ~/admin…/battles ~/admin…/battles/:b/draw ~/admin…/battles/:b/cancellation ~/admin…/battles/:b/fight
     POST ~/admin…/diets ~/admin…/elections ~/admin…/assemblies/:assembly/cancellation
     POST ~/admin…/draws ~/admin…/transfers ~/admin…/seats/:seat/retirement ~/admin…/orders/closure
     POST ~/admin…/corrections/gold ~/admin…/corrections/control ~/admin…/corrections/leader ~/admin…/corrections/unit
     POST ~/admin…/corrections/gold/preview ~/admin…/corrections/control/preview
     POST ~/admin…/corrections/leader/preview ~/admin…/corrections/unit/preview
     DELETE ~/admin… ~/admin…/deadlines ~/admin…/undone-stories/:id ~/admin…/webhooks/:id ~/admin…/webhooks/:id/failures`,
  ],
  [
    'deskMember organizer',
    `GET ~/admin…/tables /admin…/integrations ~/admin…/tokens /admin…/next-season
     POST ~/admin…/next-season
     PUT ~/admin…/organizers
     POST ~/admin…/tokens ~/admin…/invitations ~/admin…/seats ~/admin…/seats/:seat/invitations ~/admin…/seats/:seat/hand-over
     POST /browser…/decisions/:id/sitting
     DELETE ~/admin…/tokens/:id`,
  ],
];

/** The callers of each route, by "GET /api/v1/campaigns/:c". */
export const CALLERS_OF = new Map(
  WHO_MAY.flatMap(([callers, routes]) =>
    routes.split('\n').flatMap((line) => {
      const [method, ...paths] = line.trim().split(' ');
      return paths.map((path) => {
        const route = `${method} ${path.replace('~', '/api/v1').replace('…', '/campaigns/:c')}`;
        return [route, callers.split(' ') as CallerName[]] as const;
      });
    }),
  ),
);
