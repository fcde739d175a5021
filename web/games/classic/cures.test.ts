import { expect, test } from "vitest";
import type { Guide, Recipe, View } from "../../net/generated/classic";
import { progressWith } from "./cures";

const VIEW = { cured: ["yellow"], cubes: { lima: { purple: 1 }, paris: { blue: 2 } } } as unknown as View;

function count(colour: string, hand: string, ...recipes: Recipe[]) {
  const modifiers = { recipes: { p1: recipes.length ? { [colour]: recipes } : {} } };
  const guide = { cards_for_a_cure: { p1: 5 }, modifiers } as unknown as Guide;
  const progress = progressWith(VIEW, guide, "p1", colour, hand.split(" "));
  return progress && `${progress.cards} of ${progress.needed}`;
}

test("a plain cure counts the cards of its colour, until it is found", () => {
  expect([count("blue", "paris milan lima airlift"), count("yellow", "lima")]).toEqual(["2 of 5", null]);
});

test("the purple cure stays short without a city that has purple, however many cards are held", () => {
  const recipe = { needed: 5, groups: [{ of: "purple" }, { of: "any", most: 4 }] };
  expect(count("purple", "paris milan essen cairo tokyo osaka", recipe)).toBe("4 of 5");
  expect(count("purple", "lima milan essen cairo airlift", recipe)).toBe("4 of 5");
  expect(count("purple", "lima milan essen cairo tokyo", recipe)).toBe("5 of 5");
});

test("a pair counts as one card, and an odd one as none", () => {
  const recipe = { needed: 5, groups: [{ of: "blue" }, { of: "red", pairs: true }] };
  expect(count("blue", "paris milan tokyo osaka seoul", recipe)).toBe("3 of 5");
});

test("of two ways to pay, the nearer one is shown", () => {
  const plain = { needed: 5, groups: [{ of: "blue" }] };
  const others = ["yellow", "black", "red"].map((of) => ({ of, most: 1 }));
  const spliced = { needed: 5, groups: [{ of: "blue", most: 2 }, ...others] };
  expect(count("blue", "paris milan tokyo osaka cairo", plain, spliced)).toBe("4 of 5");
  expect(count("blue", "paris milan essen", plain, spliced)).toBe("3 of 5");
});
