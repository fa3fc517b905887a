/**
 * Children that are strings become text, so a player's name can never become HTML.
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Partial<HTMLElementTagNameMap[Tag]>} properties
 * @param {...(Node | string)} children
 */
export function element(tag, properties, ...children) {
  const made = document.createElement(tag);
  Object.assign(made, properties);
  made.append(...children);
  return made;
}

/**
 * A form of `fields` and a button, which runs `task` and shows why if it fails.
 * @param {string} label
 * @param {() => unknown} task
 * @param {...Node} fields
 */
export function form(label, task, ...fields) {
  const button = element('button', {}, label);
  const made = element('form', {}, ...fields, button);
  made.addEventListener('submit', (event) => {
    event.preventDefault();
    button.disabled = true;
    void attempt(task).then(() => (button.disabled = false));
  });
  return made;
}

/** @param {() => unknown} task */
export async function attempt(task) {
  showFault('');
  try {
    await task();
  } catch (error) {
    showFault(error instanceof Error ? error.message : String(error));
  }
}

/** @param {string} text */
export function showFault(text) {
  document.querySelector('#fault')?.replaceChildren(text);
}

/** @param {...Node} children */
export function show(...children) {
  document.querySelector('main')?.replaceChildren(...children);
}
