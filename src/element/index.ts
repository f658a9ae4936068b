// `flatlife/element`. Importing it defines <flat-life>, where there is a page to define it in.

import { defineElement, FlatLifeElement } from './element';

export { FlatLifeElement };

declare global {
  interface HTMLElementTagNameMap {
    'flat-life': FlatLifeElement;
  }
}

defineElement();
