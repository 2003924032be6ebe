// Runs the cases from cases.mjs through the C# wrapper.

using System;
using System.Collections.Generic;
using System.Globalization;
using System.Linq;
using Feint;

static class Reference
{
    static Queue<double> numbers;

    static double Next() => numbers.Dequeue();
    static Vec Vector() => new Vec(Next(), Next(), Next());
    static bool IsClose(double got, double expected, double share) => got == expected || Math.Abs(got - expected) <= share * Math.Abs(expected) + 1e-15;

    static void Check(bool holds, string what)
    {
        if (!holds) throw new Exception(what);
    }

    static void CheckCase(string line)
    {
        numbers = new Queue<double>(line.Split(' ').Select(word => double.Parse(word, CultureInfo.InvariantCulture)));
        var p = Problem.Create();
        p.TargetTurning = Next() != 0;
        p.ShooterPosition = Vector(); p.ShooterVelocity = Vector(); p.ShooterFacing = Vector();
        p.ShooterTurnRate = Next(); p.ShooterDelay = Next();
        p.TargetPosition = Vector(); p.TargetVelocity = Vector(); p.TargetAcceleration = Vector(); p.TargetJerk = Vector();
        p.TargetMaxSpeed = Next(); p.ProjectileOffset = Next(); p.ProjectileSpeed = Next();
        p.ProjectileAcceleration = Next(); p.ProjectileBurn = Next();
        p.ProjectileGravity = Vector(); p.ProjectileDrag = Next(); p.ProjectileWind = Vector();
        p.ProjectileMassRatio = Next(); p.Tolerance = Next(); p.Horizon = Next(); p.Arena = Vector();
        var path = Enumerable.Range(0, (int)Next()).Select(_ => new Waypoint(Next(), Vector())).ToArray();

        var hits = Guidance.Intercepts(p, path);
        Check(hits.Error == null && hits.Value.Length == Next(), line);
        foreach (var hit in hits.Value)
        {
            Check(IsClose(hit.Time, Next(), hit.Miss > 0 ? 1e-6 : 1e-9) && IsClose(hit.LaunchTime, Next(), 1e-9) && IsClose(hit.Miss, Next(), 1e-5), line);
            Vec aim = Vector(), got = hit.Direction;
            Check(aim.Equals(new Vec()) || got.X * aim.X + got.Y * aim.Y + got.Z * aim.Z > 1 - 1e-10, line);
        }
        Check(IsClose(Guidance.FirstContact(p, path).Value, Next(), 1e-9), line);
        var direct = hits.Value.Where(hit => hit.Miss == 0).Select(hit => hit.Time).DefaultIfEmpty(double.PositiveInfinity);
        Check(IsClose(Guidance.EarliestHit(p, path).Value.Time, direct.First(), 1e-9), line);
    }

    static void Main()
    {
        var lines = Console.In.ReadToEnd().Trim().Split('\n');
        Array.ForEach(lines, CheckCase);
        Check(lines.Length > 300, "too few cases");

        Check(Guidance.Lead(new Vec(400, 0), new Vec(0, 30), 50).Value.Time == 10, "lead");
        Check(IsClose(Guidance.Turret(new Vec(400, 0), new Vec(), 50, new Vec(0, 1), Math.PI / 2).Value.Time, 9, 1e-12), "turret");
        Check(Guidance.Lead(new Vec(400, 0), new Vec(), -1).Error == "projectile.speed must not be negative", "a bad speed");
        Check(Guidance.Intercepts(new Problem()).Error.Contains("feint_problem_init"), "a problem with no defaults");
        var missile = Problem.Create();
        missile.TargetPosition = new Vec(900, 0); missile.ProjectileAcceleration = 200;
        missile.Arena = new Vec(1000, 1000); missile.Horizon = 3;
        Check(IsClose(Guidance.Steer(missile).Value.Direction.X, -1, 1e-12), "steering through a seam");
        Console.WriteLine($"C#: {lines.Length} cases agree");
    }
}
