// The classic script, for a page with no bundler: the library as `window.flatlife`, and <flat-life>.

import * as flatlife from 'flatlife';
import { defineElement } from './element';

Object.assign(globalThis, { flatlife });
defineElement();
