import type { ReactNode } from 'react';
import { useTexts } from '@/runtime/texts';
import { Button } from './Button';
import { Sheet } from './Sheet';

interface ConfirmProps {
  title: string;
  confirmLabel?: string;
  danger?: boolean;
  busy?: boolean;
  onConfirm: () => void;
  onCancel: () => void;
  children?: ReactNode;
}

export function Confirm(props: ConfirmProps): ReactNode {
  const { title, confirmLabel, danger, busy, onConfirm, onCancel, children } = props;
  const { t } = useTexts();
  const actions = (
    <>
      <Button variant="secondary" disabled={busy} onClick={onCancel}>
        {t('action.cancel')}
      </Button>
      <Button variant={danger ? 'danger' : 'primary'} busy={busy} onClick={onConfirm}>
        {confirmLabel ?? t('action.confirm')}
      </Button>
    </>
  );
  return (
    <Sheet centred title={title} onClose={onCancel} actions={actions}>
      {children}
    </Sheet>
  );
}
