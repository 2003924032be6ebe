// Feint's intercept solver, for Unity, Godot and any other .NET. It calls the C library `feint_guidance`.
// The model is from Christopher "Jay" Kampas's "Hitting a Moving Target: The Missile Guidance System" (2007).
// MIT licence.

using System;
using System.Runtime.InteropServices;

namespace Feint
{
    /// <summary>A vector. In 2D, leave Z out.</summary>
    [StructLayout(LayoutKind.Sequential)]
    public struct Vec
    {
        public double X, Y, Z;

        public Vec(double x, double y, double z = 0) { X = x; Y = y; Z = z; }

        public override string ToString() => FormattableString.Invariant($"({X:G6}, {Y:G6}, {Z:G6})");

#if UNITY_5_3_OR_NEWER
        public static implicit operator Vec(UnityEngine.Vector2 v) => new Vec(v.x, v.y);
        public static implicit operator Vec(UnityEngine.Vector3 v) => new Vec(v.x, v.y, v.z);
        public static implicit operator UnityEngine.Vector2(Vec v) => new UnityEngine.Vector2((float)v.X, (float)v.Y);
        public static implicit operator UnityEngine.Vector3(Vec v) => new UnityEngine.Vector3((float)v.X, (float)v.Y, (float)v.Z);
#elif GODOT4_0_OR_GREATER
        public static implicit operator Vec(Godot.Vector2 v) => new Vec(v.X, v.Y);
        public static implicit operator Vec(Godot.Vector3 v) => new Vec(v.X, v.Y, v.Z);
        public static implicit operator Godot.Vector2(Vec v) => new Godot.Vector2((float)v.X, (float)v.Y);
        public static implicit operator Godot.Vector3(Vec v) => new Godot.Vector3((float)v.X, (float)v.Y, (float)v.Z);
#endif
    }

    /// <summary>A question for the solver. Start from <see cref="Create"/>, which sets the defaults.</summary>
    [StructLayout(LayoutKind.Sequential)]
    public struct Problem
    {
        uint size, turning;
        public Vec ShooterPosition, ShooterVelocity, ShooterFacing;
        /// <summary>In radians a second. A turret needs both this and a facing.</summary>
        public double ShooterTurnRate;
        public double ShooterDelay;
        public Vec TargetPosition, TargetVelocity, TargetAcceleration, TargetJerk;
        public double TargetMaxSpeed;
        public double ProjectileOffset, ProjectileSpeed, ProjectileAcceleration, ProjectileBurn;
        public Vec ProjectileGravity;
        public double ProjectileDrag;
        public Vec ProjectileWind;
        public double ProjectileMassRatio;
        public double Tolerance, Horizon;
        /// <summary>The size of a world that wraps. A side that is infinite, or a Z of zero, does not.</summary>
        public Vec Arena;

        /// <summary>Whether the target keeps its speed, and circles by its acceleration.</summary>
        public bool TargetTurning { get => turning != 0; set => turning = value ? 1u : 0u; }

        public static Problem Create()
        {
            Native.feint_problem_init(out var problem);
            return problem;
        }

        internal Problem Flattened()
        {
            var copy = this;
            if (copy.Arena.Z == 0) copy.Arena.Z = double.PositiveInfinity;
            return copy;
        }
    }

    /// <summary>A point of a target's path, which runs straight from each to the next.</summary>
    [StructLayout(LayoutKind.Sequential)]
    public struct Waypoint
    {
        public double Time;
        public Vec Position;

        public Waypoint(double time, Vec position) { Time = time; Position = position; }
    }

    /// <summary>One way to hit the target. Times count from now.</summary>
    [StructLayout(LayoutKind.Sequential)]
    public struct Hit
    {
        public double Time, LaunchTime;
        /// <summary>Zero for a direct hit, and for a glancing blow the distance between the centres.</summary>
        public double Miss;
        /// <summary>The unit vector to fire along. With no hit, it is straight at the target.</summary>
        public Vec Direction;
    }

    /// <summary>An answer, or the lack of one. Bad input is an <see cref="Error"/>, never an exception.</summary>
    public struct Result<T>
    {
        public bool Found;
        public T Value;
        /// <summary>Null unless the question was refused.</summary>
        public string Error;
    }

    public struct Arcs { public Hit Low, High; }

    /// <summary>In Lead, Lob and Turret, the target's position and velocity are relative to the shooter.</summary>
    public static class Guidance
    {
        [ThreadStatic] static byte[] message;
        static byte[] Message => message ?? (message = new byte[256]);

