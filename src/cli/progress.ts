const WIDTH = 30;

/** A bar on standard error, if that is a terminal. It is wiped when full. */
export function showProgress(done: number, total: number): void {
  const { stderr } = process;
  if (!stderr.isTTY || (done < total && done % Math.ceil(total / 200) !== 0)) return;
  const bar = '#'.repeat(Math.round((WIDTH * done) / total)).padEnd(WIDTH, '.');
  stderr.write(done < total ? `\r[${bar}] ${done}/${total}` : '\r\x1b[K');
}
