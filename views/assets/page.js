// Comforts only: every page works without this script.
const WATCH_EVERY_MS = 10_000;

function showTotal(total) {
  const boxes = [...total.form.querySelectorAll('[data-points]')];
  const countOf = (box) => Number(box.type === 'number' ? box.value : box.checked);
  const points = boxes.reduce((sum, box) => sum + countOf(box) * box.dataset.points, 0);
  total.hidden = !boxes.some((box) => box.type !== 'radio');
  total.value = `Total: ${points} ${points === 1 ? 'point' : 'points'}`;
}

for (const total of document.querySelectorAll('[data-total]')) {
  showTotal(total);
  total.form.addEventListener('input', () => showTotal(total));
}

// The clipboard is closed to plain HTTP; the text beside the button can still be selected.
for (const button of document.querySelectorAll('[data-copy]')) {
  button.hidden = !navigator.clipboard;
  button.addEventListener('click', async () => {
    await navigator.clipboard.writeText(button.dataset.copy);
    button.textContent = 'Copied';
  });
}

for (const button of document.querySelectorAll('[data-print]')) {
  button.hidden = false;
  button.addEventListener('click', () => print());
}

// News is offered, not forced on the reader: a reload would lose a half-filled form.
const { watch } = document.body.dataset;
if (watch) {
  const timer = setInterval(async () => {
    if (document.hidden) return;
    const response = await fetch(watch).catch(() => undefined);
    if (!response?.ok || (await response.json()).items.length === 0) return;
    document.querySelector('.news').hidden = false;
    clearInterval(timer);
  }, WATCH_EVERY_MS);
}
