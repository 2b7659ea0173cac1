// A browser that translates a page replaces its text nodes, and changes to the old ones are lost.
import { h, options, type VNode } from "preact";

/** Gives each piece of text an element of its own, which is replaced when the text changes. */
export function surviveTranslation(): void {
  options.vnode = (node: VNode) => {
    const { children } = node.props;
    const text = typeof children === "number" ? String(children) : children;
    // Text in a drawing can hold no span, and is only numbers.
    if (
      typeof node.type === "string" &&
      node.type !== "text" &&
      typeof text === "string" &&
      node.key !== text
    ) {
      node.props.children = h("span", { key: text }, text);
    }
  };
}
