import type { Size } from './camera';

/**
 * Reports a canvas's size in the screen's own pixels whenever that changes, or undefined while the canvas is out of
 * sight, until the signal aborts.
 */
export function watchCanvas(canvas: HTMLCanvasElement, signal: AbortSignal, onChange: (size?: Size) => void): void {
  let isOnScreen = false;
  let box: Size = { width: 0, height: 0 };
  const report = () => {
    const width = Math.round(box.width * devicePixelRatio);
    const height = Math.round(box.height * devicePixelRatio);
    onChange(isOnScreen && width && height ? { width, height } : undefined);
  };

  const observers = [
    new IntersectionObserver((entries) => {
      isOnScreen = entries[entries.length - 1].isIntersecting;
      report();
    }),
    new ResizeObserver(([{ contentRect }]) => {
      box = contentRect;
      report();
    }),
  ];
  for (const observer of observers) {
    observer.observe(canvas);
    signal.addEventListener('abort', () => observer.disconnect());
  }

  // Zooming the page, or moving it to another screen, may change the pixels and leave the box as it was.
  const watchResolution = () => {
    const onNewResolution = () => {
      report();
      watchResolution();
    };
    matchMedia(`(resolution: ${devicePixelRatio}dppx)`).addEventListener('change', onNewResolution, {
      once: true,
      signal,
    });
  };
  watchResolution();
}
