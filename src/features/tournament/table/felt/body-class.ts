import { useLayoutEffect } from 'preact/hooks';

/** The felt is the body's background, so the light on it goes by the body's classes. */
export function useBodyClass(name: string, isOn = true): void {
  useLayoutEffect(() => {
    document.body.classList.toggle(name, isOn);
    return () => document.body.classList.remove(name);
  }, [name, isOn]);
}
