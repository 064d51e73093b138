import { Globe, SunMoon } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { lazyPart } from '@/runtime/lazyPart';
import { useRuntime } from '@/runtime/runtime';
import { useSite } from '@/runtime/site';
import { useTexts } from '@/runtime/texts';
import { toastsOf } from '@/runtime/toasts';
import { IconButton } from './Button';

const Preferences = lazyPart(() => import('./Preferences'));

export function LanguageButton(): ReactNode {
  const { t } = useTexts();
  const [open, setOpen] = useState(false);
  const { locales, regionLinks } = useSite();
  const runtime = useRuntime();
  const show = () =>
    Preferences.load(runtime).then(
      () => setOpen(true),
      () => toastsOf(runtime).error(t('error.network')),
    );
  const themeOnly = locales.enabled.length + regionLinks.length === 1;
  return (
    <>
      <IconButton
        label={t(themeOnly ? 'shell.theme' : 'shell.language')}
        aria-haspopup="dialog"
        onClick={show}
      >
        {themeOnly ? <SunMoon /> : <Globe />}
      </IconButton>
      {open && <Preferences themeOnly={themeOnly} onClose={() => setOpen(false)} />}
    </>
  );
}
