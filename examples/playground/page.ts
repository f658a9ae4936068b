// Small helpers for the page. Whatever comes from a user or a file goes in as text, never as markup.

export function element<Kind extends HTMLElement = HTMLElement>(id: string): Kind {
  return document.getElementById(id) as Kind;
}

/** An input, a select or a button. */
export const field = (id: string) => element<HTMLInputElement>(id);

export function setText(id: string, text: string): void {
  if (element(id).textContent !== text) element(id).textContent = text;
}

/** A copy of the element in a `<template>`, and a way to find its parts. */
export function fromTemplate(id: string) {
  const root = element<HTMLTemplateElement>(id).content.firstElementChild?.cloneNode(true) as HTMLElement;
  const part = <Tag extends keyof HTMLElementTagNameMap>(tag: Tag) =>
    root.querySelector(tag) as HTMLElementTagNameMap[Tag];
  return { root, part };
}

/** False if the browser refuses, or has no clipboard for a page that is not secure. Safari must be asked at once. */
export async function copyText(text: Promise<string>): Promise<boolean> {
  const blob = text.then((content) => new Blob([content], { type: 'text/plain' }));
  blob.catch(() => {});
  try {
    await navigator.clipboard.write([new ClipboardItem({ 'text/plain': blob })]);
    return true;
  } catch {
    return false;
  }
}

/** Whether keys and pastes belong to this element's own text. */
export const takesText = (target: EventTarget | null) =>
  target instanceof HTMLInputElement && ['text', 'number'].includes(target.type);
