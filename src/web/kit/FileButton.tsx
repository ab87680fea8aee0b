import { FolderOpen } from 'lucide-react';
import { useRef } from 'react';
import { Button } from './Button.tsx';

interface Props {
  children: string;
  multiple?: boolean;
  onChoose(files: File[]): void;
}

/** It takes any file: phones grey out an extension that they do not know. */
export function FileButton({ children, multiple, onChoose }: Props) {
  const input = useRef<HTMLInputElement>(null);
  return (
    <>
      <Button icon={FolderOpen} onClick={() => input.current?.click()}>
        {children}
      </Button>
      <input
        ref={input}
        type="file"
        hidden
        multiple={multiple}
        onChange={({ target }) => {
          onChoose([...(target.files ?? [])]);
          // Else choosing the same file again would go unheard.
          target.value = '';
        }}
      />
    </>
  );
}
