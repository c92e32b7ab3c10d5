import type { ComponentChildren, VNode } from 'preact';
import { useId } from 'preact/hooks';
import type { Felt } from '../../model/felts.ts';
import './way-in.css';

interface WayInProps {
  title: string;
  about: string;
  felt: Felt;
  picture: ComponentChildren;
  /** Where the player stands, in words and as a bar or a row of trophies. */
  standing: string;
  gauge: VNode;
  children: ComponentChildren;
}

/** One of the lobby's cards. */
export function WayIn({ title, about, felt, picture, standing, gauge, children }: WayInProps): VNode {
  const id = useId();
  return (
    <section class="way-in" data-felt={felt} aria-labelledby={id}>
      <div class="way-picture felt-patch" aria-hidden="true">
        {picture}
      </div>
      <div class="way-words">
        <h2 id={id}>{title}</h2>
        <p class="way-about">{about}</p>
        <p class="way-standing">
          <span>{standing}</span> {gauge}
        </p>
        <div class="way-buttons">{children}</div>
      </div>
    </section>
  );
}

export const bar = (share: number): VNode => <progress value={Math.min(1, share)} aria-hidden="true" />;
