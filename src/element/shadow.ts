// The inside of an element. It is built node by node, so that no text is ever markup and a strict policy has nothing to block.

const STYLE = `
  :host {
    display: flex; flex-direction: column; position: relative; box-sizing: border-box; max-height: 100%;
    overflow: hidden; background: #21262d; color: #e6edf3; font: 14px/1.4 system-ui, sans-serif;
  }
  :host([hidden]), [hidden] { display: none; }

  .stage { position: relative; flex: auto; min-height: 0; overflow: hidden; }
  /* The size that the element asks for. A size from the page overrules it. */
  .stage::before {
    content: ''; display: block; width: 300px; min-width: 100%; max-width: 100%; max-height: 80vh;
    aspect-ratio: var(--aspect-ratio, 3 / 2);
  }
  canvas { position: absolute; width: 100%; height: 100%; top: 0; left: 0; image-rendering: pixelated; cursor: pointer; }
  .message {
    position: absolute; inset: 0 0 auto; box-sizing: border-box; max-height: 100%; padding: 12px; overflow: auto;
    background: #21262de6; color: #ffa198; overflow-wrap: anywhere; white-space: pre-wrap;
  }
  .message:empty { padding: 0; }

  .controls { display: flex; align-items: center; }
  button {
    flex: none; width: 44px; height: 44px; padding: 11px; border: 0; border-radius: 6px;
    background: none; color: inherit; cursor: pointer; touch-action: manipulation;
  }
  button:focus-visible { outline: 2px solid; outline-offset: -3px; }
  button:disabled { opacity: 0.35; cursor: default; }
  @media (hover: hover) { button:enabled:hover { background: #80808040; } }
  svg { display: block; fill: currentColor; }
  .figures {
    flex: 1; width: 0; padding: 0 12px 0 4px; overflow: hidden; font-size: 12px;
    font-variant-numeric: tabular-nums; text-align: end; text-overflow: ellipsis; white-space: pre;
  }
  .announcement { position: absolute; width: 1px; height: 1px; overflow: hidden; clip-path: inset(50%); }

  /* Without controls one button remains, since whatever moves must have a way to stop. */
  :host(:not([controls])) .controls { position: absolute; bottom: 6px; left: 6px; border-radius: 6px; background: #21262dcc; opacity: 0; }
  :host(:not([controls])) .controls > :not(:first-child) { display: none; }
  :host(:not([controls])) .controls:has(:focus-visible), :host([autoplay]) .controls.paused { opacity: 1; }
  @media (hover: hover) { :host(:hover) .controls:has(:enabled) { opacity: 1; } }
`;

const ICONS = {
  Play: 'M4 2l10 6-10 6z',
  Pause: 'M3 2h4v12H3zM9 2h4v12H9z',
  Step: 'M2 2l9 6-9 6zM11 2h3v12h-3z',
  Reset: 'M8 2a6 6 0 1 1-6 6h2a4 4 0 1 0 4-4v3L3.5 3 8 0z',
};

function create<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  attributes: Record<string, string>,
  ...children: Node[]
) {
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
  element.append(...children);
  return element;
}

/** Gives a button its name and its picture. */
export function labelButton(button: HTMLButtonElement, label: keyof typeof ICONS): HTMLButtonElement {
  const SVG = 'http://www.w3.org/2000/svg';
  if (button.title === label) return button;
  const icon = document.createElementNS(SVG, 'svg');
  icon.setAttribute('viewBox', '0 0 16 16');
  icon.setAttribute('aria-hidden', 'true');
  icon.appendChild(document.createElementNS(SVG, 'path')).setAttribute('d', ICONS[label]);
  button.title = label;
  button.setAttribute('aria-label', label);
  button.replaceChildren(icon);
  return button;
}

export function createShadow(host: HTMLElement) {
  const button = (label: keyof typeof ICONS) => labelButton(create('button', { type: 'button' }), label);
  const buttons = { toggle: button('Play'), step: button('Step'), reset: button('Reset') };
  const canvas = create('canvas', { role: 'img', width: '0', height: '0' });
  const message = create('div', { class: 'message', role: 'alert' });
  const figures = create('span', { class: 'figures' });
  const announcement = create('span', { class: 'announcement', role: 'status' });
  const stage = create('div', { class: 'stage' }, canvas, message);
  const controls = create('div', { class: 'controls' }, ...Object.values(buttons), figures);

  const sheet = new CSSStyleSheet();
  sheet.replaceSync(STYLE);
  const root = host.attachShadow({ mode: 'open', delegatesFocus: true });
  root.adoptedStyleSheets = [sheet];
  root.append(stage, controls, announcement);
  return { stage, canvas, message, controls, buttons, figures, announcement };
}
