import { Column, Entity, PrimaryColumn } from 'typeorm';
import type { Transaction } from '../platform/storage/transaction';

/** How far one person has read a campaign's news. */
@Entity('bookmarks')
export class BookmarkEntity {
  @PrimaryColumn('text') campaignId!: string;
  /** A member's id, or `seat:` and a seat for a token that belongs to no member. */
  @PrimaryColumn('text') reader!: string;
  @Column('integer') seq!: number;
  /** The ids of the letters that they have read. Letters are in no log, so `seq` cannot tell. */
  @Column('simple-json') letters!: string[];
}

/** When two members turn out to be one person. Where both have a bookmark, that of `kept` stands. */
export async function carryBookmarks(transaction: Transaction, merged: string, kept: string): Promise<void> {
  const manager = await transaction.manager();
  await manager.query('UPDATE OR IGNORE bookmarks SET reader = ? WHERE reader = ?', [kept, merged]);
}
