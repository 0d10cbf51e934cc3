#!/usr/bin/env node
// Becomes build/karplint.js.
import { READABLE, runBundle } from "./bundle.ts";

if (process.env.KARPLINT_DEBUG) await import(new URL(`${READABLE}.js`, import.meta.url).href);
else runBundle(import.meta.dirname);
