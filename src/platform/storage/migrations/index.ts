import { Allowances1798218000000 } from './allowances';
import { Bookmarks1798230100000 } from './bookmarks';
import { Campaigns1798156800000 } from './campaigns';
import { Deletion1798231200000 } from './deletion';
import { Members1798227000000 } from './members';
import { NightTables1798610650000 } from './night-tables';
import { Nights1798232400000 } from './nights';
import { Push1798610638000 } from './push';
import { ReadLetters1798623600000 } from './read-letters';
import { Reminders1798229700000 } from './reminders';
import { Revocations1798606196000 } from './revocations';
import { StoredResponses1798607859000 } from './stored-responses';
import { Stories1798231500000 } from './stories';
import { Webhooks1798160400000 } from './webhooks';
import { OldLogs1798607034000 } from './old-logs';

/** A released migration is never edited: add another. */
export const MIGRATIONS = [
  Campaigns1798156800000,
  Webhooks1798160400000,
  Allowances1798218000000,
  Members1798227000000,
  Reminders1798229700000,
  Bookmarks1798230100000,
  Stories1798231500000,
  Deletion1798231200000,
  Nights1798232400000,
  Revocations1798606196000,
  OldLogs1798607034000,
  StoredResponses1798607859000,
  Push1798610638000,
  NightTables1798610650000,
  ReadLetters1798623600000,
];
