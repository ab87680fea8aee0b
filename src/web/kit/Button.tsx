import type { LucideIcon } from 'lucide-react';
import type { ComponentProps, ReactNode } from 'react';
import { Link } from 'wouter';
import styles from './Button.module.css';

interface Dress {
  /** A screen has one `primary`. Left out, the button is a quiet one. */
  look?: 'primary' | 'plain' | 'danger' | 'answer';
  icon?: LucideIcon;
}

type ButtonProps = ComponentProps<'button'> & Dress;

/** A disabled button keeps the focus, so that the keyboard is never lost. */
export function Button(props: ButtonProps) {
  const { look, icon: Icon, disabled, onClick, children, ...rest } = props;
  return (
    <button
      type="button"
      className={styles.button}
      data-look={look}
      aria-disabled={disabled}
      onClick={disabled ? undefined : onClick}
      {...rest}
    >
      {Icon && <Icon />}
      {children}
    </button>
  );
}

export function IconButton({
  label,
  ...rest
}: ButtonProps & { icon: LucideIcon; label: string }) {
  return <Button look="plain" aria-label={label} title={label} {...rest} />;
}

export function LinkButton(
  props: Dress & {
    href: string;
    isCurrent?: boolean;
    onClick?(): void;
    children: ReactNode;
  },
) {
  return (
    <Link
      href={props.href}
      className={styles.button}
      data-look={props.look}
      aria-current={props.isCurrent ? 'page' : undefined}
      onClick={props.onClick}
    >
      {props.icon && <props.icon />}
      {props.children}
    </Link>
  );
}

/** Buttons side by side, sharing the width. */
export function ButtonRow({ children }: { children: ReactNode }) {
  return <div className={styles.row}>{children}</div>;
}
