// The countdown of the round that is followed.

import { type FollowedRound, rounds } from "./rounds.js";

const ROUND_SECONDS = 120;
/** The game's clock may have started after ours. */
const SECONDS_OF_GRACE = 60;

export const secondsLeft = ({ started }: FollowedRound): number =>
  ROUND_SECONDS - (started && Date.now() - started) / 1000;

export const isOn = (round: FollowedRound): boolean =>
  secondsLeft({ ...round, started: round.started || round.seen.at }) > -SECONDS_OF_GRACE;

export const isRoundOn = (): boolean => rounds().slice(0, 1).some(isOn);
