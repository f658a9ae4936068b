import type { Simulation, Universe } from 'flatlife';
import type { Size } from './camera';
import { attributeOf, describesScene, fetchSource, SCENE_ATTRIBUTES, sceneOf, speedOf } from './markup';
import { Player } from './player';
import { schedule } from './scheduler';
import { createShadow, labelButton } from './shadow';
import { watchCanvas } from './watch';

/** A server has no `HTMLElement`, and must still be able to import this. */
const Base = (globalThis.HTMLElement ?? Object) as typeof HTMLElement;

const messageOf = (error: unknown) => (error instanceof Error ? error.message : String(error));

/**
 * `<flat-life>` shows the pattern in its text, or in the file at `src`. Its other attributes are `rule`, `edges`, `size`,
 * `seed`, `speed`, `autoplay` and `controls`. It fires `load` when it has read them, and `error` when it shows a message.
 *
 * @example
 * <flat-life autoplay controls>bo$2bo$3o!</flat-life>
 */
export interface FlatLifeElement extends HTMLElement {
  /**
   * The simulation or universe on show, or null. Set it to show one of your own, which the element then runs in place.
   * Null goes back to the element's text and attributes.
   */
  get world(): Simulation | Universe | null;
  set world(world: Simulation | Universe | null | undefined);
  /** Runs the world whenever the element is on screen, even under `prefers-reduced-motion`. */
  play(): void;
  /** Stops the world where it is. */
  pause(): void;
  /** Pauses, and runs one generation. */
  step(): void;
  /** Pauses, and goes back to the world as it was loaded or set. `world` is then a new object. */
  reset(): void;
}

