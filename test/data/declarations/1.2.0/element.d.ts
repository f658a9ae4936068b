import { Simulation, Universe } from 'flatlife';

/**
 * `<flat-life>` shows the pattern in its text, or in the file at `src`. Its other attributes are `rule`, `edges`, `size`,
 * `seed`, `speed`, `autoplay` and `controls`. It fires `load` when it has read them, and `error` when it shows a message.
 *
 * @example
 * <flat-life autoplay controls>bo$2bo$3o!</flat-life>
 */
interface FlatLifeElement extends HTMLElement {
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
/** The class of `<flat-life>`, for `instanceof`. */
declare const FlatLifeElement: new () => FlatLifeElement;

declare global {
    interface HTMLElementTagNameMap {
        'flat-life': FlatLifeElement;
    }
}

export { FlatLifeElement };
