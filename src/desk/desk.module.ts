import { Module } from '@nestjs/common';
import { DeskPages } from './desk.pages';
import { DigestController } from './digest.controller';
import { HouseRulesController } from './house-rules.controller';
import { SeatsController } from './seats.controller';

@Module({ controllers: [DeskPages, SeatsController, DigestController, HouseRulesController] })
export class DeskModule {}
