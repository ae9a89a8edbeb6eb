import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { contestText } from '../../../base/text/contest.js';
import { clock } from '../../../base/text/quantity.js';
import { say } from '../preferences.js';

export function Countdown({ endsAt, onEnd }: { endsAt: number; onEnd?(): void }): VNode {
  const [now, setNow] = useState(Date.now());
  const isOver = now >= endsAt;
  useEffect(() => {
    if (isOver) onEnd?.();
    const timer = setInterval(() => setNow(Date.now()), 250);
    return () => clearInterval(timer);
  }, [isOver]);
  return <span role="timer">{say(isOver ? contestText.over : contestText.left(clock(endsAt - now)))}</span>;
}
