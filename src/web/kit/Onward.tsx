import { ArrowRight, type LucideIcon } from 'lucide-react';
import { useEffect, useRef } from 'react';
import { Button } from './Button.tsx';

interface Props {
  icon?: LucideIcon;
  children: string;
  onClick(): void;
}

/** The way on from a card. It takes the focus, so that Enter presses it. */
export function Onward(props: Props) {
  const button = useRef<HTMLButtonElement>(null);
  useEffect(() => {
    button.current?.focus({ preventScroll: true });
  }, []);
  return <Button ref={button} look="primary" icon={ArrowRight} {...props} />;
}
