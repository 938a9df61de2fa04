/** How far the clocks of two instances may differ. A stored time that is further ahead means that a clock went back. */
export const CLOCK_SKEW_SECONDS = 5;