        public static Result<Hit> Lead(Vec position, Vec velocity, double speed) =>
            Of(Native.feint_lead(3, ref position, ref velocity, speed, out var hit, Message), hit);

        public static Result<Arcs> Lob(Vec position, Vec velocity, double speed, Vec gravity) =>
            Of(Native.feint_lob(3, ref position, ref velocity, speed, ref gravity, out var low, out var high, Message),
                new Arcs { Low = low, High = high });

        public static Result<Hit> Turret(Vec position, Vec velocity, double speed, Vec facing, double turnRate) =>
            Of(Native.feint_turret(3, ref position, ref velocity, speed, ref facing, turnRate, out var hit, Message), hit);

        /// <summary>The earliest direct hit: the call for every frame.</summary>
        public static Result<Hit> EarliestHit(Problem problem, Waypoint[] path = null)
        {
            problem = problem.Flattened();
            return Of(Native.feint_earliest_hit(ref problem, path, Count(path), out var hit, Message), hit);
        }

        /// <summary>Every direct hit and glancing blow, earliest first.</summary>
        public static Result<Hit[]> Intercepts(Problem problem, Waypoint[] path = null)
        {
            problem = problem.Flattened();
            for (var hits = new Hit[8]; ;)
            {
                var room = hits.Length;
                var status = Native.feint_intercepts(ref problem, path, Count(path), hits, Count(hits), out var count, Message);
                Array.Resize(ref hits, status == Native.Hit ? (int)count : 0);
                if (hits.Length <= room) return Of(status, hits);
            }
        }

        /// <summary>The earliest time at which some aim comes within the tolerance.</summary>
        public static Result<double> FirstContact(Problem problem, Waypoint[] path = null)
        {
            problem = problem.Flattened();
            return Of(Native.feint_first_contact(ref problem, path, Count(path), out var time, Message), time);
        }

        /// <summary>Where a missile in flight should thrust. It is the shooter, with the fuel that it has left.</summary>
        public static Result<Hit> Steer(Problem problem)
        {
            problem = problem.Flattened();
            return Of(Native.feint_steer(ref problem, out var hit, Message), hit);
        }

        static UIntPtr Count(Array items) => (UIntPtr)(items?.Length ?? 0);

        static Result<T> Of<T>(int status, T value) => new Result<T>
        {
            Found = status == Native.Hit,
            Value = value,
            Error = status == Native.Invalid ? System.Text.Encoding.UTF8.GetString(Message).TrimEnd('\0') : null,
        };
    }

    static class Native
    {
        public const int Hit = 0, Invalid = 2;
#if (UNITY_IOS || UNITY_WEBGL) && !UNITY_EDITOR
        const string Library = "__Internal";
#else
        const string Library = "feint_guidance";
#endif
        const CallingConvention C = CallingConvention.Cdecl;

        [DllImport(Library, CallingConvention = C)]
        public static extern void feint_problem_init(out Problem problem);
        [DllImport(Library, CallingConvention = C)]
        public static extern int feint_lead(uint dimensions, ref Vec position, ref Vec velocity, double speed, out Hit hit, [Out] byte[] error);
        [DllImport(Library, CallingConvention = C)]
        public static extern int feint_lob(uint dimensions, ref Vec position, ref Vec velocity, double speed, ref Vec gravity, out Hit low, out Hit high, [Out] byte[] error);
        [DllImport(Library, CallingConvention = C)]
        public static extern int feint_turret(uint dimensions, ref Vec position, ref Vec velocity, double speed, ref Vec facing, double turnRate, out Hit hit, [Out] byte[] error);
        [DllImport(Library, CallingConvention = C)]
        public static extern int feint_earliest_hit(ref Problem problem, Waypoint[] path, UIntPtr pathLength, out Hit hit, [Out] byte[] error);
        [DllImport(Library, CallingConvention = C)]
        public static extern int feint_intercepts(ref Problem problem, Waypoint[] path, UIntPtr pathLength, [Out] Hit[] hits, UIntPtr capacity, out UIntPtr count, [Out] byte[] error);
        [DllImport(Library, CallingConvention = C)]
        public static extern int feint_first_contact(ref Problem problem, Waypoint[] path, UIntPtr pathLength, out double time, [Out] byte[] error);
        [DllImport(Library, CallingConvention = C)]
        public static extern int feint_steer(ref Problem problem, out Hit hit, [Out] byte[] error);
    }
}
