/* global isTyped */
// Presses the offer's preview button after each tap, and takes the scores from the page that comes back.
const offerForm = document.querySelector('form.offer');
const previewButton = offerForm.elements._preview;
let lastPreview = Promise.resolve();

async function showScores() {
  const body = new URLSearchParams(new FormData(offerForm, previewButton));
  // With its key, terms that were previewed before would get that answer again.
  body.delete('_key');
  const response = await fetch(location.href, { method: 'POST', body });
  const page = new DOMParser().parseFromString(await response.text(), 'text/html');
  document.querySelector('#scores').replaceChildren(...page.querySelector('#scores').childNodes);
  previewButton.hidden = true;
}

function showNoScores() {
  document.querySelector('#scores').replaceChildren();
  previewButton.hidden = false;
}

function limitLands() {
  for (const box of offerForm.querySelectorAll('[data-most]'))
    box.disabled = !box.checked && new FormData(offerForm).getAll(box.name).length >= box.dataset.most;
}

function refresh() {
  limitLands();
  // One at a time, so that the last answer is for the last tap.
  lastPreview = lastPreview.then(showScores).catch(showNoScores);
}

offerForm.addEventListener('input', ({ target }) => target.name === 'note' || refresh());
// After Back, the browser puts the ticks in again with no event.
addEventListener('pageshow', () => isTyped(offerForm) && refresh());
previewButton.hidden = true;
limitLands();
