import { earliestHit, lob } from "feint-guidance";

const hit = earliestHit({ target: { position: [400, 0], turning: true }, projectile: { speed: 300 } });
export const fireAt: number | null = hit.error === undefined && hit.time !== null ? hit.launch_time : null;

// @ts-expect-error: it may have been refused.
lob([240, 0], [0, 0], 50, [0, -10]).low;
// @ts-expect-error: there is no such key.
earliestHit({ target: { position: [400, 0] }, projectile: { sped: 300 } });
