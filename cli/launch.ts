#!/usr/bin/env node
// Becomes build/karplint.js.
import { runBundle } from "./bundle.ts";

runBundle(import.meta.dirname);
