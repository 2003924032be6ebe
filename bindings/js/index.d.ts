/** Two or three numbers, in any units. All the vectors of one call are the same length. */
export type Vector = ArrayLike<number>;

/** Whatever is left out is zero, or unlimited. */
export interface Scenario {
  shooter?: {
    position?: Vector;
    /** The projectile inherits it. */
    velocity?: Vector;
    /** Where a turret points now. It needs a `turn_rate`, and no gravity or drag. */
    facing?: Vector;
    /** In radians a second. */
    turn_rate?: number;
    /** Seconds from now, or from the end of a turret's turn, until it fires. */
    delay?: number;
  };
  target: {
    position: Vector;
    velocity?: Vector;
    acceleration?: Vector;
    /** It coasts once it is this fast. */
    max_speed?: number | null;
    jerk?: Vector;
    /** It keeps its speed, and circles by the part of its acceleration across its velocity. */
    turning?: boolean;
    /** Straight legs from `position`, in place of any other motion. It stops at the last. */
    path?: readonly { time: number; position: Vector }[];
  };
  projectile?: {
    /** How far from the shooter it starts. */
    offset?: number;
    speed?: number;
    /** Its thrust, for `burn` seconds. */
    acceleration?: number;
    burn?: number | null;
    gravity?: Vector;
    /** Linear drag: the share of its speed through the air that it loses each second. */
    drag?: number;
    wind?: Vector;
    /** Launch mass over burnout mass. It needs a `burn`, and no drag. */
    mass_ratio?: number;
  };
  /** How near counts as contact: the two radii added. */
  tolerance?: number;
  /** The latest time of interest. */
  horizon?: number | null;
  /** The size of a world that wraps, with `null` for a side that does not. It needs a horizon. */
  arena?: ArrayLike<number | null>;
}

/** Times count from now. */
export interface Hit {
  time: number;
  launch_time: number;
  kind: "direct" | "glancing";
  /** The distance between the centres at the hit. */
  miss: number;
  /** The unit vector to fire along. */
  direction: number[];
  error?: undefined;
}

/** The direction is straight at the target, or from `steer`, the way to give chase. */
export interface NoHit {
  time: null;
  direction: number[];
  error?: undefined;
}

/** Bad input is never thrown. */
export interface Refusal {
  error: string;
}

/** Leads a target that holds its course. `position` and `velocity` are relative to the shooter. */
export function lead(position: Vector, velocity: Vector, speed: number): Hit | NoHit | Refusal;

/** The same for a shell that falls, by its low arc and its high one. */
export function lob(position: Vector, velocity: Vector, speed: number, gravity: Vector):
  { low: Hit | NoHit; high: Hit | NoHit; error?: undefined } | Refusal;

/** The same as `lead` for a gun that must first turn from `facing`, at `turnRate` radians a second. */
export function turret(position: Vector, velocity: Vector, speed: number, facing: Vector, turnRate: number): Hit | NoHit | Refusal;

/** The earliest direct hit: the call for every frame. */
export function earliestHit(scenario: Scenario): Hit | NoHit | Refusal;

/** Every direct hit and glancing blow, earliest first, and when any aim first comes within the tolerance. */
export function solve(scenario: Scenario): { intercepts: Hit[]; first_contact: number | null; error?: undefined } | Refusal;

/** Where a missile in flight should thrust. It is the scenario's shooter, with the fuel that it has left. */
export function steer(scenario: Scenario): Hit | NoHit | Refusal;
