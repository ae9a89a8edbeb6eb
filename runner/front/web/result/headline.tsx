import type { ComponentChildren, VNode } from 'preact';
import type { Text } from '../../../base/model/text.js';
import type { AnyVerdict } from '../parts.js';
import { nameOf, Said, signOf, toneOf } from '../parts.js';
import { say } from '../preferences.js';

export function Headline({
  verdict,
  title,
  details,
  children,
}: {
  verdict: AnyVerdict;
  title?: Text;
  details: readonly (Text | false | undefined)[];
  children?: ComponentChildren;
}): VNode {
  return (
    <div class={`headline ${toneOf(verdict)}`} role="status">
      <span class="sign" aria-hidden="true">
        {signOf(verdict)}
      </span>
      <div>
        <h1>{title ? say(title) : `${verdict === 'HIDDEN' ? '' : verdict} ${nameOf(verdict)}`}</h1>
        {details.map(
          (text) =>
            text && (
              <p>
                <Said text={text} />
              </p>
            ),
        )}
      </div>
      {children}
    </div>
  );
}
