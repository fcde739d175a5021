/** Joins the functions that stop several listeners into one. */
export const stopAll = (stops: (() => void)[]) => () => {
  for (const stop of stops) stop();
};
