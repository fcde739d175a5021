import { expect, test } from "vitest";
import { comingDraw } from "./coming-draw";

// prettier-ignore
test.each([
  [[[2, 1], [9, 1]], { when: "certain", left: 2 }],
  [[[3, 1]], { when: "possible", latest: 2 }],
  [[[1, 0], [9, 1]], { when: "possible", latest: 5 }],
  [[[1, 0], [1, 1]], { when: "certain" }],
  [[[5, 0], [8, 1]], { when: "later", safe: 2, latest: 7 }],
  [[[5, 0]], { when: "none", left: 0 }],
])("piles of %j", (piles, expected) => {
  expect(comingDraw(piles)).toMatchObject(expected);
});

test("with three cards to a draw, an epidemic comes sooner", () => {
  const piles: [number, number][] = [
    [2, 0],
    [4, 1],
  ];
  expect([comingDraw(piles).when, comingDraw(piles, 3)]).toMatchObject(["later", { when: "possible", latest: 2 }]);
});
