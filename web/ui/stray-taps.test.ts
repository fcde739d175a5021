import { h, render } from "preact";
import { act } from "preact/test-utils";
import { beforeEach, expect, test, vi } from "vitest";
import { ignoreDoubleTaps, useStrayTapGuard } from "./stray-taps";

const pressed = vi.fn();
let now = 0;

function Asking({ question }: { question: string | false }) {
  return h("div", useStrayTapGuard(question), h("button", { type: "button", onClick: pressed }));
}

const ask = (question: string | false) => act(() => render(h(Asking, { question }), document.body));

function tap(after: number, { pointerType = "touch", clientX = 0, detail = 1 } = {}) {
  now += after;
  const button = document.querySelector("button") as HTMLElement;
  button.dispatchEvent(new PointerEvent("pointerdown", { bubbles: true, pointerType }));
  const click = new MouseEvent("click", { bubbles: true, clientX, detail }); // as on iOS, it does not say what made it
  button.dispatchEvent(Object.defineProperty(click, "timeStamp", { value: now }));
}

ignoreDoubleTaps();

beforeEach(async () => {
  vi.useFakeTimers();
  pressed.mockClear();
  now += 10_000;
  await ask(false);
});

test.each([
  ["a double tap that the browser does not count", 200, {}, 1],
  ["a double click", 200, { pointerType: "mouse", detail: 2 }, 1],
  ["two slow taps", 600, {}, 2],
  ["two quick taps far apart", 200, { clientX: 100 }, 2],
])("%s", (_, after, second, presses) => {
  tap(0);
  tap(after, second);
  expect(pressed).toHaveBeenCalledTimes(presses);
});

test("each new question ignores taps until it can have been seen", async () => {
  for (const [answered, question] of ["crisis", "another"].entries()) {
    await ask(question);
    tap(1000);
    expect(pressed).toHaveBeenCalledTimes(answered);
    await act(() => void vi.advanceTimersByTime(500));
    tap(1000);
    expect(pressed).toHaveBeenCalledTimes(answered + 1);
  }
});
