// Preact's own `memo` comes with its whole layer of compatibility with React, which changes how events behave.

import type { Component, ComponentChildren } from "preact";

/** A picture that is drawn again only when one of its props changes. A table has hundreds, and few change in a move. */
export function memo<Props extends object>(draw: (props: Props) => ComponentChildren) {
  function differs(this: Component<Props>, next: Props) {
    const names = Object.keys({ ...this.props, ...next }) as (keyof Props)[];
    return names.some((name) => next[name] !== this.props[name]);
  }
  return function (this: Component<Props>, props: Props) {
    this.shouldComponentUpdate = differs;
    return draw(props);
  } as typeof draw;
}
