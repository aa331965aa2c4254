// What the coach adds to the shell. This file is in the first load, so all that it names is lazy.

import type { ComponentType } from "preact";
import type { Section } from "../app/sections";
import type { HintProps } from "../play/hints";

export const coachSections: Record<string, Section> = {};

export const HintPanel: ComponentType<HintProps> | undefined = undefined;
