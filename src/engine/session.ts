// One run of an engine, from its start until it fails or is closed.

export interface Channel {
  send(line: string): void;
  close(): void;
}

/** Starts an engine: a Worker in the browser, a child process in Node. */
export type Connect = (
  onLine: (line: string) => void,
  onFailure: (error: Error) => void,
) => Channel;

export interface Session extends Channel {
  isOpen(): boolean;
  /** Sends a command, and gathers lines up to one that starts with `until`. */
  ask(command: string, until: string, timeoutMs: number): Promise<string[]>;
}

export function openSession(connect: Connect): Session {
  let isOpen = true;
  let listener: { hear(line: string): void; fail(error: Error): void };

  function end(error: Error): void {
    if (!isOpen) return;
    isOpen = false;
    channel.close();
    listener?.fail(error);
  }

  const channel = connect((line) => listener?.hear(line), end);

  function ask(command: string, until: string, timeoutMs: number) {
    const silence = new Error('The engine did not answer in time');
    const timer = setTimeout(() => end(silence), timeoutMs);
    return new Promise<string[]>((resolve, fail) => {
      const lines: string[] = [];
      const hear = (line: string) => {
        lines.push(line);
        if (line.startsWith(until)) resolve(lines);
      };
      listener = { hear, fail };
      channel.send(command);
    }).finally(() => clearTimeout(timer));
  }

  return {
    ask,
    send: (line) => channel.send(line),
    isOpen: () => isOpen,
    close: () => end(new Error('The engine was closed')),
  };
}
