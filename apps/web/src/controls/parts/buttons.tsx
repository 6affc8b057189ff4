import type { VNode } from 'preact';
import { Icon, type IconName } from './icon.js';

interface ButtonProps {
  readonly label: string;
  readonly icon?: IconName;
  readonly primary?: boolean;
  /** Unlike a disabled button, an inactive one keeps the keyboard's focus, so stepping to the end does not lose it. */
  readonly inactive?: boolean;
  /** The key that does the same, for the tooltip. */
  readonly shortcut?: string;
  onClick(): void;
}

export function Button({ label, icon, primary, inactive, shortcut, onClick }: ButtonProps): VNode {
  return (
    <button
      type="button"
      class={primary ? 'button primary' : 'button'}
      title={shortcut && `${label} (${shortcut})`}
      aria-disabled={inactive || undefined}
      onClick={() => inactive || onClick()}
    >
      {icon && <Icon name={icon} />}
      <span>{label}</span>
    </button>
  );
}

export function IconButton({ label, icon, inactive, shortcut, onClick }: ButtonProps & { icon: IconName }): VNode {
  return (
    <button
      type="button"
      class="button quiet square"
      aria-label={label}
      title={shortcut ? `${label} (${shortcut})` : label}
      aria-disabled={inactive || undefined}
      onClick={() => inactive || onClick()}
    >
      <Icon name={icon} />
    </button>
  );
}
