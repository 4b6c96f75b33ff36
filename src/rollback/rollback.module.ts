import { Module } from '@nestjs/common';
import { Previews } from './previews';
import { RollbackController } from './rollback.controller';
import { RollbackPages } from './rollback.pages';

@Module({ controllers: [RollbackController, RollbackPages], providers: [Previews] })
export class RollbackModule {}
