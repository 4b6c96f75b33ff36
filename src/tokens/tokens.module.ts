import { Module } from '@nestjs/common';
import { Tokens } from './tokens';
import { TokensController } from './tokens.controller';

@Module({ controllers: [TokensController], providers: [Tokens], exports: [Tokens] })
export class TokensModule {}
