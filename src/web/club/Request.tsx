import { type Ref, useState } from 'react';
import styles from './Request.module.css';

/** Something asked of the club by a button: once at a time, and why it failed. */
export function useRequest() {
  const [state, setState] = useState({ isBusy: false, trouble: '' });
  async function run(work: () => Promise<unknown>): Promise<void> {
    if (state.isBusy) return;
    setState({ isBusy: true, trouble: '' });
    const trouble = await work().then(
      () => '',
      (error: Error) => error.message,
    );
    setState({ isBusy: false, trouble });
  }
  return { ...state, run };
}

export function Trouble({
  children,
  ref,
}: {
  children: string | undefined;
  ref?: Ref<HTMLParagraphElement>;
}) {
  if (!children) return null;
  return (
    <p ref={ref} role="alert" className={styles.trouble}>
      {children}
    </p>
  );
}
