import { lob, earliestHit } from "feint-guidance";

const { low } = lob([240, 0], [0, 0], 50, [0, -10]);
console.log(`fire along (${low.direction.map((part) => part.toFixed(1))}), to land in ${low.time} s`);

const hit = earliestHit({
  target: { position: [400, 0], velocity: [0, 90], acceleration: [-40, 0], turning: true },
  projectile: { speed: 300, gravity: [0, -9.81], drag: 0.2 },
});
console.log(hit.error ?? hit.direction);
