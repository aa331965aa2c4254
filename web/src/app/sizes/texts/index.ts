import { defineTexts } from "../../../lib/i18n";
import { en } from "./en";
import { ja } from "./ja";
import { ru } from "./ru";

export const t = defineTexts({ en, ru, ja });