// An interface and a constructor, as the DOM declares its own elements. A class with private fields would be one type in
// the ESM declarations and another in the CommonJS ones, and a program that has both could not give them one tag name.
/** The class of `<flat-life>`, for `instanceof`. */
export const FlatLifeElement: new () => FlatLifeElement = class extends Base {
  static readonly observedAttributes = [...SCENE_ATTRIBUTES, 'speed', 'autoplay', 'controls'];

  readonly #shadow = createShadow(this);
  readonly #reducedMotion = matchMedia('(prefers-reduced-motion: reduce)');
  readonly #textObserver = new MutationObserver(() => this.#markupChanged());
  #player: Player | undefined;
  /** What `play` or `pause` last asked for. Until then, `autoplay` decides. */
  #wantsToPlay: boolean | undefined;
  #isWorldSet = false;
  #isMarkupUnread = true;
  /** Of the canvas, while it is on screen. */
  #size: Size | undefined;
  /** The message on show. While there is one, the world stands still. */
  #fault = '';
  #fetching: AbortController | undefined;
  #connection: AbortController | undefined;

  constructor() {
    super();
    this.attachInternals().role = 'figure';
    const { canvas, buttons, announcement } = this.#shadow;
    const toggle = () => (this.#isPlaying ? this.pause() : this.play());
    const onClick = (target: HTMLElement, act: () => void) =>
      target.addEventListener('click', () => {
        act();
        announcement.textContent = this.#isPlaying ? '' : (this.#player?.figures ?? '');
      });
    onClick(canvas, toggle);
    onClick(buttons.toggle, toggle);
    onClick(buttons.step, () => this.step());
    onClick(buttons.reset, () => this.reset());
    this.#textObserver.observe(this, { childList: true, characterData: true, subtree: true });
  }

  get world(): Simulation | Universe | null {
    this.#readMarkup();
    // The caller may be about to change its cells.
    this.#refresh();
    return this.#player?.world ?? null;
  }

  set world(world: Simulation | Universe | null | undefined) {
    if (world != null && world.kind !== 'simulation' && world.kind !== 'universe') {
      throw new TypeError('world takes a simulation or a universe, such as createWorld makes, or null');
    }
    this.#textObserver.takeRecords();
    this.#fetching?.abort();
    this.#isWorldSet = !!world;
    this.#isMarkupUnread = !world;
    if (!world) this.#readMarkup();
    else if (world === this.#player?.world) this.#refresh();
    else this.#show(new Player(this.#shadow.canvas, { world }));
  }

  play(): void {
    this.#wantsToPlay = true;
    this.#retry();
  }

  pause(): void {
    this.#wantsToPlay = false;
    this.#refresh();
  }

  step(): void {
    this.pause();
    try {
      this.world?.advance();
    } catch (error) {
      this.#fail(error);
    }
  }

  reset(): void {
    this.#readMarkup();
    this.pause();
    if (this.#player) this.#show(this.#player.restarted());
  }

  connectedCallback(): void {
    // A script that ran before the element was defined has left its world in front of the accessor.
    const early = Object.getOwnPropertyDescriptor(this, 'world');
    if (early && Reflect.deleteProperty(this, 'world')) this.world = early.value;
    this.#connection?.abort();
    this.#connection = new AbortController();
    const { signal } = this.#connection;
    watchCanvas(this.#shadow.canvas, signal, (size) => {
      this.#size = size;
      this.#refresh();
    });
    this.#reducedMotion.addEventListener('change', () => this.#refresh(), { signal });
    this.#readMarkupSoon();
  }

  disconnectedCallback(): void {
    this.#connection?.abort();
    this.#size = undefined;
  }

  attributeChangedCallback(name: string, before: string | null, after: string | null): void {
    if (before === after) return;
    if (SCENE_ATTRIBUTES.includes(name)) this.#markupChanged();
    else this.#retry();
  }

  get #isPlaying(): boolean {
    const wantsToPlay = this.#wantsToPlay ?? (this.hasAttribute('autoplay') && !this.#reducedMotion.matches);
    return wantsToPlay && !!this.#player && !this.#fault;
  }

  #markupChanged(): void {
    if (this.#isWorldSet && !describesScene(this)) return;
    this.#isWorldSet = false;
    this.#isMarkupUnread = true;
    if (this.isConnected) this.#readMarkupSoon();
  }

  /** Several attributes may be about to change, and while the page is being parsed the text may be incomplete. */
  #readMarkupSoon(): void {
    const read = () => this.#readMarkup();
    if (document.readyState === 'loading') document.addEventListener('readystatechange', read, { once: true });
    else queueMicrotask(read);
  }

  #readMarkup(): void {
    if (this.#textObserver.takeRecords().length) this.#markupChanged();
    if (!this.#isMarkupUnread) return;
    this.#isMarkupUnread = false;
    this.#fetching?.abort();
    this.#fetching = new AbortController();
    void this.#load(this.#fetching.signal);
  }

  /** Without a `src` it awaits nothing, so that `world` is there at once. */
  async #load(signal: AbortSignal): Promise<void> {
    this.#show(undefined);
    try {
      const src = attributeOf(this, 'src');
      const file = src ? await fetchSource(src, signal) : undefined;
      const scene = signal.aborted ? undefined : sceneOf(this, file);
      if (!scene) return;
      this.#show(new Player(this.#shadow.canvas, scene));
      this.#fire(new Event('load'));
    } catch (error) {
      if (!signal.aborted) this.#fail(error);
    }
  }

  #fire(event: Event): void {
    queueMicrotask(() => this.dispatchEvent(event));
  }

  #show(player: Player | undefined): void {
    const { stage, canvas } = this.#shadow;
    this.#player = player;
    this.#fault = '';
    if (player) stage.style.setProperty('--aspect-ratio', `${player.aspectRatio}`);
    else canvas.width = 0;
    canvas.setAttribute('aria-label', player?.name ?? 'No pattern');
    this.#shadow.figures.textContent = '';
    this.#refresh();
  }

  #fail(error: unknown): void {
    const message = messageOf(error);
    if (message === this.#fault) return;
    this.#fault = message;
    this.#fire(new ErrorEvent('error', { message, error }));
    this.#refresh();
  }

  /** A world that stopped at a fault gets another try. */
  #retry(): void {
    if (this.#player) this.#fault = '';
    this.#refresh();
  }

  /** Brings the buttons and the message up to date now, and the picture in a coming frame. */
  #refresh(): void {
    const { message, controls, buttons } = this.#shadow;
    if (message.textContent !== this.#fault) message.textContent = this.#fault;
    labelButton(buttons.toggle, this.#isPlaying ? 'Pause' : 'Play');
    controls.classList.toggle('paused', !this.#isPlaying && !!this.#player);
    for (const button of Object.values(buttons)) button.disabled = !this.#player;
    this.#player?.invalidate();
    if (this.#player && this.#size) schedule(this.#takeTurn);
  }

  readonly #takeTurn = async (now: number): Promise<boolean> => {
    const player = this.#player;
    if (!player || !this.#size) return false;
    try {
      const speed = this.#fault ? 0 : speedOf(this);
      const hasPainted = await player.takeTurn(now, this.#isPlaying ? speed : 0, this.#size);
      if (hasPainted) this.#describe(player);
    } catch (error) {
      this.#fail(error);
    }
    return this.#isPlaying;
  };

  /** Counting the cells takes time, so it is done only if someone may read the answer. */
  #describe(player: Player): void {
    const { canvas, figures } = this.#shadow;
    const words = this.hasAttribute('controls') || !this.#isPlaying ? player.figures : '';
    figures.textContent = words.replace(', ', '\n');
    canvas.setAttribute('aria-label', `${player.name}. ${this.#isPlaying ? 'Running' : words}.`);
  }
};

/**
 * A page may load the element twice, as when two posts each bring the script. A host that lays nothing out, such as a
 * server or jsdom, cannot show it.
 */
export function defineElement(): void {
  const canShow = 'customElements' in globalThis && 'replaceSync' in CSSStyleSheet.prototype;
  if (canShow && !customElements.get('flat-life')) customElements.define('flat-life', FlatLifeElement);
}
