import { Body, Controller } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import { Ctx } from '../access/request-context';
import { BattleOutcomeService } from '../battle-outcome/battle-outcome.service';
import { FoughtBattleDto } from '../battle-outcome/dto/report.dto';
import type { CampaignContext } from '../campaigns/campaign-context';
import { CampaignsService } from '../campaigns/campaigns.service';
import { makeSeed } from '../dice/seed';
import { defineCommand, type Game, seatTitle } from '../engine/game';
import { Int, Text } from '../platform/http/fields';
import { Route } from '../platform/http/route';

class FreeRollDto {
  @Int({ min: 1, max: 100, example: 2 }) count!: number;
  @Int({ min: 2, max: 100, example: 6 }) sides!: number;
  @Text({ optional: true, min: 0, max: 100, example: 'who deploys first' }) purpose?: string;
}

class RolledDto {
  @Int({ list: true, example: [3, 5] }) values!: number[];
  @Int({ example: 8 }) total!: number;
  @Text({ description: 'Its line in the chronicle.' }) text!: string;
}

class BattleSeedDto {
  @Text({ optional: true, max: 100, example: '1631', description: 'The same seed gives the same battle.' })
  seed?: string;
}

class BreitenfeldDto extends FoughtBattleDto {
  @Text({ example: '1631' }) seed!: string;
}

/** Dice for whatever the players like. Their own stream keeps them from shifting any draw. */
const rollFreely = defineCommand(
  'roll-dice',
  (game: Game, { count, sides, purpose }: FreeRollDto): RolledDto => {
    const { seat } = game.actor;
    const values = game.dice('roller').rollMany(count, sides, purpose || 'a free roll');
    const total = values.reduce((sum, value) => sum + value);
    const who = seat === null ? 'The organizer' : seatTitle(game, seat);
    const result = count === 1 ? `${total}` : `${values.join(', ')} (total ${total})`;
    const text = `${who} rolls ${count}d${sides}${purpose ? ` for “${purpose}”` : ''}: ${result}.`;
    game.log('free-roll', text, { data: { seat, total } });
    return { values, total, text };
  },
);

@ApiTags('Tabletop')
@Controller()
export class DiceController {
  constructor(
    private readonly outcomes: BattleOutcomeService,
    private readonly campaigns: CampaignsService,
  ) {}

  @Route('POST', '/campaigns/:c/dice', {
    access: 'takePart',
    revises: null,
    summary: 'Roll dice into the chronicle',
    returns: RolledDto,
  })
  roll(@Ctx() ctx: CampaignContext, @Body() roll: FreeRollDto): Promise<RolledDto> {
    return this.campaigns.run(ctx, rollFreely(roll));
  }

  @Route('POST', '/scenarios/breitenfeld/battles', {
    access: 'visit',
    revises: null,
    summary: 'Fight Breitenfeld by dice, storing nothing',
    description: 'The Imperials are the attacker, and the Swedes the defender.',
    returns: BreitenfeldDto,
    status: 200,
  })
  breitenfeld(@Body() { seed = makeSeed().slice(0, 8) }: BattleSeedDto): BreitenfeldDto {
    return { seed, ...this.outcomes.fightBreitenfeld(seed) };
  }
}
