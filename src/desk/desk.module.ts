import { Module } from '@nestjs/common';
import { DeskPages } from './desk.pages';

@Module({ controllers: [DeskPages] })
export class DeskModule {}
