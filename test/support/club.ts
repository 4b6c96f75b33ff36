import { mkdtempSync, rmSync } from 'node:fs';
import { Agent } from 'node:http';
import type { AddressInfo } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import supertest from 'supertest';
import { describeApi } from '../../src/app/openapi/describe-api';
import { type Server, startServer } from '../../src/app/server';
import { DiceService } from '../../src/dice/dice.service';
import { Settings } from '../../src/platform/config/settings';
import { TemplatesService } from '../../src/platform/views/templates.service';
import type { ScriptedDice } from './table';

export const ORGANIZER_TOKEN = 'the-organizer-of-the-tests';

/** Zipping and unzipping would be almost half the cost of a page. */
export const UNCOMPRESSED = { 'Accept-Encoding': 'identity' };

/** Compiling them all takes a second, so every club of this process shares them. */
const templates = new TemplatesService();

/** An event stream never ends, so only its start is read. A refusal comes whole in one piece. */
function readStartOfStream(response: any, done: (error: null, body: unknown) => void) {
  response.setEncoding('utf8').once('data', (text: string) => {
    response.text = text;
    done(null, response.statusCode === 200 ? text : JSON.parse(text));
    response.destroy();
  });
}

export interface Address {
  url: string;
  /** The certificate to trust, for a server with TLS. */
  ca?: string;
  /** Without these, supertest opens a connection for every request. */
  connections?: Agent;
}

/** A supertest plugin that sends a request over the server's open connections. */
export const over = (server: Address) => (request: supertest.Request) =>
  request.agent(server.connections ?? false);

/** Calls the server with one token, or none. Paths follow `base`. */
export class Client {
  constructor(
    private readonly server: Address,
    readonly token?: string,
    private readonly base = '/api/v1',
  ) {}

  send(method: 'get' | 'post' | 'put' | 'patch' | 'delete', path: string, body?: object) {
    const request = supertest(this.server.url)
      [method](this.base + path)
      .use(over(this.server));
    if (method === 'get') request.set(UNCOMPRESSED);
    if (this.server.ca) request.ca(this.server.ca);
    if (this.token) request.set('Authorization', `Bearer ${this.token}`);
    if (/\/events(\?|$)/.test(path)) request.buffer().parse(readStartOfStream);
    return body ? request.send(body) : request;
  }

  get = (path: string) => this.send('get', path);
  post = (path: string, body?: object) => this.send('post', path, body);
  put = (path: string, body?: object) => this.send('put', path, body);
  patch = (path: string, body?: object) => this.send('patch', path, body);
  delete = (path: string) => this.send('delete', path);

  read = async (path: string) => (await ok(this.get(path))).body;
  items = async (path: string): Promise<any[]> => (await this.read(path)).items;
}

/** Fails with the server's own words unless the answer is a 2xx. */
export async function ok(request: supertest.Test) {
  const response = await request;
  if (!response.ok) throw new Error(`${request.method} ${request.url}: ${response.status} ${response.text}`);
  return response;
}

/** A campaign with its invitations accepted. The clients' paths follow /campaigns/{c} or /admin/campaigns/{c}. */
export class TestCampaign {
  readonly admin: Client;
  readonly organizer: Client;
  readonly anyone: Client;

  constructor(
    private readonly server: { url: string },
    readonly id: string,
    readonly tokens: Record<string, string>,
  ) {
    this.admin = new Client(server, ORGANIZER_TOKEN, `/api/v1/admin/campaigns/${id}`);
    this.organizer = this.with(ORGANIZER_TOKEN);
    this.anyone = this.with(undefined);
  }

  static async seat(
    server: { url: string },
    created: { id: string; seats: { id: string; invitation: string }[] },
  ) {
    const tokens: Record<string, string> = {};
    for (const { id, invitation } of created.seats) {
      tokens[id] = (await ok(new Client(server).post(`/invitations/${invitation}/accept`))).body.token;
    }
    return new TestCampaign(server, created.id, tokens);
  }

  static async start(server: { url: string }, ruleset: string, seats: string[], more: object = {}) {
    const body = {
      ruleset,
      name: 'Winter season',
      seats: seats.map((id) => ({ id, name: `Player of ${id}` })),
      ...more,
    };
    return this.seat(
      server,
      (await ok(new Client(server, ORGANIZER_TOKEN).post('/admin/campaigns', body))).body,
    );
  }

  with(token: string | undefined) {
    return new Client(this.server, token, `/api/v1/campaigns/${this.id}`);
  }

  as(seat: string) {
    return this.with(this.tokens[seat]);
  }

  /** Answers the seat's open decision of this kind, by default with its default. */
  async answer(seat: string, kind: string, choices?: string[]) {
    const decision = (await this.as(seat).items('/decisions')).find((each) => each.kind === kind);
    if (!decision) throw new Error(`No ${kind} for ${seat}`);
    await ok(this.as(seat).put(`/decisions/${decision.id}/answer`, { choices: choices ?? decision.default }));
  }

  /** Applies defaults until nothing that waits has one, or `until` holds for a wait. */
  async applyDefaults(until: (wait: any) => boolean = () => false) {
    for (;;) {
      const waits = await this.organizer.items('/waits');
      const wait = waits.find((each) => each.default !== null);
      if (!wait || waits.some(until)) return;
      await ok(this.admin.post(`/waits/${wait.id}/default`));
    }
  }
}

/** The real server, on loopback and a temporary database. */
export class Club {
  server!: Server;
  url = '';
  readonly connections = new Agent({ keepAlive: true });
  readonly folder = mkdtempSync(join(tmpdir(), 'kurfurst-'));
  readonly databasePath = join(this.folder, 'club.sqlite');
  readonly organizer = new Client(this, ORGANIZER_TOKEN);
  readonly anyone = new Client(this);

  constructor(private readonly env: Record<string, string> = {}) {}

  async open() {
    const base = { PORT: '0', DATABASE_PATH: this.databasePath, ORGANIZER_TOKEN, RATE_LIMIT_PER_MINUTE: '0' };
    this.server = await startServer(new Settings({ ...base, LOG_ERRORS_ONLY: 'true', ...this.env }));
    this.server.app.get(TemplatesService).render = templates.render.bind(templates);
    this.url = `http://127.0.0.1:${(this.server.app.getHttpServer().address() as AddressInfo).port}`;
    return this;
  }

  async restart() {
    await this.server.stop();
    await this.open();
  }

  async close() {
    // After a stream is cut, fetch() opens a spare connection, for which a stop would wait three seconds.
    this.server.app.getHttpServer().closeAllConnections();
    await this.server.stop();
    rmSync(this.folder, { recursive: true });
  }

  /** The OpenAPI description of the code as it is now. The server gives the committed copy. */
  description() {
    return JSON.parse(JSON.stringify(describeApi(this.server.app)));
  }

  useDice(dice: ScriptedDice) {
    this.server.app.get(DiceService).source = () => dice.source;
  }

  start(ruleset: string, seats: string[], more: object = {}) {
    return TestCampaign.start(this, ruleset, seats, more);
  }

  /** A page's HTML, without what differs from one drawing to the next. */
  async page(path: string, token?: string) {
    const { text } = await ok(new Client(this, token, '').get(path));
    return text.replace(/(name="_(?:csrf|key)" value=")[^"]*/g, '$1');
  }
}

/** A club that is open for the tests of this file or `describe`. */
export function useClub(env: Record<string, string> = {}) {
  const club = new Club(env);
  beforeAll(() => club.open());
  afterAll(() => club.close());
  return club;
}
