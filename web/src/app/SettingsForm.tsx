import { language } from "../lib/i18n";
import { changeSettings, LANGUAGES, type Language, settings, THEMES } from "../lib/settings";
import { playSound } from "../lib/sound";
import { useStore } from "../lib/store";
import { t } from "../texts";
import { Choice, Switch } from "../ui/Choice";
import { lazy } from "../ui/lazy";
import { Offline } from "./Offline";

const Transfer = lazy(async () => (await import("./transfer/Transfer")).Transfer);

const OWN_NAMES: Record<Language, string> = { en: "English", ru: "Русский", ja: "日本語" };

export function SettingsForm() {
  const current = useStore(settings);
  return (
    <>
      <Choice
        legend={t("settings.language")}
        value={language()}
        options={LANGUAGES.map((value) => ({ value, label: OWN_NAMES[value], lang: value }))}
        onChange={(chosen) => changeSettings({ language: chosen })}
      />
      <Choice
        legend={t("settings.theme")}
        value={current.theme}
        options={THEMES.map((value) => ({ value, label: t(`theme.${value}`) }))}
        onChange={(theme) => changeSettings({ theme })}
      />
      <div>
        {(["sound", "letters", "typing"] as const).map((name) => (
          <Switch
            key={name}
            label={t(`settings.${name}`)}
            on={current[name]}
            onChange={(on) => {
              changeSettings({ [name]: on });
              if (name === "sound") playSound("place");
            }}
          />
        ))}
      </div>
      <Transfer />
      <Offline part="OfflineSettings" />
    </>
  );
}
