import type { MigrationInterface, QueryRunner } from 'typeorm';

export class ReadLetters1798623600000 implements MigrationInterface {
  async up(runner: QueryRunner): Promise<void> {
    await runner.query("ALTER TABLE bookmarks ADD COLUMN letters TEXT NOT NULL DEFAULT '[]'");
  }

  async down(runner: QueryRunner): Promise<void> {
    await runner.query('ALTER TABLE bookmarks DROP COLUMN letters');
  }
}
